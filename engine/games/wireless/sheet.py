"""The component sheet as far as it is known. Reading it never asks the player anything."""

from collections.abc import Mapping
from functools import cached_property

from engine.core.chance import Fact
from engine.core.facts import NO, KnownFacts
from engine.games.wireless import facts, listing
from engine.games.wireless.chart import Chart, number_of
from engine.games.wireless.position import GainDue, Visit, WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.terms import (
    BOARD_STATIONS,
    BONUSES,
    LOCATIONS,
    MOST_LINKS,
    MOST_SPACES,
    MOST_TRACKS,
    REACHES,
    SIDES,
    Bonus,
    Side,
)
from engine.geometry.board import Node


def as_bonus(value: str | None) -> Bonus | None:
    return next((bonus for bonus in BONUSES if bonus == value), None)


class Sheet(KnownFacts):
    def __init__(self, chart: Chart, settings: WirelessSettings, known: Mapping[str, str]) -> None:
        super().__init__(known)
        self.chart, self.settings = chart, settings
        self._other: Sheet | None = None

    def under(self, settings: WirelessSettings) -> "Sheet":
        """Return the same components under a seat's own rules."""
        if settings is self.settings or settings == self.settings:
            return self
        if (other := self._other) is None or other.settings != settings:
            self._other = other = Sheet(self.chart, settings, self.known)
        return other

    @cached_property
    def is_taught(self) -> bool:
        """Whether it knows the Locations and the automa's board."""
        tracks = all(self.track_of(n) and self.value(facts.bonus(n)) for n in LOCATIONS)
        targets = (self.target_bonus(n, reach) for n in LOCATIONS for reach in range(len(REACHES)))
        return tracks and all(map(self.value, [*targets, *listing.board_facts(self)]))

    @cached_property
    def names_every_target(self) -> bool:
        """Whether the app can say where any tile's Signals go, without the tile."""
        return all(self.known_name(n, reach) for n in LOCATIONS for reach in range(len(REACHES)))

    def track_of(self, location: int) -> int | None:
        return self.number(facts.track(location, self.number(facts.TRACKS) or MOST_TRACKS))

    def signals_on(self, position: WirelessPosition, track: int) -> int | None:
        start = self.number(facts.signals(track))
        return None if start is None else max(0, start - position.taken.get(track, 0))

    def station_side(self, stations_left: int) -> Side | None:
        """Return the kind of the lowest station while this many are on the automa's board."""
        for index, side in enumerate(SIDES):
            if side == self.value(facts.LOWEST_STATION):
                return SIDES[(index + BOARD_STATIONS - stations_left) % len(SIDES)]
        return None

    def has_room(self, position: WirelessPosition, column: int) -> bool:
        """Return True unless the column is known to be full, or not to exist."""
        space = position.next_space(column)
        is_full = space > MOST_SPACES or self.value(facts.space(column, space)) == facts.NO_SPACE
        return not is_full and column <= (self.number(facts.COLUMNS) or column)

    def tracks(self, position: WirelessPosition) -> range:
        """Return the tracks that are known of, or have been used."""
        return range(1, max([self.number(facts.TRACKS) or 0, *position.taken]) + 1)

    def columns(self, position: WirelessPosition) -> range:
        """Return the columns that are known of, or hold a tile."""
        return range(1, max([self.number(facts.COLUMNS) or 0, *position.columns]) + 1)

    def has_neutral_token(self, location: int) -> bool:
        return self.value(facts.bonus(location)) == self.settings.neutral_bonus

    def signals_at(self, position: WirelessPosition, location: int) -> int:
        return sum(
            self.target_number(tile, reach) == location
            for tile, sent in position.sent.items()
            for reach in range(sent)
        )

    def is_second_bonus(self, position: WirelessPosition, due: GainDue) -> bool:
        """Return whether an earlier piece of the automa's has had the bonus that is due."""
        if due.location is None:
            return False
        paid = [
            (tile, reach)
            for tile, sent in position.sent.items()
            for reach in range(sent)
            if Visit(location=tile, reach=reach) not in position.unpaid
        ]
        numbers = [self.target_number(*signal) for signal in paid]
        if due.reach is None:
            return due.location in numbers
        if number := self.target_number(due.location, due.reach):
            return self._has_paid_station(position, number) or numbers.count(number) > 1
        node = self.chart.target(due.location, due.reach)
        return node is not None and any(
            self.chart.target(tile, reach) is node for tile, reach in paid if tile != due.location
        )

    def _has_paid_station(self, position: WirelessPosition, location: int) -> bool:
        if location not in position.stations or not self.settings.installation_bonus:
            return False
        if self.settings.may_withhold_bonuses:
            return Visit(location=location) not in position.unpaid
        return self.value(facts.INSTALLATION_BONUS) != NO

    def next_link(self, position: WirelessPosition) -> int:
        """Return the Permanent Links space that a step along the track brings it to."""
        last = max(self.number(facts.LAST_LINK) or MOST_LINKS, position.link + 1)
        return min(position.link + self.settings.link_steps, last)

    def target_number(self, location: int, reach: int) -> int | None:
        """Return the numbered Location that an arrow reaches. A drawn arrow outranks an answer."""
        if node := self.chart.target(location, reach):
            return number_of(node)
        return self.number(facts.target(location, reach))

    def known_name(self, location: int, reach: int) -> str:
        """Return the name of an arrow's target, which is empty unless it is numbered or drawn."""
        if number := self.target_number(location, reach):
            return f"Location {number}"
        node = self.chart.target(location, reach)
        return node.name if node else ""

    def target_name(self, location: int, reach: int) -> str:
        unnamed = f"the {REACHES[reach]} Location of tile {location}’s arrow"
        return self.known_name(location, reach) or unnamed

    def target_bonus(self, location: int, reach: int) -> Fact:
        if number := self.target_number(location, reach):
            return facts.bonus(number)
        if node := self.chart.target(location, reach):
            own = facts.target(location, reach, self.target_name(location, reach))
            return self.told_bonus(node) or own
        return facts.target(location, reach)

    def told_bonus(self, node: Node) -> Fact | None:
        """Return the fact that told an unnumbered Location's bonus, by whichever arrow."""
        for location, targets in sorted(self.chart.targets.items()):
            for reach, target in enumerate(targets[: len(REACHES)]):
                if target is node:
                    fact = facts.target(location, reach, self.target_name(location, reach))
                    if self.value(fact):
                        return fact
        return None
