"""The level that would give an even game: one that you win as often as any other seat does.

It goes by your own results alone, a level at a time, and assumes nothing about the gaps between
the levels.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.levels import LEVELS
from engine.core.play import Play
from engine.core.words import capital, count
from engine.games import game_type
from engine.play_log.figures import Counted, level_records

RECENT_GAMES = 8
_FEWEST_GAMES = 2
# Results that an even game would give no more often than this are not put down to luck.
_LUCK = 0.25


class EvenLevel(NamedTuple):
    level: str
    reason: str

    def __str__(self) -> str:
        return f"For an even game, try {self.level}: {self.reason}."


def even_level(plays: Iterable[Play], game_id: str) -> EvenLevel | None:
    """Return the level played last or one beside it; None without a game to go by."""
    kind = game_type(game_id)
    ladder = [*map(capital, LEVELS if kind.has_levels() else kind.difficulties)]
    records = level_records(plays, game_id)
    recent = {each.name: each.games[-RECENT_GAMES:] for each in records if each.name in ladder}
    if not recent:
        return None
    level = max(recent, key=lambda name: recent[name][-1].number)
    games = recent[level]
    reason, step = _tally(level, games), _step(games)
    if not step:
        verdict = "too few to tell" if len(games) < _FEWEST_GAMES else "which luck can explain"
        return EvenLevel(level, f"{reason}, {verdict}")
    place = ladder.index(level) + step
    if place not in range(len(ladder)):
        return EvenLevel(level, f"{reason}, and no level is {'harder' if step > 0 else 'easier'}")
    other = ladder[place]
    # Between a level that is too easy and one that is too hard, take the nearer.
    if _step(recent.get(other, ())) == -step:
        nearer = min(level, other, key=lambda name: abs(_surplus(recent[name])))
        return EvenLevel(nearer, f"{reason}, but {_tally(other, recent[other])}")
    return EvenLevel(other, reason)


def _tally(level: str, games: Sequence[Counted]) -> str:
    wins = sum(game.is_win for game in games)
    if len(games) == 1:
        return f"you {'won' if wins else 'lost'} your one game against {level}"
    return f"you won {wins or 'none'} of your last {count(len(games), 'game')} against {level}"


def _surplus(games: Sequence[Counted]) -> float:
    """Return how much more than your share you have won, for each game."""
    return sum(game.is_win - 1 / game.seats for game in games) / len(games)


def _step(games: Sequence[Counted]) -> int:
    """Return 1 if these games were too easy, -1 if they were too hard, and otherwise 0."""
    if len(games) < _FEWEST_GAMES:
        return 0
    chances, wins = _chances_of_wins(games), sum(game.is_win for game in games)
    return (sum(chances[wins:]) <= _LUCK) - (sum(chances[: wins + 1]) <= _LUCK)


def _chances_of_wins(games: Sequence[Counted]) -> list[float]:
    """Return the chance of each number of wins, if every seat is as likely to win as another."""
    chances = [1.0]
    for game in games:
        share = 1 / game.seats
        pairs = zip([*chances, 0], [0, *chances], strict=True)
        chances = [same * (1 - share) + one_fewer * share for same, one_fewer in pairs]
    return chances
