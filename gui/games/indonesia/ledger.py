"""The ledger: a row for each seat in turn order, with its money, research and companies."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.core.words import capital
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.turn_order import multiplied
from engine.games.indonesia.terms import (
    COLOURS,
    TRACK_NAMES,
    TRACKS,
    kind_name,
    research_mark,
)
from gui.games.indonesia import ledger_art as art
from gui.games.indonesia.marks import company_mark, seat_mark
from gui.games.indonesia.tokens import Flag
from gui.games.indonesia.tooltips import short_name
from gui.graphics.boxes import grown, holds, inset
from gui.graphics.canvas import Box, Point
from gui.graphics.sprite import BACKDROP, GLOW, Sprite

_HEAD, _LINE = 17, 32
_WIDTHS = {"seat": 88, "cash": 44, "bank": 42, "earned": 48, "gap": 8}
_WIDTHS |= {"slots": 36, "mergers": 50, "hull": 34, "expansion": 60, "bid": 46}
_LEFTS = dict(zip([*_WIDTHS, "companies"], accumulate(_WIDTHS.values(), initial=2), strict=True))
_WIDE, _NARROW = 1020, _LEFTS["companies"] + 2
_WIDEST_CARD, _FREE_SLOT, _NARROWEST_SLOT = 186, 42, 20
_PRINT = GLOW + 10
"""The layer of what a card says. A light tints the paper beneath it."""
_CARD_LINES = 2
"""The lines that a seat's companies take beneath its money, in the narrow ledger."""


class _Holdings(NamedTuple):
    """What decides where the things of a row lie."""

    row: int
    seat: str
    companies: tuple[str, ...]
    free_slots: int


class _Row(NamedTuple):
    boxes: dict[str, Box]
    free_slots: list[Box]


