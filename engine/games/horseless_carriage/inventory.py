"""What should be where on the real table."""

from engine.core.words import capital, count, listed
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, Dealership
from engine.games.horseless_carriage.terms import (
    BAND_NAMES,
    DIMENSIONS,
    NUMERALS,
    TRACK_PLACES,
    TYPE_NAMES,
)


def inventory(box: Box, position: CarriagePosition) -> dict[str, list[str]]:
    prices = [f"${price} on {BAND_NAMES[b]}" for b, price in enumerate(position.prices) if price]
    claims = sorted((slot, seat) for seat, slot in position.claims.items())
    return {
        "Clock and focus": [
            f"Year {position.year}, with the clock on {position.clock}",
            f"Focus, from slot 1: {listed(map(capital, position.focus))}",
            *(f"{capital(seat)} has taken slot {slot}" for slot, seat in claims),
        ],
        "Research tracks": _tracks(position),
        "Market": [
            f"Prices: {listed(prices) or 'none'}",
            *(
                f"{capital(niche.name)}: {pieces}"
                for niche in box.market.grid.values()
                if (pieces := pieces_text(position, niche.id))
            ),
        ],
        **{capital(seat): _company(box, position, seat) for seat in position.colours},
    }


def pieces_text(position: CarriagePosition, niche: str) -> str:
    return listed(
        count(number, f"{TYPE_NAMES[kind]} {what}")
        for what, pieces in (("buyer", position.buyers), ("spark", position.sparks))
        for kind, number in sorted(pieces.get(niche, {}).items())
    )


def mainline_line(position: CarriagePosition, seat: str, index: int) -> str:
    company = position.companies[seat]
    mainline = company.factory.mainlines[index]
    specs = listed(f"{d} {mainline.spec(d)}" for d in DIMENSIONS if mainline.spec(d))
    stock = f"; {count(company.cars(index), 'car')} left" if position.phase == "sell" else ""
    return f"Mainline {index + 1}, {TYPE_NAMES[mainline.type]}: {specs or 'no specs'}{stock}"


def dealership_line(box: Box, position: CarriagePosition, seat: str, dealership: Dealership) -> str:
    numbers = listed(str(index + 1) for index in dealership.mainlines)
    lines = f"mainline{'s' * (len(dealership.mainlines) > 1)} {numbers}"
    marketing = count(dealership.marketing, "marketing department")
    window = position.companies[seat].windows.get(dealership.name)
    where = f"; window on {box.market.window_name(window)}" if window else ""
    return f"{dealership.name}: {lines if numbers else 'no mainline'}; {marketing}{where}"


def _tracks(position: CarriagePosition) -> list[str]:
    return [
        f"{capital(d)} ({place}{', obsolescence marker' * (d == position.outgoing)}), minimum "
        f"{position.minimum(d)}: "
        + ", ".join(f"{capital(seat)} {position.step(seat, d)}" for seat in position.colours)
        for d, place in zip(position.tracks, TRACK_PLACES, strict=True)
    ]


def _company(box: Box, position: CarriagePosition, seat: str) -> list[str]:
    company = position.companies[seat]
    factory = company.factory
    lines = [
        f"${company.wealth}, capacity {company.capacity}, {count(company.gantt, 'Gantt chart')}",
        f"Departments: {factory.research} research, {factory.planning} planning",
    ]
    lines += [mainline_line(position, seat, index) for index in range(len(factory.mainlines))]
    lines += [dealership_line(box, position, seat, d) for d in factory.dealerships]
    if placed := position.face_down.get(seat):
        lines.append(f"A card beside quadrant {NUMERALS[placed.quadrant]}")
    if company.spent:
        lines.append(f"Cards played: {'; '.join(box.cards[card].name for card in company.spent)}")
    return lines
