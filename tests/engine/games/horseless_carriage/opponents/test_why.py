"""What a searching seat says of its move. Green is to move."""

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Build, Research, Sell
from engine.games.horseless_carriage.opponents.why import write_why
from engine.games.horseless_carriage.terms import Marker, Window
from tests.engine.games.horseless_carriage.tables import BOX, GAME, buyers, owning, shop, table


def why(position, *moves):
    trace = Trace(GAME.settings, Chance(""))
    write_why(trace, Outlook(BOX, position), moves)
    return " ".join(reason.text for reason in trace.reasons)


@pytest.mark.parametrize(
    ("speed", "ending"),
    [
        (0, "for buyers that later research and cards can bring."),
        (2, "which can serve 3 buyers this year."),
    ],
)
def test_a_build_counts_only_the_buyers_that_it_can_serve(speed, ending):
    position = buyers(buyers(table("build"), x5y0=3), "sports", x0y0=2)
    built = owning(position, "green", shop(speed=speed)).factory("green")
    assert why(position, Build(seat="green", factory=built)).endswith(ending)


@pytest.mark.parametrize(
    ("stock", "niches", "ending"),
    [
        (1, {}, "from the only buyers that it can serve."),
        (3, {"x1y0": 2}, "here, and keeps its better sale for a later turn."),
        (2, {"x1y0": 2}, "here, and leaves the buyers of a $6 sale on the market."),
    ],
)
def test_a_sale_says_what_becomes_of_a_better_one(stock, niches, ending):
    position = buyers(owning(table("sell"), "green", shop(), stock=stock), x0y0=1, **niches)
    sale = Sell(seat="green", dealership="Luton", niche="x0y0", window=Window(0, 0, 2, 1))
    assert why(position, sale).endswith(f"Green earns $3 {ending}")


def test_the_second_choice_says_whose_each_marker_is():
    position = owning(table("research"), "green", shop(), research=2)
    best = Research(seat="green", markers=(Marker("green", "design"), Marker("red", "range")))
    second = Research(seat="green", markers=(Marker("green", "speed"), Marker("green", "range")))
    assert (
        "second came its own speed and its own range, in place of its own design and Red’s range."
    ) in why(position, best, second)
