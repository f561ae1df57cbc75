"""Correcting a position of Horseless Carriage by moving its pieces. Its numbers are in a form."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.speech import Piece
from engine.games.horseless_carriage import corrections
from engine.games.horseless_carriage.corrections import Layer, add_pieces
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.status import slot_holders
from engine.games.horseless_carriage.terms import (
    CAR_TYPES,
    CarType,
    Track,
    Window,
    factory_mark,
    quadrant_mark,
    slot_mark,
    step_mark,
    window_mark,
)
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Correction
from gui.game_kit.piece_correction import MOVE, REMOVE, Tool
from gui.games.horseless_carriage import art
from gui.games.horseless_carriage.correction_form import CorrectionForm
from gui.games.horseless_carriage.drawing import CarriageDrawing
from gui.games.horseless_carriage.layout import CELL, MARKET, quadrant_at, slot_at
from gui.graphics.boxes import centre, holds, inset

_ADDED: dict[str, tuple[Layer, CarType]] = {
    **{f"{kind}-buyer": ("buyers", kind) for kind in CAR_TYPES},
    **{f"{kind}-spark": ("sparks", kind) for kind in CAR_TYPES},
}
"""What each of the tools that add a piece adds. Its id is the kind of that piece."""
_LABELS: dict[Layer, str] = {"buyers": "{} buyer", "sparks": "{} spark"}
_TOOLS = {
    MOVE: Tool(
        "Move",
        "Drag a buyer, a spark, a marker, a card or a window’s frame, or click it and then "
        "its new place. Click a factory to show its fields.",
    ),
    REMOVE: Tool("Remove", "Click a buyer, a spark, a card or a window’s frame to take it off."),
    **{
        tool: Tool(_LABELS[layer].format(art.SHORT_NAMES[kind]), "Click a niche to add one.", tool)
        for tool, (layer, kind) in _ADDED.items()
    },
}


class _Held(NamedTuple):
    piece: Piece
    mark: str
    put: Callable[[Click | None], CarriagePosition | None]
    """Returns the position with the piece at a click, or taken off; None where it cannot go."""


class CarriageCorrection(Correction[CarriagePosition]):
    drawing: CarriageDrawing

    def __init__(self, drawing: CarriageDrawing, position: CarriagePosition) -> None:
        super().__init__(position)
        self.drawing, self._box = drawing, drawing.box
        self.form = CorrectionForm(drawing.box, self)
        self._tool = MOVE
        self._held: _Held | None = None

    def hint(self) -> str:
        return _TOOLS[self._tool].hint

    def chosen(self) -> Collection[str]:
        return [self._held.mark] if self._held else ()

    def controls(self) -> Sequence[Control]:
        return [*self.tool_buttons(), *self.form.controls()]

    def tool_buttons(self) -> Sequence[Control]:
        adding = (tool for tool, (_, kind) in _ADDED.items() if kind in self._box.types)
        return [*map(self._tool_button, (MOVE, REMOVE, *adding))]

    def take_up(self, tool: str) -> None:
        self._tool, self._held = tool, None

    def click(self, click: Click) -> None:
        held, self._held = self._held, None
        niche = click.among(self._box.market.niches)
        for seat in self.position.colours:
            if factory_mark(seat) in click.marks:
                self.form.show_factory(seat)
        if held:
            self.position = held.put(click) or self.position
        elif self._tool == MOVE:
            self._held = self._piece_at(click)
        elif self._tool == REMOVE and (found := self._piece_at(click)):
            self.position = found.put(None) or self.position
        elif self._tool in _ADDED and niche:
            layer, kind = _ADDED[self._tool]
            self.position = add_pieces(self.position, layer, niche, kind, 1)

    def lift(self, click: Click) -> Piece | None:
        self._held = self._piece_at(click) if self._tool == MOVE else None
        return self._held.piece if self._held else None

    def back(self) -> bool:
        was_holding, self._held = self._held is not None, None
        return was_holding

    def _tool_button(self, tool: str) -> Button:
        label, _, picture = _TOOLS[tool]
        icon = partial(art.draw_piece, piece=Piece(kind=picture)) if picture else None
        take_up = partial(self.take_up, tool)
        return Button(label, take_up, checked=tool == self._tool, icon=icon, icon_size=18)

    def _piece_at(self, click: Click) -> _Held | None:
        position, drawing = self.position, self.drawing
        if seat := drawing.face_down_at(position, click.point):
            mark = quadrant_mark(position.face_down[seat].quadrant)
            return _Held(Piece(kind="card", colour=seat), mark, partial(self._put_card, seat))
        markers = {
            drawing.side.marker_place(position, seat, track): (seat, track)
            for seat in position.colours
            for track in position.all_tracks
        }
        if place := click.among(markers):
            piece = Piece(kind="marker", colour=markers[place][0])
            return _Held(piece, place, partial(self._put_marker, *markers[place]))
        for slot, seat in slot_holders(position).items():
            if slot_mark(slot) in click.marks:
                piece = Piece(kind="marker", colour=seat)
                return _Held(piece, slot_mark(slot), partial(self._put_focus, seat))
        return self._window_at(click, CELL / 7) or self._in_niche(click) or self._window_at(click)

    def _window_at(self, click: Click, frame: float = math.inf) -> _Held | None:
        for seat, company in self.position.companies.items():
            for name, window in company.windows.items():
                area = self.drawing.layout.windows[window]
                outer, inner = inset(area, -6), inset(area, frame)
                if holds(outer, click.point) and not holds(inner, click.point):
                    put = partial(self._put_window, seat, name, window)
                    return _Held(window.piece(seat), window_mark(window), put)
        return None

    def _in_niche(self, click: Click) -> _Held | None:
        """Return the clicked buyer or spark. Buyers lie above sparks, types from left to right."""
        if (niche := click.among(self._box.market.niches)) is None:
            return None
        area = self.drawing.layout.niches[niche]
        layers: list[Layer] = ["buyers", "sparks"]
        for layer in layers[::-1] if click.point[1] > centre(area)[1] + 16 else layers:
            if kinds := sorted(getattr(self.position, layer).get(niche, {})):
                points = self.drawing.market.piece_points(area, layer, len(kinds))
                kind = kinds[points.index(min(points, key=partial(math.dist, click.point)))]
                piece = Piece(kind=f"{kind}-{layer.removesuffix('s')}")
                return _Held(piece, niche, partial(self._put_piece, layer, niche, kind))
        return None

    def _put_piece(
        self, layer: Layer, niche: str, kind: CarType, click: Click | None
    ) -> CarriagePosition | None:
        if kind not in getattr(self.position, layer).get(niche, {}):
            return None
        taken = add_pieces(self.position, layer, niche, kind, -1)
        if click is None:
            return taken
        to = click.among(self._box.market.niches)
        return add_pieces(taken, layer, to, kind, 1) if to else None

    def _put_marker(self, seat: str, track: Track, click: Click | None) -> CarriagePosition | None:
        steps = range(self._box.scale(track).top + 1)
        step = next((n for n in steps if click and step_mark(track, n) in click.marks), None)
        return None if step is None else self.position.with_step(seat, track, step)

    def _put_focus(self, seat: str, click: Click | None) -> CarriagePosition | None:
        slot = slot_at(click) if click else None
        if self.position.phase == "focus" and (slot or click is None):
            return corrections.set_claim(self.position, seat, slot)
        return corrections.set_focus_slot(self.position, seat, slot) if slot else None

    def _put_card(self, seat: str, click: Click | None) -> CarriagePosition | None:
        if click is None:
            return corrections.set_face_down(self.position, seat, None)
        quadrant = quadrant_at(click)
        if quadrant is None or (lying := self.position.face_down.get(seat)) is None:
            return None
        return corrections.set_face_down(self.position, seat, lying.but(quadrant=quadrant))

    def _put_window(
        self, seat: str, name: str, old: Window, click: Click | None
    ) -> CarriagePosition | None:
        if click is None:
            return corrections.set_window(self.position, seat, name, None)
        if not (holds(MARKET, click.point) and self.position.factory(seat).dealership(name)):
            return None
        pins = self.drawing.layout.pins
        sized = [window for window in pins if sorted(window[2:]) == sorted(old[2:])]
        window = min(sized, key=lambda window: math.dist(pins[window], click.point))
        return corrections.set_window(self.position, seat, name, window)
