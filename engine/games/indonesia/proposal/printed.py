"""The printed board's numbers, which a proposal scales to the land that it has."""

from engine.games.indonesia.terms import Era

AREAS, PROVINCES, SEAS, CROSSINGS = 116, 26, 21, 34
CARDS_IN_AN_ERA, PROVINCES_ON_A_CARD = 5, 3
GOODS: dict[Era, tuple[str, ...]] = {
    "A": ("rice", "spice", "rice", "spice"),
    "B": ("rubber", "rice", "spice", "rubber", "rice", "spice", "rubber"),
    "C": ("oil", "rubber", "oil", "rice", "spice", "oil", "oil"),
}
"""The production deeds, ordered so that the first few are a fair sample."""
SHIP_LIMITS: dict[Era, tuple[tuple[int, ...], ...]] = {
    "A": ((3, 4, 5), (2, 3, 4), (3, 3, 4), (2, 3, 3)),
    "B": ((4, 5), (4, 5)),
    "C": (),
}
"""Each shipping deed's limits, from its own era on."""
