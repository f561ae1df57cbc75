"""What every game's view must do."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from engine.games import game_ids
from engine.storage.boards import shipped_boards
from gui.export.picture import picture
from gui.games import view_of
from tests.playing import new_session, play_until, state_of, whole_game

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def test_every_mark_that_the_engine_names_can_be_lit(qapp, game_id):
    session, pauses = whole_game(game_id, seed=11)
    view = view_of(session.game)
    for _, position, pending, instruction, _ in pauses:
        if instruction:
            reasons = pending.plans[0].reasons
            marks = {instruction.target, instruction.source, *instruction.marks} - {""}
            marks |= {
                m for reason in reasons for line in (reason, *reason.rows) for m in line.marks
            }
            assert [mark for mark in marks if view.outline(position, mark) is None] == []


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_every_piece_has_a_ghost_that_can_be_clicked(qapp, game_id, quarter_turns):
    session, pauses = whole_game(game_id, seed=11)
    view = view_of(session.game, quarter_turns)
    for _, position, _, instruction, _ in pauses:
        if instruction and instruction.piece:
            assert list(view.ghost(position, instruction))
            anchor = view.anchor(position, instruction.target)
            assert instruction.target in view.marks_at(position, anchor)
            assert view.describe(position, view.marks_at(position, anchor)[0])


def test_every_place_has_a_name_that_no_move_changes(qapp, game_id):
    session, pauses = whole_game(game_id, seed=11)
    view, first, last = view_of(session.game), pauses[0].position, session.position
    targets = {pause.instruction.target for pause in pauses if pause.instruction} - {""}
    features = [place for place in session.game.board.features() if view.outline(first, place)]
    shown = features or [t for t in targets if view.outline(first, t) and view.outline(last, t)]
    assert shown
    for place in shown:
        name = view.place_name(first, place)
        assert (name.splitlines(), view.place_name(last, place)) == ([name], name)


def test_the_same_position_gives_equal_sprites(qapp, game_id):
    """Otherwise the scene would redraw everything at each step."""
    session, _ = whole_game(game_id, seed=11)
    view = view_of(session.game)
    reread = session.game.read_position(session.position.model_dump(mode="json"))
    assert set(view.pieces(session.position)) == set(view.pieces(reread))


def test_games_and_boards_are_drawn_as_png_and_svg(qapp, game_id):
    session, _ = whole_game(game_id, seed=11)
    pictures = [picture(document, side=300) for document in (session, *shipped_boards(game_id))]
    assert all(not QImage.fromData(png).isNull() for png in pictures)
    assert pictures[0] != pictures[1]
    assert QSvgRenderer(picture(session, as_svg=True)).isValid()


def test_looking_changes_nothing(player, game_id):
    session = play_until(new_session(game_id), lambda s: s.moves_made > 20 and s.pending.plans)
    before = state_of(session)
    player.sit_down(session)
    player.press("O")
    assert player.mode == "overrule"
    player.press("Esc", "Esc", "Esc", "Ctrl+R", "Ctrl+T")
    assert player.mode == "correct"
    player.press("Ctrl+Return", "Ctrl+Z", "Ctrl+Y")
    assert player.mode == "instruction"
    assert state_of(session) == before
