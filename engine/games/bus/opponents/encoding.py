"""Between the referee's boards, positions and moves, and the numbers of the compiled code."""

from collections.abc import Collection
from itertools import accumulate, pairwise
from typing import Any, cast

import numpy as np

from engine.core.words import listed
from engine.errors import MalformedError
from engine.games.bus.city import City
from engine.games.bus.fast.layout import (
    AMONG_AUTOMAS,
    AMONG_HUMANS,
    AMONG_LEVELS,
    HUMAN,
    KINDS,
    NONE,
    PASS,
    ROOM,
    RUN_TIME,
    STOP_TIME,
    Streets,
    Table,
    blank,
)
from engine.games.bus.fast.playouts import Snapshot
from engine.games.bus.moves import (
    AddPassenger,
    AdvanceTime,
    Build,
    BusMove,
    Choose,
    LayStreet,
    Pass,
    Ride,
    StopTime,
)
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import extended
from engine.games.bus.rules.oddities import unknown_ids
from engine.games.bus.rules.passengers import supply
from engine.games.bus.settings import BusSettings
from engine.games.bus.terms import ACTIONS, BUILDINGS, SEAT_COUNTS, SETUP_PHASES, Phase

PHASES: tuple[Phase, ...] = (*ACTIONS, "choosing", *SETUP_PHASES, "over")


