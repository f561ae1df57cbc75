"""What every game must do. A new folder under engine/games is tested without a change here."""

import re
from random import Random

import pytest

from engine.core.card import Card
from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.core.session import Session
from engine.errors import EmptyChairError
from engine.games import game_ids
from engine.lab.selfplay import play_out, seating
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.boards import problems, read_board, shipped_boards, write_board
from engine.storage.records import open_record, read_record, replay, write_record
from engine.storage.saves import read_save, write_save
from tests.playing import (
    either_pace,
    game_of,
    give_input,
    new_session,
    pause_of,
    play_until,
    state_of,
    whole_game,
)

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def copy_of(session):
    return Session(
        session.game, session.position, session.seed, steps=[*session.steps], cursor=session.cursor
    )


def test_shipped_boards_have_no_errors_and_survive_saving(game_id, tmp_path):
    assert shipped_boards(game_id)[0].id == game_of(game_id).default_board
    for board in shipped_boards(game_id):
        assert [problem for problem in problems(board) if problem.is_error] == []
        write_board(board, tmp_path / "board.json")
        assert read_board(tmp_path / "board.json") == board


def test_a_game_ends_with_a_winner(game_id):
    session, _ = whole_game(game_id, seed=7)
    standings = session.game.standings(session.position)
    assert sorted(standing.seat for standing in standings) == sorted(session.position.colours)
    assert standings[0].is_winner
    assert session.game.summary(session.position)["over"] is True


def test_undo_and_redo_visit_exactly_the_positions_played(game_id):
    original, pauses = whole_game(game_id, seed=7)
    session = copy_of(original)
    for pause in reversed(pauses):
        session.undo()
        assert pause_of(session) == pause
    assert not session.can_undo
    for pause in pauses:
        assert pause_of(session) == pause
        session.redo()
    assert state_of(session) == state_of(original)


def test_foreseeing_changes_nothing_and_gives_the_thought_that_follows(game_id):
    session, random, foreseen = new_session(game_id), Random(0), []
    while session.moves_made < 40 and not session.is_over:
        if session.pending.question:
            give_input(session, random)
            continue
        before, ahead = state_of(session), session.likely_next()
        planner = ahead.next_planner()
        assert state_of(session) == before
        if not session.pending.plans or Card(session).sequel():
            give_input(session, random)
            continue
        session.confirm()
        assert (session.next_planner(), session.position_so_far) == (planner, ahead.position_so_far)
        foreseen.append(planner)
        session.advance()
    assert any(foreseen)


def test_saving_and_loading_change_nothing(game_id, tmp_path):
    original, _ = whole_game(game_id, seed=7)
    session, path = copy_of(original), tmp_path / "game.emptychair"
    for index in [*Random(1).sample(range(len(session.steps)), 3), len(session.steps)]:
        session.go_to(index)
        write_save(session, path)
        assert state_of(read_save(path)) == state_of(session)


def test_interruptions_change_neither_rolls_nor_result(game_id, tmp_path):
    """The same inputs give the same game, whatever is undone or reloaded between them."""
    session, random, meddler = new_session(game_id, seed=7), Random(7), Random(0)
    while not session.is_over:
        give_input(session, random, either_pace)
        if meddler.random() < 0.2:
            session.undo()
            session.redo()
        if meddler.random() < 0.01:
            write_save(session, tmp_path / "game.emptychair")
            session = read_save(tmp_path / "game.emptychair")
    assert state_of(session) == state_of(whole_game(game_id, seed=7)[0])


def test_own_dice_overrules_and_rerolls_finish_and_are_autosaved(game_id):
    seats = game_of(game_id).seat_counts[0]
    session, random = new_session(game_id, seed=3, seats=seats, own_dice=True), Random(3)
    autosave, game = Autosave(session), session.game
    while not session.is_over:
        luck = random.random()
        if luck < 0.05:
            session.undo()
        elif luck < 0.1 and game.app_decides(session.position):
            session.roll_again()
        elif luck < 0.15 and game.to_move(session.position) in session.position.automas:
            session.play(game.stand_in(session.position, random))
        elif luck < 0.2:
            session.set_own_dice(not session.own_dice)
        else:
            give_input(session, random)
        session.advance()
        autosave.sync()
    autosave.close()
    assert state_of(load_autosave(session.id)) == state_of(session)


def test_played_positions_are_sound_and_at_rest(game_id):
    session, pauses = whole_game(game_id, seed=7)
    game = session.game
    for position, *_ in pauses:
        assert game.read_position(position.model_dump(mode="json")) == position
        assert game.oddities(position) == []
        assert game.prompt(position).text
    assert game.inventory(session.position).stops
    for position, *_ in pauses[::10]:
        resumed = game.resume(position).position
        assert game.resume(resumed).position == resumed
        assert game.to_move(resumed) is not None


def test_a_move_by_the_wrong_seat_is_refused_and_changes_nothing(game_id):
    session = play_until(new_session(game_id), lambda s: s.moves_made > 5 and s.pending.plans)
    move = session.game.read_move(session.pending.plans[0].move)
    before = state_of(session)
    with pytest.raises(EmptyChairError):
        session.play(move.but(seat="nobody"))
    assert state_of(session) == before


def test_replanning_after_a_placed_piece_keeps_that_piece(game_id):
    session, pauses = whole_game(game_id, seed=7)
    game = session.game
    for position, _, pending, *_ in [pause for pause in pauses if pause.pending.placed][:20]:
        move = game.decide(
            position,
            Trace(game.settings, Chance("another", facts=game.board.facts), pending.placed),
        )
        parts = [instruction.part for instruction in game.instructions(position, move)]
        assert tuple(parts[: len(pending.placed)]) == pending.placed
        game.play(position, move)
    assert any(pause.pending.plans for pause in pauses)


def test_every_automa_decision_is_explained_without_our_ids(game_id):
    session, _ = whole_game(game_id, seed=7)
    board = session.game.board
    features = [*board.regions, *board.nodes, *board.spots, *board.links]
    # An id that is a plain word or number may well be what is printed.
    ids = {f.id for f in features if not (f.id.isalpha() or f.id.isdecimal())}
    for step in session.steps:
        said = [step.text, *(event.text for event in step.events)]
        for plan in step.pending.plans:
            assert plan.reasons
            said += [str(reason) for reason in plan.reasons]
            said += [f"{i.text} {i.detail}" for i in plan.instructions]
        assert not ids & set(re.findall(r"[\w-]+", " ".join(said)))


def test_self_play_repeats_itself_and_its_record_replays(game_id, tmp_path):
    game = game_of(game_id)
    seats = seating(game, game.seat_counts[-1], human=1)
    playout = play_out(game, seats, seed=5)
    assert playout.failure == ""
    assert play_out(game, seats, seed=5).record == playout.record
    write_record(playout.record, tmp_path / "record.json")
    record = read_record(tmp_path / "record.json")
    session = open_record(record)
    assert list(replay(record, session))[-1] == len(record.moves)
    assert session.is_over
    assert session.game.standings(session.position) == playout.standings
