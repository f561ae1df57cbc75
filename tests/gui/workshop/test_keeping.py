import shutil

import pytest

from engine.storage.presets import keep_preset, new_preset, saved_presets, write_preset
from engine.workshop.draft_files import draft_folder
from tests.gui.workshop.designer import FIRST

pytestmark = pytest.mark.usefixtures("without_position")


def switch_off(designer):
    designer.turn_to("Vroom")
    designer.tap(designer.rows[FIRST].switch)
    return designer.draft


def test_a_draft_outlasts_another_game_closing_and_a_restart(launch):
    designer = launch().open_workshop()
    switch_off(designer)
    designer.turn_to("Author and notes")
    designer.enter("Author", "Ann & <b>")
    designer.enter("Notes", "Kinder.")
    draft = designer.draft
    assert (draft.variant.author, draft.variant.notes) == ("Ann & <b>", "Kinder.")
    designer.show_game("harbor")
    assert not designer.differences
    designer.show_game("bus")
    designer.press("Ctrl+W")
    assert designer.open_workshop().draft == draft
    designer.at = None
    designer.window.close()
    assert launch().open_workshop().draft == draft


def test_a_draft_outlasts_a_crash_and_a_second_app_leaves_it_alone(launch, tmp_path, monkeypatch):
    designer = launch().open_workshop()
    draft = switch_off(designer)
    designer.qtbot.waitUntil(lambda: any(draft_folder("bus").glob("*.json")))
    second = launch().open_workshop()
    assert not second.differences
    second.at = None
    second.window.close()
    # A crash leaves the files as they are now, with nobody holding their locks.
    folder = draft_folder("bus")
    monkeypatch.setenv("EMPTYCHAIR_HOME", str(tmp_path / "after"))
    shutil.copytree(folder, draft_folder("bus"), ignore=shutil.ignore_patterns("*.lock"))
    assert launch().open_workshop().draft == draft


def test_a_draft_that_cannot_be_written_stops_the_app_from_quitting(launch, data_folder):
    designer = launch()
    data_folder.mkdir(exist_ok=True)
    (data_folder / "workshop").write_text("in the way")
    switch_off(designer.open_workshop())
    designer.window.close()
    assert "cannot be stored" in designer.message()
    designer.push("Quit anyway")
    assert designer.workshop is None


def test_saving_asks_before_it_replaces_another_variant(designer):
    keep_preset(new_preset("bus", "Mine", {"early_rounds": 1}))
    switch_off(designer)
    designer.enter("Name", "Published rules")
    designer.push("Save")
    assert "need another name" in designer.notice
    designer.enter("Name", "Mine")
    designer.push("Save")
    designer.push("Replace it")
    designer.tap(designer.rows[FIRST].switch)
    designer.push("Open…")
    designer.pick_from_menu("Mine")
    assert designer.draft.change(FIRST).off
    assert [each.variant for each in saved_presets("bus")[0]] == [designer.draft.variant]


def test_an_import_goes_to_its_game_and_a_bad_one_changes_nothing(designer, tmp_path):
    draft = switch_off(designer)
    (tmp_path / "bad.json").write_text('{"format": 2, "type": "preset", "game": "bus"')
    designer.push("Import…")
    designer.name_file(tmp_path / "bad.json")
    assert ("cut short" in designer.notice, designer.draft) == (True, draft)
    write_preset(new_preset("wireless", "Hard", {"difficulty": "hard"}), tmp_path / "hard.json")
    designer.push("Import…")
    designer.name_file(tmp_path / "hard.json")
    assert designer.differences == ["Difficulty: Hard (published: Normal)"]


def test_the_rule_sheet_leads_to_the_workshop_which_prints_the_draft(launch, tmp_path):
    designer = launch()
    designer.press("Shift+F1")
    designer.enter("Game", "Harbor")
    designer.push("Change in the workshop")
    designer.go_to_workshop()
    assert designer.draft.kind.id == "harbor"
    designer.push("Print…")
    designer.name_file(tmp_path / "sheet.pdf")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_the_start_screens_buttons_have_room_for_their_words(launch):
    buttons = launch().buttons()
    assert "Automa workshop" in buttons
    assert all(each.width() >= each.sizeHint().width() for each in buttons.values() if each.text())
