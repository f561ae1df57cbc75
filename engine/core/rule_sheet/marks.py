"""Which clauses a variant has changed, and in what way: the marks on the sheet and in Why."""

from typing import Literal

from engine.core.rule_sheet.clause import Clause, RuleSheet
from engine.core.settings import Settings

Mark = Literal["added", "off", "changed", "moved"]


def marks(sheet: RuleSheet, settings: Settings) -> dict[str, Mark]:
    """Return the mark of each changed clause, in the order of the sheet. Numbers do not count."""
    found: dict[str, Mark] = {}
    for decision in sheet.decisions if settings.variant else ():
        for clause in decision.clauses:
            moved = _moved_up(clause, settings)
            for each in (clause, *clause.members_under(settings)):
                change = settings.change(each.id)
                if change.off:
                    found[each.id] = "off"
                elif change.adds:
                    found[each.id] = "added"
                elif change.when or change.faces:
                    found[each.id] = "changed"
                elif each in moved:
                    found[each.id] = "moved"
    return found


def _moved_up(clause: Clause, settings: Settings) -> list[Clause]:
    if not settings.change(clause.id).order:
        return []
    running = (each for each in clause.members_under(settings) if not settings.change(each.id).off)
    return clause.moved_up(running)
