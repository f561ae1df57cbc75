"""What a move gains or prevents. Green is to move, and offices are next on the clock."""

import re

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.games.bus.moves import AddPassenger, AdvanceTime, Build, Choose, Ride, StopTime
from engine.games.bus.opponents.purpose import purpose
from engine.games.bus.opponents.why import move_name
from tests.engine.games.bus.opponents.games import GAMES, turns_of
from tests.engine.games.bus.tables import CITY, GAME, street, table

SPOT_16, SPOT_25 = CITY.spots_at["J16"][0], CITY.spots_at["J25"][0]
A_RIDE = {"green": "16 20 25", "passengers": "16", "buildings": {SPOT_25: "office"}}
REDS_RIDE = A_RIDE | {"green": "2 4", "red": "16 20 25", "slots": {"vroom": "red"}}


@pytest.mark.parametrize(
    ("position", "move", "sentence"),
    [
        (
            table("choosing", **A_RIDE),
            Choose(seat="green", action="vroom"),
            "As things stand, this Vroom marker gives Green 1 ride.",
        ),
        (
            table("choosing", **REDS_RIDE),
            Choose(seat="green", action="clock"),
            "With the Clock, Green can stop time and cost Red 1 ride.",
        ),
        (
            table("choosing", **A_RIDE | {"green": "20 25"}),
            Choose(seat="green", action="line"),
            "With 1 street, Green’s line can get to a passenger for next round.",
        ),
        (
            table("clock", **REDS_RIDE),
            StopTime(seat="green"),
            "Stopping time costs Red 1 ride.",
        ),
        (
            table("clock", slots={"vroom": "green"}, **A_RIDE),
            AdvanceTime(seat="green"),
            "Letting time run gives Green 1 ride instead of 0.",
        ),
        (
            table("buildings", **REDS_RIDE),
            Build(seat="green", spot=SPOT_16, type="office"),
            "For this round, this office keeps a passenger from Red.",
        ),
        (
            table("line", slots={"vroom": "green"}, **A_RIDE | {"green": "20 25"}),
            street(20, 16),
            "This street brings Green’s line to a passenger for this round and an open building "
            "spot.",
        ),
        (
            table("passengers", red="8 10"),
            AddPassenger(seat="green", station="J29"),
            "This keeps the passenger away from Red.",
        ),
        (
            table("vroom", clock="office", red="16 10", slots={"vroom": "green red"}, **A_RIDE),
            Ride(seat="green", start="J16", to="J25"),
            "Green scores with a passenger whom Red could have taken.",
        ),
    ],
)
def test_the_sentence_says_what_is_gained_or_prevented(position, move, sentence):
    assert purpose(CITY, position, move) == sentence


@pytest.mark.parametrize("name", ["usual", "other board"])
def test_every_legal_move_has_a_whole_sentence_and_a_name_of_its_own(name):
    game = GAMES[name]
    for turn in turns_of(name, 4):
        moves = game.legal_moves(turn.before)
        for move in moves:
            assert re.fullmatch(r"[A-Z][^{}.]+\.", purpose(game.city, turn.before, move))
        assert len({move_name(game.city, turn.before, move) for move in moves}) == len(moves)


def test_why_opens_with_the_gain_and_what_came_second():
    markers = {"green": 1, "red": 0, "blue": 0, "yellow": 0}
    trace = Trace(GAME.settings, Chance("0"))
    GAME.opponents.move(table("choosing", markers=markers, **A_RIDE), "strong", trace)
    second, third, rides, summary = trace.reasons
    name = re.fullmatch(r"As things .* Green 1 ride\. Second came (.+)\.", summary.text)[1]
    assert second.text.startswith(f"Second came {name}. ")
    assert third.text.startswith("Third came ")
    assert [row.cells for row in rides.rows] == [("Green", "1", "0")]
