"""The places and components whose use a board's test counts."""

from typing import NamedTuple


class Place(NamedTuple):
    id: str
    kind: str
    """A noun that takes an “s” in the plural, such as "street"."""
    name: str
    features: tuple[str, ...]
    """What shows it on the map."""
