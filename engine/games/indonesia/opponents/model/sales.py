"""Deliveries, approximately: the cheapest chain is filled first, and no good is ever rerouted.

So the model now and then sells a good fewer than the referee would demand, and never more.
"""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import lowest
from engine.games.indonesia.opponents.model.land import total, union
from engine.games.indonesia.opponents.model.layout import (
    ERA_C,
    FEE,
    HULL,
    KINDS,
    MEMBERS,
    NOBODY,
    RICE,
    SHIPPING,
    Chart,
    Ints,
    State,
)

_IMAGINED = SHIPPING
"""The row of demand that no real sale uses."""
_RIVALS_SHIP = 8
"""What a ship of another seat costs, in ships of one's own."""


@inner
def renew_demand(state: State, row: int) -> None:
    state.wanting[row] = (1 << state.city_count) - 1
    for city in range(state.city_count):
        state.wants[row, city] = 1 + (state.of_size[2] >> city & 1)
        state.wants[row, city] += 2 * (state.of_size[3] >> city & 1)


@inner
def _chain_length(state: State, chart: Chart, shore: int, line: int, row: int) -> int:
    """Return the ships of a line's shortest chain with room to a buyer, or 0 if it has none.

    `rings` then holds the seas at each distance, and the last of them only the buyer's.
    """
    ahead = state.open_seas[line]
    ring, length = shore & ahead, 0
    while ring:
        state.rings[length] = ring
        ahead &= ~ring
        beyond = 0
        while ring:
            sea = lowest(ring)
            ring &= ring - 1
            if state.ports[sea] & state.wanting[row]:
                state.rings[length] = 1 << sea
                return length + 1
            beyond |= chart.water[sea]
        ring = beyond & ahead
        length += 1
    return 0


@inner
def _fill_chain(state: State, chart: Chart, zone: int, line: int, length: int, row: int) -> int:
    """Send all that fits along the chain in `rings`, and return how many goods that is."""
    hull, sea = state.level[state.owner[line], HULL], lowest(state.rings[length - 1])
    city = lowest(state.ports[sea] & state.wanting[row])
    goods, chain = min(state.unsold[zone], state.wants[row, city]), 0
    for index in range(length - 1, -1, -1):
        if chain:
            sea = lowest(state.rings[index] & chart.water[sea])
        chain |= 1 << sea
        goods = min(goods, hull * state.ships[line, sea] - state.load[sea, line])
    while chain:
        sea = lowest(chain)
        chain &= chain - 1
        state.load[sea, line] += goods
        if state.load[sea, line] >= hull * state.ships[line, sea]:
            state.open_seas[line] &= ~(1 << sea)
    state.uses[line] += goods * length
    state.unsold[zone] -= goods
    state.wants[row, city] -= goods
    if not state.wants[row, city]:
        state.wanting[row] &= ~(1 << city)
    return int(goods)


@inner
def lines_on(state: State, shore: int) -> int:
    found, lines = 0, state.of_kind[SHIPPING]
    while lines:
        line = lowest(lines)
        lines &= lines - 1
        if state.seas[line] & shore:
            found |= 1 << line
    return found


@inner
def _carry(state: State, chart: Chart, zones: int, lines: int, seat: int, row: int) -> int:
    """Ship the goods of some zones, and return how many are sold. `uses` counts the ships."""
    left, sold = lines, 0
    while left:
        line = lowest(left)
        left &= left - 1
        state.uses[line] = 0
        seas = state.open_seas[line] = state.seas[line]
        while seas:
            state.load[lowest(seas), line] = 0
            seas &= seas - 1
    while zones:
        zone = lowest(zones)
        zones &= zones - 1
        state.unsold[zone], shore, useful = state.zone_areas[zone], state.zone_seas[zone], lines
        while state.unsold[zone] and useful:
            best, least, left, last, length = NOBODY, 1 << 20, useful, NOBODY, 0
            while left:
                last = lowest(left)
                left &= left - 1
                length = _chain_length(state, chart, shore, last, row)
                cost = length if state.owner[last] == seat else length * _RIVALS_SHIP
                if not length:
                    useful &= ~(1 << last)
                elif cost < least:
                    best, least = last, cost
            if best != NOBODY:
                if best != last:
                    length = _chain_length(state, chart, shore, best, row)
                sold += _fill_chain(state, chart, zone, best, length, row)
    return sold


@inner
def deliver(state: State, chart: Chart, company: int, row: int) -> int:
    """Return how many goods a producer sells, and note how it fared. No money moves yet."""
    lines = lines_on(state, state.seas[company])
    sold = _carry(state, chart, state.zones[company], lines, state.owner[company], row)
    uses = stranded = full_lines = 0
    while lines:
        line = lowest(lines)
        lines &= lines - 1
        uses += state.uses[line]
        full = state.seas[line] & ~state.open_seas[line]
        if full and sold < state.pieces[company]:
            buyers = union(state.ports, state.seas[line]) & state.wanting[row]
            if buyers:
                stranded = max(stranded, total(state.wants[row], buyers))
                full_lines |= 1 << line
                state.full_seas[line] |= full
    state.outlet[company], state.full_lines[company] = sold, full_lines
    state.stranded[company] = min(stranded, state.pieces[company] - sold)
    state.fees_paid[company] = FEE * (uses + 1.5) / (sold + 1)
    return sold


@inner
def pay_for_sale(state: State, chart: Chart, company: int, sold: int) -> None:
    """Pay the producer for so many goods, and the lines for their `uses`."""
    purse = state.earnings if state.era == ERA_C else state.cash
    purse[state.owner[company]] += sold * chart.price[state.kind[company]]
    lines = lines_on(state, state.seas[company])
    while lines:
        line = lowest(lines)
        lines &= lines - 1
        purse[state.owner[company]] -= FEE * state.uses[line]
        purse[state.owner[line]] += FEE * state.uses[line]
        state.takings[line] += FEE * state.uses[line]


@inner
def sell_as_told(state: State, chart: Chart, company: int, goods: Ints) -> None:
    """Make a sale that the referee has worked out. Each row is a city, a line and its ships."""
    for line in range(MEMBERS):
        state.uses[line] = 0
    kind = state.kind[company]
    for good in range(len(goods)):
        city, line = goods[good, 0], goods[good, 1]
        state.uses[line] += goods[good, 2]
        state.wants[kind, city] -= 1
        if state.wants[kind, city] <= 0:
            state.wanting[kind] &= ~(1 << city)
    state.outlet[company] = len(goods)
    pay_for_sale(state, chart, company, len(goods))


@inner
def saleable(state: State, chart: Chart, first: int, second: int) -> int:
    """Return how many goods two producers could sell as one, before any city has bought."""
    renew_demand(state, _IMAGINED)
    lines = lines_on(state, state.seas[first] | state.seas[second])
    return _carry(state, chart, state.zones[first] | state.zones[second], lines, NOBODY, _IMAGINED)


@inner
def imagine_round(state: State, chart: Chart) -> None:
    """Note how each company would fare in a whole round, on the map as it stands."""
    for kind in range(RICE, KINDS):
        renew_demand(state, _IMAGINED)
        for place in range(chart.seat_count):
            companies = state.of_kind[kind] & state.owned[state.order[place]]
            while companies:
                company = lowest(companies)
                companies &= companies - 1
                deliver(state, chart, company, _IMAGINED)
                lines = lines_on(state, state.seas[company])
                while lines:
                    line = lowest(lines)
                    lines &= lines - 1
                    state.income[line] += FEE * state.uses[line]
                    if state.operated >> company & 1:
                        state.takings[line] += FEE * state.uses[line]
