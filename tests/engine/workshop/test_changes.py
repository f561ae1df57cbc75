import pytest

from engine.core.rule_sheet import DiceTable
from engine.core.variant import Addition, Check
from engine.errors import FileError
from engine.games import game_ids, game_type
from engine.storage.presets import keep_preset
from engine.workshop.bench import Bench
from engine.workshop.changes import changes_to, reverted, wholly_reverted
from engine.workshop.draft import Draft
from engine.workshop.draft_files import (
    blank_draft,
    holds_work,
    preset_of,
    read_draft,
    write_draft,
)
from engine.workshop.house_rules import house_rules, rules_of_faces
from engine.workshop.index import differences_of, matches
from tests.random_edits import random_variant

BUS = blank_draft(game_type("bus"))
LIST, FIRST, LAST = (
    "vroom.building",
    "vroom.building.human-reaches",
    "vroom.building.far-from-humans",
)


def test_a_run_of_edits_to_one_field_is_undone_as_one():
    bench = Bench(BUS)
    for rounds in (4, 5):
        bench.put(bench.draft.with_house_rule("early_rounds", rounds), "early_rounds")
    bench.put(off := bench.draft.switched(FIRST, is_on=False))
    bench.undo()
    assert bench.draft.variant.settings == {"early_rounds": 5}
    bench.undo()
    assert (bench.draft, bench.can_undo) == (BUS, False)
    bench.redo()
    bench.redo()
    assert (bench.draft, bench.can_redo) == (off, False)


def test_typing_back_to_the_start_leaves_nothing_to_undo():
    bench = Bench(BUS)
    for rounds in (4, 3):
        bench.put(bench.draft.with_house_rule("early_rounds", rounds), "early_rounds")
    assert not bench.can_undo


def test_a_moved_clause_goes_back_alone_and_an_added_one_moves_no_other():
    word = next(iter(BUS.clauses[LIST].vocabulary.measures))
    added = BUS.added(LIST, Addition(way="most", word=word))
    assert (changes_to(added, FIRST), changes_to(added, LIST)) == ([], [])
    moved = added.moved(LAST, 1).limited(LAST, [Check(word="round", at_least=2)])
    assert changes_to(moved, LAST) == ["limited", "was fourth"]
    assert changes_to(moved, LIST) == ["reordered"]
    assert reverted(moved, LAST) == added
    assert wholly_reverted(moved, LIST) == BUS


@pytest.mark.parametrize("game_id", game_ids())
def test_every_difference_has_a_place_and_reverting_them_all_gives_the_published_rules(game_id):
    kind = game_type(game_id)
    draft = Draft(kind, random_variant(kind, 1))
    places = differences_of(draft)
    assert places
    for place in places:
        assert place.clause in draft.clauses or place.house_rule in house_rules(kind)
    for decision in kind.rule_sheet.decisions:
        for clause in decision.clauses:
            draft = wholly_reverted(draft, clause.id)
    assert not draft.variant.changes
    assert not any(place.clause for place in differences_of(draft))


@pytest.mark.parametrize("game_id", game_ids())
def test_the_search_finds_every_house_rule_but_an_umbrella(game_id):
    draft, model = Draft(kind := game_type(game_id)), kind.settings_type
    assert house_rules(kind).keys() == model.house_rules().keys() - model.umbrellas.keys()
    assert all(matches(draft, key) for key in [*house_rules(kind)][::5])


def test_the_search_goes_by_decision_and_by_wording():
    assert matches(BUS, "VROOM")[-1].decision == "vroom"
    assert [place.clause for place in matches(BUS, "vroom garbled")] == [f"{LIST}.nobody-else"]
    assert matches(BUS, "next round's destination")
    assert not matches(BUS, "zeppelin")


def test_a_number_that_sets_a_tables_faces_is_told_from_one_that_does_not():
    assert not rules_of_faces(BUS.kind, BUS.clauses["first-action.early"])
    kind = game_type("indonesia")
    tables = [each for each in kind.rule_sheet.clauses.values() if isinstance(each, DiceTable)]
    titles = [rule.title for table in tables for rule in rules_of_faces(kind, table)]
    assert "Highest die that takes the best deed" in titles


def test_a_draft_holds_work_until_the_library_has_it():
    draft = BUS.switched(FIRST, is_on=False)
    assert (holds_work(BUS), holds_work(draft)) == (False, True)
    keep_preset(preset_of(draft))
    assert not holds_work(draft)


def test_a_draft_is_kept_even_under_a_name_that_cannot_be_saved(tmp_path):
    variant = BUS.switched(FIRST, is_on=False).variant.but(name="Published rules", notes="<b>\n")
    write_draft(draft := Draft(BUS.kind, variant), tmp_path / "draft.json")
    assert read_draft(BUS.kind, tmp_path / "draft.json") == draft


def test_a_damaged_draft_is_put_aside(tmp_path):
    (tmp_path / "draft.json").write_text('{"format": 2')
    with pytest.raises(FileError, match="is kept as"):
        read_draft(BUS.kind, tmp_path / "draft.json")
    assert [path.read_text() for path in tmp_path.glob("draft-damaged-*.txt")] == ['{"format": 2']
