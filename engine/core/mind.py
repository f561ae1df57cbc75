"""How an automa narrows its options, writing its reasons as it goes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from engine.core.chance import FACES, Choice
from engine.core.reasons import Reason, Row
from engine.core.rule_sheet import Trace
from engine.core.words import capital, listed

_T = TypeVar("_T")


@dataclass(frozen=True)
class Options(Generic[_T]):
    """Things to choose from, and how to name and mark one. Keep `items` in a fixed order."""

    title: str
    items: Sequence[_T]
    name: Callable[[_T], str] = str
    marks: Callable[[_T], Iterable[str]] = lambda item: (str(item),)

    def only(self, items: Iterable[_T]) -> "Options[_T]":
        return Options(self.title, list(items), self.name, self.marks)


@dataclass(frozen=True)
class Preference(Generic[_T]):
    clause: str
    keep: Callable[[Sequence[_T]], tuple[list[_T], str]]
    """Gives the options that it leaves, and the sentence that says so."""
    ruling: bool = False


def prefer(text: str, test: Callable[[_T], object], *, ruling: bool = False) -> Preference[_T]:
    """Keep the options that pass a test."""
    return Preference(text, lambda items: ([*filter(test, items)], f"Prefers {text}"), ruling)


def most(text: str, measure: Callable[[_T], float], *, ruling: bool = False) -> Preference[_T]:
    return _extreme(f"the most {text}", max, measure, ruling)


def fewest(text: str, measure: Callable[[_T], float], *, ruling: bool = False) -> Preference[_T]:
    return _extreme(f"the fewest {text}", min, measure, ruling)


def highest(text: str, measure: Callable[[_T], float], *, ruling: bool = False) -> Preference[_T]:
    return _extreme(f"the highest {text}", max, measure, ruling)


def lowest(text: str, measure: Callable[[_T], float], *, ruling: bool = False) -> Preference[_T]:
    return _extreme(f"the lowest {text}", min, measure, ruling)


def _extreme(
    text: str, best_of: Callable[[list[float]], float], measure: Callable[[_T], float], ruling: bool
) -> Preference[_T]:
    def keep(items: Sequence[_T]) -> tuple[list[_T], str]:
        values = [measure(item) for item in items]
        best = best_of(values)
        shown = "out of reach" if best == float("inf") else f"{best:g}"
        kept = [item for item, value in zip(items, values, strict=True) if value == best]
        return kept, f"Prefers {text} ({shown})"

    return Preference(text, keep, ruling)


class Mind(Trace):
    """One decision in the making: its chance, its reasons and any pieces already on the table."""

    def note(
        self, text: str, marks: Iterable[str] = (), *, ruling: bool = False, clause: str = ""
    ) -> None:
        self._write("note", text, marks=(*marks,), ruling=ruling, clause=clause)

    def table(
        self, text: str, columns: Sequence[str], rows: Iterable[Row], *, clause: str = ""
    ) -> None:
        self._write("note", text, columns=(*columns,), rows=(*rows,), clause=clause)

    def roll(self, purpose: str, dice: int | Sequence[str] = 1) -> tuple[int, ...]:
        """Throw a number of like dice, or the named ones."""
        if isinstance(dice, int):
            dice = [f"Die {n + 1}" if dice > 1 else "Die" for n in range(dice)]
        faces = self.chance.roll(purpose, dice, purpose)
        if faces:
            text = f"{purpose}: rolled {listed(map(str, faces))}"
            self._write("roll", text, dice=faces, clause=purpose)
        return faces

    def draw(self, purpose: str, bowl: Sequence[Choice], number: int = 1) -> tuple[str, ...]:
        drawn = self.chance.draw(purpose, bowl, number, purpose)
        names = {choice.value: choice.name for choice in bowl}
        text = f"{purpose}: drew {listed(names[value] for value in drawn) or 'nothing'}"
        self._write("draw", text, bowl=(*bowl,), drawn=drawn, clause=purpose)
        return drawn

    def narrow(self, options: Options[_T], *preferences: Preference[_T]) -> Options[_T]:
        """Apply preferences in order until one option is left, skipping any that leaves none."""
        self._list("options", options.title, options)
        return self.apply(options, *preferences)

    def apply(self, options: Options[_T], *preferences: Preference[_T]) -> Options[_T]:
        """Go on narrowing options that the reasons have already listed."""
        for preference in preferences:
            if len(options.items) <= 1:
                break
            kept, text = preference.keep(options.items)
            said: dict[str, Any] = {
                "ruling": preference.ruling,
                "clause": preference.clause,
            }
            if kept:
                options = options.only(kept)
                self._list("preference", text, options, **said)
            else:
                self._write("skipped", f"{text}, but there is none", **said)
        return options

    def choose(self, options: Options[_T], *preferences: Preference[_T]) -> _T:
        """Narrow the options, and break a last tie at random."""
        return self._break_tie(self.narrow(options, *preferences))

    def _break_tie(self, options: Options[_T], text: str = "Still tied, so picked at random") -> _T:
        chosen = self.chance.pick(options.title, options.items)
        if len(options.items) > 1:
            self._list("tie", text, options.only([chosen]), ruling=True)
        return chosen

    def choose_by_die(self, options: Options[_T], face: int | None = None) -> _T:
        """Let a die pick among the options as they are ordered, each being equally likely."""
        number = len(options.items)
        if number == 1:
            return options.items[0]
        if number <= FACES:
            face = face or self.roll(f"{options.title}, tie-break")[0]
            index = (face - 1) * number // FACES if FACES % number == 0 else face - 1
            if index < number:
                text = f"The {face} picks number {index + 1} of {number}"
                self._list("tie", text, options.only([options.items[index]]))
                return options.items[index]
            return self._break_tie(options, f"There is no number {face}, so picked at random")
        return self._break_tie(options, f"{number} options do not fit the die, so picked at random")

    def _list(
        self,
        kind: Literal["options", "preference", "tie"],
        text: str,
        options: Options[_T],
        **more: Any,
    ) -> None:
        names = tuple(map(options.name, options.items))
        marks = dict.fromkeys(mark for item in options.items for mark in options.marks(item))
        self._write(kind, text, options=names, marks=(*marks,), **more)

    def _write(self, kind: Any, text: str, **more: Any) -> None:
        self.reasons.append(Reason(kind=kind, text=capital(text), **more))


def as_mind(trace: Trace) -> Mind:
    trace.__class__ = Mind
    assert isinstance(trace, Mind)
    return trace
