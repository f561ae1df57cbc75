"""How often each clause of an automa was reached, and how often it decided."""

from collections import Counter
from typing import Any

from engine.core.game import AnyGame
from engine.core.rule_sheet import RefereeRule
from engine.core.rule_sheet.listing import wording_of


def countable(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return the rows that can fire. No decision runs the rules that the referee applies."""
    return [row for row in rows if row["kind"] != RefereeRule.kind]


def coverage(game: AnyGame, reached: Counter[str], decided: Counter[str]) -> list[dict[str, Any]]:
    """Return a row for each clause, in the order of the rule sheet, fired or not."""
    clauses = (
        (d, clause) for d in game.rule_sheet.decisions for clause in d.all_clauses(game.settings)
    )
    return [
        {
            "id": clause.id,
            "decision": decision.title,
            "clause": wording_of(clause, game.settings),
            "kind": clause.kind,
            "reached": reached[clause.id],
            "decided": decided[clause.id],
            "line": line,
        }
        for line, (decision, clause) in enumerate(clauses, 1)
    ]
