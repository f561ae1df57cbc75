"""The lesson on where the arrow of each Installation tile points."""

from collections.abc import Collection, Iterator, Mapping

from engine.core.chance import Fact
from engine.games.wireless import teaching, terms
from engine.games.wireless.game import Wireless
from gui.forms.controls import Button, Control
from gui.game_kit.fact_lesson import choices_of
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PRINT
from gui.games.wireless import art, palette
from gui.games.wireless.layout import Layout, bearing
from gui.games.wireless.marks import LOCATIONS
from gui.games.wireless.teaching.map_lesson import MapLesson
from gui.graphics.canvas import Canvas, Point, polar, polyline, spanning
from gui.graphics.sprite import PIECES, Sprite


class Arrows(MapLesson):
    def __init__(self, game: Wireless, layout: Layout) -> None:
        hint = (
            "Follow each Installation tile’s arrow on your map. Click a numbered Location that it "
            "reaches; for any other, give the bonus."
        )
        super().__init__("Arrows", hint, game, layout)
        self._latest: Collection[str] = ()

    def follow(self, told: Mapping[str, str]) -> None:
        super().follow(told)
        self._latest = told.keys()

    def _placed(self, known: Mapping[str, str]) -> list[tuple[Fact, str]]:
        return [(fact, fact.key) for fact in self._arrows(known).values()]

    def _arrows(self, known: Mapping[str, str]) -> dict[tuple[int, int], Fact]:
        return teaching.arrow_facts(self.game.read_sheet(known))

    def _points(self) -> dict[str, Point]:
        arrows = self._arrows(self.known).items()
        return super()._points() | {f.key: self.layout.arrow_point(*end) for end, f in arrows}

    def answers(self, fact: Fact) -> Iterator[Control]:
        """The numbered Locations are clicked on the map, so only the bonuses are buttons."""
        for control in super().answers(fact):
            if not (isinstance(control, Button) and control.label.isdecimal()):
                yield control

    def targets(self) -> Collection[str]:
        if self.tool or not (fact := self.fact):
            return super().targets()
        return [choice.mark for choice in choices_of(fact) if choice.mark]

    def click(self, place: str) -> Told:
        if self.tool or place not in LOCATIONS:
            return super().click(place)
        if (fact := self.fact) and place in self.targets():
            return self.answer(fact, str(LOCATIONS[place]))
        own = (f for (n, _), f in self._arrows(self.known).items() if n == LOCATIONS[place])
        self.point_at(next(own, self.fact))
        return None

    def sprites(self) -> Iterator[Sprite]:
        yield from super().sprites()
        sheet, locations = self.game.read_sheet(self.known), self.layout.locations
        for (location, reach), fact in self._arrows(self.known).items():
            if number := sheet.target_number(location, reach):
                ends = self.layout.arrow_point(location, reach), locations[number]
                is_at_hand = fact.key == self.cursor or fact.key in self._latest
                yield Sprite(PRINT, spanning(ends, 12), _draw_arrow, (*ends, is_at_hand))
            if fact.key == self.cursor and not self.tool:
                at = polar(locations[location], 39, 305)
                angle = bearing(locations[location], self.layout.arrow_point(location, 0))
                tile = at, 30, terms.side_of(location), angle
                yield Sprite(PIECES + 1, spanning([at], 18), art.arrow_tile, tile)


def _draw_arrow(canvas: Canvas, start: Point, end: Point, is_at_hand: bool) -> None:
    back = bearing(end, start)
    tip = polar(end, 29, back)
    head = [tip, polar(tip, 12, back - 26), polar(tip, 12, back + 26)]
    with canvas.at((0, 0), opacity=1 if is_at_hand else 0.3):
        canvas.line([start, tip], palette.BRASS, 2)
        canvas.path(polyline(head, closed=True), palette.BRASS)
