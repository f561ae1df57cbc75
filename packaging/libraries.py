"""Recognising the native libraries of a bundle, by the list in libraries.toml."""

import re
import tomllib
from collections.abc import Iterable, Set
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from pydantic import BaseModel

HERE = Path(__file__).parent
# The first bytes of machine code for Linux, Windows and macOS (one processor, then several).
_SIGNATURES = (b"\x7fELF", b"MZ\x90\x00", b"MZx\x00", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


class LicenceError(Exception):
    """The bundle would hold something that it may not, or that it gives no notice of."""


class Library(BaseModel, frozen=True, extra="forbid"):
    name: str
    licence: str
    files: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    source: str = ""
    texts: tuple[str, ...] = ()
    within: str = ""
    heading: str = ""
    note: str = ""

    def has(self, file: str) -> bool:
        names = (_bare_name(file), PurePath(file).as_posix().lower())
        return any(fnmatchcase(name, pattern) for name in names for pattern in self.files)


def known_libraries() -> list[Library]:
    entries = tomllib.loads((HERE / "libraries.toml").read_text(encoding="utf-8"))
    return [Library(name=name, **entry) for name, entry in entries.items()]


def libraries_of(
    files: Iterable[str], packages: Set[str] = frozenset()
) -> dict[Library, list[str]]:
    """Returns the libraries in these files and packages, with their files. Each must be known."""
    files = sorted(files)
    found = {library: list(filter(library.has, files)) for library in known_libraries()}
    if unknown := sorted(set(files).difference(*found.values())):
        raise LicenceError(
            f"The licence of these files is not known: {', '.join(unknown)}. Leave them out in "
            "contents.py, or, unless they are under the GPL, add them to libraries.toml."
        )
    return {library: own for library, own in found.items() if own or packages & {*library.packages}}


def native_files(folder: Path) -> list[str]:
    """Returns the files of machine code in a folder, whatever their names."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in files if _is_native(path))


def _is_native(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in _SIGNATURES


def _bare_name(file: str) -> str:
    """Returns the name that is alike on all systems: without "lib", version, hash and ending."""
    name = PurePath(file).name.lower().partition(".")[0].removeprefix("lib")
    return re.sub(r"(-[0-9a-f]{8,}|-\d+|-x64)+$", "", name).replace("qt6", "qt")
