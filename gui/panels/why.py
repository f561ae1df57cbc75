"""Why: a decision's reasons, each line linked to the map."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from html import escape

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser

from engine.core.chance import Choice
from engine.core.reasons import Reason
from gui.common.theme import Theme, current_theme
from gui.common.widgets import keep_room_for_bar
from gui.graphics.canvas import piece_picture

_MOST_NAMES = 4
_MOST_ROWS = 7
_MOST_CUBES = 12
_LONG_NAME = 36
"""Options with names this long get a line each."""


class Why(QTextBrowser):
    pointed = Signal(tuple)
    """The marks of the line under the pointer."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Why")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumHeight(140)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_bar(self)
        self.document().setDocumentMargin(8)
        self._reasons: Sequence[Reason] = ()
        self._unfolded: set[int] = set()
        self._lines: list[tuple[int, tuple[str, ...]]] = []
        self._theme = current_theme()
        self.highlighted.connect(self._point_at)
        self.anchorClicked.connect(self._unfold)

    def display(self, reasons: Sequence[Reason]) -> None:
        if reasons != self._reasons or self._theme != current_theme():
            self._reasons, self._unfolded, self._theme = reasons, set(), current_theme()
            self._write()

    def sizeHint(self) -> QSize:
        """Why takes what room is left, and should not make the panel around it scroll."""
        return self.minimumSize()

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap | None:
        """Return only our own dice and cubes: nothing is ever read from a file."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        return _picture(
            QUrl(name).toString(QUrl.ComponentFormattingOption.PrettyDecoded), self._theme
        )

    def _write(self) -> None:
        self._lines = []
        self.setHtml("".join(map(self._reason, range(len(self._reasons)))))

    def _reason(self, index: int) -> str:
        reason = self._reasons[index]
        text = "".join(_image(f"die/{face}", 22) for face in reason.dice)
        colours = {choice.value: choice.colour for choice in reason.bowl}
        text += "".join(_image(f"cube/{colours[v]}", 22) for v in reason.drawn if colours.get(v))
        text += " " + (
            self._tinted(reason.text, "soft") if reason.kind == "skipped" else escape(reason.text)
        )
        if reason.ruling:
            text += f" <nobr><i>{self._tinted('our ruling', 'ruling')}</i></nobr>"
        if reason.setting:
            text += f" <nobr><b><i>{self._tinted('house rule', 'ruling')}</i></b></nobr>"
        text += "".join(f"<br>{self._tinted(f'→ {line}', 'accent')}" for line in self._left(index))
        html = f'<p style="margin:0 0 6px 0">{self._link(index, text, reason.marks)}</p>'
        soft = partial(self._tinted, ink="soft")
        # A colour with no cube left is listed only to say why.
        rows = [_bowl_row(c, reason.bowl, soft) for c in reason.bowl if c.count > 0 or c.note]
        rows += self._working(index)
        table = '<table width="100%" cellpadding="1" style="margin:0 0 8px 8px">'
        return f"{html}{table}{''.join(rows)}</table>" if rows else html

    def _working(self, index: int) -> Iterator[str]:
        """Yield the rows of a reason's table, cut short until the player clicks it."""
        reason = self._reasons[index]
        if reason.columns:
            yield _cells([self._tinted(column, "soft") for column in reason.columns])
        is_whole = index in self._unfolded or len(reason.rows) <= _MOST_ROWS + 1
        shown = [r for n, r in enumerate(reason.rows) if is_whole or n < _MOST_ROWS or r.is_chosen]
        for row in shown:
            style = "<b>{}</b>" if row.is_chosen else "{}"
            yield _cells([self._link(index, style.format(escape(c)), row.marks) for c in row.cells])
        if hidden := len(reason.rows) - len(shown):
            more = self._link(index, self._tinted(f"and {hidden} more…", "accent"), ())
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

    def _link(self, index: int, html: str, marks: tuple[str, ...]) -> str:
        self._lines.append((index, marks))
        return f'<a href="{len(self._lines) - 1}" style="text-decoration:none">{html}</a>'

    def _tinted(self, text: str, ink: str) -> str:
        return f'<span style="color:{self._theme.colour(ink).name()}">{escape(text)}</span>'

    def _point_at(self, link: QUrl) -> None:
        line = link.toString()
        self.pointed.emit(
            self._lines[int(line)][1] if line and int(line) < len(self._lines) else ()
        )

    def _unfold(self, link: QUrl) -> None:
        self._unfolded ^= {self._lines[int(link.toString())][0]}
        scrolled = self.verticalScrollBar().value()
        self._write()
        self.verticalScrollBar().setValue(scrolled)


def _bowl_row(choice: Choice, bowl: Sequence[Choice], soft: Callable[[str], str]) -> str:
    shown = min(choice.count, _MOST_CUBES) if choice.colour else 0
    cubes = _image(f"cube/{choice.colour}", 14) * shown
    is_deck = all(other.count <= 1 and not other.colour for other in bowl)
    number = "" if is_deck else f"{choice.count}&nbsp;×&nbsp;"
    what = f"{cubes} {number}{escape(choice.name)}"
    odds = choice.count / (sum(max(0, other.count) for other in bowl) or 1)
    note = f"<br>{soft(choice.note)}" if choice.note else ""
    return (
        f'<tr><td align="right" style="white-space:nowrap; padding-right:6px">{odds:.0%}</td>'
        f'<td width="100%">{what}{note}</td></tr>'
    )


def _cells(cells: Sequence[str]) -> str:
    return (
        "<tr>" + "".join(f'<td style="padding-right:6px">{cell}</td>' for cell in cells) + "</tr>"
    )


def _image(name: str, size: int) -> str:
    return (
        f'<img src="{escape(name)}" width="{size}" height="{size}" style="vertical-align:middle">'
    )


@cache
def _picture(name: str, _theme: Theme) -> QPixmap:
    kind, _, value = name.partition("/")
    if kind == "die":
        return piece_picture(lambda canvas: canvas.die((0, 0), 36, int(value)), 22)
    return piece_picture(lambda canvas: canvas.cube((0, 0), 38, value), 22)
