"""The steps of a card, a line each."""

from collections.abc import Callable, Sequence
from functools import partial

from gui.common.theme import current_theme
from gui.interaction.modes.mode import Line
from gui.panels.linked_text import LinkedText, image, tinted

# So many lines still fit a small screen in larger type.
_FEW = 6


class Steps(LinkedText):
    def __init__(self, pick: Callable[[int], object]) -> None:
        """`pick` is given the place of a line that is clicked."""
        super().__init__("Steps")
        self._pick = pick
        self.setToolTip("Click a step to see its reason, to drag its piece or to overrule it.")

    def display(self, lines: Sequence[Line], before_headline: bool) -> None:
        """Show those of a card's lines that lie on one side of its headline."""
        own = [(n, x) for n, x in enumerate(lines) if x.is_before_headline == before_headline]
        self.setVisible(bool(own))
        if own:
            scale = 1.15 if len(lines) <= _FEW and not before_headline else 1.0
            self.write((own, scale), partial(self._table, own, scale))

    def _table(self, lines: Sequence[tuple[int, Line]], scale: float) -> str:
        size = round(self.fontMetrics().height() * scale * 1.2)
        style = f"font-size:{self.font().pointSizeF() * scale:.1f}pt"
        rows = ""
        for (_, before), (n, line) in zip([lines[0], *lines], lines, strict=False):
            # What follows the action is not what its headline is about.
            if line.seat and not before.seat:
                rows += '<tr><td colspan="2"><b>Then</b></td></tr>'
            rows += self._row(n, line, size, style)
        return f'<table width="100%" cellspacing="0" cellpadding="2">{rows}</table>'

    def _row(self, place: int, line: Line, size: int, style: str) -> str:
        picture = ""
        if line.number:
            picture = image("number", line.number, size)
        elif line.seat:
            picture = image("seat", line.seat, size)
        text = f'<span style="{style}">{tinted(line.text, "ink")}</span>'
        if line.detail:
            text += f"<br>{tinted(line.detail, 'soft')}"
        tint = f' bgcolor="{current_theme().colour("tint").name()}"' if line.is_at_hand else ""
        words = self.link(text, partial(self._pick, place))
        return f'<tr{tint}><td>{picture}</td><td width="100%" valign="middle">{words}</td></tr>'
