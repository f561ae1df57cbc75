"""What the engine tells the player, in the words of the table.

A *mark* is the id of something drawn: a feature of the board, or an id that the game coins for
another part of the table. The interface lights it; the player never reads it.
"""

from typing import NamedTuple

from pydantic import JsonValue

from engine.value import Value


class Piece(Value):
    kind: str
    colour: str = ""


class Instruction(Value):
    """One thing to do to the real components."""

    text: str
    detail: str = ""
    line: str = ""
    """All that it needs as a numbered line beneath its action's headline, such as "Erie Road"."""
    piece: Piece | None = None
    """What the player drags."""
    is_off_board: bool = False
    """Whether the piece only goes on a track or a side board, and so needs no card of its own."""
    target: str = ""
    source: str = ""
    """Where the piece comes from, if it is on the board already."""
    marks: tuple[str, ...] = ()
    part: JsonValue = None
    """This instruction's share of a move in several steps, in the game's own terms."""

    @property
    def is_on_board(self) -> bool:
        return self.piece is not None and not self.is_off_board


class Headline(NamedTuple):
    """The top of the card for a whole action."""

    text: str
    supply: str = ""
    """What to take from the supply, or whatever else holds for all of the action's pieces."""


class Event(Value):
    """Something that followed from a move."""

    text: str
    detail: str = ""
    hands: bool = False
    """Whether the player must do something to the real components."""
    marks: tuple[str, ...] = ()
    """A mark is repeated for each further piece that goes there."""
    pieces: int = 0
    """How many pieces the player handles, if that is worth knowing: the most get the headline."""
    route: tuple[str, str] | None = None
    """The marks between which a piece moves."""


class PhaseStrip(NamedTuple):
    """The parts of a round, by the names that the rulebook gives them."""

    names: tuple[str, ...] = ()
    current: int | None = None


class Prompt(Value):
    """What the seat to move is being asked."""

    text: str
    detail: str = ""
