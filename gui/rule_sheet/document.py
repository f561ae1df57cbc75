"""A rule sheet as rich text, and as a PDF."""

from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from engine.core.game import AnyGame
from engine.core.rule_sheet.outline import Line, outline
from engine.core.settings import Settings
from engine.errors import FileError
from engine.storage.jsonfile import write_atomically
from gui.common.theme import Theme

MARKED = "marked"
_INDENT = 24
_INKS = {"aside": "soft", "ruling": "ruling", "changed": "accent"}
_PRINT_DPI = 96


def rich_text(game: type[AnyGame], settings: Settings, theme: Theme, marked: str = "") -> str:
    """Return the sheet. The clause with the id `marked` is tinted, and has the anchor `MARKED`."""
    lines = outline(game.title, game.rule_sheet, settings)
    return "".join(_html(line, theme, bool(marked) and line.clause == marked) for line in lines)


def write_pdf(game: type[AnyGame], settings: Settings, path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise FileError(f"A rule sheet’s name must end in .pdf, and {path.name} does not.")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(f"{game.title}: the automa’s rules")
    writer.setResolution(_PRINT_DPI)
    is_letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(18, 16, 18, 16), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(QFont(document.defaultFont().family(), 10))
    document.setHtml(rich_text(game, settings, Theme()))
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.print_(writer)
    write_atomically(path, bytes(buffer.data().data()))


def _html(line: Line, theme: Theme, is_marked: bool) -> str:
    text, left = escape(line.text), _INDENT * line.depth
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
