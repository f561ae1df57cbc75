"""CSV that spreadsheets read as it is meant."""

import csv
import io
from collections.abc import Iterable, Sequence

UTF8_MARK = "\ufeff"
"""Spreadsheets read other letters than ASCII rightly only after this mark."""


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
