"""What all our PDFs share: the sizes of paper, and how the file is made."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale
from PySide6.QtGui import QPageSize, QPdfWriter

from engine.errors import FileError
from engine.writing import write_atomically

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# Where Unicode's locale data has Letter as the usual paper.
_LETTER_LANDS = frozenset(
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"]
)


def usual_paper() -> str:
    """Return the paper of the player's locale."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    locale = QLocale(name) if name else QLocale()
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_LANDS else "a4"


def save_pdf(path: Path, what: str, paint: Callable[[QPdfWriter], object]) -> None:
    """Write what `paint` draws. A refusal calls the file `what`, such as "A rule sheet"."""
    if path.suffix.lower() != ".pdf":
        raise FileError(f"{what}’s name must end in .pdf, and {path.name} does not.")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Empty Chair")
    paint(writer)
    write_atomically(path, bytes(buffer.data().data()))
