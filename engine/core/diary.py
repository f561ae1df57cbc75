"""What is known of a game besides its steps. No undo takes any of it back."""

from typing import Annotated, Literal, Self

from pydantic import Field

from engine.value import Value

Source = Literal["table", "retry", "copy", "lab"]
"""How a game came about. The statistics are of those that were begun at the table."""

_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Time = Annotated[float, Field(ge=0, lt=2**33)]


class Diary(Value):
    """None stands for what nobody has counted, as in a game that an earlier release began."""

    source: Source = "table"
    played_at: _Time | None = None
    """When the latest step was played, in seconds since 1970."""
    seconds: _Count | None = None
    """The time at the table, without breaks."""
    hints: _Count | None = None
    undos: _Count | None = None
    note: str = ""
    is_counted: bool | None = None
    """The player's own word on whether the game belongs in the statistics."""

    @classmethod
    def begun(cls, source: Source = "table") -> Self:
        """Return the diary of a game that is counted from its start."""
        return cls(source=source, seconds=0, hints=0, undos=0)

    def plus(self, count: Literal["seconds", "hints", "undos"], more: int = 1) -> Self:
        """Return the diary with a count raised. An unknown one stays unknown."""
        so_far = getattr(self, count)
        return self if so_far is None else self.but(**{count: so_far + more})
