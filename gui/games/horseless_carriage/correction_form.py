"""Correcting a position of Horseless Carriage: every number and choice, a page at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

from engine.core.words import capital
from engine.games.horseless_carriage import corrections
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, FaceDown
from engine.games.horseless_carriage.rules.sale_options import windows_of_size
from engine.games.horseless_carriage.rules.status import cards_so_far
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import (
    BAND_NAMES,
    DIMENSIONS,
    NUMERALS,
    PHASE_NAMES,
    QUADRANT_SIDE,
    TRACK_PLACES,
    TYPE_NAMES,
)
from gui.forms.controls import Button, Control, Note, Number, Pick, Toggle
from gui.game_kit.entry import Correction
from gui.games.horseless_carriage import art
from gui.games.horseless_carriage.factory_form import FactoryForm

_PageId = Literal["game", "tracks", "seat", "factory", "cards"]
_PAGE_TITLES: dict[_PageId, str] = {
    "game": "Game",
    "tracks": "Tracks and prices",
    "seat": "Seat",
    "factory": "Factory",
    "cards": "Cards",
}
_NUMBERS = {"wealth": "Wealth", "gantt": "Gantt charts", "capacity": "Assembly capacity"}
_QUADRANTS = [(quadrant, f"Quadrant {numeral}") for quadrant, numeral in NUMERALS.items()]


class CorrectionForm:
    def __init__(self, box: Box, correction: Correction[CarriagePosition]) -> None:
        self._box, self._correction = box, correction
        position = correction.position
        self._seat = position.turn if position.turn in position.colours else position.colours[0]
        self._page: _PageId = "game"
        self._card = ""
        self._played_on: int | None = None
        self._factories = {
            seat: FactoryForm(box, seat, partial(setattr, correction, "position"))
            for seat in position.colours
        }

    def show_factory(self, seat: str) -> None:
        self._seat, self._page = seat, "factory"

    def controls(self) -> Iterator[Control]:
        position = self._correction.position
        pages: dict[_PageId, Callable[[CarriagePosition], Iterator[Control]]] = {
            "game": self.game_controls,
            "tracks": self.tracks_controls,
            "seat": self.company_controls,
            "factory": self.factory_controls,
            "cards": self._cards,
        }
        yield Pick("Show", self._page, partial(setattr, self, "_page"), [*_PAGE_TITLES.items()])
        if self._page not in ("game", "tracks"):
            yield Pick("Colour", self._seat, partial(setattr, self, "_seat"), _seats(position))
        yield from pages[self._page](position)

    def _by(self, change: Callable[..., CarriagePosition], *first: Any) -> Callable[[Any], None]:
        """Return an action that corrects the position with `change(position, *first, value)`."""

        def act(value: Any) -> None:
            self._correction.position = change(self._correction.position, *first, value)

        return act

    def game_controls(self, position: CarriagePosition) -> Iterator[Control]:
        yield from self.year_controls(position)
        yield from self.turn_controls(position)

    def year_controls(self, position: CarriagePosition) -> Iterator[Control]:
        yield Number("Year", position.year, self._by(_set, "year"), 1, 99)
        yield Pick("Phase", position.phase, self._by(corrections.set_phase), [*PHASE_NAMES.items()])
        yield Number("Clock", position.clock, self._by(_set, "clock"))

    def turn_controls(self, position: CarriagePosition) -> Iterator[Control]:
        yield Pick("Seat to move", position.turn, self._by(corrections.set_turn), _seats(position))

    def tracks_controls(self, position: CarriagePosition) -> Iterator[Control]:
        names = [(dimension, capital(dimension)) for dimension in DIMENSIONS]
        for place, name in enumerate(map(capital, TRACK_PLACES)):
            lay = self._by(lambda p, at, dimension: corrections.move_track(p, dimension, at), place)
            yield Pick(name, position.tracks[place], lay, names)
        axes = [("horizontal", "Horizontal"), ("vertical", "Vertical")]
        yield Pick(
            "Obsolescence marker", position.obsolescence, self._by(_set, "obsolescence"), axes
        )
        for d in DIMENSIONS:
            change = self._by(corrections.set_minimum, d)
            yield Number(f"Minimum {d}", position.minimum(d), change, high=9)
        for band, price in enumerate(position.prices):
            name, change = f"Price of {BAND_NAMES[band]}", self._by(corrections.set_price, band)
            yield Number(name, price, change, high=99, tip="0 takes the marker off.")

    def company_controls(self, position: CarriagePosition) -> Iterator[Control]:
        seat, company = self._seat, position.companies[self._seat]
        for field, name in _NUMBERS.items():
            change = self._by(lambda p, key, value: p.with_company(seat, **{key: value}), field)
            yield Number(name, getattr(company, field), change, high=9999)
        for d in DIMENSIONS:
            change = self._by(CarriagePosition.with_step, seat, d)
            yield Number(f"{capital(d)} step", company.step(d), change, high=9)
        slots = [(slot, str(slot)) for slot, _ in enumerate(position.seats, 1)]
        change = self._by(corrections.set_focus_slot, seat)
        yield Pick("Focus slot", position.focus.index(seat) + 1, change, slots)
        if position.phase == "focus":
            change = self._by(corrections.set_claim, seat)
            yield Pick("Slot taken", position.claims.get(seat), change, [(None, "None"), *slots])
        if position.phase in ("research", "focus", "build"):
            yield Toggle("Has had its turn", seat in position.done, self._by(_set_done, seat))
        yield self._correction.seat_toggle(seat)

    def factory_controls(self, position: CarriagePosition) -> Iterator[Control]:
        seat, company, market = self._seat, position.companies[self._seat], self._box.market
        yield from self._factories[seat].controls(position)
        if position.phase != "sell":
            return
        yield Note("Stock and windows", is_heading=True)
        for index, _ in enumerate(company.factory.mainlines):
            change = self._by(corrections.set_stock, seat, index)
            yield Number(f"Cars of mainline {index + 1}", company.cars(index), change, high=99)
        for dealership in company.factory.dealerships:
            name, sized = dealership.name, {*windows_of_size(self._box, dealership.marketing)}
            lying = company.windows.get(name)
            windows = [
                (window, f"{window.width}×{window.height} on {market.window_name(window)}")
                for window in market.covers
                if window in sized or window == lying
            ]
            change = self._by(corrections.set_window, seat, name)
            yield Pick(f"Window of {name}", lying, change, [(None, "Not placed"), *windows])

    def played_cards(self, position: CarriagePosition) -> Iterator[Control]:
        """Yield a button for each card that the seat can have played by this year."""
        seat, spent = self._seat, position.companies[self._seat].spent
        for card in cards_so_far(self._box, position, seat):
            flip = partial(self._by(corrections.set_spent, seat, card.id), card.id not in spent)
            picture = art.card_picture(card)
            yield Button(
                "", flip, checked=card.id in spent, icon=picture, icon_size=58, tip=card.name
            )

    def _cards(self, position: CarriagePosition) -> Iterator[Control]:
        seat, box = self._seat, self._box
        spent, lying = position.companies[seat].spent, position.face_down.get(seat)
        deck = {c.id: box.card(position, c.id) for c in box.cards.values() if c.colour == seat}
        names = [(card.id, capital(card.name)) for card in deck.values()]
        if position.phase in ("cards", "reveal"):
            lay = self._by(_lay_card, seat)
            yield Pick("Face down", lying and lying.quadrant, lay, [(None, "None"), *_QUADRANTS])
            if lying:
                name = self._by(lambda p, c: corrections.set_face_down(p, seat, lying.but(card=c)))
                yield Pick("Which is", lying.card, name, [(None, "Secret"), *names])
        if not deck:
            return
        card = deck.get(self._card) or deck.get(spent[-1] if spent else "") or deck[names[0][0]]
        self._card = card.id
        yield Pick("Card", card.id, partial(setattr, self, "_card"), names)
        yield Button("", lambda: None, icon=art.card_picture(card), icon_size=96)
        yield Toggle("Played", card.id in spent, self._by(corrections.set_spent, seat, card.id))
        if card.id in spent and card.sparks:
            choose = partial(setattr, self, "_played_on")
            options = [(None, "Leave them"), *_QUADRANTS]
            yield Pick("Also move its sparks in", self._played_on, choose, options)
        yield from self._sparks(card, self._played_on if card.id in spent else None)

    def _sparks(self, card: Card, played_on: int | None) -> Iterator[Control]:
        def move(position: CarriagePosition, index: int, cell: tuple[int, int]) -> CarriagePosition:
            sparks = [*card.sparks]
            sparks[index] = sparks[index]._replace(x=cell[0], y=cell[1])
            return corrections.set_card_sparks(self._box, position, card.id, sparks, played_on)

        side = range(QUADRANT_SIDE)
        cells = [((x, y), f"Column {x + 1}, row {y + 1}") for x in side for y in side]
        for index, spark in enumerate(card.sparks):
            name = f"Spark {index + 1}, {TYPE_NAMES[spark.type]}"
            yield Pick(name, spark[:2], self._by(move, index), cells, "It stays corrected.")


def _seats(position: CarriagePosition) -> list[tuple[str, str]]:
    return [(seat, capital(seat)) for seat in position.colours]


def _set(position: CarriagePosition, field: str, value: object) -> CarriagePosition:
    return position.but(**{field: value})


def _set_done(position: CarriagePosition, seat: str, is_done: bool) -> CarriagePosition:
    others = tuple(other for other in position.done if other != seat)
    return position.but(done=(*others, seat) if is_done else others)


def _lay_card(position: CarriagePosition, seat: str, quadrant: int | None) -> CarriagePosition:
    lying = position.face_down.get(seat)
    card = FaceDown(quadrant=quadrant, card=lying.card if lying else None) if quadrant else None
    return corrections.set_face_down(position, seat, card)
