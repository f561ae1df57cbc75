"""Mirroring a move of Bus by clicks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, count
from engine.games.bus.instructions import end_choice
from engine.games.bus.moves import (
    AddPassenger,
    AdvanceTime,
    Build,
    BusMove,
    Choose,
    LayStreet,
    Pass,
    Ride,
    StopTime,
)
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import vacant_spots
from engine.games.bus.rules.vroom import check_pick_up
from engine.games.bus.sums import prospects
from engine.games.bus.terms import ACTIONS_BY_MARK, BUILDINGS, Building, action_mark, after
from gui.forms.controls import Button, Control, Note, Picture
from gui.game_kit.entry import Click, Entry, Result
from gui.game_kit.guided_entry import GuidedEntry, move_button
from gui.games.bus.drawing import BusDrawing
from gui.graphics.sprite import Sprite


class _BusEntry(GuidedEntry[BusPosition]):
    drawing: BusDrawing

    def __init__(
        self, drawing: BusDrawing, position: BusPosition, planned: Instruction | None
    ) -> None:
        """`planned` is the automa's instruction, if the player may be overruling one."""
        super().__init__(drawing, position)
        self.city, self.seat, self.planned = drawing.city, position.turn, planned
        self.moves: list[BusMove] = drawing.game.legal_moves(position)
        self.begin()


class _Building(_BusEntry):
    HINT = "Pick the type, then click a glowing spot."

    def begin(self) -> None:
        piece = self.planned.piece if self.planned else None
        kinds = (kind for kind in BUILDINGS if piece and kind == piece.kind)
        self._kind: Building = next(kinds, after(self.position.clock))

    def controls(self) -> Sequence[Control]:
        return [
            Button(
                capital(kind),
                partial(setattr, self, "_kind", kind),
                str(number),
                checked=kind == self._kind,
                icon=partial(self.drawing.draw_piece, piece=Piece(kind=kind)),
                icon_size=30,
            )
            for number, kind in enumerate(BUILDINGS, 1)
        ]

    def piece_for(self, target: str) -> Piece:
        return Piece(kind=self._kind)

    def targets(self) -> Collection[str]:
        return {move.spot for move in self.moves if isinstance(move, Build)}

    def click(self, click: Click) -> Result:
        spot = click.among(self.city.spots)
        return Build(seat=self.seat, spot=spot, type=self._kind) if spot else None


class _Street(_BusEntry):
    def begin(self) -> None:
        self._ways: dict[str, list[LayStreet]] = {}
        for move in self.moves:
            if isinstance(move, LayStreet):
                self._ways.setdefault(self.city.exits[move.start][move.to], []).append(move)
        self._ambiguous: str | None = None

    def hint(self) -> str:
        if self._ambiguous:
            return "The line makes a loop. Which end moves?"
        return "Click a glowing street."

    def controls(self) -> Sequence[Control]:
        ways = self._ways[self._ambiguous] if self._ambiguous else []
        return [
            move_button(end_choice(self.city, move), move, str(number))
            for number, move in enumerate(ways, 1)
        ]

    def piece_for(self, target: str) -> Piece:
        return Piece(kind="street", colour=self.seat)

    def targets(self) -> Collection[str]:
        return [self._ambiguous] if self._ambiguous else self._ways

    def click(self, click: Click) -> Result:
        street = click.among(self.city.atlas.links)
        if street is None:
            return None
        if street not in self._ways:
            return self._attempt(street)
        if len(self._ways[street]) == 1:
            return self._ways[street][0]
        self._ambiguous = street
        return None

    def back(self) -> bool:
        was_asking, self._ambiguous = self._ambiguous is not None, None
        return was_asking

    def _attempt(self, street: str) -> LayStreet:
        """Return the illegal move that the player most likely meant, for the referee to explain."""
        line = self.position.line(self.seat)
        ends = (*line[:1], *line[-1:])
        start, to = sorted(
            self.city.atlas.links[street].ends, key=lambda j: (j not in ends, j not in line)
        )
        is_loop = ends == (start, start)
        return LayStreet(seat=self.seat, start=start, to=to, via=line[1] if is_loop else None)


