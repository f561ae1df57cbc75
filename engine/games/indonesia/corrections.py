"""Changing a position by hand, whatever the rules say.

Money and levels are `position.with_player(seat, …)`, and the round is `position.but(…)`.
A company's flags are `position.with_company(company.but(…))`.
"""

from collections.abc import Sequence

from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition, Removal
from engine.games.indonesia.rules import mergers, rounds
from engine.games.indonesia.terms import ERAS, Era, Kind, Phase

# The map


def clear_area(position: IndonesiaPosition, area: str) -> IndonesiaPosition:
    for company in position.producers:
        if area in company.places:
            places = tuple(other for other in company.places if other != area)
            position = position.with_company(company.but(places=places))
    return position.but(
        cities={city: size for city, size in position.cities.items() if city != area},
        bought={city: goods for city, goods in position.bought.items() if city != area},
    )


def set_city(position: IndonesiaPosition, area: str, size: int) -> IndonesiaPosition:
    """Put a city of this size in place of whatever is there. Size 0 empties the area."""
    if not (size and area in position.cities):
        position = clear_area(position, area)
    return position.but(cities={**position.cities, area: size}) if size else position


def set_bought(
    position: IndonesiaPosition, city: str, good: Kind, number: int
) -> IndonesiaPosition:
    goods = {**position.bought.get(city, {}), good: number}
    bought = {**position.bought, city: {kind: n for kind, n in goods.items() if n}}
    return position.but(bought={area: goods for area, goods in bought.items() if goods})


def add_piece(
    isles: Archipelago, position: IndonesiaPosition, deed: str, place: str
) -> IndonesiaPosition:
    """Add a ship to a sea, or put a good in place of whatever is on an area."""
    is_shipping = _company(position, deed).is_shipping
    if place not in (isles.water if is_shipping else isles.land):
        raise IllegalMoveError("A ship goes in a sea, and a good on land.")
    position = position if is_shipping else clear_area(position, place)
    company = _company(position, deed)
    return position.with_company(company.but(places=(*company.places, place)))


def remove_piece(position: IndonesiaPosition, deed: str, place: str) -> IndonesiaPosition:
    company = _company(position, deed)
    if place not in company.places:
        raise IllegalMoveError("The company has no piece there.")
    places = list(company.places)
    places.remove(place)
    return position.with_company(company.but(places=(*places,)))


def move_piece(
    isles: Archipelago, position: IndonesiaPosition, deed: str, start: str, to: str
) -> IndonesiaPosition:
    """Move one of a company's ships to another sea, or one of its goods to an empty area."""
    _check_empty(isles, position, to)
    return add_piece(isles, remove_piece(position, deed, start), deed, to)


def move_city(
    isles: Archipelago, position: IndonesiaPosition, start: str, to: str
) -> IndonesiaPosition:
    """Move a city to an empty area, with the goods that it has bought."""
    _check_empty(isles, position, to)
    moved = set_city(clear_area(position, start), to, position.cities[start])
    for good, number in position.bought.get(start, {}).items():
        moved = set_bought(moved, to, good, number)
    return moved


def _check_empty(isles: Archipelago, position: IndonesiaPosition, place: str) -> None:
    if place in position.occupied:
        raise IllegalMoveError(f"{isles.name(place)} is taken: empty it first.")


# Deeds and cards


def set_deed(
    isles: Archipelago,
    position: IndonesiaPosition,
    deed: str,
    *,
    owner: str | None = None,
    on_offer: bool = False,
) -> IndonesiaPosition:
    """Give a deed to a seat as a company of its own, put it on offer, or put it in the box.

    A deed that leaves a merged company leaves the pieces behind.
    """
    old = position.company_of(deed)
    if old and owner and old.deeds == (deed,):
        return position.with_new_company(old.but(owner=owner))
    companies = {key: c for key, c in position.companies.items() if deed not in c.deeds}
    offer = {*position.offer, deed} if on_offer and not owner else set(position.offer) - {deed}
    position = position.but(companies=companies, offer=(*sorted(offer),))
    if old and (rest := tuple(other for other in old.deeds if other != deed)):
        kinds = {isles.deeds[other].kind for other in rest}
        kind = kinds.pop() if len(kinds) == 1 else old.kind
        position = position.with_company(old.but(deeds=rest, kind=kind))
    if owner:
        new = Company(deeds=(deed,), owner=owner, kind=isles.deeds[deed].kind, places=())
        position = position.with_new_company(new)
    return position


def add_deed(
    isles: Archipelago, position: IndonesiaPosition, kept: str, deed: str
) -> IndonesiaPosition:
    """Make a deed part of a company, as a merger of an earlier round has."""
    company = _company(position, kept)
    if deed not in joinable_deeds(isles, position, company):
        raise IllegalMoveError("A company takes a free deed of its kind, or rice joins spice.")
    kind = company.kind if company.kind == isles.deeds[deed].kind else "siap-faji"
    company = company.but(deeds=(*sorted((*company.deeds, deed)),), kind=kind)
    return set_deed(isles, position, deed).with_company(company)


def free_deeds(isles: Archipelago, position: IndonesiaPosition) -> list[str]:
    """Return the deeds of this era and the earlier ones that no company has."""
    eras = ERAS[: ERAS.index(position.era) + 1]
    return [d.id for d in isles.deeds.values() if d.era in eras and not position.company_of(d.id)]


