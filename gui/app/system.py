"""Checking for what Qt needs of a Linux system, since without it Qt only aborts.

Run as a script, by any Python from 3.8 on, this prints the Debian packages that are missing.
"""

from __future__ import annotations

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
_FOR_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def obstacle() -> str | None:
    """Return why Qt could not start and what to do about it, or None if it can."""
    if not sys.platform.startswith("linux"):
        return None
    if missing := _missing_libraries():
        return (
            f"Qt needs system libraries that are missing: {', '.join(missing)}.\n"
            "On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install {' '.join(missing.values())}"
        )
    if all(platform == "xcb" for platform in _platforms()) and not os.environ.get("DISPLAY"):
        return "There is no display to open the window on: DISPLAY is not set."
    return None


def missing_packages() -> list[str]:
    """Return the Debian packages to install before Qt can start."""
    if not sys.platform.startswith("linux"):
        return []
    packages = list(_missing_libraries().values())
    # A machine without fontconfig has no font either.
    return [*packages, "fonts-dejavu-core"] if "libfontconfig1" in packages else packages


def _platforms() -> list[str]:
    """Return the platforms that Qt will try, in order. Without a display there may be none."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0] for entry in chosen.lower().split(";") if entry]
    platforms = []
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        platforms.append("wayland")
    if os.environ.get("DISPLAY"):
        platforms.append("xcb")
    return platforms


def _missing_libraries() -> dict[str, str]:
    """Return each missing library with its package. One complete platform is enough for Qt."""
    gaps = [_missing(_libraries_for(platform)) for platform in _platforms()]
    return {**_missing(_FOR_DRAWING), **(gaps[0] if gaps and all(gaps) else {})}


def _libraries_for(platform: str) -> dict[str, str]:
    if platform.startswith("wayland"):
        return _FOR_WAYLAND
    return _FOR_X11 if platform == "xcb" else {}


def _missing(libraries: dict[str, str]) -> dict[str, str]:
    return {library: package for library, package in libraries.items() if not _loads(library)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    print(*missing_packages())
