"""The parts of the drawing that are the same whatever the box holds."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtGui import QPainterPath

from engine.games.harbor import terms
from engine.games.harbor.terms import mark
from gui.common.theme import Ink
from gui.game_kit.schematic import PAPER, WELL, panel
from gui.games.harbor import art, layout, palette
from gui.games.harbor.layout import FIXED
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import BACKDROP, Sprite

_PANELS: tuple[tuple[Box, str, Ink], ...] = (
    (FIXED[terms.POOL_MARK], "Dice pool", PAPER),
    (FIXED[terms.DISTRICT_MARK], "Smuggler’s District", palette.ALLEY),
    (layout.HARBOR, "Harbor", palette.WATER),
    (layout.TRACKS, "The automa’s tracks", PAPER),
    (layout.DISPLAYS, "Displays, from the Administration Office", PAPER),
    (layout.AUTOMA, "The automa’s board", PAPER),
    (layout.VOYAGE, "Voyage", palette.WATER),
)
_COUNTED = {"prestige": "Prestige", "token": "Smuggler’s tokens", "colonist": "Colonists"}


@cache
def scenery() -> list[Sprite]:
    return [*_sprites()]


def _sprites() -> Iterator[Sprite]:
    for box, title, fill in _PANELS:
        yield boxed(BACKDROP, box, _panel, title, fill)
    for kind in terms.CARD_KINDS:
        yield boxed(BACKDROP + 1, FIXED[mark("display", kind)], _display, kind)
    for dock in terms.DOCKS:
        yield boxed(BACKDROP + 1, FIXED[mark("dock", dock)], _dock, dock)
    for segment in terms.SEGMENTS:
        yield boxed(BACKDROP + 1, FIXED[mark("segment", segment)], _lane, f"Segment {segment}")
    yield boxed(BACKDROP + 1, FIXED[terms.ROADSTEAD_MARK], _lane, "Waiting")
    yield boxed(BACKDROP + 1, FIXED[terms.HOLDINGS_MARK], _well, "Cards and retired Ships")
    yield boxed(BACKDROP + 1, FIXED[terms.SUPPLY_MARK], _well, "")
    for picture, box in layout.COUNTERS.items():
        yield boxed(BACKDROP + 2, box, _counter, picture)


def _panel(canvas: Canvas, box: Box, title: str, fill: Ink) -> None:
    left, top, width, height = box
    panel(canvas, box, fill)
    if fill == palette.WATER:
        waves = QPainterPath()
        for row, y in enumerate(range(int(top) + 44, int(top + height) - 8, 26)):
            for x in range(int(left) + 12 + row % 2 * 30, int(left + width) - 40, 60):
                waves.moveTo(x, y)
                waves.cubicTo(x + 10, y - 8, x + 18, y + 8, x + 28, y)
        canvas.path(waves, None, palette.WAVE, 2)
    canvas.text((left + 14, top + 16), title, 16, bold=True, align="left", room=width - 28)


def _display(canvas: Canvas, box: Box, kind: str) -> None:
    left, top, _, _ = box
    canvas.box(box, WELL, radius=8)
    art.picture(canvas, "ship" if kind == "ship" else "office", (left + 30, top + 30), 38)
    canvas.text((left + 30, top + 62), f"{kind.title()}s", 14, "soft", room=56)


def _dock(canvas: Canvas, box: Box, number: int) -> None:
    left, top, width, height = box
    canvas.box(box, palette.WATER, palette.PLANK_EDGE, 1.2, 7)
    canvas.box((left, top + height - 24, width, 24), palette.PLANK, palette.PLANK_EDGE, 1.2, 5)
    canvas.text((left + 9, top + height - 12), f"Dock {number}", 14, align="left")


def _lane(canvas: Canvas, box: Box, title: str) -> None:
    canvas.box(box, ("#55ffffff", "#18ffffff"), palette.WAVE, 1.5, 8)
    canvas.text((centre(box)[0], box[1] + 14), title, 14, room=box[2] - 8)


def _well(canvas: Canvas, box: Box, title: str) -> None:
    canvas.box(box, WELL, radius=8)
    canvas.text((centre(box)[0], box[1] + 12), title, 14, "soft", room=box[2] - 8)


def _counter(canvas: Canvas, box: Box, picture: str) -> None:
    left, y = box[0], centre(box)[1]
    art.picture(canvas, picture, (left + 15, y), 28)
    canvas.text((left + 32, y + 12), _COUNTED[picture], 13, "soft", align="left", room=box[2] - 34)
