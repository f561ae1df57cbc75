"""A game's story: what happened to one seat, in the game's own terms."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from textwrap import fill
from typing import Any, Literal, NamedTuple

from engine.core.diff import patch
from engine.core.history import Step
from engine.core.timeline import Timeline
from engine.errors import MalformedError
from engine.value import Value

Cell = str | int | None
"""None is left blank: the question does not arise there."""
Row = tuple[Cell, ...]

_TEXT_WIDTH = 88


class Table(Value):
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    total: Row = ()

    @property
    def all_rows(self) -> tuple[Row, ...]:
        return (*self.rows, self.total) if self.total else self.rows

    def is_numeric(self, column: int) -> bool:
        """Return whether a column holds figures. The first names its row, even by a number."""
        return column > 0 and not any(isinstance(row[column], str) for row in self.rows)

    def as_text(self) -> str:
        lines = [self.columns, *([*map(cell_text, row)] for row in self.all_rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        pads = [str.rjust if self.is_numeric(i) else str.ljust for i in range(len(widths))]
        padded = (zip(pads, line, widths, strict=True) for line in lines)
        return "\n".join(
            "  ".join(pad(text, width) for pad, text, width in line).rstrip() for line in padded
        )


class Series(Value):
    name: str
    colour: str
    """A seat's colour, or another of the pieces' colours."""
    values: tuple[int, ...]
    is_pale: bool = False


class Chart(Value):
    title: str
    kind: Literal["lines", "stacked"]
    step_name: str
    steps: tuple[str, ...]
    """The places along the bottom. Each series has a value for each."""
    series: tuple[Series, ...]
    """The story's own seat comes first."""


class Chapter(Value):
    id: str
    title: str
    text: str
    """The sentence or two that the figures come to."""
    table: Table | None = None
    chart: Chart | None = None
    note: str = ""
    """What exactly the figures mean."""

    def as_text(self) -> str:
        table = self.table.as_text() if self.table else ""
        parts = (fill(self.text, _TEXT_WIDTH), table, fill(self.note, _TEXT_WIDTH))
        return f"{self.title}\n" + "\n\n".join(filter(None, parts))


class Story(Value):
    seat: str
    chapters: tuple[Chapter, ...]

    def as_text(self) -> str:
        return "\n\n".join(chapter.as_text() for chapter in self.chapters)

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Transition(NamedTuple):
    """A step that changed the position."""

    before: Any
    step: Step
    move: Any
    """None for a correction, and for a move that today's rules cannot read."""
    after: Any


def transitions(timeline: Timeline) -> Iterator[Transition]:
    """Yield what has happened so far. The positions are the stored ones: no move is replayed."""
    game, before = timeline.game, timeline.position_at(0)
    data = before.model_dump(mode="json")
    for step in timeline.steps[: timeline.cursor]:
        if step.changes:
            patch(data, step.changes)
            move, after = None, game.position_type.model_validate(data)
            with suppress(MalformedError):
                move = game.read_move(step.move) if step.move else None
            yield Transition(before, step, move, after)
            before = after


def own_first(seats: Sequence[str], seat: str) -> list[str]:
    return sorted(seats, key=lambda each: each != seat)


def cell_text(cell: Cell) -> str:
    if isinstance(cell, int):
        return str(cell).replace("-", "−")
    return cell or ""


def summed(columns: Sequence[str], rows: Sequence[Row], name: str = "Total") -> Table:
    """Return a table with a last row that adds up each column of figures."""
    table = Table(columns=(*columns,), rows=(*rows,))
    sums = (
        sum(n for row in rows if isinstance(n := row[i], int)) if table.is_numeric(i) else None
        for i in range(1, len(columns))
    )
    return table.but(total=(name, *sums))
