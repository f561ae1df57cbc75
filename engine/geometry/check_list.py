"""The kinds of problem that any game's boards can have. A game's own are in its folder."""

from typing import NamedTuple


class Check(NamedTuple):
    id: str
    """Stored with a dismissed warning, so it must not change."""
    title: str
    """The heading above several of its problems."""
    advice: str = ""
    """What Fix does, or else what to do by hand."""


OTHER = Check("other", "Other problems")

DOUBLED_IDS = Check("doubled-id", "Ids used twice", "Fix gives each an id of its own.")
DANGLING = Check(
    "dangling",
    "References to nothing",
    "Fix removes a loose link, ties a spot to the nearest point, and adds a missing group.",
)
INVALID_OUTLINES = Check(
    "invalid-outline", "Invalid outlines", "Fix keeps what the outline encloses."
)
OUTSIZE = Check("outsize", "Things too far away")
DOUBLED_LINKS = Check("doubled-link", "Doubled links", "Fix removes the needless one.")
STRAY_LINKS = Check("stray-link", "Links to the wrong things", "Fix removes the link.")
OVERLAPS = Check("overlap", "Overlaps", "Fix takes the overlap from the larger region.")
OFF_THE_BOARD = Check("off-the-board", "Things off the board", "Move it, or enlarge the board.")
UNGROUPED = Check("ungrouped", "Regions in no group", "Fix gives it a neighbour’s, or its own.")

SLIVERS = Check("sliver", "Slivers", "Fix gives a sliver to a neighbour, or else removes it.")
TOO_SMALL = Check("too-small", "Too small for a piece", "Fix joins it to a neighbour.")
GAPS = Check("gap", "Thin gaps", "Fix gives the gap to a neighbour.")
NEAR_REGIONS = Check("near-regions", "Regions that almost touch", "Fix gives them a border.")
NEAR_NODES = Check("near-nodes", "Points on top of each other", "Fix makes them one.")
NODES_ON_LINKS = Check("node-on-link", "Points that a road runs past", "Fix joins the two there.")
CROSSED_LINKS = Check(
    "crossed-links", "Roads that cross", "Fix joins them there. If it is a bridge, dismiss this."
)
UNREACHABLE = Check("unreachable", "Places cut off", "Join it to the rest, or delete it.")

MISSING = Check("missing", "Missing from the map")
UNFIT_CELLS = Check("unfit-cell", "Cells to correct")
COMPONENTS = Check("components", "Components that do not fit")
UNFIT_FACTS = Check("unfit-fact", "Impossible answers", "Fix empties the cell.")


def by_hand(check: Check, how: str) -> Check:
    """Return the check with advice on something that Make it playable can add too."""
    return check._replace(advice=f"{how}, or press Make it playable.")
