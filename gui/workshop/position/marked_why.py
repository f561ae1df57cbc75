"""A Why in which the line is marked where it parts from another."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from engine.core.reasons import Reason
from gui.common.theme import current_theme
from gui.panels.why import Why

_TINT = 60


class MarkedWhy(Why):
    _marked: int | None = None

    def display_marked(self, reasons: Sequence[Reason], marked: int | None) -> None:
        if marked != self._marked:
            self._marked, self._written = marked, None
        self.display(reasons)

    @property
    def marked_top(self) -> int | None:
        """How far down the marked line begins, if one shows."""
        block = self.document().begin()
        while block.isValid():
            if block.blockFormat().background().style() != Qt.BrushStyle.NoBrush:
                return round(self.document().documentLayout().blockBoundingRect(block).top())
            block = block.next()
        return None

    def _reason(self, index: int) -> str:
        html = super()._reason(index)
        if index != self._marked:
            return html
        tint = current_theme().colour("accent")
        tint.setAlpha(_TINT)
        style = f"margin:0; background-color:{tint.name(tint.NameFormat.HexArgb)}"
        html = html.replace('<p style="', f'<p style="{style}; ', 1)
        return f'<p style="{style}"><b>First difference</b></p>{html}'
