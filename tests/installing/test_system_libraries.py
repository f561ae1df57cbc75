import sys

import pytest

from gui.app import system

X11, WAYLAND = set(system._FOR_X11), set(system._FOR_WAYLAND)
BOTH_DISPLAYS = {"WAYLAND_DISPLAY": "wayland-0", "DISPLAY": ":0"}


@pytest.fixture
def desktop(monkeypatch):
    def set_up(settings, lacking):
        monkeypatch.setattr(sys, "platform", "linux")
        for name in ("QT_QPA_PLATFORM", "XDG_SESSION_TYPE", *BOTH_DISPLAYS):
            monkeypatch.delenv(name, raising=False)
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(system, "_loads", lambda library: library not in lacking)

    return set_up


@pytest.mark.parametrize(
    ("settings", "lacking"),
    [
        ({"WAYLAND_DISPLAY": "wayland-0"}, X11),
        ({"XDG_SESSION_TYPE": "wayland"}, X11),
        (BOTH_DISPLAYS, X11),
        (BOTH_DISPLAYS, WAYLAND),
        ({"DISPLAY": ":0"}, WAYLAND),
        ({**BOTH_DISPLAYS, "QT_QPA_PLATFORM": "xcb;wayland"}, X11),
        ({"QT_QPA_PLATFORM": "offscreen"}, X11 | WAYLAND),
    ],
)
def test_one_complete_platform_is_enough(desktop, settings, lacking):
    desktop(settings, lacking)
    assert (system.obstacle(), system.missing_packages()) == (None, [])


@pytest.mark.parametrize(
    ("settings", "package"),
    [
        (BOTH_DISPLAYS, "libwayland-cursor0"),
        ({"DISPLAY": ":0"}, "libxcb-cursor0"),
        ({**BOTH_DISPLAYS, "QT_QPA_PLATFORM": "xcb:nograb"}, "libxcb-cursor0"),
    ],
)
def test_only_the_libraries_of_the_platform_in_use_are_asked_for(desktop, settings, package):
    desktop(settings, {"libwayland-cursor.so.0", "libxcb-cursor.so.0"})
    assert system.missing_packages() == [package]
    assert system.obstacle().endswith(f"sudo apt-get install {package}")


def test_without_a_display_only_drawing_is_provided_for(desktop):
    desktop({}, X11 | WAYLAND | {"libfontconfig.so.1"})
    assert system.missing_packages() == ["libfontconfig1", "fonts-dejavu-core"]
    desktop({}, X11 | WAYLAND)
    assert "no display" in system.obstacle()
