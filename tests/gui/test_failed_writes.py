"""Whatever the window cannot write, it says why, keeps the old file, and can write afterwards."""

import errno
import io
import os
import sys
from contextlib import contextmanager
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from engine.storage.boards import own_boards
from tests.gui.editor.drafter import Drafter
from tests.gui.lab.test_lab import Designer, finish, open_lab
from tests.gui.photos.test_images import picture
from tests.playing import new_session
from tests.test_command_files import Failing

# Qt's dialog counts letters and lets these through, and the system counts bytes.
LONG = "東" * 100
FULL = os.strerror(errno.ENOSPC)


@contextmanager
def full_disk():
    def refuse(*_):
        raise OSError(errno.ENOSPC, FULL)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        if sys.platform == "darwin":
            patch.setattr("fcntl.fcntl", refuse)
        yield


@pytest.fixture
def drafter(qtbot):
    yield (drafter := Drafter(qtbot))
    drafter.quit()


@pytest.fixture
def designer(qtbot):
    yield (designer := Designer(qtbot))
    designer.quit()


def paste_name(player, path):
    QApplication.clipboard().setText(str(path))
    player.press("Ctrl+A", "Ctrl+V", "Return")


def is_told(player, cause):
    """Whether the cause is on the screen. A message with it is dismissed."""
    labels = player.front.findChildren(QLabel)
    found = any(cause in label.text() for label in labels if label.isVisible())
    if "OK" in player.buttons():
        player.push("OK")
    return found


def check_writing(player, ask, path):
    """`ask` brings up the dialog that asks for the file's name."""
    path.parent.mkdir(exist_ok=True)
    with full_disk():
        ask()
        paste_name(player, path)
    assert is_told(player, f"Cannot write {path}: {FULL}.")
    if sys.platform == "linux":
        for overlong in (path.with_stem(LONG), path.parent / LONG / path.name):
            ask()
            paste_name(player, overlong)
            assert is_told(player, "File name too long")
    assert [*path.parent.iterdir()] == []
    ask()
    paste_name(player, path)
    assert path.stat().st_size
    path.unlink()


def test_saving_a_game_and_a_report(player, tmp_path):
    player.sit_down(new_session())
    check_writing(player, lambda: player.press("Ctrl+Shift+S"), tmp_path / "out/a.emptychair")
    check_writing(player, player.window.files.ask_for_report, tmp_path / "out/a.zip")


def test_the_editors_exports(drafter, tmp_path):
    def with_defaults(command):
        drafter.menu(command)
        drafter.press("Return")

    drafter.begin("Bus", "Edit a copy")
    check_writing(drafter, lambda: drafter.press("Ctrl+E"), tmp_path / "out/a.json")
    for command, name in (("Export as PNG…", "a.png"), ("Print and play…", "a.pdf")):
        check_writing(drafter, partial(with_defaults, command), tmp_path / "out" / name)
    check_writing(drafter, lambda: drafter.menu("Export GeoJSON…"), tmp_path / "out/a.geojson")


def test_the_labs_exports_and_a_preset(designer, tmp_path):
    lab = open_lab(designer, 1)
    designer.push("Run")
    finish(designer, lab)
    buttons = {"JSON…": "json", "PNG…": "png", "Games as CSV…": "csv", "Figures as CSV…": "csv"}
    for text, suffix in buttons.items():
        check_writing(designer, partial(designer.push, text), tmp_path / f"out/a.{suffix}")
    designer.push("House rules…")
    check_writing(designer, lambda: designer.push("Export…"), tmp_path / "out/a.json")
    designer.press("Esc")


def test_a_board_that_cannot_be_saved_stays_open_and_keeps_its_old_file(drafter):
    drafter.begin("Bus", "Edit a copy").press("Ctrl+S")
    before = own_boards("bus")
    drafter.enter("Width", 5000)
    with full_disk():
        drafter.press("Ctrl+S")
        assert is_told(drafter, FULL)
    assert (own_boards("bus"), drafter.document.is_modified) == (before, True)
    drafter.press("Ctrl+S")
    assert [board.width for board in own_boards("bus")[0].values()] == [5000]


def test_a_photo_that_cannot_be_stored_is_not_put_on_the_board(drafter, tmp_path):
    picture().save(tmp_path / "photo.png")
    drafter.begin("Bus", "Edit a copy").push("Load…")
    drafter.name_file(tmp_path / "photo.png")
    with full_disk():
        drafter.push("Use the photo")
        assert is_told(drafter, FULL)
    assert drafter.board.photo is None


def test_the_lab_says_that_it_has_no_room_for_its_rows(designer, monkeypatch):
    lab = open_lab(designer, 1)
    monkeypatch.setattr(
        "tempfile.TemporaryFile", lambda: io.BufferedRandom(Failing(errno.ENOSPC), 1)
    )
    designer.push("Run")
    finish(designer, lab)
    assert is_told(designer, FULL)


def test_an_overlong_name_to_open_gets_a_message(player, tmp_path):
    player.window.files.open(tmp_path / (LONG * 3))
    assert player.message().startswith("Cannot read")
