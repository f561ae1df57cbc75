"""The model's data: records of a fixed size, which machine code reads in place.

Seats, areas, seas, cities, cards and deeds are numbered from 0, and a company has the number of its
first deed. A field in the plural that holds one number is a set, with a bit for each member.
"""

from typing import Annotated, Protocol

import numpy as np
from numpy.typing import NDArray

SEATS = 5
AREAS = 512
MEMBERS = 62
"""The most seas, cities, cards, deeds, zones or islands: a set of them fits in one number."""
NEIGHBOURS = 24
SITES = 128
"""The most places for one deed or city card."""
CITY_TURNS = 16
TRAITS = 28
UNITS = 32
"""The inputs and the hidden units of the evaluation."""

NOBODY = -1
CITY = -2
"""In place of the company on an area."""
SHIPPING, RICE, SPICE, RUBBER, SIAP_FAJI, OIL, KINDS = range(7)
SLOTS, MERGERS, HULL, EXPANSION, BID, TRACKS = range(6)
ERA_A, ERA_B, ERA_C, ERAS = range(4)
# Those that a round goes through come first, in their order.
BIDDING, MERGING, ACQUIRING, RESEARCH, OPERATING, GROWTH, FOUNDING, AUCTION, REMOVAL, OVER = range(
    10
)
TOP_LEVEL = 5
FEE = 5

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


class Chart(Protocol):
    """What does not change in a game: the board, and who sits at the table."""

    neighbours: Annotated[Ints, AREAS, NEIGHBOURS]
    neighbour_count: Annotated[Ints, AREAS]
    coast: Annotated[Ints, AREAS]
    province: Annotated[Ints, AREAS]
    island: Annotated[Ints, AREAS]
    island_areas: Annotated[Ints, MEMBERS]
    deeds_nearby: Annotated[Ints, AREAS]
    """The deeds that start on or beside an area."""
    water: Annotated[Ints, MEMBERS]
    """The seas next to a sea."""
    deed_kind: Annotated[Ints, MEMBERS]
    deed_coast: Annotated[Ints, MEMBERS]
    deed_ships: Annotated[Ints, MEMBERS, ERAS]
    starts: Annotated[Ints, MEMBERS, SITES]
    start_count: Annotated[Ints, MEMBERS]
    sites: Annotated[Ints, MEMBERS, SITES]
    site_count: Annotated[Ints, MEMBERS]
    era_deeds: Annotated[Ints, ERAS]
    era_cards: Annotated[Ints, ERAS]
    kind_deeds: Annotated[Ints, KINDS]
    price: Annotated[Ints, KINDS]
    multiplier: Annotated[Ints, TOP_LEVEL + 1]
    stones: Annotated[Ints, 4]
    seat_count: int
    subsidy: Annotated[Ints, SEATS]
    published: int
    """The seats of published automas. The fields that follow are their house rules."""
    stays_in: float
    """The chance that one die leaves an automa in an auction."""
    opening_intimidates: int
    expected_fees: int
    safe_dice: int
    richer_by: int
    doubled_seas: int
    bid_dice: Annotated[Ints, ERAS]


class State(Protocol):
    """A position, and what the seats have seen of how their companies do."""

    seed: int
    round_number: int
    era: int
    phase: int
    turn: int
    done: int
    order: Annotated[Ints, SEATS]
    after: Annotated[Ints, SEATS]
    cash: Annotated[Ints, SEATS]
    bank: Annotated[Ints, SEATS]
    earnings: Annotated[Ints, SEATS]
    bids: Annotated[Ints, SEATS]
    level: Annotated[Ints, SEATS, TRACKS]

    offer: int
    taken: int
    """The deeds that companies hold."""
    owned: Annotated[Ints, SEATS]
    of_kind: Annotated[Ints, KINDS]
    merged: int
    operated: int
    owner: Annotated[Ints, MEMBERS]
    kind: Annotated[Ints, MEMBERS]
    pieces: Annotated[Ints, MEMBERS]
    deed_count: Annotated[Ints, MEMBERS]
    ship_limit: Annotated[Ints, MEMBERS, ERAS]
    seas: Annotated[Ints, MEMBERS]
    """The seas of a line's ships, or those on a producer's coast."""
    ships: Annotated[NDArray[np.int16], MEMBERS, MEMBERS + 2]
    zones: Annotated[Ints, MEMBERS]
    newest_area: Annotated[Ints, MEMBERS]

    holder: Annotated[Ints, AREAS]
    older_area: Annotated[NDArray[np.int16], AREAS]
    """The area that the same company took before this one."""
    zone: Annotated[NDArray[np.int16], AREAS]
    zones_in_use: int
    zone_areas: Annotated[Ints, MEMBERS]
    zone_seas: Annotated[Ints, MEMBERS]
    island_taken: Annotated[Ints, MEMBERS]
    island_starts: Annotated[Ints, MEMBERS]

    city_count: int
    city_area: Annotated[Ints, MEMBERS]
    of_size: Annotated[Ints, 4]
    ports: Annotated[Ints, MEMBERS]
    """The cities on a sea."""
    wants: Annotated[Ints, KINDS, MEMBERS]
    """What each city still buys. The row of shipping serves for sales that are only imagined."""
    wanting: Annotated[Ints, KINDS]
    growing_to: int
    city_turns: Annotated[Ints, CITY_TURNS]
    city_turn: int
    city_turn_count: int
    hand: Annotated[Ints, SEATS]
    """The cards that a seat is known to hold."""
    deck: int
    """The cards that any other seat may hold."""

    first: int
    """The companies under auction. The first is also the siap faji that gives up areas."""
    second: int
    announcer: int
    bidder: int
    bid: int
    out: int
    is_intimidated: int
    steps_raised: int
    """The steps that have been added since a published automa spoke."""
    keep: int

    outlet: Annotated[Ints, MEMBERS]
    """The goods that a producer can expect to sell next."""
    fees_paid: Annotated[Floats, MEMBERS]
    """What it paid for each good, with its owner's ships counted as any other's."""
    takings: Annotated[Ints, MEMBERS]
    """A line's fees in this round."""
    income: Annotated[Ints, MEMBERS]
    """A line's fees in a whole round."""
    stranded: Annotated[Ints, MEMBERS]
    """The goods of a producer that had buyers and no room on the ships."""
    full_lines: Annotated[Ints, MEMBERS]
    """The lines that had no room for them."""
    full_seas: Annotated[Ints, MEMBERS]
    """Where a line had no room."""
    saleable: int
    """The goods that the company under auction could sell, if it sold first."""
    future: float
    """The rounds that are expected after this one."""
    demand: int
    supply: Annotated[Ints, KINDS]

    # The working of one merger, sale or evaluation.
    traits: Annotated[Floats, SEATS, TRAITS]
    shared_units: Annotated[Floats, UNITS]
    units: Annotated[Floats, UNITS]
    lifted: Annotated[Ints, AREAS]
    load: Annotated[NDArray[np.int16], MEMBERS, MEMBERS + 2]
    open_seas: Annotated[Ints, MEMBERS]
    uses: Annotated[Ints, MEMBERS]
    unsold: Annotated[Ints, MEMBERS]
    rings: Annotated[Ints, MEMBERS + 2]
