"""Preferences among options that are too many to list, such as the flows of a network."""

from collections.abc import Callable, Iterable, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar, Unpack

from engine.core.rule_sheet.clause import Clause, Decision, Values, Wording
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace

_S = TypeVar("_S")


class Finding(NamedTuple):
    """What an objective has to say in Why."""

    marks: Iterable[str] = ()
    values: Values = MappingProxyType({})
    case: str = ""


class Objective(Clause, Generic[_S]):
    """A preference of a `Search`. `narrow` changes the search space, and may return a finding."""

    kind = "preference"

    def __init__(
        self,
        name: str,
        rule: str,
        narrow: Callable[[_S], Finding | None],
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self.narrow = narrow


class Search(ClauseList[Objective[_S]], Generic[_S]):
    """Objectives that narrow a search space in order. The space stands for the options left."""

    kind = "search"

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *objectives: Objective[_S],
        spares: Sequence[Objective[_S]] = (),
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(decision, name, rule, objectives, None, spares, **wording)

    def narrow(self, trace: Trace, space: _S) -> None:
        """Apply every objective, and only then write their lines.

        A space may thus put off its search until a line reads its marks, or a blank of `{it}`.
        """
        trace.reached.append(self.id)
        for objective, finding in [(each, each.narrow(space)) for each in self.running(trace)]:
            trace.reached.append(objective.id)
            if finding is not None:
                text = objective.sentence(trace, {"it": space, **finding.values}, finding.case)
                trace.reasons.append(objective.line(text, finding.marks))

    def narrow_silently(self, space: _S, trace: Trace | None = None) -> None:
        """Apply the objectives of the trace's variant, or else the published ones."""
        for objective in self.running(trace) if trace else self._members:
            objective.narrow(space)
