"""A variant in the making. Each edit returns a new draft, so undo needs only the old one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

from engine.core.game import AnyGame
from engine.core.rule_sheet import Clause, DiceTable
from engine.core.rule_sheet.lists import ClauseList
from engine.core.settings import Settings
from engine.core.variant import ADDED, NO_CHANGE, Addition, Change, Check, Variant, is_added
from engine.errors import MalformedError


@dataclass(frozen=True)
class Draft:
    """An edit that would not fit the sheet raises `MalformedError`."""

    kind: type[AnyGame]
    variant: Variant = field(default_factory=Variant)

    @cached_property
    def settings(self) -> Settings:
        """Those of a game in which every automa follows it."""
        rules = {**self.variant.settings, "variant": self.variant.but(settings={})}
        settings: Settings = self.kind.read_settings(rules)
        return settings

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        """By id, in the order of the sheet, with those that are added or switched off."""
        return self.kind.rule_sheet.clauses_under(self.settings)

    def change(self, clause_id: str) -> Change:
        return self.variant.changes.get(clause_id, NO_CHANGE)

    def order(self, list_id: str) -> list[str]:
        """Return the names of a list's clauses that can be moved, as they stand."""
        clauses = self._list(list_id)
        movable = {member.name for member in clauses.movable}
        members = clauses.members_under(self.settings)
        return [each.name for each in members if each.name in movable or is_added(each.id)]

    def switched(self, clause_id: str, is_on: bool) -> "Draft":
        return self._with({clause_id: self.change(clause_id).but(off=not is_on)})

    def limited(self, clause_id: str, when: Sequence[Check]) -> "Draft":
        return self._with({clause_id: self.change(clause_id).but(when=(*when,))})

    def moved(self, clause_id: str, index: int) -> "Draft":
        """Put a clause at that index of its list's `order`."""
        list_id, _, name = clause_id.rpartition(".")
        if name not in (order := self.order(list_id)):
            raise MalformedError(f"This clause keeps its place. {self.clauses[clause_id].fixed}")
        order.remove(name)
        order.insert(index, name)
        return self._with(self._ordered(list_id, order))

    def added(self, list_id: str, addition: Addition, when: Sequence[Check] = ()) -> "Draft":
        """Add a clause with the id `next_id` at the top of a list, where it counts most."""
        clause_id = self.next_id(list_id)
        order = [clause_id.rpartition(".")[2], *self.order(list_id)]
        change = Change(adds=addition, when=(*when,))
        return self._with({**self._ordered(list_id, order), clause_id: change})

    def next_id(self, list_id: str) -> str:
        ids = (f"{list_id}.{ADDED}{number}" for number in count(1))
        return next(each for each in ids if each not in self.variant.changes)

    def rewritten(self, clause_id: str, addition: Addition) -> "Draft":
        return self._with({clause_id: self.change(clause_id).but(adds=addition)})

    def reverted(self, clause_id: str) -> "Draft":
        """Remove an added clause, or take back the changes to a published one.

        A list keeps its added clauses, in their places.
        """
        if is_added(clause_id):
            list_id, _, name = clause_id.rpartition(".")
            order = [other for other in self.order(list_id) if other != name]
            return self._with({**self._ordered(list_id, order), clause_id: NO_CHANGE})
        if not self.change(clause_id).order:
            return self._with({clause_id: NO_CHANGE})
        published = (member.name for member in self._list(clause_id).movable)
        order = [name if is_added(name) else next(published) for name in self.order(clause_id)]
        change = self._ordered(clause_id, order)[clause_id]
        return self._with({clause_id: Change(order=change.order)})

    def with_faces(self, table_id: str, faces: Sequence[str]) -> "Draft":
        table = self.clauses.get(table_id)
        if not isinstance(table, DiceTable):
            raise MalformedError(f"{table_id!r} is no dice table.")
        is_usual = [*faces] == [*map(str, table.faces(self.settings.but(variant=None)))]
        change = self.change(table_id).but(faces=() if is_usual else (*faces,))
        return self._with({table_id: change})

    def with_house_rule(self, key: str, value: object) -> "Draft":
        parts = dict.fromkeys(self.settings.umbrellas.get(key, ()), value)
        values = {**self.settings.model_dump(exclude={"variant"}), **parts, key: value}
        changed = self.kind.read_settings(values).as_variant().settings
        return self._checked(self.variant.but(settings=changed))

    def _list(self, list_id: str) -> ClauseList[Any]:
        clauses = self.kind.rule_sheet.clauses.get(list_id)
        if not isinstance(clauses, ClauseList):
            raise MalformedError(f"{list_id!r} is no list of clauses.")
        return clauses

    def _ordered(self, list_id: str, order: list[str]) -> dict[str, Change]:
        is_usual = order == [member.name for member in self._list(list_id).movable]
        return {list_id: self.change(list_id).but(order=() if is_usual else (*order,))}

    def _with(self, changes: dict[str, Change]) -> "Draft":
        merged = self.variant.changes | changes
        kept = {clause_id: change for clause_id, change in merged.items() if change != NO_CHANGE}
        return self._checked(self.variant.but(changes=kept))

    def _checked(self, variant: Variant) -> "Draft":
        # As data, since the limits of size are checked only when a variant is read.
        self.kind.read_settings(variant.rules())
        return Draft(self.kind, variant)
