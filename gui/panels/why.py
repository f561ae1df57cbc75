"""Why: one sentence, and folded beneath it the working, each line linked to the map."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import zip_longest

from PySide6.QtCore import Signal

from engine.core.chance import Choice
from engine.core.reasons import VARIANT, Reason
from gui.panels.linked_text import LinkedText, image, tinted

_MOST_NAMES = 4
_MOST_ROWS = 7
_MOST_CUBES = 12
_LONG_NAME = 36
"""Options with names this long get a line each."""


class Why(LinkedText):
    ruling_wanted = Signal(str)
    """The id of the clause whose ruling or change was clicked."""

    def __init__(self, title: str) -> None:
        super().__init__(title, margin=8)
        self._title = title
        self._reasons: Sequence[Reason] = ()
        self._unfolded: set[int] = set()
        self.is_open = False
        """Whether the working shows. It stays as the player has left it."""

    def display(self, reasons: Sequence[Reason], title: str = "") -> None:
        self._title = title or self._title
        self.setVisible(bool(reasons))
        if reasons != self._reasons:
            self._reasons, self._unfolded = reasons, set()
        if reasons:
            self.write((self._title, reasons, {*self._unfolded}, self.is_open), self._html)

    def _html(self) -> str:
        reasons = self._reasons
        summaries = [reason for reason in reasons if reason.kind == "summary"]
        working = [n for n, reason in enumerate(reasons) if reason.kind != "summary"]
        if not summaries:
            return _paragraph(f"<b>{self._title}</b>") + "".join(map(self._reason, working))
        said = " ".join(self.link(tinted(r.text, "ink"), self._fold, r.marks) for r in summaries)
        html = _paragraph(f"<b>{self._title}:</b> {said}")
        if not working:
            return html
        fold = tinted(f"{'▾' if self.is_open else '▸'} The working", "accent")
        telling = (reason for reason in reasons if reason.kind != "skipped")
        flags = "" if self.is_open else "&nbsp;" + self._flags(*telling)
        html += _paragraph(self.link(fold, self._fold) + flags)
        return html + "".join(map(self._reason, working if self.is_open else ()))

    def _flags(self, *reasons: Reason) -> str:
        """Return the marks of a ruling, a variant and a house rule, if these lines have them."""
        flags = ""
        if ruled := next((reason for reason in reversed(reasons) if reason.ruling), None):
            words = f"<i><u>{tinted('our ruling', 'ruling')}</u></i>"
            link = self.link(words, partial(self.ruling_wanted.emit, ruled.clause))
            flags += f" <nobr>{link}</nobr>"
        if changed := next((reason for reason in reasons if reason.setting == VARIANT), None):
            words = f"<b><i><u>{tinted('variant', 'ruling')}</u></i></b>"
            link = self.link(words, partial(self.ruling_wanted.emit, changed.clause))
            flags += f" <nobr>{link}</nobr>"
        if any(reason.setting not in ("", VARIANT) for reason in reasons):
            flags += f" <nobr><b><i>{tinted('house rule', 'ruling')}</i></b></nobr>"
        return flags

    def _reason(self, index: int) -> str:
        reason = self._reasons[index]
        dice = zip_longest(reason.dice, reason.dice_colours, fillvalue="")
        text = "".join(image("die", f"{face}{colour}", 22) for face, colour in dice)
        colours = {choice.value: choice.colour for choice in reason.bowl}
        text += "".join(image("cube", colours[v], 22) for v in reason.drawn if colours.get(v))
        text += " " + tinted(reason.text, "soft" if reason.kind == "skipped" else "ink")
        left = "".join(f"<br>{tinted(f'→ {line}', 'accent')}" for line in self._left(index))
        html = self._link(index, text, reason.marks) + self._flags(reason)
        html = _paragraph(html + (self._link(index, left, reason.marks) if left else ""))
        # A colour with no cube left is listed only to say why.
        rows = [_bowl_row(c, reason.bowl) for c in reason.bowl if c.count > 0 or c.note]
        rows += self._working(index)
        table = '<table width="100%" cellpadding="1" style="margin:0 0 8px 8px">'
        return f"{html}{table}{''.join(rows)}</table>" if rows else html

    def _working(self, index: int) -> Iterator[str]:
        """Yield the rows of a reason's table, cut short until the player clicks it."""
        reason = self._reasons[index]
        if reason.columns:
            yield _cells([tinted(column, "soft") for column in reason.columns])
        is_whole = index in self._unfolded or len(reason.rows) <= _MOST_ROWS + 1
        shown = [r for n, r in enumerate(reason.rows) if is_whole or n < _MOST_ROWS or r.is_chosen]
        for row in shown:
            style = "<b>{}</b>" if row.is_chosen else "{}"
            yield _cells(
                [self._link(index, style.format(tinted(c, "ink")), row.marks) for c in row.cells]
            )
        if hidden := len(reason.rows) - len(shown):
            more = self._link(index, tinted(f"and {hidden} more…", "accent"), ())
            yield f'<tr><td colspan="{len(shown[0].cells)}">{more}</td></tr>'

    def _left(self, index: int) -> list[str]:
        """Return the options that a reason leaves, cut short until the player clicks it."""
        names = list(self._reasons[index].options)
        is_long = any(len(name) > _LONG_NAME for name in names)
        if index not in self._unfolded:
            if self._leaves_a_tie(index):
                return [f"{'both' if len(names) == 2 else f'all {len(names)}'} still tied"]
            most = _MOST_NAMES // 2 if is_long else _MOST_NAMES
            if len(names) > most + 1:
                names[most:] = [f"and {len(names) - most} more…"]
        return names if is_long or not names else ["; ".join(names)]

    def _leaves_a_tie(self, index: int) -> bool:
        reason = self._reasons[index]
        before = next((r.options for r in reversed(self._reasons[:index]) if r.options), ())
        return reason.kind == "preference" and len(before) > 1 and reason.options == before

    def _link(self, index: int, html: str, marks: Sequence[str]) -> str:
        return self.link(html, partial(self._unfold, index), marks)

    def _fold(self) -> None:
        self.is_open = not self.is_open
        self.display(self._reasons)

    def _unfold(self, index: int) -> None:
        self._unfolded ^= {index}
        self.display(self._reasons)


def _paragraph(html: str) -> str:
    return f'<p style="margin:0 0 5px 0">{html}</p>'


def _bowl_row(choice: Choice, bowl: Sequence[Choice]) -> str:
    shown = min(choice.count, _MOST_CUBES) if choice.colour else 0
    cubes = image("cube", choice.colour, 14) * shown
    is_deck = all(other.count <= 1 and not other.colour for other in bowl)
    number = "" if is_deck else f"{choice.count}&nbsp;×&nbsp;"
    what = f"{cubes} {number}{escape(choice.name)}"
    odds = choice.count / (sum(max(0, other.count) for other in bowl) or 1)
    note = f"<br>{tinted(choice.note, 'soft')}" if choice.note else ""
    return (
        f'<tr><td align="right" style="white-space:nowrap; padding-right:6px">{odds:.0%}</td>'
        f'<td width="100%">{what}{note}</td></tr>'
    )


def _cells(cells: Sequence[str]) -> str:
    return (
        "<tr>" + "".join(f'<td style="padding-right:6px">{cell}</td>' for cell in cells) + "</tr>"
    )
