"""A corrected table can hold anything, and the levels still make a legal move."""

from random import Random

import pytest

from engine.games.horseless_carriage.position import Dealership, FaceDown, Factory, Mainline
from engine.games.horseless_carriage.terms import CAR_TYPES, DIMENSIONS
from engine.storage.boards import game_on
from tests.engine.games.horseless_carriage.opponents.games import Searched, edited
from tests.engine.games.horseless_carriage.tables import CARS_ONLY, GAME, table

PHASES = ("research", "focus", "build", "sell", "cards", "reveal")
SEATS = ("red", "green", "purple", "blue")


def oversized():
    """A game with more of everything than the model has room for."""
    sheet = GAME.board.sheet
    spark = [[3, 3, "car"]]
    more = [
        {"id": f"{seat}-x{n}", "colour": seat, "year": n % 20, "clocks": n, "sparks": spark * 10}
        for seat in SEATS
        for n in range(45)
    ]
    changes = {
        "cards": sheet["cards"] + more,
        "dealerships": {seat: [f"{seat} {n}" for n in range(10)] for seat in sheet["dealerships"]},
        "windows": [[[1 + n % 3, 1 + m] for m in range(5)] for n in range(10)],
        "research": {"top": 500, "clocks": [200]},
        "gantt": {"top": 9999, "clocks": []},
    }
    return game_on(GAME.board.but(sheet=sheet | changes), {})


def odd_position(game, phase, random):
    def number():
        return random.choice([0, 0, 1, 1, 2, 3, 7, 150])

    def pieces():
        niches = ["x0y0", "x7y7", *random.sample(sorted(game.box.market.niches), 6)]
        return {niche: {random.choice(CAR_TYPES): 1 + number()} for niche in niches}

    def factory(seat):
        mainlines = [
            Mainline(type=random.choice(CAR_TYPES), specs={d: number() for d in DIMENSIONS})
            for _ in range(random.choice([0, 1, 3, 20]))
        ]
        names, places = game.box.sheet.dealerships[seat], range(len(mainlines))
        dealerships = [
            Dealership(
                name=name,
                mainlines=random.sample(places, min(len(places), random.randrange(3))),
                marketing=number(),
            )
            for name in names[: random.choice([0, 2, 10])]
        ]
        return Factory(
            mainlines=mainlines, dealerships=dealerships, research=number(), planning=number()
        )

    position = table(phase, turn=random.choice(SEATS), seats=SEATS).but(
        year=random.choice([1, 4, 7, 8, 9999]),
        clock=number(),
        minimums={random.choice(DIMENSIONS): number()},
        buyers=pieces(),
        sparks=pieces(),
        prices=tuple(number() for _ in range(4)),
        face_down={seat: FaceDown(quadrant=4, picked="lost") for seat in random.sample(SEATS, 2)},
    )
    for seat in SEATS:
        position = position.with_company(
            seat,
            factory=(built := factory(seat)),
            steps={d: number() for d in DIMENSIONS},
            stock=tuple(number() for _ in built.mainlines),
            capacity=number(),
            gantt=number(),
            wealth=random.choice([0, 30, 999_999]),
        )
    return game.resume(game.read_position(position.model_dump())).position


@pytest.mark.parametrize("game", [GAME, CARS_ONLY, edited(), oversized()])
def test_a_level_makes_a_legal_move(game):
    random, made = Random(1), set()
    for phase in PHASES * 12:
        position = odd_position(game, phase, random)
        if position.phase in PHASES:
            searched = Searched(position, random.choice(["casual", "strong"]), game)
            assert searched.why
            made.add(position.phase)
    assert made == {*PHASES}
