"""Tune for me: searching chosen numbers for a wanted win rate."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any, Literal

from engine.core.variant import PUBLISHED
from engine.errors import MalformedError
from engine.games import game_type
from engine.lab.experiment import Experiment
from engine.lab.presets import shortened, with_rules
from engine.lab.sweep import Span, bounds_of, value_in

TOLERANCE = 0.05
"""A win rate this near the wanted one has reached it."""
MOST_NUMBERS = 6
_PASSES = 2

Values = tuple[int, ...]
"""One for each span."""
Outcome = Literal["reached", "unsure", "missed", "out of reach"]
_Steps = Generator[Values, float | None, Values]
"""Yields values to play, is sent their win rate (None if they are unusable), returns the best."""


@dataclass(frozen=True)
class Tuning(Experiment):
    """Its `games` are played under each setting that is tried."""

    spans: tuple[Span, ...] = ()
    target: int = 50
    """The wanted win rate, in percent."""

    @classmethod
    def of(cls, experiment: Experiment, spans: Sequence[Span], target: int) -> "Tuning":
        return cls(**_fields(experiment), spans=(*spans,), target=target)

    def check(self) -> None:
        if not 0 < len(self.spans) <= MOST_NUMBERS:
            raise MalformedError(f"Tuning takes 1 to {MOST_NUMBERS} numbers.")
        if len({span.key for span in self.spans}) < len(self.spans):
            raise MalformedError("Tuning takes each number only once.")
        if not 0 < self.target < 100 or not self.games:
            raise MalformedError("Tuning takes a win rate of 1 to 99 percent, and some games.")
        kind = game_type(self.board.game)
        for key, low, high in self.spans:
            _, least, most = bounds_of(kind, key)
            if not least <= low < high <= most:
                title = kind.settings_type.house_rules()[key].title
                text = f"needs two or more values between {least} and {most}, not {low} to {high}"
                raise MalformedError(f"“{title}” ({key}) {text}.")
        super().check()
        self._check_followed(span.key for span in self.spans)

    @property
    def start(self) -> Values:
        preset = self.presets[0]
        return tuple(max(low, min(high, value_in(preset, key))) for key, low, high in self.spans)

    def by_key(self, values: Values) -> dict[str, int]:
        return {span.key: value for span, value in zip(self.spans, values, strict=True)}

    def attempt(self, values: Values) -> Experiment:
        """Return the games by which a setting is judged. All settings have the same seeds."""
        return self._plain(presets=(with_rules(self.presets[0], self.by_key(values)),))

    def confirmation(self, values: Values) -> Experiment:
        """Return twice the games on fresh seeds: the search's own flatter what it picked."""
        base, aim = self.presets[0], f"to {self.target}%"
        name = f"Tuned {aim}" if base.name == PUBLISHED else f"{base.name}, tuned {aim}"
        preset = with_rules(base, self.by_key(values)).but(name=shortened(name))
        return self._plain(presets=(preset,), games=2 * self.games, seed=self.seed + 1)

    def _plain(self, **changes: Any) -> Experiment:
        return Experiment(**_fields(self) | changes)


def _fields(experiment: Experiment) -> dict[str, Any]:
    return {field.name: getattr(experiment, field.name) for field in fields(Experiment)}


class Search:
    """It changes one number at a time, and no more numbers than it must."""

    def __init__(self, tuning: Tuning) -> None:
        self._tuning, self._target = tuning, tuning.target / 100
        self.rates: dict[Values, float | None] = {}

    def steps(self) -> _Steps:
        best = self._tuning.start
        self.rates[best] = yield best
        for _ in range(_PASSES):
            for index in range(len(best)):
                if not self._is_near(best):
                    best = yield from self._along(best, index)
        return best

    def outcome(self, confirmed: dict[str, float]) -> Outcome:
        """Judge the win rate on fresh seeds, with its interval."""
        rate, low, high = (confirmed[key] for key in ("rate", "low", "high"))
        if round(abs(rate - self._target), 4) <= TOLERANCE:
            return "reached" if high - low <= 4 * TOLERANCE else "unsure"
        if low <= self._target <= high:
            return "unsure"
        tried = [rate, *(each for each in self.rates.values() if each is not None)]
        return "missed" if min(tried) <= self._target <= max(tried) else "out of reach"

    def _along(self, start: Values, index: int) -> _Steps:
        """Probe one number until two values enclose the wanted rate, and then halve the gap."""
        _, low, high = self._tuning.spans[index]
        now = start[index]
        probes = [high, low, (now + high) // 2, (low + now) // 2]
        line = {now: start}
        while not any(map(self._is_near, line.values())):
            enclosing = self._enclosing(line, now)
            wanted = [sum(enclosing) // 2] if enclosing else probes
            if (value := next((each for each in wanted if each not in line), None)) is None:
                break
            line[value] = values = (*start[:index], value, *start[index + 1 :])
            if values not in self.rates:
                self.rates[values] = yield values
        best = min(line.values(), key=lambda each: (self._miss(each), abs(each[index] - now)))
        # Any change shuffles the games, so a gain within the noise is no reason to make one.
        noise = 0.5 / math.sqrt(self._tuning.games)
        is_gain = self._is_near(best) or self._miss(best) < self._miss(start) - noise
        return best if is_gain else start

    def _enclosing(self, line: dict[int, Values], now: int) -> tuple[int, int] | None:
        rates = [(v, rate) for v in sorted(line) if (rate := self.rates[line[v]]) is not None]
        pairs = [
            (lower, higher)
            for (lower, one), (higher, other) in pairwise(rates)
            if (one < self._target) != (other < self._target)
        ]
        return min(pairs, key=lambda pair: abs(sum(pair) / 2 - now), default=None)

    def _miss(self, values: Values) -> float:
        rate = self.rates[values]
        return math.inf if rate is None else abs(rate - self._target)

    def _is_near(self, values: Values) -> bool:
        return self._miss(values) <= TOLERANCE / 2
