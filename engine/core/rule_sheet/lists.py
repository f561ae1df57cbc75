"""What every list of clauses has: a variant may reorder it, thin it out and add to it."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import takewhile
from typing import Any, ClassVar, Generic, TypeVar, Unpack

from engine.core.rule_sheet.clause import Clause, Decision, Wording
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vocabulary import Vocabulary
from engine.core.settings import Settings
from engine.core.variant import Addition, Way

_M = TypeVar("_M", bound=Clause)


class ClauseList(Clause, Generic[_M]):
    """A clause that runs others. Fixed ones at its start or its end keep their places."""

    ways: ClassVar[tuple[Way, ...]] = ()
    """The kinds of clause that it can make from its vocabulary."""

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        members: Sequence[_M],
        vocabulary: Vocabulary[Any] | None,
        spares: Sequence[_M],
        **wording: Unpack[Wording],
    ) -> None:
        """`spares` are whole clauses that the published sheet lacks, and a variant may add."""
        super().__init__(name, rule, **wording)
        self.vocabulary: Vocabulary[Any] = vocabulary or Vocabulary()
        self.spares = {spare.name: spare for spare in spares}
        self._members = members
        self._tail = [*takewhile(lambda member: member.fixed, reversed(members))][::-1]
        rest = members[: len(members) - len(self._tail)]
        self._head = [*takewhile(lambda member: member.fixed, rest)]
        self.movable = rest[len(self._head) :]
        self._enter(decision, members)

    def members_under(self, settings: Settings) -> Sequence[_M]:
        if not (order := settings.change(self.id).order):
            return self._members
        published = {member.name: member for member in self.movable}
        placed = [
            published.pop(name, None)
            or _added(self, name, settings.change(f"{self.id}.{name}").adds)
            for name in order
        ]
        # A later release may have a clause that the variant does not know.
        return [*self._head, *placed, *published.values(), *self._tail]

    def running(self, trace: Trace) -> Sequence[_M]:
        """Return the clauses that apply here. A list that is off runs only its fixed ones."""
        if trace.settings.variant is None:
            return self._members
        is_on, members = self.is_on(trace), self.members_under(trace.settings)
        return [member for member in members if member.fixed or (is_on and member.is_on(trace))]

    def taken(self, trace: Trace) -> _M:
        """Return the member that has last settled a choice."""
        members = {member.id: member for member in self.members_under(trace.settings)}
        return next(members[each] for each in reversed(trace.decided) if each in members)

    def is_as_published(self, trace: Trace, up_to: Clause | None = None) -> bool:
        """Return whether it runs as published here, as far as one of its clauses.

        Only then is a ready-made reason sure to be true, since it may speak of the clauses before.
        """
        running: list[Clause] = [*self.running(trace)]
        end = running.index(up_to) + 1 if up_to else None
        return running[:end] == [*self.members[:end]]

    def made(self, name: str, addition: Addition) -> _M:
        """Return a variant's own clause of this list."""
        is_spare = addition.way == "spare"
        member = copy(self.spares[addition.word]) if is_spare else self._make(name, addition)
        member.id, member.source = f"{self.id}.{name}", self.source
        member.ruling, member.fixed, member.situations = "", "", self.situations
        return member

    def _make(self, name: str, addition: Addition) -> _M:
        raise NotImplementedError


@lru_cache(maxsize=4096)
def _added(clauses: ClauseList[Any], name: str, addition: Addition) -> Any:
    return clauses.made(name, addition)
