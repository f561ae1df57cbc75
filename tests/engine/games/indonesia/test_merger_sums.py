"""A human's own sums for a merger."""

from itertools import product

import pytest

from engine.games.indonesia.merger_sums import MergerSums
from engine.games.indonesia.rules.mergers import merger_of
from tests.engine.games.indonesia.editing import PUBLISHED, adding, numbers, off, spare, under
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


@pytest.mark.parametrize(
    "draft",
    [
        PUBLISHED.with_faces("intimidation.outcome", ["True", "False", "True", *["False"] * 3]),
        adding("intimidation.dice", "add", amount=1),
        off("auction.call.intimidation"),
        numbers(PUBLISHED.moved("auction.call.gives-up", 0), rounds_per_die=3),
        spare("auction.call", "always-pass"),
    ],
)
def test_a_humans_odds_of_intimidation_follow_the_seats_variant(draft):
    start = under(draft, START, ALLY)
    position, _ = after(start, {"do": "merge", "companies": PAIR, "bid": 63})
    # The price may take two dice first.
    dice = 3 if draft.order("auction.call")[0] == "gives-up" else 2
    answers = [decided(position, *faces) for faces in product(range(1, 7), repeat=dice)]
    scared = sum(bool(getattr(move, "intimidated", None)) for move in answers)
    assert sums(start).intimidation(63).chance == pytest.approx(scared / len(answers))


def test_a_humans_sums_name_the_faces_and_the_seats_of_a_variant():
    faces = PUBLISHED.with_faces("intimidation.outcome", ["True", "False"] * 3)
    start = under(numbers(faces, gives_up_from=6), START.with_player(ME, slots=2), ALLY)
    start = under(off("auction.call.intimidated", "auction.call.gives-up"), start)
    assert sums(start).brief(63)[-1] == "Chance to scare Green off: 50%."
    assert sums(start).working(63)[-2:] == [
        "The automas roll 1 die: if the highest is 1, 3 or 5, that scares Green off.",
        "Chance that the price alone makes an automa pass: Green 52% and Purple 0%.",
    ]
