"""What the records leave out, and the base rules' own rulings."""

import pytest

from engine.core.position import Seat
from engine.errors import IllegalMoveError
from engine.games.bus.moves import AddPassenger, AdvanceTime, Build, Choose, Pass, Ride, StopTime
from engine.games.bus.rules.choosing import next_slot_worth
from engine.storage.boards import game_on
from tests.engine.games.bus.tables import GAME, junctions, play, street, table, zones


def after_choosing(slots, **given):
    """Green passes last, with its two markers on a Vroom that can give no ride."""
    position = table("choosing", slots={"vroom": "green green"} | slots, **given)
    for seat in set(position.colours) - {"green"}:
        position = position.with_company(seat, has_passed=True)
    return GAME.play(position, Pass(seat="green"))


@pytest.mark.parametrize("action", ["line", "passengers", "buildings"])
def test_a_slot_worth_less_than_zero_does_nothing(action):
    position = after_choosing({action: "red blue yellow"}, red="16 20").position
    assert (position.phase, position.turn, position.left) == (action, "red", 1)
    assert play(position, GAME.legal_moves(position)[0]).round == 2


def test_the_five_seat_bonus_is_added_before_a_slot_counts_as_nothing():
    position = after_choosing({"line": "red blue yellow purple"}, seats=5, blue="16 20").position
    assert (position.turn, position.left) == ("blue", 1)


def test_an_unchosen_start_bus_moves_on_to_a_seat_without_markers():
    position = after_choosing({}, start="green", markers={"blue": 0}).position
    assert (position.round, position.start, position.turn) == (2, "blue", "yellow")


def test_a_line_without_a_legal_street_loses_the_rest_of_its_slot():
    position = table("line", green="1 5 8", left=3)
    position, events = GAME.play(position, street(8, 1))
    assert (position.phase, position.round) == ("choosing", 2)
    assert "no legal street" in events[0].text


@pytest.mark.parametrize(
    ("via", "line"), [(21, "16 20 25 21 16 10"), (20, "10 16 20 25 21 16")], ids=["closer", "other"]
)
def test_either_end_may_leave_a_closed_loop(via, line):
    position = table("line", green="16 20 25 21 16")
    assert play(position, street(16, 10, via=via)).line("green") == junctions(line)


@pytest.mark.parametrize("via", [None, 11])
def test_leaving_a_loop_must_name_one_of_its_ends(via):
    with pytest.raises(IllegalMoveError, match="both ends of a line are on one junction"):
        play(table("line", green="16 20 25 21 16"), street(16, 10, via=via))


@pytest.mark.parametrize(("via", "stays_by"), [(16, "25"), (25, "16")])
def test_the_end_that_stays_on_a_loop_decides_where_end_meets_end(via, stays_by):
    position = table("line", turn="red", left=2, red="20 16 21 25 20", green="23 20")
    position = play(position, street(20, 11, "red", via=via)).but(turn="green")
    open_to = {move.to for move in GAME.legal_moves(position) if move.start == "J20"}
    assert open_to == set(junctions(f"17 {stays_by}"))


def test_a_tie_between_seats_that_never_scored_goes_to_the_earliest_from_the_first_start_seat():
    standings = GAME.standings(table("over", start="yellow", held={"red": 1}))
    assert standings[0].seat == "green"
    assert "earliest" in standings[0].note


def test_a_tie_goes_to_more_time_stones():
    position = table("over", score={"red": 3, "blue": 4}, held={"blue": 1})
    assert [(s.seat, s.is_winner) for s in GAME.standings(position)[:2]] == [
        ("blue", True),
        ("red", False),
    ]


def test_a_tie_then_goes_to_who_reached_the_score_first():
    given = {"red": "16 20", "passengers": "16", "buildings": {"1B": "house"}}
    position = table("vroom", turn="red", score={"red": 2, "blue": 3}, **given)
    position = play(position, Ride(seat="red", start="J16", to="J20"))
    assert GAME.standings(position)[0].seat == "blue"


@pytest.mark.parametrize(
    ("seats", "five_stones", "stones"), [(3, False, 4), (3, True, 5), (4, False, 5), (5, True, 5)]
)
def test_ruling_and_switch_time_stones(seats, five_stones, stones):
    game = game_on(GAME.board, {"five_stones": five_stones})
    position = game.start([Seat(colour=colour) for colour in GAME.colours[:seats]], {})
    assert (position.stones, game.oddities(position)) == (stones, [])


@pytest.mark.parametrize(
    "given",
    [
        {"markers": {"red": 0, "green": 0, "blue": 0, "yellow": 0}},
        {"markers": {"red": 0, "green": 0, "blue": 0}},
        {"buildings": zones(1, 2, 3, 4)},
    ],
    ids=["no markers", "one seat with markers", "all spots built"],
)
def test_the_game_ends_with_the_round(given):
    assert play(table("clock", **given), AdvanceTime(seat="green")).phase == "over"


def test_the_last_stone_ends_the_game_before_vroom():
    given = {"green": "16 20", "passengers": "16", "buildings": {"1B": "house"}}
    position = table("clock", slots={"vroom": "green"}, **given)
    assert play(position.but(stones=2), StopTime(seat="green")).phase == "vroom"
    assert play(position.but(stones=1), StopTime(seat="green")).phase == "over"


def test_a_sixth_bus_is_not_added():
    position, events = after_choosing({"bus": "red"}, buses={"red": 5})
    assert position.companies["red"].buses == 5
    assert "no bus left" in events[0].text


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Choose(seat="purple", action="bus"), "Purple is not in this game"),
        (Build(seat="green", spot="9Z", type="pub"), "no spot '9Z'"),
        (AddPassenger(seat="green", station="J99"), "no junction 'J99'"),
        (street(16, 99), "no junction 'J99'"),
    ],
)
def test_a_move_that_names_what_does_not_exist_is_refused(move, message):
    with pytest.raises(IllegalMoveError, match=message):
        play(table("choosing"), move)


def test_a_slots_forecast_counts_the_chosen_bus_except_for_line_expansion():
    position = table("choosing").but(slots={"bus": ("red",), "buildings": ("green",)})
    worth = [next_slot_worth(position, a) for a in ("line", "passengers", "buildings")]
    assert worth == [1, 2, 1]
