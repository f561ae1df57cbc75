"""House rules as the commands take them."""

from collections.abc import Sequence

from engine.core.variant import PUBLISHED
from engine.errors import MalformedError
from engine.storage.presets import Preset


def changed(preset: Preset, rules: Sequence[str]) -> Preset:
    """Return the preset with these `KEY=VALUE` changes, and a name that lists them."""
    if bad := [rule for rule in rules if "=" not in rule]:
        raise MalformedError(f"A house rule is set as KEY=VALUE, not {bad[0]!r}.")
    names = [*([] if rules and preset.name == PUBLISHED else [preset.name]), *rules]
    changes = dict(rule.split("=", 1) for rule in rules)
    return preset.but(name=", ".join(names), settings=preset.settings | changes)
