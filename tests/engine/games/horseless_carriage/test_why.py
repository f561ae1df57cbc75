"""The sentence with which Why opens."""

from random import Random

import pytest

from engine.core.card import Card
from tests.engine.games.horseless_carriage.tables import (
    Decision,
    buyers,
    owning,
    shop,
    steps,
    table,
)
from tests.playing import give_input, new_session


def summaries(decision):
    return [(r.text, *r.marks) for r in decision.reasons if r.kind == "summary"]


@pytest.mark.parametrize("seed", range(4))
def test_every_instruction_of_a_game_has_one_sentence_of_its_own(seed):
    session, random, phases = new_session("horseless-carriage", seed=seed), Random(seed), set()
    while not session.is_over:
        for step in Card(session).steps:
            (summary,) = (reason for reason in step.reasons if reason.kind == "summary")
            assert summary.marks in ((), (step.instruction.target,))
            assert summary.text.endswith(".")
            assert ". " not in summary.text
            assert all(len(reason.options) <= 3 for reason in step.reasons)
            phases.add(step.before_move.phase)
        give_input(session, random)
    assert len(phases) == 10


def test_each_research_marker_says_which_cube_moved_it():
    position = owning(table("research"), "green", research=2)
    assert summaries(Decision(position, ("green", "green"))) == [
        (
            "Green drew a range cube, and its bowl favours range as the newer active track.",
            "step:range:1",
        ),
        (
            "Green drew two cubes for the other active track, and one counts for speed.",
            "step:speed:1",
        ),
    ]
    position = owning(table("research"), "green", research=3)
    said = summaries(Decision(position, ("green", "green", "red")))
    assert "a second cube advances another automa" in said[1][0]


def test_a_focus_slot_names_what_it_opens():
    ((text, mark),) = summaries(Decision(steps(table("focus"), speed=(2,)), "red"))
    assert "(5 of the 10 in its bowl)" in text
    assert (text.endswith("opens more speed."), mark) == (True, "slot:1")


def test_a_build_names_the_dealership_that_gets_marketing():
    ((text,),) = summaries(Decision(owning(table("build"), "green", shop()), "green"))
    assert "enlarges Luton’s window" in text


@pytest.mark.parametrize(
    ("niches", "cube", "words"),
    [
        ({"x0y0": 1}, "red", "This is the only niche that Green can sell to."),
        ({"x0y0": 1, "x1y1": 2}, "green", "no niche pays it more than this one’s $6."),
        ({"x0y0": 1, "x1y1": 2}, "red", "but can take no buyer from a human"),
        ({"x0y0": 1, "x1y0": 1}, "green", "of equal niches, this one is nearest the lower left."),
    ],
)
def test_a_sale_gives_the_reason_that_settled_its_niche(niches, cube, words):
    position = owning(buyers(table("sell"), **niches), "green", shop(), stock=2)
    decision = Decision(position, cube)
    (text, niche), _ = summaries(decision)
    assert words in text
    assert niche == decision.move.niche


def test_a_spiteful_sale_says_what_it_costs_and_its_window_why_it_lies_there():
    position = owning(buyers(table("sell"), x0y0=2, x0y1=1), "green", shop(), stock=2)
    sale, window = summaries(Decision(owning(position, "red", shop(), stock=2), "red"))
    assert sale == (
        "Green drew a spite cube, and no sale costs a human more than this one’s $6.",
        "x0y0",
    )
    assert window[0].endswith("the most buyers’ money under the window: $9.")
