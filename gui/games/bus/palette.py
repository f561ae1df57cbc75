"""The city's colours, each for the light and the dark theme."""

GROUND = ("#cfdab4", "#26332c")
BLOCKS = (("#ecdfc3", "#343a40"), ("#e6d8c0", "#31373e"), ("#e9e0c9", "#363c40"))
ROOF = ("#ddcdac", "#3e454c")
ROAD = ("#fffdf7", "#555c66")
KERB = ("#bfb397", "#1d2126")
ROAD_NAME = ("#474136", "#eceae3")
PARK = ("#a9cf8c", "#35573b")
PARK_NAME = ("#2f5a2c", "#c3e3b2")
TREE = ("#7fb069", "#3f6b45")
TREE_SHADE = ("#6a9c58", "#345a3a")
POND = ("#a4d3e0", "#3d6b7c")
STATION = ("#37566e", "#7fa9c9")
ZONES = (
    ("#bfe3d2", "#2f6655"),
    ("#f6cfd0", "#7a464d"),
    ("#cdd3f0", "#474f86"),
    ("#f5e3a3", "#756526"),
)
LINE_DASHES = {
    "green": (0.01, 4.0),
    "blue": (4.0, 4.0),
    "yellow": (0.01, 2.5, 0.01, 8.0),
    "purple": (100.0, 0.01),
}
"""The pattern of the stripe that tells a line apart without its colour."""
