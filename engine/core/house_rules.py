"""House rules in the player's words: what differs from the published game."""

from collections.abc import Iterable, Iterator

from engine.core.game import AnyGame
from engine.core.reasons import VARIANT, Reason
from engine.core.rule_sheet import Trace
from engine.core.rule_sheet.marks import marks
from engine.core.settings import Settings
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
        for name, field in settings.house_rules().items()
        if (value := getattr(settings, name)) != field.default
    }


def explained(game: AnyGame, trace: Trace) -> tuple[Reason, ...]:
    """Return the lines of Why: the changed house rules that bear on it, then the trace's own."""
    changed = changed_rules(trace.settings)
    bearing = game.rule_sheet.house_rules_behind(trace.reached) if changed else set()
    lines = (
        Reason(kind="note", text=changed[key], setting=key) for key in changed if key in bearing
    )
    if not (trace.settings.variant or trace.set_aside):
        return *lines, *trace.reasons
    marked = marks(game.rule_sheet, trace.settings)
    # A dice table marks its own line, since only it knows whether the rolled face has changed.
    whole = {clause for clause in marked if not trace.settings.change(clause).faces}
    own = (each.but(setting=VARIANT) if each.clause in whole else each for each in trace.reasons)
    return *_variant_lines(trace, marked), *lines, *own


def _variant_lines(trace: Trace, marked: Iterable[str]) -> Iterator[Reason]:
    variant, entered = trace.settings.variant, {each.partition(".")[0] for each in trace.reached}
    first = next((each for each in marked if each.partition(".")[0] in entered), "")
    if variant and first:
        text = f"The variant “{variant.name}” has its own rules for this decision"
        yield Reason(kind="note", text=text, clause=first, setting=VARIANT)
    if trace.set_aside:
        text = "Its variant leaves it no legal move here, so the published clauses decide"
        yield Reason(kind="note", text=text, setting=VARIANT)
