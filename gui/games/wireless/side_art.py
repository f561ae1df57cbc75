"""Each part of the side board, drawn into its box."""

from engine.games.wireless import facts
from engine.games.wireless.position import Tile
from engine.games.wireless.terms import BOARD_STATIONS, SIDES, Side
from gui.game_kit.schematic import DASHES, PAPER_EDGE, unknown
from gui.games.wireless import art, palette
from gui.graphics.boxes import centre
from gui.graphics.canvas import Box, Canvas, Point, around, rounded

_NUMBER_ROW = 20


def space_point(box: Box, spaces: int, index: int) -> Point:
    """Return the centre of a space of a tile column, which fills upward."""
    left, top, width, height = box
    step = _step(height - _NUMBER_ROW, spaces)
    return left + width / 2, top + height - _NUMBER_ROW - step * (index + 0.5)


def well(canvas: Canvas, box: Box) -> None:
    canvas.box(box, palette.SLOT, PAPER_EDGE)


def on_your_table(canvas: Canvas, box: Box) -> None:
    """Draw a part of the automa's board that a guide leaves to the player."""
    x, y = centre(box)
    if box[2] > 100:
        canvas.text((x, y), "On your table", 16, "soft", italic=True)
        return
    for row, word in enumerate(("On", "your", "table"), -1):
        canvas.text((x, y + 20 * row), word, 16, "soft", italic=True)


def column_point(box: Box, shown: int, index: int) -> Point:
    """Return the centre of a space of the Nations, Contracts or Credits column."""
    left, top, width, height = box
    return left + width / 2, top + height - 4 - _step(height - 8, shown) * (index + 0.5)


def track(canvas: Canvas, box: Box, number: int, signals: int | None, colour: str) -> None:
    left, top, width, height = box
    y, size = top + height / 2, min(24, height)
    canvas.text((left + 18, y), f"T{number}", min(15, height), "soft", bold=True)
    canvas.text((left + width - 16, y), "?" if signals is None else str(signals), min(17, height))
    _row(canvas, (left + 48, y), width - 94, signals or 0, size, colour)


def ready_area(canvas: Canvas, box: Box, signals: int, colour: str) -> None:
    left, top, width, height = box
    _row(canvas, (left + 22, top + height / 2), width - 74, signals, 30, colour)
    canvas.text((left + width - 20, top + height / 2), str(signals), 20, bold=True)


def column(canvas: Canvas, box: Box, kind: str, held: int, spaces: int | None, colour: str) -> None:
    shown = max(held, spaces or held + 1)
    step = _step(box[3] - 8, shown)
    for index in range(shown):
        at = column_point(box, shown, index)
        if index < held:
            art.piece(canvas, kind, at, max(step, 20), colour)
        else:
            _space(canvas, at, step, is_known=spaces is not None)


def tile_column(
    canvas: Canvas, box: Box, number: int, spaces: tuple[str | None, ...], tiles: tuple[Tile, ...]
) -> None:
    left, top, width, height = box
    size = min(_step(height - _NUMBER_ROW, len(spaces)), width - 6)
    canvas.text((left + width / 2, top + height - 11), str(number), 15, "soft", bold=True)
    for index, space in enumerate(spaces):
        x, y = at = space_point(box, len(spaces), index)
        beside = min(x + size * 0.62, left + width - 10), y
        if index >= len(tiles):
            _space(canvas, at, size, is_known=space is not None)
            if space == facts.ACTION_BOX:
                canvas.box(around(beside, 7), palette.SLOT, palette.BRASS, 2.5, 2)
            continue
        tile = tiles[index]
        art.piece(canvas, tile.kind, at, size * 1.1)
        if tile.level:
            corner = x - size * 0.4, y + size * 0.25
            canvas.disc(corner, 7.5, "white", "outline")
            canvas.text(corner, str(tile.level), 12, "outline", bold=True)
        if tile.patent:
            art.piece(canvas, "patent", beside, 24)


