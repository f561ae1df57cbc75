"""The boards below the map: the automa's own, its stacks, and what it shares with the player."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from engine.games.wireless import facts, terms
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules import options
from engine.games.wireless.sheet import Sheet
from gui.game_kit.game_view import SidePanel
from gui.game_kit.schematic import PRINT, panel, unknown
from gui.games.wireless import side_art
from gui.graphics.boxes import boxed, grown
from gui.graphics.canvas import Box, Canvas, Point
from gui.graphics.sprite import BACKDROP, PIECES, Sprite

HEIGHT = 352

_OWN: Box = (0, 0, 1000, 210)
_SHARED: Box = (0, 222, 1000, 126)
_TRACKS: Box = (12, 28, 250, 112)
_COLUMNS: Box = (432, 28, 398, 174)
_STACKS: Box = (12, 254, 284, 84)
_FIXED: dict[str, tuple[str, Box]] = {
    terms.READY_MARK: ("Ready area", (12, 164, 250, 38)),
    terms.NATIONS_MARK: ("Nations", (272, 28, 64, 174)),
    terms.CONTRACTS_MARK: ("Contracts", (348, 28, 74, 174)),
    terms.STATIONS_MARK: ("Stations", (844, 28, 76, 174)),
    terms.CREDITS_MARK: ("Credits", (932, 28, 56, 174)),
    terms.TILES_MARK: ("Installation", (308, 254, 110, 84)),
    terms.DISPLAY_MARK: ("Tycoon display", (430, 254, 196, 84)),
    terms.CREDIT_AREA_MARK: ("Credit area", (638, 254, 124, 84)),
    terms.LINKS_MARK: ("Permanent Links", (774, 254, 214, 84)),
}
TITLES = {mark: title for mark, (title, _) in _FIXED.items()}
LEFT_TO_THE_PLAYER = (terms.READY_MARK, terms.NATIONS_MARK, terms.CONTRACTS_MARK)
"""Those parts of which a guide knows nothing."""


class SideBoard:
    def __init__(self, top: float) -> None:
        self._top = top

    def panels(self) -> tuple[SidePanel, ...]:
        own, shared = (grown(_lowered(box, self._top), 4) for box in (_OWN, _SHARED))
        return (
            SidePanel("automa", "The automa’s board", own, "bottom"),
            SidePanel("shared", "Stacks and shared boards", shared, "bottom"),
        )

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, (-2, self._top - 2, 1004, HEIGHT + 6), self._draw_backdrop)

    def boxes(self, sheet: Sheet, position: WirelessPosition) -> dict[str, Box]:
        """Return the area of each mark."""
        return _boxes(self._top, *_tracks_and_columns(sheet, position))

    def free_space(self, sheet: Sheet, position: WirelessPosition, mark: str) -> Point:
        """Return where the next Flag or Contract goes."""
        held, fact = {
            terms.NATIONS_MARK: (position.flags, facts.NATIONS_SPACES),
            terms.CONTRACTS_MARK: (position.contracts, facts.CONTRACTS_SPACES),
        }[mark]
        shown = max(held, sheet.number(fact) or held + 1)
        return side_art.column_point(self.boxes(sheet, position)[mark], shown, min(held, shown - 1))

    def next_space(self, sheet: Sheet, position: WirelessPosition, column: int) -> Point:
        box = self.boxes(sheet, position)[terms.column_mark(column)]
        spaces = len(_spaces(sheet, position, column))
        return side_art.space_point(box, spaces, min(position.next_space(column), spaces) - 1)

    def sprites(self, sheet: Sheet, position: WirelessPosition) -> Iterator[Sprite]:
        boxes = self.boxes(sheet, position)
        tracks, columns = _tracks_and_columns(sheet, position)
        for mark in (*map(terms.track_mark, tracks), *map(terms.column_mark, columns)):
            yield boxed(PRINT, boxes[mark], side_art.well)
        for area, numbers in ((_TRACKS, tracks), (_COLUMNS, columns)):
            if position.is_guide:
                yield boxed(PRINT, _lowered(area, self._top), side_art.well)
                yield boxed(PIECES, _lowered(area, self._top), side_art.on_your_table)
            elif not numbers:
                yield boxed(PRINT, _lowered(area, self._top), unknown)
        for mark, (draw, *shown) in _contents(sheet, position).items():
            yield boxed(PIECES, boxes[mark], draw, *shown)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        for box in (_OWN, _SHARED):
            panel(canvas, _lowered(box, self._top))
        areas = [("Progress tracks", _TRACKS), ("Technologies and Tycoons", _COLUMNS)]
        for title, box in [*_FIXED.values(), *areas, ("Action stacks", _STACKS)]:
            left, top, width, _ = _lowered(box, self._top)
            canvas.text((left + width / 2, top - 13), title, 14, bold=True, room=width + 10)
        for _, box in _FIXED.values():
            side_art.well(canvas, _lowered(box, self._top))


def _tracks_and_columns(sheet: Sheet, position: WirelessPosition) -> tuple[range, range]:
    if position.is_guide:
        return range(0), range(0)
    return sheet.tracks(position), sheet.columns(position)


def _lowered(box: Box, by: float) -> Box:
    return box[0], box[1] + by, box[2], box[3]


@lru_cache(maxsize=4)
def _boxes(board_top: float, tracks: range, columns: range) -> dict[str, Box]:
    boxes = {mark: box for mark, (_, box) in _FIXED.items()}
    left, top, width, height = _TRACKS
    for track in tracks:
        tall = min(44, height / len(tracks))
        boxes[terms.track_mark(track)] = (left, top + tall * (track - 1), width, tall - 3)
    left, top, width, height = _COLUMNS
    for column in columns:
        wide = min(100, width / len(columns))
        boxes[terms.column_mark(column)] = (left + wide * (column - 1), top, wide - 4, height)
    left, top, width, height = _STACKS
    for index, group in enumerate(terms.GROUPS):
        boxes[terms.stack_mark(group)] = (left + 72 * index, top, 68, height)
    return {mark: _lowered(box, board_top) for mark, box in boxes.items()}


def _contents(sheet: Sheet, position: WirelessPosition) -> dict[str, tuple[Any, ...]]:
    """Return, for each mark, the function that draws it and what that shows."""
    colour = position.automa
    nations, contracts = map(sheet.number, (facts.NATIONS_SPACES, facts.CONTRACTS_SPACES))
    sides = tuple(sheet.station_side(n) for n in range(position.stations_left, 0, -1))
    face_down = (len(position.face_down_of(side)) for side in terms.SIDES)
    placed = options.credits_placed(position)
    contents: dict[str, tuple[Any, ...]] = {
        terms.READY_MARK: (side_art.ready_area, position.ready, colour),
        terms.NATIONS_MARK: (side_art.column, "flag", position.flags, nations, colour),
        terms.CONTRACTS_MARK: (side_art.column, "contract", position.contracts, contracts, colour),
        terms.STATIONS_MARK: (side_art.stations, sides, colour),
        terms.CREDITS_MARK: (side_art.column, "credit", position.credits, terms.CREDITS, colour),
        terms.TILES_MARK: (side_art.installation_stacks, *face_down),
        terms.DISPLAY_MARK: (side_art.display, sheet.number(facts.LEVELS)),
        terms.CREDIT_AREA_MARK: (side_art.credit_area, placed, colour),
        terms.LINKS_MARK: (side_art.links, position.link, sheet.number(facts.LAST_LINK), colour),
    }
    if position.is_guide:
        contents |= dict.fromkeys(LEFT_TO_THE_PLAYER, (side_art.on_your_table,))
        if sheet.number(facts.LEVELS) is None:
            contents[terms.DISPLAY_MARK] = (side_art.on_your_table,)
    tracks, columns = _tracks_and_columns(sheet, position)
    for track in tracks:
        signals = sheet.signals_on(position, track)
        contents[terms.track_mark(track)] = (side_art.track, track, signals, colour)
    for column in columns:
        spaces, tiles = _spaces(sheet, position, column), position.columns.get(column, ())
        contents[terms.column_mark(column)] = (side_art.tile_column, column, spaces, tiles)
    for group in terms.GROUPS:
        left = sum(position.stacks.get(group, {}).values())
        contents[terms.stack_mark(group)] = (side_art.stack, group, left, group == position.group)
    return contents


def _spaces(sheet: Sheet, position: WirelessPosition, column: int) -> tuple[str | None, ...]:
    """Return what is known of each space, up to the first free one that nothing is known of."""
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
