"""The ladder: mixed tables of the levels, and the ratings that follow from their games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, groupby
from random import Random

from engine.core.game import AnyGame
from engine.errors import MalformedError
from engine.lab.decision_times import DecisionTimes
from engine.lab.experiment import Experiment
from engine.lab.line_up import PlayerName, players_of, seats_of
from engine.lab.rating import Order, Ratings
from engine.lab.statistics import mean, rate
from engine.lab.tally import Failures, Figures, what_was_played
from engine.lab.trial import Trial

_GAMES_LISTED = 100


def usual_players(game: type[AnyGame]) -> tuple[PlayerName, ...]:
    """Return the game's levels and its competent stand-in."""
    if not game.has_levels():
        raise MalformedError(f"{game.title} has no levels to rate, only its published automa.")
    return tuple(name for name in players_of(game) if name != "random")


class Ladder(Experiment):
    """Its `players` are those to rate, each named once. They take turns at the seats."""

    @property
    def seat_count(self) -> int:
        return self.arms[0].usual_seats if self.seats is None else self.seats

    @cached_property
    def _tables(self) -> list[tuple[str, ...]]:
        """Every way to fill the seats as evenly as can be."""
        each, more = divmod(self.seat_count, len(self.players))
        return [(*self.players * each, *others) for others in combinations(self.players, more)]

    def check(self) -> None:
        if len(self.sides) < len(self.players):
            raise MalformedError("A ladder takes each player only once.")
        if len(self.players) < 2:
            raise MalformedError("A ladder needs at least two players.")
        super().check()

    def _check_players(self) -> None:
        for table in self._tables:
            seats_of(self.arms[0], table, self.seat_variants)

    def line_up(self, number: int) -> list[str]:
        """The tables play in turn. Each is shuffled, moves once round, and is shuffled again."""
        turn, index = divmod(number - 1, len(self._tables))
        lap, shift = divmod(turn, self.seat_count)
        table = [*self._tables[index]]
        Random(f"{self.seed}/table {index}/{lap}").shuffle(table)
        return table[shift:] + table[:shift]


class LadderResults:
    """Only counts are kept, so memory stays flat."""

    def __init__(self, experiment: Ladder) -> None:
        self.experiment = experiment
        self.games = 0
        self.games_needed: int | None = None
        self._failures, self._times = Failures(), DecisionTimes()
        self._orders: Counter[Order] = Counter()
        self._played: Counter[str] = Counter()
        self._won: Counter[str] = Counter()
        self._scores: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._first_games: list[Figures] = []

    def add(self, trials: Sequence[Trial]) -> None:
        (trial,) = trials
        self.games += 1
        if trial.failure:
            self._failures.add(trial)
            return
        self._times.add(trial)
        self._orders[order := _finishing_order(trial)] += 1
        self._played.update({*trial.sides.values()})
        self._won.update({trial.sides[seat] for seat in trial.winners})
        for standing in trial.standings:
            if player := trial.sides.get(standing.seat):
                self._scores[player][standing.total] += 1
        if len(self._first_games) < _GAMES_LISTED:
            self._first_games.append({"number": trial.number, "order": [*map(list, order)]})

    def figures(self, with_times: bool = False) -> Figures:
        """Return the ratings from the highest down, of the players that have finished a game."""
        players = [player for player in self.experiment.players if self._played[player]]
        zero = "published" if "published" in players else next(iter(players), None)
        return {
            **what_was_played(self.experiment),
            "seats": self.experiment.seat_count,
            "games": self.games,
            "finished": self._orders.total(),
            **self._failures.figures(),
            "rated_from": zero,
            "ladder": self._rungs(players, zero) if zero else {},
            **({"decision_seconds": self._times.figures()} if with_times else {}),
            "first_games": self._first_games,
        }

    def _rungs(self, players: Sequence[str], zero: str) -> dict[str, Figures]:
        ratings = Ratings(players, self._orders)
        rated = {player: ratings.gap(player, zero) for player in players}
        ranked = sorted(players, key=lambda player: -rated[player]["mean"])
        return {
            player: {
                "rating": rated[player],
                "above": {lower: ratings.gap(player, lower) for lower in ranked[place:]},
                "games": self._played[player],
                "win_rate": rate(self._won[player], self._played[player]),
                "mean_score": round(mean(self._scores[player]), 2),
            }
            for place, player in enumerate(ranked, 1)
        }


def _finishing_order(trial: Trial) -> Order:
    """Equal scores tie, unless the game's tie-break has made one of them the winner."""
    seated = [standing for standing in trial.standings if standing.seat in trial.sides]
    places = groupby(seated, key=lambda standing: (standing.is_winner, standing.total))
    return tuple(tuple(sorted(trial.sides[s.seat] for s in tied)) for _, tied in places)
