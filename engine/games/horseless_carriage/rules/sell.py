"""Phase 5: Sell."""

from collections.abc import Iterator, Mapping
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count, listed
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, added
from engine.games.horseless_carriage.rules.brochures import reach, servable, shortfalls, stock
from engine.games.horseless_carriage.terms import (
    CAR_TYPES,
    TYPE_NAMES,
    CarType,
    Window,
    lifted_mark,
)


class Sale(NamedTuple):
    """What one dealership would sell in one niche."""

    seat: str
    dealership: Dealership
    niche: str
    cars: dict[CarType, int]
    revenue: int

    @property
    def cars_text(self) -> str:
        return listed(count(number, TYPE_NAMES[kind]) for kind, number in self.cars.items())


def price(box: Box, position: CarriagePosition, niche: str, cars: Mapping[CarType, int]) -> int:
    base = position.prices[box.market.niches[niche].band]
    return sum(number * (base + box.sheet.bonuses[kind]) for kind, number in cars.items())


def buyer_values(box: Box, position: CarriagePosition, types: set[CarType]) -> dict[str, int]:
    """Return what the buyers of some types would pay in each niche, given cars enough."""
    return {
        niche: price(box, position, niche, {k: n for k, n in held.items() if k in types})
        for niche, held in position.buyers.items()
    }


def window_value(box: Box, window: Window, values: Mapping[str, int]) -> int:
    return sum([values[niche] for niche in box.market.covers[window] if niche in values])


def sales(box: Box, position: CarriagePosition, seat: str) -> Iterator[Sale]:
    """Yield every sale open to a seat, through a window that it has placed or could place."""
    company = position.companies[seat]
    for dealership in company.factory.dealerships:
        held = stock(company, dealership)
        if not (cars := [(kind, held[kind]) for kind in CAR_TYPES if held.get(kind)]):
            continue
        niches = servable(box, position, company.factory, dealership)
        if window := company.windows.get(dealership.name):
            niches = niches.intersection(box.market.covers[window])
        for niche in sorted(niches.intersection(position.buyers)):
            wanted = position.buyers[niche]
            sold = {kind: min(wanted[kind], number) for kind, number in cars if wanted.get(kind)}
            if sold:
                yield Sale(seat, dealership, niche, sold, price(box, position, niche, sold))


def can_sell(box: Box, position: CarriagePosition, seat: str) -> bool:
    return any(sales(box, position, seat))


def windows_for(box: Box, position: CarriagePosition, sale: Sale) -> list[Window]:
    """Return the windows for a sale: the one on the market, or else any legal one."""
    company = position.companies[sale.seat]
    if window := company.windows.get(sale.dealership.name):
        return [window]
    reached = reach(position, company.factory, sale.dealership)
    return (
        box.market.windows_over(sale.niche, sale.dealership.marketing, reached) if reached else []
    )


def as_move(position: CarriagePosition, sale: Sale, window: Window) -> Sell:
    name = sale.dealership.name
    is_new = name not in position.companies[sale.seat].windows
    return Sell(
        seat=sale.seat, dealership=name, niche=sale.niche, window=window if is_new else None
    )


def legal_sales(box: Box, position: CarriagePosition) -> Iterator[Sell]:
    for sale in sales(box, position, position.turn):
        for window in windows_for(box, position, sale):
            yield as_move(position, sale, window)


def idle_windows(box: Box, position: CarriagePosition) -> Iterator[Sell]:
    """Yield each window that sells nothing, which a human may lay in place of a sale."""
    seat, company = position.turn, position.companies[position.turn]
    if seat in position.automas:
        return
    selling = {(sale.dealership.name, sale.niche) for sale in sales(box, position, seat)}
    for dealership in company.factory.dealerships:
        name, reached = dealership.name, reach(position, company.factory, dealership)
        if reached and name not in company.windows:
            for window in box.market.windows(dealership.marketing, reached):
                if selling.isdisjoint((name, niche) for niche in box.market.covers[window]):
                    yield Sell(seat=seat, dealership=name, window=window)


def window_merit(box: Box, window: Window, values: Mapping[str, int]) -> tuple[int, int]:
    """Return what a human is likely to want: the most buyers, and then the least overhang."""
    return window_value(box, window, values), -box.market.overhang(window)


def best_first(box: Box, position: CarriagePosition) -> list[Sell]:
    """Return every legal sale, by its revenue and then by the merit of its window."""
    factory, ranked = position.factory(position.turn), []
    values = {d.name: buyer_values(box, position, factory.types_at(d)) for d in factory.dealerships}
    merit = cache(lambda name, window: window_merit(box, window, values[name]))
    for sale in sales(box, position, position.turn):
        for window in windows_for(box, position, sale):
            rank = sale.revenue, merit(sale.dealership.name, window)
            ranked.append((rank, as_move(position, sale, window)))
    return [move for _, move in sorted(ranked, key=itemgetter(0), reverse=True)]


