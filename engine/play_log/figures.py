"""Wins and scores, for each level of a game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from engine.core.levels import LEVELS
from engine.core.play import SOURCE_NAMES, Play
from engine.games import game_ids, game_type
from engine.play_log.wording import level_name

MIXED = "Mixed levels"
TREND_GAMES = 5


class Counted(NamedTuple):
    """A game that counts."""

    number: int
    """Its place among those of its game, at any level, from 1."""
    score: int
    lead: int
    """Over the best opponent."""
    is_win: bool
    seats: int


@dataclass(frozen=True)
class LevelRecord:
    name: str
    games: Sequence[Counted]
    """The earliest first."""

    @property
    def wins(self) -> int:
        return sum(game.is_win for game in self.games)

    @property
    def best_score(self) -> int:
        return max(game.score for game in self.games)


def can_count(play: Play) -> bool:
    """Return whether a game has a result for one human against the app."""
    return bool(play.winners and play.you and play.automas)


def why_not_counted(play: Play) -> str:
    """Return why a game is left out of the statistics; nothing, if it counts."""
    if not play.winners:
        return "it has no result"
    if not can_count(play):
        return "it was not one human against automas"
    if play.diary.is_counted is not None:
        return "" if play.diary.is_counted else "you have left it out"
    if source := SOURCE_NAMES.get(play.diary.source):
        return f"it is a {source}"
    return "it was played with the practice set" if play.is_practice else ""


def table_level(play: Play) -> str:
    """Return the level that all the automas had throughout, or else `MIXED`."""
    names = {level_name(play, seat) for seat in play.automas}
    is_steady = all(len(seat.levels) == 1 for seat in play.automas)
    return names.pop() if is_steady and len(names) == 1 else MIXED


def level_records(plays: Iterable[Play], game_id: str) -> list[LevelRecord]:
    """Return the games that count at each level, the easiest level first."""
    counted = [play for play in plays if play.game == game_id and not why_not_counted(play)]
    games: dict[str, list[Counted]] = defaultdict(list)
    ranks = {}
    for number, play in enumerate(sorted(counted, key=lambda play: play.played_at), 1):
        you, name = play.humans[0], table_level(play)
        score = you.score or 0
        lead = score - (play.best_other_score or 0)
        games[name].append(Counted(number, score, lead, you.is_winner, len(play.seats)))
        ranks[name] = (name == MIXED, bool(play.automas[0].variants), *_rank(play))
    return [LevelRecord(name, games[name]) for name in sorted(games, key=ranks.__getitem__)]


def running_mean(values: Sequence[float]) -> list[float]:
    """Return, for each value, the mean of the last `TREND_GAMES` up to it."""
    return [fmean(values[max(0, end - TREND_GAMES) : end]) for end in range(1, len(values) + 1)]


def _rank(play: Play) -> tuple[int, int]:
    seat = play.automas[0]
    known = game_type(play.game).difficulties if play.game in game_ids() else ()
    difficulty = known.index(seat.difficulty) if seat.difficulty in known else 0
    return LEVELS.index(seat.levels[0]), difficulty
