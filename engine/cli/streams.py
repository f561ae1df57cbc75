"""Standard output and standard error, which may fail without costing a command its files."""

import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from engine.errors import FileError

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Return a user's text without the characters that would steer a terminal."""
    return _CONTROLS.sub("", text)


class _Stream:
    """Passes text on until that fails, and drops it from then on."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes a code page without the minus sign, and old terminals lack more.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def has_lost_reader(self) -> bool:
        # Windows calls a pipe without a reader an invalid argument.
        return self.failure is not None and self.failure.errno in (errno.EPIPE, errno.EINVAL)

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            if self.failure is None:
                action()
        except OSError as error:
            self.failure = error

    def finish(self) -> None:
        self.flush()
        if self.failure:
            # Python would flush what is left once more as it exits, and complain.
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within this, `print` takes any character and never raises."""
    originals = sys.stdout, sys.stderr
    # A program that was started without a console has no streams.
    guards = [_Stream(stream) if stream else None for stream in originals]
    sys.stdout, sys.stderr = guards
    try:
        yield
    finally:
        sys.stdout, sys.stderr = originals
        for guard in filter(None, guards):
            guard.finish()


def check_printed() -> None:
    """Raise if results were lost. A reader that has seen enough, such as `head`, is no loss."""
    if isinstance(out := sys.stdout, _Stream):
        out.flush()
        if out.failure and not out.has_lost_reader:
            raise FileError(f"Cannot write to standard output: {out.failure.strerror}.")


def has_reader_left() -> bool:
    """Return whether printing progress has shown that nobody will read the results either."""
    with suppress(OSError):
        if sys.stdout and isinstance(err := sys.stderr, _Stream) and err.has_lost_reader:
            return os.path.sameopenfile(sys.stdout.fileno(), err.fileno())
    return False
