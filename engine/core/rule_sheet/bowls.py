"""Bowls of coloured cubes, which a list of lines fills anew for each decision."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar, Unpack

from engine.core.chance import Choice
from engine.core.rule_sheet.clause import Clause, Decision, Values, Wording
from engine.core.rule_sheet.dice import Draw, take
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vocabulary import Vocabulary
from engine.core.sentences import say
from engine.core.variant import Addition
from engine.core.words import count

_C = TypeVar("_C")
_C_contra = TypeVar("_C_contra", contravariant=True)
_T = TypeVar("_T")


class Cube(NamedTuple):
    """One kind of cube. Its colour is the id by which a draw is typed and stored."""

    colour: str
    label: str


class Contents(Generic[_T]):
    """The cubes in a filled bowl, by what they stand for, and why each is there."""

    def __init__(self, bowl: Clause, cubes: Mapping[_T, Cube]) -> None:
        self._bowl, self._cubes = bowl, cubes
        self._notes: dict[_T, str] = {}
        self.counts: Counter[_T] = Counter()

    def __len__(self) -> int:
        return self.counts.total()

    def add(self, meaning: _T, number: int, why: str) -> None:
        """Put cubes in, or with a negative number take some out. The reasons read as a sum."""
        self.counts[meaning] += number
        if so_far := self._notes.get(meaning):
            sentence = "{so_far}, plus {why}" if number > 0 else "{so_far}, less {why}"
            why = say(sentence, {"so_far": so_far, "why": why})
        self._notes[meaning] = why

    def remove(self, meaning: _T) -> None:
        """Take every cube of one colour out."""
        del self.counts[meaning]
        self._notes.pop(meaning, None)

    def keep_out(self, drawn: Iterable[_T]) -> None:
        for meaning, number in Counter(drawn).items():
            self.add(meaning, -number, f"{number} drawn already")

    def draw(
        self,
        trace: Trace,
        number: int = 1,
        *,
        by: Draw | None = None,
        case: str = "",
        **values: object,
    ) -> list[_T]:
        """Draw cubes together. They are back in the bowl afterwards, unless `keep_out` follows.

        The line is the bowl's own, unless the draw is `by` another clause.
        """
        stock = [
            Choice(
                value=cube.colour,
                label=f"{cube.colour} ({cube.label})",
                count=self.counts[meaning],
                colour=cube.colour,
                note=self._notes[meaning],
            )
            for meaning, cube in self._cubes.items()
            if meaning in self._notes
        ]
        if by:
            drawn = by.draw(trace, stock, number, case=case, **values)
        else:
            drawn = take(trace, self._bowl, self._bowl.sentence(trace, values, case), stock, number)
        meanings = {cube.colour: meaning for meaning, cube in self._cubes.items()}
        return [meanings[colour] for colour in drawn]


class BowlLine(Clause, ABC, Generic[_C_contra, _T]):
    """A line of a bowl. It concerns the cubes named in `of`, or else those of every colour."""

    def __init__(
        self,
        name: str,
        rule: str,
        of: Collection[_T] | None,
        when: Callable[[_C_contra], object] | None,
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, **wording)
        self.of, self.when = of, when

    @abstractmethod
    def apply(
        self, trace: Trace, it: _C_contra, meanings: Iterable[_T], contents: Contents[_T]
    ) -> bool:
        """Change the contents, and return whether the line had any effect."""


class _Counted(BowlLine[_C, _T]):
    sign: ClassVar[int]

    def __init__(
        self,
        name: str,
        rule: str,
        cubes: int | str,
        times: Callable[[_C, _T], int] = lambda it, meaning: 1,
        *,
        of: Collection[_T] | None = None,
        when: Callable[[_C], object] | None = None,
        blanks: Callable[[_C, _T], Values] = lambda it, meaning: {},
        **wording: Unpack[Wording],
    ) -> None:
        """Count `cubes`, a number or a house rule's key, so many `times` for each colour.

        With `when`, the line belongs to some positions only. `says` is a part of the sum beside
        a colour in Why, and may use `{amount}`, `{times}`, `{meaning}` and its own `blanks`.
        """
        if isinstance(cubes, str):
            wording["house_rules"] = [cubes, *wording.get("house_rules", ())]
        wording.setdefault("says", "the usual {amount}")
        super().__init__(name, rule, of, when, **wording)
        self.cubes, self._times, self._blanks = cubes, times, blanks

    def apply(self, trace: Trace, it: _C, meanings: Iterable[_T], contents: Contents[_T]) -> bool:
        cubes = getattr(trace.settings, self.cubes) if isinstance(self.cubes, str) else self.cubes
        has_effect = False
        for meaning in meanings:
            if (times := self._times(it, meaning)) <= 0:
                continue
            amount = cubes * times
            if self.sign < 0:
                amount = min(amount, contents.counts[meaning])
            if amount > 0:
                values = {"it": it, "meaning": meaning, "amount": amount, "times": times}
                why = say(self.says[""], {**values, **self._blanks(it, meaning)}, trace.settings)
                contents.add(meaning, self.sign * amount, why)
                has_effect = True
        return has_effect


class PutIn(_Counted[_C, _T]):
    """A line that puts cubes in."""

    kind, sign = "put in", 1


class TakeOut(_Counted[_C, _T]):
    """A line that takes cubes out, as far as there are any."""

    kind, sign = "take out", -1


class LeaveOut(BowlLine[_C, _T]):
    """A line that empties colours when its test holds. It then has a line of its own in Why."""

    kind = "leave out"

    def __init__(
        self,
        name: str,
        rule: str,
        test: Callable[[_C], object],
        *,
        of: Collection[_T],
        **wording: Unpack[Wording],
    ) -> None:
        super().__init__(name, rule, of, None, **wording)
        self._test = test

    def apply(self, trace: Trace, it: _C, meanings: Iterable[_T], contents: Contents[_T]) -> bool:
        present = [meaning for meaning in meanings if meaning in contents.counts]
        if not (present and self._test(it)):
            return False
        for meaning in present:
            contents.remove(meaning)
        trace.reasons.append(self.line(self.sentence(trace, {"it": it})))
        return True


class Bowl(ClauseList[BowlLine[_C, _T]], Generic[_C, _T]):
    """Lines that fill a bowl, in order. Its own line says what a draw is for, and is the question.

    `_T` is what a cube stands for.
    """

    kind = "bowl"
    ways = ("put in", "take out")

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *lines: BowlLine[_C, _T],
        cubes: Mapping[_T, Cube] | Callable[[_C], Mapping[_T, Cube]],
        vocabulary: Vocabulary[[_C, _T]] | None = None,
        spares: Sequence[BowlLine[_C, _T]] = (),
        **wording: Unpack[Wording],
    ) -> None:
        """`cubes` has a cube of its own colour for each meaning, or finds them in the position."""
        # Several bowls may share a line, and it has an id in each.
        super().__init__(decision, name, rule, [*map(copy, lines)], vocabulary, spares, **wording)
        self._cubes = cubes

    def colours_of(self, line: BowlLine[_C, _T]) -> list[str]:
        """Return the colours that a line is limited to, unless they depend on the position."""
        cubes = {} if callable(self._cubes) else self._cubes
        return [cube.colour for meaning, cube in cubes.items() if meaning in (line.of or ())]

    def fill(self, trace: Trace, it: _C) -> Contents[_T]:
        trace.reached.append(self.id)
        cubes = self._cubes(it) if callable(self._cubes) else self._cubes
        contents = Contents(self, cubes)
        for line in self.running(trace):
            if line.when is None or line.when(it):
                trace.reached.append(line.id)
                if line.apply(trace, it, cubes if line.of is None else line.of, contents):
                    trace.decided.append(line.id)
        return contents

    def _make(self, name: str, addition: Addition) -> BowlLine[_C, _T]:
        words, is_in = self.vocabulary, addition.way == "put in"
        cubes = f"{count(addition.amount, 'cube')} for {words.noun}{words.count_words(addition)}"
        rule = f"{'Put in' if is_in else 'Take out'} {cubes}."
        line = PutIn if is_in else TakeOut
        times = partial(words.counted, addition)
        return line(name, rule, addition.amount, times, says="{amount} by a line of its variant")
