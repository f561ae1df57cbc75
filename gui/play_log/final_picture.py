"""A picture of the final table with its scores, to share."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from engine.core.play import SOURCE_NAMES, Play
from engine.core.session import Session
from engine.core.words import capital
from engine.errors import FileError
from engine.play_log import wording
from engine.writing import write_atomically
from gui.common.preferences import last_folder
from gui.common.theme import Theme
from gui.common.widgets import ask_where_to_save, button, column, label, named, row
from gui.dialogs.choose_file import file_filter
from gui.export.picture import picture
from gui.graphics.canvas import Canvas

_WIDTH, _MARGIN, _GAP = 1600, 40, 16
_TITLE_HEIGHT, _SEAT_HEIGHT = 150, 130


def final_picture(session: Session, play: Play) -> QImage:
    """Return the table beneath its scores. It is light in any theme, and leaves the note out."""
    table = QImage.fromData(picture(session, side=_WIDTH))
    top = _TITLE_HEIGHT + _SEAT_HEIGHT + _MARGIN // 2
    image = QImage(_WIDTH, top + table.height(), QImage.Format.Format_RGB32)
    theme = Theme()
    image.fill(theme.colour("table"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, _WIDTH, top, theme.colour("window"))
        painter.drawImage((_WIDTH - table.width()) // 2, top, table)
        canvas = Canvas(painter, theme)
        _draw_title(canvas, play)
        _draw_seats(canvas, play)
    return image


def _draw_title(canvas: Canvas, play: Play) -> None:
    facts = [f"{play.date:%d %b %Y}", play.board]
    if (play.diary.seconds or 0) >= 60:
        facts.append(wording.duration(play.diary.seconds))
    if source := SOURCE_NAMES.get(play.diary.source):
        facts.append(capital(source))
    room = _WIDTH - 2 * _MARGIN
    canvas.text((_MARGIN, 56), play.title, 52, bold=True, align="left", room=room - 220)
    canvas.text((_WIDTH - _MARGIN, 56), "Empty Chair", 26, "soft", align="right")
    canvas.text((_MARGIN, 112), " · ".join(facts), 26, "soft", align="left", room=room)


def _draw_seats(canvas: Canvas, play: Play) -> None:
    width = (_WIDTH - 2 * _MARGIN + _GAP) / len(play.seats) - _GAP
    for place, seat in enumerate(play.seats):
        fill, edge = ("tint", "accent") if seat.is_winner else ("card", "line")
        who = wording.level_name(play, seat) if seat.levels else "Human"
        with canvas.at((_MARGIN + place * (width + _GAP), _TITLE_HEIGHT)):
            canvas.box((0, 0, width, _SEAT_HEIGHT), fill, edge, 3)
            canvas.emblem((36, 36), 17, seat.colour)
            name = f"{capital(seat.colour)} · {who}"
            canvas.text((66, 36), name, 26, align="left", room=width - 82)
            score = wording.points(seat.score) or "–"
            canvas.text((20, 90), score, 52, bold=True, align="left", room=width - 140)
            if seat.is_winner:
                canvas.text((width - 18, 96), "Winner", 26, "accent", bold=True, align="right")


class PictureDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, play: Play) -> None:
        super().__init__(parent)
        self.setWindowTitle("Picture of the final table")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._image = final_picture(session, play)
        # Not the title, which the player may have given and need not be a file's name.
        self._proposal = last_folder() / f"{session.game.title} {play.date:%Y-%m-%d}.png"
        room = QSize(900, 640).boundedTo(self.screen().availableSize() * 0.72)
        shown = QPixmap.fromImage(self._image).scaled(
            room * self.devicePixelRatioF(),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        shown.setDevicePixelRatio(self.devicePixelRatioF())
        preview = named(QLabel(pixmap=shown), f"{play.title}: {wording.scores(play)}")
        preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark = label(soft=True)
        save = button("Save as…", self._ask_where, primary=True)
        buttons = row(self.remark, button("Close", self.reject), button("Copy", self._copy), save)
        buttons.setStretch(0, 1)
        self.setLayout(column(preview, buttons, margin=16, spacing=12))
        save.setDefault(True)
        save.setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setImage(self._image)
        self.remark.setText("The picture is copied.")

    def _ask_where(self) -> None:
        kinds = file_filter("Pictures", ".png")
        ask_where_to_save(self, "Save the picture", self._proposal, kinds, self._write)

    def _write(self, path: Path) -> None:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        QImageWriter(buffer, b"png").write(self._image)
        try:
            write_atomically(path, bytes(buffer.data().data()))
        except FileError as error:
            self.remark.setText(str(error))
        else:
            self.remark.setText(f"Saved as {path.name}")
