"""The research table, the turn order, the eras and the prices, as they are printed."""

from functools import partial

from engine.core.words import capital, count
from engine.games.indonesia.terms import (
    COLOURS,
    ERAS,
    FEE,
    GOODS,
    MULTIPLIERS,
    PHASE_NAMES,
    TOP_LEVEL,
    TRACK_NAMES,
    TRACKS,
    VALUES,
    Era,
    Kind,
    Phase,
    Track,
    kind_name,
)
from gui.game_kit.printed_tracks import NOTE, Heading, Space, cells, draw_space, panel, track
from gui.game_kit.printout import Part
from gui.games.indonesia import palette
from gui.games.indonesia.printed_cards import draw_era
from gui.games.indonesia.tokens import tile
from gui.graphics.canvas import Box, Canvas, Point
from gui.graphics.paragraph import paragraph

_MEANINGS: dict[Track, str] = {
    "slots": "Companies that you may own",
    "mergers": "Most deeds in a merger that you announce",
    "hull": "Goods that a ship carries for each company",
    "expansion": "Areas or ships that a company adds",
    "bid": "What your bid is multiplied by",
}
_ROUND: tuple[Phase, ...] = (
    "cities",
    "bids",
    "mergers",
    "acquisitions",
    "research",
    "operations",
    "growth",
)
_heading = partial(Heading, colour=palette.FRAME)


def tracks() -> list[Part]:
    research = "Raise one of your own tracks by a level, or another seat’s hull."
    order = "Bids go to your own bank. The highest bid, multiplied, goes first."
    era = "An era ends when the deeds on offer are of one kind, or none is left."
    fee = f"A good pays the ships’ owner {FEE} for each sea. Ships have a value only in mergers."
    places = [Space(str(place)) for place in range(1, len(COLOURS) + 1)]
    eras = [Space("", f"Era {era}", partial(_draw_era, era=era)) for era in ERAS]
    phases = [Space(str(number), PHASE_NAMES[phase]) for number, phase in enumerate(_ROUND, 1)]
    kinds: tuple[Kind, ...] = (*GOODS, "shipping")
    prices = [
        Space(str(VALUES[kind]), capital(kind_name(kind)), partial(_draw_good, kind=kind))
        for kind in kinds
    ]
    return [
        panel(_heading("Research", research), 28 * len(TRACKS), _draw_research),
        track(_heading("Turn order", order), places, len(places), 24),
        track(_heading("Era", era), eras, len(eras), 26),
        track(_heading("Phases", "The last round’s earnings count twice."), phases, len(phases)),
        track(_heading("Prices", fee), prices, len(prices), 30),
    ]


def _draw_era(canvas: Canvas, at: Point, era: Era) -> None:
    draw_era(canvas, (at[0], at[1] - 2.5), 6, era)


def _draw_good(canvas: Canvas, at: Point, kind: Kind) -> None:
    tile(canvas, at, 13, kind)


def _draw_research(canvas: Canvas, box: Box) -> None:
    for name, (left, top, width, height) in zip(TRACKS, cells(box, 1, len(TRACKS)), strict=True):
        canvas.text((left + 1, top + 5), TRACK_NAMES[name], 4, bold=True, align="left", room=30)
        paragraph(canvas, (left + 1, top + 9, 30, 16), _MEANINGS[name], NOTE, "soft")
        for level, cell in enumerate(cells((left + 33, top, width - 33, height), TOP_LEVEL), 1):
            draw_space(canvas, cell, Space(str(level), _worth(name, level)))


def _worth(name: Track, level: int) -> str:
    return {
        "slots": count(level, "slot"),
        "mergers": count(level, "deed") if level > 1 else "no merger",
        "hull": count(level, "good"),
        "expansion": f"+{level}",
        "bid": f"×{MULTIPLIERS[level - 1]}",
    }[name]
