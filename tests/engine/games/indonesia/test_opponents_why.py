"""What a searching seat says of its move."""

import pytest

from engine.games.indonesia.moves import Acquire, Merge, Operate
from engine.games.indonesia.opponents.purposes import Purposes
from engine.games.indonesia.opponents.second_choice import second_choice
from tests.engine.games.indonesia.strait import ALLY, HUMAN, ME, company, position_in, strait

OIL = company("oil0", ME, "a0 c0"), company("oil2", HUMAN, "a2 c2")
RICH = {ME: {"cash": 500, "mergers": 2}, HUMAN: {"cash": 500}}


@pytest.mark.parametrize(
    ("position", "move", "sentence"),
    [
        (
            position_in("mergers", *OIL, company("shipping0", ALLY, "s0"), cities="d0", **RICH),
            Merge(seat=ME, companies=("oil0", "oil2"), bid=160),
            "If it wins, it pays others 80 for 4 areas of oil, with buyers for 1 so far; "
            "if outbid, it gets over 80 for its share.",
        ),
        (
            position_in("acquisitions", offer="rice0 oil1 spice2", cities="d2"),
            Acquire(seat=ME, deed="rice0", area="a0"),
            "This rice has no buyer yet, but 3 ships would link it to a city and it has 17 free "
            "areas to grow into.",
        ),
        (
            position_in("operations", OIL[0], offer="rice3 spice4"),
            Operate(seat=ME, company="oil0", expand=("b0",)),
            "It has no buyer within reach; it pays 40 for land and gains a coast on 1 more sea, "
            "where ships can fetch its goods.",
        ),
        (
            position_in("operations", OIL[1], company("shipping0", ME, "s1"), cities="d2"),
            Operate(seat=ME, company="shipping0", expand=("s2",)),
            "With its new ship, more of Blue’s oil can be sold, which earns it fees.",
        ),
    ],
)
def test_a_sentence_gives_the_cost_and_the_gain(position, move, sentence):
    assert Purposes(strait().isles, position).of(move) == sentence


def test_a_merged_company_may_go_by_any_of_its_deeds():
    merged = company("shipping0 shipping1", ME, "s0 s1")
    position = position_in("operations", merged, OIL[0])
    best, second = Operate(seat=ME, company="oil0"), Operate(seat=ME, company="shipping1")
    assert second_choice(strait().isles, position, best, second) == (
        "Its second choice was to operate Coast 0 + Coast 1 shipping first."
    )
