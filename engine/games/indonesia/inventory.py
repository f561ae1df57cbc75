"""What should be on the real table."""

from collections.abc import Iterator

from engine.core.inventory import Counter, Inventory, Item, Kind, Pile, Place, Stop
from engine.core.speech import Piece
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import is_on_table
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import TRACK_NAMES, TRACKS, deed_mark, kind_name, research_mark
from engine.games.indonesia.wording import size_text


def inventory(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> Inventory:
    stops = [
        Stop.by_kind("Cities", _cities(isles, position)),
        Stop.by_kind("Goods on the cities", _sold(isles, position)),
        Stop.of("Deeds on offer", _offer(isles, position), map(isles.deed_name, position.offer)),
        *(stop for seat in position.order for stop in _companies(isles, position, seat)),
        Stop.of("Research", _research(position), (_levels(position, s) for s in position.order)),
    ]
    money = Stop.by_place("Turn order and money", _order_and_money(settings, position))
    kept = listed(
        f"{capital(seat)} (cash {player.cash}, bank {player.bank})"
        for seat, player in position.players.items()
        if not is_on_table(settings, position, seat)
    )
    return Inventory.of([*stops, money.noting(kept and f"The app keeps the money of {kept}.")])


def _cities(isles: Archipelago, position: IndonesiaPosition) -> Iterator[Pile]:
    for area in isles.west_to_east(position.cities):
        size = position.cities[area]
        # The drawing's city is one of size 1.
        piece = Piece(kind="city") if size == 1 else None
        names = f"size {size} city", f"size {size} cities"
        yield Pile(Kind(("city", size), *names, piece=piece, family="cities"), _place(isles, area))


def _sold(isles: Archipelago, position: IndonesiaPosition) -> Iterator[Pile]:
    for area in isles.west_to_east(position.bought):
        place = Place(area, f"the city of {isles.city_name(area)}", id="city")
        for good, number in position.bought[area].items():
            name, piece = f"sold {kind_name(good)} good", Piece(kind=good)
            kind = Kind(("sold", good), name, piece=piece, family="sold goods")
            yield Pile(kind, place, number)


def _offer(isles: Archipelago, position: IndonesiaPosition) -> Iterator[Pile]:
    for deed in position.offer:
        yield Pile(_deed(isles, deed), Place(deed_mark(deed), "the map"))


def _companies(isles: Archipelago, position: IndonesiaPosition, seat: str) -> Iterator[Stop]:
    for title, is_shipping in (("production", False), ("ships", True)):
        companies = [c for c in position.owned_by(seat) if c.is_shipping == is_shipping]
        items = (item for company in companies for item in _company(isles, company))
        sizes = (f"{isles.company_name(company)}: {size_text(company)}" for company in companies)
        kinds = [company.kind for company in companies]
        places = (line for c in companies for line in _places(isles, c, kinds.count(c.kind) > 1))
        yield Stop.of(f"{capital(seat)}’s {title}", items, sizes)._replace(places=(*places,))


def _places(isles: Archipelago, company: Company, has_twin: bool) -> Iterator[str]:
    """Areas are counted by province, since the map shows which they are.

    The company is named if its owner has another of its kind.
    """
    whose = f" of {isles.company_name(company)}" if has_twin else ""
    name = isles.name if company.is_shipping else isles.city_name
    names = [*map(name, isles.west_to_east(company.places))]
    what = "ship" if company.is_shipping else f"{kind_name(company.kind)} good"
    for place in dict.fromkeys(names):
        yield f"{capital(place)}: {count(names.count(place), what)}{whose}"


def _company(isles: Archipelago, company: Company) -> Iterator[Pile]:
    owner, piece = company.owner, Piece(kind=company.kind, colour=company.owner)
    if company.is_shipping:
        line = isles.company_name(company)
        kind = Kind(("ship", company.id), f"ship of {line}", f"ships of {line}", owner, piece)
    else:
        # A good shows no owner, so it stays as it is when a company changes hands.
        name = f"{kind_name(company.kind)} good"
        kind = Kind(company.kind, name, owner=owner, piece=piece, family="goods")
    for place in isles.west_to_east(company.places):
        yield Pile(kind, _place(isles, place))
    slot = f"a slot of {capital(owner)}’s"
    if len(company.deeds) > 1:
        slot = f"{capital(owner)}’s {kind_name(company.kind)} stack"
    for deed in company.deeds:
        kind = _deed(isles, deed)._replace(owner=owner)
        yield Pile(kind, Place("", slot, "in", id=(owner, company.id)))


def _research(position: IndonesiaPosition) -> Iterator[Counter]:
    for seat in position.order:
        for track in TRACKS:
            name, level = TRACK_NAMES[track], position.players[seat].level(track)
            mark = research_mark(seat, track)
            yield Counter(mark, f"{capital(seat)}’s {name}", level, mark, owner=seat)


def _levels(position: IndonesiaPosition, seat: str) -> str:
    levels = (
        f"{TRACK_NAMES[track]}\u00a0{position.players[seat].level(track)}" for track in TRACKS
    )
    return f"{capital(seat)}: {', '.join(levels)}"


def _order_and_money(settings: IndonesiaSettings, position: IndonesiaPosition) -> Iterator[Item]:
    order = position.order
    yield Counter("order", "the turn order", order, words=", ".join(map(capital, order)))
    for seat in order:
        if is_on_table(settings, position, seat):
            player = position.players[seat]
            sums = {"cash": player.cash, "bank": player.bank}
            if player.earnings:
                sums["earnings"] = player.earnings
            for purse, amount in sums.items():
                yield Counter((purse, seat), f"{capital(seat)}’s {purse}", amount, owner=seat)


def _deed(isles: Archipelago, deed: str) -> Kind:
    name = f"the {isles.deed_name(deed)} deed"
    return Kind(deed_mark(deed), name, family="deeds", is_unique=True)


def _place(isles: Archipelago, place: str) -> Place:
    return Place(place, isles.name(place), "in", holds_one=place not in isles.water)
