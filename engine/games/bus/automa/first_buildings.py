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

_Half = Literal["west", "east"]

FIRST_BUILDINGS = Decision("first-building", "Setup: a building", source="Setup")

_ROLL = Roll(FIRST_BUILDINGS, "roll", "It rolls both dice.", says="Where to build")
_HALF = DiceTable[_Half](
    FIRST_BUILDINGS,
    "half",
    "The primary picks a half of the city.",
    ("west", "west", "west", "east", "east", "east"),
    {"west": "the west half", "east": "the east half"},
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
)
_SPOT = Rule(
    FIRST_BUILDINGS,
    "spot",
    "The secondary picks one of that half’s “1” spots, counting from the north.",
    says="The secondary {face}, counting the spots there from the north, is {spot}",
    ruling="All six spots keep their numbers, built on or not.",
)
_NEXT_SPOT = Rule(
    FIRST_BUILDINGS,
    "next-spot",
    "If that spot is built on, it takes the next empty one to the south.",
    says="That spot is built on; the next empty one is {spot}",
    ruling="After the last spot comes the first.",
)
_TYPE = Draw(
    FIRST_BUILDINGS,
    "bowl",
    "It draws the building from a bowl that began with one of each type for each automa.",
    says="Building from the bowl",
    ruling="A drawn building stays out of the bowl.",
)


def first_building(trace: Trace, outlook: Outlook) -> Build:
    primary, secondary = _ROLL.roll(trace, BOTH_DICE)
    west, east = outlook.city.halves()
    halves = {"west": west, "east": east}
    spots = halves.pop(_HALF.look_up(trace, primary, halves.__getitem__))
    empty = open_spots(outlook.city, outlook.position)
    if set(spots).isdisjoint(empty):
        (other,) = halves.values()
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


def _counted_spot(
    trace: Trace, outlook: Outlook, spots: list[str], empty: list[str], face: int
) -> str:
    index, name = (face - 1) % len(spots), outlook.city.spot_name
    rolled, counts_built_spots = spots[index], not set(spots[:index]) <= set(empty)
    _SPOT.note(trace, [rolled], by_ruling=counts_built_spots, face=face, spot=name(rolled))
    spot = next(spot for spot in spots[index:] + spots[:index] if spot in empty)
    if spot != rolled:
        _NEXT_SPOT.note(trace, [spot], by_ruling=spots.index(spot) < index, spot=name(spot))
    return spot


def _bowl(outlook: Outlook) -> list[Choice]:
    automas = outlook.automas
    drawn = Counter(kind for seat, kind in outlook.position.bowl_draws if seat in automas)
    bowl = [Choice(value=kind, count=max(0, len(automas) - drawn[kind])) for kind in BUILDINGS]
    # A corrected table can ask for more buildings than the bowl held.
    return bowl if any(c.count for c in bowl) else [Choice(value=kind) for kind in BUILDINGS]
