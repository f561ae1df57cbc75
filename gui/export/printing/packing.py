"""Laying cards and tracks out on sheets, edge to edge, so that one cut parts two of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.errors import FileError
from gui.export.printing.tiling import RIM
from gui.game_kit.printout import Face, Part
from gui.graphics.canvas import Box

_HEADING = 4
_GAP = 2 * RIM + 1


class Block(NamedTuple):
    """As many of a part's faces as lie together on one sheet."""

    part: Part
    faces: Sequence[Face]
    columns: int
    left: float
    top: float

    @property
    def rows(self) -> int:
        return -(-len(self.faces) // self.columns)

    def cell(self, number: int) -> Box:
        width, height = self.part.size
        row, column = divmod(number, self.columns)
        return self.left + column * width, self.top + row * height, width, height


def packed(parts: Iterable[Part], room: Box) -> list[list[Block]]:
    """Return the blocks of each sheet. A part begins on the first sheet that holds all of it."""
    left, top, width, height = room
    sheets: list[list[Block]] = []
    used: list[float] = []
    for part in parts:
        across, down = part.size
        # A single track bears its own title.
        heading = _HEADING if len(part.faces) > 1 else 0
        columns, rows = int(width / across), int((height - heading) / down)
        if not (columns and rows):
            raise FileError(f"“{part.title}” is too large for a sheet, and cannot be printed.")
        for start in range(0, len(part.faces), columns * rows):
            faces = part.faces[start : start + columns * rows]
            block = Block(part, faces, min(columns, len(faces)), 0, 0)
            needed = heading + block.rows * down
            # The rest of a deck follows its beginning.
            earlier = () if start else range(len(sheets))
            sheet = next((n for n in earlier if used[n] + needed <= height), len(sheets))
            if sheet == len(sheets):
                sheets.append([])
                used.append(0)
            x = left + (width - block.columns * across) / 2
            sheets[sheet].append(block._replace(left=x, top=top + used[sheet] + heading))
            used[sheet] += needed + _GAP
    return sheets
