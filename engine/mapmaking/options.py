"""The choices of an import."""

import math
import re
from dataclasses import dataclass

from engine.errors import MalformedError
from engine.mapmaking.coasts import Islets
from engine.mapmaking.projecting import Box, Coordinates


@dataclass(frozen=True)
class Options:
    """Lengths are in pixels of a laptop that shows the whole board."""

    layer: str
    coordinates: Coordinates
    name_field: str = ""
    province_field: str = ""
    shortens_names: bool = True
    crop: Box | None = None
    simplify: float = 1
    boldness: float | None = None
    """How far the coasts move out to sea; None suits it to the amount of land."""
    islets: Islets = "join"
    islet_width: float = 9
    """An island is an islet if it is smaller than a square of this width."""
    islet_reach: float = 25
    """A kept islet that is further from its feature's land would tie that to distant seas."""
    gap: float = 1.5
    """Gaps between features are closed up to this width."""
    keeps_board: bool = False
    """Whether the map is added to what is on the board, and does not replace it."""


def read_crop(text: str) -> Box | None:
    """Return the crop that four numbers name, or None for no text or "none"."""
    if text.strip().lower() in ("", "none"):
        return None
    try:
        west, south, east, north = map(float, re.split(r"[,;\s]+", text.replace("−", "-").strip()))
        if math.isfinite(west + south + east + north):
            return west, south, east, north
    except ValueError:
        pass
    raise MalformedError(
        "A crop is four numbers: west, south, east and north, as in 19,34.5,29,42."
    )


def crop_text(crop: Box | None) -> str:
    return ", ".join(f"{edge:.2f}".rstrip("0").rstrip(".") for edge in crop or ())
