"""The first page: what was printed, how it goes together, and whom it is owed to."""

from collections.abc import Iterator

from engine.core.box_game import PRACTICE_NOTICE
from engine.core.words import listed
from engine.games import game_type
from gui.export.printing.board_pages import draw_map
from gui.export.printing.marks import BLACK, foot
from gui.export.printing.plan import Plan
from gui.export.printing.tiling import room_on
from gui.graphics.boxes import centre
from gui.graphics.canvas import Box, Canvas, Point, text_width
from gui.graphics.paragraph import LEADING, fitted, paragraph

_TEXT = 3.1
_HEADINGS = 29
"""The width of the column of headings."""
_TALLEST_SECTION = 26
_GAP = 3


def draw_guide(canvas: Canvas, plan: Plan, page: int) -> None:
    left, top, width, height = room_on(plan.options.sheet, plan.options.margin)
    kind = f"{game_type(plan.board.game).title} · print and play"
    canvas.text((left, top + 1), kind, 3.8, "accent", bold=True, align="left")
    if plan.board.practice:
        canvas.text((left + width, top + 1), PRACTICE_NOTICE, 3.4, "warning", align="right")
    y = top + 4.5 + paragraph(canvas, (left, top + 4.5, width, 15), plan.board.name, 9, bold=True)
    y += paragraph(canvas, (left, y, width, 9), plan.contents, 3.4, "soft") + 5
    sections, room = [*_sections(plan)], width - _HEADINGS
    fits = (fitted(text, _TEXT, room, _TALLEST_SECTION) for _, text in sections)
    heights = [len(lines) * size * LEADING + _GAP for lines, size in fits]
    left_over = top + height - y - sum(heights) - 6
    tall = min(left_over, width * plan.size[1] / plan.size[0])
    corner, zoom = overview_place(plan, (left, y, width, tall))
    with canvas.at(corner, zoom):
        draw_map(canvas, plan)
    draw_seams(canvas, plan, corner, zoom, 1)
    y += tall + 6
    for (heading, text), used in zip(sections, heights, strict=True):
        canvas.line([(left, y - _GAP / 2), (left + width, y - _GAP / 2)], "line", 0.2)
        paragraph(canvas, (left, y, _HEADINGS - 2, 5), heading, _TEXT, "accent", bold=True)
        paragraph(canvas, (left + _HEADINGS, y, room, _TALLEST_SECTION), text, _TEXT)
        y += used
    foot(canvas, plan, plan.options.sheet, "", page)


def overview_place(plan: Plan, box: Box) -> tuple[Point, float]:
    """Return the corner and the zoom at which the whole board lies in the middle of a box."""
    (width, height), (x, y) = plan.size, centre(box)
    zoom = min(box[2] / width, box[3] / height)
    return (x - zoom * width / 2, y - zoom * height / 2), zoom


def draw_seams(canvas: Canvas, plan: Plan, corner: Point, zoom: float, pen: float) -> None:
    """Draw the sheets' edges and names on an overview. `pen` is about a millimetre there."""
    if not (tiling := plan.tiling):
        return
    with canvas.at(corner):
        for tile in tiling.tiles():
            left, top, width, height = (zoom * length for length in tiling.kept(tile))
            canvas.box((left, top, width, height), None, BLACK, 0.3 * pen, 0)
            size = min(3.4 * pen, width / 3.5, height / 2)
            tag = left, top, text_width(tile.name, size, bold=True) + size * 0.8, size * 1.5
            canvas.box(tag, "ink", radius=0)
            canvas.text(centre(tag), tile.name, size, "card", bold=True)


def _sections(plan: Plan) -> Iterator[tuple[str, str]]:
    if plan.map_pages:
        yield "Size", f"{plan.finished_size}. {plan.scale_note}"
    yield (
        "Print",
        "Print on one side, at 100% or “Actual size”, never “Fit to page”. "
        "Try this page first, and measure the bar at its foot.",
    )
    if plan.tiling and plan.tiling.sheets > 1:
        how = "Cut every sheet at its marks, and tape the sheets edge to edge from behind."
        if overlap := plan.tiling.overlap:
            how = (
                f"Neighbours share {overlap:g} mm of the map. Cut each sheet at the marks of its "
                "left and top edges. Starting from A1, row by row, glue it onto its neighbours so "
                "that the small crosses are whole. Trim the outer edge last."
            )
        yield "Join", how
    if plan.components:
        titles = dict.fromkeys(b.part.title for sheet in plan.components for b in sheet)
        first = plan.pages - len(plan.components) + 1
        yield "Cut out", f"From page {first}, best on card: {listed(titles)}. The designs are ours."
    if plan.printout.from_the_box:
        yield "From your box", plan.printout.from_the_box
    if notes := " ".join(plan.board.notes).strip():
        yield "Board’s notes", notes
    yield "Credits", " ".join([*plan.board.credits, "Printed with Empty Chair."])
