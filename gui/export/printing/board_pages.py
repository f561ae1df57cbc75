"""The map on paper: a tile of it, or all of it as a poster."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from gui.common.theme import Ink
from gui.export.practice import stamped
from gui.export.printing.marks import SMALL, alignment_mark, cut_marks, foot
from gui.export.printing.plan import Plan
from gui.export.printing.tiling import FOOT, RIM, Tile, Tiling, room_on
from gui.game_kit.printout import Size
from gui.graphics.boxes import centre, grown, overlap
from gui.graphics.canvas import Box, Canvas, Point, text_width
from gui.graphics.paragraph import paragraph

_NARROWEST_POSTER = 210
_CREDITS = 14


class _Window(Canvas):
    """A canvas that leaves out what a clip would hide, which a PDF would store on every page."""

    def __init__(self, canvas: Canvas, part: Box) -> None:
        super().__init__(canvas.painter, canvas.theme)
        self._seen = self.painter.transform().mapRect(QRectF(*part))

    def path(
        self,
        path: QPainterPath,
        fill: Ink | None = None,
        edge: Ink | None = None,
        width: float = 1,
        dashes: tuple[float, ...] = (),
    ) -> None:
        if self._shows(path.controlPointRect(), width):
            super().path(path, fill, edge, width, dashes)

    def text(self, at: Point, text: str, size: float, ink: Ink = "ink", **style: Any) -> None:
        if self._shows(QRectF(*at, 0, 0), size + text_width(text, size, bold=True)):
            super().text(at, text, size, ink, **style)

    def _shows(self, box: QRectF, reach: float) -> bool:
        reached = box.adjusted(-reach, -reach, reach, reach)
        return self.painter.transform().mapRect(reached).intersects(self._seen)


def draw_map(canvas: Canvas, plan: Plan, part: Box | None = None) -> None:
    """Draw the board, or a part of it, with the board's top left corner at the origin."""
    part, scale = part or (0, 0, *plan.size), plan.scale
    sprites = stamped(plan.board, plan.printout.sprites, plan.printout.bounds)
    left, top, _, _ = plan.printout.bounds
    seen = left + part[0] / scale, top + part[1] / scale, part[2] / scale, part[3] / scale
    with canvas.at((0, 0)):
        canvas.painter.setClipRect(QRectF(*part), Qt.ClipOperation.IntersectClip)
        window = _Window(canvas, part)
        with window.at((-left * scale, -top * scale), scale):
            for sprite in sorted(sprites, key=lambda sprite: sprite.z):
                if overlap(grown(sprite.bounds, 8), seen):
                    sprite.paint(window)


def tile_corner(tiling: Tiling, tile: Tile, margin: float) -> Point:
    """Return where the board's top left corner would lie on a tile's sheet."""
    x, y = centre(room_on(tiling.sheet, margin))
    middle_x, middle_y = centre(tiling.printed(tile))
    return x - middle_x, y - middle_y


def draw_tile(canvas: Canvas, plan: Plan, tiling: Tiling, tile: Tile, page: int) -> None:
    printed = tiling.printed(tile)
    left, top, width, height = tiling.kept(tile)
    with canvas.at(tile_corner(tiling, tile, plan.options.margin)):
        draw_map(canvas, plan, printed)
        cut_marks(canvas, printed, (left, left + width), (top, top + height))
        for way in ((-1, 0), (0, -1), (1, 0), (0, 1)):
            if neighbour := tiling.beside(tile, *way):
                _draw_seam(canvas, tiling, tile, neighbour, way)
    foot(canvas, plan, tiling.sheet, tile.name, page)


def _draw_seam(
    canvas: Canvas, tiling: Tiling, tile: Tile, neighbour: Tile, way: tuple[int, int]
) -> None:
    (across, down), kept, printed = way, tiling.kept(tile), tiling.printed(tile)
    x, y = centre(kept)
    for along in (-0.36, 0.36):
        at = x + kept[2] * (across / 2 or along), y + kept[3] * (down / 2 or along)
        alignment_mark(canvas, at)
    if not tiling.overlap:
        text = f"Cut at the marks, and tape to {neighbour.name}"
    elif across + down < 0:
        text = f"Cut at the marks, and glue onto {neighbour.name}"
    else:
        text = f"Do not cut: {neighbour.name} goes on top"
    x, y = centre(printed)
    at = x + across * (printed[2] + RIM) / 2, y + down * (printed[3] + RIM) / 2
    room = 0.8 * (kept[3] if across else kept[2])
    canvas.text(at, text, SMALL, "soft", angle=90 * across, room=room)


def poster_size(plan: Plan) -> Size:
    edges = 2 * (plan.options.margin + RIM)
    return max(plan.size[0] + edges, _NARROWEST_POSTER), plan.size[1] + edges + _CREDITS + FOOT


def draw_poster(canvas: Canvas, plan: Plan, page: int) -> None:
    sheet, (width, height) = poster_size(plan), plan.size
    left, top, room, _ = room_on(sheet, plan.options.margin)
    with canvas.at((left + (room - width) / 2, top)):
        draw_map(canvas, plan)
        cut_marks(canvas, (0, 0, width, height), (0, width), (0, height))
    words = " ".join([f"{plan.finished_size}.", plan.scale_note, *plan.board.credits])
    paragraph(canvas, (left, top + height + RIM + 1, room, _CREDITS - 1), words, 2.8, "soft")
    foot(canvas, plan, sheet, "", page)