def place_window(
    box: Box, position: CarriagePosition, name: str, window: Window
) -> CarriagePosition:
    seat, company = position.turn, position.companies[position.turn]
    dealership = _dealership(position, name)
    shapes = box.market.shapes(dealership.marketing)
    if name in company.windows:
        raise IllegalMoveError(f"{name}’s window is on the market already, and stays where it is.")
    if (window.width, window.height) not in shapes:
        sizes = listed((f"{width}×{height}" for width, height in shapes), "or")
        raise IllegalMoveError(f"With its marketing, {name}’s window is {sizes}.")
    if window not in box.market.covers:
        raise IllegalMoveError("A window covers at least one niche.")
    if not servable(box, position, company.factory, dealership) >= {*box.market.covers[window]}:
        raise IllegalMoveError(
            f"{name} must meet the demands of every niche under its window, even the empty ones."
        )
    position = position.with_company(seat, windows={**company.windows, name: window})
    if seat in position.automas and not _has_sale(box, position, name):
        raise IllegalMoveError(
            f"Selling is compulsory for an automa, and {name} could sell nothing there."
        )
    return position


def sale_of(box: Box, position: CarriagePosition, move: Sell) -> Sale:
    """Return what a move sells, whichever window it is made through."""
    for sale in sales(box, position, move.seat):
        if (sale.dealership.name, sale.niche) == (move.dealership, move.niche):
            return sale
    raise IllegalMoveError(f"{move.dealership} has no car in stock that a buyer there would take.")


def sell(box: Box, position: CarriagePosition, move: Sell) -> CarriagePosition:
    dealership = _dealership(position, move.dealership)
    if move.window:
        position = place_window(box, position, move.dealership, move.window)
    if move.niche is None:
        if move.window is None:
            raise IllegalMoveError("Selling is compulsory: name a niche, or lay a window.")
        if _has_sale(box, position, move.dealership):
            raise IllegalMoveError(
                f"Selling is compulsory, and {move.dealership} has a buyer under that window."
            )
        return position
    company = position.companies[move.seat]
    if move.dealership not in company.windows:
        raise IllegalMoveError(f"{move.dealership} must place its window before it sells.")
    if move.niche not in box.market.covers[company.windows[move.dealership]]:
        raise IllegalMoveError(f"{move.dealership} sells only to a niche under its window.")
    sale, factory = sale_of(box, position, move), company.factory
    cars = [company.cars(index) for index in range(len(factory.mainlines))]
    # Shared mainlines go last, so that their cars are left for the other dealership.
    mainlines = sorted(dealership.mainlines, key=factory.sharers)
    for kind, number in sale.cars.items():
        for _ in range(number):
            cars[next(m for m in mainlines if cars[m] and factory.mainlines[m].type == kind)] -= 1
    position = position.with_company(
        move.seat, stock=(*cars,), wealth=company.wealth + sale.revenue
    )
    return without_buyers(position, sale)


def without_buyers(position: CarriagePosition, sale: Sale) -> CarriagePosition:
    """Return the position without the buyers that a sale serves."""
    buyers = position.buyers
    for kind, number in sale.cars.items():
        buyers = added(buyers, sale.niche, kind, -number)
    return position.but(buyers=buyers)


def close_market(position: CarriagePosition) -> Outcome[CarriagePosition]:
    event = Event(text="Nobody can sell this year.")
    companies = position.companies.items()
    if marks := [lifted_mark(seat, w) for seat, c in companies for w in c.windows.values()]:
        event = Event(
            text=f"Take {count(len(marks), 'window')} off the market",
            detail="Nobody can sell any more.",
            hands=True,
            marks=(*marks,),
            pieces=len(marks),
        )
    for seat in position.colours:
        position = position.with_company(seat, stock=(), windows={})
    return Outcome(position, (event,))


def _has_sale(box: Box, position: CarriagePosition, name: str) -> bool:
    return any(sale.dealership.name == name for sale in sales(box, position, position.turn))


def _dealership(position: CarriagePosition, name: str) -> Dealership:
    factory = position.factory(position.turn)
    if (dealership := factory.dealership(name)) is None:
        raise IllegalMoveError(f"{capital(position.turn)} has built no dealership {name!r}.")
    if short := shortfalls(position, factory, dealership):
        raise IllegalMoveError(f"{name} is below the minimum in {listed(short)}: it sells nothing.")
    return dealership
