"""Edits that suit the rule sheet of any game."""

from engine.core.rule_sheet import DiceTable


def switched_off(draft, *clause_ids):
    for clause_id in clause_ids:
        draft = draft.switched(clause_id, is_on=False)
    return draft


def with_house_rules(draft, **house_rules):
    for key, value in house_rules.items():
        draft = draft.with_house_rule(key, value)
    return draft


def everything_off(draft):
    return switched_off(draft, *(key for key, clause in draft.clauses.items() if not clause.fixed))


def one_face(draft, index):
    """Every dice table gives its result of that index on all six faces."""
    tables = {key: each for key, each in draft.clauses.items() if isinstance(each, DiceTable)}
    for key, table in tables.items():
        draft = draft.with_faces(key, [[*table.results][index]] * 6)
    return draft
