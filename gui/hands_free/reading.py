"""What the panel says, as passages to be read out or to be shown large."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.core.words import capital
from gui.interaction.interaction import Interaction
from gui.interaction.modes.mode import Chores, Line, Words

Kind = Literal["refusal", "chore", "news", "seat", "headline", "line", "detail", "hint"]
"""A chore needs the player's hands, and news does not."""
_OF_A_CARD = ("headline", "line", "detail")


class Passage(NamedTuple):
    kind: Kind
    text: str
    detail: str = ""
    number: int | None = None
    """That of its ghost on the map."""
    seat: str = ""
    """Whose shape stands before it."""

    @property
    def spoken(self) -> str:
        number = "" if self.number is None else f"{self.number}: "
        return f"{number}{self.text}\n{self.detail}".strip()


class Reading(NamedTuple):
    passages: tuple[Passage, ...] = ()
    step: int = -1
    """It tells a card from the last one, if their words are the same."""

    @property
    def text(self) -> str:
        """All but the hints, which are about the mouse and the keys."""
        return "\n".join(each.spoken for each in self.passages if each.kind != "hint")

    def news_since(self, earlier: "Reading") -> "Reading":
        """Return what somebody who has heard `earlier` has not heard. A new card is new whole."""
        is_new_card = self.step != earlier.step
        return self._replace(
            passages=tuple(
                each
                for each in self.passages
                if each not in earlier.passages or (is_new_card and each.kind in _OF_A_CARD)
            )
        )


def reading_of(interaction: Interaction) -> Reading:
    passages = tuple(each for each in _passages(interaction) if each.text)
    return Reading(passages, interaction.session.cursor)


def _passages(interaction: Interaction) -> Iterator[Passage]:
    mode = interaction.mode
    yield Passage("refusal", interaction.refusal or mode.warning())
    if matching := interaction.matching:
        yield Passage("chore", matching.title, "\n".join(matching.lines))
    yield from _chores(mode.chores())
    lines = mode.lines()
    # A card of several steps names its seats itself.
    if not lines and len(seats := mode.seats()) == 1:
        yield Passage("seat", capital(seats[0]), seat=seats[0])
    yield from (_line(line) for line in lines if line.is_before_headline)
    yield from _words(mode.words())
    yield from (_line(line) for line in lines if not line.is_before_headline)
    if turn := mode.next_turn():
        yield from _chores(turn.chores)
        yield Passage("seat", f"{capital(turn.seat)}, your turn", seat=turn.seat)
        yield from _words(turn.words)
    yield Passage("news", mode.later_moves())


def _chores(chores: Chores) -> Iterator[Passage]:
    for event in chores.events:
        yield Passage("chore" if event.hands else "news", event.text, event.detail)


def _words(words: Words) -> Iterator[Passage]:
    yield Passage("headline", words.headline)
    yield Passage("detail", words.detail)
    yield Passage("hint", words.hint)


def _line(line: Line) -> Passage:
    return Passage("line", line.text, line.detail, line.number, line.seat)
