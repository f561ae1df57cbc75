"""Line Expansion.

Each street is decided afresh. That follows the same shortest route as a plan would: a street
towards a target never brings a more preferred one within the streets that are left.
"""

from itertools import islice
from typing import NamedTuple

from engine.core.mind import Mind, Preference, fewest, most, prefer
from engine.core.reasons import Row
from engine.core.words import count, with_article
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.reach import EXHAUSTIVE_LENGTH, Route, shortest_routes
from engine.games.bus.moves import LayStreet
from engine.games.bus.rules.buildings import empty_spots_by_zone
from engine.games.bus.rules.lines import lay_street, legal_streets, line_markers_left


class _Goal(NamedTuple):
    clause: str
    name: str
    junctions: list[str]
    preferences: tuple[Preference[str], ...] = ()


def expand_line(view: Outlook, mind: Mind) -> LayStreet:
    streets_left = min(view.position.left, line_markers_left(view.position, view.seat))
    routes = view.routes(view.seat, exhaustive=streets_left)
    legal = legal_streets(view.city, view.position, view.seat)
    target = _target(view, mind, routes, streets_left)
    if target is None:
        text = "No legal way leads to anything that it wants, but it must build"
        mind.note(text, ruling=True, clause="no target")
        return mind.choose(
            view.street_options("Legal streets", legal),
            most(
                "junctions that it could still get to", lambda move: _room(view, move), ruling=True
            ),
            most("legal streets afterwards", lambda move: _exits(view, move), ruling=True),
        )
    ways = {move: way for move in legal if (way := _way(view, move, routes[target], streets_left))}
    move = mind.choose(view.street_options("Streets that begin a shortest way there", [*ways]))
    if len(ways[move]) > 1:
        streets = [view.city.exits[a][b] for a, b in ways[move]]
        names = ", then ".join(map(view.city.street_name, streets))
        mind.note(f"One such way is {names}", [*streets, target], clause="way")
    return move


def _way(view: Outlook, move: LayStreet, shortest: Route, streets_left: int) -> Route | None:
    """A route that begins with this street and is as good as the shortest, if there is one."""
    first, target = (move.start, move.to), shortest[-1][1]
    if first == shortest[0]:
        return shortest
    if len(shortest) == 1:
        return (first,) if move.to == target else None
    exhaustive = max(streets_left, EXHAUSTIVE_LENGTH) - 1
    lines = view.lines_after(move)
    rest = shortest_routes(view.city, lines, view.seat, exhaustive, len(shortest) - 1).get(target)
    return None if rest is None else (first, *rest)


def _goals(view: Outlook) -> list[_Goal]:
    """The rule sheet's four preferences, as junctions that the line does not reach yet."""
    city = view.city
    away = [junction for junction in city.junctions if junction not in view.line]
    spots = _Goal("to a spot", "an empty building spot", [])
    for zone in islice(empty_spots_by_zone(city, view.position), 2):
        junctions = sorted({city.spots[spot].node for spot in zone} & set(away))
        spots = _Goal("to a spot", f"an empty “{city.spots[zone[0]].zone}” spot", junctions)
        if junctions:
            break
    return [
        _Goal(
            "to a destination",
            f"{with_article(view.destination)} that will be empty",
            [j for j in away if view.has_empty_destination(j)],
        ),
        _Goal(
            "to a passenger",
            "a passenger who will need a ride",
            [j for j in away if view.has_free_passenger(j)],
            (prefer("a passenger on a human’s line", view.human_reaches),),
        ),
        spots,
        _Goal(
            "to a station",
            "a train station",
            [station for station in city.stations if station in away],
        ),
    ]


def _target(view: Outlook, mind: Mind, routes: dict[str, Route], streets_left: int) -> str | None:
    distance = {junction: len(route) for junction, route in routes.items()}
    goals = [g._replace(junctions=[j for j in g.junctions if j in distance]) for g in _goals(view)]
    nearest = [min((distance[j] for j in goal.junctions), default=0) for goal in goals]
    in_reach = [0 < streets <= streets_left for streets in nearest]
    if any(in_reach):
        best, limit = in_reach.index(True), streets_left
    else:
        limit = min(filter(None, nearest), default=0)
        best = nearest.index(limit)
    rows = [
        Row(
            cells=(goal.name, count(streets, "street") if streets else "none"),
            marks=(*goal.junctions,),
            is_chosen=limit > 0 and index == best,
        )
        for index, (goal, streets) in enumerate(zip(goals, nearest, strict=True))
    ]
    title = (
        f"It has {count(streets_left, 'street')} to lay, and expects the clock to show "
        f"{view.destination}. What it wants to add to its line, best first"
    )
    mind.table(
        title,
        ("It wants", "Nearest"),
        rows,
        clause=goals[best].clause if limit else "nothing wanted",
    )
    if limit == 0:
        return None
    goal = goals[best]
    if any(in_reach):
        title = f"The best that it can get to this turn is {goal.name}"
    else:
        title = f"It can get to none this turn, so it heads for the closest, {goal.name}"
    return mind.choose(
        view.junction_options(title, [j for j in goal.junctions if distance[j] <= limit]),
        *goal.preferences,
        fewest("streets to lay", distance.__getitem__),
    )


def _room(view: Outlook, move: LayStreet) -> int:
    return len(shortest_routes(view.city, view.lines_after(move), view.seat))


def _exits(view: Outlook, move: LayStreet) -> int:
    return len(legal_streets(view.city, lay_street(view.city, view.position, move), view.seat))
