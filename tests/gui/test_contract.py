"""What every game's view must do."""

from itertools import combinations
from math import prod

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from engine.core.card import Card
from engine.games import game_ids
from engine.storage.boards import shipped_boards
from gui.common.preferences import preferences
from gui.export.picture import picture
from gui.games import view_of
from gui.graphics.boxes import grown, inset, overlap
from tests.gui.legibility import LAPTOP, too_small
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
    def opens_with_its_action(session):
        # Overruling takes any steps before the action as done.
        return session.pending.plans and not Card(session).action().start

    session = play_until(new_session(game_id), lambda s: s.moves_made > 20)
    play_until(session, opens_with_its_action)
    before = state_of(session)
    player.sit_down(session)
    player.press("O")
    assert player.mode == "overrule"
    player.press("Esc", "Esc", "Esc", "Ctrl+R", "Ctrl+T")
    assert player.mode == "correct"
    player.press("Ctrl+Return", "Ctrl+Z", "Ctrl+Y")
    assert player.mode == "instruction"
    assert state_of(session) == before


def test_the_map_and_its_side_panels_lie_apart_within_the_drawing(qapp, game_id):
    session = new_session(game_id)
    for quarter_turns in (0, 1):
        view = view_of(session.game, quarter_turns)
        panels = view.side_panels(session.position)
        parts = [view.map_bounds, *(panel.bounds for panel in panels)]
        assert not any(overlap(inset(a, 1), b) for a, b in combinations(parts, 2))
        assert all(QRectF(*grown(view.bounds, 1)).contains(QRectF(*part)) for part in parts)


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_closing_a_side_panel_never_shrinks_the_map(player, game_id, quarter_turns):
    player.window.resize(*LAPTOP)
    game_map = player.sit_down(new_session(game_id)).screen.map
    player.press(*["Ctrl+R"] * quarter_turns)
    for dock in player.screen.stage.docks:
        scale, size = game_map.transform().m11(), game_map.size()
        player.push(f"Close {dock.windowTitle()}")
        assert game_map.transform().m11() >= scale
        assert game_map.width() + game_map.height() > size.width() + size.height()
    assert (game_map.size(), player.window.size().toTuple()) == (player.screen.stage.size(), LAPTOP)


def test_the_largest_text_leaves_the_map_a_fifth_of_a_laptops_window(player, game_id):
    player.window.resize(*LAPTOP)
    preferences().setValue("text_size", 7)
    player.sit_down(new_session(game_id)).press("Ctrl+Up")
    assert player.window.size().toTuple() == LAPTOP
    assert prod(player.screen.map.size().toTuple()) >= prod(LAPTOP) / 5


def test_no_text_of_the_map_or_a_side_panel_is_too_small_on_a_laptop(player, game_id):
    session, pauses = whole_game(game_id, seed=11)
    player.window.resize(*LAPTOP)
    player.sit_down(new_session(game_id))
    assert too_small(player, [*(pause.position for pause in pauses[::8]), session.position]) == []
