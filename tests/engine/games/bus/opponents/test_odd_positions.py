"""Corrected tables. Run these with NUMBA_BOUNDSCHECK=1 and an empty cache after a change."""

from random import Random

import pytest

from engine.errors import IllegalMoveError, MalformedError
from engine.games.bus.opponents.purpose import purpose
from tests.engine.games.bus.opponents.games import GAMES, options, turns_of
from tests.engine.games.bus.tables import GAME, table

COUNTS = (0, 0, 1, 6, 30, 9999)


def meddled(game, position, random):
    city, seat, number = game.city, random.choice(position.colours), random.choice(COUNTS)
    line = [random.choice(city.junctions)]
    for _ in range(random.choice((1, 2, 40))):
        line.append(random.choice([*city.exits[line[-1]]]))
    spots = random.sample([*city.spots], random.choice((0, 5, len(city.spots))))
    changes = [
        *(
            position.with_company(seat, **{n: number})
            for n in ("buses", "markers", "score", "stones")
        ),
        *(position.but(**{name: number}) for name in ("round", "left", "slot", "stones")),
        position.with_company(seat, line=(*line,)),
        position.with_company(seat, line=()),
        position.with_passengers(random.choice(city.junctions), number),
        position.but(buildings=dict.fromkeys(spots, "pub")),
        position.but(turn=seat),
        position.but(phase=random.choice(("line", "vroom", "clock", "first-streets", "choosing"))),
        position.but(slots={**position.slots, random.choice(("line", "vroom")): (seat,) * 6}),
    ]
    return random.choice(changes)


@pytest.mark.parametrize("name", GAMES)
def test_every_option_is_legal_and_has_a_sentence(name):
    game, random, weighed = GAMES[name], Random(0), 0
    for _ in range(50):
        position = random.choice(turns_of(name, random.choice((3, 4, 5)))).before
        for _ in range(3):
            position = meddled(game, position, random)
        if game.to_move(position := game.resume(position).position):
            found = options(position, random.choice(("casual", "strong")), game=game)
            assert {option.move for option in found} <= {*game.legal_moves(position)}
            assert all(0 <= option.win_chance <= 1 for option in found)
            assert purpose(game.city, position, found[0].move)
            weighed += 1
    assert weighed > 25


@pytest.mark.parametrize("phase", ["over", "vroom"])
def test_a_seat_without_a_move_is_refused(phase):
    with pytest.raises(IllegalMoveError, match="no legal move"):
        options(table(phase))


def test_a_place_that_does_not_exist_never_reaches_compiled_code():
    with pytest.raises(MalformedError, match="J99"):
        options(table("choosing").but(passengers={"J99": 1}), game=GAME)
