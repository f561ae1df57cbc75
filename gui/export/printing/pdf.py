"""Writing a plan's pages into a PDF."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from gui.common.paper import PAPERS, save_pdf
from gui.common.theme import Theme
from gui.export.printing.board_pages import draw_poster, draw_tile, poster_size
from gui.export.printing.component_pages import draw_components
from gui.export.printing.guide import draw_guide
from gui.export.printing.plan import INCH, Plan
from gui.graphics.canvas import Canvas

_DPI = 1200
_Page = tuple[QPageLayout, Callable[..., None]]
"""A page's paper, and what draws it, given the canvas and the number of the `page`."""


def write_printout(plan: Plan, path: Path) -> None:
    save_pdf(path, "A printed board", partial(_paint, plan))


def _paint(plan: Plan, writer: QPdfWriter) -> None:
    pages = [*_pages(plan)]
    writer.setTitle(plan.title)
    writer.setResolution(_DPI)
    writer.setPageLayout(pages[0][0])
    with QPainter(writer) as painter:
        canvas = Canvas(painter, Theme())
        for number, (layout, draw) in enumerate(pages, 1):
            if number > 1:
                writer.setPageLayout(layout)
                writer.newPage()
            with canvas.at((0, 0), _DPI / INCH):
                draw(canvas, page=number)


def _pages(plan: Plan) -> Iterator[_Page]:
    paper = QPageSize(PAPERS[plan.options.paper])
    if plan.has_guide:
        yield _layout(paper), partial(draw_guide, plan=plan)
    if tiling := plan.tiling:
        layout = _layout(paper, is_sideways=tiling.sheet != plan.options.sheet)
        for tile in tiling.tiles():
            yield layout, partial(draw_tile, plan=plan, tiling=tiling, tile=tile)
    if plan.has_poster:
        size, exact = QSizeF(*poster_size(plan)), QPageSize.SizeMatchPolicy.ExactMatch
        poster = QPageSize(size, QPageSize.Unit.Millimeter, "Poster", exact)
        yield _layout(poster), partial(draw_poster, plan=plan)
    for blocks in plan.components:
        yield _layout(paper), partial(draw_components, plan=plan, blocks=blocks)


def _layout(paper: QPageSize, is_sideways: bool = False) -> QPageLayout:
    way = QPageLayout.Orientation.Landscape if is_sideways else QPageLayout.Orientation.Portrait
    return QPageLayout(paper, way, QMarginsF())
