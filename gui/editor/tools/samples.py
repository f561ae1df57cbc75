"""A tool's icon: what it makes, as the game draws it."""

from PySide6.QtCore import QRectF

from engine.games import game_type
from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.edits.features import put
from engine.geometry.survey import Survey
from gui.editor.drawing import Drawing
from gui.graphics.boxes import overlap
from gui.graphics.canvas import PIECE_SIZE, Canvas, around, rounded

_X = _Y = 200
_BLOB = [(-14, -6), (-3, -14), (14, -9), (11, 12), (-9, 13)]


def draw_region(canvas: Canvas, game: str, kind: str, fills: bool = False) -> None:
    """A region that `fills` has the blob as its hole."""
    blob = (*(_at(*corner) for corner in _BLOB),)
    rings = ((_at(-30, -30), _at(30, -30), _at(30, 30), _at(-30, 30)), blob) if fills else (blob,)
    _draw(canvas, game, Region(id="a", kind=kind, group="a", polygons=(rings,)), 18)


def draw_node(canvas: Canvas, game: str, kind: str) -> None:
    _draw(canvas, game, Node(id="a", kind=kind, x=_X, y=_Y), 26)


def draw_spot(canvas: Canvas, game: str) -> None:
    _draw(canvas, game, Spot(id="a", node="b", x=_X, y=_Y), 21)


def draw_link(canvas: Canvas, game: str, kind: str) -> None:
    half = 15 if game_type(game).blueprint.nodes else 5
    path = _at(-half, half), _at(half, -half)
    _draw(canvas, game, Link(id="a", kind=kind, ends=("b", "c"), path=path), 1.5 * half)


def _at(x: float, y: float) -> Point:
    return _X + x, _Y + y


def _draw(canvas: Canvas, game: str, feature: Feature, radius: float) -> None:
    """Draw the surroundings of a feature on a blank board into the piece square."""
    width, height = game_type(game).blueprint.size
    board = put(Board(game=game, id="a", name="", width=width, height=height), [feature])
    drawing, seen = Drawing(board), around((_X, _Y), radius)
    drawing.follow(Survey(board))
    tile, scale = around((0, 0), PIECE_SIZE / 2 - 1), PIECE_SIZE / 2 / radius
    with canvas.at((0, 0)):
        canvas.painter.setClipPath(rounded(tile))
        with canvas.at((-_X * scale, -_Y * scale), scale):
            for sprite in drawing.sprites(QRectF(*seen)):
                if overlap(sprite.bounds, seen):
                    sprite.paint(canvas)
    canvas.box(tile, None, "grey", 1.6)
