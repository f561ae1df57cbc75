"""Line Expansion.

Each street is decided afresh. That follows the same shortest route as a plan would: a street
towards a target never brings a more preferred one within the streets that are left.
"""

from typing import NamedTuple

from engine.core.mind import Mind, Preference, fewest, most, prefer
from engine.core.reasons import Row
from engine.core.words import count
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.reach import Route, shortest_routes
from engine.games.bus.moves import LayStreet
from engine.games.bus.rules.buildings import empty_spots_by_zone
from engine.games.bus.rules.lines import Streets, extended, legal_streets, lines_of


class _Goal(NamedTuple):
    name: str
    junctions: list[str]
    preferences: tuple[Preference[str], ...] = ()


def expand_line(view: Outlook, mind: Mind) -> LayStreet:
    markers = Streets(view.city, lines_of(view.position), view.seat).markers_left
    streets_left = min(view.position.left, markers)
    routes = view.routes(view.seat, exhaustive=streets_left)
    legal = legal_streets(view.city, view.position, view.seat)
    target = _target(view, mind, routes, streets_left)
    if target is None:
        mind.note("It can reach nothing that it wants, but it must build", ruling=True)
        return mind.choose(
            view.street_options("Legal streets", legal),
            most("junctions still within reach", lambda move: _room(view, move), ruling=True),
        )
    first_streets = {route[0] for route in routes[target]}
    on_the_way = [move for move in legal if (move.start, move.to) in first_streets]
    move = mind.choose(view.street_options("Streets that begin a shortest way there", on_the_way))
    route = next(route for route in routes[target] if route[0] == (move.start, move.to))
    if len(route) > 1:
        streets = [view.city.exits[a][b] for a, b in route]
        names = ", then ".join(map(view.city.street_name, streets))
        mind.note(f"Such a way: {names}", [*streets, target])
    return move


def _goals(view: Outlook) -> list[_Goal]:
    """The rule sheet's four preferences, as junctions that the line does not reach yet."""
    city = view.city
    away = [junction for junction in city.junctions if junction not in view.line]
    spots = _Goal("a free building spot", [])
    for zone in empty_spots_by_zone(city, view.position)[:2]:
        junctions = sorted({city.spots[spot].node for spot in zone} & set(away))
        spots = _Goal(f"a free “{city.spots[zone[0]].zone}” spot", junctions)
        if junctions:
            break
    return [
        _Goal(f"an empty {view.destination}", [j for j in away if view.has_empty_destination(j)]),
        _Goal(
            "a free passenger",
            [j for j in away if view.has_free_passenger(j)],
            (prefer("a passenger on a human’s line", view.human_reaches),),
        ),
        spots,
        _Goal("a train station", [station for station in city.stations if station in away]),
    ]


def _target(
    view: Outlook, mind: Mind, routes: dict[str, list[Route]], streets_left: int
) -> str | None:
    distance = {junction: len(ways[0]) for junction, ways in routes.items()}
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
    mind.table(f"It has {count(streets_left, 'street')} to lay", ("It wants", "Nearest"), rows)
    if limit == 0:
        return None
    goal = goals[best]
    if any(in_reach):
        title = f"The first within reach is {goal.name}"
    else:
        title = f"None is within reach, so it heads for the closest, {goal.name}"
    return mind.choose(
        view.junction_options(title, [j for j in goal.junctions if distance[j] <= limit]),
        *goal.preferences,
        fewest("streets to lay", distance.__getitem__),
    )


def _room(view: Outlook, move: LayStreet) -> int:
    lines = {**lines_of(view.position), view.seat: extended(view.line, move)}
    return len(shortest_routes(view.city, tuple(lines.items()), view.seat))
