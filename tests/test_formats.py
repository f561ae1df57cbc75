"""Files as each release wrote them. They are never rewritten: a new format gets a new folder."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine.core.chance import LATER
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.boards import board_to_json, problems, read_board
from engine.storage.catalogue import autosaved_games, stored_game
from engine.storage.presets import read_preset
from engine.storage.saves import FORMAT, read_save, save_text
from gui.common.preferences import whole_number
from gui.common.theme import current_theme
from tests.formats.shapes import stored_shapes
from tests.gui.player import Player
from tests.playing import give_input, new_session, play_until, state_of

FORMATS = Path(__file__).parent / "formats"


def files(pattern):
    paths = sorted(FORMATS.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.name}")


def assert_whole(session, folder):
    expected = json.loads((folder / "expected.json").read_bytes())[session.game.id]
    assert session.game.summary(session.position) == expected["summary"]
    assert (session.cursor, len(session.steps)) == (expected["cursor"], expected["steps"])
    assert session.instruction.text == expected["instruction"]
    assert session.other_lines()
    while session.can_undo:
        session.undo()
    session.go_to(expected["cursor"] - 1)
    assert session.game.summary(session.position) == expected["summary"]
    made, random = session.moves_made, Random(0)
    for _ in range(12):
        give_input(session, random)
    assert session.moves_made > made


@files("*.emptychair")
def test_a_saved_game_opens_whole_and_plays_on(path):
    assert_whole(read_save(path), path.parent)


@files("autosave.sqlite")
def test_an_autosave_store_opens_whole(path, data_folder):
    data_folder.mkdir()
    shutil.copy(path, data_folder)
    entries = autosaved_games()
    assert len(entries) == 2
    for entry in entries:
        assert_whole(load_autosave(entry.id), path.parent)


@files("autosave.sqlite")
def test_an_older_autosave_is_rewritten_whole_and_keeps_its_history(path, data_folder):
    data_folder.mkdir()
    shutil.copy(path, data_folder)
    for entry in autosaved_games():
        session, random = load_autosave(entry.id), Random(0)
        old = [session.position_at(cursor) for cursor in range(session.cursor)]
        with closing(Autosave(session, is_stored=True)) as autosave:
            for _ in range(4):
                give_input(session, random)
                autosave.sync()
        assert stored_game(entry.id) == json.loads(save_text(session))
        reopened = load_autosave(entry.id)
        assert state_of(reopened) == state_of(session)
        while reopened.can_undo:
            reopened.undo()
            assert reopened.cursor >= len(old) or reopened.position == old[reopened.cursor]
        assert reopened.moves_made == 0


@files("*.board.json")
def test_a_board_opens_whole(path):
    board, stored = read_board(path), json.loads(path.read_bytes())
    assert not [problem for problem in problems(board) if problem.is_error]
    assert board_to_json(board) | {"format": stored["format"]} == stored


@files("bus.preset.json")
def test_a_preset_opens(path):
    assert read_preset(path, "bus").settings == {"early_rounds": 1}


@files("variants/bus.json")
def test_a_variant_opens_and_so_does_a_game_whose_seat_follows_it(path):
    preset = read_preset(path, "bus")
    assert (preset.author, preset.settings) == ("<i>Zoë</i>", {"early_rounds": 2})
    assert preset.changes["first-action.early"].faces == ("bus",) * 6
    assert preset.changes["vroom.passenger"].order[:2] == ("next-destination", "human-reaches")
    assert preset.changes["vroom.building.fewest-buildings"].off
    session = read_save(path.with_name("seat.emptychair"))
    assert session.position.seats[0].variant == preset.variant
    play_until(session, lambda s: s.position.round == 2)
    chosen = (step.move for step in session.steps if step.move and step.seat == "red")
    assert next(move["action"] for move in chosen if move["do"] == "choose") == "bus"


@files("preferences.ini")
def test_preferences_keep_the_theme_the_text_size_the_turn_and_the_layout(path, data_folder, qapp):
    data_folder.mkdir()
    shutil.copy(path, data_folder)
    player = Player().sit_down(new_session())
    try:
        assert (current_theme().is_dark, whole_number("text_size")) == (True, 1)
        assert player.screen.interaction.view.turning.quarters == 1
        assert not player.screen.history.isVisible()
    finally:
        player.quit()


@files("interrupted/later-moves.emptychair")
def test_later_moves_still_wait_and_then_resume(path):
    session = read_save(path)
    assert session.later
    assert play_until(session, lambda s: not s.later).position.round == 2


@files("interrupted/half-made.emptychair")
def test_a_half_made_move_keeps_its_pieces(path):
    session = read_save(path)
    assert session.pending.entered
    position = session.position
    session.undo()
    assert (session.position, session.pending.entered) == (position, ())


def test_no_stored_model_changes_without_a_new_format():
    """See "Changing a stored format" in docs/architecture.md."""
    newest = FORMATS / str(FORMAT.newest) / "shapes.json"
    assert stored_shapes() == json.loads(newest.read_bytes())


@files("typed-dice/*.emptychair")
def test_dice_that_were_typed_for_a_decision_under_way_still_count(path):
    session = read_save(path)
    expected = json.loads((path.parent / "expected.json").read_bytes())[session.game.id]
    for answer in expected["answers"]:
        session.answer((*answer,))
        session.advance()
    # The later moves of its card may need dice of their own.
    if session.pending.question:
        assert session.pending.question.key.startswith(LATER)
        session.set_own_dice(False)
        session.advance()
    assert session.pending.plans[0].move == expected["move"]


@files("*.emptychair")
def test_every_step_knows_its_round(path):
    session = read_save(path)
    steps = session.steps[::25]
    positions = map(session.position_at, range(0, len(session.steps), 25))
    assert [step.round for step in steps] == [*map(session.game.round, positions)]
