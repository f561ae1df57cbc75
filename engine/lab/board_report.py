"""What a board's test has found, in figures and in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.lab_places import Place
from engine.core.words import capital, count, listed, ordinal
from engine.lab.statistics import mean, rate, stands_out

SELDOM = 0.05
"""A place is seldom used if at most this share of the games use it."""
_MOST_NAMED = 5


class Usage(NamedTuple):
    """The places of one kind that few games use, or none."""

    kind: str
    total: int
    never: tuple[Place, ...]
    seldom: tuple[tuple[Place, int], ...]
    """Each with the number of games that used it."""

    @property
    def text(self) -> str:
        never, seldom = len(self.never), len(self.seldom)
        if never:
            found = f"{never} of {self.total} never used" + f", and {seldom} seldom" * bool(seldom)
        else:
            found = f"all {self.total} used" + f", but {seldom} seldom" * bool(seldom)
        return f"{capital(self.kind)}s: {found}."


@dataclass(frozen=True)
class BoardReport:
    players: str
    """Who played, such as "4 published automas"."""
    games: int
    finished: int
    failures: tuple[tuple[int, str], ...]
    """The number of each game that did not finish, and the cause."""
    wins: tuple[int, ...]
    """By place in the first turn order; empty if the seats cannot have like players."""
    round_word: str
    rounds: Counter[int]
    """How many finished games took each number of rounds."""
    usual_board: str
    usual_rounds: Counter[int]
    """The same for the game's usual board, once it has been played."""
    usage: tuple[Usage, ...]
    """Empty if the game's moves name no places."""

    def lines(self) -> list[str]:
        """Return the whole report for a terminal."""
        lines = [self.outcome, *(f"  {line}" for line in self.failure_lines())]
        if not self.finished:
            return lines
        lines += [self.seat_verdict, *(f"  {line}" for line in self.seat_lines()), self.length]
        for usage in self.usage:
            lines.append(usage.text)
            for how, places in (("Never", usage.never), ("Seldom", [p for p, _ in usage.seldom])):
                if places:
                    lines.append(f"  {how}: {_some([place.name for place in places])}.")
        return lines

    @property
    def outcome(self) -> str:
        played = f"{count(self.games, 'game')} of {self.players}"
        if unfinished := self.games - self.finished:
            return f"{played}: {unfinished} did not finish."
        return f"{played}: {'it' if self.games == 1 else 'all'} finished."

    def failure_lines(self) -> list[str]:
        """Return the first few causes, each once."""
        by_cause: dict[str, list[int]] = {}
        for number, cause in self.failures:
            by_cause.setdefault(cause, []).append(number)
        return [
            f"Game {first}{f' and {len(others)} more' if others else ''}. {cause}"
            for cause, (first, *others) in [*by_cause.items()][:_MOST_NAMED]
        ]

    @property
    def seat_verdict(self) -> str:
        if not self.wins:
            return "Seats cannot be compared, since this game has room for only one automa."
        even = self.even_share
        clear = [
            f"the {ordinal(place)} seat wins {'more' if won > even * self.finished else 'less'}"
            for place, won in enumerate(self.wins, 1)
            if stands_out(won, self.finished, even, among=len(self.wins))
        ]
        if clear:
            return f"{capital(listed(clear))} than an even share, which is {even:.0%}."
        return f"No seat has a clear advantage: these may all be chance around {even:.0%}."

    @property
    def even_share(self) -> float:
        """A little more than one in the number of seats, if a game can have several winners."""
        return sum(self.wins) / (self.finished * len(self.wins))

    def seat_rates(self) -> list[dict[str, float]]:
        return [rate(won, self.finished) for won in self.wins]

    def seat_lines(self) -> list[str]:
        return [
            f"{capital(ordinal(place))} seat: wins {won['rate']:.0%} "
            f"(95% interval {won['low']:.0%} to {won['high']:.0%})"
            for place, won in enumerate(self.seat_rates(), 1)
        ]

    @property
    def length(self) -> str:
        text = f"A game lasts {self._span(self.rounds)}."
        if games := self.usual_rounds.total():
            usual = f"{self._span(self.usual_rounds)}, in {count(games, 'game')}"
            text += f" On the usual board, “{self.usual_board}”, it lasts {usual}."
        return text

    def _span(self, rounds: Counter[int]) -> str:
        if len(rounds) == 1:
            return count(min(rounds), self.round_word)
        return f"{mean(rounds):.1f} {self.round_word}s ({min(rounds)} to {max(rounds)})"


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return "; ".join([*names[:_MOST_NAMED], *[f"and {more} more"] * (more > 0)])
