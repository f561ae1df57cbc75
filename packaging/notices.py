"""Writing a bundle's NOTICES.txt from the files that go into it, and checking it afterwards."""

import os
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePath

from libraries import HERE, Library, LicenceError, known_libraries, libraries_of, native_files

# A file as PyInstaller lists it: its place in the bundle, its place now, and its kind.
Entry = tuple[str, str, str]

_INTRODUCTION = """\
What this bundle holds

Empty Chair includes the libraries below, unchanged. Those under the LGPL are separate shared
libraries, and you may replace them with other builds. The GPL's text is here because the LGPL
builds on it. The program that starts the bundle is PyInstaller's, whose licence has an exception
for that use. The licences follow the list."""


def notices(entries: Iterable[Entry]) -> str:
    """Returns the text of NOTICES.txt, or refuses a bundle that may not be given out."""
    entries = list(entries)
    packages = _packages_of(entries)
    binaries = (place for place, _, kind in entries if kind == "BINARY")
    libraries = libraries_of(binaries, packages.keys())
    texts = {"python": _python_licence()} | {
        name: _licence_text(packages[name]) for name in packages
    }
    for library in libraries:
        heading = library.heading or library.name
        if library.within and heading.lower() not in texts.get(library.within, "").lower():
            raise LicenceError(f"The licence text of {library.within} omits {library.name}.")
    extensions = sorted(place for place, _, kind in entries if kind == "EXTENSION")
    sections = [
        f"Empty Chair\n\n{_read(HERE.parent / 'LICENSE')}",
        "\n\n".join(
            [
                _INTRODUCTION,
                *(_describe(library, files) for library, files in libraries.items()),
                "\n".join(["Python packages", *(f"  {_title(one)}" for one in packages.values())]),
                "\n".join(["Compiled modules of Python and those packages", *_listed(extensions)]),
            ]
        ),
        *(
            f"{name}\n\n{_read(HERE / 'licences' / name)}"
            for name in sorted({name for library in libraries for name in library.texts})
        ),
        *(f"The licence of {name}\n\n{text}" for name, text in texts.items() if text),
    ]
    return f"\n\n{'=' * 80}\n".join(sections)


def check(folder: Path) -> None:
    """Refuses a built bundle whose notices do not name exactly its files of machine code."""
    named = set(re.findall(r"^  File: (.+)$", _read(folder / "NOTICES.txt"), re.MULTILINE))
    if differences := sorted(named ^ set(native_files(folder))):
        raise LicenceError(f"The notices and the bundle differ in: {', '.join(differences)}.")


def is_gpl(licence: str) -> bool:
    """Returns whether a licence leaves no choice but the GPL for the whole program."""
    return all(
        re.search(r"\bA?GPL", choice) and "exception" not in choice.lower()
        for choice in licence.split(" OR ")
    )


def _describe(library: Library, files: list[str]) -> str:
    facts = {
        "Source": library.source,
        "Text": f"in the licence of {library.within}"
        if library.within
        else ", ".join(library.texts),
        "Note": library.note,
    }
    lines = [f"  {label}: {fact}" for label, fact in facts.items() if fact]
    return "\n".join([f"{library.name}: {library.licence}", *lines, *_listed(files)])


def _listed(files: list[str]) -> list[str]:
    return [f"  File: {PurePath(file).as_posix()}" for file in files]


def _packages_of(entries: list[Entry]) -> dict[str, Distribution]:
    """Returns the installed packages that these files come from, other than Empty Chair."""
    sources = {os.path.realpath(source) for _, source, kind in entries if kind != "SYMLINK"}
    packages = {
        package.name.lower().replace("_", "-"): package
        for package in distributions()
        if package.name != "emptychair"
        and any(os.path.realpath(file.locate()) in sources for file in package.files or [])
    }
    covered = {name for library in known_libraries() for name in library.packages}
    for name, package in packages.items():
        if is_gpl(_licence_name(package)):
            raise LicenceError(f"{_title(package)}. Nothing in the bundle may be under the GPL.")
        if not _licence_text(package) and name not in covered:
            raise LicenceError(f"{package.name} comes without the text of its licence.")
    return dict(sorted(packages.items()))


def _title(package: Distribution) -> str:
    return f"{package.name} {package.version}: {_licence_name(package)}"


def _licence_name(package: Distribution) -> str:
    fields = package.metadata
    stated = fields.get_all("License-Expression") or fields.get_all("License") or [""]
    classes = [line for line in fields.get_all("Classifier") or [] if line.startswith("License ::")]
    # Some packages put their whole licence where its name belongs.
    name: str = stated[0].partition("\n")[0]
    return name or " OR ".join(line.rpartition(" :: ")[2] for line in classes)


def _licence_text(package: Distribution) -> str:
    return "\n\n".join(
        _read(Path(file.locate()))
        for file in package.files or []
        if file.parts[0].endswith(".dist-info")
        and re.search(r"LICEN[CS]E(?!REF)|COPYING|NOTICE", file.name.upper())
    )


def _python_licence() -> str:
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        if (folder / "LICENSE.txt").exists():
            return _read(folder / "LICENSE.txt")
    raise LicenceError("This Python has no LICENSE.txt. Build the bundle with another.")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
