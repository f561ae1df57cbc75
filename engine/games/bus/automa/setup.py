"""The automa's first buildings and its two setup streets."""

import math
from collections import Counter
from typing import Literal

from engine.core.chance import Choice
from engine.core.mind import Mind, Preference, fewest, most, prefer
from engine.core.words import with_article
from engine.games.bus.automa.dice import BOTH_DICE, is_low
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.reach import shortest_routes
from engine.games.bus.moves import Build, LayStreet
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.terms import BUILDINGS, Building

_Landmark = Literal[Building, "passenger", "park", "station"]
_LANDMARKS: tuple[_Landmark, ...] = (*BUILDINGS, "passenger", "park", "station")
"""By the face of the die."""


def first_building(view: Outlook, mind: Mind) -> Build:
    primary, secondary = mind.roll("Where to build", BOTH_DICE)
    halves = list(zip(("west", "east"), view.city.halves(), strict=True))
    (side, spots), (other_side, other_spots) = halves if is_low(primary) else halves[::-1]
    mind.note(f"The primary {primary} means the {side} half", spots, clause="half")
    empty = open_spots(view.city, view.position)
    if not set(spots) & set(empty):
        spots = other_spots if set(other_spots) & set(empty) else empty
        text = f"That half is full, so it uses the {other_side} half"
        text = text if spots is other_spots else "Both halves are full, so it uses the open spots"
        mind.note(text, spots, ruling=True, clause="half full")
    rolled = (secondary - 1) % len(spots)
    name = view.city.spot_name
    text = f"The secondary {secondary}, counting the spots there from the north, is"
    counts_built_spots = not set(spots[:rolled]) <= set(empty)
    mind.note(
        f"{text} {name(spots[rolled])}", [spots[rolled]], ruling=counts_built_spots, clause="spot"
    )
    spot = next(spot for spot in spots[rolled:] + spots[:rolled] if spot in empty)
    if spot != spots[rolled]:
        text = f"That spot is built on; the next empty one is {name(spot)}"
        mind.note(text, [spot], ruling=spots.index(spot) < rolled, clause="next spot")
    (drawn,) = mind.draw("Building from the bowl", _bowl(view))
    return Build(seat=view.seat, spot=spot, type=next(k for k in BUILDINGS if k == drawn))


def first_street(view: Outlook, mind: Mind) -> LayStreet:
    primary, secondary = mind.roll("Where to start its line", BOTH_DICE)
    while not (starts := _places(view, _LANDMARKS[primary - 1])):
        missing = _name(_LANDMARKS[primary - 1])
        mind.note(
            f"The primary {primary} means {missing}, but there is none, so it rolls again",
            ruling=True,
            clause="roll again",
        )
        primary, secondary = mind.roll("Where to start its line", BOTH_DICE)
    landmark = _name(_LANDMARKS[primary - 1])
    title = f"The primary {primary} means starting at {landmark}; from north to south"
    options = view.junction_options(title, starts)
    start = mind.choose_by_die(mind.narrow(options), secondary)
    streets = [LayStreet(seat=view.seat, start=start, to=far) for far in view.city.exits[start]]
    return mind.choose(view.street_options("Streets from there", streets), *_direction(view))


def second_street(view: Outlook, mind: Mind) -> LayStreet:
    primary, secondary = mind.roll("Where to lay its second street", BOTH_DICE)
    north, south = view.city.atlas.north_to_south([view.line[0], view.line[-1]])
    side, end = ("north", north) if is_low(primary) else ("south", south)
    text = f"The primary {primary} means its {side} end, {view.city.junction_name(end)}"
    mind.note(text, [end], clause="end")
    legal = legal_streets(view.city, view.position, view.seat)
    streets = [move for move in legal if move.start == end]
    if not streets:
        mind.note(
            "No street is legal from there, so it uses the other end",
            ruling=True,
            clause="other end",
        )
    landmark = _LANDMARKS[secondary - 1]
    wanted = _places(view, landmark)
    mind.note(
        f"The secondary {secondary} means heading for {_name(landmark)}", wanted, clause="landmark"
    )
    return mind.choose(
        view.street_options("Legal streets from that end", streets or legal),
        prefer(
            f"a street that leads to {_name(landmark)}", lambda move: move.to in wanted, ruling=True
        ),
        *_direction(view),
    )


def _bowl(view: Outlook) -> list[Choice]:
    automas = view.position.automas
    drawn = Counter(kind for seat, kind in view.position.bowl_draws if seat in automas)
    bowl = [Choice(value=kind, count=max(0, len(automas) - drawn[kind])) for kind in BUILDINGS]
    # A corrected table can ask for more buildings than the bowl held.
    return bowl if any(c.count for c in bowl) else [Choice(value=kind) for kind in BUILDINGS]


def _direction(view: Outlook) -> tuple[Preference[LayStreet], ...]:
    def buildings_and_passengers(move: LayStreet) -> int:
        passengers = view.position.passengers
        return sum(view.buildings(j) + passengers.get(j, 0) for j in (move.start, move.to))

    def streets_to_a_station(move: LayStreet) -> float:
        routes = shortest_routes(view.city, view.lines_after(move), view.seat, only_from=move.to)
        return min((len(routes[s]) for s in view.city.stations if s in routes), default=math.inf)

    return (
        most("buildings and passengers at the street’s two ends", buildings_and_passengers),
        fewest("streets from the new end to a train station", streets_to_a_station, ruling=True),
    )


def _places(view: Outlook, landmark: _Landmark) -> list[str]:
    """One entry for each such thing on the board, as its junction, from north to south."""
    city, position = view.city, view.position
    if landmark in BUILDINGS:
        spots = [spot for spot, kind in position.buildings.items() if kind == landmark]
        return [city.spots[spot].node for spot in city.atlas.north_to_south(spots)]
    if landmark == "passenger":
        return city.atlas.north_to_south(Counter(position.passengers).elements())
    return city.atlas.north_to_south(city.beside_park if landmark == "park" else city.stations)


def _name(landmark: _Landmark) -> str:
    return {"park": "the park", "station": "a train station"}.get(landmark, with_article(landmark))
