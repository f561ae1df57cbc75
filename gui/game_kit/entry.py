"""How a game turns clicks into a move or a correction."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Self

from pydantic import JsonValue

from engine.core.chance import Fact
from engine.core.game import AnyGame, P
from engine.core.levels import LEVELS, MEANINGS
from engine.core.position import Move
from engine.core.seat_levels import Opponent, opponent_at, opponent_name, shortened, with_levels
from engine.core.speech import Piece
from gui.forms.controls import Control, Pick, Toggle
from gui.graphics.canvas import Point
from gui.graphics.sprite import Sprite


@dataclass(frozen=True)
class Click:
    point: Point
    marks: Sequence[str]
    """What lies there, the most likely meaning first."""

    def among(self, candidates: Container[str]) -> str | None:
        return next((mark for mark in self.marks if mark in candidates), None)


@dataclass(frozen=True)
class Part:
    """The player's replacement for one piece of the automa's move."""

    value: JsonValue


@dataclass(frozen=True)
class Pieces:
    """All that is on the table of a move that the player has yet to finish."""

    parts: Sequence[JsonValue]


Result = Move | Part | Pieces | None
"""What a click or a control gives: None while the choice is only half made."""


class Entry(Generic[P]):
    """A move in the making, for a human or over an automa's head.

    It holds only a half-made choice, such as the deed that was clicked, and is thrown away whenever
    the game changes. Whatever moves a real piece is returned as `Pieces`, which the game stores and
    hands to the next entry. To refuse a click, raise the engine's `IllegalMoveError`, or return the
    move for the referee to refuse.
    """

    drawing: Any = None

    def __init__(self, position: P) -> None:
        self.position = position
        """What the map shows meanwhile."""

    def turn_to(self, drawing: Any) -> None:
        """Go on with the same choice on a map that has been turned."""
        self.drawing = drawing

    def follow(self, previous: Self) -> None:
        """Take over which fields were open in the entry that has just given a piece."""

    def headline(self) -> str:
        """Return what a move of several stages asks for now, in place of the game's prompt."""
        return ""

    def hint(self) -> str:
        """Return what to click next."""
        return ""

    def controls(self) -> Sequence[Control]:
        """Return the panel's controls, whose actions return a `Result`."""
        return ()

    def targets(self) -> Collection[str]:
        """Return the marks that glow."""
        return ()

    def chosen(self) -> Collection[str]:
        """Return the marks that the half-made choice has picked."""
        return ()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        """Return anything more to draw, such as what a click at the pointer would do."""
        return ()

    def click(self, click: Click) -> Result:
        return None

    def lift(self, click: Click) -> Piece | None:
        """Return the piece that a drag from here takes up. Without one, the drag pans the map."""
        return None

    def drop(self, click: Click) -> Result:
        """Take a lifted piece, or the automa's, let go anywhere but on the automa's target."""
        return self.click(click)

    def back(self) -> bool:
        """Drop the latest half-made choice, if there is one."""
        return False


@dataclass(frozen=True, kw_only=True)
class SeatToggle(Toggle):
    """Hands a seat to an automa. In a game with levels, the window adds that of the seat."""

    seat: str


class Correction(Entry[P]):
    """*Correct the table*: clicks and controls replace `position`, which is applied as a whole."""

    _fact_table = _fact_row = ""

    def show_fact(self, fact: Fact) -> None:
        self._fact_table, self._fact_row = fact.table, fact.row

    def fact_controls(self, game: AnyGame) -> Iterator[Control]:
        """Yield the printed facts, one row of one table at a time."""
        facts = game.printed_facts(game.known_facts(self.position))
        tables = [fact.table for fact in facts]
        table = _among("Component", tables, self._fact_table, partial(setattr, self, "_fact_table"))
        rows = [fact.row for fact in facts if fact.table == table.value]
        row = _among("Which", rows, self._fact_row, partial(setattr, self, "_fact_row"))
        yield from (pick for pick in (table, row) if len(pick.options) > 1)
        for fact in facts:
            if (fact.table, fact.row) == (table.value, row.value):
                yield self.fact_pick(game, fact)

    def fact_pick(self, game: AnyGame, fact: Fact) -> Pick:
        def tell(value: str) -> None:
            self.position = self.position.but(facts={**self.position.facts, fact.key: value})

        value = fact.value_in(game.known_facts(self.position)) or ""
        return Pick(fact.column, value, tell, _options(fact), fact.text)

    def seat_toggle(self, colour: str) -> Toggle:
        def hand_over(automa: bool) -> None:
            seats = (s.but(automa=automa) if s.colour == colour else s for s in self.position.seats)
            self.position = self.position.but(seats=(*seats,))

        return SeatToggle(
            "Played by an automa", colour in self.position.automas, hand_over, seat=colour
        )

    def level_pick(self, game: AnyGame, colour: str) -> Pick:
        def set_level(level: Opponent) -> None:
            self.position = with_levels(game, self.position, {colour: level})

        level = game.level(self.position, colour) or "published"
        now = opponent_at(game, self.position, colour)
        opponents: list[Opponent] = [*LEVELS] if now in LEVELS else [*LEVELS, now]
        options = [(each, shortened(opponent_name(game, each))) for each in opponents]
        return Pick("Level", now, set_level, options, MEANINGS[level])


def _among(label: str, names: Sequence[str], wanted: str, pick: Callable[[str], None]) -> Pick:
    shown = wanted if wanted in names else next(iter(names), "")
    return Pick(label, shown, pick, [(name, name) for name in dict.fromkeys(names)])


def _options(fact: Fact) -> list[tuple[str, str]]:
    """Return each stored value of a fact, with its name."""
    if isinstance(fact.choices, range):
        return [("", "Not known"), *((str(number), str(number)) for number in fact.choices)]
    return [("", "Not known"), *((choice.value, choice.name) for choice in fact.choices)]
