import pytest
from PySide6.QtWidgets import QApplication

from engine.core.rule_sheet.fitting import ways_to_add
from engine.core.variant import Addition, Check
from engine.games import game_ids
from engine.workshop.house_rules import house_rules
from gui.workshop.sheet.rule_control import RuleControl
from tests.gui.workshop.designer import FIRST, LAST, SECOND, TABLE

pytestmark = pytest.mark.usefixtures("without_position")
LIST = "vroom.passenger"


def shown(designer):
    rows = [row for row in designer.rows.values() if row.id.startswith(f"{LIST}.")]
    return [row.id for row in sorted(rows, key=lambda row: row.y())]


def test_clauses_are_dragged_switched_reverted_and_undone(designer):
    designer.turn_to("Vroom")
    published = shown(designer)
    designer.drag_clause(FIRST, onto=LAST, midway=lambda: designer.press("Space", "Esc"))
    assert not designer.differences
    designer.drag_clause(FIRST, onto=LAST)
    assert shown(designer) == [*published[1:], FIRST]
    designer.tap(designer.rows[FIRST].switch)
    assert designer.rows[FIRST].marks.text() == "Off, was first"
    designer.tap(designer.rows[FIRST].revert_button)
    assert (shown(designer), designer.differences) == (published, [])
    designer.push("Undo")
    assert not designer.rows[FIRST].switch.isChecked()
    designer.press("Ctrl+Z", "Ctrl+Z")
    assert not designer.button("Undo").isEnabled()
    designer.push("Redo")
    assert shown(designer)[-1] == FIRST


def test_the_keys_alone_find_move_switch_and_limit_a_clause(designer):
    designer.press("Ctrl+F")
    designer.type("passenger whom a human can reach")
    designer.press("Return", "Down", "Alt+Up")
    assert shown(designer)[:2] == [SECOND, FIRST]
    designer.press("Tab", "Tab", "Space")
    assert designer.draft.change(FIRST).off
    designer.press("Space", "Return", "Return")
    assert designer.rows[FIRST].wording.text().startswith("(Only if")
    assert QApplication.focusWidget() is designer.rows[FIRST]


def test_a_clause_is_written_with_a_preview_edited_and_removed(designer):
    designer.turn_to("Vroom")
    name, measure = [*designer.draft.clauses[LIST].vocabulary.measures.items()][1]
    designer.add_to(LIST)
    designer.push("Remove test 1")
    assert not designer.button("Add").isEnabled()
    designer.pick(designer.field("Kind"), "Prefer the lowest of a measure")
    designer.pick(designer.field("Measure"), f"the {measure.words}")
    assert designer.front.sentence.text() == f"Prefers the lowest {measure.words}"
    designer.push("+ Add a situation")
    rounds = designer.draft.kind.rule_sheet.situations.words["round"].words
    designer.pick(designer.field("Situation 1"), f"the {rounds} is…")
    designer.enter("Situation 1: number", 4)
    sentence = designer.front.sentence.text()
    designer.push("Add")
    own = shown(designer)[0]
    assert designer.rows[own].wording.text() == sentence
    assert designer.draft.change(own).when == (Check(word="round", at_least=4),)

    designer.push("Edit…")
    assert designer.front.sentence.text() == sentence
    designer.pick(designer.field("Kind"), "Prefer the highest of a measure")
    designer.push("Use")
    assert designer.draft.change(own).adds == Addition(way="most", word=name)
    designer.press("Del")
    assert (shown(designer)[0], designer.differences) == (FIRST, [])


def test_a_table_shows_its_odds_and_a_difference_leads_back_to_it(designer):
    designer.turn_to("The first marker of a round")
    designer.pick(designer.rows[TABLE].table.faces[0], "Vroom")
    assert "Vroom 39% (was 8%)" in designer.rows[TABLE].table.totals.text()
    designer.enter("Early rounds", 5)
    assert "round 5" in designer.rows[TABLE].wording.text()
    designer.select(TABLE)
    designer.press("Space")
    assert designer.draft.clauses[TABLE].fixed in designer.notice
    designer.turn_to("Clock")
    designer.tap_item(designer.desk.contents.differences, 1)
    assert QApplication.focusWidget() is designer.field("Early rounds")
    designer.push("Reset Early rounds")
    assert len(designer.differences) == 1
    designer.press("Up", "Ctrl+Z")
    assert designer.field("Early rounds").value() == 3


def test_a_house_rule_that_will_not_do_is_refused_with_its_cause(designer):
    designer.show_game("wireless")
    designer.turn_to("House rules")
    designer.enter("Action stack A", "0 0 0 0")
    designer.press("Return")
    assert "not all 0" in designer.notice
    assert designer.field("Action stack A").text() == "2 1 1 2"
    designer.enter("Action stack A", "3 1 1 1")
    designer.press("Ctrl+S")
    assert (designer.draft.settings.stack_a, designer.workshop.state.text()) == ("3 1 1 1", "")


@pytest.mark.parametrize("game_id", game_ids())
def test_each_automas_longest_page_fits_and_takes_clauses_and_all_house_rules_show(launch, game_id):
    designer = launch().open_workshop(game_id)
    kind = designer.draft.kind
    decision = max(kind.rule_sheet.decisions, key=lambda each: len([*each.all_clauses()]))
    designer.turn_to(decision.title)
    assert [*designer.rows] == [clause.id for clause in decision.all_clauses()]
    lists = {clause.kind: clause.id for clause in decision.clauses if ways_to_add(clause)}
    for list_id in lists.values():
        designer.add_to(list_id)
        designer.push("Add")
        assert designer.rows[f"{list_id}.own-1"].marks.text() == "Added"
    assert not designer.desk.sheet.page.horizontalScrollBar().maximum()
    designer.turn_to("House rules")
    controls = designer.desk.sheet.page.findChildren(RuleControl)
    assert {each.rule.key for each in controls} == house_rules(kind).keys()
    assert designer.workshop.width() == 1366


def test_a_rulings_switch_stands_beside_its_clause(designer):
    designer.turn_to("Clock")
    controls = (each for row in designer.rows.values() for each in row.rules)
    switch = next(each for each in controls if each.rule.published is False)
    designer.tap(switch.field)
    assert designer.draft.variant.settings == {switch.rule.key: True}
    designer.push(f"Reset {switch.rule.title}")
    assert (switch.field.isChecked(), designer.differences) == (False, [])
