"""Rings round pieces, which single them out on a crowded map."""

from collections.abc import Iterator

from engine.games.indonesia.position import Company, IndonesiaPosition
from gui.common.theme import Ink
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.map_pieces import ship_points
from gui.games.indonesia.palette import ROUTE_EDGE
from gui.games.indonesia.spots import Spots
from gui.games.indonesia.tokens import SHIP
from gui.graphics.canvas import Canvas, Point, around
from gui.graphics.sprite import PIECES, Sprite

_GOOD_HALO = 13


def ship_halo(chart: Chart, at: Point, ink: Ink) -> Sprite:
    return _halo(PIECES + 3.5, (at[0], at[1] + 1), SHIP[0] * 0.58 * chart.label_unit, ink)


def company_halos(
    spots: Spots, position: IndonesiaPosition, company: Company, ink: Ink
) -> Iterator[Sprite]:
    chart = spots.chart
    if company.is_shipping:
        afloat = ship_points(spots, position)
        yield from (ship_halo(chart, afloat[company.id, sea], ink) for sea in set(company.places))
    else:
        for area in company.places:
            yield _halo(PIECES + 1.8, chart.points[area], _GOOD_HALO * chart.unit, ink)


def _halo(z: float, at: Point, radius: float, ink: Ink) -> Sprite:
    return Sprite(z, around(at, radius + 2), _draw, (at, radius, ink))


def _draw(canvas: Canvas, at: Point, radius: float, ink: Ink) -> None:
    canvas.disc(at, radius, ROUTE_EDGE, ink, 1.6)
