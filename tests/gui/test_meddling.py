"""Seeded, stateful play in every game: moves, overrules, corrections, undo, redo and reload.

Corrections are made through each game's own *Correct the table*, by random clicks and controls,
so they reach whatever a player can.
"""

from contextlib import suppress
from random import Random

import pytest

from engine.core.session import Session
from engine.errors import EmptyChairError
from engine.games import game_ids
from engine.storage.saves import read_save, write_save
from gui.forms.controls import Button, Number, Pick, Toggle
from gui.game_kit.entry import Click, Part, Pieces
from gui.game_kit.joining import Joining
from gui.games import view_of
from tests.playing import game_of, give_input, new_session, play_until, state_of


def fiddle(entry, view, random):
    """Use one control, or click once; returns what the entry makes of it."""
    controls = [c for c in entry.controls() if isinstance(c, Button | Number | Pick | Toggle)]
    controls = [control for control in controls if getattr(control, "enabled", True)]
    entry.hint(), entry.chosen(), list(entry.sprites(None))
    if controls and random.random() < 0.55:
        match control := random.choice(controls):
            case Button():
                return control.action()
            case Number():
                now = control.value or 0
                near = [control.low, now - 1, now + 1, now + 5]
                return control.action(min(max(random.choice(near), control.low), control.high))
            case Pick() if control.options:
                return control.action(random.choice(control.options)[0])
            case Toggle():
                return control.action(not control.value)
    left, top, width, height = view.bounds
    point = left + width * random.random(), top + height * random.random()
    if (targets := sorted(entry.targets())) and random.random() < 0.7:
        point = view.anchor(entry.position, random.choice(targets)) or point
    return entry.click(Click(point, view.marks_at(entry.position, point)))


def correct(session, view, random):
    correction = view.correction(session.position_so_far)
    if is_guided := random.random() < 0.25:
        correction = Joining(session.game, correction, [*view.joining_pages(correction)])
    for _ in range(random.randrange(2, 20)):
        if is_guided:
            correction.leaf(random.randrange(len(correction.pages)) - correction.number)
        with suppress(EmptyChairError):
            fiddle(correction, view, random)
        session.game.oddities(correction.position)
    list(view.pieces(correction.position))
    session.correct(correction.position)


def click_a_move(session, view, random):
    """For a human or over an automa's head."""
    entry = view.entry(session.position, session.pending.pieces, session.instruction)
    for _ in range(6):
        with suppress(EmptyChairError):
            if isinstance(result := fiddle(entry, view, random), Part):
                return session.overrule_piece(result.value)
            if isinstance(result, Pieces):
                return session.enter(result.parts)
            if result is not None:
                return session.play(result)
    return None


def amend(session, view, random):
    moves = [i for i, step in enumerate(session.steps[: session.cursor]) if step.move][-8:]
    if moves:
        position = session.position_at(index := random.choice(moves))
        entry = view.entry(position, (), None)
        with suppress(EmptyChairError):
            if (move := fiddle(entry, view, random)) and not isinstance(move, Part | Pieces):
                session.amend(index, move)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", game_ids())
def test_no_meddling_crashes_locks_or_loses_a_game(qapp, tmp_path, game_id, seed):
    session, random = new_session(game_id, seed=seed), Random(seed)
    view = view_of(session.game)
    for _ in range(40 * seed):
        if not session.is_over:
            give_input(session, random)
    for turn in range(1, 141):
        luck, before = random.random(), (session.position, session.pending)
        if luck < 0.12 or session.is_over:
            correct(session, view, random)
            session.advance()
            if session.is_over:
                session.undo()
                assert (session.position, session.pending) == before
        elif luck < 0.2:
            session.undo()
            if random.random() < 0.5:
                session.redo()
        elif luck < 0.24:
            amend(session, view, random)
        elif luck < 0.26 and (lines := session.other_lines()):
            session.recover(random.choice(lines))
        elif luck < 0.5 or session.pending.trouble:
            click_a_move(session, view, random)
        else:
            give_input(session, random)
        session.advance()
        if not session.is_over:
            assert session.game.prompt(session.position).text
            assert not (session.game.app_decides(session.position) and session.pending.is_blank)
        position = session.position_so_far
        session.game.inventory(position), session.game.standings(position)
        assert all(view.seat_lines(position, seat) is not None for seat in position.colours)
        if turn % 70 == 0:
            write_save(session, tmp_path / "game")
            state, session = state_of(session), read_save(tmp_path / "game")
            assert state_of(session) == state


def numbers_of(session, view):
    """Each number of a correction, on the guide's pages, with the correction that it belongs to."""
    correction = view.correction(session.position_so_far)
    guide = Joining(session.game, correction, [*view.joining_pages(correction)])
    while not guide.is_on_last_page:
        for index, control in enumerate(guide.controls()):
            if isinstance(control, Number):
                yield guide, guide.controls()[index]
        guide.leaf(1)


@pytest.mark.parametrize("end", ["low", "high"])
@pytest.mark.parametrize("game_id", game_ids())
def test_whatever_is_written_opens_with_any_number_at_its_limit(qapp, tmp_path, game_id, end):
    start, random = new_session(game_id, seats=game_of(game_id).seat_counts[0]), Random(0)
    play_until(start, lambda session: session.moves_made > 14)
    tried = set()
    for guide, number in numbers_of(start, view_of(start.game)):
        if number.label in tried:
            continue
        tried.add(number.label)
        session, before = Session(start.game, start.position, seed=1), guide.position
        with suppress(EmptyChairError):
            number.action(getattr(number, end))
            session.correct(guide.position)
            session.advance()
            while session.moves_made < 45 and not (session.is_over or session.pending.trouble):
                give_input(session, random)
        guide.position = before
        write_save(session, tmp_path / "game")
        assert state_of(read_save(tmp_path / "game")) == state_of(session), number.label
    assert len(tried) > 3


def test_a_move_whose_result_could_not_be_opened_again_is_refused():
    session = play_until(new_session(), lambda session: session.position.round == 1)
    session.correct(session.position.but(round=9999))
    session.advance()
    with pytest.raises(EmptyChairError, match=r"could not store the result.*round"):
        play_until(session, lambda session: session.position.round > 9999)
    assert session.position.round == 9999
