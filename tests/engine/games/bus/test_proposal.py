"""Making a drawn network playable."""

import math
import os
import statistics
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest
import shapely

from engine.errors import EditError
from engine.games.bus.city import City
from engine.games.bus.proposal import printed
from engine.geometry.board import Link, Spot
from engine.geometry.edits.features import change, put
from engine.geometry.inspection import dismiss
from engine.lab.board_test import BoardTest
from engine.lab.running import trials
from engine.mapmaking.playable import make_playable
from engine.storage.boards import (
    board_from_json,
    board_to_json,
    problems,
    report_on,
    shipped_boards,
)
from engine.storage.library import blank_board
from tests.engine.games.bus import networks
from tests.engine.games.bus.networks import KINDS, drawn, network
from tests.engine.geometry.test_problems import town

PRINTED = shipped_boards("bus")[0]


def bare(board):
    nodes = (*(node.but(kind="crossing", name="") for node in board.nodes),)
    links = (*(link.but(name="") for link in board.links),)
    return board.but(nodes=nodes, links=links, spots=(), regions=(), sheet={})


def rings(city):
    zones = ((*sorted(city.spots[s].zone for s in spots),) for spots in city.spots_at.values())
    return Counter(filter(None, zones))


def gaps(board):
    """The least distances from a spot to a street, and to another spot."""
    atlas = City(board).atlas
    streets = shapely.union_all([atlas.shape(link.id) for link in board.links])
    points = [(spot.x, spot.y) for spot in board.spots]
    apart = min(math.dist(a, b) for a, b in combinations(points, 2))
    return streets.distance(shapely.MultiPoint(points)), apart


def test_the_proportions_are_the_printed_boards():
    city = City(PRINTED)
    counted = map(len, (city.junctions, city.stations, city.roundabouts, city.spots))
    assert (*counted,) == (printed.JUNCTIONS, printed.STATIONS, printed.ROUNDABOUTS, printed.SPOTS)
    assert (city.sheet.passengers, rings(city)) == (printed.PASSENGERS, dict(printed.RINGS))
    lengths = [city.atlas.shape(link.id).length for link in PRINTED.links]
    assert round(statistics.median(lengths)) == printed.STREET_LENGTH
    assert (*map(round, gaps(PRINTED)),) == (printed.SPOT_TO_STREET, printed.SPOT_TO_SPOT)
    xs, ys = zip(*((node.x, node.y) for node in PRINTED.nodes), strict=True)
    assert (max(xs) - min(xs), max(ys) - min(ys)) == printed.CITY_SIZE


def test_the_printed_streets_get_a_city_like_the_printed_one():
    city = City(make_playable(bare(PRINTED), 1).board)
    assert [len(zone) for zone in city.zones] == [12, 11, 9, 15]
    assert (len(city.stations), city.sheet.passengers) == (2, 15)
    assert city.roundabouts == city.beside_park
    park = city.atlas.shape(city.atlas.board.regions[0].id)
    far = [statistics.mean(park.distance(city.atlas.shape(s)) for s in z) for z in city.zones]
    assert far[0] < min(far[1:3]) <= max(far[1:3]) < far[3]


@pytest.mark.parametrize("board", shipped_boards("bus"), ids=lambda board: board.id)
def test_a_finished_board_lacks_nothing(board):
    assert make_playable(board, 1) == (board, ())


@pytest.mark.parametrize("kind", KINDS)
def test_any_network_becomes_a_sound_city_on_which_games_finish(kind):
    for seed, size in enumerate((2, 7, 30)):
        board = make_playable(network(kind, size, seed), seed).board
        assert problems(board) == []
        assert board_from_json(board_to_json(board), "it") == board
        to_street, to_spot = gaps(board)
        assert to_street >= printed.SPOT_TO_STREET
        assert to_spot >= printed.SPOT_TO_SPOT
        assert all(
            20 < s.x < board.width - 20 and 20 < s.y < board.height - 20 for s in board.spots
        )
        assert len({link.name for link in board.links}) == len(board.links)
        atlas = City(board).atlas
        streets = shapely.STRtree([atlas.shape(link.id) for link in board.links])
        assert not streets.query(streets.geometries, "crosses").size
        if size == 7 or kind is networks.old_town:
            ((trial,),) = trials(BoardTest(board, 1, seed, seats=3 + seed).experiment)
            assert trial.winners
            assert not trial.failure


def test_what_is_drawn_stays_and_every_repair_is_told():
    points = [(200, 200), (600, 600), (200, 600), (600, 200), (800, 300), (800, 500)]
    board = drawn(points, [(0, 1), (2, 3), (4, 5)])
    board = change(change(board, ["s0"], name="Oak Street"), ["j4"], kind="station", name="Halt")
    spot = Spot(id="mine", node="j0", zone=3, x=160, y=230)
    board = put(board, [spot]).but(sheet={"passengers": 9})
    proposal = make_playable(board, 1)
    after = proposal.board.features()
    assert proposal.notes[:2] == (
        "Added 1 junction where streets crossed.",
        "Added 1 street, to join the 2 parts that no street connected.",
    )
    assert [(node.x, node.y) for node in proposal.board.nodes] == [*points, (400, 400)]
    assert (after["mine"], after["j4"]) == (spot, board.features()["j4"])
    assert City(proposal.board).stations == ["j4"]
    assert sum(link.name.startswith("Oak ") for link in proposal.board.links) == 2
    assert proposal.board.sheet == {"passengers": 9}


def test_a_blank_boards_passengers_follow_the_size_of_the_city():
    for size, passengers in ((16, 6), (36, 15), (64, 26)):
        board = network(networks.grid, size, 1).but(sheet=blank_board("bus").sheet)
        assert make_playable(board, 1).board.sheet == {"passengers": passengers}


def test_what_cannot_become_a_city_is_refused():
    pair = drawn([(100, 100), (300, 100)], [(0, 1)])
    weave = [p for n in range(60) for p in ((n, 0), (n, 99), (-9, n + 1), (99, n + 1))]
    for board, cause in (
        (drawn([(1, 1)], []), "at least two junctions"),
        (drawn([(1, 1), (1, 1)], [(0, 1)]), "on top of each other"),
        (put(pair, [Link(id="s9", kind="street", ends=("j0", "gone"))]), "does not exist"),
        (drawn(weave, [(n, n + 1) for n in range(0, len(weave), 2)]), "over 5,000 streets"),
    ):
        with pytest.raises(EditError, match=cause):
            make_playable(board, 1)


def test_a_seed_gives_the_same_city_in_every_process_and_another_seed_another():
    script = (
        "from engine.mapmaking.playable import make_playable\n"
        "from tests.engine.games.bus.networks import network, town\n"
        "print(make_playable(network(town, 20, 1), 5).board.model_dump_json())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    there = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    here, other = (make_playable(network(networks.town, 20, 1), seed).board for seed in (5, 6))
    assert there.strip() == here.model_dump_json()
    assert here.spots != other.spots


def test_a_bridge_stays_a_bridge_though_its_street_is_cut_elsewhere():
    places = {"a": (100, 400), "b": (900, 400), "c": (300, 200), "d": (300, 600)}
    board = town("ab cd ef ac ce eb ad df fb", **places, e=(700, 200), f=(700, 600))
    bridge = [p for p in problems(board) if p.features == ("ab", "ef")]
    made = make_playable(dismiss(board, bridge), 1).board
    report = report_on(made)
    assert (len(made.nodes), report.problems) == (7, [])
    assert [problem.check.id for problem in report.dismissed] == ["crossed-links"]
