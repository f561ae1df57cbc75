"""Clauses that branch: a condition, and a list of which the first that applies decides."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar, Unpack

from engine.core.rule_sheet.clause import Clause, Decision, Wording
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace
from engine.core.sentences import say
from engine.core.words import capital
from engine.errors import NoWayLeftError

_C = TypeVar("_C")
_R_co = TypeVar("_R_co", covariant=True)
_R = TypeVar("_R")


class Condition(Clause, Generic[_C]):
    """An "if" of the sheet. Its line is written when it holds, and `otherwise` when it does not.

    Switched off, it never holds.
    """

    kind = "condition"

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        test: Callable[[_C], object],
        *,
        otherwise: str = "",
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self._test, self._otherwise = test, otherwise
        self._enter(decision)

    def holds(self, trace: Trace, it: _C, marks: Iterable[str] = (), **values: object) -> bool:
        if not self.is_on(trace):
            return False
        trace.reached.append(self.id)
        values = {"it": it, **values}
        if holds := bool(self._test(it)):
            trace.decided.append(self.id)
            trace.reasons.append(self.line(self.sentence(trace, values), marks))
        elif self._otherwise:
            text = capital(say(self._otherwise, values, trace.settings))
            trace.reasons.append(self.line(text, marks))
        return holds


class Alternative(Clause, Generic[_C, _R_co]):
    """A way to decide. `attempt` gives its result, or None where it does not apply.

    It has a line only if it declares one: `says`, with `{result}`, follows whatever `attempt` has
    written, and `otherwise` is for when it does not apply.
    """

    kind = "alternative"

    def __init__(
        self,
        name: str,
        rule: str,
        attempt: Callable[[Trace, _C], _R_co | None],
        *,
        otherwise: str = "",
        marks: Callable[[_R_co], Iterable[str]] = lambda result: (),
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self._attempt, self._otherwise, self._marks = attempt, otherwise, marks
        self._is_silent = "says" not in wording

    def attempt(self, trace: Trace, it: _C, values: dict[str, object]) -> _R_co | None:
        trace.reached.append(self.id)
        if (result := self._attempt(trace, it)) is not None:
            trace.decided.append(self.id)
            if not self._is_silent:
                text = self.sentence(trace, {"result": result, **values})
                trace.reasons.append(self.line(text, self._marks(result)))
        elif self._otherwise:
            text = capital(say(self._otherwise, values, trace.settings))
            trace.reasons.append(self.line(text, by_ruling=False))
        return result


class FirstThatApplies(ClauseList[Alternative[_C, _R]], Generic[_C, _R]):
    """Alternatives that are tried in order."""

    kind = "first that applies"

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *alternatives: Alternative[_C, _R],
        spares: Sequence[Alternative[_C, _R]] = (),
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(decision, name, rule, alternatives, None, spares, **wording)

    def attempt(self, trace: Trace, it: _C, **values: object) -> _R | None:
        """Return the result of the first alternative that has one."""
        trace.reached.append(self.id)
        values = {"it": it, **values}
        results = (each.attempt(trace, it, values) for each in self.running(trace))
        return next((result for result in results if result is not None), None)

    def decide(self, trace: Trace, it: _C, **values: object) -> _R:
        """Return what `attempt` does, for a list whose last alternative always applies."""
        if (result := self.attempt(trace, it, **values)) is None:
            raise NoWayLeftError(f"No alternative of {self.id} applies.")
        return result
