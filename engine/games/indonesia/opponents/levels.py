"""The three levels, and what each takes the other seats to be."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.core.levels import Level, SearchLevel
from engine.core.opponents import Opponents, Option, Search
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.automa.cities import play_card
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import IndonesiaMove, PlaceCity
from engine.games.indonesia.opponents.candidates import Candidates
from engine.games.indonesia.opponents.charting import Charting
from engine.games.indonesia.opponents.likeness import Likeness
from engine.games.indonesia.opponents.purposes import Purposes
from engine.games.indonesia.opponents.search import Comparison, Table
from engine.games.indonesia.opponents.second_choice import second_choice
from engine.games.indonesia.opponents.unmodelled import unmodelled_option
from engine.games.indonesia.opponents.warming import call_everything
from engine.games.indonesia.opponents.weights import Manner, network_of, shipped_weights
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.sides import published_seats
from engine.games.indonesia.terms import Phase


class Sight(NamedTuple):
    moves: int
    """How many it compares, at most."""
    rounds: int
    """How many it plays out after the present one."""
    steps: int
    sees_prospects: bool = True
    """Whether it then adds what each seat has still to gain, or counts the money alone."""


# With no later round played out, a wider search only finds the faults of the evaluation.
# With one, a search of 14,000 steps already holds its own against the Expert.
SIGHTS: dict[SearchLevel, Sight] = {
    "casual": Sight(moves=2, rounds=0, steps=1_000, sees_prospects=False),
    "strong": Sight(moves=2, rounds=0, steps=1_000),
    "expert": Sight(moves=16, rounds=2, steps=250_000),
}
_EFFORT: dict[Phase, float] = {"bids": 0.7, "operations": 0.6, "acquisitions": 1.5, "research": 1.3}
"""The steps of a decision, where they differ from a level's usual."""
_ROUND_LEFT: dict[Phase, float] = {
    "acquisitions": 0.5,
    "research": 0.3,
    "operations": 0.1,
    "growth": 0,
}
"""How much of a round's skill is still to be shown, once its mergers are over."""
_HUMANS_BID = 0.13
"""The share of cash that a human is expected to bid for turn order. The learned one is bolder."""
EDGES: dict[Level | None, float] = {
    None: 0,
    "published": 0,
    "casual": -17,
    "strong": 0,
    "expert": 38,
}
"""The money a round by which each kind of seat outdoes its likeness in the model."""


class IndonesiaOpponents(Opponents[IndonesiaPosition, IndonesiaMove]):
    def __init__(self, isles: Archipelago, settings: IndonesiaSettings) -> None:
        super().__init__()
        self._isles, self._settings = isles, settings
        self.charting, self._weights = Charting(isles, settings), shipped_weights()

    def warm_up(self) -> None:
        call_everything()

    def move(self, position: IndonesiaPosition, level: SearchLevel, trace: Trace) -> IndonesiaMove:
        if position.phase != "cities" or position.hands or position.turn in position.humans:
            return super().move(position, level, trace)

        # The real card lies face down, so the player turns it over as for a published automa.
        def choose_site(card: str, _: Sequence[str]) -> str:
            options = self.options(position, Search(level, trace.seed, (card,)))
            self.explain(position, options, trace)
            return next(each.move.area for each in options if isinstance(each.move, PlaceCity))

        return play_card(trace, Outlook(self._isles, self._settings, position), choose_site)

    def weigh(self, position: IndonesiaPosition, search: Search) -> list[Option[IndonesiaMove]]:
        if position.phase == "over":
            raise IllegalMoveError("The game is over.")
        if not self.charting.has_room_for(position):
            return [unmodelled_option(self._isles, self._settings, position, search)]
        now, table = self.seated(position, position.turn, search.level)
        habits, random = table.habits[table.seat], Random(search.seed)
        tried = Candidates(self._isles, position, now, habits, random).moves(search.placed)
        moves = tried[: SIGHTS[search.level].moves]
        verdicts = self._compare(now, table, moves, search).narrow_down(_steps(position, search))
        return [Option(moves[index], chance) for index, chance in verdicts]

    def explain(
        self, position: IndonesiaPosition, options: list[Option[IndonesiaMove]], trace: Trace
    ) -> None:
        best, *others = (option.move for option in options)
        second = f" {second_choice(self._isles, position, best, others[0])}" if others else ""
        trace.sum_up("{why}", why=Purposes(self._isles, position).of(best) + second)

    def seated(
        self, position: IndonesiaPosition, searcher: str, level: SearchLevel
    ) -> tuple[Likeness, Table]:
        """Return the model of a position, in which each seat is played as what it is."""
        published = set(published_seats(self._settings, position)) - {searcher}
        now = Likeness(self.charting, position, published)
        is_outnumbered = 2 * len(published) >= len(position.seats)
        manners, edges = list[Manner](), []
        for seat in position.seats:
            faces_automas = is_outnumbered and seat.colour not in published
            manners.append("against_automas" if faces_automas else "among_equals")
            own_level = (seat.level or self._settings.opponent) if seat.automa else None
            edges.append(EDGES[level if seat.colour == searcher else own_level])
        habits, rounds = (
            self._weights.habits_of(manners),
            now.state.future + _ROUND_LEFT.get(position.phase, 1),
        )
        is_human = [not seat.automa and seat.colour != searcher for seat in position.seats]
        habits["bid_share"][is_human] = habits["bid_last_round"][is_human] = _HUMANS_BID
        network = self._weights.network if SIGHTS[level].sees_prospects else network_of({})
        return now, Table(now.seats[searcher], habits, np.array(edges), rounds, network)

    def _compare(
        self, now: Likeness, table: Table, moves: Sequence[IndonesiaMove], search: Search
    ) -> Comparison:
        last_round = int(now.state.round_number) + SIGHTS[search.level].rounds
        seed = Random(search.seed).getrandbits(30)
        return Comparison([*map(now.after, moves)], table, last_round, seed)


def _steps(position: IndonesiaPosition, search: Search) -> int:
    return int(SIGHTS[search.level].steps * _EFFORT.get(position.phase, 1))
