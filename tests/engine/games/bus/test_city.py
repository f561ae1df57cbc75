from collections import Counter

import pytest

from engine.core.session import Session
from engine.games.bus.board_checks import city_problems
from engine.geometry.board import Link, Node
from engine.lab.selfplay import seating
from engine.storage.boards import game_on
from tests.engine.games.bus.tables import CITY, GAME, junctions
from tests.playing import play_until

BOARD = GAME.board


def test_junctions_and_streets():
    assert (len(CITY.junctions), len(BOARD.links)) == (36, 70)
    assert sum(map(len, CITY.exits.values())) == 140


def test_street_names_are_unique_but_for_the_longest_road():
    names = Counter(link.name for link in BOARD.links)
    assert {name: uses for name, uses in names.items() if uses > 1} == {"Longest Road": 5}


def test_zones():
    assert Counter(spot.zone for spot in CITY.spots.values()) == {1: 12, 2: 11, 3: 9, 4: 15}


def test_stations_have_no_spots():
    assert {station: CITY.spots_at[station] for station in CITY.stations} == {"J08": [], "J29": []}


def test_the_halves_from_north_to_south():
    west, east = CITY.halves()
    assert west == ["1B", "1F", "1H", "1I", "1J", "1L"]
    assert east == ["1A", "1C", "1D", "1E", "1G", "1K"]


def test_the_parks_junctions_are_the_roundabouts():
    assert CITY.beside_park == CITY.roundabouts == [*junctions("16 20 21 25")]


def test_every_junction_and_spot_has_a_name_of_its_own():
    assert len(set(map(CITY.junction_name, CITY.junctions))) == 36
    assert len(set(map(CITY.spot_name, CITY.spots))) == 47


def test_the_shipped_city_has_no_problem():
    assert list(city_problems(BOARD)) == []


def without_kind(kind):
    return tuple(node.but(kind="crossing") if node.kind == kind else node for node in BOARD.nodes)


INTO_THE_PARK = Link(id="S99", kind="street", ends=("J16", "P1"), name="Park Walk")
ISLAND = Node(id="J99", kind="crossing", x=5, y=5)


@pytest.mark.parametrize(
    ("changes", "text", "is_error"),
    [
        ({"sheet": {"passengers": -1}}, "malformed at passengers", True),
        ({"links": (*BOARD.links, INTO_THE_PARK)}, "“Park Walk” does not join two junctions", True),
        (
            {"links": (BOARD.links[0].but(name=""), *BOARD.links[1:])},
            "from 141, 695 to 184, 554 has no name",
            False,
        ),
        ({"links": ()}, "no street.", True),
        ({"spots": ()}, "no building spot", True),
        ({"nodes": without_kind("station")}, "no train station", True),
        ({"nodes": without_kind("roundabout")}, "no roundabout", False),
        ({"nodes": (*BOARD.nodes, ISLAND)}, "rest of the city to the junction at 5, 5", True),
    ],
)
def test_city_problems(changes, text, is_error):
    problem = next(city_problems(BOARD.but(**changes)))
    assert text in problem.text
    assert problem.is_error == is_error


@pytest.mark.parametrize(("spots", "seats"), [(3, "3 or more"), (6, "4 or more"), (9, "5")])
def test_too_few_spots_for_the_setup_are_a_warning(spots, seats):
    (problem,) = city_problems(BOARD.but(spots=BOARD.spots[:spots]))
    assert f"{spots} building spots, too few for setup with {seats} seats" in problem.text
    assert (len(problem.features), problem.is_error) == (spots, False)


def test_ten_spots_of_any_zones_are_enough():
    assert list(city_problems(BOARD.but(spots=BOARD.spots[::5]))) == []


def test_a_city_with_one_spot_is_played_to_its_end():
    game = game_on(BOARD.but(spots=BOARD.spots[:1]))
    session = Session.new(game, seating(game, 5), seed=1)
    session.advance()
    assert play_until(session, lambda session: session.is_over).position.round == 1


@pytest.mark.parametrize(
    ("roundabouts", "text"),
    [(0, "All 15 passengers are the supply."), (1, "on the roundabout. The other 14")],
)
def test_the_checklist_counts_a_drawn_citys_roundabouts(roundabouts, text):
    plain = CITY.roundabouts[roundabouts:]
    nodes = tuple(node.but(kind="crossing") if node.id in plain else node for node in BOARD.nodes)
    game = game_on(BOARD.but(nodes=nodes))
    assert text in " ".join(game.checklist(game.start(seating(game, 3), {})))
