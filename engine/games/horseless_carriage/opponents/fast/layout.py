"""The records that the compiled model works on.

Seats, tracks, types, cards and niches are indices, and a set of them is the bits of an integer.
A niche's index is 8 × its row + its column. Nothing here is checked against its bounds, so
the code that fills them leaves out whatever would not fit.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
State = Any
"""One `STATE`: a position, which the model changes in place."""
Table = Any
"""One `TABLE`: the components, the house rules and who sits where."""
Work = Any
"""One `WORK`: the learned weights, and room for the sums of one decision."""
Action = tuple[int, int, int]
"""A move, by phase. What is not named is 0.

    Research   the set of markers, each at `MARKERS` × seat + track
    Focus      the slot, or 0 to pass
    Build      the type of any free mainline; a type, `DEPARTMENTS`, `NO_TILE` or `MARKETING` + a
               dealership
    Sell       the dealership; the niche, or `NONE`; the niches under its window
    Cards      the card, or `NONE`; the quadrant
    Reveal     the card
    Neutral    one card
"""

NONE = -1
RESEARCH, FOCUS, BUILD, SELL, CARDS, REVEAL, NEUTRAL, OVER = range(8)
TYPES = 3
DEPARTMENTS, NO_TILE, MARKETING = range(TYPES, TYPES + 3)
TRACKS = CAPACITY = 5
MARKERS = TRACKS + 1
GANTT = MARKERS
"""With the five tracks and `CAPACITY`, the scales that have a top and clocks."""
NICHES = 64
FINAL_YEAR = 7
MARKETING_TILES = 4

# How a seat decides and builds.
SEARCHING, SEARCHING_FOR_HUMAN, HUMAN, PUBLISHED = range(4)
LEARNED_ROLES = 3

MOST_SEATS = 5
MOST_DEALERSHIPS = 8
MOST_MAINLINES = 16
MOST_CARDS = 40
MOST_SPARKS = 8
MOST_NEUTRAL_CARDS = 48
MOST_WINDOW_SIZES = 8
MOST_SHAPES = 4
MOST_REACH = 9
MOST_STEPS = 99
MOST_YEARS = 15
MOST_OPTIONS = MOST_DEALERSHIPS * NICHES
MOST_NOTES = 4096

STAGES = FINAL_YEAR
"""The policy has a row of weights for each number of years to come."""
FEATURES = 160

HOUSE_RULES = (
    *("trucks_and_sports_cars", "focus_on_best_dealership", "strictly_below_minimum"),
    *("first_year_draws", "free_capacity_from", "free_planning", "most_mainlines", "most_research"),
    *("research_each", "research_newest", "research_outgoing", "research_incoming"),
    *("focus_engineering", "focus_per_active_step", "focus_per_inactive_step", "focus_pass"),
    *("focus_gantt_per_cube", "focus_sales", "focus_per_band"),
    *("build_mainline", "build_each_type", "build_missing_type", "buyers_per_mainline"),
    *("build_surplus_type", "build_marketing", "build_idle_marketing", "build_departments"),
    *("ample_research", "build_ample_research", "inactive_steps_per_cube", "parts_per_loss"),
    *("sales_greedy", "sales_spiteful"),
    *("demand_each", "demand_per_step", "demand_below_minimum", "demand_neutral"),
)


def _fields(kind: type, **shapes: int | tuple[int, ...]) -> list[Any]:
    return [(name, kind, shape) for name, shape in shapes.items()]


TABLE = np.dtype(
    _fields(
        np.int64,
        seats=(),
        types=(),
        role=MOST_SEATS,
        is_automa=MOST_SEATS,
        dealership_names=MOST_SEATS,
        top=GANTT + 1,
        clocks_up_to=(GANTT + 1, MOST_STEPS + 1),
        prices=4,
        bonus=TYPES,
        band=NICHES,
        band_niches=4,
        within=(MOST_REACH + 1, MOST_REACH + 1),
        full_reach=(),
        most_marketing=(),
        shapes=MOST_WINDOW_SIZES,
        shape=(MOST_WINDOW_SIZES, MOST_SHAPES, 2),
        # The niches under a window, by the niche at its upper right.
        covers=(MOST_WINDOW_SIZES, MOST_SHAPES, NICHES),
        neighbours=NICHES,
        # The niche of each quadrant's lower left corner, from quadrant 1.
        origin=5,
        cards_by_year=(MOST_SEATS, MOST_YEARS + 1),
        card_clocks=(MOST_SEATS, MOST_CARDS),
        card_types=(MOST_SEATS, MOST_CARDS),
        card_sparks=(MOST_SEATS, MOST_CARDS),
        # A spark's or a neutral buyer's type, and its niche in quadrant I.
        spark=(MOST_SEATS, MOST_CARDS, MOST_SPARKS, 2),
        neutral_cards=(),
        neutral_buyer=(MOST_NEUTRAL_CARDS, 2),
        yearly_buyers=(),
        yearly_quadrant=MOST_NEUTRAL_CARDS,
        **dict.fromkeys(HOUSE_RULES, ()),
    )
)

STATE = np.dtype(
    _fields(
        np.int64,
        year=(),
        phase=(),
        turn=(),
        done=(),
        moved=(),
        neutral_drawn=(),
        clock=(),
        outgoing_axis=(),
        tracks=TRACKS,
        minimum=TRACKS,
        prices=4,
        buyers=(TYPES, NICHES),
        sparks=(TYPES, NICHES),
        with_buyers=TYPES,
        with_sparks=TYPES,
        focus=MOST_SEATS,
        claim=MOST_SEATS,
        steps=(MOST_SEATS, MARKERS),
        gantt=MOST_SEATS,
        wealth=MOST_SEATS,
        research=MOST_SEATS,
        planning=MOST_SEATS,
        spent=MOST_SEATS,
        # 0 for a seat with no card down, and then the card or `NONE` if it is secret.
        quadrant=MOST_SEATS,
        card=MOST_SEATS,
        mainlines=MOST_SEATS,
        mainline_type=(MOST_SEATS, MOST_MAINLINES),
        specs=(MOST_SEATS, MOST_MAINLINES, TRACKS),
        stock=(MOST_SEATS, MOST_MAINLINES),
        dealerships=MOST_SEATS,
        touches=(MOST_SEATS, MOST_DEALERSHIPS),
        marketing=(MOST_SEATS, MOST_DEALERSHIPS),
        # During Sell: the niches that it can sell to, whether its window is laid, and its cars.
        serves=(MOST_SEATS, MOST_DEALERSHIPS),
        has_window=(MOST_SEATS, MOST_DEALERSHIPS),
        cars=(MOST_SEATS, MOST_DEALERSHIPS, TYPES),
        sales_made=MOST_SEATS,
        bowl=8,
    )
    + _fields(np.uint64, seed=(), random=())
)

WORK = np.dtype(
    _fields(
        np.float64,
        weights=LEARNED_ROLES * STAGES * FEATURES,
        gradient=MOST_SEATS * STAGES * FEATURES,
        sharpness=(),
        score=MOST_OPTIONS,
        odds=MOST_OPTIONS,
        note_value=MOST_NOTES,
        worth=NICHES,
    )
    + _fields(
        np.int64,
        is_learning=(),
        weights_row=(),
        gradient_row=(),
        options=(),
        action=(MOST_OPTIONS, 3),
        notes=(),
        note_option=MOST_NOTES,
        note_feature=MOST_NOTES,
        sold=NICHES,
        owned=TYPES,
        breadth=TYPES,
        best_spec=(TYPES, 2),
        rivals_own=TYPES,
        threatened=TYPES,
    )
)