def stations(canvas: Canvas, box: Box, sides: tuple[Side | None, ...], colour: str) -> None:
    """Draw the automa's stations. `sides` begins with the lowest, which leaves next."""
    left, top, width, height = box
    step = (height - 8) / BOARD_STATIONS
    for index in range(BOARD_STATIONS):
        at = left + width / 2, top + 4 + step * (index + 0.5)
        if index >= len(sides):
            _space(canvas, at, step, is_known=True)
        elif side := sides[-1 - index]:
            art.piece(canvas, side, at, step, colour)
        else:
            canvas.disc(at, step * 0.42, colour, "outline")
            canvas.text(at, "?", 16, "white", bold=True, halo="outline")


def stack(canvas: Canvas, box: Box, group: str, tiles: int, is_in_use: bool) -> None:
    left, top, width, height = box
    x, y = left + width / 2 + 3, top + 34
    if not tiles:
        canvas.path(rounded(around((x - 3, y - 3), 24)), None, PAPER_EDGE, 1.5, DASHES)
        canvas.text((x - 3, y - 3), group, 22, "soft")
        return
    for _ in range(min(tiles, 6)):
        x, y = x - 1.2, y - 1.2
        canvas.box(around((x, y), 24), palette.TILE_BACK, "outline")
    if is_in_use:
        canvas.box(around((x, y), 20), None, "white", 2.5, 4)
    canvas.text((x, y), group, 24, "white", bold=True)
    canvas.text((left + width / 2, top + height - 10), f"{tiles} left", 14, bold=is_in_use)


def installation_stacks(canvas: Canvas, box: Box, *tiles: int) -> None:
    left, top, _, height = box
    for index, (side, number) in enumerate(zip(SIDES, tiles, strict=True)):
        x = left + 30 + 50 * index
        with canvas.at((x, top + 30), opacity=1 if number else 0.25):
            art.arrow_tile(canvas, (0, 0), 40, side, 180 if side == "modulated" else 90)
        canvas.text((x, top + height - 14), str(number), 15)


def display(canvas: Canvas, box: Box, levels: int | None) -> None:
    left, top, width, height = box
    if levels is None:
        unknown(canvas, (left + 6, top + 6, width - 12, height - 12), "On your table")
        return
    step = width / (levels + 1)
    size = min(30, step)
    for level in range(1, levels + 1):
        x = left + step * (level - 0.5)
        pair = [(x, top + 17), (x, top + 44)]
        if level == levels:
            x += step / 2
            pair = [(x - size / 2, top + 31), (x + size / 2, top + 31)]
        for at in pair:
            art.piece(canvas, "tycoon", at, size)
        canvas.text((x, top + height - 11), str(level), 14, "soft", bold=True)


def credit_area(canvas: Canvas, box: Box, credits: int, colour: str) -> None:
    for index in range(credits):
        row, place = divmod(index, 4)
        art.piece(canvas, "credit", (box[0] + 20 + 28 * place, box[1] + 24 + 32 * row), 30, colour)


def links(canvas: Canvas, box: Box, link: int, last: int | None, colour: str) -> None:
    left, top, width, height = box
    spaces = max(link, last or link + 1)
    step, y = (width - 36) / max(1, spaces - 1), top + 28
    canvas.line([(left + 18, y), (left + width - 18, y)], PAPER_EDGE, 3)
    for index in range(spaces):
        canvas.disc(
            (left + 18 + step * index, y), min(6, step / 2), palette.SLOT, palette.SHORE, 1.5
        )
    canvas.emblem((left + 18 + step * max(0, link - 1), y), 11, colour)
    canvas.text((left + width / 2, top + height - 18), f"Space {link} of {last or '?'}", 15)


def _step(height: float, spaces: int) -> float:
    return min(36, height / max(1, spaces))


def _space(canvas: Canvas, at: Point, size: float, is_known: bool) -> None:
    dashes = () if is_known else DASHES
    canvas.path(rounded(around(at, size * 0.4), 4), None, PAPER_EDGE, 1.2, dashes)
    if not is_known:
        canvas.text(at, "?", 13, "soft")


def _row(canvas: Canvas, start: Point, room: float, number: int, size: float, colour: str) -> None:
    step = min(size * 0.85, room / max(1, number - 1))
    for index in range(number):
        art.piece(canvas, "signal", (start[0] + step * index, start[1]), size, colour)
