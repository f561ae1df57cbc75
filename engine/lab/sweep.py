"""Presets that differ in one house rule, and the numbers that are worth varying."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic import JsonValue

from engine.core.game import AnyGame
from engine.core.house_rules import value_name
from engine.core.variant import PUBLISHED
from engine.errors import MalformedError
from engine.games import game_type
from engine.lab.experiment import Experiment
from engine.lab.presets import renamed, with_rules
from engine.storage.presets import Preset

MOST_VALUES = 30
_LEAST_REACH = 3
_UNBOUNDED = 9999


class Span(NamedTuple):
    """A house rule that is a whole number, and the values that are open to it."""

    key: str
    low: int
    high: int


def numbers_of(kind: type[AnyGame]) -> dict[str, Span]:
    """Return each house rule that is a whole number, with its bounds."""
    found = {}
    for key, field in kind.settings_type.house_rules().items():
        if field.annotation is int:
            low = next((each.ge for each in field.metadata if hasattr(each, "ge")), 0)
            high = next((each.le for each in field.metadata if hasattr(each, "le")), _UNBOUNDED)
            found[key] = Span(key, low, high)
    return found


def bounds_of(kind: type[AnyGame], key: str) -> Span:
    if key not in (numbers := numbers_of(kind)):
        known = ", ".join(numbers) or "none"
        raise MalformedError(f"{kind.title} has no number {key!r} to tune; it has {known}.")
    return numbers[key]


def value_in(preset: Preset, key: str) -> int:
    value: int = getattr(game_type(preset.game).read_settings(preset.rules()), key)
    return value


def usual_span(preset: Preset, key: str) -> Span:
    """Return the values from about nothing to about twice the present one."""
    bounds = bounds_of(game_type(preset.game), key)
    reach = max(abs(value := value_in(preset, key)), _LEAST_REACH)
    return Span(key, max(bounds.low, value - reach), min(bounds.high, value + reach))


def spread(span: Span, most: int) -> list[int]:
    """Return up to so many values, evenly from one end to the other."""
    steps = max(1, min(most - 1, span.high - span.low))
    return sorted({span.low + round(n * (span.high - span.low) / steps) for n in range(steps + 1)})


def swept(experiment: Experiment, key: str, values: Sequence[JsonValue]) -> Experiment:
    """Return an experiment that plays the same seeds under each value of a house rule."""
    if not 0 < len(values) <= MOST_VALUES:
        raise MalformedError(f"A sweep takes 1 to {MOST_VALUES} values, not {len(values)}.")
    presets = tuple(with_rules(experiment.presets[0], {key: value}) for value in values)
    sweep = replace(experiment, presets=presets, swept=key)
    read = [getattr(game.settings, key) for game in sweep.arms]
    if twice := [value for value in read if read.count(value) > 1]:
        raise MalformedError(f"The sweep has the value {twice[0]} twice.")
    base, title = experiment.presets[0].name, sweep.arms[0].settings.house_rules()[key].title
    start = "" if base == PUBLISHED else f"{base}, "
    names = (f"{start}{title}: {value_name(value)}" for value in read)
    return replace(sweep, presets=tuple(map(renamed, presets, names)))
