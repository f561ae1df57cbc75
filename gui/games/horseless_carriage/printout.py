"""Horseless Carriage on paper: the market, and all that the board's sheet holds."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from engine.core.words import capital, listed
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.game import HorselessCarriage
from engine.games.horseless_carriage.sheet import Scale, Sheet
from engine.games.horseless_carriage.terms import (
    BANDS,
    DIMENSIONS,
    LAST_YEAR,
    NUMERALS,
    SEAT_COUNTS,
)
from gui.game_kit.printed_tracks import Heading, Space, table, track
from gui.game_kit.printout import Gauge, Part, Printout
from gui.games.horseless_carriage import palette, printed_cards
from gui.games.horseless_carriage.layout import CELL, MAP, Layout
from gui.games.horseless_carriage.market_board import MarketBoard
from gui.graphics.boxes import centre
from gui.graphics.canvas import Canvas
from gui.graphics.sprite import BACKDROP, PIECES, Sprite
from gui.graphics.turning import Turning

_GAUGE = Gauge("2×2 market window", 70, 2 * CELL, "It covers four niches exactly.")
_FROM_THE_BOX = (
    "The factory floors and their tiles, market windows, buyers, sparks, money and markers."
)
_heading = partial(Heading, colour=palette.QUADRANT)


def printout(game: HorselessCarriage) -> Printout:
    box, layout = game.box, Layout(game.box, Turning())
    sprites = [
        Sprite(BACKDROP - 1, MAP, Canvas.box, (MAP, palette.BOARD, None, 1, 0)),
        MarketBoard(box, layout).backdrop(),
        Sprite(PIECES, MAP, partial(_draw_edges, layout=layout, axis=box.sheet.axis)),
    ]
    parts = [*_tracks(box), *_tables(box.sheet), *_cards(box)]
    return Printout(MAP, sprites, _GAUGE, parts, _FROM_THE_BOX)


def _draw_edges(canvas: Canvas, layout: Layout, axis: tuple[int, ...]) -> None:
    """Draw what a game would put around the market: the demands, and a place for each price."""
    for demand in dict.fromkeys(axis):
        start, length = axis.index(demand) + 0.03, axis.count(demand) - 0.06
        text = f"Minimum + {demand}" if demand else "Minimum"
        below, beside = (start, -0.63, length, 0.33), (-0.63, start, 0.33, length)
        for cells, angle in ((below, 0), (beside, -90)):
            area = layout.cells(*cells)
            canvas.box(area, palette.QUADRANT)
            room = length * CELL - 8
            canvas.text(centre(area), text, 15, palette.PAPER, bold=True, angle=angle, room=room)
    for band in range(BANDS):
        at = layout.price_point(band)
        canvas.disc(at, 21, palette.BANDS[band], palette.FRAME, 1.5)
        canvas.text(at, "$", 20, palette.QUADRANT, bold=True)


def _spaces(scale: Scale, first: int = 0, names: tuple[str, ...] = ()) -> list[Space]:
    captions = dict(enumerate(names))
    clock = partial(printed_cards.draw_clock, radius=3.4)
    return [
        Space(str(step), captions.get(step, ""), clock if step in scale.clocks else None)
        for step in range(first, scale.top + 1)
    ]


def _tracks(box: Components) -> Iterator[Part]:
    sheet = box.sheet
    for dimension in DIMENSIONS:
        technology = sheet.dimensions[dimension]
        colour, stations = technology.colour, ("start", *technology.stations)
        heading = Heading(capital(dimension), "", colour, palette.ink_on(colour))
        yield track(heading, _spaces(sheet.research, names=stations), 7, 24)
    cars = "The cars that each mainline makes in a year."
    yield track(_heading("Assembly capacity", cars), _spaces(sheet.capacity, 1), 5)
    order = "Engineering order runs from 1 upward, and sales order back down."
    slots = [Space(str(slot)) for slot in range(1, SEAT_COUNTS.stop)]
    yield track(_heading("Focus", order), slots, len(slots))
    charts = "One a year for each planning department."
    yield track(_heading("Gantt charts", charts), _spaces(sheet.gantt), 7)
    starts = {entry.clock: f"{entry.seats} seats" for entry in sheet.seat_counts}
    times = [Space(str(time), starts.get(time, "")) for time in range(max(starts), -1, -1)]
    end = f"The game ends after the sales, at 0 or in year {LAST_YEAR}."
    yield track(_heading("Clock", end), times, 9, 17)
    years = [Space(str(year)) for year in range(1, LAST_YEAR + 1)]
    yield track(_heading("Year", "A card may be played from its year on."), years, len(years), 17)


def _tables(sheet: Sheet) -> Iterator[Part]:
    def quadrants(numbers: tuple[int, ...]) -> str:
        times = Counter(NUMERALS[number] for number in numbers)
        return ", ".join(f"{n} × {name}" if n > 1 else name for name, n in sorted(times.items()))

    counts = sorted(sheet.seat_counts, key=lambda entry: entry.seats)
    yield table(
        _heading("Setup and supply", "The tiles are shared, and include those at the start."),
        [
            ["Seats", *(str(entry.seats) for entry in counts)],
            ["Clock", *(str(entry.clock) for entry in counts)],
            ["First buyers, by quadrant", *(quadrants(entry.first_buyers) for entry in counts)],
            ["Neutral buyers each year", *(quadrants(entry.yearly_buyers) for entry in counts)],
            ["Mainlines of each type", *(str(entry.mainlines_per_type) for entry in counts)],
            ["Research departments", *(str(entry.research) for entry in counts)],
            ["Planning departments", *(str(entry.planning) for entry in counts)],
        ],
    )
    last = len(sheet.windows) - 1
    yield table(
        _heading("Market windows"),
        [
            ["Marketing departments", *map(str, range(last)), f"{last} or more"],
            ["Niches", *(listed((f"{x}×{y}" for x, y in ways), "or") for ways in sheet.windows)],
        ],
    )


def _cards(box: Components) -> Iterator[Part]:
    sheet = box.sheet
    prices = [partial(printed_cards.draw_price, price=price) for price in sheet.prices]
    yield Part("Price markers", printed_cards.PRICE, prices)
    dealerships = [
        partial(printed_cards.draw_dealership, colour=colour, name=name)
        for colour, names in sheet.dealerships.items()
        for name in names
    ]
    yield Part("Dealership signs", printed_cards.DEALERSHIP, dealerships)
    cards = [partial(printed_cards.draw_card, card=box.corrected(card, {})) for card in box.cards]
    neutral = [partial(printed_cards.draw_neutral_card, card=c) for c in box.neutral_cards.values()]
    yield Part("Cards", printed_cards.CARD, [*cards, *neutral])
