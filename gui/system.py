"""Checking for what Qt needs of a Linux system, since without it Qt only aborts.

Run as a script, this prints the Debian packages that are missing. It must work before anything
is installed, so it imports only the standard library.
"""

import ctypes
import os
import sys

_FOR_DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _missing_packages(x11: bool = True) -> list[str]:
    if not sys.platform.startswith("linux"):
        return []
    missing = []
    for library, package in (_FOR_DRAWING | (_FOR_X11 if x11 else {})).items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def obstacle() -> str | None:
    """Why Qt could not start on the platform that it is going to use, and what to do."""
    if not sys.platform.startswith("linux"):
        return None
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    x11 = (os.environ.get("QT_QPA_PLATFORM") or default).startswith("xcb")
    if missing := _missing_packages(x11):
        return (
            "Qt needs system libraries that are missing. On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install {' '.join(missing)}"
        )
    if x11 and not os.environ.get("DISPLAY"):
        return "There is no display to open the window on: DISPLAY is not set."
    return None


if __name__ == "__main__":
    packages = _missing_packages()
    # A machine without fontconfig has no font either.
    print(*packages, *(["fonts-dejavu-core"] if "libfontconfig1" in packages else []))
