"""A number that a rule gives, and to which a variant may add terms."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from engine.core.rule_sheet.statements import Sum
from engine.core.rule_sheet.trace import Trace

_C = TypeVar("_C")


class Amount(Sum[_C], Generic[_C]):
    """A sum with no published term. Its line, if it declares one, is about the first number."""

    def given(
        self, trace: Trace, it: _C, number: int, marks: Iterable[str] = (), **values: object
    ) -> int:
        """Return the number with the added terms, and never less than 0. Switched off, it is 0."""
        trace.reached.append(self.id)
        if not self.is_on(trace):
            trace.reasons.append(self.line("Its variant gives it nothing here", marks))
            return 0
        if not self._is_silent:
            trace.reasons.append(self.line(self.sentence(trace, values), marks))
        for term in self.running(trace):
            trace.reached.append(term.id)
            if amount := term.amount(it):
                number += amount
                trace.decided.append(term.id)
                trace.reasons.append(term.line(term.sentence(trace, {"amount": amount})))
        return max(0, number)
