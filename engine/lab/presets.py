"""Presets made from others, and names that are short enough for them."""

from collections.abc import Mapping

from pydantic import JsonValue

from engine.core.variant import LONGEST_NAME, PUBLISHED
from engine.games import game_type
from engine.storage.presets import Preset


def with_rules(preset: Preset, rules: Mapping[str, JsonValue]) -> Preset:
    """Return the preset with these house rules, and a name that lists them."""
    umbrellas = game_type(preset.game).settings_type.umbrellas
    # Parts that the preset has set would outvote a new value of their umbrella.
    replaced = {part for key in rules for part in umbrellas.get(key, ())}
    kept = {key: value for key, value in preset.settings.items() if key not in replaced}
    names = [] if rules and preset.name == PUBLISHED else [preset.name]
    name = ", ".join([*names, *(f"{key}={value}" for key, value in rules.items())])
    return renamed(preset.but(settings={**kept, **rules}), name)


def renamed(preset: Preset, name: str) -> Preset:
    """A name that travels in a game's settings is cut to the length that they allow."""
    return preset.but(name=shortened(name) if "variant" in preset.rules() else name)


def shortened(name: str, most: int = LONGEST_NAME) -> str:
    """Cut out the middle, since names that begin alike differ at the end."""
    half = most // 2
    return name if len(name) <= most else f"{name[: half - 1]}…{name[-half:]}"
