"""What the map shows for making the real table match, and for checking it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.inventory import Item, Pile, Stop
from engine.core.speech import Piece
from engine.core.table_changes import Shift, TableChange
from engine.core.table_tasks import Matching, Task, ends, verb_of
from gui.common.theme import Ink
from gui.game_kit.game_view import GHOST_OPACITY, AnyDrawing
from gui.graphics.boxes import holds
from gui.graphics.canvas import PIECE_SIZE, Canvas, Point, around, polar
from gui.graphics.pointers import arrow, badge
from gui.graphics.signs import LIFT, PUT, cross, ring, veil
from gui.graphics.sprite import GHOST, Sprite
from gui.interaction.table_spots import Spot, Spots

INKS: dict[str, Ink] = {"lift": LIFT, "put": PUT, "move": "light", "swap": "light", "set": "light"}
_BADGE = 0.38
_SMALL_BADGE = 0.25


class TableSigns:
    def __init__(self, view: AnyDrawing, position: Any, was: Any = None) -> None:
        """`was` is an earlier position, for the places that `position` does not have."""
        self._view, self._position, self._size = view, position, view.piece_size
        self._spots = Spots(view, position, was)

    def of_matching(self, matching: Matching) -> Iterator[Sprite]:
        changes = _changes(matching.tasks)
        taken = {self._spots.spot(item) for change in changes for item in ends(change)}
        # Two lists' signs on one place would add up to what neither asks for.
        changes += [
            change
            for change in _changes(matching.if_carried_out)
            if taken.isdisjoint(map(self._spots.spot, ends(change)))
        ]
        verbs: dict[Spot, set[str]] = {}
        lifted: dict[Spot, list[Pile]] = {}
        put: dict[Spot, list[Pile]] = {}
        for change in changes:
            for item in ends(change):
                verbs.setdefault(self._spots.spot(item), set()).add(verb_of(change))
            if arrows := [*self._arrow(change)]:
                yield from arrows
            elif isinstance(change, Shift) and verb_of(change) != "swap":
                for piles, pile in zip((lifted, put), change.in_play, strict=True):
                    if pile:
                        piles.setdefault(self._spots.spot(pile), []).append(pile)
        staying: dict[Spot, list[Item]] = {}
        for item in self._view.game.inventory(self._position).items():
            staying.setdefault(self._spots.spot(item), []).append(item)
        for spot, done in verbs.items():
            yield from self._ring(spot, INKS[done.pop() if len(done) == 1 else "swap"])
            if spot in lifted and spot in put and (at := self._spots.middle(spot)):
                yield self._count(spot, at, "⇄", INKS["swap"])
                continue
            if spot in lifted:
                yield from self._lifts(spot, lifted[spot], staying.get(spot, []))
            if spot in put:
                yield from self._puts(spot, put[spot], staying.get(spot, []))

    def pointed_at(self, marks: Iterable[str]) -> Iterator[Sprite]:
        for mark in marks:
            yield from self._ring(Spot(mark), "glow", boldness=2.2)

    def of_stop(self, stop: Stop) -> Iterator[Sprite]:
        """Yield a veil over all but the stop's places, and the count of each that has several."""
        if outlines := [path for mark in stop.marks if (path := self._spots.outline(Spot(mark)))]:
            yield veil(self._view.bounds, outlines)
        marks = [pile.mark for pile in stop.piles]
        # One number for a place with several kinds of piece would say nothing.
        counted = [p for p in stop.piles if p.number > 1 and marks.count(p.mark) == 1]
        for pile in counted:
            if at := self._spots.middle(Spot(pile.mark)):
                yield self._badge(at, str(pile.number), "light")

    def _arrow(self, change: TableChange) -> Iterator[Sprite]:
        """Yield an arrow if both ends of the change lie in one view."""
        old, new = ends(change)[0], ends(change)[-1]
        source, target = self._spots.spot(old), self._spots.spot(new)
        start, end = self._spots.point(source), self._spots.point(target, is_filled=True)
        if source == target or not (start and end):
            return
        panels = self._view.side_panels(self._position)
        if all(holds(panel.bounds, start) == holds(panel.bounds, end) for panel in panels):
            yield arrow(start, end, self._size, "light")
            if isinstance(old, Pile) and old.number > 1:
                yield self._badge(start, str(old.number), "light")

    def _lifts(self, spot: Spot, piles: list[Pile], staying: list[Item]) -> Iterator[Sprite]:
        if (at := self._spots.point(spot)) is None:
            return
        number = sum(pile.number for pile in piles)
        # A cross on what stays there would ask for that to be lifted too.
        if staying and (corner := self._spots.corner(spot, places_left=1)):
            yield badge(corner, f"−{number}", self._size * _BADGE, LIFT)
        elif self._spots.middle(spot) and _need_pictures(piles, staying):
            yield from self._pictured(at, piles, "−", LIFT, side=-1)
        elif staying and self._spots.middle(spot):
            yield self._count(spot, at, f"−{number}", LIFT, side=-1)
        else:
            if piece := piles[-1].kind.piece:
                ghost = at, piece, self._size, GHOST_OPACITY
                yield Sprite(GHOST, around(at, self._size), self._draw_piece, ghost)
            yield cross(at, self._size * 0.8)
            if number > 1:
                yield self._count(spot, at, f"−{number}", LIFT, side=-1)

    def _puts(self, spot: Spot, piles: list[Pile], staying: list[Item]) -> Iterator[Sprite]:
        text = f"+{sum(pile.number for pile in piles)}"
        if corner := self._spots.corner(spot):
            # One of a kind needs no count, which on a large area would seem to mean its corner.
            if not all(pile.kind.is_unique for pile in piles):
                yield badge(corner, text, self._size * _BADGE, PUT)
        elif (at := self._spots.middle(spot)) and _need_pictures(piles, staying):
            yield from self._pictured(at, piles, "+", PUT, side=1)
        elif at := self._spots.point(spot, is_filled=True):
            yield self._count(spot, at, text, PUT)

    def _pictured(
        self, middle: Point, piles: list[Pile], sign: str, ink: Ink, side: int
    ) -> Iterator[Sprite]:
        """Yield a row for each kind of piece: its picture, and how many."""
        numbers: Counter[Piece | None] = Counter()
        for pile in piles:
            numbers[pile.kind.piece] += pile.number
        size = self._size * 0.66
        for row, (piece, number) in enumerate(numbers.items()):
            x, y = middle[0] + side * size * 0.9, middle[1] + size * (row - 0.8)
            at = x - side * size * 0.9, y
            yield Sprite(GHOST + 4, around(at, size), self._draw_token, (at, piece, size, ink))
            yield badge((x, y), f"{sign}{number}", size * 0.44, ink)

    def _count(self, spot: Spot, at: Point, text: str, ink: Ink, side: int = 1) -> Sprite:
        """Return a badge at a piece's shoulder, or at its foot where a name may stand above it."""
        outline = self._spots.outline(spot)
        if outline and outline.boundingRect().width() < self._size:
            foot = polar(at, self._size * 0.42, 120 * side)
            return badge(foot, text, self._size * _SMALL_BADGE, ink)
        return self._badge(at, text, ink, 45 * side)

    def _badge(self, beside: Point, text: str, ink: Ink, bearing: float = 45) -> Sprite:
        return badge(polar(beside, self._size * 0.7, bearing), text, self._size * _BADGE, ink)

    def _ring(self, spot: Spot, ink: Ink, boldness: float = 1) -> Iterator[Sprite]:
        if outline := self._spots.outline(spot):
            yield ring(outline, self._size / 14 * boldness, ink, 0.14 * boldness)

    def _draw_piece(
        self, canvas: Canvas, at: Point, piece: Piece, size: float, opacity: float = 1
    ) -> None:
        with canvas.at(at, size / PIECE_SIZE, opacity=opacity):
            self._view.draw_piece(canvas, piece)

    def _draw_token(self, canvas: Canvas, at: Point, piece: Piece, size: float, ink: Ink) -> None:
        canvas.disc(at, size / 2, "white", ink, size / 14)
        self._draw_piece(canvas, at, piece, size * 0.8)


def _changes(tasks: Iterable[Task]) -> list[TableChange]:
    return [change for task in tasks for change in task.changes]


def _need_pictures(piles: list[Pile], staying: list[Item]) -> bool:
    """Return whether a bare number would leave open which of a place's kinds it means."""
    kinds = {item.kind.id for item in (*piles, *staying) if isinstance(item, Pile)}
    return len(kinds) > 1 and all(pile.kind.piece for pile in piles)
