from random import Random

import pytest

from engine.storage.saves import write_save
from tests.gui.workshop.designer import FIRST, TABLE
from tests.playing import give_input, new_session


def moves(designer):
    return designer.position.published.text.text(), designer.position.changed.text.text()


def test_a_position_is_found_in_which_the_two_moves_differ(designer):
    designer.push("Find where the variant matters")
    assert designer.position.status.text().startswith("Nothing is changed yet")
    designer.turn_to("The first marker of a round")
    designer.pick(designer.rows[TABLE].table.faces[0], "Clock")
    designer.push("Find a position where this matters")
    designer.wait()
    published, changed = moves(designer)
    assert published != changed
    assert changed.endswith("chooses Clock")
    assert "lower die, 1, means Clock" in designer.position.changed.why.toPlainText()
    lit = designer.position.board.layers.lit
    assert lit["chosen"].keys() == {"action:clock"} != lit["hands"].keys()
    designer.press("Ctrl+Z")
    assert moves(designer) == (published, published)


@pytest.mark.usefixtures("without_position")
def test_a_search_can_be_stopped_and_says_if_it_finds_nothing(designer, monkeypatch):
    designer.turn_to("Vroom")
    designer.select(FIRST)
    designer.push("Only if…")
    rounds = designer.draft.kind.rule_sheet.situations.words["round"].words
    designer.pick(designer.field("Situation 1"), f"the {rounds} is…")
    designer.enter("Situation 1: number", 0)
    designer.push("Use")
    monkeypatch.setattr("gui.workshop.position.walk.MOST_GAMES", 10_000)
    designer.push("Find where the variant matters")
    designer.push("Stop")
    assert (designer.position.status.text(), designer.position.walk.worker.is_busy) == (
        "Stopped.",
        False,
    )
    monkeypatch.setattr("gui.workshop.position.walk.MOST_GAMES", 1)
    designer.push("Find where the variant matters")
    designer.wait()
    assert designer.position.status.text().startswith("No position was found")


def test_positions_come_from_the_game_under_way_the_store_and_a_file(launch, tmp_path):
    session, random = new_session(), Random(1)
    for _ in range(25):
        give_input(session, random)
    write_save(session, tmp_path / "evening.emptychair")
    write_save(new_session("harbor"), tmp_path / "harbor.emptychair")
    designer = launch().sit_down(session).open_workshop()
    designer.push("Only this decision")
    told = [step.text for step in session.steps if step.origin == "automa"]
    walk, status = designer.position.walk, designer.position.status

    def fetch(source, then=lambda: None):
        designer.push("Another game…")
        designer.pick_from_menu(source)
        then()
        designer.wait()

    fetch("The game under way")
    while walk.place >= len(told):
        designer.push("Previous decision")
    assert moves(designer)[0] == told[-1]
    designer.press("Alt+Left")
    assert moves(designer)[0] == told[-2]
    latest = len(walk.course.moments) - 1
    fetch("A stored game", lambda: designer.push("Use this game"))
    assert walk.place == latest
    fetch("A saved file", lambda: designer.name_file(tmp_path / "harbor.emptychair"))
    assert status.text() == "That is a game of Harbor, not of Bus."
    fetch("A saved file", lambda: designer.name_file(tmp_path / "evening.emptychair"))
    assert designer.position.caption.text().startswith("evening")


def test_a_bowl_shows_its_odds_as_its_numbers_change(launch):
    designer = launch().open_workshop("horseless-carriage")
    designer.turn_to("Set Focus")
    odds = next(row.odds for row in designer.rows.values() if row.odds)
    assert "%" in odds.toPlainText()
    assert "published" not in odds.toPlainText()
    counter = next(r.rules[0].field for r in designer.rows.values() if r.clause.kind == "put in")
    designer.enter(counter.accessibleName(), counter.value() + 3)
    assert "published" in odds.toPlainText()


def test_other_dice_are_rolled_for_both_sides_alike(designer):
    designer.turn_to("The first marker of a round")
    seen = set()
    for _ in range(4):
        designer.push("Other dice")
        cards = designer.position.published, designer.position.changed
        published, changed = (card.why.toPlainText() for card in cards)
        assert published == changed
        seen.add(published)
    assert len(seen) > 1
