"""A button that keeps its picture. A long form would otherwise take most of a frame to paint."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton

_SHOWN_STATES = (
    QStyle.StateFlag.State_Enabled
    | QStyle.StateFlag.State_HasFocus
    | QStyle.StateFlag.State_MouseOver
    | QStyle.StateFlag.State_On
    | QStyle.StateFlag.State_Sunken
)


class KeptButton(QPushButton):
    def __init__(self) -> None:
        super().__init__(autoDefault=True)
        self._kept: tuple[object, QPixmap] = None, QPixmap()

    def look(self) -> object:
        """Return whatever its picture depends on, besides its size, state and style."""
        return self.text(), self.icon().cacheKey(), self.iconSize()

    def draw(self, painter: QPainter, option: QStyleOptionButton) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        option, ratio = QStyleOptionButton(), self.devicePixelRatio()
        self.initStyleOption(option)
        style = self.font(), self.palette().cacheKey(), ratio
        look = self.look(), self.size(), option.state & _SHOWN_STATES, style
        if look != self._kept[0]:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setFont(self.font())
                self.draw(painter, option)
            self._kept = look, picture
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._kept[1])
