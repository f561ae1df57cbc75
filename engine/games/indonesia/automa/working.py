"""The tables of working in a Why."""

from engine.core.mind import Mind


def mark_chosen(mind: Mind, name: str) -> None:
    """A table is shown before any die is rolled, so its chosen row is marked afterwards."""
    index = max(n for n, reason in enumerate(mind.reasons) if reason.rows)
    table = mind.reasons[index]
    rows = tuple(row.but(is_chosen=row.cells[0] == name) for row in table.rows)
    mind.reasons[index] = table.but(rows=rows)
