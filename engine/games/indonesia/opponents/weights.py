"""The learned numbers, which `python -m tests.learning.indonesia` makes."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.indonesia.opponents.model.learned import Habits, Network
from engine.games.indonesia.opponents.model.records import blank, dtype_of, record_in

FILE = Path(__file__).with_name("weights.json")

Manner = Literal["among_equals", "against_automas"]
"""A set of habits, by the table at which it was learned."""


class Weights(NamedTuple):
    habits: dict[Manner, dict[str, float]]
    network: Network

    def habits_of(self, manners: list[Manner]) -> NDArray[Any]:
        """Return a record of habits for each manner."""
        kind = dtype_of(Habits)
        rows = [tuple(self.habits[each][name] for name in kind.names or ()) for each in manners]
        return np.array(rows, kind)


def network_of(layers: dict[str, Any]) -> Network:
    network: Network = record_in(blank(Network), Network)
    for name, values in layers.items():
        getattr(network, name)[:] = values
    return network


@cache
def shipped_weights() -> Weights:
    stored = json.loads(FILE.read_text(encoding="utf-8"))
    return Weights(stored["habits"], network_of(stored["network"]))
