"""House rules in the player's words: what differs from the published game."""

from engine.core.game import AnyGame
from engine.core.position import Settings
from engine.core.reasons import Reason
from engine.core.rule_sheet import Trace
from engine.core.words import capital


def value_name(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return capital(str(value))


def changed_rules(settings: Settings) -> dict[str, str]:
    """Return a line for each setting that is not as published."""
    return {
        name: f"{field.title or capital(name.replace('_', ' '))}: {value_name(value)} "
        f"(published: {value_name(field.default)})"
        for name, field in type(settings).model_fields.items()
        if (value := getattr(settings, name)) != field.default
    }


def explained(game: AnyGame, trace: Trace) -> tuple[Reason, ...]:
    """Return the lines of Why: the changed house rules that bear on it, then the trace's own."""
    changed = changed_rules(game.settings)
    bearing = game.rule_sheet.house_rules_behind(trace.reached) if changed else set()
    lines = (
        Reason(kind="note", text=changed[key], setting=key) for key in changed if key in bearing
    )
    return *lines, *trace.reasons
