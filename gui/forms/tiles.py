"""The widgets of the controls that are pictures."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QIcon, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionButton,
    QToolButton,
)

from gui.common.theme import current_theme
from gui.common.widgets import column, label, row, tooltip
from gui.forms.controls import Picture, Tally
from gui.forms.kept_button import KeptButton
from gui.input.clicks import take_every_click

_MARGIN = 4
_LEAST_TEXT_PIXELS = 11
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


@lru_cache(maxsize=4)
def _small(usual: QFont) -> tuple[QFont, int]:
    """Return the font of captions, and the height of its lines."""
    font = QFont(usual)
    font.setPixelSize(max(_LEAST_TEXT_PIXELS, round(QFontInfo(usual).pixelSize() * 0.9)))
    return font, QFontMetrics(font).height()


class TileButton(KeptButton):
    """A picture above its caption. Its key is drawn as a key, which cannot pass for a count."""

    def __init__(self) -> None:
        super().__init__()
        self._caption = self._key = ""
        self._lines = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_words(self, caption: str, key: str = "", lines: int = 1) -> None:
        """The caption has room for so many lines, so that the tiles of one row are alike."""
        if (caption, key, lines) != (self._caption, self._key, self._lines):
            self._caption, self._key, self._lines = caption, key, lines
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        icon, line = self.iconSize(), _small(self.font())[1]
        return QSize(
            icon.width() + line + 3 * _MARGIN, icon.height() + self._lines * line + 2 * _MARGIN
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(self.iconSize().width(), self.sizeHint().height())

    def look(self) -> object:
        return super().look(), self._caption, self._key, self._lines

    def draw(self, painter: QPainter, option: QStyleOptionButton) -> None:
        self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        painter.setFont(_small(self.font())[0])
        inside = self.rect().adjusted(1, _MARGIN, -1, 0)
        picture = QRect(inside.topLeft(), QSize(inside.width(), self.iconSize().height()))
        if self._key and not self._lines:
            picture.setRight(picture.right() - painter.fontMetrics().height() - _MARGIN)
        self.icon().paint(painter, picture)
        self._paint_caption(painter, inside.adjusted(0, picture.height(), 0, 0))
        if self._key:
            self._paint_key(painter)

    def _paint_caption(self, painter: QPainter, area: QRect) -> None:
        metrics, elide = painter.fontMetrics(), Qt.TextElideMode.ElideRight
        words = (metrics.elidedText(word, elide, area.width()) for word in self._caption.split(" "))
        lines = (metrics.elidedText(s, elide, area.width()) for s in self._caption.split("\n"))
        is_broken = "\n" in self._caption or self._lines == 1
        painter.setPen(current_theme().colour("ink"))
        painter.drawText(area, _CAPTION, "\n".join(lines) if is_broken else " ".join(words))

    def _paint_key(self, painter: QPainter) -> None:
        theme, side = current_theme(), painter.fontMetrics().height() + 1
        cap = QRectF(self.width() - side - _MARGIN - 0.5, _MARGIN + 0.5, side, side)
        painter.setPen(theme.colour("soft"))
        for face, ink in ((cap.translated(0, 2), "soft"), (cap, "window")):
            painter.setBrush(theme.colour(ink))
            painter.drawRoundedRect(face, 3, 3)
        painter.setPen(theme.colour("ink"))
        painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)


class TallyBox(QFrame):
    """A picture that adds one when it is clicked, above its count."""

    def __init__(self, count: QSpinBox) -> None:
        super().__init__()
        self._more, self._fewer = TileButton(), QToolButton(autoRaise=True)
        self._fewer.setText("−")
        self._more.clicked.connect(lambda: count.setValue(count.value() + 1))
        self._fewer.clicked.connect(lambda: count.setValue(count.value() - 1))
        for each in (self._more, self._fewer):
            # The count takes the keys: its arrows, or a typed number.
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            take_every_click(each)
        count.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        count.setFont(label(scale=1.15, bold=True).font())
        count.setMinimumWidth(count.fontMetrics().horizontalAdvance("000"))
        self.setLayout(column(self._more, row(self._fewer, count, spacing=0), spacing=2))

    def display(self, tally: Tally, icon: QIcon) -> None:
        self._more.setIcon(icon)
        self._more.setIconSize(QSize(tally.icon_size, tally.icon_size))
        self._more.set_words(tally.caption, lines=tally.caption.count("\n") + 1)
        self._fewer.setEnabled(tally.value != tally.low)
        for each, deed in ((self._more, "One more"), (self._fewer, "One fewer")):
            each.setAccessibleName(name := f"{deed}: {tally.label}")
            each.setToolTip(tooltip(f"{name}\n{tally.tip}".strip()))


class PictureLabel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._picture, self._text = QLabel(), label(scale=1.15, bold=True)
        self._text.setWordWrap(False)
        self.setLayout(row(self._picture, self._text, spacing=2))
        self.setContentsMargins(0, 0, _MARGIN, 0)

    def display(self, picture: Picture, icon: QIcon) -> None:
        self._picture.setPixmap(icon.pixmap(picture.icon_size))
        self._text.setText(picture.text)
        self.setAccessibleName(picture.tip)