class Encoding:
    """Numbers one city's junctions, exits and spots."""

    def __init__(self, city: City, settings: BusSettings) -> None:
        self.city = city
        self.exits = [(start, to) for start in city.junctions for to in city.exits[start]]
        by_junction = (sorted(zone, key=lambda spot: city.spots[spot].node) for zone in city.zones)
        self.spots = [spot for zone in by_junction for spot in zone]
        if max(len(city.junctions), len(self.exits) // 2, len(self.spots)) > ROOM:
            raise MalformedError(f"A city has at most {ROOM:,} junctions, streets and spots.")
        self._junction = {junction: number for number, junction in enumerate(city.junctions)}
        self._exit = {way: number for number, way in enumerate(self.exits)}
        self._spot = {spot: number for number, spot in enumerate(self.spots)}
        self.streets = self._streets(settings)

    def table(
        self, position: BusPosition, published: Collection[str] = (), humans: Collection[str] = ()
    ) -> Table:
        """Return the position as a record, or refuse one that compiled code could not survive.

        `humans` get the plain habits of the competent stand-in. Any other seat that is not
        `published` gets those that self-play has taught for its company.
        """
        if unknown := [*unknown_ids(self.city, position)]:
            raise MalformedError(f"The position names what does not exist: {listed(unknown)}.")
        if len(position.seats) not in SEAT_COUNTS:
            raise MalformedError(f"Bus cannot be played with {len(position.seats)} seats.")
        table, seat = blank(Table), position.colours.index
        table.seats = table.rides = len(position.seats)
        table.published = sum(1 << seat(colour) for colour in published)
        table.round_number, table.phase = position.round, PHASES.index(position.phase)
        table.turn, table.start = seat(position.turn), seat(position.start)
        table.slot, table.left = NONE if position.slot is None else position.slot, position.left
        table.clock, table.stones = BUILDINGS.index(position.clock), position.stones
        table.supply, table.bus_maximum = supply(self.city, position), position.bus_maximum
        for number, action in enumerate(ACTIONS):
            seats = [*map(seat, position.on(action))]
            table.taken[number], table.slots[number, : len(seats)] = len(seats), seats
            table.on[number] = sum({1 << taker for taker in seats})
        self._add_buildings_and_passengers(table, position)
        for colour in position.colours:
            self._add_company(table, position, colour)
        origins, users = self.streets.origin[: len(self.exits)], table.users[: len(self.exits)]
        np.add.at(cast(Any, table.empty_exits), origins, users == 0)
        levels = table.seats - len(published) - len(humans)
        company = {
            AMONG_HUMANS: len(humans),
            AMONG_LEVELS: levels - 1,
            AMONG_AUTOMAS: len(published),
        }
        table.style[:] = max(company, key=company.__getitem__)
        table.style[[*map(seat, humans)]] = HUMAN
        return table

    def snapshot(self, table: Table) -> Snapshot:
        """Return a copy of the table as it is now, which compiled code can go back to."""
        record = cast(Any, table)
        live, spans = np.frombuffer(record.base, np.int64), []
        rows = dict.fromkeys(("users", "ending"), len(self.exits)) | {"is_built": len(self.spots)}
        for name, (kind, offset) in record.dtype.fields.items():
            if kind.shape and kind.shape[0] >= ROOM:
                words = rows.get(name, len(self.city.junctions)) * int(np.prod(kind.shape[1:]))
                spans.append((offset // live.itemsize, offset // live.itemsize + words))
        spans.insert(0, (0, spans[0][0]))
        saved = np.zeros(len(live), np.int64)
        for start, stop in spans:
            saved[start:stop] = live[start:stop]
        return Snapshot(live, saved, np.array(spans, np.int64))

    def number(self, position: BusPosition, move: BusMove) -> int:
        """Return the number of a legal move."""
        match move:
            case Build():
                return self._spot[move.spot] * KINDS + BUILDINGS.index(move.type)
            case LayStreet():
                line = position.line(move.seat)
                is_last_end = extended(line, move)[: len(line)] == line
                return self._exit[move.start, move.to] * 2 + is_last_end
            case Choose():
                return ACTIONS.index(move.action)
            case Pass():
                return PASS
            case AddPassenger():
                return self._junction[move.station]
            case AdvanceTime():
                return RUN_TIME
            case StopTime():
                return STOP_TIME
            case Ride():
                return self._junction[move.start] * ROOM + self._junction[move.to]

    def move(self, position: BusPosition, number: int) -> BusMove:
        seat, junctions = position.turn, self.city.junctions
        match position.phase:
            case "first-buildings" | "buildings":
                spot, kind = divmod(number, KINDS)
                return Build(seat=seat, spot=self.spots[spot], type=BUILDINGS[kind])
            case "choosing" if number == PASS:
                return Pass(seat=seat)
            case "choosing":
                return Choose(seat=seat, action=ACTIONS[number])
            case "passengers":
                return AddPassenger(seat=seat, station=junctions[number])
            case "clock":
                return StopTime(seat=seat) if number == STOP_TIME else AdvanceTime(seat=seat)
            case "vroom":
                return Ride(seat=seat, start=junctions[number // ROOM], to=junctions[number % ROOM])
            case _:
                (start, to), line = self.exits[number // 2], position.line(seat)
                via = line[-2 if number % 2 else 1] if line and line[0] == line[-1] else None
                return LayStreet(seat=seat, start=start, to=to, via=via)

    def _streets(self, settings: BusSettings) -> Streets:
        city, streets, number = self.city, blank(Streets), self._junction
        streets.junctions, streets.zones = len(city.junctions), len(city.zones)
        streets.station_count = len(city.stations)
        streets.early_rounds = settings.early_rounds
        streets.stop_time_up_to = settings.stop_time_up_to
        streets.clock_per_ride = settings.clock_per_ride
        streets.last_stone_only_to_win = settings.last_stone_only_to_win
        exit_counts = (len(city.exits[junction]) for junction in city.junctions)
        for field, values in (
            (streets.stations, [number[station] for station in city.stations]),
            (streets.first_exit, [0, *accumulate(exit_counts)]),
            (streets.origin, [number[start] for start, _ in self.exits]),
            (streets.far, [number[to] for _, to in self.exits]),
            (streets.back, [self._exit[to, start] for start, to in self.exits]),
            (streets.first_spot, [0, *accumulate(map(len, city.zones))]),
            (streets.junction_of, [number[city.spots[spot].node] for spot in self.spots]),
        ):
            field[: len(values)] = values
        streets.is_station[[number[station] for station in city.stations]] = 1
        return streets

    def _add_buildings_and_passengers(self, table: Table, position: BusPosition) -> None:
        surplus, is_built, empty_at = table.surplus, table.is_built, table.empty_at
        for junction, passengers in position.passengers.items():
            at = self._junction[junction]
            table.passengers[at] = surplus[at] = passengers
        empty = []
        for zone, spots in enumerate(self.city.zones):
            for spot in spots:
                at = self._junction[self.city.spots[spot].node]
                if kind := position.buildings.get(spot):
                    is_built[self._spot[spot]] = 1
                    surplus[at, BUILDINGS.index(kind)] -= 1
                else:
                    empty_at[at] += 1
                    empty.append((zone, at))
        table.zone, table.empty_spots = empty[0][0] if empty else 0, len(empty)
        open_at = [at for zone, at in empty if zone == empty[0][0]]
        table.open_spots = len(open_at)
        np.add.at(cast(Any, table.open_at), open_at, 1)

    def _add_company(self, table: Table, position: BusPosition, colour: str) -> None:
        seat, company = position.colours.index(colour), position.companies[colour]
        table.buses[seat], table.markers[seat] = company.buses, company.markers
        table.score[seat], table.held[seat] = company.score, company.stones
        table.placed[seat] = position.markers_placed(colour)
        table.scored_at[seat] = position.scoring_order.index(colour)
        table.passed |= company.has_passed << seat
        if not (line := company.line):
            return
        stops = [self._junction[junction] for junction in dict.fromkeys(line)]
        table.length[seat], table.stop_count[seat] = len(line) - 1, len(stops)
        table.stops[: len(stops), seat] = stops
        table.lines_at[stops] |= 1 << seat
        table.waiting[seat] = np.maximum(0, table.surplus[stops]).sum(axis=0)
        table.vacant[seat] = np.maximum(0, -table.surplus[stops]).sum(axis=0)
        table.ends[seat] = ends = [self._exit[line[0], line[1]], self._exit[line[-1], line[-2]]]
        table.ending[ends] |= 1 << seat
        ways = [*pairwise(line), *pairwise(reversed(line))]
        table.users[[self._exit[way] for way in ways]] |= 1 << seat
