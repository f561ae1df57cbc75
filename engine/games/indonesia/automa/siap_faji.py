"""Which areas a new siap faji company keeps."""

from collections.abc import Collection, Iterable, Sequence

from engine.core.mind import Mind
from engine.core.words import count
from engine.games.indonesia import parts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.remnants import Area, best_sets
from engine.games.indonesia.moves import Remove
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.rules.land import beside_same_good
from engine.games.indonesia.rules.operations import frontier
from engine.games.indonesia.rules.siap_faji import partly_removed, shrinking


def remove(view: Outlook, mind: Mind) -> Remove:
    gone = parts.areas_so_far(mind.placed)
    partly_removed(view.isles, view.position, gone)
    company, keep = shrinking(view.position)
    left = _choices(view, company, keep, gone)
    text = f"It keeps {count(keep, 'area')}, and compares only the sets that cut no zone in two"
    mind.note(text, company.places, ruling=True)
    _explain(view, mind, company, left)
    while len(left) > 1:
        open_areas = [area for area in _union(left) if not all(area in areas for areas in left)]
        area = mind.choose_by_die(view.places("Area to keep, from the west", open_areas))
        left = [areas for areas in left if area in areas]
    rest = set(company.places) - set(left[0]) - set(gone)
    return Remove(seat=view.seat, areas=(*gone, *view.isles.west_to_east(rest)))


def would_keep(view: Outlook, company: Company) -> tuple[str, ...]:
    """Before the auction is won: the areas by its preferences, and of equal ones the western."""
    barred = beside_same_good(view.isles, view.position, company.kind, company.deeds)
    rest = company.but(places=tuple(area for area in company.places if area not in barred))
    view = view.at(view.position.with_company(rest))
    choices = _choices(view, rest, min(company.size // 2, rest.size), ())
    return min(choices, key=lambda kept: [view.isles.eastness[area] for area in kept])


def _explain(view: Outlook, mind: Mind, company: Company, best: Sequence[Sequence[str]]) -> None:
    """The best sets are equal in all three preferences, so any of them gives the figures."""
    isles, kept, marks = view.isles, best[0], _union(best)
    mind.note(f"Prefers to touch the most seas ({len(isles.coast_of(kept))})", marks, clause="seas")
    coastal = [area for area in kept if isles.coast[area]]
    seas = sum(_shipping_distance(isles, view.cities, area) for area in coastal)
    figure = f"{count(seas, 'sea')} in all" if view.cities else "there is none"
    if inland := len(kept) - len(coastal):
        figure += f", and {count(inland, 'area')} inland"
    mind.note(f"Then the areas closest to a city ({figure})", marks, clause="closest")
    wanted = len(_open_to_opponents(view, company).intersection(kept))
    text = f"Then the most areas that an opponent could claim ({wanted})"
    mind.note(f"{text}, which leaves {count(len(best), 'set')}", marks, clause="claimable")


def _choices(
    view: Outlook, company: Company, keep: int, gone: Collection[str]
) -> list[tuple[str, ...]]:
    """The legal sets on the most seas, then closest to cities, then most open to opponents."""
    isles = view.isles
    ids = isles.west_to_east(area for area in company.places if area not in gone)
    bits = {area: 1 << index for index, area in enumerate(ids)}
    wanted, areas, spare = _open_to_opponents(view, company), {}, -keep
    for zone in isles.zones(company.places):
        pieces = isles.zones(tuple(area for area in zone.areas if area in bits))
        largest = max((len(piece.areas) for piece in pieces), default=0)
        spare += largest
        for area, size in ((a, len(piece.areas)) for piece in pieces for a in piece.areas):
            areas[area] = Area(
                zone=sum(bits.get(a, 0) for a in zone.areas),
                neighbours=sum(bits.get(a, 0) for a in isles.land[area]),
                seas=sum(1 << isles.seas.index(sea) for sea in isles.coast[area]),
                # One sea of distance outweighs all the areas that opponents could claim.
                cost=_shipping_distance(isles, view.cities, area) * (keep + 1) - (area in wanted),
                waste=largest - size,
            )
    best, is_complete = best_sets(tuple(areas[area] for area in ids), keep, spare)
    if not is_complete:
        view.cut_off.add("sets of siap faji areas")
    return [tuple(area for area in ids if kept & bits[area]) for kept in best]


def _shipping_distance(isles: Archipelago, cities: Iterable[str], area: str) -> int:
    """An area that no sea joins to a city counts as farther than any other."""
    length = isles.chain_length(isles.coast_of(cities), isles.coast[area])
    return int(min(length, len(isles.seas) + 1))


def _open_to_opponents(view: Outlook, company: Company) -> set[str]:
    """The areas into which an opponent could expand or start a deed, if they were empty."""
    isles, position = view.isles, view.position.with_company(company.but(places=()))
    rivals = (rival for rival in position.producers if rival.owner != view.seat)
    areas = {area for rival in rivals for area in frontier(isles, position, rival)}
    return areas.union(*(starting_places(isles, position, deed) for deed in position.offer))


def _union(choices: Iterable[Sequence[str]]) -> list[str]:
    return sorted({area for areas in choices for area in areas})
