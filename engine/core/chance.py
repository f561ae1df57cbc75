"""The one path for dice, bowls, decks and facts that only the player knows."""

import hashlib
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from pydantic import Field

from engine.core.words import count, listed
from engine.errors import MalformedError
from engine.value import Value

_T = TypeVar("_T")
Answer = tuple[str, ...]
FACES = 6
ROLLED, ASKED = "rolled", "asked"
"""Format 1 keyed answers by their sentences. Those are known by their order now: `rolled#2`."""
LATER = "+"
"""An answer for a later move of the same card has this before its key, once for each move."""


class Choice(Value):
    """A possible answer; in a bowl, one kind of thing and how many of it there are."""

    value: str
    label: str = ""
    count: int = 1
    colour: str = ""
    note: str = ""
    """Why it is in the bowl."""
    mark: str = ""
    """Where a click on the map gives this answer."""

    @property
    def name(self) -> str:
        return self.label or self.value


class Question(Value):
    """What a paused decision needs: one value for each of its `blanks`."""

    key: str
    kind: Literal["dice", "draw", "table", "fact"]
    """A `fact` is printed on a component and remembered; `table` is how things lie just now."""
    text: str
    blanks: tuple[str, ...] = Field(min_length=1)
    choices: tuple[Choice, ...] = ()
    bounds: tuple[int, int] | None = None
    """Set instead of `choices` when the answer is a whole number."""
    keys: tuple[str, ...] = ()
    """Set when several things are asked at once: the key under which each blank is stored."""
    parts: tuple["Question", ...] = ()
    """Set for a form: the question of each blank, with its own choices."""
    marks: tuple[str, ...] = ()
    """What it is about, which the map lights."""

    def of_blank(self, index: int) -> "Question":
        return self.parts[index] if self.parts else self

    def names(self, values: Sequence[str]) -> list[str]:
        """Return the first values of an answer as the player knows them."""
        return [
            next((c.name for c in self.of_blank(index).choices if c.value == value), value)
            for index, value in enumerate(values)
        ]

    def by_key(self, answer: Answer) -> dict[str, Answer]:
        """Return the answer as it is stored."""
        answers: dict[str, Answer] = {}
        for key, value in zip(self.keys or [self.key] * len(answer), answer, strict=False):
            answers[key] = (*answers.get(key, ()), value)
        return answers

    def objection(self, answer: Answer) -> str | None:
        """Return why this cannot be the answer, if it cannot."""
        if len(answer) != len(self.blanks):
            return f"This needs {count(len(self.blanks), 'value')}, not {len(answer)}."
        if self.parts:
            found = (part.objection((v,)) for part, v in zip(self.parts, answer, strict=True))
            return next(filter(None, found), None)
        held = {choice.value: choice.count for choice in self.choices}
        for value, times in Counter(answer).items():
            if self.bounds:
                low, high = self.bounds
                if not (value.removeprefix("-").isdecimal() and low <= int(value) <= high):
                    return f"{value!r} is not a whole number from {low} to {high}."
            elif value not in held:
                return f"{value!r} is not one of {listed(held, 'or')}."
            elif self.kind == "draw" and times > held[value]:
                return f"There are only {held[value]} of {value!r} to draw."
        return None


@dataclass(frozen=True)
class Fact:
    """Something printed on a component, which only the player's own box can tell.

    The same value words the question during a game, and is a cell of the editor's tables.
    """

    key: str
    """Stored in games and boards, so it never changes."""
    text: str
    choices: Sequence[Choice] | range
    table: str
    row: str
    column: str
    marks: tuple[str, ...] = ()

    @property
    def question(self) -> Question:
        return _single(self.key, "fact", self.text, self.choices, self.marks)

    def value_in(self, known: Mapping[str, str]) -> str | None:
        """Return the value, or None if it is unknown, forgotten (empty) or no possible answer."""
        value = known.get(self.key)
        return value if value and not self.question.objection((value,)) else None


class Blank(NamedTuple):
    """One line of a form about the real table."""

    text: str
    choices: Sequence[Choice] | range
    marks: tuple[str, ...] = ()


