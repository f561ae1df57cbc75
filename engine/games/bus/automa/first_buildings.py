"""The automa's two buildings of the setup."""

from collections import Counter
from typing import Literal

from engine.core.chance import Choice
from engine.core.rule_sheet import Decision, DiceTable, Draw, Roll, Rule, Trace
from engine.games.bus.automa.dice import BOTH_DICE
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import Build
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.terms import BUILDINGS

_Half = Literal["west", "east", "north", "south"]
_OPPOSITE: dict[_Half, _Half] = {"west": "east", "east": "west", "north": "south", "south": "north"}
_NEEDS_A_SPOT = "Without it, the building would have no spot."

FIRST_BUILDINGS = Decision("first-building", "Setup: a building", source="Setup")

_ROLL = Roll(FIRST_BUILDINGS, "roll", "It rolls both dice.", says="Where to build")
_HALF = DiceTable[_Half](
    FIRST_BUILDINGS,
    "half",
    "The primary picks a half of the city.",
    ("west", "west", "west", "east", "east", "east"),
    {half: f"the {half} half" for half in _OPPOSITE},
    says="The primary {face} means {result}",
)
_HALF_FULL = Rule(
    FIRST_BUILDINGS,
    "half-full",
    "If that half is full, it uses the other.",
    says={
        "one": "That half is full, so it uses the other",
        "both": "Both halves are full, so it uses the open spots",
    },
    ruling="The text does not foresee a full half.",
    fixed=_NEEDS_A_SPOT,
)
_SPOT = Rule(
    FIRST_BUILDINGS,
    "spot",
    "The secondary picks one of that half’s “1” spots, counting from the north.",
    says={
        "all": "The secondary {face}, counting the spots there from the north, is {spot}",
        "empty": "The secondary {face}, counting the empty spots there from the north, is {spot}",
    },
    ruling="All six spots keep their numbers, built on or not. A house rule skips the built ones.",
    house_rules=["count_only_empty_spots"],
    fixed=_NEEDS_A_SPOT,
)
_NEXT_SPOT = Rule(
    FIRST_BUILDINGS,
    "next-spot",
    "If that spot is built on, it takes the next empty one to the south.",
    says="That spot is built on; the next empty one is {spot}",
    ruling="After the last spot comes the first.",
    fixed="The base rules allow one building on a spot.",
)
_TYPE = Draw(
    FIRST_BUILDINGS,
    "bowl",
    "It draws the building from a bowl that began with {bowl_houses:#house}, "
    "{bowl_offices:#office} and {bowl_pubs:#pub} for each automa.",
    says="Building from the bowl",
    ruling="A drawn building stays out of the bowl, unless a house rule puts it back. If the bowl "
    "is empty, it draws from one of each type.",
    house_rules=["bowl_keeps_buildings"],
    fixed="The building needs a type. Change what is in the bowl instead.",
)


def first_building(trace: Trace, outlook: Outlook) -> Build:
    primary, secondary = _ROLL.roll(trace, BOTH_DICE)
    halves = _halves(outlook)
    half = _HALF.look_up(trace, primary, halves.__getitem__)
    spots, other = halves[half], halves[_OPPOSITE[half]]
    empty = open_spots(outlook.city, outlook.position)
    if set(spots).isdisjoint(empty):
        spots, case = (empty, "both") if set(other).isdisjoint(empty) else (other, "one")
        _HALF_FULL.note(trace, spots, case=case)
    spot = _counted_spot(trace, outlook, spots, empty, secondary)
    (drawn,) = _TYPE.draw(trace, _bowl(outlook))
    trace.sum_up(
        "Its dice, {primary} and {secondary}, pick the spot, and the {drawn} comes from the bowl.",
        primary=primary,
        secondary=secondary,
        drawn=drawn,
    )
    return Build(seat=outlook.seat, spot=spot, type=next(k for k in BUILDINGS if k == drawn))


def _halves(outlook: Outlook) -> dict[_Half, list[str]]:
    """Return the first zone's spots in each half of the city, from north to south."""
    west, east = outlook.city.halves()
    spots = outlook.city.atlas.north_to_south(outlook.city.zones[0])
    return {"west": west, "east": east, "north": spots[: len(west)], "south": spots[len(west) :]}


def _counted_spot(
    trace: Trace, outlook: Outlook, spots: list[str], empty: list[str], face: int
) -> str:
    case = "empty" if outlook.settings.count_only_empty_spots else "all"
    spots = [spot for spot in spots if case == "all" or spot in empty]
    index, name = (face - 1) % len(spots), outlook.city.spot_name
    rolled, counts_built_spots = spots[index], not set(spots[:index]) <= set(empty)
    _SPOT.note(
        trace, [rolled], case=case, by_ruling=counts_built_spots, face=face, spot=name(rolled)
    )
    spot = next(spot for spot in spots[index:] + spots[:index] if spot in empty)
    if spot != rolled:
        _NEXT_SPOT.note(trace, [spot], by_ruling=spots.index(spot) < index, spot=name(spot))
    return spot


def _bowl(outlook: Outlook) -> list[Choice]:
    automas, settings = outlook.automas, outlook.settings
    gone = () if settings.bowl_keeps_buildings else outlook.position.bowl_draws
    drawn = Counter(kind for seat, kind in gone if seat in automas)
    bowl = [
        Choice(value=kind, count=max(0, each * len(automas) - drawn[kind]))
        for kind, each in settings.bowl_share().items()
    ]
    # A corrected table, or house rules, can ask for more buildings than the bowl held.
    return bowl if any(c.count for c in bowl) else [Choice(value=kind) for kind in BUILDINGS]
