"""How often each clause of an automa was reached, and how often it decided."""

from collections import Counter
from typing import Any

from engine.core.rule_sheet import RefereeRule, RuleSheet
from engine.core.rule_sheet.listing import wording_of
from engine.core.settings import Settings
from engine.core.variant import is_added


def countable(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return the rows that can fire: neither the referee's rules, nor those switched off."""
    return [row for row in listed_rows(rows) if row["is_on"]]


def listed_rows(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return the rows of the automa's decisions, and whatever a variant has switched off."""
    return [row for row in rows if row["kind"] != RefereeRule.kind or not row["is_on"]]


def change_of(row: dict[str, Any]) -> str:
    """Return what a variant has done to a row's clause, if anything."""
    return "switched off" if not row["is_on"] else "added" if row["is_added"] else ""


def coverage(
    sheet: RuleSheet, settings: Settings, reached: Counter[str], decided: Counter[str]
) -> list[dict[str, Any]]:
    """Return a row for each clause, in the order of the rule sheet, fired or not."""
    clauses = (
        (decision, within, clause)
        for decision in sheet.decisions
        for within in decision.clauses
        for clause in (within, *within.members_under(settings))
    )
    return [
        {
            "id": clause.id,
            "decision": decision.title,
            "clause": wording_of(clause, settings),
            "kind": clause.kind,
            "is_on": bool(clause.fixed)
            or not any(settings.change(each.id).off for each in (within, clause)),
            "is_added": is_added(clause.id),
            "reached": reached[clause.id],
            "decided": decided[clause.id],
            "line": line,
        }
        for line, (decision, within, clause) in enumerate(clauses, 1)
    ]
