"""What the engine tells the player, in the words of the table.

A *mark* is the id of something drawn: a feature of the board, or an id that the game coins for
another part of the table. The interface lights it; the player never reads it.
"""

from pydantic import JsonValue

from engine.value import Value


class Piece(Value):
    kind: str
    colour: str = ""


class Instruction(Value):
    """One thing to do to the real components."""

    text: str
    detail: str = ""
    piece: Piece | None = None
    """What the player drags. Instructions without a piece share one confirmation."""
    target: str = ""
    source: str = ""
    """Where the piece comes from, if it is on the board already."""
    marks: tuple[str, ...] = ()
    part: JsonValue = None
    """This instruction's share of a move in several steps, in the game's own terms."""


class Event(Value):
    """Something that followed from a move."""

    text: str
    hands: bool = False
    """Whether the player must do something to the real components."""
    marks: tuple[str, ...] = ()


class Prompt(Value):
    """What the seat to move is being asked."""

    text: str
    detail: str = ""