class _Choosing(_BusEntry):
    HINT = "Click a glowing action."

    def controls(self) -> Sequence[Control]:
        passing = Pass(seat=self.seat)
        return [Button("Pass", lambda: passing, "P", enabled=passing in self.moves)]

    def piece_for(self, target: str) -> Piece:
        return Piece(kind="marker", colour=self.seat)

    def targets(self) -> Collection[str]:
        return [action_mark(move.action) for move in self.moves if isinstance(move, Choose)]

    def click(self, click: Click) -> Result:
        mark = click.among(ACTIONS_BY_MARK)
        return Choose(seat=self.seat, action=ACTIONS_BY_MARK[mark]) if mark else None


class _Passenger(_BusEntry):
    HINT = "Click a glowing station."

    def piece_for(self, target: str) -> Piece:
        return Piece(kind="passenger")

    def targets(self) -> Collection[str]:
        return self.city.stations

    def click(self, click: Click) -> Result:
        junction = click.among(self.city.stations) or click.among(self.city.exits)
        return AddPassenger(seat=self.seat, station=junction) if junction else None


class _Clock(_BusEntry):
    def controls(self) -> Sequence[Control]:
        stone = partial(self.drawing.draw_piece, piece=Piece(kind="stone"))
        return [
            move_button("Let time run", AdvanceTime(seat=self.seat), "R"),
            Button("Stop time", lambda: StopTime(seat=self.seat), "S", icon=stone, icon_size=16),
            *self._rides(),
        ]

    def _rides(self) -> Iterator[Control]:
        for prospect in prospects(self.city, self.position):
            yield Note(prospect.text, is_heading=bool(prospect.rides))
            for seat, rides in prospect.rides.items():
                marker = partial(self.drawing.draw_piece, piece=Piece(kind="marker", colour=seat))
                yield Picture(marker, str(rides), f"{capital(seat)}: {count(rides, 'ride')}")


class _Ride(_BusEntry):
    def begin(self) -> None:
        self._rides = [move for move in self.moves if isinstance(move, Ride)]
        self._waiting = {ride.start for ride in self._rides}
        self._start = self.planned.source if self.planned else None
        if len(self._waiting) == 1:
            self._start = self._rides[0].start

    def hint(self) -> str:
        if self._start is None:
            return "Click a glowing passenger, or drag one."
        start = self.city.junction_name(self._start)
        return f"From {start}: click a glowing {self.position.clock}."

    def piece_for(self, target: str) -> Piece | None:
        return Piece(kind="passenger") if self._start else None

    def targets(self) -> Collection[str]:
        if self._start is None:
            return self._waiting
        ends = {ride.to for ride in self._rides}
        return {spot for to in ends for spot in vacant_spots(self.city, self.position, to)}

    def ghost_on(self, target: str, piece: Piece | None) -> Iterable[Sprite]:
        to = self.city.spots[target].node if target in self.city.spots else target
        ride = Instruction(text="", piece=piece, source=self._start or "", target=to)
        return self.drawing.ghost(self.position, ride)

    def chosen(self) -> Collection[str]:
        return [self._start] if self._start else ()

    def lift(self, click: Click) -> Piece | None:
        junction = click.among(self._waiting)
        self._start = junction or self._start
        return Piece(kind="passenger") if junction else None

    def click(self, click: Click) -> Result:
        ends = {*self.targets(), *self._waiting, *(ride.to for ride in self._rides)}
        junction = click.among(ends) or click.among(self.city.exits)
        if junction in self.city.spots:
            junction = self.city.spots[junction].node
        if junction is None:
            return None
        if self._start and junction not in self._waiting:
            return Ride(seat=self.seat, start=self._start, to=junction)
        check_pick_up(self.city, self.position, self.seat, junction)
        self._start = junction
        return None

    def back(self) -> bool:
        can_change = self._start is not None and len(self._waiting) > 1
        if can_change:
            self._start = None
        return can_change


_BY_PHASE: dict[str, type[_BusEntry]] = {
    "first-buildings": _Building,
    "buildings": _Building,
    "first-streets": _Street,
    "second-streets": _Street,
    "line": _Street,
    "choosing": _Choosing,
    "passengers": _Passenger,
    "clock": _Clock,
    "vroom": _Ride,
}


def entry_for(
    drawing: BusDrawing, position: BusPosition, planned: Instruction | None
) -> Entry[BusPosition]:
    return _BY_PHASE.get(position.phase, _BusEntry)(drawing, position, planned)
