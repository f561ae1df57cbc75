"""Bowls, on a sheet about a picnic."""

import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.rule_sheet import (
    Bowl,
    Cube,
    Decision,
    Draw,
    LeaveOut,
    PutIn,
    RuleSheet,
    TakeOut,
    Trace,
)
from engine.core.rule_sheet.listing import listing
from engine.core.settings import Settings


class Rules(Settings):
    per_guest: int = 2


PICNIC = Decision("picnic", "Picnic", source="Heading")
CUBES = {"jam": Cube("red", "jam"), "pea": Cube("green", "peas")}
EACH = PutIn("each", "One of each.", 1)
BOWL = Bowl(
    PICNIC,
    "bowl",
    "It draws its food.",
    EACH,
    PutIn(
        "guests",
        "Jam for each guest.",
        "per_guest",
        lambda it, _: it.get("guests", 0),
        of=["jam"],
        says="{amount} for {times:#guest}",
    ),
    TakeOut(
        "ants",
        "Ants eat.",
        1,
        lambda it, _: it["ants"],
        when=lambda it: "ants" in it,
        blanks=lambda it, food: {"food": food.upper()},
        says="{amount} of the {food}",
    ),
    LeaveOut("frost", "No peas in a frost", lambda it: "frost" in it, of=["pea"], ruling="Ours."),
    cubes=CUBES,
    says={"": "Food", "more": "More for {who}"},
)
AGAIN = Draw(PICNIC, "again", "It draws again")
OTHER = Bowl(PICNIC, "other", "Another bowl", EACH, cubes=lambda it: {it: Cube("blue", it)})


def new_trace(rules=None, **chance):
    return Trace(rules or Rules(), Chance("s", **chance))


def stock(trace):
    return {choice.value: (choice.count, choice.note) for choice in trace.reasons[-1].bowl}


def test_each_colour_says_why_its_cubes_are_there_and_none_goes_below_nothing():
    BOWL.fill(trace := new_trace(), {"guests": 2, "ants": 3}).draw(trace)
    assert stock(trace) == {
        "red": (2, "the usual 1, plus 4 for 2 guests, less 3 of the JAM"),
        "green": (0, "the usual 1, less 1 of the PEA"),
    }
    assert str(trace.reasons[-1]) == "Food: drew red (jam)"


def test_a_line_is_reached_where_it_belongs_and_decides_if_it_changes_the_bowl():
    BOWL.fill(trace := new_trace(), {})
    assert [clause.split(".")[-1] for clause in trace.reached] == [
        "bowl",
        "each",
        "guests",
        "frost",
    ]
    assert trace.decided == ["picnic.bowl.each"]


def test_a_colour_that_is_left_out_has_a_line_of_its_own():
    assert BOWL.fill(trace := new_trace(), {"frost": 1}).draw(trace, 2) == ["jam"]
    assert str(trace.reasons[0]) == "No peas in a frost [our ruling]"
    assert trace.reasons[0].clause == "picnic.bowl.frost"
    assert "green" not in stock(trace)


def test_cubes_go_back_unless_they_are_kept_out():
    contents = BOWL.fill(trace := new_trace(), {})
    drawn = contents.draw(trace, 2)
    assert len(contents) == 2
    contents.keep_out(drawn)
    assert contents.draw(trace, case="more", who="us") == []
    assert str(trace.reasons[-1]) == "More for us: drew nothing"
    assert stock(trace)["red"] == (0, "the usual 1, less 1 drawn already")


@pytest.mark.parametrize(("by", "key"), [(None, "picnic.bowl#1"), (AGAIN, "picnic.again#1")])
def test_real_cubes_are_keyed_by_the_clause_that_draws_and_typed_by_colour(by, key):
    with pytest.raises(Unanswered) as pause:
        BOWL.fill(trace := new_trace(own_dice=True), {}).draw(trace, by=by)
    assert pause.value.question.key == key
    trace = new_trace(answers={key: ("green",)})
    assert BOWL.fill(trace, {}).draw(trace, by=by) == ["pea"]


def test_a_house_rule_sets_a_lines_cubes_and_the_sheet_lists_it_there():
    assert BOWL.fill(new_trace(Rules(per_guest=5)), {"guests": 1}).counts["jam"] == 6
    clauses = listing(RuleSheet("Ours.", [], [PICNIC]), Rules())["clauses"]
    assert [(c["kind"], c["house_rules"]) for c in clauses if c["within"] == "picnic.bowl"] == [
        ("put in", []),
        ("put in", ["per_guest"]),
        ("take out", []),
        ("leave out", []),
    ]


def test_a_shared_line_has_an_id_in_each_bowl():
    assert OTHER.fill(trace := new_trace(), "tea").draw(trace) == ["tea"]
    assert trace.decided == ["picnic.other.each"]
