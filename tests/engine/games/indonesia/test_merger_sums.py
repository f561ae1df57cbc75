"""A human's own sums for a merger."""

from itertools import product

import pytest

from engine.games.indonesia.merger_sums import MergerSums
from engine.games.indonesia.rules.mergers import merger_of
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    after,
    company,
    decided,
    position_in,
    strait,
)

PAIR = ("rice0", "rice1")
PIECES = company("rice0", HUMAN, "a0"), company("rice1", ALLY, "a1 c1")
START = position_in(
    "mergers",
    *PIECES,
    company("shipping0", ME, "s0 s1"),
    seats=(HUMAN, ALLY, ME),
    turn=HUMAN,
    cities="d0 d1",
    blue={"mergers": 2},
)


def sums(position=START, **settings):
    game = strait(**settings)
    return MergerSums(game.isles, game.settings, position, merger_of(position, PAIR))


def answers(bid, dice):
    """The next automa's move after the opening bid, for each way that its first dice can fall."""
    position, _ = after(START, {"do": "merge", "companies": PAIR, "bid": bid})
    return [decided(position, *faces) for faces in product(range(1, 7), repeat=dice)]


def test_three_lines_give_the_income_the_shares_and_the_odds():
    assert sums().brief(66) == [
        "Expected income: 20 a round.",
        "66 pays 22 to Blue and 44 to Green, so it costs 44.",
        "Chance to scare the automas off: 56%.",
    ]


@pytest.mark.parametrize(("bid", "dice"), [(63, 1), (66, 2)])
def test_the_odds_of_intimidation_are_those_of_the_automas_own_roll(bid, dice):
    scared = [bool(getattr(move, "intimidated", None)) for move in answers(bid, dice)]
    assert sums().intimidation(bid) == (dice, pytest.approx(sum(scared) / len(scared)))


def test_the_odds_of_passing_are_those_of_the_automas_own_roll():
    passed = [move.do == "pass" for move in answers(60, 3)]
    assert sums().chances_of_passing(60) == {ALLY: pytest.approx(sum(passed) / len(passed))}


def test_house_rules_change_the_odds():
    assert sums(pass_from=6).intimidation(63).chance == pytest.approx(1 / 6)
    assert len(sums(opening_bid_intimidates=False).brief(66)) == 2


def test_a_raise_counts_its_own_steps():
    opening = {"do": "merge", "companies": PAIR, "bid": 69}
    position, _ = after(START, opening, {"do": "raise", "bid": 72})
    assert sums(position).intimidation(75).dice == 1


def test_no_odds_are_given_if_no_automa_could_answer():
    assert sums(START.with_player(ALLY, cash=60)).intimidation(63) is None
