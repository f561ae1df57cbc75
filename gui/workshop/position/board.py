"""A position on the game's own map and side panels, with two moves drawn on it."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QPainterPath, QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from engine.workshop.comparing import Response
from gui.common.theme import current_theme
from gui.common.widgets import column, named, row
from gui.game_kit.game_view import AnyView
from gui.games import view_of
from gui.graphics.backdrop import Backdrop
from gui.graphics.boxes import holds
from gui.graphics.canvas import Box, Point
from gui.graphics.pointers import arrow, badge
from gui.graphics.scene import MapScene
from gui.graphics.sprite import Sprite
from gui.workshop.controls import link
from gui.workshop.position.close_up import CloseUp
from gui.workshop.position.tags import free_place, tag_at

PUBLISHED_INK, CHANGED_INK = ("#55514a", "#62676e"), ("#c8146a", "#d42a7c")
"""Both are dark enough for white letters."""
_TAG_PIXELS = 8


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.layers = MapScene(current_theme())
        self.layers.setParent(self)
        self.layers.reset(current_theme(), 1)
        self.map = CloseUp(self.layers)
        self.map.describe = self._describe
        self.tabs = named(QTabBar(expanding=False, drawBase=False), "Part of the table")
        self.tabs.setProperty("role", "slim")
        self.tabs.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.currentChanged.connect(self._show_part)
        # A short word, since a game's tabs may need the rest of the row.
        whole = named(link("Fit", self._show_whole, "Show the whole board"), "Whole board")
        self.setLayout(column(row(self.tabs, None, whole), self.map, spacing=2))
        self._view: AnyView | None = None
        self._parts: list[tuple[str, Box]] = []
        self._printed: list[Sprite] = []
        self._backdrops: dict[Box, Backdrop] = {}
        self._shown: tuple[Response, Response] | None = None

    def display(self, published: Response, changed: Response) -> None:
        game, position = published.moment.game, published.moment.position
        if self._view is None or self._view.game is not game:
            self._view, self._parts = view_of(game), []
            self._printed, self._backdrops = [*self._view.backdrop()], {}
            self.layers.reset(current_theme(), self._view.piece_size)
        view, self._shown = self._view, (published, changed)
        panels = [(panel.title, panel.bounds) for panel in view.side_panels(position)]
        parts = [("Map", view.map_bounds), *panels]
        is_new, before = parts != self._parts, self.tabs.currentIndex()
        lit = self._lit_in(view.bounds)
        self.layers.show("pieces", view.pieces(position))
        self.layers.show("ghosts", _ghosts(view, changed))
        self.layers.light("chosen", self._outlines(_targets(changed)))
        self.layers.light("hands", self._outlines(_targets(published, but=changed)))
        self.light(())
        # The designer's own tab and zoom stay for as long as the moves do.
        if not is_new and lit == self._lit_in(view.bounds):
            self._place_signs()
            return
        with QSignalBlocker(self.tabs):
            if is_new:
                self._name_tabs(parts)
            self.tabs.setCurrentIndex(self._busiest_part())
        if is_new or before != self.tabs.currentIndex():
            self._show_part()
        else:
            self._close_in()

    def light(self, marks: Sequence[str]) -> None:
        """Light what a line of Why is about."""
        if self._view and self._shown:
            self.layers.light("why", self._outlines(marks))
            self.layers.show("why", self._view.reason_sprites(self._position, marks))

    def restyle(self) -> None:
        self._view = None
        self.layers.reset(current_theme(), 1)
        if self._shown:
            self.display(*self._shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._close_in()

    @property
    def _position(self) -> Any:
        return self._shown and self._shown[0].moment.position

    def _name_tabs(self, parts: list[tuple[str, Box]]) -> None:
        self._parts = parts
        while self.tabs.count():
            self.tabs.removeTab(0)
        for title, _ in parts:
            self.tabs.addTab(title.replace("&", "&&"))
        self.tabs.setVisible(len(parts) > 1)

    def _busiest_part(self) -> int:
        """Return the first part on which one of the moves happens, or else the one in front."""
        used = (n for n, (_, box) in enumerate(self._parts) if not self._lit_in(box).isEmpty())
        return next(used, self.tabs.currentIndex())

    def _lit_in(self, bounds: Box) -> QRectF:
        area = QRectF()
        for kind in ("hands", "chosen"):
            for path in self.layers.lit[kind].values():
                area |= path.boundingRect() & QRectF(*bounds)
        return area

    def _show_part(self) -> None:
        if self._view:
            bounds = self._parts[self.tabs.currentIndex()][1]
            fresh = Backdrop(self._printed, bounds, current_theme())
            self.map.set_board(bounds, self._backdrops.setdefault(bounds, fresh))
            self._close_in()

    def _close_in(self) -> None:
        # A side panel is drawn to be read at one pixel to the unit.
        most_scale = 1 if self.tabs.currentIndex() else math.inf
        self.map.close_in(self._lit_in(self.map.bounds), most_scale)
        self._place_signs()

    def _show_whole(self) -> None:
        self.map.fit()
        self._place_signs()

    def _place_signs(self) -> None:
        if self._view and self._shown:
            self.layers.show("signs", self._signs(self._view, *self._shown))

    def _signs(self, view: AnyView, published: Response, changed: Response) -> Iterator[Sprite]:
        """Yield each move's arrows and, if the two differ, a tag where each goes its own way."""
        moves = [(published, changed, "Published", PUBLISHED_INK)]
        moves *= (differ := published.differs_from(changed))
        moves.append((changed, published, "Variant", CHANGED_INK))
        bounds, radius = self.map.bounds, _TAG_PIXELS / self.map.transform().m11()
        taken = [p.boundingRect() for k in ("hands", "chosen") for p in self.layers.lit[k].values()]
        for own, _, _, ink in moves:
            for step in own.instructions:
                start, end = (self._anchor(view, mark) for mark in (step.source, step.target))
                if start and end and start != end and holds(bounds, start) and holds(bounds, end):
                    # A short step gets a small head, which stays within its track.
                    size = min(view.piece_size, math.dist(start, end) * 0.6)
                    taken += _along(start, end, size)
                    yield arrow(start, end, size, ink)
        if not differ:
            return
        room = self.map.mapToScene(self.map.viewport().rect()).boundingRect() & QRectF(*bounds)
        pieces = [QRectF(*each.bounds) for each in view.pieces(self._position)]
        for own, other, text, ink in moves:
            anchors = (self._anchor(view, m) for m in [*_targets(own, but=other), *_targets(own)])
            if at := next((at for at in anchors if at and holds(bounds, at)), None):
                tag = QRectF(*badge(at, text, radius).bounds)
                taken.append(place := free_place(at, tag, room, taken, pieces))
                yield from tag_at(place, at, text, radius, ink)

    def _anchor(self, view: AnyView, mark: str) -> Point | None:
        # On a side panel, a space's anchor may be at its edge, by the name of its track.
        if self.tabs.currentIndex() and (outline := self._outlines([mark]).get(mark)):
            return outline.boundingRect().center().x(), outline.boundingRect().center().y()
        return view.anchor(self._position, mark) if mark else None

    def _outlines(self, marks: Sequence[str]) -> dict[str, QPainterPath]:
        assert self._view
        outlines = {mark: self._view.outline(self._position, mark) for mark in marks if mark}
        return {mark: path for mark, path in outlines.items() if path is not None}

    def _describe(self, point: Point) -> str:
        marks = self._view.marks_at(self._position, point) if self._view else []
        return self._view.describe(self._position, marks[0]) if self._view and marks else ""


def _targets(response: Response, but: Response | None = None) -> list[str]:
    """Return the places that a move concerns, without those that another concerns too."""
    shared = _targets(but) if but else []
    marks = (mark for each in response.instructions for mark in (each.target, each.source))
    return [mark for mark in marks if mark and mark not in shared]


def _along(start: Point, end: Point, size: float) -> Iterator[QRectF]:
    """Yield boxes that cover an arrow, with room for its bow."""
    for share in (n / 8 for n in range(9)):
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        half = size / 2 + math.dist(start, end) * 0.4 * share * (1 - share)
        yield QRectF(x - half, y - half, 2 * half, 2 * half)


def _ghosts(view: AnyView, response: Response) -> Iterator[Sprite]:
    position, steps = response.position, response.instructions
    for index, step in enumerate(steps):
        parts = [each.part for each in steps[:index]]
        yield from view.ghost(view.game.preview(position, parts) if parts else position, step)
