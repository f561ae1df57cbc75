"""The printed board's proportions and distances. A test measures them on the shipped board."""

JUNCTIONS = 36
STATIONS = 2
ROUNDABOUTS = 4
PASSENGERS = 15
SPOTS = 47
RINGS = (((1, 1), 4), ((1, 3), 4), ((2, 3), 5), ((2,), 6), ((4,), 15))
"""From the park outwards: the zones of a junction's spots, and how many junctions have those."""

CITY_SIZE = (791, 762)
"""How far its junctions spread."""
STREET_LENGTH = 150
"""The median, in board units. Pieces and names are drawn at one size on every board."""
SPOT_TO_STREET = 29
SPOT_TO_SPOT = 45
"""The least distances, between centres."""
