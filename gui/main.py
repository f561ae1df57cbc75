"""The `emptychair` command. Imports are deferred, so that each command loads only what it needs."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from engine.cli.parser import parse_arguments
from engine.errors import EmptyChairError


def main(arguments: Sequence[str] | None = None) -> int:
    _write_any_character()
    parsed = parse_arguments(sys.argv[1:] if arguments is None else arguments)
    try:
        return _run(parsed)
    except EmptyChairError as error:
        print(f"emptychair: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough; keep Python from flushing to it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130


def _write_any_character() -> None:
    """Windows gives pipes a code page that lacks the minus sign, and old terminals lack more."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _run(parsed: Namespace) -> int:
    if parsed.command is None:
        from gui.launch import open_window

        return open_window(parsed.file)
    if parsed.command == "render":
        from gui.launch import render

        return render(parsed.file, parsed.output)
    if parsed.command == "simulate":
        from engine.cli.simulate import simulate

        return simulate(parsed)
    from engine.cli import commands

    status: int = getattr(commands, parsed.command)(parsed)
    return status
