"""Variants at the table."""

import shutil

import pytest

from engine.core.play import play_of
from engine.core.variant import Variant
from engine.games import game_ids
from engine.play_log.figures import table_level
from engine.play_log.wording import opponents
from engine.storage import presets
from engine.storage.autosave import load_autosave
from engine.storage.boards import shipped_board
from engine.storage.relocation import relocate
from engine.storage.saves import read_save, write_save
from gui.app.files import progress_of
from gui.dialogs.new_game import NewGameDialog
from tests.gui.levels.fakes import shown_texts
from tests.playing import play_until
from tests.variants import NAME, bus_session, bus_variant, small_variant


def new_game(player):
    player.push("New game")
    assert player.field("Game").currentText() == "Bus"


def start(player):
    player.push("Start")
    player.push("The table is ready")


def own_variants(session):
    return [seat.variant for seat in session.position.seats if seat.variant]


def at_first_marker(colour):
    def is_there(session):
        plans = session.pending.plans
        return plans and (plans[0].seat, plans[0].move["do"]) == (colour, "choose")

    return play_until(bus_session(), is_there)


@pytest.mark.parametrize("game_id", game_ids())
def test_a_seat_of_any_game_takes_a_variant(player, game_id):
    presets.keep_preset(preset := small_variant(game_id))
    begun = []
    dialog = NewGameDialog(player.window, progress_of, shipped_board(game_id))
    dialog.started.connect(lambda session, _: begun.append(session))
    dialog.open()
    player.enter("Level of seat 2", NAME)
    player.push("Start")
    assert own_variants(begun[0]) == [preset.variant]


def test_a_seats_variant_is_remembered_and_outlasts_its_file(player, data_folder, tmp_path):
    presets.keep_preset(preset := bus_variant())
    new_game(player)
    player.enter("Level of seat 2", NAME)
    start(player)
    session = player.session
    player.press("Ctrl+W")
    new_game(player)
    assert player.field("Level of seat 2").currentText() == NAME
    player.push("Cancel")
    write_save(session, tmp_path / "game.emptychair")
    shutil.rmtree(data_folder / "presets")
    moved, _ = relocate(session, session.game.board)
    for each in (load_autosave(session.id), read_save(tmp_path / "game.emptychair"), moved):
        assert own_variants(each) == [preset.variant]
    new_game(player)
    assert player.field("Level of seat 2").currentText() == "Published"


def test_house_rules_show_a_variant_and_keep_its_clauses_under_a_changed_number(player):
    presets.keep_preset(preset := bus_variant())
    new_game(player)
    player.push("House rules…")
    player.enter("Preset", NAME)
    shown = shown_texts(player.front)
    assert "By <i>Zoë</i>.\nIt buys <u>buses</u>." in shown
    assert "Vroom. Switched off: “Prefers the fewest buildings" in shown
    player.enter("Early rounds", 4)
    player.push("Use these rules")
    assert player.field("Level of seat 2").currentText() == f"{NAME} (changed)"
    player.enter("Level of seat 3", "Published")
    start(player)
    settings = player.session.game.settings
    assert (settings.variant.changes, settings.early_rounds) == (preset.changes, 4)
    assert own_variants(player.session) == [Variant()]


def test_saving_under_another_name_keeps_the_clauses_and_reset_all_drops_them(player):
    presets.keep_preset(preset := bus_variant())
    new_game(player)
    player.push("House rules…")
    player.enter("Preset", NAME)
    player.push("Save as…")
    player.front.setTextValue("Copy")
    player.push("OK")
    assert presets.find_preset("bus", "Copy") == preset.but(name="Copy")
    player.push("Reset all")
    player.push("Use these rules")
    assert player.field("Level of seat 2").currentText() == "Published"


def test_a_shipped_variant_is_offered_and_cannot_be_deleted(player, monkeypatch, tmp_path):
    monkeypatch.setattr(presets, "SHIPPED", tmp_path)
    (tmp_path / "bus").mkdir()
    presets.write_preset(bus_variant("Shipped"), tmp_path / "bus" / "shipped.json")
    new_game(player)
    player.push("House rules…")
    player.enter("Preset", "Shipped")
    assert not player.button("Delete").isEnabled()


def test_new_game_says_which_house_rules_a_seats_variant_ignores(player):
    presets.keep_preset(bus_variant())
    new_game(player)
    player.push("House rules…")
    player.enter("Early rounds", 5)
    player.push("Use these rules")
    player.enter("Level of seat 2", NAME)
    assert "its own rules, and not the table’s, for “Early rounds”" in shown_texts(player.front)


def test_new_game_opens_with_a_given_variant(player):
    player.window.files.new_game(None, preset := bus_variant())
    player.settle()
    start(player)
    assert player.session.game.settings.as_variant() == preset.variant


@pytest.mark.parametrize(("rounds", "others"), [(2, []), (5, [f"{NAME} (other version)"])])
def test_the_tables_variant_is_offered_once(player, rounds, others):
    presets.keep_preset(preset := bus_variant())
    player.window.files.new_game(None, preset.but(settings={"early_rounds": rounds}))
    player.settle()
    box = player.field("Level of seat 2")
    offered = [text for text in map(box.itemText, range(box.count())) if NAME in text]
    assert (box.currentText(), offered) == (NAME, [NAME, *others])


def test_a_change_in_mid_game_replans_the_card_and_is_undone(player):
    session = player.sit_down(at_first_marker("red")).session
    card = session.pending.plans
    assert card[0].move["action"] == "bus"
    assert f"Red ({NAME})" in shown_texts(player.panel)
    player.choose("Game", "Opponents’ levels")
    assert player.field("Level of Red").currentText() == NAME
    player.enter("Level of Red", "Published")
    player.enter("Level of Green", NAME)
    player.push("Use these opponents")
    assert [bool(seat.variant) for seat in session.position.seats] == [False, True, False]
    assert not any(reason.setting for reason in session.pending.plans[0].reasons)
    player.press("Ctrl+Z")
    assert session.pending.plans == card


def test_why_marks_the_variant_and_opens_that_seats_sheet(player):
    player.sit_down(at_first_marker("red")).open_working()
    why = player.panel.why
    assert f"“{NAME}” has its own rules for this decision variant" in why.toPlainText()
    marked = [r for r in player.session.pending.plans[0].reasons if r.setting == "variant"]
    assert [reason.clause for reason in marked] == ["first-action.early"] * 2
    player.click_link(why, _flag(why))
    assert player.field("Seat").currentText() == f"Red: {NAME}"
    assert "Up to round 2" in player.field("Rule sheet").toPlainText()
    player.enter("Seat", "Green: Published")
    assert "Up to round 3" in player.field("Rule sheet").toPlainText()


def _flag(why):
    """The number of the first link that reads "variant"."""
    cursor = why.document().find("decision variant")
    return int(cursor.charFormat().anchorHref())


def test_house_rules_of_a_game_list_each_seats_variant(player):
    player.sit_down(bus_session()).choose("Game", "House rules")
    text = player.field("House rules").toPlainText()
    assert text.startswith(f"Red: {NAME}\nBy <i>Zoë</i>.")
    assert "Early rounds: 2 (published: 3)" in text
    assert "In “Up to round 2," in text


def test_the_score_sheet_and_the_log_name_the_variant(player):
    session = play_until(bus_session(), lambda s: s.is_over)
    player.sit_down(session)
    assert f"Red\n{NAME}" in shown_texts(player.screen)
    play = play_of(session, 0)
    assert sorted(opponents(play).split(" · ")) == ["Published", f"“{NAME}”"]
    assert table_level(play) == "Mixed levels"
