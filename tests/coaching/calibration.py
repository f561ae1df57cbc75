"""The coach's chances beside how often the seat then won."""

from collections import defaultdict
from random import Random
from statistics import fmean

from engine.coach.reviewing import GLANCE
from engine.coach.scales import Scales

FIFTHS = 5


def chance_after(game, judge, position, move):
    """Return the chance that a review gives a move at a glance, which is its roughest."""
    (outcomes,) = Scales(game, judge, position, move.seat).measure(GLANCE, [move])
    return outcomes.win_chance


def chances(recorded, judge, seat, positions):
    """Yield the chance after some of a seat's moves, which are drawn blindly."""
    game, turns = recorded.game, recorded.turns[recorded.expert_from :]
    own = [
        index
        for index, turn in enumerate(turns)
        if turn.move.seat == seat and not (game.is_tables_move(turn.before) or judge.silence(*turn))
    ]
    for index in Random(recorded.name).sample(own, min(positions, len(own))):
        (position, move), later = turns[index], (turn.move for turn in turns[index + 1 :])
        yield chance_after(game, judge, position, judge.whole_move(position, move, later)[0])


def table(rows):
    """`rows` are of a chance, whether the seat won, and a name for that seat of that game."""
    fifths = defaultdict(list)
    for row in rows:
        fifths[min(FIFTHS - 1, int(FIFTHS * row[0]))].append(row)
    yield "| Chance | Positions | Games | Said | Won | Standard error |"
    for fifth, found in sorted(fifths.items()):
        said, won = fmean(row[0] for row in found), fmean(row[1] for row in found)
        # The positions of one game share its result, so the error is that of games.
        misses = defaultdict(float)
        for chance, has_won, name in found:
            misses[name] += has_won - chance - (won - said)
        error = sum(miss**2 for miss in misses.values()) ** 0.5 / len(found)
        span = f"{20 * fifth}-{20 * fifth + 20}%"
        yield f"| {span} | {len(found)} | {len(misses)} | {said:.0%} | {won:.0%} | {error:.0%} |"
