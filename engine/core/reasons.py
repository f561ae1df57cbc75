"""The lines of a Why."""

from typing import Literal

from engine.core.chance import Choice
from engine.value import Value

VARIANT = "variant"


class Row(Value):
    """A row of working, such as one option and its value."""

    cells: tuple[str, ...]
    marks: tuple[str, ...] = ()
    is_chosen: bool = False


class Reason(Value):
    kind: Literal["roll", "draw", "options", "preference", "skipped", "tie", "note", "summary"]
    """A `summary` is the one plain sentence with which Why opens. It follows its working."""
    text: str
    options: tuple[str, ...] = ()
    """The names of the options that are left after this line."""
    marks: tuple[str, ...] = ()
    ruling: bool = False
    """Whether this line rests on a ruling of ours and not on the automa's text."""
    clause: str = ""
    """The id of the clause of the rule sheet that wrote this line."""
    setting: str = ""
    """The changed house rule that this line reports, or `VARIANT` for a changed clause."""
    dice: tuple[int, ...] = ()
    dice_colours: tuple[str, ...] = ()
    """The colour of each of the dice, if they differ."""
    bowl: tuple[Choice, ...] = ()
    drawn: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()

    def __str__(self) -> str:
        text = f"{self.text}: {'; '.join(self.options)}" if self.options else self.text
        if self.rows:
            text += " (" + "; ".join(", ".join(row.cells) for row in self.rows) + ")"
        if self.setting == VARIANT:
            return f"{text} [variant]"
        if self.setting:
            return f"{text} [house rule]"
        return f"{text} [our ruling]" if self.ruling else text
