"""The automa's running score: a badge on the map, and a side panel by part and by round."""

from collections.abc import Iterator

from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules import scoring
from engine.games.wireless.rules.reckoning import Line, reckon
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import Holding
from gui.game_kit.game_view import SidePanel
from gui.game_kit.schematic import DASHES, PAPER, PAPER_EDGE, panel
from gui.games.wireless import art, palette
from gui.games.wireless.layout import WIDTH
from gui.graphics.boxes import boxed, centre, grown
from gui.graphics.canvas import Box, Canvas, Point, polyline, rounded
from gui.graphics.sprite import BACKDROP, PIECES, Sprite

HEIGHT = 210
PIECE_OF: dict[Holding, str] = {
    "stations": "modulated",
    "signals": "signal",
    "progress": "signal",
    "flags": "flag",
    "contracts": "contract",
    "technologies": "technology",
    "tycoons": "tycoon",
    "patents": "patent",
    "credits": "credit",
}
_BADGE: Box = (WIDTH - 196, 4, 190, 24)
_ROWS, _CELL = 4, (208, 36)


class ScoreBoard:
    def __init__(self, top: float) -> None:
        self._box: Box = (0, top, WIDTH, HEIGHT)

    def panel(self) -> SidePanel:
        return SidePanel("score", "The automa’s score", grown(self._box, 4), "bottom")

    def sprites(self, sheet: Sheet, position: WirelessPosition) -> Iterator[Sprite]:
        top, colour = self._box[1], position.automa
        lines, points = reckon(sheet, position), scoring.parts(sheet, position)
        total, is_over = sum(points.values()), position.phase == "over"
        names = scoring.names(position)
        is_kept = is_over or scoring.is_kept(lines)
        yield boxed(BACKDROP + 1, self._box, panel)
        for index, line in enumerate(lines):
            across, down = divmod(index, _ROWS)
            cell = (12 + (_CELL[0] + 6) * across, top + 12 + (_CELL[1] + 4) * down, *_CELL)
            shown = _signed(points.get(line.part, 0)) if is_over else _so_far(line)
            yield boxed(PIECES, cell, _draw_part, line.part, names[line.part], shown, colour)
        note = "" if is_over else scoring.not_counted(position, lines)
        yield boxed(PIECES, (12, top + 176, WIDTH - 24, 26), _draw_note, note)
        earlier = [t for number, t in sorted(position.totals.items()) if number < position.round]
        totals = (*earlier, total) if is_kept else ()
        chart = (660, top + 12, 328, 156)
        yield boxed(PIECES, chart, _draw_rounds, totals, max(1, position.round), colour)
        # A guide counts too little for its sum to stand alone.
        if is_over or (is_kept and position.phase != "setup" and not position.is_guide):
            words = _signed(total) + " so far" * (not is_over)
            yield boxed(PIECES, _BADGE, _draw_badge, f"Automa: {words}", colour)


def draw_part_icon(canvas: Canvas, part: Holding, at: Point, size: float, colour: str) -> None:
    if kind := PIECE_OF.get(part):
        art.piece(canvas, kind, at, size, colour)
    elif part == "links":
        ends = [(at[0] + side * size * 0.32, at[1]) for side in (-1, 1)]
        canvas.line(ends, palette.BRASS, size / 9)
        for end in ends:
            canvas.disc(end, size * 0.17, palette.SLOT, palette.BRASS, size / 14)
    else:
        canvas.disc(at, size * 0.42, None, palette.BRASS, size / 14)
        canvas.text(at, "A" if part == "objectives" else "+", size * 0.6, palette.BRASS, bold=True)


def _so_far(line: Line) -> str:
    if line.is_counted:
        return _signed(line.points) if line.way != "nothing" else "–"
    return f"{_signed(line.points)} + ?" if line.points else "?"


def _signed(points: int) -> str:
    return str(points).replace("-", "−")


def _draw_part(
    canvas: Canvas, box: Box, part: Holding, name: str, points: str, colour: str
) -> None:
    left, y, is_open = box[0], centre(box)[1], points.endswith("?")
    canvas.path(rounded(box), palette.SLOT, PAPER_EDGE, 1.2, DASHES if is_open else ())
    draw_part_icon(canvas, part, (left + 19, y), 26, colour)
    canvas.text((left + 38, y), name, 14, align="left", room=132)
    at = left + box[2] - 8, y
    canvas.text(at, points, 17, "soft" if is_open else "ink", bold=True, align="right", room=48)


def _draw_note(canvas: Canvas, box: Box, note: str) -> None:
    if len(note) > 130:
        note = "A part with a “?” is not counted yet. The app asks for it at the end."
    canvas.text((box[0] + 2, centre(box)[1]), note, 14, "soft", align="left", room=box[2])


def _draw_rounds(canvas: Canvas, box: Box, totals: tuple[int, ...], now: int, colour: str) -> None:
    left, top, width, height = box
    canvas.box(box, palette.SLOT, PAPER_EDGE)
    canvas.text((left + 10, top + 17), "By round", 14, bold=True, align="left")
    if not totals:
        canvas.text(centre(box), "Nothing is counted yet", 15, "soft", italic=True)
        return
    low, high = min(0, *totals), max(20, *totals)
    floor, step = top + height - 26, (width - 48) / max(len(totals) - 1, 9)
    points = [
        (left + 24 + step * n, floor - (height - 68) * (total - low) / (high - low))
        for n, total in enumerate(totals)
    ]
    canvas.line([(left + 12, floor), (left + width - 12, floor)], PAPER_EDGE)
    canvas.path(polyline(points), None, colour, 2.5)
    every = len(totals) // 7 + 1
    for back, (at, total) in enumerate(zip(points[::-1], totals[::-1], strict=True)):
        canvas.disc(at, 3, colour, "outline", 0.8)
        if back % every == 0:
            canvas.text((at[0], floor + 13), str(now - back), 13, "soft")
            size, above = (13, 12) if back else (19, 15)
            label = at[0], at[1] - above
            canvas.text(label, _signed(total), size, bold=not back, halo=palette.SLOT)


def _draw_badge(canvas: Canvas, box: Box, text: str, colour: str) -> None:
    canvas.box(box, PAPER, PAPER_EDGE, 1.2, 12)
    y = centre(box)[1]
    canvas.emblem((box[0] + 16, y), 7, colour)
    canvas.text((box[0] + 30, y), text, 15, bold=True, align="left", room=box[2] - 38)
