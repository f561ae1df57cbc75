"""The sheets beside the map: turn order and companies, and research."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache

from engine.core.words import capital
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.cities import stones_left
from engine.games.indonesia.rules.turn_order import multiplied
from engine.games.indonesia.terms import LARGEST_CITY, TOP_LEVEL, TRACKS, research_mark
from gui.games.indonesia import ledger_art as art
from gui.games.indonesia.ledger_art import (
    COMPANIES_WIDTH,
    FOOT,
    HEAD,
    HEIGHT,
    RESEARCH_WIDTH,
    SEAT_WIDTH,
    TRACK_WIDTH,
)
from gui.games.indonesia.marks import company_mark
from gui.games.indonesia.tokens import Flag, flags, token
from gui.games.indonesia.tooltips import short_name
from gui.graphics.boxes import holds
from gui.graphics.canvas import Box, Point, spanning
from gui.graphics.sprite import BACKDROP, GLOW, Sprite

_GAP = 8
_TALLEST_ROW = 78
_ROWS = HEIGHT - HEAD - FOOT


class Ledger:
    """Below a wide map the two sheets share their rows; beside a tall one they are stacked."""

    def __init__(self, isles: Archipelago, map_bounds: Box) -> None:
        self._isles = isles
        left, top, width, height = map_bounds
        if width >= 1.25 * height:
            self._scale = scale = width / (COMPANIES_WIDTH + _GAP + RESEARCH_WIDTH)
            self._companies = left, top + height + _GAP * scale
            self._research = left + (COMPANIES_WIDTH + _GAP) * scale, self._companies[1]
        else:
            self._scale = scale = min(height / (2 * HEIGHT + _GAP), max(width, height * 0.7) / 680)
            self._companies = left + width + _GAP * scale, top
            self._research = self._companies[0], top + (HEIGHT + _GAP) * scale
        self._sheets = (
            self._box(self._companies, (0, 0, COMPANIES_WIDTH, HEIGHT)),
            self._box(self._research, (0, 0, RESEARCH_WIDTH, HEIGHT)),
        )
        corners = [(x + w, y + h) for x, y, w, h in (map_bounds, *self._sheets)]
        self.bounds = spanning([(left, top), *corners], _GAP * scale)
        self._layout = lru_cache(maxsize=8)(self._lay_out)
        self._cell = cache(self._place_cell)
        self._sprite = lru_cache(maxsize=256)(self._make_sprite)

    def backdrop(self) -> Iterator[Sprite]:
        yield self._sprite(self._sheets[0], art.draw_companies_sheet, z=BACKDROP)
        yield self._sprite(self._sheets[1], art.draw_research_sheet, z=BACKDROP)

    def boxes(self, position: IndonesiaPosition) -> dict[str, Box]:
        return self._layout(position.order, frozenset(flags(position).items()))

    def marks_at(self, position: IndonesiaPosition, point: Point) -> list[str]:
        return [mark for mark, box in self.boxes(position).items() if holds(box, point)]

    def sprites(self, position: IndonesiaPosition) -> Iterator[Sprite]:
        """What changes often is a sprite of its own, so that little is painted anew."""
        if position.phase != "over":
            box = self._box(self._companies, art.phase_box(position.phase))
            yield self._sprite(box, art.draw_phase, position.phase)
        for size in range(1, LARGEST_CITY + 1):
            box = self._box(self._research, art.stones_box(size))
            yield self._sprite(box, art.draw_stones, stones_left(self._isles, position, size))
        boxes, numbers = self.boxes(position), flags(position)
        for row in range(len(position.order)):
            yield from self._seat(position, row, boxes)
        for deed, company in position.companies.items():
            yield from self._card(position, company, numbers[deed], boxes[company_mark(deed)])

    def _seat(
        self, position: IndonesiaPosition, row: int, boxes: dict[str, Box]
    ) -> Iterator[Sprite]:
        seat, rows = position.order[row], len(position.order)
        player, box = position.players[seat], self._cell(self._companies, row, rows, 6, SEAT_WIDTH)
        if seat == position.turn and position.phase != "over":
            yield self._sprite(box, art.draw_turn, z=GLOW - 11)
        yield self._sprite(box, art.draw_seat, seat, f"{row + 1}. {capital(seat)}")
        yield self._sprite(box, art.draw_money, player.cash, _money_note(position, seat))
        for track in TRACKS:
            box = boxes[research_mark(seat, track)]
            yield self._sprite(box, art.draw_level, seat, track, player.level(track))
        for slot in range(player.slots - position.free_slots(seat), player.slots):
            yield self._sprite(self._slot(row, rows, slot, TOP_LEVEL), art.draw_free_slot)

    def _card(
        self, position: IndonesiaPosition, company: Company, flag: Flag, box: Box
    ) -> Iterator[Sprite]:
        size = str(company.size)
        if company.is_shipping:
            size += f"/{self._isles.ship_limit(company.deeds, position.era)}"
        yield self._sprite(box, art.draw_card, flag, company.kind, short_name(self._isles, company))
        yield self._sprite(box, art.draw_size, size, z=GLOW - 9)
        if company.has_operated and position.phase == "operations":
            yield self._sprite(box, art.draw_operated, z=GLOW - 8)

    def _lay_out(
        self, order: tuple[str, ...], cards: frozenset[tuple[str, Flag]]
    ) -> dict[str, Box]:
        boxes = {}
        for row, seat in enumerate(order):
            companies = sorted((flag.number, deed) for deed, flag in cards if flag.owner == seat)
            for slot, (_, company) in enumerate(companies):
                slots = max(TOP_LEVEL, len(companies))
                boxes[company_mark(company)] = self._slot(row, len(order), slot, slots)
            for column, track in enumerate(TRACKS):
                left = 6 + column * TRACK_WIDTH
                box = self._cell(self._research, row, len(order), left, TRACK_WIDTH)
                boxes[research_mark(seat, track)] = box
        return boxes

    def _slot(self, row: int, rows: int, slot: int, slots: int) -> Box:
        width = (COMPANIES_WIDTH - SEAT_WIDTH - 12) / slots
        return self._cell(self._companies, row, rows, 6 + SEAT_WIDTH + slot * width, width)

    def _place_cell(self, sheet: Point, row: int, rows: int, left: float, width: float) -> Box:
        height = min(_TALLEST_ROW, _ROWS / rows)
        top = HEAD + (_ROWS - rows * height) / 2 + row * height
        return self._box(sheet, (left + 2.5, top + 2.5, width - 5, height - 5))

    def _box(self, sheet: Point, box: Box) -> Box:
        left, top, width, height = (side * self._scale for side in box)
        return sheet[0] + left, sheet[1] + top, width, height

    def _make_sprite(
        self, box: Box, draw: Callable[..., None], *arguments: Hashable, z: float = GLOW - 10
    ) -> Sprite:
        left, top, width, height = box
        size = width / self._scale, height / self._scale
        centre = left + width / 2, top + height / 2
        return token(z, centre, self._scale, size, art.from_corner, draw, size, *arguments)


def _money_note(position: IndonesiaPosition, seat: str) -> str:
    player = position.players[seat]
    if position.phase == "bids" and seat in position.bids:
        return f"bid counts {multiplied(position, seat, position.bids[seat])}"
    return f"{player.earnings:+} earned" if player.earnings else f"bank {player.bank}"
