"""Decisions, replay, saving and opening."""

from dataclasses import replace
from pathlib import Path

from engine.lab.selfplay import play_out, seating
from engine.storage.records import open_record, replay
from engine.storage.saves import read_save, write_save
from tests.benchmarks.timing import milliseconds, seconds
from tests.playing import game_of, new_session, play_until


def measure(game_id, rounds, folder):
    game = game_of(game_id)
    counts = game.seat_counts
    playouts = [play_out(game, seating(game, counts[n % len(counts)], n), n) for n in range(rounds)]
    decisions = [time for playout in playouts for time in playout.decision_seconds]
    records = [playout.record for playout in playouts[:10]]
    sessions = [open_record(record) for record in records]
    replaying = seconds(
        lambda: [list(replay(*pair)) for pair in zip(records, sessions, strict=True)]
    )
    finished = play_until(new_session(game_id, seats=counts[-1]), lambda session: session.is_over)
    path = Path(folder) / f"{game_id}.emptychair"
    long_game = _files(_ten_times(finished), path)
    return {
        "Decision, ms: median / 99% / worst": milliseconds(decisions, 0.5, 0.99, 1),
        "Replay, moves a second": f"{sum(len(r.moves) for r in records) / replaying:,.0f}",
        "Finished game, ms: save / open": _files(finished, path),
        "Ten times as long, ms: save / open": long_game,
    }


def _files(session, path):
    saving = [seconds(lambda: write_save(session, path)) for _ in range(3)]
    opening = [seconds(lambda: read_save(path)) for _ in range(3)]
    return f"{milliseconds(saving, 0.5)} / {milliseconds(opening, 0.5)}"


def _ten_times(session):
    """The game played ten times over, with a correction back to the start in between."""
    longer = replace(session, steps=list(session.steps))
    longer.correct(session.position_at(0))
    steps = longer.steps * 9 + session.steps
    return replace(session, steps=steps, cursor=len(steps))
