"""Clauses that take an input: a roll, a table for its face, a draw, a question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar, Unpack

from engine.core.chance import Answer, Blank, Choice
from engine.core.reasons import VARIANT
from engine.core.rule_sheet.clause import Clause, Decision, Table, Wording
from engine.core.rule_sheet.trace import Trace
from engine.core.sentences import say
from engine.core.settings import Settings

_T = TypeVar("_T")
EVEN = (1, 1, 1, 1, 1, 1)
LOWER_OF_TWO = (11, 9, 7, 5, 3, 1)
HIGHER_OF_TWO = LOWER_OF_TWO[::-1]


class _Input(Clause):
    fixed = "The clauses after it need its result."

    def __init__(
        self, decision: Decision, name: str, rule: str, **wording: Unpack[Wording]
    ) -> None:
        super().__init__(name, rule, **wording)
        self._enter(decision)


class Roll(_Input):
    """A throw of dice. Its line says what they are for, and is the question for real dice."""

    kind = "roll"

    def roll(
        self, trace: Trace, dice: int | Sequence[str] = 1, *, case: str = "", **values: object
    ) -> tuple[int, ...]:
        """Throw a number of like dice, or the named ones."""
        trace.reached.append(self.id)
        return throw(trace, self, self.sentence(trace, values, case), dice)


def throw(trace: Trace, clause: Clause, purpose: str, dice: int | Sequence[str]) -> tuple[int, ...]:
    if isinstance(dice, int):
        dice = [f"Die {n + 1}" if dice > 1 else "Die" for n in range(dice)]
    if faces := trace.chance.roll(clause.id, dice, purpose):
        text = say("{purpose}: rolled {faces:and}", {"purpose": purpose, "faces": faces})
        trace.reasons.append(clause.line(text, by_ruling=False).but(kind="roll", dice=faces))
    return faces


class DiceTable(Clause, Generic[_T]):
    """What each face of a die means. Its line may use `{face}` and `{result}`, the name."""

    kind = "table"
    fixed = "The roll needs a table. Change its faces instead."

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        faces: Sequence[_T] | Callable[[Any], Sequence[_T]],
        names: Mapping[_T, str],
        *,
        weights: Sequence[int] = EVEN,
        **wording: Unpack[Wording],
    ) -> None:
        """`faces` has the result of each face from 1, or makes them from the house rules.

        `weights` say how likely each face is, and are empty if that depends on the position.
        A variant stores each result as `str` gives it.
        """
        super().__init__(name, rule, **wording)
        self._faces, self._names, self.weights = faces, names, weights
        self.results = {str(result): result for result in names}
        self._enter(decision)

    def faces(self, settings: Settings) -> Sequence[_T]:
        if changed := settings.change(self.id).faces:
            return [self.results[result] for result in changed]
        return self.published_faces(settings)

    def published_faces(self, settings: Settings) -> Sequence[_T]:
        return self._faces(settings) if callable(self._faces) else self._faces

    def result_name(self, result: _T) -> str:
        return self._names[result]

    def odds(self, settings: Settings) -> dict[_T, float]:
        """Return the chance of each result that has a face, if the faces have weights."""
        odds: dict[_T, float] = {}
        for result, weight in zip(self.faces(settings), self.weights, strict=False):
            odds[result] = odds.get(result, 0) + weight / sum(self.weights)
        return odds

    def look_up(
        self,
        trace: Trace,
        face: int,
        marks: Callable[[_T], Iterable[str]] = lambda result: (),
        *,
        case: str = "",
        by_ruling: bool = True,
        **values: object,
    ) -> _T:
        result = self.faces(trace.settings)[face - 1]
        trace.reached.append(self.id)
        trace.decided.append(self.id)
        text = self.sentence(trace, {"face": face, "result": self._names[result], **values}, case)
        line = self.line(text, marks(result), by_ruling)
        is_published = result == self.published_faces(trace.settings)[face - 1]
        trace.reasons.append(line if is_published else line.but(setting=VARIANT))
        return result

    def table(self, settings: Settings) -> Table:
        rows = []
        for result, run in groupby(enumerate(self.faces(settings), 1), lambda entry: entry[1]):
            first, *others = (face for face, _ in run)
            rows.append((f"{first}–{others[-1]}" if others else str(first), self._names[result]))
        return Table(("Die", "Means"), rows)


class Draw(_Input):
    """A blind draw from a deck or a stack. Its line says what for, and is the question."""

    kind = "draw"

    def draw(
        self,
        trace: Trace,
        stock: Sequence[Choice],
        number: int = 1,
        *,
        case: str = "",
        **values: object,
    ) -> tuple[str, ...]:
        """Return the `value` of each thing drawn. Values are ids; their labels are for people."""
        trace.reached.append(self.id)
        return take(trace, self, self.sentence(trace, values, case), stock, number)


def take(
    trace: Trace, clause: Clause, purpose: str, stock: Sequence[Choice], number: int
) -> tuple[str, ...]:
    drawn = trace.chance.draw(clause.id, stock, number, purpose)
    names = {choice.value: choice.name for choice in stock}
    sentence = "{purpose}: drew {drawn:and}" if drawn else "{purpose}: drew nothing"
    text = say(sentence, {"purpose": purpose, "drawn": [names[value] for value in drawn]})
    line = clause.line(text, by_ruling=False)
    trace.reasons.append(line.but(kind="draw", bowl=(*stock,), drawn=drawn))
    return drawn


class Ask(_Input):
    """A question about the real table, which the app does not track. Its line is the question."""

    kind = "question"

    def ask(
        self,
        trace: Trace,
        choices: Sequence[Choice] | range,
        *,
        case: str = "",
        preface: Sequence[str] = (),
        marks: tuple[str, ...] = (),
        **values: object,
    ) -> str:
        """Return the answer. `preface` has whole sentences on what the player must do first."""
        trace.reached.append(self.id)
        text = " ".join([*preface, self.sentence(trace, values, case)])
        return trace.chance.ask(self.id, choices, text, marks)

    def ask_form(
        self, trace: Trace, blanks: Sequence[Blank], *, case: str = "", **values: object
    ) -> Answer:
        """Return the answers to a form, of which this clause's line is the heading."""
        trace.reached.append(self.id)
        return trace.chance.ask_form(self.id, blanks, self.sentence(trace, values, case))
