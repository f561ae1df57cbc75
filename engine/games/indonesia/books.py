"""Every payment of a game, read from its stored steps.

The rules only name the payments. What they leave unexplained of a step's stored change is entered
too, so the books agree with the position after a correction, and in a save made by older rules.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from engine.core.diff import patch
from engine.core.history import Step, shared_start
from engine.core.timeline import Timeline
from engine.errors import EmptyChairError
from engine.games.indonesia import parts, payments
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.payments import PURSES, Account, Payment
from engine.games.indonesia.position import IndonesiaPosition

Balances = Mapping[Account, int]


class Posting(NamedTuple):
    round: int
    payment: Payment
    balances: Balances
    """What every account holds after it."""


class Books:
    """The postings of one session. Each step is read once, for as long as it stands."""

    def __init__(self, game: Indonesia, timeline: Timeline) -> None:
        self._game, self._timeline = game, timeline
        self._steps: list[Step] = []
        self._postings: list[Posting] = []
        self._ends: list[int] = []
        """How many postings there are at the start, and after each step."""

    def postings(self, cursor: int | None = None) -> list[Posting]:
        """Return the postings so far, or those of so many steps. Undone steps have none."""
        self._catch_up()
        if cursor is not None:
            return self._postings[: self._ends[min(cursor, len(self._steps))]]
        postings = [*self._postings]
        _post(postings, self._timeline.position.round, self._under_way())
        return postings

    def _catch_up(self) -> None:
        timeline, game = self._timeline, self._game
        done = timeline.steps[: timeline.cursor]
        kept = shared_start(self._steps, done)
        if not self._ends:
            self._open(timeline.position_at(0))
        del self._ends[kept + 1 :], self._postings[self._ends[kept] :]
        self._steps = done
        moves_money = any(map(_moves_money, done[kept:]))
        data = timeline.position_at(kept).model_dump(mode="json") if moves_money else None
        for step in done[kept:]:
            if data and _moves_money(step):
                before = game.read_position(data)
                patch(data, step.changes)
                self._enter(before, step, game.read_position(data))
            elif data:
                patch(data, step.changes)
            self._ends.append(len(self._postings))

    def _open(self, start: IndonesiaPosition) -> None:
        subsidies = payments.subsidies(self._game.settings, start)
        money = _money(start)
        money.subtract({each.payee: each.amount for each in subsidies if each.payee})
        opening = [Payment(None, account, n, "Starting money") for account, n in money.items()]
        _post(self._postings, start.round, [*opening, *subsidies])
        self._ends.append(len(self._postings))

    def _enter(self, before: IndonesiaPosition, step: Step, after: IndonesiaPosition) -> None:
        game, postings = self._game, self._postings
        if step.move:
            # A move that today's rules cannot read is left to the remainder.
            with suppress(EmptyChairError):
                made = payments.of_move(game.isles, before, game.read_move(step.move), after)
                _post(postings, before.round, [*made])
            if after.round > before.round or after.phase == "over":
                held = _balances(postings)
                earned = {seat: held[Account(seat, "earnings")] for seat in before.order}
                _post(postings, before.round, payments.of_rounds_end(earned, after.phase == "over"))
            if after.round > before.round:
                _post(postings, after.round, payments.subsidies(game.settings, after))
        remainder = _money(after)
        remainder.subtract(_balances(postings))
        cause = "Correction of the table" if step.kind == "correction" else step.text
        _post(postings, after.round, (Payment(None, to, n, cause) for to, n in remainder.items()))

    def _under_way(self) -> Iterable[Payment]:
        """Return the payments of an operation whose sale is made, but which is not over."""
        isles, position, pieces = (
            self._game.isles,
            self._timeline.position,
            self._timeline.pending.pieces,
        )
        if position.phase != "operations" or not pieces or parts.is_draft(pieces):
            return ()
        operation, _ = parts.operation_so_far(isles, position, pieces)
        return payments.of_move(isles, position, operation.move, operation.position)


def _moves_money(step: Step) -> bool:
    """A merger of a seat's own companies changes no money, but is a payment all the same."""
    return any(change.path[0] in ("players", "companies") for change in step.changes)


def _money(position: IndonesiaPosition) -> Counter[Account]:
    accounts = (Account(seat, purse) for seat in position.order for purse in PURSES)
    return Counter({each: getattr(position.players[each.seat], each.purse) for each in accounts})


def _balances(postings: list[Posting]) -> Counter[Account]:
    return Counter(postings[-1].balances if postings else {})


def _post(postings: list[Posting], number: int, made: Iterable[Payment]) -> None:
    for payment in (each.forwards() for each in made if each.amount):
        balances = _balances(postings)
        if payment.payer:
            balances[payment.payer] -= payment.amount
        if payment.payee:
            balances[payment.payee] += payment.amount
        postings.append(Posting(number, payment, balances))
