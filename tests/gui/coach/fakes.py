"""A coach that needs no compiler, and whose work a test can hold. Its moves are legal ones."""

import threading
import time
from dataclasses import replace
from functools import cache
from random import Random

from PySide6.QtWidgets import QApplication

from engine.coach.findings import Account, Advice, Hint, Point, Review, Swing, Verdict
from engine.coach.keeping import basis_of, last_change
from engine.core.session import new_id
from tests.playing import give_input, new_session, play_until

COACHED = ["bus", "indonesia", "horseless-carriage"]


class FakeCoach:
    def __init__(self):
        self.hinted, self.reviewed, self.threads = [], [], set()
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.error, self.has_advice, self.was_stopped = None, True, False

    def hint(self, session):
        self.hinted.append(session.position)
        self._work(lambda _: None)
        game, position = session.game, session.position
        if not self.has_advice:
            return Hint(seat=game.to_move(position), note="The coach cannot see your factory.")
        moves = zip(some_moves(game, position), (0.6, 0.5, 0.4), strict=False)
        options = [advice(game, position, move, chance) for move, chance in moves]
        return Hint(seat=game.to_move(position), options=options)

    def review(self, session, seat, earlier, progress):
        self.reviewed.append((seat, earlier))
        self._work(progress)
        done = [*enumerate(session.steps[: session.cursor])]
        own = [n for n, step in done if step.origin == "human" and step.seat == seat]
        judged = [*filter(None, (_verdict(session, n) for n in own[:: len(own) // 7 + 1]))]
        mistakes = judged[-1:0:-2]
        finds = [v.but(better=None, usual=v.better.but(win_chance=0.2)) for v in judged[:1]]
        points = [
            Point(step=n, round=step.round, win_chance=0.7 - n / len(done) / 2, lead=-n / 50)
            for n, step in done[::5]
        ]
        swing = Swing(step=1, end=len(done) // 2, stage="Midway", change=-0.1, text="Bad dice.")
        return Review(
            seat=seat,
            steps=session.cursor,
            basis=basis_of(session.game),
            last_change=last_change(session),
            points=points,
            verdicts=[*finds, *reversed(mistakes)],
            mistakes=mistakes,
            finds=finds,
            swings=[swing],
            account=Account(play=-0.3, luck=-0.1, rest=0.04),
            summary=[f"This is the review of {seat}."],
        )

    def _work(self, progress):
        self.threads.add(threading.current_thread())
        try:
            while not self.may_finish.wait(0.002):
                progress(0.4)
        except Exception:
            self.was_stopped = True
            raise
        if self.error:
            raise self.error


def some_moves(game, position):
    moves = [game.stand_in(position, Random(seed)) for seed in range(6)]
    return [move for n, move in enumerate(moves) if move not in moves[:n]]


def advice(game, position, move, chance):
    return Advice(
        move=game.write_move(move),
        name=game.narrate(position, move),
        purpose="It keeps the best place from the rival who is nearest to you in the score.",
        win_chance=chance,
        lead=0,
    )


def _verdict(session, index):
    game, position, step = session.game, session.position_at(index), session.steps[index]
    played = game.read_move(step.move)
    better = next((move for move in some_moves(game, position) if move != played), None)
    return better and Verdict(
        step=index,
        number=step.moves_made,
        stage=step.stage,
        played=advice(game, position, played, 0.3),
        better=advice(game, position, better, 0.45),
        loss=0.15,
        text="The other move would have gained a point.",
    )


def wait_until(player, is_so, seconds=60):
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline, f"still in the mode {player.mode}"
        time.sleep(0.003)
        QApplication.processEvents()
    player.settle()


def has_choice(session):
    game, position = session.game, session.position
    return not game.app_decides(position) and len(some_moves(game, position)) > 1


def at_a_choice(game_id="bus", after=12):
    return play_until(new_session(game_id), lambda s: s.moves_made >= after and has_choice(s))


def at_a_last_card(game_id="bus"):
    def is_last_card(session):
        return session.instruction and has_choice(session.likely_next())

    return play_until(at_a_choice(game_id), is_last_card)


def finished(game_id="bus"):
    session = _finished(game_id)
    return replace(session, steps=[*session.steps], abandoned=[], id=new_id())


@cache
def _finished(game_id):
    session, random = new_session(game_id), Random(1)
    while not session.is_over:
        give_input(session, random, lambda each: each.confirm())
    return session
