"""The competent stand-in plays Red. Offices are next on the clock."""

from random import Random

from engine.games.bus.moves import AdvanceTime, Choose, Pass, StopTime
from tests.engine.games.bus.tables import CITY, GAME, junctions, play, table

LINE = "16 20 25"
BUILT = [j for j in junctions(LINE) if CITY.spots_at[j]]
HOME, WORK = BUILT[0], BUILT[-1]
LAST_ROUND = {"green": 0, "blue": 0, "yellow": 0}


def red(phase, waiting=(HOME,), **given):
    passengers = " ".join(junction[1:] for junction in waiting)
    return table(phase, turn="red", red=LINE, passengers=passengers, **given)


def on(junction, kind):
    return {CITY.spots_at[junction][0]: kind}


def chosen(position):
    """The move, where no tie has a say in it."""
    (move,) = {GAME.competent_stand_in(position, Random(seed)) for seed in range(4)}
    return move


def test_its_last_marker_goes_on_vroom_when_a_ride_waits():
    position = red("choosing", buildings=on(WORK, "office"), markers={"red": 1})
    assert chosen(position) == Choose(seat="red", action="vroom")


def test_it_saves_a_third_marker_that_would_bring_nothing():
    slots = {"bus": "red", "start": "red"}
    position = red("choosing", waiting=(), slots=slots, markers={"red": 6})
    assert chosen(position) == Pass(seat="red")


def test_it_builds_what_its_waiting_passenger_can_ride_to():
    position = red("buildings", slots={"vroom": "red"}, markers=LAST_ROUND)
    position = play(position, GAME.competent_stand_in(position, Random(0)))
    assert (position.phase, position.turn) == ("vroom", "red")


def test_it_lays_two_streets_to_a_passenger_whom_one_does_not_reach():
    near = {j for end in junctions("16 25") for j in CITY.exits[end]} | {*junctions(LINE)}
    for far in sorted({j for step in near - {*junctions(LINE)} for j in CITY.exits[step]} - near):
        given = {"buildings": on(WORK, "office"), "slots": {"vroom": "red"}, "markers": LAST_ROUND}
        position = red("line", waiting=(far,), left=2, **given)
        for _ in range(2):
            position = play(position, GAME.competent_stand_in(position, Random(0)))
        assert far in position.line("red")


def test_it_takes_the_last_stone_only_to_win():
    assert chosen(red("clock", stones=1, score={"red": 5, "blue": 3})) == StopTime(seat="red")
    assert chosen(red("clock", stones=1, score={"red": 3, "blue": 5})) == AdvanceTime(seat="red")
