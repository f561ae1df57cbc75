"""Seeded play at the window, in which every half-made move is interrupted."""

from contextlib import suppress
from random import Random

import pytest

from engine.errors import EmptyChairError
from engine.games import game_ids
from engine.games.indonesia.rules.deliveries import best_delivery
from engine.games.indonesia.rules.operations import yet_to_operate
from engine.storage.autosave import load_autosave
from gui.game_kit.entry import Pieces
from gui.games import view_of
from gui.games.indonesia.marks import company_mark
from tests.gui.games.indonesia.mirroring import before
from tests.gui.test_meddling import fiddle
from tests.playing import give_input, new_session, play_until, state_of

# A move of Bus is one piece.
GAMES_WITH_LONG_MOVES = [game_id for game_id in game_ids() if game_id != "bus"]


def half_made_moves(game_id, random):
    """A game at each kind of move that random clicks can begin without ending it."""
    session, seen = new_session(game_id, seed=2), set()
    view = view_of(session.game)
    while not session.is_over:
        position = session.position
        kind = session.game.phase(position), session.game.app_decides(position)
        for _ in range(
            0 if kind in seen or session.pending.pieces or not session.moves_made else 12
        ):
            with suppress(EmptyChairError):
                entry = view.entry(position, (), session.instruction)
                if isinstance(result := fiddle(entry, view, random), Pieces) and result.parts:
                    session.enter(result.parts)
                    seen.add(kind)
                    yield session
                    session.undo()
                    break
        if len(session.pending.plans) > 1:
            session.confirm(1)
        else:
            give_input(session, random)


def seen_by(player):
    interaction = player.screen.interaction
    controls = [getattr(control, "value", None) for control in interaction.entry.controls()]
    return (
        player.mode,
        interaction.shown,
        player.panel.headline.text(),
        player.lit("legal"),
        controls,
    )


def interruptions(player):
    def undo_and_redo():
        cursor = player.session.cursor
        player.press("Ctrl+Z")
        assert player.session.cursor == cursor - 1
        player.press("Ctrl+Y")

    def look_back():
        player.look_at(1)
        assert player.mode == "look"
        player.push("Back to the game")

    return [
        undo_and_redo,
        look_back,
        lambda: player.press("Ctrl+R"),
        lambda: player.press("Ctrl+Up", "Ctrl+Down"),
        lambda: player.press("Ctrl+T", "Esc"),
        lambda: player.press("Esc", "Esc"),
    ]


@pytest.mark.parametrize("game_id", GAMES_WITH_LONG_MOVES)
def test_no_interruption_loses_a_half_made_move(launch, game_id):
    random, moves = Random(0), 0
    for session in half_made_moves(game_id, random):
        moves += 1
        player = launch().sit_down(session)
        pieces, seen = session.pending.pieces, seen_by(player)
        for interrupt in random.sample(every := interruptions(player), len(every)):
            interrupt()
            assert (session.pending.pieces, seen_by(player)) == (pieces, seen)
        player.press("Ctrl+Q")
        player = launch()
        player.push("Continue")
        assert (state_of(player.session), seen_by(player)) == (state_of(session), seen)
        player.press("Ctrl+Q")
    assert moves


def test_undo_takes_back_one_area_and_another_game_costs_none(player):
    session, move = before("03", lambda m, p: m.do == "operate" and m.ship and len(m.expand) > 2)
    player.sit_down(session).click(company_mark(move.company))
    player.press("Space")
    player.click(*move.expand[:2])
    player.press("Ctrl+Z")
    shown = player.screen.interaction.shown
    assert set(move.expand) & set(shown.occupied) == {move.expand[0]}
    player.sit_down(new_session()).sit_down(load_autosave(session.id))
    assert player.screen.interaction.shown == shown
    player.click(*move.expand[1:])
    assert player.session.moves_made > session.moves_made


def sellers(session):
    position, isles = session.position, session.game.isles
    waiting = yet_to_operate(position, position.turn) if position.phase == "operations" else ()
    return [c for c in waiting if not c.is_shipping and best_delivery(isles, position, c)]


def test_only_the_humans_own_sale_is_a_chore(player):
    def follows_an_automas_sale(session):
        sold = any(step.move and step.move.get("ship") for step in session.latest_steps)
        is_humans_turn = not session.game.app_decides(session.position)
        return is_humans_turn and sellers(session) and sold

    session = play_until(new_session("indonesia", seed=4), follows_an_automas_sale)
    player.sit_down(session)
    assert not player.panel.hands.isVisible()
    if (company := company_mark(sellers(session)[0].id)) in player.lit("legal"):
        player.click(company)
    player.press("Space")
    assert "from the supply" in player.panel.hands.text()
