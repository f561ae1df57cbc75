"""How Casual, Strong and Expert choose. Green is to move, and offices are next on the clock."""

import pytest

from engine.core.chance import Chance
from engine.core.levels import SEARCH_LEVELS
from engine.core.opponents import Search
from engine.core.players import competent_stand_in
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.games.bus.moves import AdvanceTime, Choose, StopTime
from engine.games.bus.opponents.idle import is_idle
from engine.lab.line_up import seats_of
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on
from tests.engine.games.bus.opponents.games import GAMES, options, turns_of
from tests.engine.games.bus.tables import CITY, GAME, decide, table

every_level = pytest.mark.parametrize("level", SEARCH_LEVELS)
LINES = {"green": "16 20 25", "red": "2 4", "blue": "2 4", "yellow": "2 4"}
OFFICE = {CITY.spots_at["J25"][0]: "office"}
LAST_MARKER = {"green": 1, "red": 0, "blue": 0, "yellow": 0}
VROOM = Choose(seat="green", action="vroom")


def one_ride_from_winning():
    """A time stone will break the tie."""
    given = {"markers": LAST_MARKER, "score": {"green": 4, "red": 4}, "held": {"green": 1}}
    return table("choosing", passengers="16", buildings=OFFICE, **LINES, **given)


@every_level
def test_its_last_marker_takes_the_ride_that_wins(level):
    best, *others = options(one_ride_from_winning(), level)
    assert (best.move, best.win_chance) == (VROOM, 1)
    assert {other.win_chance for other in others} == {0}


@every_level
def test_it_takes_the_last_stone_to_win_and_not_to_lose(level):
    ahead = table("clock", stones=1, score={"green": 5, "blue": 3}, **LINES)
    behind = table("clock", stones=1, score={"green": 3, "blue": 3}, **LINES)
    assert options(ahead, level)[0].move == StopTime(seat="green")
    assert options(behind, level)[0].move == AdvanceTime(seat="green")


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_it_locks_in_the_passenger_with_whom_a_rival_would_win(level):
    given = {"markers": dict.fromkeys(LINES, 0), "score": {"green": 3, "red": 3}}
    given |= {"scoring_order": ("green", "red", "blue", "yellow"), "slots": {"vroom": "red"}}
    lines = LINES | {"green": "2 4", "red": "16 20 25"}
    position = table("buildings", passengers="16", buildings=OFFICE, **lines, **given)
    move = options(position, level)[0].move
    assert (CITY.spots[move.spot].node, move.type) == ("J16", "office")


@pytest.mark.parametrize(
    ("name", "seats"), [("other board", 5), ("house rules", 3), ("few spots", 4)]
)
def test_whole_games_are_legal_and_have_no_idle_marker(name, seats):
    game, turns = GAMES[name], []
    players = seats_of(game, ["strong", "casual", "published", "competent", "casual"][:seats])
    assert not play_out(game, players, 1, competent_stand_in, turns.append).failure
    searching = {seat.colour for seat in players if seat.level in SEARCH_LEVELS}
    markers = [t for t in turns if t.move.seat in searching and t.move.do == "choose"]
    assert markers
    assert not any(is_idle(game.city, turn.before, turn.move) for turn in markers)


@pytest.mark.parametrize(
    ("action", "given", "idle"),
    [
        ("line", {"slots": {"line": "red"}}, True),
        ("buildings", {"slots": {"buildings": "red"}}, False),
        ("buildings", {"slots": {"buildings": "red red"}}, True),
        ("passengers", {"passengers": "16 " * 15}, True),
        ("bus", {"buses": {"green": 5}}, True),
        ("start", {"markers": LAST_MARKER | {"green": 5}}, True),
        ("start", {}, False),
    ],
)
def test_a_marker_is_idle_only_if_it_is_sure_to_do_nothing(action, given, idle):
    position = table("choosing", **LINES, **given)
    assert is_idle(CITY, position, Choose(seat="green", action=action)) == idle


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_marker_that_must_be_placed_does_not_go_on_an_empty_vroom(level):
    passed = dict.fromkeys(("red", "blue", "yellow"), True)
    position = table("choosing", slots={"bus": "green"}, passed=passed, **LINES)
    assert VROOM not in {options(position, level, str(seed))[0].move for seed in range(8)}


@every_level
def test_the_opening_varies_with_the_seed(level):
    start = turns_of("usual", 4)[0].before
    assert len({options(start, level, str(seed))[0].move for seed in range(4)}) > 1


def test_a_seed_repeats_the_search_however_the_dice_would_fall():
    position, traces = turns_of("usual", 4)[40].before, []
    for face in (1, 6):
        traces.append(Trace(GAME.settings, Chance(str(face), faces=[face] * 9), seed="same"))
        GAME.make_opponents().move(position, "expert", traces[-1])
    assert traces[0].reasons == traces[1].reasons


def test_the_judge_plays_out_any_move():
    trial = GAME.make_judge().trial(one_ride_from_winning(), "green", Search("expert", "0"))
    assert trial.outcomes(Choose(seat="green", action="bus"), 4).win_chance == 0
    assert trial.outcomes(VROOM, 4).win_chance == 1


def test_the_published_automa_takes_a_higher_level_for_a_human():
    def seated(position, **red):
        return position.but(seats=(Seat(colour="red", **red), *position.seats[1:]))

    differs = False
    for turn in turns_of("usual", 4):
        if (position := turn.before).turn != "red":
            beside_human = decide(position)
            assert decide(seated(position, automa=True, level="expert")) == beside_human
            differs |= decide(seated(position, automa=True)).move != beside_human.move
    assert differs


def test_the_bowl_is_only_for_published_automas():
    start = turns_of("usual", 4)[0].before
    assert "bowl" in " ".join(GAME.checklist(start))
    assert "bowl" not in " ".join(game_on(GAME.board, {"opponent": "casual"}).checklist(start))
