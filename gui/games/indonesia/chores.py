"""What the map shows of a chore, so that the hands need not read its list."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.games.indonesia.chore_marks import goods_mark, stone_mark
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import deed_mark
from gui.games.indonesia import tokens
from gui.games.indonesia.halos import company_halos
from gui.games.indonesia.landings import city_badges, landing_badges
from gui.games.indonesia.map_pieces import deed_sprite
from gui.games.indonesia.palette import CITIES, PAPER, PRINT
from gui.games.indonesia.spots import Spots
from gui.games.indonesia.tokens import token
from gui.graphics.boxes import centre, grown
from gui.graphics.canvas import Box, Canvas, polar
from gui.graphics.sprite import GHOST, PIECES, Sprite


def chore_sprites(
    spots: Spots, position: IndonesiaPosition, marks: Sequence[str]
) -> Iterator[Sprite]:
    if not marks:
        return
    chart, counts = spots.chart, Counter(marks)
    grown_to = {c: f"{n - 1}→{n}" for c, n in position.cities.items() if stone_mark(c) in counts}
    landed = {city: n for city in position.cities if (n := counts[goods_mark(city)])}
    # A round's last sale and its growth are shown together, so they take opposite sides.
    below = [polar(chart.points[city], 12, 180) for city in grown_to]
    above = [polar(chart.points[city], 12, 0) for city in landed]
    yield from city_badges(chart, position, grown_to, (CITIES[1], PAPER), below)
    yield from landing_badges(chart, position, landed, above)
    for deed, box in spots.deeds.items():
        if deed_mark(deed) in counts and deed in position.offer:
            yield Sprite(PIECES + 7.5, grown(box, 6), _draw_new_deed, (box,))
        elif deed_mark(deed) in counts and not position.company_of(deed):
            yield deed_sprite(spots, deed)
            yield token(GHOST, centre(box), chart.label_unit, (26, 26), tokens.draw_cross, 9)
    # A merger names all the places of its company, and siap faji also those that it has emptied.
    for company in position.companies.values():
        if company.is_merged and Counter(company.places) == counts:
            yield from company_halos(spots, position, company, company.owner)
    for area in (counts.keys() & chart.isles.land) - position.occupied:
        yield token(GHOST, chart.points[area], chart.unit, (18, 18), tokens.draw_cross, 6)


def _draw_new_deed(canvas: Canvas, box: Box) -> None:
    canvas.box(grown(box, 4), "chore", PRINT, 0.8)
