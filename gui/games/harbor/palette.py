"""The harbor's colours, each for the light and the dark theme."""

WATER = ("#b5d9e0", "#21404c")
WAVE = ("#d3ebee", "#2d5361")
PLANK = ("#dcb983", "#6f5739")
PLANK_EDGE = ("#8d6a3a", "#3a2c1a")
SEAM = ("#cfa96f", "#624c31")
ROPE = ("#8d6a3a", "#b89a6a")
ALLEY = ("#d8cfd9", "#3a3342")
CARD = "#fffaf0"
CARD_INK = "#2b2a28"
CARD_BACK = "#35586b"
_PALE = ("yellow", "white", "pink", "orange", "grey", "colourless")


def ink_of(colour: str | None) -> str:
    """Return a component's colour, or a neutral one if it has none or it is not known."""
    return "#c9bfa8" if colour in (None, "", "colourless") else str(colour)


def ink_on(colour: str | None) -> str:
    return CARD_INK if not colour or colour in _PALE else "#ffffff"