class Ledger:
    """Below a wide map a seat takes one line. Beside a tall one its companies go beneath."""

    def __init__(self, isles: Archipelago, corner: Point, is_narrow: bool) -> None:
        self._isles, self._corner, self._is_narrow = isles, corner, is_narrow
        self.width = _NARROW if is_narrow else _WIDE
        self._row_height = _LINE * (1 + _CARD_LINES) + 4 if is_narrow else _LINE
        self._row = lru_cache(maxsize=64)(self._lay_out)
        self._cell = cache(self._place_cell)
        self._card = lru_cache(maxsize=64)(self._card_sprites)
        self._research = lru_cache(maxsize=32)(self._research_sprites)

    def bounds(self, seats: int = len(COLOURS)) -> Box:
        return *self._corner, self.width, _HEAD + seats * self._row_height + 1

    def backdrop(self) -> Sprite:
        left, top = self._corner
        headings: list[art.Heading] = [
            (capital(name), left + _LEFTS[name] + _WIDTHS[name] - 3, True)
            for name in ("cash", "bank", "earned")
        ]
        titles: dict[str, str] = {"seat": "Turn order"}
        titles |= {track: "Bid" if track == "bid" else TRACK_NAMES[track] for track in TRACKS}
        headings += [(t, left + _LEFTS[n] + _WIDTHS[n] / 2, False) for n, t in titles.items()]
        if not self._is_narrow:
            headings.append(("Companies", left + _LEFTS["companies"] + 44, False))
        rules = (*(top + _HEAD + row * self._row_height for row in range(len(COLOURS))),)
        return _sprite(self.bounds(), art.draw_sheet, (*headings,), rules, z=BACKDROP)

    def box_of(self, position: IndonesiaPosition, mark: str) -> Box | None:
        return next((row.boxes[mark] for row in self._rows(position) if mark in row.boxes), None)

    def marks_at(self, position: IndonesiaPosition, point: Point) -> list[str]:
        rows = self._rows(position)
        return [mark for row in rows for mark, box in row.boxes.items() if holds(box, point)]

    def sprites(self, position: IndonesiaPosition) -> list[Sprite]:
        """What changes often is a sprite of its own, so that little is painted anew."""
        sprites: list[Sprite] = []
        for number, (boxes, free_slots) in enumerate(self._rows(position)):
            seat = position.order[number]
            sprites += self._money(position, number, boxes[seat_mark(seat)])
            levels = (*map(position.players[seat].level, TRACKS),)
            sprites += self._research(number, seat, levels)
            sprites += (_sprite(box, art.draw_free_slot) for box in free_slots)
            for deed, company in position.companies.items():
                if company.owner == seat:
                    box = boxes[company_mark(deed)]
                    limit = self._isles.ship_limit(company.deeds, position.era)
                    is_done = company.has_operated and position.phase == "operations"
                    sprites += self._card(box, company, limit, is_done)
        return sprites

    def _money(self, position: IndonesiaPosition, row: int, box: Box) -> Iterator[Sprite]:
        seat = position.order[row]
        player, earned = position.players[seat], self._cell(row, "earned")
        if seat == position.turn and position.phase != "over":
            yield _sprite(box, art.draw_turn, z=GLOW - 11)
        yield _sprite(self._cell(row, "seat"), art.draw_seat, seat, row + 1, capital(seat))
        yield _amount(self._cell(row, "cash"), str(player.cash), 15, "ink")
        yield _amount(self._cell(row, "bank"), str(player.bank), 13, "soft")
        if position.phase == "bids" and seat in position.bids:
            worth = multiplied(position, seat, position.bids[seat])
            yield Sprite(GLOW - 10, _reaching_left(earned), art.draw_bid, (earned, worth))
        elif player.earnings:
            yield _amount(earned, f"{player.earnings:+}", 13, "accent")

    def _research_sprites(self, row: int, seat: str, levels: tuple[int, ...]) -> list[Sprite]:
        return [
            _sprite(self._cell(row, track), art.draw_level, seat, track, level)
            for track, level in zip(TRACKS, levels, strict=True)
        ]

    def _card_sprites(self, box: Box, company: Company, limit: int, is_done: bool) -> list[Sprite]:
        flag, name = Flag(company.owner, company.number), short_name(self._isles, company)
        size = (
            (f"{company.size}/{limit}", "ships")
            if company.is_shipping
            else (str(company.size), kind_name(company.kind))
        )
        sprites = [
            _sprite(box, art.draw_blank_card, company.owner),
            _sprite(box, art.draw_card, flag, company.kind, name, z=_PRINT),
            _sprite(box, art.draw_size, *size, z=_PRINT + 1),
        ]
        return [*sprites, _sprite(box, art.draw_operated, z=_PRINT + 2)] if is_done else sprites

    def _rows(self, position: IndonesiaPosition) -> Iterator[_Row]:
        companies = sorted((c.number, deed, c.owner) for deed, c in position.companies.items())
        for row, seat in enumerate(position.order):
            owned = (*(deed for _, deed, owner in companies if owner == seat),)
            free_slots = max(0, position.players[seat].slots - len(owned))
            yield self._row(_Holdings(row, seat, owned, free_slots))

    def _lay_out(self, holdings: _Holdings) -> _Row:
        row, seat, companies, free_slots = holdings
        left, top, _, height = self._cell(row, "seat")
        boxes: dict[str, Box] = {
            seat_mark(seat): (left, top, _LEFTS["gap"] - _LEFTS["seat"], height)
        }
        boxes |= {research_mark(seat, track): self._cell(row, track) for track in TRACKS}
        slots = [*self._slots(row, [True] * len(companies) + [False] * free_slots)]
        boxes |= zip(map(company_mark, companies), slots, strict=False)
        return _Row(boxes, slots[len(companies) :])

    def _slots(self, row: int, filled: list[bool]) -> Iterator[Box]:
        """Yield a box for each of a seat's slots. The free ones give way to the cards."""
        left, top = self._corner[0], self._corner[1] + _HEAD + row * self._row_height
        if self._is_narrow:
            first = max(3, -(-len(filled) // _CARD_LINES)) if sum(filled) > 2 else len(filled)
            for line, part in enumerate((filled[:first], filled[first:]), 1):
                yield from _line_of_slots((left + 2, top + line * _LINE), _NARROW - 4, part)
        else:
            start = _LEFTS["companies"] + 8
            yield from _line_of_slots((left + start, top), _WIDE - start - 2, filled)

    def _place_cell(self, row: int, column: str) -> Box:
        left, top = self._corner
        top += _HEAD + row * self._row_height
        return inset((left + _LEFTS[column], top, _WIDTHS[column], _LINE), 1.5)


def _line_of_slots(corner: Point, room: float, filled: list[bool]) -> Iterator[Box]:
    (left, top), cards, free = corner, sum(filled), filled.count(False)
    card = min(_WIDEST_CARD, (room - free * _NARROWEST_SLOT) / max(1, cards))
    slot = min(_FREE_SLOT, (room - cards * card) / max(1, free))
    for is_filled in filled:
        width = card if is_filled else slot
        yield inset((left, top, width, _LINE), 1.8)
        left += width


@lru_cache(maxsize=256)
def _sprite(
    box: Box, draw: Callable[..., None], *arguments: Hashable, z: float = GLOW - 10
) -> Sprite:
    return Sprite(z, grown(box, 2), draw, (box, *arguments))


@lru_cache(maxsize=64)
def _amount(box: Box, text: str, size: float, ink: str) -> Sprite:
    return Sprite(GLOW - 10, _reaching_left(box), art.draw_amount, (box, text, size, ink))


def _reaching_left(box: Box) -> Box:
    """Return room for a sum that is too long for its column."""
    left, top, width, height = box
    return left - 24, top, width + 26, height
