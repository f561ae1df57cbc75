"""Chances, as figures and bars."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.core.chance import Choice
from gui.common.theme import current_theme
from gui.graphics.canvas import Canvas
from gui.panels.linked_text import LinkedText, image, tinted

_MOST_KINDS = 12


class OddsBar(QWidget):
    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share
        self.setMinimumWidth(24)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box = 0, self.height() / 2 - 3, self.width() * self._share, 6
            Canvas(painter, current_theme()).box(box, "accent", radius=3)


class StockOdds(LinkedText):
    """What a bowl or a deck holds in the position at hand."""

    def __init__(self) -> None:
        super().__init__("Odds in this position")
        self.viewport().setAutoFillBackground(False)

    def display(self, stock: Sequence[Choice], published: Sequence[Choice]) -> None:
        self.write((stock, published), lambda: _html(stock, published))


def _html(stock: Sequence[Choice], published: Sequence[Choice]) -> str:
    if not (now := _shares(stock)):
        return tinted("Its odds show here in a position that draws from it.", "soft")
    before, kinds = _shares(published), {each.value: each for each in (*published, *stock)}
    rows = []
    for value, choice in [*kinds.items()][:_MOST_KINDS]:
        number, share = next((c.count for c in stock if c.value == value), 0), now.get(value, 0)
        was = f"{before.get(value, 0):.0%}"
        aside = f"published: {was}" if before and was != f"{share:.0%}" else ""
        cube = image("cube", choice.colour, 14) if choice.colour else ""
        rows.append(
            f'<tr><td align="right"><b>{share:.0%}</b></td>'
            f'<td align="right">&nbsp;{max(0, number)}&nbsp;×</td>'
            f"<td>{cube} {escape(choice.name)}</td><td>{tinted(aside, 'ruling')}</td></tr>"
        )
    more = f"and {len(kinds) - _MOST_KINDS} more" if len(kinds) > _MOST_KINDS else ""
    title = tinted("In this position, at the first draw:", "soft")
    return f'{title}<table cellpadding="1" cellspacing="2">{"".join(rows)}</table>{more}'


def _shares(stock: Sequence[Choice]) -> dict[str, float]:
    total = sum(max(0, choice.count) for choice in stock)
    return {choice.value: choice.count / total for choice in stock if choice.count > 0}
