"""What the real table holds after the game has jumped. Bus stands in for any game."""

from random import Random

import pytest

from engine.core import amending
from engine.core.card import Card
from engine.core.real_table import CorrectTo, RealTable
from engine.core.session import Session
from engine.games import game_ids
from tests.engine.core.tables import changed
from tests.playing import new_session, next_input, play_until

VROOM = {"seat": "red", "do": "choose", "action": "vroom"}
WAIT = "Move no piece or money yet, whatever a card says. A list follows."


class Sitting:
    def __init__(self, condition, game_id="bus"):
        self.session = play_until(new_session(game_id, seed=7), condition)
        self.table, self.random = RealTable(self.session), Random(3)

    def do(self, *commands):
        for command in commands:
            self.table.run(command)
            self.session.advance()
        return self.table.matching()

    def play_on(self):
        return self.do(next_input(self.session, self.random, Session.confirm))

    def inventory(self):
        return self.session.game.inventory(self.session.position_so_far).in_use(False)


def humans(phase):
    return lambda s: s.position.phase == phase and not s.game.app_decides(s.position)


def is_last_card(session):
    return session.pending.plans and Card(session).sequel()


def carried_out(table, matching):
    return changed(table, [change for task in matching.tasks for change in task.changes])


@pytest.mark.parametrize("game_id", game_ids())
def test_following_the_list_matches_the_game_after_any_jumps(game_id):
    sitting, random, lists = Sitting(lambda s: s.moves_made >= 15, game_id), Random(5), 0
    for _ in range(8):
        for _ in range(4):
            assert sitting.session.is_over or not sitting.play_on()
        table = sitting.inventory()
        matching = sitting.do(*random.choices([Session.undo, Session.undo, Session.redo], k=4))
        assert carried_out(table, matching).contents() == sitting.inventory().contents()
        lists += bool(matching.tasks)
    assert lists >= 3


def test_undo_and_redo_leave_nothing_to_do():
    sitting = Sitting(humans("first-streets"))
    sitting.play_on()
    street = sitting.session.game.inventory(sitting.session.position).stops[0].items[0].place
    assert sitting.do(Session.undo).tasks[0].text == f"Lift a red stick from {street.name}."
    assert not sitting.do(Session.redo)


def test_after_the_players_word_a_redo_puts_the_piece_back():
    sitting = Sitting(humans("first-streets"))
    sitting.play_on()
    sitting.do(Session.undo)
    sitting.table.matches()
    assert not sitting.table.matching()
    assert sitting.do(Session.redo).tasks[0].text.startswith("Put a red stick on ")


def test_a_switch_of_dice_keeps_the_list():
    sitting = Sitting(humans("first-streets"))
    sitting.play_on()
    lines = sitting.do(Session.undo).lines
    assert sitting.do(lambda session: session.set_own_dice(True)).lines == lines


def test_the_last_card_may_be_on_the_table():
    sitting = Sitting(lambda s: s.position.phase == "second-streets" and is_last_card(s))
    seat = sitting.session.pending.plans[-1].seat
    [task] = sitting.do(Session.undo).if_carried_out
    assert task.text.startswith(f"Lift a {seat} stick from ")
    assert not sitting.do(Session.redo)


def test_rolling_again_takes_back_the_last_card_if_it_changes():
    sitting = Sitting(lambda s: s.position.phase == "choosing" and is_last_card(s))
    rolls = [sitting.do(Session.roll_again) for _ in range(6)]
    assert not any(matching.tasks for matching in rolls)
    assert any(" marker" in task.text for each in rolls for task in each.if_carried_out)


def test_any_other_card_is_not_on_the_table():
    sitting = Sitting(lambda s: s.moves_made > 2 and s.pending.plans and not is_last_card(s))
    matching = sitting.do(Session.undo)
    assert matching.tasks
    assert not matching.if_carried_out


def test_a_correction_lists_only_what_the_app_makes_of_it():
    sitting = Sitting(humans("choosing"))
    position = sitting.session.position
    assert not sitting.do(CorrectTo(position.with_company("red", score=3), "Corrected"))
    buses = position.but(phase="bus", slot=None, slots={"bus": ("red",)}, left=0)
    lines = sitting.do(CorrectTo(buses, "Corrected")).lines
    assert "Set Red’s buses in service to 2 (from 1)." in lines
    assert lines[-1].startswith("This follows from your correction.")


def test_an_amendment_names_the_score_disc():
    def has_scored(session):
        return session.position.round > 1 and session.position.companies["red"].score

    sitting = Sitting(has_scored)
    session = sitting.session
    score = session.position.companies["red"].score
    other = session.game.read_move({"seat": "red", "do": "choose", "action": "passengers"})
    while marker := [i for i, step in enumerate(session.steps) if step.move == VROOM]:
        matching = sitting.do(lambda session: session.amend(marker[-1], other))
        while amending.later_moves(session):
            assert matching.lines == [WAIT]
            matching = sitting.play_on()
    assert f"Set Red’s score disc to 0 (from {score})." in matching.lines
    assert not sitting.play_on()


def test_the_list_after_an_amendment_starts_from_the_table_as_it_was_left():
    sitting = Sitting(lambda s: s.position.round == 4 and not s.pending.plans, "indonesia")
    session, game = sitting.session, sitting.session.game
    left, [human] = game.inventory(session.position_so_far), session.position.humans
    index = next(
        i
        for i, step in enumerate(session.steps)
        if step.move and (step.move["seat"], step.move["do"]) == (human, "acquire")
    )
    matching = sitting.do(lambda s: s.amend(index, game.read_move({"seat": human, "do": "pass"})))
    assert matching.lines == [WAIT]
    while amending.later_moves(session):
        matching = sitting.play_on()
    changes = [change for task in matching.tasks for change in task.changes]
    now = game.inventory(session.position_so_far)
    assert changed(left, changes).contents() == now.contents()


def test_a_recovered_line_replaces_the_piece():
    sitting = Sitting(humans("first-streets"))
    session = sitting.session
    first, second = session.game.legal_moves(session.position)[::40][:2]
    sitting.do(lambda s: s.play(first), Session.undo, lambda s: s.play(second))
    [task] = sitting.do(lambda s: s.recover(s.other_lines()[0])).tasks
    assert task.text.startswith("Move a red stick from ")


def test_pieces_that_are_given_up_are_lifted():
    def is_researching(session):
        return session.position.phase == "research" and session.pending.plans

    sitting = Sitting(is_researching, "horseless-carriage")
    part = sitting.session.instruction.part
    assert not sitting.do(lambda session: session.enter([part]))
    [task] = sitting.do(lambda session: session.enter([])).tasks
    assert " marker from step " in task.text
