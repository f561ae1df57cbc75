"""A lesson whose cursor goes from fact to fact, so that each takes one click or key."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial

from PySide6.QtGui import QPainterPath

from engine.core.chance import Choice, Fact
from gui.forms.controls import Button, Control, Number
from gui.game_kit.lesson import Lesson, Told
from gui.game_kit.schematic import DASHES, PAPER_EDGE, PRINT, WELL, panel
from gui.graphics.boxes import boxed, centre, inset
from gui.graphics.canvas import Box, Canvas, around, rounded
from gui.graphics.sprite import Sprite

_MOST_BUTTONS = 26
_LARGEST_CARD = 480, 140


class FactLesson(Lesson):
    """The fact under the cursor is answered in the panel, and the cursor moves to the next gap.

    A click on a fact's place takes the cursor there. As it stands, each fact is pictured as a
    card; a lesson with a picture of its own overrides `sprites`, `places` and `place_of`.
    """

    def __init__(
        self, title: str, hint: str, listing: Callable[[Mapping[str, str]], Iterable[Fact]]
    ) -> None:
        self.title, self._hint, self._listing = title, hint, listing
        self.cursor: str | None = None
        """The key of the fact that is being asked."""
        self._typed: int | None = None
        self._listed: tuple[Mapping[str, str] | None, list[Fact]] = None, []

    def facts(self) -> Sequence[Fact]:
        if self._listed[0] is not self.known:
            self._listed = self.known, [*self._listing(self.known)]
        return self._listed[1]

    def reachable(self) -> Sequence[Fact]:
        """Return the facts that a click can take the cursor to, which may be more than needed."""
        return self.facts()

    @property
    def fact(self) -> Fact | None:
        return next((fact for fact in self.reachable() if fact.key == self.cursor), None)

    def place_of(self, fact: Fact) -> str:
        """Return where the fact is pictured. Several facts may share a place."""
        return fact.key

    def answer(self, fact: Fact, value: str) -> Told:
        """Return what to store for an answer. An empty one forgets the fact."""
        return {fact.key: value}

    def picture(self, fact: Fact, choice: Choice) -> Callable[[Canvas], None] | None:
        """Return what draws an answer into the piece square."""
        return swatch(choice.colour) if choice.colour else None

    def keys(self, fact: Fact) -> Sequence[str]:
        """Return the key of each answer."""
        return keys_for(choice.name for choice in choices_of(fact))

    def hint(self) -> str:
        return self._hint

    def question(self) -> str:
        return fact.text if (fact := self.fact) else ""

    def open(self, keys: Collection[str] = ()) -> None:
        undone = (fact for fact in self.reachable() if fact.key in keys)
        self.point_at(next(undone, None) or next(self.gaps(self.facts()), None))

    def follow(self, told: Mapping[str, str]) -> None:
        facts = self.facts()
        start = next((n for n, fact in enumerate(facts) if fact.key in told), 0)
        self.point_at(next(self.gaps([*facts[start:], *facts[:start]]), None))

    def point_at(self, fact: Fact | None) -> None:
        self.cursor, self._typed = fact.key if fact else None, None

    def controls(self) -> Sequence[Control]:
        if (fact := self.fact) is None:
            return ()
        controls = [*self.answers(fact)]
        if fact.value_in(self.known):
            controls.append(Button("Forget it", partial(self.answer, fact, ""), "Delete"))
        return controls

    def answers(self, fact: Fact) -> Iterator[Control]:
        """Yield a button for each answer, or a field for a number of a wide range."""
        if isinstance(span := fact.choices, range) and len(span) > _MOST_BUTTONS:
            note = partial(setattr, self, "_typed")
            yield Number(fact.column, self._typed, note, span[0], span[-1], takes_focus=True)
            store = partial(self.answer, fact, str(self._typed))
            yield Button("Store it", store, enabled=self._typed is not None)
            return
        choices, now = choices_of(fact), fact.value_in(self.known)
        for choice, key in zip(choices, self.keys(fact), strict=True):
            yield Button(
                choice.name,
                partial(self.answer, fact, choice.value),
                key,
                checked=choice.value == now or None,
                icon=self.picture(fact, choice),
            )

    def chosen(self) -> Collection[str]:
        return [self.place_of(fact)] if (fact := self.fact) else ()

    def click(self, place: str) -> Told:
        """A second click on a place goes on to its next fact."""
        here = [fact for fact in self.reachable() if self.place_of(fact) == place]
        if (fact := self.fact) and fact in here:
            self.point_at(here[(here.index(fact) + 1) % len(here)])
        elif here:
            self.point_at(next(self.gaps(here), here[0]))
        return None

    def describe(self, place: str) -> str:
        here = (fact for fact in self.reachable() if self.place_of(fact) == place)
        return "\n".join(f"{f.text} {answer_name(f, self.known) or 'Not taught yet'}" for f in here)

    def places(self) -> Mapping[str, QPainterPath]:
        return {self.place_of(fact): rounded(box, 12) for fact, box in self._cards()}

    def sprites(self) -> Iterable[Sprite]:
        for fact, box in self._cards():
            name = fact.column if fact.row == fact.table else f"{fact.row}: {fact.column}"
            yield boxed(PRINT, box, _card, name, answer_name(fact, self.known))

    def _cards(self) -> Iterator[tuple[Fact, Box]]:
        facts, (left, top, width, height) = self.facts(), inset(self.bounds, 14)
        across = max(1, min(len(facts), 2 + (len(facts) > 10)), math.ceil(len(facts) / 7))
        down = max(1, math.ceil(len(facts) / across))
        wide, high = min(width / across, _LARGEST_CARD[0]), min(height / down, _LARGEST_CARD[1])
        left, top = left + (width - across * wide) / 2, top + (height - down * high) / 2
        for n, fact in enumerate(facts):
            yield fact, inset((left + n % across * wide, top + n // across * high, wide, high), 7)

    def gaps(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        """Yield those of the facts at which the cursor stops."""
        return (fact for fact in facts if fact.value_in(self.known) is None)


def choices_of(fact: Fact) -> Sequence[Choice]:
    if isinstance(fact.choices, range):
        return [Choice(value=str(number)) for number in fact.choices]
    return fact.choices


def answer_name(fact: Fact, known: Mapping[str, str]) -> str:
    """Return the known answer as the player calls it, or nothing."""
    return fact.question.names([value])[0] if (value := fact.value_in(known)) else ""


def keys_for(names: Iterable[str]) -> list[str]:
    """Return a key for each name: a digit's own, or else an initial or a letter that is free."""
    keys: list[str] = []
    for name in map(str.upper, names):
        if name.isdecimal():
            wanted = [name] if len(name) == 1 else []
        else:
            letters = [word[0] for word in name.split()] + [*name]
            wanted = [letter for letter in letters if "A" <= letter <= "Z"]
        keys.append(next((key for key in wanted if key not in keys), ""))
    return keys


@cache
def swatch(colour: str) -> Callable[[Canvas], None]:
    return lambda canvas: canvas.box(around((0, 0), 15), colour, "outline", 1.5)


def _card(canvas: Canvas, box: Box, name: str, answer: str) -> None:
    left, top, width, height = box
    panel(canvas, box)
    canvas.text((centre(box)[0], top + height * 0.22), name, 17, "soft", room=width - 16)
    well = left + 10, top + height * 0.42, width - 20, height * 0.58 - 10
    canvas.path(rounded(well), WELL, PAPER_EDGE, 1.2, () if answer else DASHES)
    ink = "ink" if answer else "soft"
    canvas.text(centre(well), answer or "?", 22, ink, bold=bool(answer), room=width - 32)
