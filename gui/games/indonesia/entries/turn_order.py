"""Bidding for turn order."""

from collections.abc import Sequence
from functools import partial

from engine.core.words import capital, listed
from engine.games.indonesia.moves import Bid
from engine.games.indonesia.rules import turn_order
from gui.forms.controls import Button, Control, Note, Number
from gui.games.indonesia.entries.base import PhaseEntry
from gui.games.indonesia.numbers import ANY_NUMBER
from gui.input.key_names import key_name


class BidEntry(PhaseEntry):
    def begin(self) -> None:
        planned = self.plan.part if self.plan else None
        self._amount = planned if isinstance(planned, int) else 0

    def hint(self) -> str:
        return f"Type the amount, and press {key_name('Enter')}."

    def controls(self) -> Sequence[Control]:
        position, amount = self.position, self._amount
        ranking = turn_order.ranking(position, amount)
        order = [f"{n}. {capital(seat)}: {worth}" for n, (seat, worth) in enumerate(ranking, 1)]
        if waiting := [seat for seat in position.order if seat not in dict(ranking)]:
            order.append(f"{listed(map(capital, waiting))} yet to bid")
        worth = turn_order.multiplied(position, self.seat, amount)
        change = partial(setattr, self, "_amount")
        return [
            Number(
                f"{capital(self.seat)}’s bid", amount, change, high=ANY_NUMBER, takes_focus=True
            ),
            Button(f"Bid {amount}", lambda: Bid(seat=self.seat, amount=self._amount)),
            Note(
                f"{amount} × {position.players[self.seat].multiplier} counts {worth}",
                is_heading=True,
            ),
            Note("\n".join(order)),
        ]
