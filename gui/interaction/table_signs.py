"""What the map shows for making the real table match, and for checking it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from engine.core.inventory import Pile, Stop
from engine.core.speech import Piece
from engine.core.table_changes import Shift, TableChange
from engine.core.table_tasks import Matching, ends, verb_of
from gui.common.theme import Ink
from gui.game_kit.game_view import GHOST_OPACITY, AnyDrawing
from gui.graphics.boxes import holds
from gui.graphics.canvas import PIECE_SIZE, Canvas, Point, around, polar
from gui.graphics.pointers import arrow, badge
from gui.graphics.signs import LIFT, PUT, cross, ring, veil
from gui.graphics.sprite import GHOST, Sprite

INKS: dict[str, Ink] = {"lift": LIFT, "put": PUT, "move": "light", "swap": "light", "set": "light"}
# A place up to so many pieces wide holds its pieces in its middle.
_SMALL_PLACE = 2.2
_BADGE = 0.38


class TableSigns:
    def __init__(self, view: AnyDrawing, position: Any, was: Any = None) -> None:
        """`was` is an earlier position, for the places that `position` does not have."""
        self._view, self._position, self._size = view, position, view.piece_size
        self._was = position if was is None else was

    def of_matching(self, matching: Matching) -> Iterator[Sprite]:
        tasks = (*matching.tasks, *matching.if_carried_out)
        changes = [change for task in tasks for change in task.changes]
        inks = {item.mark: INKS[verb_of(change)] for change in changes for item in ends(change)}
        for mark, ink in inks.items():
            yield from self._ring(mark, ink)
        lifted, put = [], []
        for change in changes:
            if arrows := [*self._arrow(change)]:
                yield from arrows
            elif isinstance(change, Shift) and verb_of(change) != "swap":
                lifted.append(change.in_play.lifted)
                put.append(change.in_play.put)
        yield from self._crosses([*filter(None, lifted)])
        for mark, number in _totals(filter(None, put)).items():
            if corner := self._corner(mark):
                yield badge(corner, f"+{number}", self._size * _BADGE, PUT)
            elif at := self._point(mark, is_filled=True):
                yield self._badge(at, f"+{number}", PUT)

    def pointed_at(self, marks: Iterable[str]) -> Iterator[Sprite]:
        for mark in marks:
            yield from self._ring(mark, "glow", boldness=2.2)

    def of_stop(self, stop: Stop) -> Iterator[Sprite]:
        """Yield a veil over all but the stop's places, and the count of each that has several."""
        if outlines := [path for mark in stop.marks if (path := self._outline(mark))]:
            yield veil(self._view.bounds, outlines)
        marks = [pile.mark for pile in stop.piles]
        # One number for a place with several kinds of piece would say nothing.
        counted = [p for p in stop.piles if p.number > 1 and marks.count(p.mark) == 1]
        for pile in counted:
            if at := self._middle(pile.mark):
                yield self._badge(at, str(pile.number), "light")

    def _arrow(self, change: TableChange) -> Iterator[Sprite]:
        """Yield an arrow if both ends of the change lie in one view."""
        old, new = ends(change)[0], ends(change)[-1]
        start, end = self._point(old.mark), self._point(new.mark, is_filled=True)
        if old.mark == new.mark or not (start and end):
            return
        panels = self._view.side_panels(self._position)
        if all(holds(panel.bounds, start) == holds(panel.bounds, end) for panel in panels):
            yield arrow(start, end, self._size, "light")
            if isinstance(old, Pile) and old.number > 1:
                yield self._badge(start, str(old.number), "light")

    def _crosses(self, piles: list[Pile]) -> Iterator[Sprite]:
        pieces = {pile.mark: pile.kind.piece for pile in piles}
        staying = {item.mark for item in self._view.game.inventory(self._position).items()}
        for mark, number in _totals(piles).items():
            if (at := self._point(mark)) is None:
                continue
            # A cross on what stays there would ask for that to be lifted too.
            if mark in staying and (corner := self._corner(mark, places_left=1)):
                yield badge(corner, f"−{number}", self._size * _BADGE, LIFT)
                continue
            is_crossed = not (mark in staying and self._middle(mark))
            if is_crossed and (piece := pieces[mark]):
                yield Sprite(GHOST, around(at, self._size), self._draw_ghost, (at, piece))
            if is_crossed:
                yield cross(at, self._size * 0.8)
            if number > 1 or not is_crossed:
                yield self._badge(at, f"−{number}", LIFT, bearing=-45)

    def _badge(self, beside: Point, text: str, ink: Ink, bearing: float = 45) -> Sprite:
        return badge(polar(beside, self._size * 0.7, bearing), text, self._size * _BADGE, ink)

    def _ring(self, mark: str, ink: Ink, boldness: float = 1) -> Iterator[Sprite]:
        if outline := self._outline(mark):
            yield ring(outline, self._size / 14 * boldness, ink, 0.14 * boldness)

    def _outline(self, mark: str) -> QPainterPath | None:
        view = self._view
        found = (view.outline(position, mark) for position in (self._position, self._was) if mark)
        return next((outline for outline in found if outline is not None), None)

    def _middle(self, mark: str) -> Point | None:
        """Return the middle of a place that is too small for its pieces to stand anywhere else."""
        box = outline.boundingRect() if (outline := self._outline(mark)) else None
        if box and max(box.width(), box.height()) <= _SMALL_PLACE * self._size:
            return box.center().x(), box.center().y()
        return None

    def _corner(self, mark: str, places_left: int = 0) -> Point | None:
        """Return room for a badge on a large place with no one spot for a piece, like a pool."""
        outline = self._outline(mark)
        if outline is None or self._middle(mark):
            return None
        box = outline.boundingRect()
        at = box.right() - self._size * (0.6 + 1.1 * places_left), box.top() + self._size / 2
        has_spot = self._point(mark) != (box.center().x(), box.center().y())
        return at if outline.contains(QPointF(*at)) and not has_spot else None

    def _point(self, mark: str, is_filled: bool = False) -> Point | None:
        """Return where the mark's piece stands, or stood."""
        view, outline = self._view, self._outline(mark)
        if (middle := self._middle(mark)) or outline is None:
            return middle
        # An anchor is where the next piece would go, so it is asked of the table without this one.
        without = self._was if is_filled else self._position
        is_same_place = view.outline(without, mark) == outline
        return view.anchor(without if is_same_place else self._position, mark)

    def _draw_ghost(self, canvas: Canvas, at: Point, piece: Piece) -> None:
        with canvas.at(at, self._size / PIECE_SIZE, opacity=GHOST_OPACITY):
            self._view.draw_piece(canvas, piece)


def _totals(piles: Iterable[Pile]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for pile in piles:
        totals[pile.mark] += pile.number
    return totals
