"""Where everything lies. It is a schematic: the real components' looks are not known."""

from collections.abc import Iterator, Sequence

from engine.games.harbor import terms
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark
from gui.table.canvas import Box, Point, around, polar

BOUNDS: Box = (0, 0, 1000, 880)
HEADING: Box = (14, 6, 972, 30)
HARBOR: Box = (10, 146, 980, 214)
TRACKS: Box = (10, 368, 610, 276)
DISPLAYS: Box = (628, 368, 362, 276)
AUTOMA: Box = (10, 652, 610, 220)
VOYAGE: Box = (628, 652, 362, 220)
FIXED: dict[str, Box] = {
    terms.POOL_MARK: (10, 42, 690, 96),
    terms.DISTRICT_MARK: (708, 42, 282, 96),
    terms.GOVERNOR_MARK: (20, 684, 76, 86),
    terms.DECK_MARK: (20, 778, 76, 86),
    terms.SUPPLY_MARK: (106, 818, 312, 46),
    terms.HOLDINGS_MARK: (426, 684, 184, 180),
    terms.ROADSTEAD_MARK: (638, 684, 58, 180),
    **{mark("dock", n): (106 * n, 684, 100, 126) for n in terms.DOCKS},
    **{mark("segment", n): (608 + 94 * n, 684, 90, 180) for n in terms.SEGMENTS},
    **{mark("track", n): (16, 336 + 62 * n, 598, 44) for n in terms.TRACKS},
    **{mark("display", k): (636, 396 + 82 * n, 346, 78) for n, k in enumerate(terms.CARD_KINDS)},
}
CARD_SIZE = (68, 74)
_FEWEST_SPACES = 7


class Layout:
    """The box of every mark, for one position. Those of many like things are also listed."""

    def __init__(self, sheet: Sheet, position: HarborPosition) -> None:
        self.boxes = dict(FIXED)
        self.slots: dict[str, tuple[int, int]] = {}
        self.tiles: dict[str, int] = {}
        self.spaces: dict[str, tuple[int, int]] = {}
        self._harbor(sheet, position)
        self._dice(position)
        self._tracks(sheet, position)
        self._cards(position)

    def marks_at(self, point: Point) -> list[str]:
        """The smallest first."""
        x, y = point
        hits = [
            (width * height, name)
            for name, (left, top, width, height) in self.boxes.items()
            if left <= x <= left + width and top <= y <= top + height
        ]
        return [name for _, name in sorted(hits)]

    def _harbor(self, sheet: Sheet, position: HarborPosition) -> None:
        # A die stays in sight even where the sheet, forgotten or corrected, has no place for it.
        tiles = max([len(sheet.tiles), *(placed.tile or 0 for placed in position.placed)])
        pitch = min(186, 968 / max(tiles, 1))
        for tile in range(1, tiles + 1):
            middle, radius = (500 + pitch * (tile - (tiles + 1) / 2), 264), pitch / 2 - 4
            self.tiles[mark("tile", tile)] = tile
            self.boxes[mark("tile", tile)] = around(middle, radius)
            taken = (placed.slot or 0 for placed in position.placed if placed.tile == tile)
            slots = max([len(sheet.slots(tile)), *taken])
            for slot in range(1, slots + 1):
                at = polar(middle, radius * 0.66, 360 * (slot - 1) / slots)
                self.slots[mark("slot", tile, slot)] = (tile, slot)
                size = radius * (0.26 if slots <= 6 else 0.22)
                self.boxes[mark("slot", tile, slot)] = around(at, size)

    def _dice(self, position: HarborPosition) -> None:
        for number, box in enumerate(_row(FIXED[terms.POOL_MARK], len(position.pool), 56), 1):
            self.boxes[mark("die", number)] = box
        smuggled = [n for n, placed in enumerate(position.placed, 1) if placed.tile is None]
        row = _row(FIXED[terms.DISTRICT_MARK], len(smuggled), 48)
        for number, box in zip(smuggled, row, strict=True):
            self.boxes[mark("smuggled", number)] = box

    def _tracks(self, sheet: Sheet, position: HarborPosition) -> None:
        lengths = {}
        for track in terms.TRACKS:
            length = sheet.length(track)
            if length is None:
                length = max(_FEWEST_SPACES, len(sheet.spaces(track)), position.marker(track) + 1)
            joined = [k.first for k in sheet.links if k.track == track]
            joined += [k.second or 0 for k in sheet.links if k.track == track - 1]
            lengths[track] = min(terms.MOST_SPACES, max(length, position.marker(track), *joined))
        pitch = min(66, 530 / (max(lengths.values()) + 1))

        def point(track: float, space: float) -> Point:
            return 82 + pitch * (space + 0.5), 358 + 62 * track

        for track, length in lengths.items():
            for space in range(length + 1):
                self.spaces[mark("space", track, space)] = (track, space)
                box = around(point(track, space), min(19, pitch / 2 - 1))
                self.boxes[mark("space", track, space)] = box
        for link in sheet.links:
            # Between two columns where it can be, since there is most room there.
            second = link.second or link.first
            column = (link.first + second) / 2 + (0.5 if second == link.first else 0)
            box = around(point(link.track + 0.5, column), min(15, pitch / 2))
            self.boxes[mark("link", link.track, link.number)] = box

    def _cards(self, position: HarborPosition) -> None:
        for kind, cards in position.displays.items():
            left, top, width, height = FIXED[mark("display", kind)]
            grid = _grid((left + 60, top, width - 60, height), cards, rows=1)
            self.boxes |= {mark("card", kind, n): box for n, box in enumerate(grid, 1)}
        left, top, width, height = FIXED[terms.HOLDINGS_MARK]
        rows = next(
            n for n in range(2, len(position.cards) + 3) if n * (n + 1) >= len(position.cards)
        )
        grid = _grid((left + 3, top + 22, width - 6, height - 24), position.cards, rows, rows + 1)
        self.boxes |= {mark("held", n): box for n, box in enumerate(grid, 1)}


def _row(panel: Box, number: int, largest: float) -> Iterator[Box]:
    left, top, width, _ = panel
    pitch = min(largest + 8, (width - 24) / max(number, 1))
    for index in range(number):
        yield around((left + 12 + pitch * (index + 0.5), top + 60), pitch * 0.44)


def _grid(area: Box, items: Sequence[object], rows: int, columns: int = 0) -> Iterator[Box]:
    left, top, width, height = area
    columns = columns or max(len(items), 1)
    card_width, card_height = (side + 4 for side in CARD_SIZE)
    scale = min(1, width / columns / card_width, height / rows / card_height)
    for index in range(len(items)):
        row, column = divmod(index, columns)
        x, y = left + (column * card_width + 2) * scale, top + (row * card_height + 2) * scale
        yield x, y, CARD_SIZE[0] * scale, CARD_SIZE[1] * scale
