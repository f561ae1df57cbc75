"""Where a round stands, and whether it is the last."""

from engine.core.speech import PhaseStrip
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import is_last_round, slots_could_end_era
from engine.games.indonesia.terms import PHASE_NAMES, Phase

_ROUND: tuple[Phase, ...] = (
    *("cities", "bids", "mergers", "acquisitions"),
    *("research", "operations", "growth"),
)
_PART_OF: dict[Phase, Phase] = {"auction": "mergers", "removal": "mergers"}


def phase_strip(position: IndonesiaPosition) -> PhaseStrip:
    phase = _PART_OF.get(position.phase, position.phase)
    names = tuple(PHASE_NAMES[each] for each in _ROUND)
    return PhaseStrip(names, _ROUND.index(phase) if phase in _ROUND else None)


def last_round_warning(isles: Archipelago, position: IndonesiaPosition) -> str:
    # While the cities are founded, the era's deeds are not yet on offer.
    if position.era != "C" or position.phase in ("cities", "over"):
        return ""
    if is_last_round(isles, position):
        return "Last round: earnings count twice"
    if position.phase in ("research", "operations", "growth"):
        return ""
    gone = position.done if position.phase == "acquisitions" else ()
    takers = (seat for seat in position.order if seat not in gone)
    if slots_could_end_era(isles, position, takers):
        return "May be the last round: the free slots could leave one kind of deed"
    return ""
