"""The file of learned weights, which `python -m tests.learning.bus` makes again."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.games.bus.fast.layout import Weights, blank

FILE = Path(__file__).with_name("weights.npz")
Learned = Mapping[str, NDArray[np.float32]]


def as_weights(learned: Learned) -> Weights:
    weights = blank(Weights)
    weights.odds[:] = np.exp(learned["log_odds"].astype(np.float64))
    weights.inner[:] = learned["inner"]
    weights.bias[:] = learned["bias"]
    weights.outer[:] = learned["outer"]
    return weights


def load_weights() -> Weights:
    with np.load(FILE) as learned:
        return as_weights(learned)
