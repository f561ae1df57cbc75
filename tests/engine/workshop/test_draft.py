"""Each kind of edit changes what its clause does, and what the sheet says."""

import pytest

from engine.core.rule_sheet import Options
from engine.core.rule_sheet.differences import differences
from engine.core.rule_sheet.listing import wording_of
from engine.core.variant import Addition, Check, Variant
from engine.errors import MalformedError
from engine.workshop.draft import Draft
from tests.engine.workshop.sheet import (
    BOWL,
    DICE,
    IS_LATE,
    NEVER,
    PICK,
    TABLE,
    WAY,
    Rules,
    Toy,
    trace_of,
)

PUBLISHED = Draft(Toy)
ODD, SMALL = Check(word="odd", at_least=1), Check(word="size", at_most=3)
LATE = [Check(word="round", at_least=4)]


def picked(draft, round_number=1):
    return PICK.choose(trace_of(draft, round_number), None, Options([1, 2, 3, 4, 5]))


def wording(draft, clause_id):
    return wording_of(draft.clauses[clause_id], draft.settings)


def listed(draft):
    return [each.text for each in differences(Toy.rule_sheet, draft.settings)]


def test_preferences_are_moved_and_switched_off():
    moved, off = PUBLISHED.moved("turn.pick.large", 0), PUBLISHED.switched("turn.pick.even", False)
    assert [*map(picked, (PUBLISHED, moved, off))] == [4, 5, 5]
    assert listed(moved) == ["Now first (was second): “Prefers the largest”"]
    assert listed(off) == ["Switched off: “Prefers an even one”"]


def test_a_clause_is_limited_to_a_situation():
    draft = PUBLISHED.limited("turn.pick.even", LATE)
    assert (picked(draft, 3), picked(draft, 4)) == (5, 4)
    assert wording(draft, "turn.pick.even") == (
        "(Only if the round is at least 4.) Prefers an even one"
    )


@pytest.mark.parametrize(
    ("addition", "number", "words"),
    [
        (
            Addition(way="prefer", where=(ODD, SMALL)),
            3,
            "Prefers a number if it is odd and the size is at most 3",
        ),
        (Addition(way="least", word="size"), 1, "Prefers the lowest size"),
        (
            Addition(way="most", word="size", less="square"),
            1,
            "Prefers the highest size, less the square",
        ),
    ],
)
def test_a_preference_is_added(addition, number, words):
    draft = PUBLISHED.added("turn.pick", addition)
    assert (picked(draft), wording(draft, "turn.pick.own-1")) == (number, words)


def test_a_list_that_is_off_keeps_only_its_fixed_clauses():
    trace = trace_of(PUBLISHED.switched("turn.never", False))
    assert [n for n in (-1, 7) if NEVER.allow(trace, None, n)] == [7]


def test_an_added_veto_says_why():
    trace = trace_of(PUBLISHED.added("turn.never", Addition(way="veto", where=(ODD,))))
    assert [n for n in (2, 3) if NEVER.allow(trace, None, n)] == [2]
    assert [line.text for line in trace.reasons] == ["Not 3: it is odd"]


def test_a_spare_alternative_comes_before_the_fixed_last_one():
    draft = PUBLISHED.added("turn.way", Addition(way="spare", word="run"), LATE)
    draft = draft.moved("turn.way.own-1", 9).switched("turn.way.walk", False)
    assert [WAY.decide(trace_of(draft, n), None) for n in (3, 4)] == ["wait", "run"]


def test_a_condition_that_is_off_never_holds():
    drafts = PUBLISHED, PUBLISHED.switched("turn.late", False)
    assert [IS_LATE.holds(trace_of(draft), None) for draft in drafts] == [True, False]


def test_a_tables_faces_change_its_results_and_its_odds():
    draft = PUBLISHED.with_faces("turn.table", "211222")
    assert TABLE.look_up(trace_of(draft), 1) == 2
    assert TABLE.odds(draft.settings) == pytest.approx({1: 16 / 36, 2: 20 / 36})
    assert listed(draft) == ["In “The die says”: 1 means Two (not One)"]


def test_a_term_is_added():
    draft = PUBLISHED.added("turn.dice", Addition(way="add", word="cash", amount=-2))
    assert DICE.total(trace_of(draft), 3) == -4
    assert wording(draft, "turn.dice.own-1") == "Minus 2 times the cash."


def test_a_bowl_takes_other_numbers_and_new_lines():
    blue = Addition(way="put in", word="size", amount=3, where=(Check(word="is-2", at_least=1),))
    draft = PUBLISHED.with_house_rule("cubes", 1).added("turn.bowl", blue)
    assert BOWL.fill(trace_of(draft), None).counts == {1: 1, 2: 7}
    assert wording(draft, "turn.bowl.own-1") == (
        "Put in 3 cubes for a colour times the size, if it is blue."
    )


def test_taking_every_edit_back_leaves_nothing():
    draft = PUBLISHED.added("turn.pick", Addition(way="least", word="size"))
    draft = draft.moved("turn.pick.large", 0).with_faces("turn.table", "222222")
    draft = draft.with_house_rule("cubes", 1).reverted("turn.pick")
    assert draft.order("turn.pick") == ["even", "own-1", "large"]
    draft = draft.reverted("turn.pick.own-1").with_faces("turn.table", "111222")
    assert draft.with_house_rule("cubes", 3).variant == Variant()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"turn.nothing": {"off": True}}, "no such clause"),
        ({"turn.never.negative": {"off": True}}, "They are illegal"),
        ({"turn.roll": {"off": True}}, "need its result"),
        ({"turn.late": {"when": [{"word": "__class__", "at_least": 1}]}}, "no word '__class__'"),
        ({"turn.late": {"when": [{"word": "round", "at_least": 2, "at_most": 1}]}}, "no value"),
        ({"turn.pick": {"order": ["even", "even"]}}, "twice"),
        ({"turn.pick": {"order": ["own-1"]}}, "no clause 'own-1'"),
        ({"turn.way": {"order": ["wait", "walk"]}}, "no clause 'wait' that can be moved"),
        ({"turn.pick.own-1": {"adds": {"way": "most", "word": "size"}}}, "leaves it out"),
        ({"turn.table": {"faces": ["1"]}}, "6 faces, not 1"),
        ({"turn.table": {"faces": [*"111113"]}}, "not '3'"),
        ({"turn.late": {"faces": ["1"]}}, "only a dice table"),
        ({"turn.late": {"code": "print()"}}, "code"),
    ],
)
def test_a_change_that_does_not_fit_is_refused_with_its_cause(changes, cause):
    with pytest.raises(MalformedError, match=cause):
        Toy.read_settings({"variant": {"name": "Odd", "changes": changes}})


def test_a_seats_variant_replaces_all_but_the_rules_of_the_whole_table():
    own = Rules(speed=2, cubes=9).under(Variant(settings={"dice": 1, "speed": 5}))
    assert (own.speed, own.cubes, own.dice) == (2, 3, 1)


@pytest.mark.parametrize(
    ("given", "parts", "stored"),
    [
        ({"both": 6}, (6, 6), {"both": 6}),
        ({"both": 6, "cubes": 3}, (3, 6), {"dice": 6}),
        ({"cubes": 1}, (1, 3), {"cubes": 1}),
    ],
)
def test_an_umbrella_sets_its_parts(given, parts, stored):
    rules = Toy.read_settings(given)
    assert (rules.cubes, rules.dice) == parts
    assert rules.as_variant().settings == stored
    assert Toy.read_settings(stored) == Toy.read_settings(rules.model_dump()) == rules
