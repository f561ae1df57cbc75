"""Research and Set Focus."""

from collections.abc import Collection, Iterable, Sequence

from engine.core.speech import Piece
from engine.core.words import count
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.moves import Pass, Research, TakeSlot
from engine.games.horseless_carriage.rules import research
from engine.games.horseless_carriage.rules.focus import free_slots
from engine.games.horseless_carriage.terms import Marker, slot_mark, step_mark
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Part, Pieces, Result
from gui.games.horseless_carriage.entries import sums
from gui.games.horseless_carriage.entries.base import CarriageEntry
from gui.games.horseless_carriage.layout import place_mark, slot_at
from gui.graphics.sprite import Sprite


class Researching(CarriageEntry):
    """A human's markers are played one by one, and an automa's together."""

    def begin(self) -> None:
        self._markers = parts.read(Marker, self.placed)
        self._held: Marker | None = None

    def hint(self) -> str:
        if self.seat in self.start.humans:
            return "Click a glowing marker, or drag it a step."
        left = count(research.moves_left(self.box, self.position), "more marker")
        return f"Click up to {left}."

    def controls(self) -> Sequence[Control]:
        if self.seat in self.start.humans:
            return [*sums.next_year(self.box, self.position)]
        return [Button("No more research", self._move, "N")]

    def targets(self) -> Collection[str]:
        markers = [self._held] if self._held else research.open_markers(self.box, self.position)
        # A piece that is being carried needs to see where it can go.
        ahead = int(bool(self._held or self.plan))
        return [place_mark(*m, self.position.step(*m) + ahead) for m in markers]

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        marker = self._held or (self._marker_at(hover) if hover else None)
        if marker is None or marker not in research.open_markers(self.box, self.position):
            return ()
        target = step_mark(marker.track, self.position.step(*marker) + 1)
        return self.ghost_on(target, Piece(kind="marker", colour=marker.seat))

    def click(self, click: Click) -> Result:
        self._held, marker = None, self._marker_at(click)
        return self._advance(marker) if marker else None

    def lift(self, click: Click) -> Piece | None:
        marker = self._marker_at(click, ahead=(0,))
        self._held = marker if marker in research.open_markers(self.box, self.position) else None
        return Piece(kind="marker", colour=self._held.seat) if self._held else None

    def drop(self, click: Click) -> Result:
        held, self._held = self._held, None
        if held is None:
            if self.plan and self.plan.source in click.marks:
                return None
            # The automa's own marker is meant, if that is one that could arrive here.
            there = [p for at, p in self.alternatives if at in click.marks]
            own = [m for m in parts.read(Marker, there) if m.seat == self.seat]
            marker = next(iter(own), None) or self._marker_at(click, ahead=(1,))
            if marker:
                return Part(parts.write(marker))
        elif step_mark(held.track, self.position.step(*held) + 1) in click.marks:
            return self._advance(held)
        elif step_mark(held.track, self.position.step(*held)) in click.marks:
            return None
        raise IllegalMoveError("Research moves a marker one step along its track.")

    def back(self) -> bool:
        was_holding, self._held = self._held is not None, None
        return was_holding

    def _advance(self, marker: Marker) -> Result:
        markers = [*self._markers, marker]
        position = research.advance_markers(self.box, self.start, markers).position
        if self.seat in self.start.automas and research.open_markers(self.box, position):
            return Pieces([*map(parts.write, markers)])
        return Research(seat=self.seat, markers=(*markers,))

    def _move(self) -> Research:
        return Research(seat=self.seat, markers=(*self._markers,))

    def _marker_at(self, click: Click, ahead: tuple[int, ...] = (0, 1)) -> Marker | None:
        """Return the nearest marker that stands on the clicked step, or would move to it."""
        places = {
            place_mark(seat, track, self.position.step(seat, track) + more): Marker(seat, track)
            for seat in self.position.colours
            for track in self.position.all_tracks
            for more in ahead
        }
        return places.get(click.among(places) or "")


class Focusing(CarriageEntry):
    def hint(self) -> str:
        return "Click a glowing slot of the focus track."

    def controls(self) -> Sequence[Control]:
        return [
            Button("Pass", lambda: Pass(seat=self.seat), "P"),
            *sums.focus_slots(self.box, self.position),
            *sums.next_year(self.box, self.position),
        ]

    def targets(self) -> Collection[str]:
        return [slot_mark(slot) for slot in free_slots(self.position)]

    def piece_for(self, target: str) -> Piece:
        return Piece(kind="marker", colour=self.seat)

    def click(self, click: Click) -> Result:
        slot = slot_at(click)
        return TakeSlot(seat=self.seat, slot=slot) if slot else None
