"""Filling the model's records from the box and a position.

Whatever would not fit is clipped or left out, so an odd position costs only judgement.
"""

from itertools import product

import numpy as np

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.market import Reach
from engine.games.horseless_carriage.opponents.fast import layout
from engine.games.horseless_carriage.opponents.fast.layout import MOST_STEPS, Array, State, Table
from engine.games.horseless_carriage.opponents.indices import TRACKS, Indices, bits, marker_bits
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.terms import (
    CAR_TYPES,
    DIMENSIONS,
    MARKET_SIDE,
    NUMERALS,
    Spark,
    Window,
)

_PHASES = ("research", "focus", "build", "sell", "cards", "reveal", "neutral", "over")
_ALLOWANCES = {
    *("first_year_draws", "free_capacity_from", "free_planning", "most_mainlines", "most_research"),
    *("inactive_steps_per_cube", "parts_per_loss"),
}
"""The house rules that bind a searching seat too."""
_PARTS = {
    "build_each_type": "further_each_type",
    "build_missing_type": "further_missing_type",
    "buyers_per_mainline": "further_buyers_per_mainline",
    "build_surplus_type": "further_surplus_type",
    "demand_per_step": "demand_per_marker_step",
}
"""Where the model has one number for two clauses, that of the clause which is run more often."""


def role(box: Box, position: CarriagePosition, seat: str) -> int:
    """Return how the model plays a seat. The one to move is searching, whoever sits there."""
    if seat in position.humans:
        return layout.SEARCHING_FOR_HUMAN if seat == position.turn else layout.HUMAN
    is_published = seat != position.turn and seat in box.published(position)
    return layout.PUBLISHED if is_published else layout.SEARCHING


def house_rules(box: Box, position: CarriagePosition) -> dict[str, int]:
    """Return the model's one set of numbers, for a search by the seat to move.

    They are those of the first other seat that follows the rule sheet, but an automa that
    searches keeps its own allowances.
    """
    seat = position.turn
    sheet_seat = next((other for other in box.published(position) if other != seat), seat)
    theirs = box.rules_of(position, sheet_seat)
    own = box.rules_of(position, seat) if seat in position.automas else theirs
    return {
        name: getattr(own if name in _ALLOWANCES else theirs, _PARTS.get(name, name))
        for name in layout.HOUSE_RULES
    }


def encode_table(box: Box, indices: Indices, position: CarriagePosition) -> Array:
    """Return one `TABLE`, without roles and house rules. It depends on seats and facts."""
    tables = np.zeros(1, layout.TABLE)
    table, sheet = tables[0], box.sheet
    table["seats"], table["types"] = len(position.seats), len(box.types)
    for index, scale in enumerate([*map(box.scale, TRACKS), sheet.gantt]):
        table["top"][index] = min(scale.top, MOST_STEPS)
        table["clocks_up_to"][index] = np.isin(range(MOST_STEPS + 1), scale.clocks).cumsum()
    table["prices"], table["bonus"] = sheet.prices, [sheet.bonuses[kind] for kind in CAR_TYPES]
    _encode_market(box, indices, table)
    for index, seat in enumerate(position.seats):
        table["is_automa"][index] = seat.automa
        names = len(sheet.dealerships[seat.colour])
        table["dealership_names"][index] = min(names, layout.MOST_DEALERSHIPS)
        for place, card_id in enumerate(indices.decks[seat.colour]):
            card = box.card(position, card_id)
            table["cards_by_year"][index, min(card.year, layout.MOST_YEARS) :] |= 1 << place
            table["card_clocks"][index, place] = card.clocks
            table["card_types"][index, place] = bits(map(CAR_TYPES.index, card.types))
            for number, spark in enumerate(card.sparks[: layout.MOST_SPARKS]):
                table["spark"][index, place, number] = _spark(spark)
                table["card_sparks"][index, place] += 1
    neutral = [*box.neutral_cards.values()][: layout.MOST_NEUTRAL_CARDS]
    quadrants = box.numbers(len(position.seats)).yearly_buyers[: len(neutral)]
    table["neutral_cards"], table["yearly_buyers"] = len(neutral), len(quadrants)
    table["neutral_buyer"][: len(neutral)] = [_spark(card.buyer) for card in neutral]
    table["yearly_quadrant"][: len(quadrants)] = quadrants
    return tables


def _spark(spark: Spark) -> tuple[int, int]:
    return CAR_TYPES.index(spark.type), MARKET_SIDE * spark.y + spark.x


