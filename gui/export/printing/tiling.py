"""Dividing a board among sheets that overlap."""

import math
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from gui.game_kit.printout import Size
from gui.graphics.canvas import Box

RIM = 4
"""The room around a picture for its cut marks and its neighbours' names."""
FOOT = 7
"""The room at the foot of a sheet for its name and its ruler."""


class Tile(NamedTuple):
    column: int
    row: int

    @property
    def name(self) -> str:
        """A letter for the row and a number for the column, such as "B3"."""
        before, letter = divmod(self.row, len(ascii_uppercase))
        first = ascii_uppercase[before - 1] if before else ""
        return f"{first}{ascii_uppercase[letter]}{self.column + 1}"


class Tiling(NamedTuple):
    board: Size
    sheet: Size
    columns: int
    rows: int
    overlap: float

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    def tiles(self) -> Iterator[Tile]:
        return (Tile(column, row) for row in range(self.rows) for column in range(self.columns))

    def beside(self, tile: Tile, across: int, down: int) -> Tile | None:
        column, row = tile.column + across, tile.row + down
        return Tile(column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None

    def printed(self, tile: Tile) -> Box:
        """Return the part of the board on a sheet. All are alike, so that none is a sliver."""
        across = (self.board[0] - self.overlap) / self.columns
        down = (self.board[1] - self.overlap) / self.rows
        return tile.column * across, tile.row * down, across + self.overlap, down + self.overlap

    def kept(self, tile: Tile) -> Box:
        """Return the part that shows once the sheets are joined, halfway through each overlap."""
        left, top, width, height = self.printed(tile)
        west, north, east, south = (
            self.overlap / 2 if self.beside(tile, *way) else 0
            for way in ((-1, 0), (0, -1), (1, 0), (0, 1))
        )
        return left + west, top + north, width - west - east, height - north - south


def room_on(sheet: Size, margin: float) -> Box:
    """Return where a sheet has room for a picture."""
    edge = margin + RIM
    return edge, edge, sheet[0] - 2 * edge, sheet[1] - 2 * edge - FOOT


def fewest_sheets(board: Size, paper: Size, margin: float, overlap: float) -> Tiling:
    """Return the tiling on upright or on sideways sheets, whichever takes fewer."""

    def on(sheet: Size) -> Tiling:
        columns, rows = (
            max(1, math.ceil((length - overlap) / (room - overlap)))
            for length, room in zip(board, room_on(sheet, margin)[2:], strict=True)
        )
        return Tiling(board, sheet, columns, rows, overlap)

    return min(on(paper), on((paper[1], paper[0])), key=lambda tiling: tiling.sheets)
