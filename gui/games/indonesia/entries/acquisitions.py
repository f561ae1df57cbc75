"""Taking a deed, and starting its company."""

from collections.abc import Collection, Sequence

from engine.core.speech import Piece
from engine.errors import IllegalMoveError
from engine.games.indonesia.moves import Acquire
from engine.games.indonesia.rules import acquisitions
from engine.games.indonesia.terms import deed_mark
from gui.forms.controls import Control
from gui.game_kit.entry import Click, Result
from gui.games.indonesia.entries.base import PhaseEntry


class AcquisitionEntry(PhaseEntry):
    def begin(self) -> None:
        self._offer = {deed_mark(deed): deed for deed in self.position.offer}
        self._deed = self._offer.get(self.plan.source) if self.plan else None
        if len(self._offer) == 1:
            self._deed = self.position.offer[0]

    def hint(self) -> str:
        if self._deed is None:
            return "Click a deed on the map, or drag it to where it starts."
        return f"{self.isles.deed_name(self._deed)}: click where it starts."

    def controls(self) -> Sequence[Control]:
        return [self.pass_button()]

    def piece(self) -> Piece | None:
        if self._deed is None:
            return None
        kind = self.isles.deeds[self._deed].kind
        return Piece(kind="ship" if kind == "shipping" else kind, colour=self.seat)

    def targets(self) -> Collection[str]:
        if self._deed is None:
            return self._offer
        return acquisitions.starting_places(self.isles, self.position, self._deed)

    def chosen(self) -> Collection[str]:
        return [deed_mark(self._deed)] if self._deed else ()

    def lift(self, click: Click) -> Piece | None:
        if mark := click.among(self._offer):
            self._deed = self._offer[mark]
        return self.piece() if mark else None

    def click(self, click: Click) -> Result:
        return None if self.lift(click) else self.drop(click)

    def drop(self, click: Click) -> Result:
        if self._deed is None:
            if click.among(self.isles.eastness):
                raise IllegalMoveError("Click the deed first, and then where it starts.")
            return None
        place = self.place_at(click, at_sea=self.isles.deeds[self._deed].kind == "shipping")
        return Acquire(seat=self.seat, deed=self._deed, area=place) if place else None

    def back(self) -> bool:
        can_change = self._deed is not None and len(self._offer) > 1
        if can_change:
            self._deed = None
        return can_change
