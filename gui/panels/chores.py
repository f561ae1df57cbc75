"""The yellow card: what has happened by itself, and needs the player's hands."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from gui.common.widgets import column, label, set_text
from gui.interaction.modes.mode import Chores


class ChoresCard(QFrame):
    """The chores stand in their order, and the biggest is written large."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "hands")
        self.title, self.headline = label(bold=True), label(scale=1.45, bold=True)
        self._earlier, self._detail, self._later = label(), label(scale=1.1), label()
        self._labels = self._earlier, self.headline, self._detail, self._later
        self.setLayout(column(self.title, *self._labels, margin=8, spacing=3))

    def display(self, chores: Chores) -> None:
        self.setVisible(bool(chores.events))
        self.title.setText(chores.title)
        lines, biggest = chores.lines, chores.biggest
        texts = [_bullets(lines), "", "", ""]
        if biggest is not None:
            event = chores.events[biggest]
            before, after = _bullets(lines[:biggest]), _bullets(lines[biggest + 1 :])
            texts = [before, event.text.removesuffix("."), event.detail, after]
        for widget, text in zip(self._labels, texts, strict=True):
            set_text(widget, text)

    def text(self) -> str:
        return "\n".join(widget.text() for widget in self._labels if widget.text())


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)
