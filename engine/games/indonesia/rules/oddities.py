"""What can be wrong with a corrected or loaded position."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from engine.core.words import capital, count
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import era_is_ending, starting_places
from engine.games.indonesia.rules.land import beside_same_good
from engine.games.indonesia.rules.rounds import deeds_of_era
from engine.games.indonesia.terms import ERAS, kind_name


def unknown_ids(isles: Archipelago, position: IndonesiaPosition) -> Iterator[str]:
    auction, removal, hands = position.auction, position.removal, position.hands or {}
    companies = position.companies.values()
    seats = [position.turn, *position.players, *position.order, *position.city_turns]
    seats += [*position.bids, *position.done, *hands, *(company.owner for company in companies)]
    deeds = [deed for company in companies for deed in company.deeds]
    if auction:
        seats += [auction.announcer, auction.bidder, *auction.out, *dict(auction.calls)]
    if removal:
        seats.append(removal.announcer)
    cards = [*position.seen_cards, *(card for hand in hands.values() for card in hand)]
    yield from _missing("seat", seats, position.colours)
    yield from _missing("deed", [*deeds, *position.offer], isles.deeds)
    yield from _missing("city card", cards, isles.cards)
    yield from _missing("area", [*position.occupied, *position.bought], isles.land)
    yield from _missing("sea", (sea for line in position.lines for sea in line.places), isles.water)
    for seat in position.colours:
        if seat not in position.players or position.order.count(seat) != 1:
            yield f"{seat}’s player aid or its one place in the turn order"
    for deed, uses in Counter([*deeds, *position.offer]).items():
        if uses > 1:
            yield f"a second deed {deed!r}"
    for key, company in position.companies.items():
        if key != company.id:
            yield f"a company whose first deed is {key!r}"


def oddities(isles: Archipelago, position: IndonesiaPosition) -> Iterator[str]:
    for seat in position.order:
        owned, player = len(position.owned_by(seat)), position.players[seat]
        if owned > player.slots:
            yield f"{capital(seat)} owns {owned} companies with {count(player.slots, 'slot')}."
        if player.bank < 0:
            yield f"{capital(seat)}’s bank is below zero."
    for _, company in sorted(position.companies.items()):
        name = isles.company_name(company)
        yield from (f"{name} {text}." for text in _company(isles, position, company))
    pieces = Counter([*position.cities, *(a for c in position.producers for a in c.places)])
    yield from (f"{isles.name(area)} holds {n} pieces." for area, n in pieces.items() if n > 1)
    for deed in position.offer:
        if isles.deeds[deed].era != position.era:
            yield f"{isles.deed_name(deed)} is on offer outside its era."
    yield from _boxed_deeds(isles, position)
    yield from _cities(isles, position)


def _boxed_deeds(isles: Archipelago, position: IndonesiaPosition) -> Iterator[str]:
    """A deed that found no room may find some later, so only a suspicious lack is named."""
    if position.phase in ("cities", "over") or not era_is_ending(isles, position):
        return
    boxed = [deed for deed in deeds_of_era(isles, position) if deed not in position.offer]
    boxed = [deed for deed in boxed if starting_places(isles, position, deed)]
    kinds = {isles.deeds[deed].kind for deed in boxed}
    if len(kinds) > 1 or "shipping" in kinds:
        yield (
            f"Era {position.era} ends with this round, although the box holds "
            f"{count(len(boxed), 'deed')} that should be on offer or owned."
        )


def _company(isles: Archipelago, position: IndonesiaPosition, company: Company) -> Iterator[str]:
    deeds = [isles.deeds[deed] for deed in company.deeds]
    kinds = {"rice", "spice"} if company.kind == "siap-faji" else {company.kind}
    if {deed.kind for deed in deeds} != kinds:
        yield "has deeds that do not make its kind"
    if any(ERAS.index(deed.era) > ERAS.index(position.era) for deed in deeds):
        yield "has a deed of a later era"
    if not company.places and company.kind != "siap-faji":
        yield "has nothing on the map"
    if company.is_shipping:
        if company.size > (limit := isles.ship_limit(company.deeds, position.era)):
            yield f"has {count(company.size, 'ship')}, and its limit is {limit}"
    elif beside_same_good(isles, position, company.kind, company.deeds) & set(company.places):
        yield f"touches another {kind_name(company.kind)} company"


def _cities(isles: Archipelago, position: IndonesiaPosition) -> Iterator[str]:
    for size, number in sorted(Counter(position.cities.values()).items()):
        if number > (stones := isles.stones.get(size, 0)):
            yield f"There are {number} cities of size {size}, and the box holds {stones}."
    for name, number in Counter(map(isles.city_name, position.cities)).items():
        if number > 1:
            yield f"{name} has {number} cities."
    for city, size in position.cities.items():
        if not isles.coast[city]:
            yield f"The city in {isles.city_name(city)} is inland."
        if any(number > size for number in position.bought.get(city, {}).values()):
            yield f"The city in {isles.city_name(city)} has bought more than its size."


def _missing(what: str, ids: Iterable[str], known: Container[str]) -> list[str]:
    return [f"the {what} {name!r}" for name in sorted(set(ids)) if name not in known]
