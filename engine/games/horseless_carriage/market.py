"""The market's niches, and what each window covers, derived once from the board's regions."""

from functools import cached_property
from itertools import product
from typing import NamedTuple

import shapely

from engine.errors import MalformedError
from engine.games.horseless_carriage.sheet import Sheet
from engine.games.horseless_carriage.terms import MARKET_SIDE, QUADRANT_SIDE, Spark, Window
from engine.geometry.atlas import atlas_of
from engine.geometry.blueprint import Blueprint, Kind
from engine.geometry.board import Board

# As a share of a niche's side. It lets a window cover a niche that was drawn by hand.
_SLACK = 0.1

BLUEPRINT = Blueprint(regions=(Kind("niche", "niche"),), group="quadrant", size=(800, 800))


class Niche(NamedTuple):
    """x counts from the left and y from the bottom."""

    id: str
    x: int
    y: int
    band: int

    @property
    def name(self) -> str:
        return f"column {self.x + 1}, row {self.y + 1}"


class Reach(NamedTuple):
    """How far a dealership's specs are above the minimum on each axis."""

    across: int
    up: int


class Market:
    def __init__(self, board: Board, sheet: Sheet) -> None:
        self.atlas = atlas_of(board)
        self._sheet = sheet
        regions = [region.id for region in board.regions if region.kind == "niche"]
        if len(regions) != MARKET_SIDE**2:
            raise MalformedError(f"The market has {len(regions)} niches, not {MARKET_SIDE**2}.")
        self._bounds = shapely.total_bounds([self.atlas.shape(region) for region in regions])
        self.grid: dict[tuple[int, int], Niche] = {}
        for x, y in product(range(MARKET_SIDE), repeat=2):
            found = [r for r in self._regions_under(Window(x, y, 1, 1)) if r in regions]
            if len(found) != 1:
                raise MalformedError(f"The market has no one niche in column {x + 1}, row {y + 1}.")
            self.grid[x, y] = Niche(found[0], x, y, sheet.bands[-1 - y][x])
        self.niches = {niche.id: niche for niche in self.grid.values()}

    def outline(self, window: Window) -> tuple[float, float, float, float]:
        """Return a window's left, top, right and bottom edges, in the board's units."""
        left, top, right, bottom = map(float, self._bounds)
        width, height = (right - left) / MARKET_SIDE, (bottom - top) / MARKET_SIDE
        x, y = left + window.x * width, bottom - window.y * height
        return x, y - window.height * height, x + window.width * width, y

    @cached_property
    def covers(self) -> dict[Window, tuple[str, ...]]:
        """Every way to lay any window on at least one niche, and the niches under it."""
        windows = (
            Window(x, y, width, height)
            for shapes in self._sheet.windows
            for width, height in shapes
            for x in range(1 - width, MARKET_SIDE)
            for y in range(1 - height, MARKET_SIDE)
        )
        return {w: tuple(r for r in self._regions_under(w) if r in self.niches) for w in windows}

    def shapes(self, marketing: int) -> tuple[tuple[int, int], ...]:
        return self._sheet.windows[min(marketing, self.most_marketing)]

    @property
    def most_marketing(self) -> int:
        """More departments than this make a window no larger."""
        return len(self._sheet.windows) - 1

    @cached_property
    def full_reach(self) -> Reach:
        return Reach(max(self._sheet.axis), max(self._sheet.axis))

    def within(self, reach: Reach) -> frozenset[str]:
        """Return the niches whose demands are met."""
        return self._within[self._clipped(reach)]

    def windows(self, marketing: int, reach: Reach) -> list[Window]:
        """Return where a window may lie: on niches within reach, and on no others."""
        return self._windows[self.shapes(marketing), self._clipped(reach)]

    def windows_over(self, niche: str, marketing: int, reach: Reach) -> list[Window]:
        shapes, within = self.shapes(marketing), self.within(reach)
        return [
            window
            for window in self._over[niche]
            if (window.width, window.height) in shapes and within.issuperset(self.covers[window])
        ]

    def quadrant(self, quadrant: int) -> Window:
        up, across = divmod(quadrant - 1, 2)
        return Window(across * QUADRANT_SIDE, up * QUADRANT_SIDE, QUADRANT_SIDE, QUADRANT_SIDE)

    def niche_of(self, quadrant: int, spark: Spark) -> Niche:
        """Return where a card's spark lands."""
        origin = self.quadrant(quadrant)
        return self.grid[origin.x + spark.x, origin.y + spark.y]

    def window_name(self, window: Window) -> str:
        return self._window_names[window]

    def overhang(self, window: Window) -> int:
        return window.width * window.height - len(self.covers[window])

    @cached_property
    def _window_names(self) -> dict[Window, str]:
        names = {}
        for window, under in self.covers.items():
            columns = _span("column", {self.niches[niche].x for niche in under})
            rows = _span("row", {self.niches[niche].y for niche in under})
            edge = ", over the edge" if self.overhang(window) else ""
            names[window] = f"{columns}, {rows}{edge}"
        return names

    @cached_property
    def _over(self) -> dict[str, list[Window]]:
        return {n: [w for w, under in self.covers.items() if n in under] for n in self.niches}

    @cached_property
    def _within(self) -> dict[Reach, frozenset[str]]:
        axis = self._sheet.axis
        return {
            Reach(across, up): frozenset(
                n.id for n in self.grid.values() if axis[n.x] <= across and axis[n.y] <= up
            )
            for across, up in product(range(max(axis) + 1), repeat=2)
        }

    @cached_property
    def _windows(self) -> dict[tuple[tuple[tuple[int, int], ...], Reach], list[Window]]:
        return {
            (shapes, reach): [
                window
                for window, under in self.covers.items()
                if (window.width, window.height) in shapes and niches.issuperset(under)
            ]
            for shapes in self._sheet.windows
            for reach, niches in self._within.items()
        }

    def _clipped(self, reach: Reach) -> Reach:
        if reach in self._within:
            return reach
        return Reach(*map(min, reach, self.full_reach))

    def _regions_under(self, window: Window) -> list[str]:
        left, top, right, bottom = self.outline(window)
        slack = _SLACK * (right - left) / window.width
        cover = shapely.box(left - slack, top - slack, right + slack, bottom + slack)
        return self.atlas.regions_under(cover)


def _span(noun: str, indices: set[int]) -> str:
    low, high = min(indices) + 1, max(indices) + 1
    return f"{noun} {low}" if low == high else f"{noun}s {low}–{high}"
