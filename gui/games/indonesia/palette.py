"""The archipelago's colours; a pair is for the light and the dark theme."""

SEAS = (("#a9cfd6", "#16303f"), ("#a2c9d3", "#142b3a"), ("#b0d4d8", "#193544"))
SHALLOWS = (("#22ffffff", "#0c7fd0e0"), ("#3cffffff", "#167fd0e0"))
SEA_LINE = ("#4f8b9e", "#4d7f96")
COMPASS = ("#3f7487", "#6f9fb4")
# Muted, so that the seats' colours stand out on any of them.
PROVINCES = (
    ("#f3e7c4", "#6c6650"),
    ("#cfdcae", "#4f6350"),
    ("#e9cdb0", "#705a4c"),
    ("#d9d3c6", "#585c62"),
    ("#dfd79d", "#646440"),
    ("#e7d0cb", "#6a5458"),
)
AREA_LINE = ("#8f8266", "#a39d88")
COAST = ("#4f4634", "#d3cbb0")
NAME = ("#352d1f", "#f6f0dc")
NAME_HALO = ("#e8fbf6e6", "#e81a2228")
CROSSING = ("#7a3b22", "#eab98a")
TAG_THREAD = ("#a32530", "#f0a9a0")
# No seat has this colour, so a delivery reads the same whoever makes it.
ROUTE = ("#22303c", "#fdf6e0")
ROUTE_EDGE = ("#fffaec", "#10181e")
SHEET = ("#f6eedb", "#252a30")
FRAME = ("#5b4630", "#8a7654")

PAPER = "#fffaec"
PRINT = "#26231f"
TICK = "#1f7a3c"
CITIES = ("#c4473a", "#a32530", "#6f1230")
TILES = {
    "rice": "#fff8dc",
    "spice": "#ffd3b0",
    "rubber": "#d3d9dd",
    "siap-faji": "#17756f",
    "oil": "#22202a",
    "shipping": "#cfe8f0",
}
