"""The lesson on the bonus and the Progress track of each numbered Location."""

from collections.abc import Iterator, Mapping, Sequence

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import facts, teaching, terms
from engine.games.wireless.game import Wireless
from gui.game_kit.fact_lesson import choices_of
from gui.games.wireless.layout import RADIUS, Layout
from gui.games.wireless.teaching import pictured
from gui.games.wireless.teaching.map_lesson import BONUSES, MapLesson
from gui.graphics.boxes import boxed
from gui.graphics.canvas import Box, Canvas, around, polar
from gui.graphics.sprite import PIECES, Sprite


class Locations(MapLesson):
    def __init__(self, game: Wireless, layout: Layout) -> None:
        hint = (
            "Find each numbered Location on your map. Answer here, Location by Location, or take "
            "an icon from the tray and click it onto them."
        )
        super().__init__("Locations", hint, game, layout)

    def _placed(self, known: Mapping[str, str]) -> list[tuple[Fact, str]]:
        pairs = teaching.location_facts(KnownFacts(known)).items()
        return [(fact, terms.location_mark(n)) for n, pair in pairs for fact in pair]

    def _tools(self) -> Sequence[str]:
        return (*BONUSES, *(c.value for c in choices_of(teaching.track_of(self.sheet, 1))))

    def sprites(self) -> Iterator[Sprite]:
        yield from super().sprites()
        for location, at in self.layout.locations.items():
            if not facts.bonus(location).value_in(self.known):
                gap = around(polar(at, RADIUS + 6, 118), 11)
                yield boxed(PIECES + 1, gap, _draw_gap)


def _draw_gap(canvas: Canvas, box: Box) -> None:
    pictured.well(canvas, box, False)
    pictured.value(canvas, box, None, 15)
