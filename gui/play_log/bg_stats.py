"""*Send to BG Stats*: a QR code of a game's import link."""

import segno
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QLineEdit, QWidget

from engine.core.play import Play
from engine.play_log.bg_stats import import_link
from gui.common.preferences import preferences
from gui.common.widgets import button, column, frame, label, named, row, set_text

LONGEST_LINK = 1732
"""What a code of version 30 holds. At 4 pixels to a module, that still fits a small laptop."""
_PIXELS = 580
_NAME_KEY = "bg_stats_name"
# A large code takes a moment to make, so it waits for a pause in the typing.
_TYPING_MS = 300
_HOW = (
    "Point your phone’s camera at the code, and open its link. BG Stats then offers to import "
    "the play."
)
_PRIVACY = "Empty Chair sends nothing anywhere: the play is in the code itself."
_CUT = "The note is cut short, to keep the code easy to scan. The copied link has all of it."


class BgStatsDialog(QDialog):
    def __init__(self, parent: QWidget, play: Play) -> None:
        super().__init__(parent)
        self.setWindowTitle("Send to BG Stats")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._play = play
        self.code = named(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "QR code of the play")
        self.code.setFixedSize(_PIXELS, _PIXELS)
        self._name = named(QLineEdit(str(preferences().value(_NAME_KEY, ""))), "Your name")
        self._name.setPlaceholderText("Me")
        typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        typing.timeout.connect(self._draw)
        self._name.textEdited.connect(lambda: typing.start())
        self._name.textEdited.connect(lambda name: preferences().setValue(_NAME_KEY, name))
        self.remark = label()
        naming = [label("Your name in BG Stats", bold=True), self._name] if play.you else []
        close = button("Close", self.accept, primary=True)
        words = frame(
            column(
                label("Send to BG Stats", 1.6, bold=True),
                label(f"{play.title}: {play.result_line()}", bold=True),
                label(_HOW),
                label(_PRIVACY, soft=True),
                *naming,
                self.remark,
                None,
                row(button("Copy the link", self._copy), None, close),
                spacing=12,
            )
        )
        words.setFixedWidth(19 * self.fontMetrics().height())
        self.setLayout(row(self.code, words, margin=20, spacing=20))
        close.setDefault(True)
        close.setFocus()
        self._draw()

    def _draw(self) -> None:
        name = self._name.text()
        link = import_link(self._play, name, LONGEST_LINK)
        self.code.setPixmap(qr_code(link, _PIXELS, self.devicePixelRatioF()))
        set_text(self.remark, "" if link == import_link(self._play, name) else _CUT)

    def _copy(self) -> None:
        QApplication.clipboard().setText(import_link(self._play, self._name.text()))
        set_text(self.remark, "The link is copied.")


def qr_code(text: str, side: int, pixel_ratio: float) -> QPixmap:
    """Return a code with its margin, black on white in any theme, in whole pixels to a module."""
    # A screen has no smudges to correct, so the least redundancy gives the largest modules.
    rows = [*segno.make_qr(text, error="L").matrix_iter()]
    size = len(rows)
    greys = bytes(0 if is_dark else 255 for line in rows for is_dark in line)
    pixels = size * max(1, int(side * pixel_ratio) // size)
    image = QImage(greys, size, size, size, QImage.Format.Format_Grayscale8)
    code = QPixmap.fromImage(image.scaled(pixels, pixels))
    code.setDevicePixelRatio(pixel_ratio)
    return code
