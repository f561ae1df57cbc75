"""House rules as the commands take them."""

from collections.abc import Sequence

from engine.errors import MalformedError
from engine.lab.presets import with_rules
from engine.storage.presets import Preset


def changed(preset: Preset, rules: Sequence[str]) -> Preset:
    """Return the preset with these `KEY=VALUE` changes, and a name that lists them."""
    if bad := [rule for rule in rules if "=" not in rule]:
        raise MalformedError(f"A house rule is set as KEY=VALUE, not {bad[0]!r}.")
    return with_rules(preset, dict(rule.split("=", 1) for rule in rules))