class Unanswered(Exception):  # noqa: N818 (a pause, not an error)
    """Pauses a decision. It is run afresh once the question has its answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question


_DIE = tuple(Choice(value=str(face)) for face in range(1, FACES + 1))


class Chance:
    """The outcomes for one run of one decision.

    An outcome comes from the player's `answers`, else from the given die `faces`, else from the
    app. The app's outcomes are a hash of the `source` and a `key`, the id of the clause that
    wants them, so they are the same on every computer and after any undo. With `own_dice` the app
    asks instead, in the words of `text`.
    """

    def __init__(
        self,
        source: str,
        *,
        own_dice: bool = False,
        answers: Mapping[str, Answer] | None = None,
        facts: Mapping[str, str] | None = None,
        faces: Iterable[int] = (),
    ) -> None:
        self.own_dice = own_dice
        self.was_used = False
        """Whether rolling again could change anything."""
        self.rolled: list[Question] = []
        """The question that own dice would have asked, for each roll that the app has made."""
        self.source = source
        self._answers = answers or {}
        self._facts = facts or {}
        self._faces = deque(faces)
        self._uses: Counter[str] = Counter()
        if bad := [face for face in self._faces if not 1 <= face <= FACES]:
            raise MalformedError(f"A die has no face {bad[0]}.")

    def roll(self, key: str, dice: Sequence[str], text: str) -> tuple[int, ...]:
        """Throw the named dice together."""
        key = self._numbered(key)
        self.was_used = True
        if dice:
            known_as = self._to_ask(key)
            asked = Question(
                key=known_as or key, kind="dice", text=text, blanks=(*dice,), choices=_DIE
            )
            if known_as:
                return tuple(int(face) for face in self._answer(asked))
            self.rolled.append(asked)
        return tuple(
            self._faces.popleft() if self._faces else self._below(FACES, f"{key}/{die}") + 1
            for die in range(len(dice))
        )

    def draw(self, key: str, bowl: Sequence[Choice], number: int, text: str) -> tuple[str, ...]:
        """Draw blind from a bowl or a deck, without putting anything back."""
        key = self._numbered(key)
        self.was_used = True
        bowl = [choice for choice in bowl if choice.count > 0]
        contents = sorted(choice.value for choice in bowl for _ in range(choice.count))
        number = min(number, len(contents))
        if number and len(bowl) > 1 and (known_as := self._to_ask(key)):
            blanks = tuple(f"Draw {n + 1}" if number > 1 else "Drawn" for n in range(number))
            return self._answer(
                Question(key=known_as, kind="draw", text=text, blanks=blanks, choices=(*bowl,))
            )
        return tuple(contents.pop(self._below(len(contents), f"{key}/{n}")) for n in range(number))

    def pick(self, key: str, options: Sequence[_T]) -> _T:
        """Break a tie that the rules give no die for. The options must be in a fixed order."""
        self.was_used |= len(options) > 1
        return options[self._below(len(options), self._numbered(key))]

    def shuffled(self, key: str, items: Iterable[_T]) -> list[_T]:
        rest = list(items)
        return [rest.pop(self.pick(key, range(len(rest)))) for _ in range(len(rest))]

    def ask(
        self, key: str, choices: Sequence[Choice] | range, text: str, marks: tuple[str, ...] = ()
    ) -> str:
        """Return the player's answer about the real table, which the app does not track."""
        key = self._answered_as(self._numbered(key), ASKED)
        return self._answer(_single(key, "table", text, choices, marks))[0]

    def ask_form(self, key: str, blanks: Sequence[Blank], text: str) -> Answer:
        """Return the player's answers to several questions about the table, asked as one form."""
        key = self._numbered(key)
        return self._answer(_form(text, [_single(key, "table", *blank) for blank in blanks]))

    def facts(self, facts: Sequence[Fact], text: str) -> Answer:
        """Return several printed facts. Those that are unknown are asked for as one form."""
        values = [fact.value_in(self._facts) for fact in facts]
        unknown = [fact.question for fact, v in zip(facts, values, strict=True) if v is None]
        if unknown:
            raise Unanswered(_form(text, unknown) if unknown[1:] else unknown[0])
        return (*filter(None, values),)

    def fact(self, fact: Fact) -> str:
        """Return a printed fact, which is asked for once and never made up."""
        if (value := fact.value_in(self._facts)) is None:
            raise Unanswered(fact.question)
        return value

    def _answer(self, question: Question) -> Answer:
        answer = self._answers.get(question.key)
        # After an overruled piece, the same purpose can come with another bowl.
        if answer is None or question.objection(answer):
            raise Unanswered(question)
        return answer

    def _numbered(self, key: str) -> str:
        self._uses[key] += 1
        return f"{key}#{self._uses[key]}"

    def _to_ask(self, key: str) -> str | None:
        """Return the key of a roll's or a draw's answer, or None if the app is to make it."""
        key = self._answered_as(key, ROLLED)
        return key if self.own_dice or key in self._answers else None

    def _answered_as(self, key: str, series: str) -> str:
        by_order = self._numbered(series)
        return by_order if by_order in self._answers else key

    def _below(self, limit: int, key: str) -> int:
        if limit == 1:
            return 0
        digest = hashlib.blake2b(f"{self.source}/{key}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit


def _form(text: str, parts: Sequence[Question]) -> Question:
    return Question(
        key=parts[0].key,
        kind=parts[0].kind,
        text=text,
        blanks=tuple(part.text for part in parts),
        keys=tuple(part.key for part in parts),
        parts=(*parts,),
    )


def _single(
    key: str,
    kind: Literal["table", "fact"],
    text: str,
    choices: Sequence[Choice] | range,
    marks: tuple[str, ...] = (),
) -> Question:
    question = Question(key=key, kind=kind, text=text, blanks=("",), marks=marks)
    if isinstance(choices, range):
        return question.but(bounds=(choices[0], choices[-1]))
    return question.but(choices=(*choices,))
