"""A shipping company's expansion, planned afresh for each ship."""

from collections.abc import Callable, Sequence
from functools import cached_property

from engine.core.mind import Mind, Preference, fewest, prefer
from engine.core.words import count, listed
from engine.games.indonesia.archipelago import FAR, Seas
from engine.games.indonesia.automa.outlook import Outlook, Source
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.operations import Operation
from engine.geometry.paths import spread


def expand_shipping(view: Outlook, mind: Mind, operation: Operation) -> Operation:
    if not operation.targets:
        mind.note("The company can add no more ships")
    while operation.targets:
        line = _Line(view.at(operation.position), operation.company)
        seas = (
            _towards_demand(line, mind, operation.pieces_left)
            or _along_longest_route(line, mind)
            or [sea for sea in line.open_seas if line.gains_by(sea)]
        )
        if not seas:
            mind.note("Another ship would gain it nothing, so it stops", ruling=True)
            break
        operation = operation.expanded(_next_sea(line, mind, seas))
    return operation


class _Line:
    """A line, and what more ships would connect that the automa does not connect already."""

    def __init__(self, view: Outlook, company: Company) -> None:
        self.view, self.scope = view, view.scope(company)
        self.ships = self.scope.ships
        self.open_seas = view.isles.west_to_east(self.scope.berths - self.ships)
        self.cities = view.cities_on(self.ships)
        self.zones = [zone for zone in view.zones if zone.seas & self.ships]
        self.provided = {
            zone: set(view.connected_cities(zone.seas, view.own_lines)) for zone in view.zones
        }
        """The cities to which one of the automa's lines takes each zone's goods."""

    def connects(self, sea: str) -> bool:
        view, ships = self.view, self.ships | {sea}
        reached = {zone: Seas(view.isles.sail(zone.seas, ships)) for zone in view.zones}
        return any(set(view.cities_on(seas)) - self.provided[z] for z, seas in reached.items())

    def new_producer(self, sea: str) -> int:
        """The size of the largest producer that this sea adds."""
        sizes = (len(zone.areas) for zone in self._new_zones if sea in zone.seas)
        return max(sizes, default=0)

    def new_city(self, sea: str) -> int:
        """The size of the largest city that this sea adds."""
        cities = (c for c in self.view.cities_on(Seas([sea])) if c not in self.cities)
        sizes = self.view.position.cities
        return max((sizes[c] for c in cities if self._is_news(self.zones, [c])), default=0)

    def seas_to_producer(self, sea: str) -> float:
        return self._seas_to(self._new_zones, Seas([sea]))

    def seas_to_deed(self, sea: str) -> float:
        return self._seas_to(self._new_deeds, Seas([sea]))

    def gains_by(self, sea: str) -> bool:
        nearer = (
            self._seas_to([source], Seas([sea])) < self._seas_to([source], self.ships, spare=1)
            for source in (*self._new_zones, *self._new_deeds)
        )
        return bool(
            self.connects(sea) or self.new_producer(sea) or self.new_city(sea) or any(nearer)
        )

    @cached_property
    def _new_zones(self) -> list[Source]:
        zones = (zone for zone in self.view.zones if zone not in self.zones)
        return [zone for zone in zones if self._is_news([zone], self.cities)]

    @cached_property
    def _new_deeds(self) -> list[Source]:
        return [source for source in self.view.offered_sources if not source.seas & self.ships]

    def _is_news(self, zones: list[Source], cities: list[str]) -> bool:
        """Not so if the automa provides every connection between these already."""
        return not (zones and cities) or any(set(cities) - self.provided[zone] for zone in zones)

    def _seas_to(self, sources: list[Source], start: Seas, spare: int = 0) -> float:
        """Further ships to the nearest source; out of reach if the ship limit forbids them."""
        coast = (sea for source in sources for sea in source.seas)
        ships = self.view.isles.chain_length(start, coast) - 1
        return ships if ships < self.scope.room + spare else FAR


def _towards_demand(line: _Line, mind: Mind, ships_now: int) -> list[str]:
    view, isles, sizes = line.view, line.view.isles, line.view.position.cities
    # A merged line may be in several pieces, each with cities of its own to win.
    wanted: dict[Seas, set[str]] = {}
    for zone in line.zones:
        if zone.owner == view.seat and (cities := set(view.cities) - line.provided[zone]):
            wanted.setdefault(Seas(isles.sail(zone.seas, line.ships)), set()).update(cities)
    if not wanted:
        return []

    def gain(new: Seas) -> list[str]:
        won: set[str] = set()
        for piece, cities in wanted.items():
            reached = spread(isles.water, piece, line.ships | new).keys()
            won.update(city for city in cities if not reached.isdisjoint(isles.coast[city]))
        return isles.west_to_east(won)

    def rank(new: Seas) -> tuple[int, list[int], int]:
        gained = sorted((sizes[city] for city in gain(new)), reverse=True)
        return sum(gained), gained, -len(new)

    # It looks past this operation only as far as the nearest new city.
    nearest = min(isles.chain_length(p, isles.coast_of(c)) - 1 for p, c in wanted.items())
    horizon = int(min(line.scope.room, max(ships_now, nearest)))
    plans = view.extensions(line.scope._replace(room=horizon))
    ranks = {new: rank(new) for new in plans}
    top = max(ranks.values(), default=(0, [], 0))
    best = [new for new in plans if ranks[new] == top]
    if not top[0]:
        return []
    names = listed(map(view.isles.city_name, gain(best[0])))
    text = f"It carries its own goods, so it heads for the most new demand ({top[0]}): {names}"
    mind.note(text, [*sorted(best[0]), *gain(best[0])], clause="own production", ruling=True)
    return [sea for sea in line.open_seas if any(sea in new for new in best)]


def _along_longest_route(line: _Line, mind: Mind) -> list[str]:
    view = line.view
    routes = view.longest_routes(
        [line.scope],
        view.zones,
        lambda route: bool(route.passage.new) and route.city not in line.provided[route.source],
    )
    if not routes:
        return []
    route = routes[0]
    length = count(len(route.passage.via), "sea")
    ends = f"{view.isles.name(route.source.areas[0])} to {view.isles.city_name(route.city)}"
    text = f"The longest new connection within its ship limit is {length}, such as from {ends}"
    mind.note(text, route.marks, clause="longest connection", ruling=True)
    return [sea for sea in line.open_seas if any(sea in route.passage.new for route in routes)]


def _next_sea(line: _Line, mind: Mind, seas: list[str]) -> str:
    has_neither = not (line.cities or line.zones)
    city_first = (
        [prefer("a city, since the line has neither", line.new_city)] if has_neither else []
    )
    return mind.choose(
        line.view.places("Next ship", seas),
        prefer("a sea that connects a producer with a city", line.connects),
        *city_first,
        _biggest("new producer", line.new_producer),
        _biggest("new city", line.new_city),
        fewest("seas from a new producer on the map", line.seas_to_producer),
        fewest("seas from a producer on offer", line.seas_to_deed),
    )


def _biggest(what: str, size: Callable[[str], int]) -> Preference[str]:
    """Unlike `highest`, it is skipped when no sea has one."""

    def keep(seas: Sequence[str]) -> tuple[list[str], str]:
        if not (top := max(map(size, seas))):
            return [], f"Prefers a sea with a {what}"
        return [sea for sea in seas if size(sea) == top], f"Prefers the biggest {what} (size {top})"

    return Preference(f"the biggest {what}", keep)
