"""The colours of the map and of the automa's board, each for the light and the dark theme."""

SEA = ("#cfe2e0", "#1f333b")
GRATICULE = ("#bcd4d2", "#28414a")
LAND = ("#fbf4de", "#414a52")
SHORE = ("#8d7f5c", "#93a0a8")
ROUTE = ("#5d7f86", "#7ea3ad")
SLOT = ("#fffaf0", "#3d444c")
BRASS = ("#a9791c", "#e0b654")
TILE_BACK = ("#3f6670", "#4a7782")
PRINTED = ("#8a9ba8", "#c3ced6")
"""The colour of a Flag on the map, which is nobody's."""
