"""Questions about the automa's numbers."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.core.game import AnyGame
from engine.errors import MalformedError
from engine.lab.experiment import Experiment
from engine.lab.sweep import Span, numbers_of, spread, swept, usual_span
from engine.lab.tuning import MOST_NUMBERS, Tuning
from gui.forms.controls import Button, Control, Note, Number, Pick, Text
from gui.lab.questions.choices import Choices, Question, setter

_USUAL_VALUES = 5


class _AboutNumbers(Question):
    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._numbers = numbers_of(choices.kind)
        self._rules = choices.kind.settings_type.house_rules()

    @classmethod
    def suits(cls, kind: type[AnyGame]) -> bool:
        return bool(numbers_of(kind))

    def _number_control(self, title: str, key: str, store: Callable[[Any], None]) -> Control:
        options = [(each, str(self._rules[each].title)) for each in self._numbers]
        return Pick(title, key, store, options, self._rules[key].description or "")

    def _usual_span(self, key: str) -> Span:
        return usual_span(self.choices.presets["rules"], key)


class SweepNumber(_AboutNumbers):
    title = "What does a number do?"
    explanation = "A sweep: the same seeds under each value, as a plot."

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._choose(next(iter(self._numbers)))

    def controls(self) -> Iterator[Control]:
        _, low, high = self._numbers[self._key]
        yield self._number_control("Number", self._key, self._choose)
        tip = f"From {low} to {high}, with commas between them."
        yield Text("Values", self._values, setter(self, "_typed"), tip)
        yield self.choices.stand_in_control()
        yield self.games_control("Games each")

    def experiment(self) -> Experiment:
        if not (values := self._values.replace(",", " ").split()):
            raise MalformedError("Enter the values to try, with commas between them.")
        _, low, high = self._numbers[self._key]
        for value in values:
            if not (re.fullmatch(r"[-+]?[0-9]{1,9}", value) and low <= int(value) <= high):
                title = self._rules[self._key].title
                raise MalformedError(f"“{title}” takes whole numbers from {low} to {high}.")
        return swept(super().experiment(), self._key, values)

    @property
    def _values(self) -> str:
        usual = ", ".join(map(str, spread(self._usual_span(self._key), _USUAL_VALUES)))
        return usual if self._typed is None else self._typed

    def _choose(self, key: str) -> None:
        self._key = key
        self._typed: str | None = None


class TuneNumbers(_AboutNumbers):
    title = "Tune for me"
    explanation = "Searches your numbers for a win rate of the automas, and confirms it."
    games = 200

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._target, self._keys = 50, [next(iter(self._numbers))]
        self._narrowed: dict[str, Span] = {}

    def controls(self) -> Iterator[Control]:
        yield Number("Win rate in %", self._target, setter(self, "_target"), 1, 99, 5)
        for index, key in enumerate(self._keys):
            store = partial(self._keys.__setitem__, index)
            yield self._number_control(f"Number {index + 1}", key, store)
        unused = [key for key in self._numbers if key not in self._keys]
        has_room = bool(unused) and len(self._keys) < MOST_NUMBERS
        yield Button("Add a number", lambda: self._keys.append(unused[0]), enabled=has_room)
        yield Button("Remove the last", self._keys.pop, enabled=len(self._keys) > 1)
        yield self.choices.stand_in_control()
        yield self.games_control("Games each")

    def further_controls(self) -> Iterator[Control]:
        for number, span in enumerate(self._spans, 1):
            _, low, high = self._numbers[span.key]
            yield Note(f"Values to try for “{self._rules[span.key].title}”")
            yield Number(f"Lowest {number}", span.low, partial(self._end, span, "low"), low, high)
            yield Number(
                f"Highest {number}", span.high, partial(self._end, span, "high"), low, high
            )
        yield from super().further_controls()

    def experiment(self) -> Experiment:
        return Tuning.of(super().experiment(), self._spans, self._target)

    @property
    def _spans(self) -> list[Span]:
        return [self._narrowed.get(key) or self._usual_span(key) for key in self._keys]

    def _end(self, span: Span, end: str, value: int) -> None:
        low, high = (value, span.high) if end == "low" else (span.low, value)
        self._narrowed[span.key] = Span(span.key, low, high)
