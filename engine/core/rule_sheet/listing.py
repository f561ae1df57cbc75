"""A rule sheet as plain data, under one set of house rules."""

from typing import Any

from engine.core.rule_sheet.clause import Clause, Decision, RuleSheet
from engine.core.rule_sheet.dice import DiceTable
from engine.core.rule_sheet.marks import marks
from engine.core.sentences import say
from engine.core.settings import Settings
from engine.core.words import capital


def wording_of(clause: Clause, settings: Settings, rule: str = "") -> str:
    """Return a clause's rule, or another in its place, under these house rules."""
    wording = capital(say(rule or clause.rule, {}, settings))
    if when := settings.change(clause.id).when:
        return f"(Only if {clause.situations.check_words(when)}.) {wording}"
    return wording


def listing(sheet: RuleSheet, settings: Settings) -> dict[str, Any]:
    """Return the sheet as `rules --json` prints it."""
    values, marked = settings.model_dump(mode="json"), marks(sheet, settings)
    return {
        "credit": sheet.credit,
        "variant": values["variant"] and settings.as_variant().model_dump(exclude_defaults=True),
        "introduction": [*sheet.introduction],
        "rulings": [*sheet.readings],
        "decisions": [
            {"id": d.id, "title": d.title, "source": d.source, "rulings": [*d.readings]}
            for d in sheet.decisions
        ],
        "clauses": [
            _entry(each, decision, None if each is clause else clause, settings)
            | {"change": marked.get(each.id)}
            for decision in sheet.decisions
            for clause in decision.clauses
            for each in (clause, *clause.members_under(settings))
        ],
        "house_rules": [
            {
                "key": key,
                "title": field.title,
                "description": field.description,
                "value": values[key],
                "published": field.default,
            }
            for key, field in settings.house_rules().items()
        ],
    }


def _entry(
    clause: Clause, decision: Decision, within: Clause | None, settings: Settings
) -> dict[str, Any]:
    table, odds = clause.table(settings), None
    if isinstance(clause, DiceTable) and clause.weights:
        odds = {clause.result_name(each): p for each, p in clause.odds(settings).items()}
    return {
        "id": clause.id,
        "decision": decision.id,
        "within": within and within.id,
        "kind": clause.kind,
        "source": clause.source,
        "wording": wording_of(clause, settings),
        "is_on": not settings.change(clause.id).off,
        "ruling": clause.ruling,
        "house_rules": [*clause.house_rules],
        "table": table and [[*table.columns], *map(list, table.rows)],
        "odds": odds,
    }
