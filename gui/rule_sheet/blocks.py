"""The lines of a printed sheet as blocks of rich text, in black and white. No block is split."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from engine.core.rule_sheet.outline import Line

_HANG = (0, 12, 25)
"""The width of the bullet at each depth."""
_LONGEST = 900
"""The letters of a paragraph."""
_GRID = 'cellspacing="0" style="border-collapse:collapse;'
_CELL = "padding:1px 4px; border:1px solid #666"
_BLANK = f'<td width="50" style="{_CELL}"></td>'


class Block(NamedTuple):
    html: str
    above: int = 3
    """The space before it, unless it begins a column."""
    heading: str = ""
    """That of the section which it begins."""
    hold: int = 0
    """How it holds on to the next block: always with 2, and if that wastes little room with 1."""
    is_marked: bool = False


def masthead(lines: Sequence[Line]) -> str:
    """Return the title, the variant's name and the credit."""
    styles = {"title": "font-size:19pt; font-weight:bold", "variant": "font-size:13pt"}
    return "".join(
        f'<p style="margin:0 0 3px 0; {styles.get(line.style, "")}">{escape(line.text)}</p>'
        for line in lines
    )


def blocks(lines: Iterable[Line], fits: Callable[[Block], bool]) -> Iterator[Block]:
    """A bowl or a sum is one block if that `fits` a column, and otherwise several tables."""
    items, index = _items(lines), 0
    while index < len(items):
        item = items[index]
        first, end = item[0], index + 1
        if first.style == "heading":
            yield _heading(item)
        elif first.style != "clause":
            # A variant's notes may be one paragraph that is longer than a column.
            yield from (Block(_note(first._replace(text=t)), 4) for t in wrap(first.text, _LONGEST))
        elif first.within in ("bowl", "sum"):
            while end < len(items) and items[end][0].within:
                end += 1
            yield from _tallies(items[index:end], fits)
        else:
            has_more = end < len(items) and bool(items[end][0].within)
            # A section's first line does not end a column, nor its closing ruling begin one.
            before, after = (items[n][0].style if n < len(items) else "" for n in (index - 1, end))
            is_edge = (before, after) == ("heading", "clause") or after == "ruling"
            hold = 2 if has_more and not first.within else int(has_more or is_edge)
            yield Block(_clause(item), 2 if first.within else 4, "", hold, bool(first.mark))
        index = end


def continued(heading: str) -> Block:
    return Block(f'<p style="margin:0"><b>{escape(heading)}</b>, <i>continued</i></p>')


def _items(lines: Iterable[Line]) -> list[list[Line]]:
    """Return each heading, paragraph and clause with the lines that belong to it."""
    items: list[list[Line]] = []
    for line in lines:
        is_source = line.style == "aside" and bool(items) and items[-1][0].style == "heading"
        if is_source or (line.depth and line.style != "clause"):
            items[-1].append(line)
        else:
            items.append([line])
    return items


def _heading(item: Sequence[Line]) -> Block:
    first, *sources = item
    html = f'<p style="margin:0; font-size:12pt; font-weight:bold">{escape(first.text)}</p>'
    for line in sources:
        html += f'<p style="margin:0; font-size:7pt">{escape(line.text)}</p>'
    return Block(html, 13, first.text, hold=2)


def _clause(item: Sequence[Line]) -> str:
    first = item[0]
    hang, left = _HANG[first.depth], sum(_HANG[: first.depth])
    return (
        f'<table cellspacing="0" cellpadding="0" width="100%" style="margin-left:{left}px"><tr>'
        f'<td width="{hang}"><b>{first.bullet}</b></td><td>{_body(item)}</td></tr></table>'
    )


def _body(item: Sequence[Line]) -> str:
    first, *notes = item
    mark = f'<b style="font-size:7.5pt">[{first.mark.upper()}]</b> ' if first.mark else ""
    return f'<p style="margin:0">{mark}{escape(first.text)}</p>' + "".join(map(_note, notes))


def _note(line: Line) -> str:
    if line.style == "table":
        return _table(line.rows)
    style = {"ruling": "font-size:8pt; font-style:italic", "changed": "font-size:8pt"}
    return f'<p style="margin:0; {style.get(line.style, "")}">{escape(line.text)}</p>'


def _table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = rows
    html = _head(head)
    for row in body:
        is_changed = head[-1] == "Published" and bool(row[-1])
        html += "<tr>"
        for index, (name, cell) in enumerate(zip(head, row, strict=True)):
            style = _CELL + "; font-weight:bold" * (index == 0 or (is_changed and index == 1))
            style += "; font-size:8pt; text-decoration:line-through" * (name == "Published")
            style += "; white-space:nowrap" * (name in ("Die", "Chance"))
            align = {"Die": "center", "Chance": "right"}.get(name, "left")
            html += f'<td align="{align}" style="{style}">{escape(cell)}</td>'
        html += "</tr>"
    return f'<table {_GRID} margin:3px 0 3px 0">{html}</table>'


def _tallies(
    items: Sequence[Sequence[Line]], fits: Callable[[Block], bool], is_last: bool = True
) -> Iterator[Block]:
    whole = Block(_tally(items, is_last), is_marked=any(item[0].mark for item in items))
    if len(items) == 1 or fits(whole):
        yield whole
    else:
        yield from _tallies(items[: len(items) // 2], fits, False)
        yield from _tallies(items[len(items) // 2 :], fits, is_last)


def _tally(items: Sequence[Sequence[Line]], is_last: bool) -> str:
    """Return a bowl's lines, or a sum's terms with room to pencil in their amounts."""
    is_sum = items[0][0].within == "sum"
    html = _head(("", "Term", "Amount") if is_sum else ("", "Cubes", "In this order"))
    # Either way, the words get all the room that is left.
    first, rest = ('width="24"', "") if is_sum else ("", 'width="100%"')
    for item in items:
        number = f'<td {first} style="{_CELL}; white-space:nowrap"><b>{item[0].bullet}</b></td>'
        words = f'<td {rest} style="{_CELL}">{_body(item)}</td>'
        colours = escape(item[0].cubes).replace(", ", ",<br>")
        style = f"{_CELL}; font-size:7.5pt; font-weight:bold; white-space:nowrap"
        cubes = f'<td style="{style}">{colours}</td>'
        html += f"<tr>{number}{words + _BLANK if is_sum else cubes + words}</tr>"
    if is_sum and is_last:
        total = f'<td align="right" style="{_CELL}"><b>Total</b></td>'
        html += f'<tr><td style="{_CELL}"></td>{total}{_BLANK}</tr>'
    return f'<table width="100%" {_GRID} margin:0 0 2px {_HANG[1]}px">{html}</table>'


def _head(names: Sequence[str]) -> str:
    style = f"{_CELL}; font-size:7.5pt; font-weight:bold; white-space:nowrap"
    cells = "".join(f'<td bgcolor="#e6e6e6" style="{style}">{escape(n)}</td>' for n in names)
    return f"<thead><tr>{cells}</tr></thead>"
