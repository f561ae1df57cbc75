"""Each seat's chance of winning and its final points, judged as a round begins."""

import math

from engine.core.compiling import inner
from engine.games.bus.fast.flow import after, has, size, winner
from engine.games.bus.fast.layout import (
    FEATURES,
    HIDDEN,
    HUMAN,
    KINDS,
    NONE,
    OVER,
    SEAT_FEATURES,
    Options,
    Streets,
    Table,
    Weights,
)
from engine.games.bus.fast.terms import lead, points, rides, rivals_markers

_MARGIN_SHARE = 0.2
"""The part of an outcome's worth that its margin has, so that a decided game is still played."""
_WIDE_MARGIN = 5
_MARKER, _BUS = 0.3, 0.05
"""By rule of thumb, the points that a marker will bring, and how many more for each bus."""
_VICTORY = 10
"""In points, by the same rule."""
_POINT = 0.1
_STEPS = 60


@inner
def evaluate(city: Streets, table: Table, options: Options, weights: Weights) -> None:
    """Fill `win`, `points` and `worth` for every seat. Once the game is over, they are exact."""
    for seat in range(table.seats):
        options.points[seat] = points(table, seat)
    if table.phase == OVER:
        for seat in range(table.seats):
            options.win[seat] = 0
        options.win[winner(table, NONE)] = 1
    else:
        _describe(city, table, options)
        _foresee(table, options, weights)
    for seat in range(table.seats):
        margin = margin_of(table, options, seat)
        standing = 0.5 + 0.5 * margin / (abs(margin) + _WIDE_MARGIN)
        options.worth[seat] = options.win[seat] + _MARGIN_SHARE * (standing - options.win[seat])


@inner
def evaluate_roughly(table: Table, options: Options, rivalry: float) -> None:
    """Fill `worth` by points, markers and buses alone, blind to what the map has in store.

    `rivalry` is what a point of the best rival costs, in a seat's own points.
    """
    for seat in range(table.seats):
        markers = min(table.markers[seat], rivals_markers(table, seat) + 2)
        to_come = markers * (_MARKER + _BUS * table.buses[seat])
        if table.phase == OVER:
            to_come = _VICTORY * options.win[seat]
        options.points[seat] = points(table, seat) + to_come
    for seat in range(table.seats):
        own, margin = options.points[seat], margin_of(table, options, seat)
        options.worth[seat] = _POINT * (own - rivalry * (own - margin))


@inner
def margin_of(table: Table, options: Options, seat: int) -> float:
    """Return a seat's lead in `points`."""
    margin = math.inf
    for rival in range(table.seats):
        if rival != seat:
            margin = min(margin, options.points[seat] - options.points[rival])
    return margin


@inner
def _foresee(table: Table, options: Options, weights: Weights) -> None:
    total = 0.0
    options.steps += _STEPS
    for seat in range(table.seats):
        for unit in range(HIDDEN):
            options.hidden[unit] = weights.bias[unit]
        for feature in range(FEATURES):
            value = options.features[seat, feature]
            for unit in range(HIDDEN):
                options.hidden[unit] += value * weights.inner[feature, unit]
        log_odds = to_come = 0.0
        for unit in range(HIDDEN):
            active = max(0.0, options.hidden[unit])
            log_odds += active * weights.outer[unit, 0]
            to_come += active * weights.outer[unit, 1]
        options.points[seat] += to_come
        options.win[seat] = math.exp(max(-50.0, min(50.0, log_odds)))
        total += options.win[seat]
    for seat in range(table.seats):
        options.win[seat] /= total


@inner
def _describe(city: Streets, table: Table, options: Options) -> None:
    """Give each seat its own features, the mean of its rivals', and the table's."""
    features, lasting = options.features, 0
    for seat in range(table.seats):
        _describe_company(table, options, seat)
        _describe_line(city, table, options, seat)
        lasting = max(lasting, min(table.markers[seat], rivals_markers(table, seat)))
    for feature in range(SEAT_FEATURES):
        total = 0.0
        for seat in range(table.seats):
            total += features[seat, feature]
        for seat in range(table.seats):
            mean = (total - features[seat, feature]) / (table.seats - 1)
            features[seat, SEAT_FEATURES + feature] = mean
    shared = (
        table.seats - 4.0,
        min(table.supply, 12) / 6,
        min(table.empty_spots, 45) / 20,
        min(table.empty_spots, 12) / 6,
        1 / max(1, table.stones),
        min(table.bus_maximum, 5) / 3,
        min(lasting, 20) / 10,
        min(table.open_spots, 15) / 10,
    )
    for seat in range(table.seats):
        for number, value in enumerate(shared):
            features[seat, 2 * SEAT_FEATURES + number] = value


@inner
def _describe_company(table: Table, options: Options, seat: int) -> None:
    features, markers = options.features, min(table.markers[seat], 20)
    order = seat - table.start + table.seats * (seat < table.start)
    features[seat, 0] = max(-15, min(15, lead(table, seat))) / 3
    features[seat, 1] = min(table.buses[seat], 5) / 2
    features[seat, 2] = markers / 8
    features[seat, 3] = min(markers, 3) / 3
    features[seat, 4] = min(markers, rivals_markers(table, seat)) / 8
    features[seat, 5] = min(table.length[seat], 25) / 10
    features[seat, 6] = order == 0
    features[seat, 7] = order / table.seats
    features[seat, 8] = has(table.published, seat)
    features[seat, 9] = min(table.held[seat], 3) / 2
    features[seat, 32] = table.style[seat] == HUMAN
    features[seat, 33] = min(markers, rivals_markers(table, seat)) * min(table.buses[seat], 5) / 20
    kind = table.clock
    for ahead in range(KINDS):
        kind = after(kind)
        features[seat, 10 + ahead] = min(table.waiting[seat, kind], 10) / 4
        features[seat, 13 + ahead] = min(table.vacant[seat, kind], 10) / 4
        features[seat, 16 + ahead] = min(rides(table, seat, kind), 5) / 2


@inner
def _describe_line(city: Streets, table: Table, options: Options, seat: int) -> None:
    """Count what is on the line, shared among the lines there, and what is one street away."""
    features, now = options.features, after(table.clock)
    for feature in range(19, 32):
        features[seat, feature] = 0
    for stop in range(table.stop_count[seat]):
        junction = table.stops[stop, seat]
        share, kind = 0.5 / size(table.lines_at[junction]), now
        for ahead in range(KINDS):
            features[seat, 19 + ahead] += share * min(6, max(0, table.surplus[junction, kind]))
            features[seat, 22 + ahead] += share * min(3, max(0, -table.surplus[junction, kind]))
            kind = after(kind)
        features[seat, 25] += 2 * share * city.is_station[junction]
        features[seat, 26] += 0.3 * min(3, table.open_at[junction])
        features[seat, 27] += share * min(3, table.empty_at[junction])
    for end in range(2 if table.length[seat] else 0):
        junction = city.origin[table.ends[seat, end]]
        for way in range(city.first_exit[junction], city.first_exit[junction + 1]):
            far = city.far[way]
            if table.users[way] == table.ending[way] and not has(table.lines_at[far], seat):
                features[seat, 28] += 0.25
                features[seat, 29] += 0.5 * min(3, max(0, table.surplus[far, now]))
                features[seat, 30] += 0.5 * min(3, max(0, -table.surplus[far, now]))
                features[seat, 31] = max(features[seat, 31], city.is_station[far])
