"""The one path for dice, bowls, decks and facts that only the player knows."""

import hashlib
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from pydantic import Field

from engine.core.words import count, listed
from engine.errors import MalformedError
from engine.value import Value

_T = TypeVar("_T")
Answer = tuple[str, ...]
FACES = 6


class Choice(Value):
    """A possible answer; in a bowl, one kind of thing and how many of it there are."""

    value: str
    label: str = ""
    count: int = 1
    colour: str = ""
    note: str = ""
    """Why it is in the bowl."""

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

    def objection(self, answer: Answer) -> str | None:
        """Why this cannot be the answer, if it cannot."""
        if len(answer) != len(self.blanks):
            return f"This needs {count(len(self.blanks), 'value')}, not {len(answer)}."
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

    @property
    def question(self) -> Question:
        return _single(self.key, "fact", self.text, self.choices)

    def value_in(self, known: Mapping[str, str]) -> str | None:
        """None while the fact is unknown, forgotten (an empty string) or no possible answer."""
        value = known.get(self.key)
        return value if value and not self.question.objection((value,)) else None


class Unanswered(Exception):  # noqa: N818 (a pause, not an error)
    """Pauses a decision. It is run afresh once the question has its answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question


_DIE = tuple(Choice(value=str(face)) for face in range(1, FACES + 1))


class Chance:
    """The outcomes for one run of one decision.

    An outcome comes from the player's `answers`, else from the given die `faces`, else from the
    app. The app's outcomes are a hash of the `source` and the purpose, so they are the same on
    every computer and after any undo. With `own_dice` the app asks instead.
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
        self._source = source
        self._answers = answers or {}
        self._facts = facts or {}
        self._faces = deque(faces)
        self._uses: dict[str, int] = {}
        if bad := [face for face in self._faces if not 1 <= face <= FACES]:
            raise MalformedError(f"A die has no face {bad[0]}.")

    def roll(self, purpose: str, dice: Sequence[str]) -> tuple[int, ...]:
        """Throw the named dice together."""
        key = self._key(purpose)
        self.was_used = True
        if dice and (self.own_dice or key in self._answers):
            question = Question(key=key, kind="dice", text=purpose, blanks=(*dice,), choices=_DIE)
            return tuple(int(face) for face in self._answer(question))
        return tuple(
            self._faces.popleft() if self._faces else self._below(FACES, f"{key}/{die}") + 1
            for die in range(len(dice))
        )

    def draw(self, purpose: str, bowl: Sequence[Choice], number: int = 1) -> tuple[str, ...]:
        """Draw blind from a bowl or a deck, without putting anything back."""
        key = self._key(purpose)
        self.was_used = True
        bowl = [choice for choice in bowl if choice.count > 0]
        contents = sorted(choice.value for choice in bowl for _ in range(choice.count))
        number = min(number, len(contents))
        if number and len(bowl) > 1 and (self.own_dice or key in self._answers):
            blanks = tuple(f"Draw {n + 1}" if number > 1 else "Drawn" for n in range(number))
            return self._answer(
                Question(key=key, kind="draw", text=purpose, blanks=blanks, choices=(*bowl,))
            )
        return tuple(contents.pop(self._below(len(contents), f"{key}/{n}")) for n in range(number))

    def pick(self, purpose: str, options: Sequence[_T]) -> _T:
        """Break a tie that the rules give no die for. The options must be in a fixed order."""
        self.was_used |= len(options) > 1
        return options[self._below(len(options), self._key(purpose))]

    def shuffled(self, purpose: str, items: Iterable[_T]) -> list[_T]:
        rest = list(items)
        return [rest.pop(self.pick(purpose, range(len(rest)))) for _ in range(len(rest))]

    def ask(self, text: str, choices: Sequence[Choice] | range) -> str:
        """Something about the real table that the app does not track."""
        return self._answer(_single(self._key(text), "table", text, choices))[0]

    def fact(self, fact: Fact) -> str:
        """It is asked for once, and never made up."""
        if (value := fact.value_in(self._facts)) is None:
            raise Unanswered(fact.question)
        return value

    def _answer(self, question: Question) -> Answer:
        answer = self._answers.get(question.key)
        # After an overruled piece, the same purpose can come with another bowl.
        if answer is None or question.objection(answer):
            raise Unanswered(question)
        return answer

    def _key(self, purpose: str) -> str:
        uses = self._uses[purpose] = self._uses.get(purpose, 0) + 1
        return f"{purpose}#{uses}"

    def _below(self, limit: int, key: str) -> int:
        if limit == 1:
            return 0
        digest = hashlib.blake2b(f"{self._source}/{key}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit


def _single(
    key: str, kind: Literal["table", "fact"], text: str, choices: Sequence[Choice] | range
) -> Question:
    question = Question(key=key, kind=kind, text=text, blanks=("",))
    if isinstance(choices, range):
        return question.but(bounds=(choices[0], choices[-1]))
    return question.but(choices=(*choices,))
