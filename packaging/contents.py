"""Choosing, of all that PyInstaller finds, what goes into the bundle."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from notices import Entry

# These modules load libraries under the GPL. Nothing here reads a terminal or a dbm file.
_UNDER_GPL = ["readline", "_gdbm", "_dbm"]
_UNUSED = ["_curses", "_uuid", "matplotlib", "mypy", "pytest", "setuptools", "tkinter"]
# Speech links to Qt's multimedia library, but needs neither its Python module nor FFmpeg.
_FOR_FILMS = ["PySide6.QtMultimedia", "PySide6.QtMultimediaWidgets"]
# numba's pools of threads would bring OpenMP and TBB. No compiled loop runs in parallel.
_POOLS = ["numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"]
EXCLUDED_MODULES = [*_UNDER_GPL, *_UNUSED, *_FOR_FILMS, *_POOLS]

# Qt's parts for embedded devices, for networks and for drawing OpenGL without a driver.
_UNUSED_QT = re.compile(
    r"plugins/(egldeviceintegrations|generic|networkinformation|tls)/|opengl32sw"
    r"|libq(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc)|libQt6(EglF|WlShell)"
    r"|wayland-shell-integration/(?!libxdg-shell)"
    # What plays films, the tests' silent voice, and the on-screen keyboard, which is under the GPL.
    r"|plugins/multimedia/|FFmpeg|(^|/)(lib)?(avcodec|avformat|avutil|swresample|swscale)\b"
    r"|texttospeech_mock|(?i:virtualkeyboard)|Qt6?(Qml|Quick)"
)
# Qt needs these on X11, and many desktops lack them.
_X11_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")


def compiled_packages(top: Path) -> list[str]:
    """Returns the packages that must stay source files, which numba's cache reads."""
    folders = {
        source.parent.relative_to(top)
        for source in top.glob("engine/**/*.py")
        if "from engine.core.compiling import" in source.read_text(encoding="utf-8")
    }
    return sorted(".".join(folder.parts) for folder in folders)


def without_unused_qt(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED_QT.search(PurePath(entry[0]).as_posix())]


def without_desktop_libraries(
    binaries: list[Entry], needs: Callable[[str], Iterable[str]]
) -> list[Entry]:
    """Returns the binaries of a Linux bundle, less those that every desktop has.

    PyInstaller takes whatever the building machine has of GTK, GLib, systemd and the like, under
    licences that nobody has read. Of that machine's libraries only Python's own are kept, and the
    helpers for X11. `needs` returns the names of all libraries that a file loads.
    """
    foreign = [entry for entry in binaries if "site-packages" not in PurePath(entry[1]).parts]
    python = [entry for entry in foreign if entry[2] == "EXTENSION" or "libpython" in entry[0]]
    needed = {name for _, source, _ in python for name in needs(source)}
    return [
        entry
        for entry in binaries
        if entry not in foreign
        or entry in python
        or entry[0] in needed
        or _X11_HELPERS.match(entry[0])
    ]
