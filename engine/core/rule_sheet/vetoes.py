"""Clauses that strike options out."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar, Unpack

from engine.core.rule_sheet.clause import Clause, Decision, Wording
from engine.core.rule_sheet.trace import Trace

_C = TypeVar("_C")
_T = TypeVar("_T")


class Veto(Clause, Generic[_C, _T]):
    """A ground for leaving an option out. Its line may use `{option}`, the option's name."""

    kind = "veto"

    def __init__(
        self, name: str, rule: str, test: Callable[[_C, _T], object], **wording: Unpack[Wording]
    ) -> None:
        super().__init__(name, rule, **wording)
        self.test = test


class Vetoes(Clause, Generic[_C, _T]):
    """Vetoes that are tried in order. Unlike a preference, one may leave no option at all."""

    kind = "veto list"

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *vetoes: Veto[_C, _T],
        option_name: Callable[[_T], str] = str,
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self._vetoes, self._name = vetoes, option_name
        self._enter(decision, vetoes)

    def against(self, it: _C, option: _T) -> Veto[_C, _T] | None:
        """Return the first veto against the option, and write nothing."""
        return next((veto for veto in self._vetoes if veto.test(it, option)), None)

    def allow(
        self, trace: Trace, it: _C, option: _T, marks: Iterable[str] = (), **values: object
    ) -> bool:
        """Return whether the option stands. If it does not, the first veto writes its line."""
        trace.reached.append(self.id)
        if veto := self.against(it, option):
            trace.reached.append(veto.id)
            trace.decided.append(veto.id)
            text = veto.sentence(trace, {"it": it, "option": self._name(option), **values})
            trace.reasons.append(veto.line(text, marks))
        return veto is None

    def objection(self, trace: Trace, it: _C, option: _T, **values: object) -> str | None:
        """Return the line of the first veto instead of writing it, as for a cell of a table."""
        aside = trace.aside()
        line = None if self.allow(aside, it, option, (), **values) else aside.reasons.pop().text
        trace.include(aside)
        return line
