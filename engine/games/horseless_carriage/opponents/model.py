"""Playing a position out in the compiled model."""

import hashlib
from collections import Counter

import numpy as np

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.opponents.encoding import (
    encode_state,
    encode_table,
    house_rules,
    role,
)
from engine.games.horseless_carriage.opponents.fast import layout
from engine.games.horseless_carriage.opponents.fast.layout import Action, Array
from engine.games.horseless_carriage.opponents.fast.playouts import play_out
from engine.games.horseless_carriage.opponents.indices import Indices
from engine.games.horseless_carriage.opponents.weights import learned_weights
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import LAST_YEAR

# The policy is asked ever more loosely, so that its second thoughts are heard too.
_SHARPNESSES = 1.0, 0.5, 0.25
_VOTES_EACH = 64


class Model:
    """What all searches on one board share. Threads may use it at once."""

    def __init__(self, box: Box) -> None:
        self.box, self.indices = box, Indices(box)
        self._last_table: tuple[object, Array] = None, np.empty(0)

    def table(self, position: CarriagePosition) -> Array:
        key, (known, tables) = (position.seats, position.facts), self._last_table
        if key != known:
            tables = encode_table(self.box, self.indices, position)
            self._last_table = key, tables
        tables = tables.copy()
        for name, number in house_rules(self.box, position).items():
            tables[name] = number
        for index, seat in enumerate(position.colours):
            tables["role"][0, index] = role(self.box, position, seat)
        return tables


class Playouts:
    """The playouts of one search. The nth playout after every action meets the same luck."""

    def __init__(
        self, model: Model, position: CarriagePosition, seed: str, searcher: str = ""
    ) -> None:
        """`searcher` is the seat that looks ahead, if it is not the one to move."""
        self.tables = model.table(position.but(turn=searcher or position.turn))
        self.states = encode_state(model.box, model.indices, position)
        self.works = np.zeros(1, layout.WORK)
        self.works["weights"] = learned_weights().ravel()
        self._seats = len(position.seats)
        self.years_to_next_selling = 1 + (position.phase in ("cards", "reveal"))
        self.years_to_end = max(self.years_to_next_selling, LAST_YEAR + 1 - position.year)
        """Both count this year."""
        self._first_seed = int.from_bytes(hashlib.blake2b(seed.encode(), digest_size=4).digest())
        self._scores: dict[tuple[Action | None, int], Array] = {}

    def votes(self, foresight: int) -> Counter[Action]:
        """Return how often the policy picks each action, with at most so many years to come."""
        stages = np.minimum(range(layout.STAGES), foresight)
        self.works["weights"] = learned_weights()[:, stages].ravel()
        votes: Counter[Action] = Counter()
        for number, sharpness in enumerate(_SHARPNESSES):
            actions = np.zeros((_VOTES_EACH, 3), np.int64)
            self._run(number * _VOTES_EACH, actions, False, 0, sharpness)
            votes.update((what, where, window) for what, where, window in actions.tolist())
        self.works["weights"] = learned_weights().ravel()
        return votes

    def scores(self, action: Action | None, years: int, at_least: int) -> Array:
        """Return the wealth after selling by playout, year and seat, for every playout so far.

        Without an action, the seat to move plays as it would later on.
        """
        known = self._scores.get((action, years), np.empty((0, years, self._seats)))
        if len(known) < at_least:
            actions = np.full((at_least - len(known), 3), action or 0, np.int64)
            known = np.concatenate(
                [known, self._run(len(known), actions, action is not None, years)]
            )
            self._scores[action, years] = known
        return known

    def _run(
        self, first: int, actions: Array, is_given: bool, years: int, sharpness: float = 1.0
    ) -> Array:
        # The low bits are left for the model, which numbers each turn's luck in them.
        seeds = (np.arange(len(actions), dtype=np.uint64) + self._first_seed + first) << 24
        scores = np.empty((len(actions), years, self._seats))
        self.works["sharpness"] = sharpness
        play_out(self.tables, self.states, self.works, seeds, actions, is_given, scores)
        return scores
