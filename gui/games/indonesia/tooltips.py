"""What is said about the thing under the pointer."""

from engine.core.words import capital, count, listed, ordinal
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.growth import remaining_demand
from engine.games.indonesia.terms import (
    TRACK_NAMES,
    TRACKS,
    VALUES,
    Track,
    deed_mark,
    kind_name,
    research_mark,
)
from engine.games.indonesia.wording import size_text
from gui.games.indonesia.marks import company_mark, seat_mark

_MEANINGS: dict[Track, str] = {
    "slots": "How many companies the seat may own",
    "mergers": "The most deeds in a merger that it announces",
    "hull": "The goods that each of its ships carries for a company",
    "expansion": "The most areas or ships that one of its companies adds",
    "bid": "Multiplies its bid for turn order",
}


def short_name(isles: Archipelago, company: Company) -> str:
    """Return the province of a company's first deed, and how many deeds it has besides."""
    first, *others = company.deeds
    home = isles.province_names[isles.deeds[first].province]
    return f"{home} +{len(others)}" if others else home


def describe(isles: Archipelago, position: IndonesiaPosition, mark: str) -> str:
    if mark in isles.eastness:
        return "\n".join([capital(isles.name(mark)), *_contents(isles, position, mark)])
    for deed in isles.deeds.values():
        if mark == deed_mark(deed.id):
            limits = ", ".join(f"{ships} in era {era}" for era, ships in deed.ship_limit.items())
            worth = f"Most ships: {limits}" if limits else f"A good sells for {VALUES[deed.kind]}"
            return f"Deed on offer: {isles.deed_name(deed.id)}\n{worth}"
    for company in position.companies.values():
        if mark == company_mark(company.id):
            lines = [_company_line(isles, company), count(len(company.deeds), "deed")]
            lines += ["Merged in this round"] if company.is_merged else []
            lines += ["Has operated"] if company.has_operated else []
            return "\n".join(lines)
    for seat, player in position.players.items():
        if mark == seat_mark(seat):
            return "\n".join(_seat_lines(position, seat))
        for track in TRACKS:
            if mark == research_mark(seat, track):
                title = f"{capital(seat)}’s {TRACK_NAMES[track]}: level {player.level(track)}"
                return f"{title}\n{_MEANINGS[track]}"
    return ""


def _seat_lines(position: IndonesiaPosition, seat: str) -> list[str]:
    player = position.players[seat]
    lines = [
        f"{capital(seat)} is {ordinal(position.order.index(seat) + 1)} in turn order",
        f"Cash {player.cash} and bank {player.bank} make {player.cash + player.bank}",
    ]
    if player.earnings:
        kept = "kept apart from the cash" if position.era == "C" else "which is in the cash"
        lines.append(f"Earned in this round: {player.earnings}, {kept}")
    return lines


def _contents(isles: Archipelago, position: IndonesiaPosition, place: str) -> list[str]:
    lines = [_demand_line(position, place)] if place in position.cities else []
    lines += [_company_line(isles, c) for c in position.producers if place in c.places]
    for line in position.lines:
        if ships := line.places.count(place):
            name, hull = isles.owned_name(line), position.players[line.owner].hull
            lines.append(f"{name}: {count(ships, 'ship')} of hull {hull}")
    return lines or ["Empty"]


def _company_line(isles: Archipelago, company: Company) -> str:
    return f"{isles.owned_name(company)}, {size_text(company)}"


def _demand_line(position: IndonesiaPosition, city: str) -> str:
    goods = remaining_demand(position)[city]
    wanted = listed(f"{number} {kind_name(kind)}" for kind, number in goods.items() if number)
    return f"A city of size {position.cities[city]}, which buys {wanted or 'nothing more'}"
