"""A production company's expansion: whether it buys an area, and where it grows."""

from engine.core.mind import Mind, Preference, fewest
from engine.games.indonesia.archipelago import FAR, Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import is_last_round
from engine.games.indonesia.rules.land import open_land
from engine.games.indonesia.rules.operations import Operation
from engine.geometry.paths import spread


def expand_production(view: Outlook, mind: Mind, operation: Operation) -> Operation:
    if operation.must_expand:
        mind.note("It sold every good, so it expands for free")
    elif not operation.targets:
        mind.note("It can add no area: it lacks the room, the cash or the Expansion level")
    while areas := operation.targets:
        now = view.at(operation.position)
        if operation.price and not (areas := _worth_buying(now, mind, operation.company, areas)):
            break
        area = mind.choose(now.places("New area", areas), *_directions(now, operation.company))
        operation = operation.expanded(area)
    return operation


def _worth_buying(view: Outlook, mind: Mind, company: Company, areas: list[str]) -> list[str]:
    isles, settings = view.isles, view.settings
    if is_last_round(isles, view.position) and not settings.buys_in_last_round:
        text = "It buys no area in the last round, since the area could never yield"
        mind.note(text, ruling=True, clause="last round")
        return []
    if company.size < settings.small_company and view.player.cash > settings.rich_above:
        text = f"It buys an area: the company is small, and it has over {settings.rich_above}"
        mind.note(text, areas, clause="small company")
        return areas
    seas, sellable = isles.coast_of(company.places), view.fresh_market(company).most_goods
    opening = [area for area in areas if isles.coast[area] - seas]
    is_sold: dict[tuple[tuple[int, Seas], ...], bool] = {}

    def sells_more(area: str) -> bool:
        # Areas that leave the zones with the same sizes and shores give the same sale.
        places = (*company.places, area)
        shape = tuple((len(zone.areas), zone.seas) for zone in isles.zones(places))
        if shape not in is_sold:
            is_sold[shape] = view.fresh_market(company.but(places=places)).most_goods > sellable
        return is_sold[shape]

    selling = [area for area in areas if area not in opening and sells_more(area)]
    if selling:
        text = "Worth buying: an area whose good could be sold if no city had bought any yet"
        mind.note(text, selling, clause="shippable", ruling=True)
    if opening:
        mind.note("Worth buying: an area on a new sea", opening, clause="new sea")
    if not (selling or opening):
        mind.note("It buys no area: none reaches a new sea or gives a good that could be shipped")
    return selling + opening


def _directions(view: Outlook, company: Company) -> tuple[Preference[str], ...]:
    isles = view.isles
    land = open_land(isles, view.position, company.kind, company.deeds)
    seas = isles.coast_of(company.places)
    to_sea = spread(isles.land, (area for area in land if isles.coast[area] - seas), land)
    rivals = {area for c in view.producers if c.owner != view.seat for area in c.places}
    empty = isles.land.keys() - view.position.occupied
    to_rival = spread(isles.land, rivals, empty | rivals)
    return (
        fewest("areas from a new sea", lambda area: to_sea.get(area, FAR)),
        fewest("areas from an opponent’s company", lambda area: to_rival.get(area, FAR)),
    )
