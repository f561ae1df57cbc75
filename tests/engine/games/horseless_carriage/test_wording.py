"""What the player reads."""

from engine.games.horseless_carriage.moves import Build, Research
from engine.games.horseless_carriage.rules.buyers import grow_buyers
from engine.games.horseless_carriage.terms import Marker, read_buyer_mark
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    CARS_ONLY,
    GAME,
    Decision,
    game_with,
    owning,
    shop,
    steps,
    table,
)


def notes(decision, draw=0):
    bowl = [reason.bowl for reason in decision.reasons if reason.kind == "draw"][draw]
    return {choice.value: choice.note for choice in bowl}


def test_each_colour_in_a_bowl_reads_as_a_sum():
    position = steps(table("focus").with_company("green", gantt=9), speed=(2,), design=(1,))
    assert notes(Decision(position)) == {
        "red": "the usual 1, plus 4 for 2 new steps in speed, plus 1 for 1 new step in design",
        "yellow": "the usual 4, less 2 for its 9 Gantt charts",
        "green": "the usual 1",
    }


def test_cubes_that_stay_out_of_the_bowl_are_accounted_for():
    position = owning(table("build"), "green", shop(), shop(), shop(), research=6)
    said = [reason.text for reason in Decision(position).reasons]
    assert "The mainline cubes stay out, since it has 3 mainlines" in said
    assert "The red cubes stay out, since it has 6 research departments" in said


def test_a_build_is_one_instruction_with_a_line_for_each_dealership():
    position = steps(owning(table("build"), "green", shop(speed=1)), speed=(0, 2), range=(0, 1))
    move = Decision(position, "purple", "green", game=CARS_ONLY).move
    on_table = game_with(trucks_and_sports_cars=False, app_keeps_factories=False)
    (instruction,) = on_table.instructions(position, move)
    assert instruction.detail.splitlines() == [
        "1 planning department.",
        "Luton: 1 red and 1 green cube.",
        "New dealership Dunstable: a standard car mainline; 2 red cubes.",
    ]


def test_building_nothing_moves_no_piece():
    position = table("build")
    (instruction,) = GAME.instructions(
        position, Build(seat="green", factory=position.factory("green"))
    )
    assert (instruction.text, instruction.piece) == ("Green builds nothing", None)


def test_a_few_new_buyers_are_listed_and_many_are_left_to_the_map():
    def events(niches):
        sparks = {f"x{x}y0": {"car": 2, "truck": 1} for x in range(niches)}
        return grow_buyers(BOX, table("reveal", sparks=sparks)).events

    (few,), (many,) = events(4), events(5)
    assert few.detail.endswith("Column 4, row 1: 2 standard car buyers and 1 truck buyer.")
    assert (many.text, many.pieces) == ("Add 15 buyers to 5 niches", 15)
    assert many.detail == "Take 10 standard car buyers and 5 truck buyers."
    assert many.marks[:5] == ("x0y0", "x1y0", "x2y0", "x3y0", "x4y0")
    read = [*map(read_buyer_mark, many.marks[4:8])]
    assert read == [None, ("car", "x0y0"), ("car", "x0y0"), ("truck", "x0y0")]


def test_the_history_names_another_seat_only_when_it_is_helped():
    move = Research(seat="green", markers=[Marker("green", "speed"), Marker("purple", "speed")])
    assert GAME.narrate(table("research"), move) == "Green researches speed and Purple’s speed"
