"""The drawings of the sheets beside the map. Each fills a size from its top left corner."""

from collections.abc import Callable, Hashable

from engine.core.words import capital
from engine.games.indonesia.terms import (
    GOODS,
    LARGEST_CITY,
    MULTIPLIERS,
    PHASE_NAMES,
    TOP_LEVEL,
    TRACK_NAMES,
    TRACKS,
    VALUES,
    Kind,
    Phase,
    Track,
    kind_name,
)
from gui.games.indonesia import palette, tokens
from gui.games.indonesia.placer import Size
from gui.graphics.canvas import Box, Canvas

HEIGHT, HEAD, FOOT = 384, 38, 36
COMPANIES_WIDTH, SEAT_WIDTH = 700, 118
TRACK_WIDTH = 56
RESEARCH_WIDTH = len(TRACKS) * TRACK_WIDTH + 12
_SHEET = ("#f6eedb", "#252a30")
_WITHIN_MERGERS = ("auction", "removal")
_PHASES: list[Phase] = [phase for phase in PHASE_NAMES if phase not in (*_WITHIN_MERGERS, "over")]


def from_corner(canvas: Canvas, draw: Callable[..., None], size: Size, *more: Hashable) -> None:
    with canvas.at((-size[0] / 2, -size[1] / 2)):
        draw(canvas, size, *more)


def _sheet(canvas: Canvas, size: Size) -> None:
    canvas.box((0, 0, *size), _SHEET, palette.FRAME, 1.4, 5)
    for y in (HEAD - 2, HEIGHT - FOOT + 2):
        canvas.line([(9, y), (size[0] - 9, y)], "line")


def draw_companies_sheet(canvas: Canvas, size: Size) -> None:
    _sheet(canvas, size)
    for phase in _PHASES:
        left, top, width, height = phase_box(phase)
        at = left + width / 2, top + height / 2
        canvas.text(at, PHASE_NAMES[phase], 13.5, "soft", room=width - 12)
    y = HEIGHT - FOOT / 2
    for index, kind in enumerate(GOODS):
        x = 22 + index * 114
        tokens.tile(canvas, (x, y), 21, kind)
        text = f"{capital(kind_name(kind))} {VALUES[kind]}"
        canvas.text((x + 16, y), text, 13.5, align="left", room=84)
    canvas.art("pieces/indonesia/ship", (596, y), 22, "white")
    canvas.text((612, y), "ships × hull", 13.5, align="left", room=80)


def draw_research_sheet(canvas: Canvas, size: Size) -> None:
    _sheet(canvas, size)
    for index, track in enumerate(TRACKS):
        name = "Bid" if track == "bid" else TRACK_NAMES[track]
        at = 6 + (index + 0.5) * TRACK_WIDTH, HEAD / 2
        canvas.text(at, name, 13, room=TRACK_WIDTH - 3)
    y = HEIGHT - FOOT / 2
    canvas.text((10, y), "Stones left", 13.5, "soft", align="left", room=80)
    for city in range(1, LARGEST_CITY + 1):
        with canvas.at((stones_box(city)[0] - 15, y)):
            tokens.draw_city(canvas, city)


def phase_box(phase: Phase) -> Box:
    """Return a phase's place at the head of the companies sheet."""
    width = (COMPANIES_WIDTH - 16) / len(_PHASES)
    return 8 + _PHASES.index(_main_phase(phase)) * width, 7, width, 24


def _main_phase(phase: Phase) -> Phase:
    return "mergers" if phase in _WITHIN_MERGERS else phase


def draw_phase(canvas: Canvas, size: Size, phase: Phase) -> None:
    """Draw the present phase over its printed name."""
    canvas.box((0, 0, *size), "accent", radius=12)
    at, name = (size[0] / 2, size[1] / 2), PHASE_NAMES[_main_phase(phase)]
    canvas.text(at, name, 13.5, "on_accent", bold=True, room=size[0] - 12)


def stones_box(city: int) -> Box:
    """Return where the foot of the research sheet counts the stones of a size."""
    return 63 + city * 62, HEIGHT - FOOT, 32, FOOT


def draw_stones(canvas: Canvas, size: Size, left: int) -> None:
    canvas.text((0, size[1] / 2), f"×{left}", 13.5, align="left", room=size[0])


def draw_turn(canvas: Canvas, size: Size) -> None:
    canvas.box((0, 0, *size), "tint", "accent", 1.5)


def draw_seat(canvas: Canvas, size: Size, seat: str, title: str) -> None:
    y = size[1] / 2
    canvas.emblem((16, y), 10, seat)
    canvas.text((32, y - 17), title, 13.5, align="left", room=size[0] - 36)


def draw_money(canvas: Canvas, size: Size, cash: int, note: str) -> None:
    y, room = size[1] / 2, size[0] - 36
    canvas.text((32, y), str(cash), 17, bold=True, align="left", room=room)
    canvas.text((32, y + 17), note, 12, "soft", align="left", room=room)


def draw_level(canvas: Canvas, size: Size, seat: str, track: Track, level: int) -> None:
    width, height = size
    canvas.box((0, 0, *size), "card", "line")
    text = f"×{MULTIPLIERS[level - 1]}" if track == "bid" else str(level)
    canvas.text((width / 2, height / 2 - 7), text, 20, bold=True, room=width - 8)
    for step in range(TOP_LEVEL):
        at = width / 2 + (step - 2) * 9, height / 2 + 15
        if step < level:
            canvas.emblem(at, 3.6, seat)
        else:
            canvas.disc(at, 1.7, "line")


def draw_free_slot(canvas: Canvas, size: Size) -> None:
    canvas.box((0, 0, *size), None, "line", 1.4)
    canvas.text((size[0] / 2, size[1] / 2), "free slot", 12, "soft", italic=True)


def draw_card(canvas: Canvas, size: Size, flag: tokens.Flag, kind: Kind, name: str) -> None:
    width, y = size[0], size[1] / 2
    canvas.box((0, 0, *size), "card", flag.owner, 2)
    tokens.tile(canvas, (19, y - 9), 27, kind, flag.owner)
    tokens.draw_flag(canvas, flag, (width - 16, y - 10), 9)
    canvas.text((width / 2, y + 16), name, 12.5, room=width - 8)


def draw_size(canvas: Canvas, size: Size, text: str) -> None:
    """Draw a company's size on its card."""
    canvas.text((38, size[1] / 2 - 9), text, 18, bold=True, align="left", room=max(1, size[0] - 70))


def draw_operated(canvas: Canvas, size: Size) -> None:
    """Fade a company's card, and tick it."""
    y = size[1] / 2
    with canvas.at((0, 0), opacity=0.4):
        canvas.box((-1, -1, size[0] + 2, size[1] + 2), _SHEET)
    canvas.disc((30, y), 7, "accent")
    canvas.line([(26.5, y), (29, y + 3), (33.5, y - 3)], "on_accent", 1.8)
