"""House rules in the player's words: what differs from the published game."""

from collections.abc import Collection

from engine.core.position import Settings
from engine.core.reasons import Reason
from engine.core.words import capital


def value_name(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return capital(str(value))


def changed_rules(settings: Settings) -> dict[str, str]:
    """For each setting that is not as published, a line that says so."""
    return {
        name: f"{field.title or capital(name.replace('_', ' '))}: {value_name(value)} "
        f"(published: {value_name(field.default)})"
        for name, field in type(settings).model_fields.items()
        if (value := getattr(settings, name)) != field.default
    }


def house_rule_reasons(settings: Settings, read: Collection[str]) -> list[Reason]:
    """The lines that open a Why: each changed setting that the decision has read."""
    changed = changed_rules(settings) if read else {}
    return [
        Reason(kind="note", text=text, setting=name)
        for name, text in changed.items()
        if name in read
    ]
