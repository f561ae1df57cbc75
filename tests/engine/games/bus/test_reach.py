"""The route search, against trying every legal street of the referee."""

from functools import cache

import pytest

from engine.games.bus.automa.reach import EXHAUSTIVE_LENGTH, shortest_routes
from engine.games.bus.rules.lines import extended, lay_street, legal_streets, lines_of
from tests.engine.games.bus.tables import CITY, table
from tests.engine.games.bus.test_records import positions


def routes(position, seat="green", *more, **named):
    return shortest_routes(CITY, lines_of(position), seat, *more, **named)


@cache
def crowded_tables():
    records = [positions(name) for name in ("03", "06", "09", "11", "12")]
    return [found[len(found) * tenths // 10] for found in records for tenths in (2, 5, 9)]


def brute_force(position, seat, streets):
    distances = dict.fromkeys(position.line(seat), 0)
    lines = {position.line(seat)}
    for length in range(1, streets + 1):
        grown = set()
        for line in lines:
            for move in legal_streets(CITY, position.with_company(seat, line=line), seat):
                distances.setdefault(move.to, length)
                grown.add(extended(line, move))
        lines = grown
    return distances


@pytest.mark.parametrize(("exhaustive", "every"), [(EXHAUSTIVE_LENGTH, 1), (6, 4)])
def test_distances_are_exact_up_to_the_exhaustive_length(exhaustive, every):
    for position in crowded_tables()[::every]:
        for seat in position.colours[::every]:
            found = routes(position, seat, exhaustive).items()
            near = {junction: len(route) for junction, route in found if len(route) <= exhaustive}
            assert near == brute_force(position, seat, exhaustive)


def test_the_referee_accepts_every_route_however_long():
    for position in crowded_tables():
        seat = position.colours[-1]
        for junction, route in routes(position, seat).items():
            laid = position
            for step in route:
                move = next(m for m in legal_streets(CITY, laid, seat) if (m.start, m.to) == step)
                laid = lay_street(CITY, laid, move)
            assert junction in laid.line(seat)


def test_one_end_can_open_a_taken_street_for_the_other():
    position = table("line", green="10 16 11", red="2 4 6 5 1", blue="1 8 5")
    assert set(routes(position)["J05"]) == {("J10", "J06"), ("J11", "J06"), ("J06", "J05")}


def test_a_line_reaches_no_further_than_its_markers():
    line = "1 5 6 4 2 7 13 12 22 28 34 36 29 35 32 33 31 24 18 14 9 8 10 16 20"
    assert max(map(len, routes(table("line", green=line)).values())) == 1


def test_a_search_can_be_cut_short_or_kept_to_one_end():
    position = table("line", green="16 20")
    assert max(map(len, routes(position, longest=2).values())) == 2
    assert len(routes(position)["J10"]) == 1
    assert len(routes(position, only_from="J20")["J10"]) == 3


def test_no_line_reaches_nothing():
    assert routes(table("line")) == {}
