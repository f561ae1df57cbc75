"""The position as the automa to move sees it: the terms that its rule sheet uses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from engine.core.chance import Chance
from engine.core.rule_sheet import Options, Trace
from engine.games.indonesia.archipelago import Archipelago, Seas
from engine.games.indonesia.automa.reach import (
    Chain,
    Reach,
    equal_chains,
    extensions,
    shortest_chains,
)
from engine.games.indonesia.market import Fleet, Market, fleets, market_of
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.rules.operations import ships_to_spare
from engine.games.indonesia.settings import IndonesiaSettings


class Source(NamedTuple):
    """Where goods come from: one zone of a company, or the starting areas of a deed on offer."""

    deed: str
    owner: str | None
    areas: tuple[str, ...]
    seas: Seas


class Route(NamedTuple):
    source: Source
    city: str
    chain: Chain

    @property
    def marks(self) -> tuple[str, ...]:
        return (*self.source.areas, *self.chain.via, self.city)


class Outlook:
    def __init__(
        self, isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
    ) -> None:
        self.isles, self.settings, self.position = isles, settings, position
        self.seat = position.turn
        self.player = position.players[self.seat]
        self.lines, self.producers = position.lines, position.producers
        self.own_lines = [line for line in self.lines if line.owner == self.seat]
        self.own_producers = [c for c in self.producers if c.owner == self.seat]
        self.own_seas = Seas(sea for line in self.own_lines for sea in line.places)
        self.seas_with_ships = Seas(sea for line in self.lines for sea in line.places)
        self.cities = isles.west_to_east(position.cities)
        self.cut_off: set[Literal["areas", "cities", "ships", "chains"]] = set()
        """The searches that stopped at their limit."""

    def at(self, position: IndonesiaPosition) -> "Outlook":
        """Return the outlook of the same decision on a changed position."""
        outlook = Outlook(self.isles, self.settings, position)
        outlook.cut_off = self.cut_off
        return outlook

    def silent_trace(self) -> Trace:
        """Return a trace for running the seat's clauses where Why shows nothing of them."""
        trace = Trace(self.settings, Chance(""))
        trace.outlook = self
        return trace

    def money(self, seat: str) -> int:
        """Return the seat's score as it stands."""
        player = self.position.players[seat]
        return player.cash + player.bank + player.earnings

    # Production

    @cached_property
    def zones(self) -> list[Source]:
        return [
            Source(company.id, company.owner, *zone)
            for company in self.producers
            for zone in self.isles.zones(company.places)
        ]

    @cached_property
    def own_zones(self) -> list[Source]:
        return [zone for zone in self.zones if zone.owner == self.seat]

    @cached_property
    def offered_sources(self) -> list[Source]:
        sites = {
            deed: starting_places(self.isles, self.position, deed)
            for deed in self.position.offer
            if self.isles.deeds[deed].kind != "shipping"
        }
        return [Source(d, None, (*a,), self.isles.coast_of(a)) for d, a in sites.items()]

    def waiting_rivals(self, company: Company) -> list[Company]:
        """Return the opponents' companies of the same good that have yet to operate."""
        others = (c for c in self.producers if c.kind == company.kind and c.owner != self.seat)
        return [rival for rival in others if not rival.has_operated]

    def fresh_market(self, company: Company, ships: Iterable[Fleet] | None = None) -> Market:
        """Return the company's sale if no city had bought anything yet."""
        ships = self.fleets if ships is None else ships
        return market_of(self.isles, self.isles.zones(company.places), ships, self.position.cities)

    # Ships

    @cached_property
    def fleets(self) -> list[Fleet]:
        return fleets(self.position)

    def connected_cities(self, start: Seas, lines: Sequence[Company] | None = None) -> list[str]:
        lines = self.lines if lines is None else lines
        reached = (self.isles.sail(start, Seas(line.places)) for line in lines)
        return self.cities_on(Seas().union(*reached))

    def is_connected(self, company: Company) -> bool:
        return bool(self.connected_cities(self.isles.coast_of(company.places)))

    def cities_on(self, seas: Seas) -> list[str]:
        return [city for city in self.cities if not seas.isdisjoint(self.isles.coast[city])]

    @cached_property
    def _ports(self) -> dict[str, list[str]]:
        """The cities on each sea."""
        ports: dict[str, list[str]] = {}
        for city in self.cities:
            for sea in self.isles.coast[city]:
                ports.setdefault(sea, []).append(city)
        return ports

    def reach(self, line: Company) -> Reach:
        next_seas = Seas(beyond for sea in line.places for beyond in self.isles.water[sea])
        return Reach(Seas(line.places), next_seas, ships_to_spare(self.isles, self.position, line))

    def deed_reach(self, deed: str, start: str | None = None) -> Reach:
        """Return the reach of a shipping deed on offer, started anywhere or in the given sea."""
        next_seas = [start] if start else starting_places(self.isles, self.position, deed)
        return Reach(Seas(), Seas(next_seas), self.isles.ship_limit([deed], self.position.era))

    @cached_property
    def offered_reaches(self) -> list[Reach]:
        deeds = self.position.offer
        return [self.deed_reach(d) for d in deeds if self.isles.deeds[d].kind == "shipping"]

    @cached_property
    def seas_within_reach(self) -> Seas:
        """The seas of the lines that may still add ships, and those that they could enter."""
        return Seas(
            sea
            for reach in map(self.reach, self.lines)
            for sea, steps in self.isles.sail(reach.ships, None).items()
            if reach.room and steps <= reach.room
        )

    def lengths(self, reach: Reach, start: Seas) -> dict[str, int]:
        """Return the length of the line's shortest possible chain to each city, nearest first."""
        found: dict[str, int] = {}
        for sea, via in shortest_chains(self.isles, reach, start).items():
            for city in self._ports.get(sea, ()):
                found.setdefault(city, len(via))
        return found

    def routes(self, reach: Reach, source: Source, city: str) -> list[Route]:
        """Return the shortest chains that a company could have from a source to a city."""
        ways, is_complete = equal_chains(self.isles, reach, source.seas, self.isles.coast[city])
        if not is_complete:
            self.cut_off.add("chains")
        return [Route(source, city, way) for way in ways]

    def longest_routes(
        self,
        reaches: Sequence[Reach],
        sources: Sequence[Source],
        counts: Callable[[Route], bool] = lambda _: True,
    ) -> list[Route]:
        """Return the longest of the shortest chains."""
        by_length = defaultdict[int, list[tuple[Reach, Source, str]]](list)
        for reach, source in product(reaches, sources):
            for city, length in self.lengths(reach, source.seas).items():
                by_length[length].append((reach, source, city))
        for length in sorted(by_length, reverse=True):
            routes = (route for ends in by_length[length] for route in self.routes(*ends))
            if found := [*filter(counts, routes)]:
                return found
        return []

    def extensions(self, reach: Reach) -> list[Seas]:
        found, is_complete = extensions(self.isles, reach)
        if not is_complete:
            self.cut_off.add("ships")
        return found

    # Options

    def place_options(self, places: Iterable[str]) -> Options[str]:
        return Options(self.isles.west_to_east(places), self.isles.name)
