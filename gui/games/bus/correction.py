"""Correcting a Bus table."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.core.speech import Piece
from engine.core.words import capital
from engine.games.bus import corrections
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import ACTIONS, BUILDINGS, PHASE_NAMES, SLOT_COUNTS, action_mark
from gui.table.controls import Button, Control, Note, Number, Pick, Toggle
from gui.table.entry import Click, Correction

if TYPE_CHECKING:
    from gui.games.bus.view import BusView

_HINTS: dict[str, str] = {
    "move": "Drag a building or a passenger, or click it and then its new place.",
    "remove": "Click a building, a passenger or an action marker to take it off.",
    **{str(kind): f"Click a spot to put the {kind} there." for kind in BUILDINGS},
    "passenger": "Click a junction to add a passenger.",
    "street": "Click a street at an end of the line to add it, or one of the line to cut it there.",
    "marker": "Click a slot of an action to put this colour’s marker there.",
}
_NUMBERS = {
    "score": "Score",
    "stones": "Time stones",
    "buses": "Buses",
    "markers": "Action markers",
}


class BusCorrection(Correction[BusPosition]):
    def __init__(self, view: "BusView", position: BusPosition) -> None:
        super().__init__(position)
        self._view, self._city = view, view.city
        self._tool = "move"
        self._seat = position.turn
        self._held: str | None = None

    def hint(self) -> str:
        return _HINTS[self._tool]

    def chosen(self) -> Collection[str]:
        return [self._held] if self._held else ()

    def controls(self) -> Sequence[Control]:
        return [*map(self._tool_button, _HINTS), *self._seat_controls(), *self._table_controls()]

    def click(self, click: Click) -> None:
        spot, junction = click.among(self._city.spots), click.among(self._city.exits)
        street, position = click.among(self._city.atlas.links), self.position
        if self._tool == "move":
            self._move(click)
        elif self._tool in BUILDINGS and spot:
            self.position = corrections.set_building(position, spot, self._tool)
        elif self._tool == "passenger" and junction:
            self.position = position.with_passengers(junction, 1)
        elif self._tool == "street" and street:
            self.position = corrections.toggle_street(self._city, position, self._seat, street)
        elif self._tool == "remove" and spot in position.buildings:
            self.position = corrections.set_building(position, spot, None)
        elif self._tool == "remove" and junction:
            self.position = position.with_passengers(junction, -1)
        elif self._tool in ("marker", "remove"):
            self._set_marker(click, self._seat if self._tool == "marker" else None)

    def lift(self, click: Click) -> Piece | None:
        if self._tool != "move":
            return None
        self._held = click.among({*self.position.buildings, *self.position.passengers})
        return (
            Piece(kind=self.position.buildings.get(self._held, "passenger")) if self._held else None
        )

    def back(self) -> bool:
        was_holding, self._held = self._held is not None, None
        return was_holding

    def _move(self, click: Click) -> None:
        held, position = self._held, self.position
        self._held = None
        if held is None:
            self.lift(click)
        elif held in position.buildings and (spot := click.among(self._city.spots)):
            swapped = corrections.set_building(position, held, position.buildings.get(spot))
            self.position = corrections.set_building(swapped, spot, position.buildings[held])
        elif held in position.passengers and (junction := click.among(self._city.exits)):
            self.position = position.with_passengers(held, -1).with_passengers(junction, 1)

    def _set_marker(self, click: Click, seat: str | None) -> None:
        for action in ACTIONS:
            if action_mark(action) in click.marks:
                points = [self._view.side.slot_point(action, n) for n in range(SLOT_COUNTS[action])]
                slot = points.index(min(points, key=partial(math.dist, click.point)))
                self.position = corrections.set_marker(self.position, action, slot, seat)

    def _tool_button(self, tool: str) -> Button:
        def take_up() -> None:
            self._tool, self._held = tool, None

        piece = Piece(kind=tool, colour=self._seat)
        icon = None if tool in ("move", "remove") else partial(self._view.draw_piece, piece=piece)
        return Button(capital(tool), take_up, checked=tool == self._tool, icon=icon, icon_size=16)

    def _seat_controls(self) -> Iterator[Control]:
        def change(field: str, value: object) -> None:
            self.position = self.position.with_company(self._seat, **{field: value})

        company = self.position.companies[self._seat]
        yield Pick("Colour", self._seat, partial(setattr, self, "_seat"), self._seats())
        for field, name in _NUMBERS.items():
            yield Number(name, getattr(company, field), partial(change, field))
        yield Toggle("Has passed this round", company.has_passed, partial(change, "has_passed"))
        yield self.seat_toggle(self._seat)

    def _table_controls(self) -> Iterator[Control]:
        def setting(field: str) -> Callable[[Any], None]:
            return partial(self._change, lambda position, value: position.but(**{field: value}))

        position, phases = self.position, list(PHASE_NAMES.items())
        yield Note("The game", is_heading=True)
        yield Number("Round", position.round, setting("round"))
        yield Pick("Phase", position.phase, partial(self._change, corrections.set_phase), phases)
        yield Pick(
            "Seat to move",
            position.turn,
            partial(self._change, corrections.set_turn),
            self._seats(),
        )
        yield Number("Pieces it has to place", position.left, setting("left"))
        yield Pick("Start bus", position.start, setting("start"), self._seats())
        yield Pick("Clock", position.clock, setting("clock"), [(k, capital(k)) for k in BUILDINGS])
        yield Number("Time stones on the clock", position.stones, setting("stones"))

    def _change(self, change: Callable[[BusPosition, Any], BusPosition], value: Any) -> None:
        self.position = change(self.position, value)

    def _seats(self) -> list[tuple[str, str]]:
        return [(seat, capital(seat)) for seat in self.position.colours]
