"""Lists of preferences, which narrow options down to one."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Generic, Literal, TypeVar, Unpack

from engine.core.chance import FACES
from engine.core.reasons import Reason
from engine.core.rule_sheet.clause import Clause, Decision, Values, Wording
from engine.core.rule_sheet.dice import throw
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vocabulary import Vocabulary
from engine.core.sentences import say
from engine.core.variant import Addition
from engine.errors import NoWayLeftError

_C = TypeVar("_C")
_T = TypeVar("_T")


@dataclass(frozen=True)
class Options(Generic[_T]):
    """Things to choose from, and how to name and mark one. Keep `items` in a fixed order."""

    items: Sequence[_T]
    name: Callable[[_T], str] = str
    marks: Callable[[_T], Iterable[str]] = lambda item: (str(item),)

    def only(self, items: Iterable[_T]) -> "Options[_T]":
        return Options([*items], self.name, self.marks)

    def shown_in(self, line: Reason, kind: Literal["options", "preference", "tie"]) -> Reason:
        """Return the line with these options listed and marked."""
        marks = dict.fromkeys(mark for item in self.items for mark in self.marks(item))
        return line.but(kind=kind, options=(*map(self.name, self.items),), marks=(*marks,))


class Preference(Clause, Generic[_C, _T]):
    """A filter that is passed over if it would leave nothing. See `prefer`, `most` and `least`."""

    kind = "preference"

    def __init__(
        self,
        name: str,
        rule: str,
        keep: Callable[[_C, Sequence[_T]], tuple[Sequence[_T], float | None] | None],
        when: Callable[[_C], object] | None = None,
        **wording: Unpack[Wording],
    ) -> None:
        """`keep` gives the options that it leaves, and the value that they share if they do.

        With `when`, the preference belongs to some positions only, and is silent in the others.
        It is silent too where `keep` gives None, as it does not concern those options.
        """
        super().__init__(name, rule, **wording)
        self.keep, self.when = keep, when


def prefer(
    name: str,
    rule: str,
    test: Callable[[_C, _T], object],
    when: Callable[[_C], object] | None = None,
    **wording: Unpack[Wording],
) -> Preference[_C, _T]:
    """Return a preference for the options that pass a test."""

    def keep(it: _C, items: Sequence[_T]) -> tuple[Sequence[_T], None]:
        return [item for item in items if test(it, item)], None

    return Preference(name, rule, keep, when, **wording)


def most(
    name: str,
    rule: str,
    measure: Callable[[_C, _T], float],
    when: Callable[[_C], object] | None = None,
    **wording: Unpack[Wording],
) -> Preference[_C, _T]:
    """Return a preference for the options with the highest measure."""
    return Preference(name, rule, _extreme(max, measure), when, **wording)


def least(
    name: str,
    rule: str,
    measure: Callable[[_C, _T], float],
    when: Callable[[_C], object] | None = None,
    **wording: Unpack[Wording],
) -> Preference[_C, _T]:
    """Return a preference for the options with the lowest measure."""
    return Preference(name, rule, _extreme(min, measure), when, **wording)


def _extreme(
    best_of: Callable[[list[float]], float], measure: Callable[[_C, _T], float]
) -> Callable[[_C, Sequence[_T]], tuple[Sequence[_T], float]]:
    def keep(it: _C, items: Sequence[_T]) -> tuple[Sequence[_T], float]:
        values = [measure(it, item) for item in items]
        best = best_of(values)
        return [item for item, value in zip(items, values, strict=True) if value == best], best

    return keep


class PreferenceList(ClauseList[Preference[_C, _T]], Generic[_C, _T]):
    """Preferences that apply in order until one option is left. Its line lists the options.

    A last tie is broken at random by the app, or with `by_die` by a roll. With `to_the_end`
    the preferences apply even to a last option, for they may leave only a part of it.
    """

    kind = "preference list"
    ways = ("prefer", "most", "least")

    def __init__(
        self,
        decision: Decision,
        name: str,
        rule: str,
        *preferences: Preference[_C, _T],
        by_die: bool = False,
        to_the_end: bool = False,
        vocabulary: Vocabulary[[_C, _T]] | None = None,
        spares: Sequence[Preference[_C, _T]] = (),
        **wording: Unpack[Wording],
    ) -> None:
        # Several lists may share a preference, and it has an id in each.
        members = [*map(copy, preferences)]
        super().__init__(decision, name, rule, members, vocabulary, spares, **wording)
        self._by_die, self._to_the_end = by_die, to_the_end

    def narrow(
        self, trace: Trace, it: _C, options: Options[_T], *, case: str = "", **values: object
    ) -> Options[_T]:
        """Return the options that are still tied after every preference."""
        trace.reached.append(self.id)
        values = {"it": it, **values}
        title = self.line(self.sentence(trace, values, case), by_ruling=False)
        trace.reasons.append(options.shown_in(title, "options"))
        for preference in self.running(trace):
            is_open = self._to_the_end or len(options.items) > 1
            if is_open and (preference.when is None or preference.when(it)):
                options = _apply(trace, preference, it, options, values)
        return options

    def choose(
        self,
        trace: Trace,
        it: _C,
        options: Options[_T],
        *,
        die: int | None = None,
        case: str = "",
        **values: object,
    ) -> _T:
        """Return the one option that is left. `die` is a face that was rolled for a tie."""
        tied = self.narrow(trace, it, options, case=case, **values)
        number = len(tied.items)
        if number == 1:
            return tied.items[0]
        if not number:
            raise NoWayLeftError(f"No option is left for {self.id}.")
        trace.decided.append(self.id)
        if not self._by_die:
            return self._at_random(trace, tied, "Still tied, so picked at random")
        if number > FACES:
            text = f"{number} options do not fit the die, so picked at random"
            return self._at_random(trace, tied, text)
        title = self.sentence(trace, {"it": it, **values}, case)
        face = die or throw(trace, self, f"{title}, tie-break", 1)[0]
        # Two or three options share the faces evenly.
        index = (face - 1) * number // FACES if FACES % number == 0 else face - 1
        if index >= number:
            return self._at_random(trace, tied, f"There is no number {face}, so picked at random")
        line = self.line(f"The {face} picks number {index + 1} of {number}", by_ruling=False)
        trace.reasons.append(tied.only([tied.items[index]]).shown_in(line, "tie"))
        return tied.items[index]

    def _make(self, name: str, addition: Addition) -> Preference[_C, _T]:
        words = self.vocabulary
        if addition.way == "prefer":
            rule = f"Prefers {words.noun} if {words.check_words(addition.where)}"
            return prefer(name, rule, partial(words.holds, addition.where))
        make, end = (most, "highest") if addition.way == "most" else (least, "lowest")
        rule = f"Prefers the {end} {words.measure_words(addition)}"
        return make(name, rule, partial(words.measured, addition))

    def _at_random(self, trace: Trace, tied: Options[_T], text: str) -> _T:
        chosen = trace.chance.pick(f"{self.id}/tie", tied.items)
        trace.reasons.append(tied.only([chosen]).shown_in(self.line(text).but(ruling=True), "tie"))
        return chosen


def _apply(
    trace: Trace, preference: Preference[_C, _T], it: _C, options: Options[_T], values: Values
) -> Options[_T]:
    trace.reached.append(preference.id)
    if (found := preference.keep(it, options.items)) is None:
        return options
    kept, best = found
    if not kept:
        sentence = "{preference}, but there is none"
    elif best is None:
        sentence = "{preference}"
    else:
        sentence = "{preference} (out of reach)" if abs(best) == inf else "{preference} ({best:g})"
    said = {"preference": preference.sentence(trace, values), "best": best}
    line = preference.line(say(sentence, said))
    if not kept:
        trace.reasons.append(line.but(kind="skipped"))
        return options
    if len(kept) == 1 < len(options.items):
        trace.decided.append(preference.id)
    options = options.only(kept)
    trace.reasons.append(options.shown_in(line, "preference"))
    return options
