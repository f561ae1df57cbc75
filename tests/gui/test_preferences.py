import pytest
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QStyleHints
from PySide6.QtWidgets import QApplication

from engine.storage.damage_reports import new_reports
from gui.app.preferences_repair import repair_preferences
from gui.common.preferences import (
    note_file_of,
    note_recent,
    preferences,
    preferences_path,
    whole_number,
)
from gui.common.theme import Theme, current_theme
from tests.gui.starting import words_shown
from tests.playing import new_session


@pytest.mark.parametrize(
    "damage",
    [
        b"\x00\xff\xfe\x01",
        b"last_game=b\xffs",
        b"[unclosed",
        b'recent="open',
        b"theme=purple",
        b"geometry=@ByteArray(\\x1",
        b"last_game=@Variant(\\0\\0\\0\\x7f)",
    ],
)
def test_damaged_preferences_are_reported_and_the_sound_ones_kept(launch, data_folder, damage):
    data_folder.mkdir()
    damaged = b"[General]\n" + damage + b"\ntext_size=-1\n"
    preferences_path().write_bytes(damaged)
    player = launch()
    assert "The preferences were damaged" in words_shown(player)
    assert whole_number("text_size") == -1
    assert [path.read_bytes() for path in data_folder.glob("preferences-damaged-*")] == [damaged]
    player.push("Dismiss")
    player.press("Ctrl+Up")
    assert "damaged" not in words_shown(launch())


def test_nothing_that_the_app_writes_counts_as_damage(data_folder):
    for odd in [
        'a "b',
        "c\\",
        "@Variant(",
        "d;e=f,g",
        "\n\t\x01",
        "é棋🎲",
        "\ufffd",
        " [x] ",
        "%#",
    ]:
        note_recent(data_folder / odd)
        note_file_of(odd, data_folder / odd)
        preferences().setValue("last_game", odd)
        preferences().setValue("layout/bus", QByteArray(bytes(range(256))))
        preferences().sync()
        repair_preferences()
        assert not new_reports(), odd


def test_preferences_saved_as_utf16_are_read(data_folder):
    data_folder.mkdir()
    preferences_path().write_text("[General]\r\ntext_size=2\r\n", encoding="utf-16")
    repair_preferences()
    assert (whole_number("text_size"), new_reports()) == (2, {})


def test_preferences_that_cannot_be_read_are_told_of(launch):
    preferences_path().mkdir(parents=True)
    assert "cannot be read" in words_shown(launch())


def test_read_only_preferences_stay_as_they_are(launch, data_folder):
    data_folder.mkdir()
    preferences_path().write_text("[General]\ntheme=dark\n")
    preferences_path().chmod(0o444)
    launch().press("Ctrl+D", "Ctrl+Q")
    assert not current_theme().is_dark
    assert preferences_path().read_text() == "[General]\ntheme=dark\n"


@pytest.fixture
def set_system(monkeypatch):
    """Stands in for the system's setting, which Qt has none of without a display."""

    def change(is_dark):
        scheme = Qt.ColorScheme.Dark if is_dark else Qt.ColorScheme.Light
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        QApplication.processEvents()

    return change


def test_the_theme_follows_the_systems_even_on_the_map(player, set_system):
    def lightness():
        return player.screen.map.grab().toImage().pixelColor(3, 3).lightness()

    player.sit_down(new_session())
    set_system(is_dark=True)
    assert (current_theme(), lightness() < 128) == (Theme(is_dark=True), True)
    set_system(is_dark=False)
    assert (current_theme(), lightness() < 128) == (Theme(is_dark=False), False)


def test_a_chosen_theme_stays_until_the_player_switches_back(player, set_system):
    player.press("Ctrl+D")
    set_system(is_dark=True)
    set_system(is_dark=False)
    assert current_theme().is_dark
    player.press("Ctrl+D")
    assert not current_theme().is_dark
    set_system(is_dark=True)
    assert current_theme().is_dark
