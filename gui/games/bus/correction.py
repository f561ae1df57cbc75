"""Correcting a position of Bus."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.core.words import capital
from engine.games.bus import corrections
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import ACTIONS_BY_MARK, BUILDINGS, PHASE_NAMES
from gui.forms.controls import Control, Note, Number, Pick, Toggle
from gui.game_kit.entry import Click
from gui.game_kit.piece_correction import MOVE, REMOVE, PieceCorrection, Tool, named_options
from gui.games.bus.drawing import BusDrawing

_TOOLS: dict[str, Tool] = {
    MOVE: Tool("Move", "Drag a building or a passenger, or click it and then its new place."),
    REMOVE: Tool("Remove", "Click a building, a passenger or an action marker to take it off."),
    **{
        str(kind): Tool(capital(kind), f"Click a spot to put the {kind} there.", kind)
        for kind in BUILDINGS
    },
    "passenger": Tool("Passenger", "Click a junction to add a passenger.", "passenger"),
    "street": Tool(
        "Street",
        "Click a street at an end of the line to add it, or one of the line to cut it there.",
        "street",
    ),
    "marker": Tool(
        "Marker", "Click a slot of an action to put this colour’s marker there.", "marker"
    ),
}
_NUMBERS = {
    "score": "Score",
    "stones": "Time stones",
    "buses": "Buses",
    "markers": "Action markers",
}


class BusCorrection(PieceCorrection[BusPosition]):
    TOOLS = _TOOLS
    drawing: BusDrawing

    def __init__(self, drawing: BusDrawing, position: BusPosition) -> None:
        super().__init__(drawing, position)
        self._city = drawing.city
        self.seat = position.turn

    def hint(self) -> str:
        return _TOOLS[self.tool].hint

    def controls(self) -> Sequence[Control]:
        return [
            *self.tool_buttons(*_TOOLS),
            self.seat_pick(),
            *self.seat_numbers(),
            self.pass_toggle(self.seat, "Has passed this round"),
            self.seat_toggle(self.seat),
            Note("The game", is_heading=True),
            *self.turn_controls(),
            *self.round_controls(),
        ]

    def click(self, click: Click) -> None:
        spot, junction = click.among(self._city.spots), click.among(self._city.exits)
        street, position = click.among(self._city.atlas.links), self.position
        if self.tool == MOVE:
            self._move(click)
        elif self.tool in BUILDINGS and spot:
            self.position = corrections.set_building(position, spot, self.tool)
        elif self.tool == "passenger" and junction:
            self.position = position.with_passengers(junction, 1)
        elif self.tool == "street" and street:
            self.position = corrections.toggle_street(self._city, position, self.seat, street)
        elif self.tool == REMOVE and spot in position.buildings:
            self.position = corrections.set_building(position, spot, None)
        elif self.tool == REMOVE and junction:
            self.position = position.with_passengers(junction, -1)
        elif self.tool in ("marker", REMOVE):
            self._set_marker(click, self.seat if self.tool == "marker" else None)

    def lift(self, click: Click) -> Piece | None:
        if self.tool != MOVE:
            return None
        buildings = self.position.buildings
        self.held = click.among({*buildings, *self.position.passengers}) or ""
        return Piece(kind=buildings.get(self.held, "passenger")) if self.held else None

    def tool_buttons(self, *tools: str) -> Iterator[Control]:
        return (self.tool_button(tool, self.seat) for tool in tools)

    def seat_pick(self) -> Pick:
        seats = named_options(self.position.colours)
        return Pick("Colour", self.seat, partial(setattr, self, "seat"), seats)

    def seat_numbers(self) -> Iterator[Control]:
        company = self.position.companies[self.seat]
        for field, name in _NUMBERS.items():
            yield Number(name, getattr(company, field), partial(self._set, self.seat, field))

    def pass_toggle(self, seat: str, label: str) -> Toggle:
        has_passed = self.position.companies[seat].has_passed
        return Toggle(label, has_passed, partial(self._set, seat, "has_passed"))

    def round_controls(self) -> Iterator[Control]:
        position, put = self.position, self.put
        yield Number("Round", position.round, partial(put, "round"))
        yield Pick(
            "Start bus", position.start, partial(put, "start"), named_options(position.colours)
        )
        yield Pick("Clock", position.clock, partial(put, "clock"), named_options(BUILDINGS))
        yield Number("Time stones on the clock", position.stones, partial(put, "stones"))

    def turn_controls(self) -> Iterator[Control]:
        position, change = self.position, self.change
        seats, phases = named_options(position.colours), list(PHASE_NAMES.items())
        yield Pick("Phase", position.phase, partial(change, corrections.set_phase), phases)
        yield Pick("Seat to move", position.turn, partial(change, corrections.set_turn), seats)
        yield Number("Pieces it has to place", position.left, partial(self.put, "left"))

    def _move(self, click: Click) -> None:
        held, position = self.held, self.position
        self.held = ""
        if not held:
            self.lift(click)
        elif held in position.buildings and (spot := click.among(self._city.spots)):
            swapped = corrections.set_building(position, held, position.buildings.get(spot))
            self.position = corrections.set_building(swapped, spot, position.buildings[held])
        elif held in position.passengers and (junction := click.among(self._city.exits)):
            self.position = position.with_passengers(held, -1).with_passengers(junction, 1)

    def _set_marker(self, click: Click, seat: str | None) -> None:
        if mark := click.among(ACTIONS_BY_MARK):
            action = ACTIONS_BY_MARK[mark]
            self.change(
                corrections.set_marker, action, self.drawing.side.slot_at(action, click.point), seat
            )

    def _set(self, seat: str, field: str, value: object) -> None:
        self.position = self.position.with_company(seat, **{field: value})
