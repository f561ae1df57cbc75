"""A note, a picture and BG Stats, for the game that is open."""

import time
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.play import Play, play_of
from gui.common.widgets import button, frame, row
from gui.interaction.controller import Controller
from gui.play_log.final_picture import PictureDialog
from gui.play_log.note import NoteDialog


def keepsake_buttons(parent: QWidget, controller: Controller) -> QWidget:
    """Return the row of buttons for a game's final score."""
    offers = {"Note…": write_note, "Picture…": _show_picture, "Send to BG Stats…": _show_code}
    buttons = (button(text, partial(offer, parent, controller)) for text, offer in offers.items())
    return frame(row(*buttons, None))


def write_note(parent: QWidget, controller: Controller) -> None:
    def keep(note: str) -> None:
        controller.keep(lambda session: session.set_note(note))

    NoteDialog(parent, controller.session.diary.note, keep).open()


def show_code(parent: QWidget, play: Play) -> None:
    # No game should start more slowly for the library of QR codes.
    from gui.play_log.bg_stats import BgStatsDialog

    BgStatsDialog(parent, play).open()


def _show_picture(parent: QWidget, controller: Controller) -> None:
    session = controller.session
    PictureDialog(parent, session, play_of(session, time.time())).open()


def _show_code(parent: QWidget, controller: Controller) -> None:
    show_code(parent, play_of(controller.session, time.time()))
