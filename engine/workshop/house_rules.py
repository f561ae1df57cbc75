"""The house rules that a designer can change, and where each stands on the sheet."""

from functools import cache
from typing import Any, NamedTuple

from engine.core.game import AnyGame
from engine.core.rule_sheet import Clause, DiceTable
from engine.workshop.draft import Draft


class HouseRule(NamedTuple):
    key: str
    title: str
    description: str
    published: Any
    choices: tuple[Any, ...]
    bounds: tuple[int, int] | None
    """Of a whole number."""
    is_table_wide: bool

    @property
    def explanation(self) -> str:
        """Its description, and any bounds."""
        return self.description + (" From {} to {}.".format(*self.bounds) if self.bounds else "")


@cache
def house_rules(kind: type[AnyGame]) -> dict[str, HouseRule]:
    """Return them by key. An umbrella is left out, since its parts say the same."""
    model = kind.settings_type
    return {
        key: HouseRule(
            key,
            field["title"],
            field.get("description", ""),
            field["default"],
            (*field.get("enum", ()),),
            _bounds(field),
            key in model.table_wide,
        )
        for key, field in model.model_json_schema().get("properties", {}).items()
        if key not in model.umbrellas
    }


def rules_beside(kind: type[AnyGame], clause: Clause) -> list[HouseRule]:
    rules = house_rules(kind)
    return [rules[key] for key in clause.house_rules if key in rules]


def own_rules(draft: Draft, clause: Clause) -> list[HouseRule]:
    """Return those beside it. A list has a ready-made clause's only until that is added."""
    beneath = {key for each in clause.members_under(draft.settings) for key in each.house_rules}
    return [rule for rule in rules_beside(draft.kind, clause) if rule.key not in beneath]


def rules_of_faces(kind: type[AnyGame], table: DiceTable[Any]) -> list[HouseRule]:
    """Return the house rules that set a table's faces, unless a variant has its own."""
    published = kind.settings_type()

    def tables(rule: HouseRule) -> set[tuple[Any, ...]]:
        is_switch = isinstance(rule.published, bool)
        values = (True, False) if is_switch else rule.choices or rule.bounds or ()
        return {(*table.faces(published.but(**{rule.key: value})),) for value in values}

    return [rule for rule in rules_beside(kind, table) if len(tables(rule)) > 1]


def _bounds(field: dict[str, Any]) -> tuple[int, int] | None:
    is_number = field.get("type") == "integer"
    return (field.get("minimum", 0), field.get("maximum", 999)) if is_number else None
