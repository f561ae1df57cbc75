"""A rule sheet as plain data, under one set of house rules."""

from typing import Any

from engine.core.position import Settings
from engine.core.rule_sheet.clause import Clause, Decision, RuleSheet
from engine.core.sentences import say
from engine.core.words import capital


def wording_of(clause: Clause, settings: Settings) -> str:
    return capital(say(clause.rule, {}, settings))


def listing(sheet: RuleSheet, settings: Settings) -> dict[str, Any]:
    """Return the sheet as `rules --json` prints it."""
    return {
        "credit": sheet.credit,
        "introduction": [*sheet.introduction],
        "rulings": [*sheet.readings],
        "decisions": [
            {"id": d.id, "title": d.title, "source": d.source, "rulings": [*d.readings]}
            for d in sheet.decisions
        ],
        "clauses": [
            _entry(each, decision, None if each is clause else clause, settings)
            for decision in sheet.decisions
            for clause in decision.clauses
            for each in (clause, *clause.members)
        ],
        "house_rules": [
            {
                "key": key,
                "title": field.title,
                "description": field.description,
                "value": value,
                "published": field.default,
            }
            for key, value in settings.model_dump(mode="json").items()
            for field in [type(settings).model_fields[key]]
        ],
    }


def _entry(
    clause: Clause, decision: Decision, within: Clause | None, settings: Settings
) -> dict[str, Any]:
    table = clause.table(settings)
    return {
        "id": clause.id,
        "decision": decision.id,
        "within": within and within.id,
        "kind": clause.kind,
        "source": clause.source,
        "wording": wording_of(clause, settings),
        "ruling": clause.ruling,
        "house_rules": [*clause.house_rules],
        "table": table and [[*table.columns], *map(list, table.rows)],
    }
