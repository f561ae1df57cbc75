"""The records of learned numbers."""

from typing import Annotated, Protocol

from engine.games.indonesia.opponents.model.layout import TRAITS, UNITS, Floats


class Network(Protocol):
    """One hidden layer, from a seat's traits and the table's mean ones to its gains to come."""

    own: Annotated[Floats, TRAITS, UNITS]
    table: Annotated[Floats, TRAITS, UNITS]
    bias: Annotated[Floats, UNITS]
    output: Annotated[Floats, UNITS]


class Habits(Protocol):
    """The weights by which a seat that plays for itself chooses in the model.

    Each is positive, and is read in one formula of `worth`, `deals` or `places`.
    """

    bid_share: float
    bid_last_round: float
    income: float
    growth: float
    spare_demand: float
    new_demand: float
    unsold: float
    resale: float
    merged_outlet: float
    siap_faji: float
    line_income: float
    line_growth: float
    ship: float
    merged_lines: float
    slot_now: float
    slot_later: float
    spite: float
    worth_announcing: float
    jump: float
    deed_room: float
    deed_buyers: float
    deed_own_line: float
    deed_near: float
    deed_ports: float
    deed_seas: float
    deed_rivals: float
    deed_line: float
    deed_ships: float
    deed_own_goods: float
    deed_partner: float
    slots: float
    slots_spare: float
    slots_decline: float
    mergers: float
    mergers_pair: float
    mergers_rich: float
    mergers_decline: float
    expansion: float
    expansion_base: float
    expansion_decline: float
    hull: float
    hull_fees: float
    hull_other: float
    bid_track: float
    sea_own_goods: float
    sea_goods: float
    sea_unsold: float
    sea_deeds: float
    sea_hope: float
    sea_cities: float
    sea_beyond: float
    sea_full: float
    area_sea: float
    area_ships: float
    area_room: float
    area_rival: float
    area_price: float
    lines_first: float
