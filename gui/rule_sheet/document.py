"""A rule sheet as rich text for the window."""

from html import escape

from engine.core.game import AnyGame
from engine.core.rule_sheet.outline import OFF, Line, outline
from engine.core.settings import Settings
from gui.common.theme import Theme

MARKED = "marked"
_INDENT = 24
_INKS = {"aside": "soft", "ruling": "ruling", "changed": "accent"}


def rich_text(game: type[AnyGame], settings: Settings, theme: Theme, marked: str = "") -> str:
    """Return the sheet. The clause with the id `marked` is tinted, and has the anchor `MARKED`."""
    lines = outline(game.title, game.rule_sheet, settings)
    return "".join(_html(line, theme, bool(marked) and line.clause == marked) for line in lines)


def _html(line: Line, theme: Theme, is_marked: bool) -> str:
    text, left = escape(line.text), _INDENT * line.depth
    if line.mark:
        text = f"<s>{text}</s>" if line.mark == OFF else text
        text = f'<b style="color:{theme.colour("accent").name()}">[{line.mark}]</b> {text}'
    if line.style == "variant":
        return f'<h3 style="margin:4px 0 0 0">{text}</h3>'
    if is_marked:
        text = f'<span style="background:{theme.colour("hands").name()}">{text}</span>'
        text = f'<a name="{MARKED}">{text}</a>' if line.bullet else text
    if line.style in ("title", "heading"):
        tag, above = ("h1", 0) if line.style == "title" else ("h2", 18)
        return f'<{tag} style="margin:{above}px 0 0 0">{text}</{tag}>'
    if line.style == "table":
        head, *body = ([escape(cell) for cell in row] for row in line.rows)
        rows = [[f"<b>{cell}</b>" for cell in head], *body]
        cells = ("".join(f'<td style="padding-right:14px">{c}</td>' for c in row) for row in rows)
        return (
            f'<table style="margin:2px 0 2px {left}px"><tr>{"</tr><tr>".join(cells)}</tr></table>'
        )
    if line.bullet:
        # A table hangs the text beside its bullet, at any size of type.
        bullet = f'<td width="{_INDENT}">{line.bullet}</td>'
        return (
            f'<table cellspacing="0" style="margin:4px 0 0 {left - _INDENT}px">'
            f"<tr>{bullet}<td>{text}</td></tr></table>"
        )
    colour = f"color:{theme.colour(_INKS[line.style]).name()};" if line.style in _INKS else ""
    return f'<p style="{colour}margin:{1 if line.depth else 5}px 0 0 {left}px">{text}</p>'
