"""The sentence with which Why opens."""

import pytest

from engine.lab.selfplay import play_out, seating
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    after,
    company,
    explained,
    position_in,
)
from tests.playing import game_of


def summaries(reasons):
    return [reason for reason in reasons if reason.kind == "summary"]


def said(position, *faces):
    return [summary.text for summary in summaries(explained(position, *faces)[1])]


@pytest.mark.parametrize(("seed", "seats"), [(1, 4), (2, 5), (3, 4), (4, 2)])
def test_each_instruction_has_one_plain_sentence(seed, seats):
    game, turns = game_of("indonesia"), []
    assert not play_out(game, seating(game, seats), seed, observe=turns.append).failure
    decided = [turn for turn in turns if turn.trace.reasons]
    assert len(decided) > 30
    for turn in decided:
        told = game.instructions(turn.before, game.read_move(turn.written))
        found = summaries(turn.trace.reasons)
        assert [s.marks for s in found] == [(i.target,) if i.target else () for i in told]
        for text in (summary.text for summary in found):
            assert len(text) < 190, text
            assert text.find(".") == len(text) - 1, text
            assert not any(sign in text for sign in ("÷", "×", "None", " .", "  ")), text


RICE = company("rice0", ME, "a0")


def test_a_sale_names_its_fees_and_its_area_the_new_sea():
    position = position_in("operations", RICE, company("shipping0", HUMAN, "s0"), cities="d0")
    assert said(position) == [
        "It must sell all that it can, and no way costs less than these 5 in fees.",
        "It sold every good, and takes this free area to reach a new sea.",
    ]


def test_a_sale_names_the_preference_that_changed_it():
    """Whichever line the search tries first, one of the two positions needs the other."""
    found = set()
    for first, second in ((HUMAN, ALLY), (ALLY, HUMAN)):
        lines = company("shipping0", first, "s0"), company("shipping1", second, "s0")
        found.add(said(position_in("operations", RICE, *lines, cities="d0"))[0])
    assert "It sells all that it can, on automas’ ships rather than a human’s." in found


def test_a_ship_names_the_city_that_it_is_for():
    line = company("shipping0", ME, "s0")
    position = position_in("operations", RICE.but(has_operated=True), line, cities="d2")
    assert said(position) == ["This ship helps to carry its own goods to Isle 2."]


@pytest.mark.parametrize(
    ("face", "opening"), [(1, "This is its best deed"), (6, "A die picks its second-best deed")]
)
def test_a_deed_is_the_best_or_the_dies_choice(face, opening):
    line = company("shipping0", HUMAN, "s0")
    (sentence,) = said(position_in("acquisitions", line, cities="d0", offer="rice0 oil0"), face)
    assert sentence.startswith(opening)
    assert "could sell to Isle 0" in sentence


@pytest.mark.parametrize(
    ("bids", "fields", "sentence"),
    [
        ({}, {}, "No human has bid yet, so it bids what its dice come to: 12."),
        ({}, {"cash": 5}, "Its dice gave 12, which is more than its cash, so it bids 5."),
        ({}, {"bid": 2}, "It bids only 6, because its multiplier is higher than any human’s."),
        ({HUMAN: 9}, {}, "It starts from a human’s bid of 9, and a die takes that to 13."),
        (
            {HUMAN: 9, ALLY: 0, "yellow": 0},
            {},
            "It bids last, and 10 is enough for the place that its dice would win.",
        ),
    ],
)
def test_a_bid_names_what_set_its_amount(bids, fields, sentence):
    assert said(position_in("bids", bids=bids, purple=fields), 4, 4, 4) == [sentence]


def test_an_intimidated_automa_says_so():
    pieces = RICE, company("rice1", HUMAN, "a2")
    start = position_in("mergers", *pieces, seats=(HUMAN, ME), turn=HUMAN, blue={"mergers": 2})
    position, _ = after(start, {"do": "merge", "companies": ["rice0", "rice1"], "bid": 44})
    assert said(position, 6, 1) == ["A human’s raise of 2 steps scares all the automas off."]
