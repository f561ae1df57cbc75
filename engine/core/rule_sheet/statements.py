"""Clauses that choose nothing: a plain rule, a sum, and a table of working."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar, Unpack

from engine.core.reasons import Row
from engine.core.rule_sheet.clause import Clause, Decision, Wording
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vocabulary import Vocabulary
from engine.core.variant import Addition

_C = TypeVar("_C")


class Rule(Clause):
    """A rule that the code beside it applies. Use it only where no other word fits."""

    kind = "note"
    fixed = "It says how the clauses around it work together."

    def __init__(
        self, decision: Decision, name: str, rule: str, **wording: Unpack[Wording]
    ) -> None:
        super().__init__(name, rule, **wording)
        self._enter(decision)

    def note(
        self,
        trace: Trace,
        marks: Iterable[str] = (),
        *,
        case: str = "",
        by_ruling: bool = True,
        **values: object,
    ) -> None:
        """Record that the rule applies here."""
        trace.reached.append(self.id)
        trace.reasons.append(self.line(self.sentence(trace, values, case), marks, by_ruling))


class RefereeRule(Clause):
    """A rule of the automa that the referee applies between decisions, so no trace reaches it."""

    kind = "referee"
    fixed = "The referee applies it, between the automa’s decisions."

    def __init__(
        self, decision: Decision, name: str, rule: str, **wording: Unpack[Wording]
    ) -> None:
        super().__init__(name, rule, **wording)
        self._enter(decision)


class Term(Clause, Generic[_C]):
    """A part of a `Sum`. Its line may use `{amount}`, and is left out when that is 0."""

    kind = "term"

    def __init__(
        self,
        name: str,
        rule: str,
        amount: Callable[[_C], int],
        *,
        marks: Callable[[_C], Iterable[str]] = lambda it: (),
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self.amount, self.marks = amount, marks


class Sum(ClauseList[Term[_C]], Generic[_C]):
    """A number that is made of terms, such as how many dice to roll. Its line has `{total}`."""

    kind = "sum"
    ways = ("add",)

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *terms: Term[_C],
        vocabulary: Vocabulary[[_C]] | None = None,
        spares: Sequence[Term[_C]] = (),
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(decision, name, rule, terms, vocabulary, spares, **wording)
        self._is_silent = "says" not in wording

    def total(self, trace: Trace, it: _C, **values: object) -> int:
        trace.reached.append(self.id)
        total, values = 0, {"it": it, **values}
        for term in self.running(trace):
            trace.reached.append(term.id)
            if amount := term.amount(it):
                total += amount
                trace.decided.append(term.id)
                text = term.sentence(trace, {"amount": amount, **values})
                trace.reasons.append(term.line(text, term.marks(it)))
        if not self._is_silent:
            trace.reasons.append(self.line(self.sentence(trace, {"total": total, **values})))
        return total

    def _make(self, name: str, addition: Addition) -> Term[_C]:
        words, sign = self.vocabulary, "Minus" if addition.amount < 0 else "Plus"
        rule = f"{sign} {abs(addition.amount)}{words.count_words(addition)}"

        def amount(it: _C) -> int:
            return addition.amount * words.counted(addition, it)

        return Term(name, f"{rule}.", amount, says=f"{rule}: {{amount:+}}")


class Working(Clause):
    """A rule whose line in Why has a table, such as each option with its value."""

    kind = "note"
    fixed = "The clauses after it need these figures."

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        columns: Sequence[str],
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self._columns = (*columns,)
        self._enter(decision)

    def show(
        self,
        trace: Trace,
        rows: Sequence[Row],
        *,
        case: str = "",
        by_ruling: bool = True,
        **values: object,
    ) -> None:
        trace.reached.append(self.id)
        line = self.line(self.sentence(trace, values, case), by_ruling=by_ruling)
        trace.reasons.append(line.but(columns=self._columns, rows=(*rows,)) if rows else line)

    def mark_chosen(self, trace: Trace, index: int) -> None:
        """Mark a row of the table that it showed last, once a later clause has chosen it."""
        at = max(n for n, reason in enumerate(trace.reasons) if reason.clause == self.id)
        table = trace.reasons[at]
        rows = (row.but(is_chosen=n == index) for n, row in enumerate(table.rows))
        trace.reasons[at] = table.but(rows=(*rows,))
