"""Bidding for turn order, taking a deed, and research."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.core.words import capital, listed
from engine.errors import IllegalMoveError
from engine.games.indonesia.moves import Acquire, Bid, Research
from engine.games.indonesia.rules import acquisitions, research, turn_order
from engine.games.indonesia.terms import TRACK_NAMES, TRACKS, deed_mark, research_mark
from gui.games.indonesia.entries.base import PhaseEntry
from gui.table.controls import Button, Control, Note, Number
from gui.table.entry import Click, Result


class BidEntry(PhaseEntry):
    def begin(self) -> None:
        planned = self.plan.part if self.plan else None
        self._amount = planned if isinstance(planned, int) else 0

    def hint(self) -> str:
        return "Type the amount, and press Enter."

    def controls(self) -> Sequence[Control]:
        position, amount = self.position, self._amount
        most = turn_order.legal_amounts(position)[-1]
        ranking = turn_order.ranking(position, amount)
        order = [f"{n}. {capital(seat)}: {worth}" for n, (seat, worth) in enumerate(ranking, 1)]
        if waiting := [seat for seat in position.order if seat not in dict(ranking)]:
            order.append(f"{listed(map(capital, waiting))} yet to bid")
        worth = turn_order.multiplied(position, self.seat, amount)
        change = partial(setattr, self, "_amount")
        return [
            Number(f"{capital(self.seat)}’s bid", amount, change, high=most, takes_focus=True),
            Button(f"Bid {amount}", lambda: Bid(seat=self.seat, amount=self._amount), "Space"),
            Note(f"{amount} × {position.players[self.seat].multiplier} counts {worth}", True),
            Note("\n".join(order)),
        ]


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


class ResearchEntry(PhaseEntry):
    def begin(self) -> None:
        self._moves = {
            research_mark(seat, track): Research(
                seat=self.seat, track=track, beneficiary=None if seat == self.seat else seat
            )
            for seat in self.position.order
            for track in TRACKS
        }
        legal = research.legal_research(self.position)
        self._legal = [mark for mark, move in self._moves.items() if move in legal]

    def hint(self) -> str:
        return "Click a glowing level on the research sheet, or press its key."

    def controls(self) -> Sequence[Control]:
        buttons = []
        for key, track in enumerate(TRACKS, 1):
            mark = research_mark(self.seat, track)
            action = partial(self._moves.get, mark)
            buttons.append(
                Button(TRACK_NAMES[track], action, str(key), enabled=mark in self._legal)
            )
        return [*buttons, self.pass_button()]

    def targets(self) -> Collection[str]:
        return self._legal

    def click(self, click: Click) -> Result:
        return self._moves.get(click.among(self._moves) or "")
