"""Where everything lies. It is a schematic: the real components' looks are not known."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from engine.games.harbor import terms
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark
from gui.graphics.canvas import Box, Point, around, polar

BOUNDS: Box = (0, 0, 1000, 880)
MAP: Box = (4, 38, 992, 326)
UPPER_PANEL: Box = (4, 365, 992, 283)
LOWER_PANEL: Box = (4, 649, 992, 228)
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
COUNTERS: dict[str, Box] = {
    "prestige": (107, 818, 84, 46),
    "token": (191, 818, 140, 46),
    "colonist": (331, 818, 88, 46),
}
"""The parts of the supply, by their pictures."""
CARD_SIZE = (68, 74)
_FEWEST_SPACES = 7


class PrintedLayout:
    """The boxes of the sheet's components, which most moves leave as they are."""

    def __init__(self, sheet: Sheet, slots: Sequence[int], lengths: Sequence[int]) -> None:
        """`slots` gives the number of slots on each tile, and `lengths` that of each track."""
        self.sheet = sheet
        self.boxes = dict(FIXED)
        self.tiles: dict[str, int] = {}
        self.slots: dict[str, tuple[int, int]] = {}
        self.spaces: dict[str, tuple[int, int]] = {}
        self._lay_tiles(slots)
        self._lay_tracks(lengths)

    def _lay_tiles(self, slot_counts: Sequence[int]) -> None:
        tiles = len(slot_counts)
        pitch = min(186, 968 / max(tiles, 1))
        for tile, slots in enumerate(slot_counts, 1):
            middle, radius = (500 + pitch * (tile - (tiles + 1) / 2), 264), pitch / 2 - 4
            self.tiles[mark("tile", tile)] = tile
            self.boxes[mark("tile", tile)] = around(middle, radius)
            for slot in range(1, slots + 1):
                at = polar(middle, radius * 0.66, 360 * (slot - 1) / slots)
                self.slots[mark("slot", tile, slot)] = (tile, slot)
                size = radius * (0.26 if slots <= 6 else 0.22)
                self.boxes[mark("slot", tile, slot)] = around(at, size)

    def _lay_tracks(self, lengths: Sequence[int]) -> None:
        pitch = min(66, 530 / (max(lengths) + 1))

        def point(track: float, space: float) -> Point:
            return 82 + pitch * (space + 0.5), 358 + 62 * track

        for track, length in enumerate(lengths, 1):
            for space in range(length + 1):
                self.spaces[mark("space", track, space)] = (track, space)
                box = around(point(track, space), min(19, pitch / 2 - 1))
                self.boxes[mark("space", track, space)] = box
        for link in self.sheet.links:
            # Between two columns where it can be, since there is most room there.
            second = link.second or link.first
            column = (link.first + second) / 2 + (0.5 if second == link.first else 0)
            box = around(point(link.track + 0.5, column), min(15, pitch / 2))
            self.boxes[mark("link", link.track, link.number)] = box


_printed_layout = lru_cache(maxsize=2)(PrintedLayout)


class Layout:
    """The box of every mark, for one position."""

    def __init__(self, sheet: Sheet, position: HarborPosition) -> None:
        lengths = tuple(_track_length(sheet, position, track) for track in terms.TRACKS)
        self.printed = _printed_layout(sheet, _slot_counts(sheet, position), lengths)
        self.boxes = self.printed.boxes | _dice(sheet, position) | _cards(position)


def _slot_counts(sheet: Sheet, position: HarborPosition) -> tuple[int, ...]:
    """A die stays in sight even where the sheet, forgotten or corrected, has no place for it."""
    tiles = max([len(sheet.tiles), *(placed.tile or 0 for placed in position.placed)])
    return tuple(
        max([len(sheet.slots(tile)), *(p.slot or 0 for p in position.placed if p.tile == tile)])
        for tile in range(1, tiles + 1)
    )


def _track_length(sheet: Sheet, position: HarborPosition, track: int) -> int:
    length = sheet.length(track)
    if length is None:
        length = max(_FEWEST_SPACES, len(sheet.spaces(track)), position.marker(track) + 1)
    joined = [link.first for link in sheet.links if link.track == track]
    joined += [link.second or 0 for link in sheet.links if link.track == track - 1]
    return min(terms.MOST_SPACES, max(length, position.marker(track), *joined))


def _dice(sheet: Sheet, position: HarborPosition) -> dict[str, Box]:
    """A drafted die leaves a gap in the pool, so that the others do not jump about."""
    colours = (*sheet.colours, *terms.COLOURS)
    rolled = [("", placed.die) for placed in position.placed] + [*position.dice_in_pool().items()]
    rolled.sort(key=lambda pair: (colours.index(pair[1].colour), pair[1].face))
    pool = zip(rolled, _row(FIXED[terms.POOL_MARK], len(rolled), 56), strict=True)
    smuggled = [name for name in position.placed_marks() if name.startswith("smuggled")]
    district = zip(smuggled, _row(FIXED[terms.DISTRICT_MARK], len(smuggled), 48), strict=True)
    return {name: box for (name, _), box in pool if name} | dict(district)


def _cards(position: HarborPosition) -> dict[str, Box]:
    boxes: dict[str, Box] = {}
    for kind, cards in position.displays.items():
        left, top, width, height = FIXED[mark("display", kind)]
        grid = _grid((left + 60, top, width - 60, height), len(cards), 1, max(len(cards), 1))
        boxes |= {mark("card", kind, n): box for n, box in enumerate(grid, 1)}
    left, top, width, height = FIXED[terms.HOLDINGS_MARK]
    names = [mark("held", n + 1) for n in range(len(position.cards))]
    names += [terms.PILE_MARK] * bool(position.pile)
    held = len(names)
    rows = next(rows for rows in count(2) if rows * (rows + 1) >= held)
    grid = _grid((left + 3, top + 22, width - 6, height - 24), held, rows, rows + 1)
    return boxes | dict(zip(names, grid, strict=True))


def _row(panel: Box, number: int, largest: float) -> Iterator[Box]:
    left, top, width, _ = panel
    pitch = min(largest + 8, (width - 24) / max(number, 1))
    for index in range(number):
        yield around((left + 12 + pitch * (index + 0.5), top + 60), pitch * 0.44)


def _grid(area: Box, cards: int, rows: int, columns: int) -> Iterator[Box]:
    left, top, width, height = area
    card_width, card_height = (side + 4 for side in CARD_SIZE)
    scale = min(1, width / columns / card_width, height / rows / card_height)
    for index in range(cards):
        row, column = divmod(index, columns)
        x, y = left + (column * card_width + 2) * scale, top + (row * card_height + 2) * scale
        yield x, y, CARD_SIZE[0] * scale, CARD_SIZE[1] * scale
