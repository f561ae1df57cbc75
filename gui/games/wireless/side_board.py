"""Below the map: the automa's own board, its stacks, and what it shares with the player."""

from collections.abc import Callable, Hashable, Iterator

from engine.games.wireless import facts, terms
from engine.games.wireless.position import Tile, WirelessPosition
from engine.games.wireless.sheet import Sheet
from gui.games.wireless import art, side_pieces
from gui.table.canvas import Box, Canvas, Point
from gui.table.schematic import PAPER_EDGE, boxed, panel, unknown
from gui.table.sprite import BACKDROP, PIECES, Sprite

HEIGHT = 384

_PANELS: tuple[Box, ...] = ((0, 0, 1000, 254), (0, 262, 1000, 122))
_TRACKS: Box = (12, 32, 250, 134)
_COLUMNS: Box = (432, 32, 398, 212)
_STACKS: Box = (12, 294, 284, 80)
_FIXED: dict[str, tuple[str, Box]] = {
    terms.READY_MARK: ("Ready area", (12, 194, 250, 50)),
    terms.NATIONS_MARK: ("Nations", (272, 32, 64, 212)),
    terms.CONTRACTS_MARK: ("Contracts", (348, 32, 74, 212)),
    terms.STATIONS_MARK: ("Stations", (844, 32, 76, 212)),
    terms.CREDITS_MARK: ("Credits", (932, 32, 56, 212)),
    terms.TILES_MARK: ("Installation", (308, 294, 110, 80)),
    terms.DISPLAY_MARK: ("Tycoon display", (430, 294, 196, 80)),
    terms.CREDIT_AREA_MARK: ("Credit area", (638, 294, 124, 80)),
    terms.LINKS_MARK: ("Permanent Links", (774, 294, 214, 80)),
}
TITLES = {mark: title for mark, (title, _) in _FIXED.items()}


class SideBoard:
    def __init__(self, top: float) -> None:
        self._top = top

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, (-2, self._top - 2, 1004, HEIGHT + 6), self._draw_backdrop)

    def boxes(self, sheet: Sheet, position: WirelessPosition) -> dict[str, Box]:
        boxes = {mark: box for mark, (_, box) in _FIXED.items()}
        left, top, width, height = _TRACKS
        tracks = track_numbers(sheet, position)
        for track in tracks:
            tall = min(44, height / len(tracks))
            boxes[terms.track_mark(track)] = (left, top + tall * (track - 1), width, tall - 3)
        left, top, width, height = _COLUMNS
        columns = column_numbers(sheet, position)
        for column in columns:
            wide = min(100, width / len(columns))
            boxes[terms.column_mark(column)] = (left + wide * (column - 1), top, wide - 4, height)
        left, top, width, height = _STACKS
        for index, group in enumerate(terms.GROUPS):
            boxes[terms.stack_mark(group)] = (left + 72 * index, top, 68, height)
        return {mark: self._moved(box) for mark, box in boxes.items()}

    def next_space(self, sheet: Sheet, position: WirelessPosition, column: int) -> Point:
        box = self.boxes(sheet, position)[terms.column_mark(column)]
        spaces = len(_spaces(sheet, position, column))
        return side_pieces.space_point(box, spaces, min(position.next_space(column), spaces) - 1)

    def sprites(self, sheet: Sheet, position: WirelessPosition) -> Iterator[Sprite]:
        boxes, colour, draw = self.boxes(sheet, position), position.automa, side_pieces

        def part(mark: str, drawing: Callable[..., None], *shown: Hashable) -> Sprite:
            return boxed(PIECES, boxes[mark], drawing, *shown)

        for track in track_numbers(sheet, position):
            left = sheet.signals_on(position, track)
            yield part(terms.track_mark(track), draw.track, track, left, colour)
        for column in column_numbers(sheet, position):
            tiles: tuple[Tile, ...] = position.columns.get(column, ())
            spaces = _spaces(sheet, position, column)
            yield part(terms.column_mark(column), draw.tile_column, column, spaces, tiles)
        for area, numbers in ((_TRACKS, track_numbers), (_COLUMNS, column_numbers)):
            if not numbers(sheet, position):
                yield boxed(PIECES, self._moved(area), unknown)
        for group in terms.GROUPS:
            left = sum(position.stacks.get(group, {}).values())
            yield part(terms.stack_mark(group), draw.stack, group, left, group == position.group)
        nations, contracts = map(sheet.number, (facts.NATIONS_SPACES, facts.CONTRACTS_SPACES))
        sides = tuple(sheet.station_side(n) for n in range(position.stations_left, 0, -1))
        face_down = (len(position.face_down_of(side)) for side in terms.SIDES)
        funded = terms.CREDITS - position.credits
        yield part(terms.READY_MARK, draw.ready_area, position.ready, colour)
        yield part(terms.NATIONS_MARK, draw.column, "flag", position.flags, nations, colour)
        yield part(
            terms.CONTRACTS_MARK, draw.column, "contract", position.contracts, contracts, colour
        )
        yield part(terms.STATIONS_MARK, draw.stations, sides, colour)
        yield part(
            terms.CREDITS_MARK, draw.column, "credit", position.credits, terms.CREDITS, colour
        )
        yield part(terms.TILES_MARK, draw.installation_stacks, *face_down)
        yield part(terms.DISPLAY_MARK, draw.display, sheet.number(facts.LEVELS))
        yield part(terms.CREDIT_AREA_MARK, draw.credit_area, funded, colour)
        yield part(
            terms.LINKS_MARK, draw.links, position.link, sheet.number(facts.LAST_LINK), colour
        )

    def _moved(self, box: Box) -> Box:
        return box[0], box[1] + self._top, box[2], box[3]

    def _draw_backdrop(self, canvas: Canvas) -> None:
        for box in _PANELS:
            panel(canvas, self._moved(box))
        areas = [("Progress tracks", _TRACKS), ("Technologies and Tycoons", _COLUMNS)]
        for title, box in [*_FIXED.values(), *areas, ("Action stacks", _STACKS)]:
            left, top, width, _ = self._moved(box)
            canvas.text((left + width / 2, top - 14), title, 15, bold=True, room=width + 10)
        for _, box in _FIXED.values():
            canvas.box(self._moved(box), art.SLOT, PAPER_EDGE)


def track_numbers(sheet: Sheet, position: WirelessPosition) -> range:
    return range(1, max([sheet.number(facts.TRACKS) or 0, *position.taken]) + 1)


def column_numbers(sheet: Sheet, position: WirelessPosition) -> range:
    return range(1, max([sheet.number(facts.COLUMNS) or 0, *position.columns]) + 1)


def _spaces(sheet: Sheet, position: WirelessPosition, column: int) -> tuple[str | None, ...]:
    """What is known of each space, up to the first free one that nothing is known of."""
    spaces: list[str | None] = []
    for number in range(1, max(terms.MOST_SPACES + 1, position.next_space(column))):
        value = sheet.value(facts.space(column, number))
        is_free = number >= position.next_space(column)
        if is_free and value == facts.NO_SPACE:
            break
        spaces.append(value)
        if is_free and value is None:
            break
    return (*spaces,)
