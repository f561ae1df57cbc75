"""The playout policy's weights, which `python -m tests.learning.horseless_carriage` learns."""

import json
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from engine.games.horseless_carriage.opponents.fast.features import NAMES
from engine.games.horseless_carriage.opponents.fast.layout import (
    FEATURES,
    LEARNED_ROLES,
    STAGES,
    Array,
)

FILE = Path(str(files("assets") / "weights" / "horseless_carriage.json"))
"""For each feature, by role and then by the years to come."""
SHAPE = LEARNED_ROLES, STAGES, FEATURES


@cache
def learned_weights() -> Array:
    stored = json.loads(FILE.read_text("utf-8"))
    weights = np.zeros(SHAPE)
    for feature, name in enumerate(NAMES):
        weights[:, :, feature] = stored[name]
    return weights