def joinable_deeds(isles: Archipelago, position: IndonesiaPosition, company: Company) -> list[str]:
    kinds: set[Kind] = {company.kind}
    if position.era != "A" and company.kind in ("rice", "spice", "siap-faji"):
        kinds = {"rice", "spice"}
    return [deed for deed in free_deeds(isles, position) if isles.deeds[deed].kind in kinds]


def join_companies(position: IndonesiaPosition, kept: str, absorbed: str) -> IndonesiaPosition:
    """Merge two companies under the first one's owner, with no payment and no area lost."""
    merger = mergers.merger_of(position, (kept, absorbed))
    if not merger.is_compatible or merger.first == merger.second:
        raise IllegalMoveError("A company joins another of its kind, or rice joins spice.")
    joined = merger.result(merger.first.owner)
    return position.with_new_company(joined.but(has_operated=merger.first.has_operated))


def set_card(
    position: IndonesiaPosition, card: str, *, holder: str | None = None, is_seen: bool = False
) -> IndonesiaPosition:
    """Say whether a city card has been played, and who holds it if the app dealt."""
    seen = _including(position.seen_cards, card, is_seen)
    if position.hands is None:
        return position.but(seen_cards=seen)
    hands = {
        seat: _including(position.hands.get(seat, ()), card, seat == holder)
        for seat in position.colours
    }
    return position.but(seen_cards=seen, hands=hands)


# The course of the round


def set_order(position: IndonesiaPosition, order: Sequence[str]) -> IndonesiaPosition:
    if sorted(order) != sorted(position.colours):
        raise IllegalMoveError("The turn order has each seat once.")
    return position.but(order=(*order,))


def set_bid(position: IndonesiaPosition, seat: str, amount: int | None) -> IndonesiaPosition:
    """Change or take back a turn-order bid, moving the difference between cash and bank."""
    more, player = (amount or 0) - position.bids.get(seat, 0), position.players[seat]
    bids = {other: paid for other, paid in position.bids.items() if other != seat}
    position = position.with_player(seat, cash=player.cash - more, bank=player.bank + more)
    return position.but(bids=bids if amount is None else {**bids, seat: amount})


def set_done(position: IndonesiaPosition, seat: str, is_done: bool) -> IndonesiaPosition:
    """Say whether a seat has passed in this phase, or has had its research."""
    return position.but(done=_including(position.done, seat, is_done))


def set_out(position: IndonesiaPosition, seat: str, is_out: bool) -> IndonesiaPosition:
    """Say whether a seat has left the auction."""
    if (auction := position.auction) is None:
        raise IllegalMoveError("No auction is under way.")
    return position.but(auction=auction.but(out=_including(auction.out, seat, is_out)))


def set_auction_bid(position: IndonesiaPosition, bidder: str, bid: int) -> IndonesiaPosition:
    auction, _ = mergers.under_auction(position)
    out = _including(auction.out, bidder, False)
    auction = auction.but(bidder=bidder, bid=bid, out=out, calls=())
    return position.but(auction=auction, turn=position.after(bidder))


def set_removal(position: IndonesiaPosition, deed: str, keep: int) -> IndonesiaPosition:
    """Have a company's owner give up all but `keep` areas, as after a siap faji merger."""
    announcer = position.removal.announcer if position.removal else position.turn
    removal = Removal(company=_company(position, deed).id, keep=keep, announcer=announcer)
    return position.starting("removal").but(removal=removal)


def set_era(isles: Archipelago, position: IndonesiaPosition, era: Era) -> IndonesiaPosition:
    """Once the era's cities are placed, its deeds are on offer instead of the old ones."""
    position = position.but(era=era)
    if position.phase in ("cities", "over"):
        return position
    return position.but(offer=rounds.deeds_of_era(isles, position))


def set_phase(isles: Archipelago, position: IndonesiaPosition, phase: Phase) -> IndonesiaPosition:
    """Go to the beginning of a phase; an auction or a removal leads to the mergers' beginning."""
    if phase == "cities":
        return rounds.open_era(position.but(bids={}))
    if position.phase == "cities" and phase != "over":
        position = position.but(offer=rounds.deeds_of_era(isles, position))
    position = position.starting("mergers" if phase in ("auction", "removal") else phase)
    if phase not in ("growth", "over"):
        companies = {key: c.but(has_operated=False) for key, c in position.companies.items()}
        position = position.but(companies=companies, bought={})
    return position.but(city_turns=(), growing_to=3, bids={} if phase == "bids" else position.bids)


def set_turn(position: IndonesiaPosition, seat: str) -> IndonesiaPosition:
    """Give a seat the move, taking back its pass or its bid."""
    if position.phase == "cities":
        turns = list(position.city_turns)
        if seat in turns:
            turns.remove(seat)
        position = position.but(city_turns=(seat, *turns))
    elif position.phase == "bids":
        position = set_bid(position, seat, None)
    elif position.auction:
        position = set_out(position, seat, False)
    return set_done(position, seat, False).but(turn=seat)


def _including(names: tuple[str, ...], name: str, is_in: bool) -> tuple[str, ...]:
    others = tuple(other for other in names if other != name)
    return (*others, name) if is_in else others


def _company(position: IndonesiaPosition, deed: str) -> Company:
    if company := position.company_of(deed):
        return company
    raise IllegalMoveError("Give the deed to a seat first.")
