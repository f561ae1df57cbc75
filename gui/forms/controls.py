"""Buttons and fields as plain descriptions. A `Form` builds the widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gui.graphics.canvas import Canvas


@dataclass(frozen=True)
class Button:
    """Neighbouring buttons share rows."""

    label: str
    action: Callable[[], Any]
    key: str = ""
    """A key such as "P". "Space" only agrees with a proposal, and never makes a player's choice."""
    checked: bool | None = None
    enabled: bool = True
    icon: Callable[[Canvas], None] | None = None
    """A function that draws into the piece square."""
    icon_size: int = 24
    tip: str = ""
    """The name of a button that shows only a picture."""
    is_counter: bool = False
    """Every click counts, however quick. For any other button, a double click is one click."""
    second_key: str = ""
    """A letter that presses it too, and still does while a card has taken Space from it."""


@dataclass(frozen=True, kw_only=True)
class Tile(Button):
    """A button that is a picture, with its label beneath and its key in a corner."""

    icon_size: int = 36
    lines: int = 1
    """The room for the label. With none, only the `tip` names it."""
    across: int = 0
    """How many such tiles fill a row. With 0, it is as wide as its picture needs."""


@dataclass(frozen=True)
class Number:
    label: str
    value: int | None
    """With None, the field is empty until something is typed."""
    action: Callable[[int], Any]
    low: int = 0
    high: int = 999
    step: int = 1
    tip: str = ""
    takes_focus: bool = False
    """It is ready for typing at once. Enter presses the Space button, or goes on to the next
    number; after the last it goes to the Ctrl+Return button, or presses the first plain one."""


@dataclass(frozen=True, kw_only=True)
class Tally(Number):
    """A count beneath a picture, on which a click adds one. The `label` only names it."""

    icon: Callable[[Canvas], None]
    caption: str
    across: int
    """How many such tallies fill a row."""
    icon_size: int = 32


@dataclass(frozen=True)
class Pick:
    label: str
    value: Any
    action: Callable[[Any], Any]
    options: Sequence[tuple[Any, str]]
    tip: str = ""


@dataclass(frozen=True)
class Toggle:
    label: str
    value: bool
    action: Callable[[bool], Any]
    tip: str = ""


@dataclass(frozen=True)
class Text:
    label: str
    value: str
    action: Callable[[str], Any]
    tip: str = ""
    id: str = ""
    """The name by which `Form.text_field` finds it."""


@dataclass(frozen=True)
class Note:
    text: str
    is_heading: bool = False


@dataclass(frozen=True)
class Picture:
    """A piece with a number beside it, which is only to be read. Neighbours share rows."""

    icon: Callable[[Canvas], None]
    text: str
    tip: str
    """The same in words, for the tooltip and for screen readers."""
    icon_size: int = 26


Control = Button | Number | Pick | Toggle | Text | Note | Picture
