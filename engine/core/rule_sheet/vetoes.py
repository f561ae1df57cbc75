"""Clauses that strike options out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar, Unpack

from engine.core.rule_sheet.clause import Clause, Decision, Wording
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vocabulary import Vocabulary
from engine.core.variant import Addition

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


class Vetoes(ClauseList[Veto[_C, _T]], Generic[_C, _T]):
    """Vetoes that are tried in order. Unlike a preference, one may leave no option at all."""

    kind = "veto list"
    ways = ("veto",)

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *vetoes: Veto[_C, _T],
        option_name: Callable[[_T], str] = str,
        vocabulary: Vocabulary[[_C, _T]] | None = None,
        spares: Sequence[Veto[_C, _T]] = (),
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(decision, name, rule, vetoes, vocabulary, spares, **wording)
        self._name = option_name

    def against(self, trace: Trace, it: _C, option: _T) -> Veto[_C, _T] | None:
        """Return the first veto against the option, and write nothing."""
        return next((veto for veto in self.running(trace) if veto.test(it, option)), None)

    def allow(
        self, trace: Trace, it: _C, option: _T, marks: Iterable[str] = (), **values: object
    ) -> bool:
        """Return whether the option stands. If it does not, the first veto writes its line."""
        trace.reached.append(self.id)
        if veto := self.against(trace, it, option):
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

    def _make(self, name: str, addition: Addition) -> Veto[_C, _T]:
        words = self.vocabulary
        checks, test = words.check_words(addition.where), partial(words.holds, addition.where)
        rule = f"Leaves out {words.noun} if {checks}."
        return Veto(name, rule, test, says=f"Not {{option}}: {checks}")
