"""A rule sheet as a PDF of two columns, to play from without the app."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QPageLayout,
    QPainter,
    QPalette,
    QPdfWriter,
    QPen,
    QTextDocument,
)

from engine.core.game import AnyGame
from engine.core.rule_sheet.outline import Line, outline
from engine.core.seat_levels import variant_name
from engine.core.settings import Settings
from engine.games.papers import paper_of
from gui.common.paper import PAPERS, save_pdf, usual_paper
from gui.rule_sheet.blocks import Block, blocks, masthead
from gui.rule_sheet.columns import Placed, placed

_BLACK = Qt.GlobalColor.black
# Lengths are in pixels, at this many to the inch.
_DPI = 96
_GUTTER = 26
_BAR = 9
"""The room to the left of each column, for the bars beside changes."""
_HEAD = _FOOT = 26


def write_pdf(game: type[AnyGame], settings: Settings, path: Path, paper: str = "") -> None:
    """`paper` is one of `PAPERS`, and by default the usual one."""
    paper = paper or usual_paper()
    save_pdf(path, "A rule sheet", lambda writer: Pages(writer, game, settings, paper).paint())


class Pages:
    def __init__(
        self, writer: QPdfWriter, game: type[AnyGame], settings: Settings, paper: str
    ) -> None:
        name = variant_name(settings.variant)
        self._title = f"{game.title} automa: {name}" if name else f"{game.title} automa"
        self._credit, self._writer = game.rule_sheet.credit, writer
        writer.setTitle(self._title)
        writer.setResolution(_DPI)
        writer.setPageSize(PAPERS[paper])
        writer.setPageMargins(QMarginsF(12, 12, 14, 12), QPageLayout.Unit.Millimeter)
        self._width = (writer.width() - _BAR - _GUTTER) / 2
        self.room = writer.height() - _HEAD - _FOOT
        self._typeset = cache(self._document)
        lines = [*outline(game.title, game.rule_sheet, settings, paper_of(game.id))]
        opening = next(n for n, line in enumerate(lines) if line.style in ("text", "heading"))
        self._masthead = self._document(masthead(lines[:opening]), writer.width() - _BAR)
        self.places = self._place(lines[opening:])

    def height_of(self, block: Block) -> float:
        return self._typeset(block.html, self._width).size().height()

    def paint(self) -> None:
        count = self.places[-1].column // 2 + 1
        with QPainter(self._writer) as painter:
            self._draw(painter, self._masthead, _BAR, 0)
            for page in range(count):
                if page:
                    self._writer.newPage()
                places = [place for place in self.places if place.column // 2 == page]
                self._draw_margins(painter, page, count, [p.section for p in places if p.section])
                for place in places:
                    self._draw_block(painter, place)

    def _place(self, lines: Sequence[Line]) -> list[Placed]:
        start = max(1, self._masthead.size().height() + 14 - _HEAD)
        # A table leaves room for its heading and its own line.
        pieces = [*blocks(lines, lambda block: self.height_of(block) <= 0.85 * self.room)]
        return [*placed(pieces, self.height_of, self.room, lambda column: start * (column < 2))]

    def _document(self, html: str, width: float) -> QTextDocument:
        document = QTextDocument()
        document.documentLayout().setPaintDevice(self._writer)
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setDefaultFont(_font(9))
        document.setHtml(html)
        document.setTextWidth(width)
        return document

    def _draw_block(self, painter: QPainter, place: Placed) -> None:
        block, height = place.block, self.height_of(place.block)
        x, y = _BAR + place.column % 2 * (self._width + _GUTTER), _HEAD + place.top
        self._draw(painter, self._typeset(block.html, self._width), x, y)
        if block.is_marked:
            painter.fillRect(QRectF(x - _BAR, y, 3, height), _BLACK)
        if block.heading:
            painter.setPen(QPen(_BLACK, 0.8))
            painter.drawLine(QLineF(x, y + height + 1, x + self._width, y + height + 1))

    def _draw(self, painter: QPainter, document: QTextDocument, x: float, y: float) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        # The window's own text may be white.
        context.palette.setColor(QPalette.ColorRole.Text, _BLACK)
        painter.save()
        painter.translate(x, y)
        document.documentLayout().draw(painter, context)
        painter.restore()

    def _draw_margins(self, painter: QPainter, page: int, count: int, sections: list[str]) -> None:
        painter.setPen(QPen(_BLACK, 0.5))
        painter.setFont(_font(7))
        width, bottom = self._writer.width() - _BAR, self._writer.height() - 12

        def write(y: float, left: str, right: str, share: float) -> None:
            for text, room, side in (
                (left, share * width - 8, Qt.AlignmentFlag.AlignLeft),
                (right, (1 - share) * width, Qt.AlignmentFlag.AlignRight),
            ):
                cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room))
                painter.drawText(QRectF(_BAR, y, width, 12), side, cut)

        if page:
            ends = dict.fromkeys([*sections[:1], *sections[-1:]])
            write(0, self._title, " – ".join(ends), 0.42)
            painter.drawLine(QLineF(_BAR, 14, _BAR + width, 14))
        write(bottom, self._credit, f"Page {page + 1} of {count}", 0.88)


def _font(points: float) -> QFont:
    font = QFont()
    font.setPointSizeF(points)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