def _encode_market(box: Box, indices: Indices, table: Table) -> None:
    market = box.market

    def under(x: int, y: int, width: int, height: int) -> int:
        cells = product(range(x, x + width), range(y, y + height))
        return indices.niche_bits(market.grid[cell].id for cell in cells if cell in market.grid)

    for niche in market.niches.values():
        index = indices.niches[niche.id]
        table["band"][index] = niche.band
        table["band_niches"][niche.band] |= bits([index])
        table["neighbours"][index] = under(niche.x - 1, niche.y - 1, 3, 3) ^ bits([index])
    for reach in product(range(layout.MOST_REACH + 1), repeat=2):
        table["within"][reach] = indices.niche_bits(market.within(Reach(*reach)))
    table["full_reach"] = market.full_reach.across
    for quadrant in NUMERALS:
        corner = market.quadrant(quadrant)
        table["origin"][quadrant] = MARKET_SIDE * corner.y + corner.x
    sizes = box.sheet.windows[: layout.MOST_WINDOW_SIZES]
    table["most_marketing"] = len(sizes) - 1
    for size, shapes in enumerate(sizes):
        for shape, (width, height) in enumerate(shapes[: layout.MOST_SHAPES]):
            table["shapes"][size] += 1
            table["shape"][size, shape] = width, height
            for niche in market.niches.values():
                window = Window(niche.x + 1 - width, niche.y + 1 - height, width, height)
                covered = indices.niche_bits(market.covers[window])
                table["covers"][size, shape, indices.niches[niche.id]] = covered


def encode_state(box: Box, indices: Indices, position: CarriagePosition) -> Array:
    """Return two `STATE`s: the position, which is past setup, and room to play from it."""
    states = np.zeros(2, layout.STATE)
    state, seats = states[0], position.colours
    state["year"], state["clock"] = min(position.year, layout.MOST_YEARS), position.clock
    state["phase"] = _PHASES.index(position.phase)
    state["turn"] = seats.index(position.turn) if position.turn in seats else layout.NONE
    state["done"] = bits(map(seats.index, position.done))
    state["moved"] = marker_bits(position, position.moved)
    state["outgoing_axis"] = position.obsolescence == "vertical"
    state["tracks"] = [*map(DIMENSIONS.index, position.tracks)]
    state["minimum"] = [min(position.minimum(d), MOST_STEPS) for d in DIMENSIONS]
    state["prices"] = position.prices
    state["focus"][: len(seats)] = [*map(seats.index, position.focus)]
    for name, pieces in (("buyers", position.buyers), ("sparks", position.sparks)):
        for niche, held in pieces.items():
            for kind, number in held.items():
                state[name][CAR_TYPES.index(kind), indices.niches[niche]] = number
        state[f"with_{name}"] = [bits(np.flatnonzero(row).tolist()) for row in state[name]]
    for index, seat in enumerate(seats):
        company, lying = position.companies[seat], position.face_down.get(seat)
        state["claim"][index] = position.claims.get(seat, 0)
        state["steps"][index] = [min(company.step(track), MOST_STEPS) for track in TRACKS]
        state["gantt"][index] = min(company.gantt, MOST_STEPS)
        state["wealth"][index] = company.wealth
        state["spent"][index] = bits(indices.card(seat, card) for card in company.spent)
        state["quadrant"][index] = lying.quadrant if lying else 0
        state["card"][index] = indices.card(seat, (lying.card or lying.picked) if lying else None)
        _encode_factory(box, indices, position, index, state)
    return states


def _encode_factory(
    box: Box, indices: Indices, position: CarriagePosition, seat: int, state: State
) -> None:
    company = position.companies[position.colours[seat]]
    factory = company.factory
    mainlines = factory.mainlines[: layout.MOST_MAINLINES]
    dealerships = factory.dealerships[: layout.MOST_DEALERSHIPS]
    state["research"][seat], state["planning"][seat] = factory.research, factory.planning
    state["mainlines"][seat], state["dealerships"][seat] = len(mainlines), len(dealerships)
    for index, mainline in enumerate(mainlines):
        state["mainline_type"][seat, index] = CAR_TYPES.index(mainline.type)
        state["specs"][seat, index] = [min(mainline.spec(d), MOST_STEPS) for d in DIMENSIONS]
        state["stock"][seat, index] = company.cars(index)
    for index, dealership in enumerate(dealerships):
        touched = [mainline for mainline in dealership.mainlines if mainline < len(mainlines)]
        state["touches"][seat, index] = bits(touched)
        state["marketing"][seat, index] = dealership.marketing
        if position.phase == "sell":
            niches = servable(box, position, factory, dealership)
            if window := company.windows.get(dealership.name):
                niches = niches.intersection(box.market.covers[window])
            state["serves"][seat, index] = indices.niche_bits(niches)
            state["has_window"][seat, index] = window is not None
            for mainline_index in touched:
                kind = state["mainline_type"][seat, mainline_index]
                state["cars"][seat, index, kind] += company.cars(mainline_index)
