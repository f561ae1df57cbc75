"""Horseless Carriage for the coach."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from math import pi, sqrt

import numpy as np

from engine.core.judging import Judge, Outcomes, Samples, Trial
from engine.core.levels import SearchLevel
from engine.core.opponents import Search
from engine.core.words import capital
from engine.errors import MalformedError
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.competent.forecast import years_to_come
from engine.games.horseless_carriage.moves import CarriageMove, PlaceCard, Research, Reveal, Sell
from engine.games.horseless_carriage.opponents.candidates import candidates
from engine.games.horseless_carriage.opponents.levels import CarriageOpponents
from engine.games.horseless_carriage.opponents.model import Playouts
from engine.games.horseless_carriage.opponents.purposes import purposes
from engine.games.horseless_carriage.opponents.race import Race
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.flow import is_due
from engine.games.horseless_carriage.terms import LAST_YEAR, SETUP_PHASES
from engine.games.horseless_carriage.wording import narration

_SAMPLE_YEARS = 24
"""The playouts of a sample, times the years that each is expected to last."""
_PLAYOUTS_FOR_SPREAD = 64


class CarriageJudge(Judge[CarriagePosition, CarriageMove]):
    clear_lead = 12
    unjudged = "The coach does not see the factory floor, so it does not judge a Build."

    def __init__(self, box: Box) -> None:
        self._box, self._opponents = box, CarriageOpponents(box)

    def trial(self, position: CarriagePosition, seat: str, search: Search) -> Trial[CarriageMove]:
        if position.phase in SETUP_PHASES or not is_due(self._box, position):
            raise MalformedError("Nobody has a move to make in this position.")
        return _CarriageTrial(self._box, self._opponents, position, seat, search)

    def seen_by(self, position: CarriagePosition, seat: str) -> CarriagePosition:
        shown = "" if seat in position.automas and position.humans else seat
        lying = position.face_down.items()
        return position.but(
            face_down={s: f if s == shown else f.but(card=None, picked=None) for s, f in lying}
        )

    def silence(self, position: CarriagePosition, played: CarriageMove | None = None) -> str:
        if position.phase == "build":
            return self.unjudged
        if position.phase == "reveal":
            return f"{capital(position.turn)} chose this card when it was laid face down."
        return ""

    def whole_move(
        self, position: CarriagePosition, move: CarriageMove, later: Iterable[CarriageMove]
    ) -> tuple[CarriageMove, int]:
        """A human enters research a marker at a time, and may name a card only at its reveal."""
        if isinstance(move, Research):
            rest = [*takewhile(lambda m: isinstance(m, Research) and m.seat == move.seat, later)]
            more = (marker for m in rest if isinstance(m, Research) for marker in m.markers)
            return move.but(markers=(*move.markers, *more)), 1 + len(rest)
        if isinstance(move, PlaceCard) and not move.card:
            this_year = takewhile(lambda m: isinstance(m, PlaceCard | Reveal), later)
            shown = (m.card for m in this_year if isinstance(m, Reveal) and m.seat == move.seat)
            field = "picked" if move.seat in position.automas else "card"
            return move.but(**{"picked": None, field: next(shown, None)}), 1
        return move, 1

    def idea(self, move: CarriageMove) -> Hashable:
        return (move.dealership, move.niche) if isinstance(move, Sell) else move

    def name(self, position: CarriagePosition, move: CarriageMove) -> str:
        name = narration(self._box, position, move)
        if isinstance(move, Sell) and move.window:
            return f"{name} (window on {self._box.market.window_name(move.window)})"
        if isinstance(move, PlaceCard) and (card := move.card or move.picked):
            return f"{name} ({self._box.card(position, card).name})"
        return name

    def purpose(
        self, position: CarriagePosition, move: CarriageMove, beside: CarriageMove | None = None
    ) -> str:
        said = purposes(Outlook(self._box, position), move)
        if isinstance(move, Research) and isinstance(beside, Research):
            by_marker = zip(move.markers, said, strict=False)
            said = [each for marker, each in by_marker if marker not in beside.markers] or said
        return " ".join(f"{each.text}." for each in said)

    def amount(self, score: int) -> str:
        return f"${score}"

    def more_takings(self, position: CarriagePosition, more: int) -> str:
        return f"${more} more from {'next' if position.phase == 'cards' else 'this'} year’s sales"


class _CarriageTrial(Trial[CarriageMove]):
    def __init__(
        self,
        box: Box,
        opponents: CarriageOpponents,
        position: CarriagePosition,
        seat: str,
        search: Search,
    ) -> None:
        self._outlook, self._indices = Outlook(box, position), opponents.model.indices
        self._placed, self._seat = search.placed, position.colours.index(seat)
        self._playouts = Playouts(opponents.model, position, search.seed, seat)
        self._races = [Race(position.but(turn=each), self._playouts) for each in position.colours]
        self._odds = self._odds_by_seat(opponents, box, position, search.level)
        self._in_a_sample = max(1, round(_SAMPLE_YEARS / (1 + years_to_come(position))))

    def candidates(self, played: CarriageMove | None = None) -> Sequence[CarriageMove]:
        votes = self._playouts.votes(foresight=LAST_YEAR + 1)
        found = candidates(self._outlook, self._indices, self._placed, votes)
        return [candidate.move for candidate in found]

    def outcomes(self, move: CarriageMove | None, samples: int) -> Outcomes:
        playouts, wanted = self._playouts, samples * self._in_a_sample
        action = self._indices.action(self._outlook.position, move) if move else None
        scores = playouts.scores(action, playouts.years_to_end, wanted)[:wanted]
        lead = self._leads(scores[:, -1]) + self._edge_in_dollars
        soon = scores[:, playouts.years_to_next_selling - 1]
        shares = np.array([race.wins(scores[:, -1]) for race in self._races])
        wins, leads, takings = (
            each.reshape(samples, -1).mean(axis=1)
            for each in (shares[self._seat], lead, np.floor(soon[:, self._seat]))
        )
        odds = shares.mean(axis=1) * self._odds
        return Outcomes(float(odds[self._seat] / odds.sum()), wins, leads, takings)

    def _odds_by_seat(
        self, opponents: CarriageOpponents, box: Box, position: CarriagePosition, own: SearchLevel
    ) -> Samples:
        """Return the factor by which each seat's odds exceed those of the playouts."""
        levels = [(s.level or box.settings.opponent) if s.automa else None for s in position.seats]
        levels[self._seat] = own
        # With no other seat, a level's edge is that over the playouts themselves.
        alone = position.but(seats=())
        edges = (
            0 if level is None or level == "published" else opponents.edge(alone, level)
            for level in levels
        )
        even: Samples = np.array([self._races[0].with_edge(0.5, edge) for edge in edges])
        return even / (1 - even)

    def _leads(self, wealth: Samples) -> Samples:
        # The fractions only break ties.
        final = np.floor(wealth)
        leads: Samples = final[:, self._seat] - np.delete(final, self._seat, axis=1).max(axis=1)
        return leads

    @cached_property
    def _edge_in_dollars(self) -> float:
        """The lead that matches the edge in the chance. It is the same for every move."""
        playouts, number = self._playouts, _PLAYOUTS_FOR_SPREAD
        leads = self._leads(playouts.scores(None, playouts.years_to_end, number)[:number, -1])
        edge = np.log(self._odds[self._seat] / np.delete(self._odds, self._seat).max())
        # Were the leads spread logistically, this shift would raise the log odds by as much.
        return float(edge * leads.std() * sqrt(3) / pi)
