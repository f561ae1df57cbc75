"""The figures of many self-played games."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from engine.lab.selfplay import Playout


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    moves: int = 0
    failures: list[str] = field(default_factory=list)
    by_seats: Counter[int] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    points: Counter[str] = field(default_factory=Counter)
    results: Counter[str] = field(default_factory=Counter)

    def add(self, playout: Playout) -> None:
        self.games += 1
        self.by_seats[len(playout.record.seats)] += 1
        if playout.failure:
            self.failures.append(f"Game {self.games}. {playout.failure}")
            return
        self.finished += 1
        self.moves += len(playout.record.moves)
        for standing in playout.standings:
            side = "automa" if standing.seat in playout.record.automas else "stand_in"
            self.wins[side] += standing.is_winner
            self.points[side] += standing.total
            self.results[side] += 1

    def figures(self) -> dict[str, Any]:
        sides = sorted(self.results)
        return {
            "games": self.games,
            "finished": self.finished,
            "failures": self.failures,
            "games_by_seats": {str(seats): n for seats, n in sorted(self.by_seats.items())},
            "mean_moves": round(self.moves / max(self.finished, 1), 1),
            "wins": {side: self.wins[side] for side in sides},
            "mean_score": {s: round(self.points[s] / self.results[s], 2) for s in sides},
        }
