"""A button whose words wrap. Qt's own cuts them off at both ends."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton

from gui.forms.kept_button import KeptButton


class WordButton(KeptButton):
    """Its text and size hint stay those of one line. Only the painting is broken into lines."""

    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def lines(self, width: int) -> list[str]:
        """Return its text as it is broken at this width."""
        lacking = self.sizeHint().width() - width
        if lacking <= 0:
            return [self.text()]
        advance = self.fontMetrics().horizontalAdvance
        room = advance(self.text()) - lacking
        lines: list[str] = []
        for word in self.text().split():
            if lines and advance(longer := f"{lines[-1]} {word}") <= room:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    def heightForWidth(self, width: int) -> int:
        more = max(0, len(self.lines(width)) - 1)
        return self.sizeHint().height() + more * self.fontMetrics().lineSpacing()

    def draw(self, painter: QPainter, option: QStyleOptionButton) -> None:
        option.text = "\n".join(self.lines(self.width()))
        self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
