"""Which areas a new siap faji company keeps."""

from engine.core.rule_sheet import (
    Decision,
    Objective,
    PreferenceList,
    Rule,
    Search,
    Trace,
    Vocabulary,
)
from engine.games.indonesia import parts
from engine.games.indonesia.automa.area_sets import Sets
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.places import AREA
from engine.games.indonesia.moves import Remove
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.land import beside_same_good
from engine.games.indonesia.rules.siap_faji import partly_removed, shrinking

SIAP_FAJI = Decision("siap-faji", "The areas of new siap faji", source="Phase 3: Mergers")

_LEGAL = Rule(
    SIAP_FAJI,
    "legal",
    "It keeps as many areas as the base rules allow.",
    says="It keeps {keep:#area}, and compares only the sets that cut no zone in two",
    ruling="The preferences compare whole sets of areas, and only those that cut no zone in two.",
    fixed="It is a base rule.",
)
_SETS = Search[Sets](
    SIAP_FAJI,
    "keep",
    "It picks the set of areas to keep.",
    Objective(
        "seas",
        "Prefers to touch the most seas.",
        Sets.most_seas,
        says="Prefers to touch the most seas ({it.seas})",
    ),
    Objective(
        "near-cities",
        "Prefers the fewest seas to the nearest city, added up over the areas. An inland area is "
        "farther than any other.",
        Sets.closest_to_cities,
        says={
            "coastal": "Prefers the areas closest to a city ({it.distance:#sea} in all)",
            "inland": "Prefers the areas closest to a city ({it.distance:#sea} in all, and "
            "{it.inland:#area} inland)",
        },
    ),
    Objective(
        "claimable",
        "Prefers the most areas that an opponent could expand into or start a deed on.",
        Sets.most_claimable,
        says="Prefers the most areas that an opponent could claim ({it.claimable})",
    ),
    spares=[
        Objective(
            "room",
            "Prefers the most empty neighbours, added up over the areas.",
            Sets.most_room,
        ),
        Objective("own-ships", "Prefers the most areas beside its own ships.", Sets.by_own_ships),
        Objective(
            "connected",
            "Prefers the most areas that ships connect to a city.",
            Sets.most_connected,
        ),
    ],
)
_AREA = PreferenceList[Outlook, str](
    SIAP_FAJI,
    "tie",
    "While several sets are left, a die picks an area to keep from those that only some of them "
    "have, counting from the west.",
    by_die=True,
    vocabulary=Vocabulary(*AREA, noun="an area"),
    says="Area to keep, from the west",
)

_SUMMARIES = {
    "tie": "This area goes by a roll of the die: keeping it would have been as good.",
    "zone": "This area goes, because the areas that it keeps of a zone must be in one piece.",
    "seas": "This area goes, because the areas that it keeps touch more seas.",
    "inland": "This area goes, because it is inland, and coasts are closer to the cities.",
    "near-cities": "This area goes, because the areas that it keeps are closer to a city.",
    "claimable": "This area goes, because it rather keeps those that an opponent could claim.",
    "room": "This area goes, because the areas that it keeps have more room to expand.",
    "own-ships": "This area goes, because it rather keeps those beside its own ships.",
    "connected": "This area goes, because it rather keeps those that ships connect to a city.",
    "limit": "This area goes, because its search reached its limit before it found a better set.",
}
_PREFERRED = "This area goes, because its rules for a tie keep another, which is as good."


def remove(trace: Trace, outlook: Outlook) -> Remove:
    gone = parts.areas_so_far(trace.placed)
    partly_removed(outlook.isles, outlook.position, gone)
    company, keep = shrinking(outlook.position)
    _LEGAL.note(trace, company.places, keep=keep)
    sets = Sets(outlook, company, keep, gone)
    _SETS.narrow(trace, sets)
    left = sets.best
    while len(left) > 1:
        in_question = set[str]().union(*left) - set(left[0]).intersection(*left)
        area = _AREA.choose(trace, outlook, outlook.place_options(in_question))
        left = [areas for areas in left if area in areas]
    going = [area for area in sets.areas if area not in left[0]]
    for area in going:
        case = sets.against(area, left[0])
        is_preferred = case == "tie" and not _AREA.is_as_published(trace)
        trace.sum_up(_PREFERRED if is_preferred else _SUMMARIES[case], area)
    return Remove(seat=outlook.seat, areas=(*gone, *going))


def would_keep(outlook: Outlook, company: Company) -> tuple[str, ...]:
    """Return the areas that it would keep if it won the auction, and of equal sets the western."""
    isles, position = outlook.isles, outlook.position
    barred = beside_same_good(isles, position, company.kind, company.deeds)
    rest = company.but(places=tuple(area for area in company.places if area not in barred))
    sets = Sets(outlook.at(position.with_company(rest)), rest, min(company.size // 2, rest.size))
    _SETS.narrow_silently(sets, outlook.silent_trace())
    return min(sets.best, key=lambda kept: [isles.eastness[area] for area in kept])
