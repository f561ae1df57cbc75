"""One seeded game of each, as text. `python -m tests.playthroughs` writes them anew."""

from pathlib import Path

from engine.lab.selfplay import play_out, seating
from tests.playing import game_of

FOLDER = Path(__file__).parent
SEED = 1


def playthrough(game_id):
    """A line for each move: its round, the move, its dice and draws, and the deciding clauses."""
    game, lines = game_of(game_id), []

    def add(turn):
        move, trace = dict(turn.written), turn.trace
        words = [str(game.round(turn.before)), move.pop("seat"), move.pop("do")]
        words += [f"{key}={_plain(value)}" for key, value in move.items()]
        thrown = [",".join(map(str, r.dice or r.drawn)) for r in trace.reasons if r.dice or r.drawn]
        why = [*thrown, *dict.fromkeys(trace.decided)]
        lines.append(" ".join([*words, *["|"] * bool(why), *why]))

    playout = play_out(game, seating(game, game.usual_seats), SEED, observe=add)
    scores = ", ".join(f"{standing.seat} {standing.total}" for standing in playout.standings)
    return "\n".join([*lines, playout.failure or scores, ""])


def _plain(value):
    if isinstance(value, dict):
        return "(" + " ".join(f"{key}={_plain(each)}" for key, each in value.items()) + ")"
    return "[" + ",".join(map(_plain, value)) + "]" if isinstance(value, list) else str(value)
