"""What one more ship would gain for a shipping company."""

from functools import cached_property

from engine.games.indonesia.archipelago import FAR, Seas
from engine.games.indonesia.automa.outlook import Outlook, Source
from engine.games.indonesia.market import fleets
from engine.games.indonesia.rules.operations import Operation


class GrowingLine:
    """A line, and what more ships would connect that the automa does not connect already."""

    def __init__(self, outlook: Outlook, operation: Operation) -> None:
        self.outlook, self.reach = outlook, outlook.reach(operation.company)
        self.ships_now = operation.pieces_left
        """How many ships this operation may still add."""
        self._operation, self.ships = operation, self.reach.ships
        self.open_seas = outlook.isles.west_to_east(self.reach.next_seas - self.ships)
        self.cities = outlook.cities_on(self.ships)
        self.zones = [zone for zone in outlook.zones if zone.seas & self.ships]
        self.provided = {
            zone: set(outlook.connected_cities(zone.seas, outlook.own_lines))
            for zone in outlook.zones
        }
        """The cities to which one of the automa's lines takes each zone's goods."""

    @property
    def legal_seas(self) -> list[str]:
        return self._operation.targets

    def own_goods_gained(self, sea: str) -> int:
        """Return how many more of the automa's goods a ship in this sea would make saleable."""
        market, ships = self.outlook.fresh_market, fleets(self._operation.expanded(sea).position)
        own = self.outlook.own_producers
        return sum(market(each, ships).most_goods - market(each).most_goods for each in own)

    def connects(self, sea: str) -> bool:
        outlook, ships = self.outlook, self.ships | {sea}
        reached = {zone: Seas(outlook.isles.sail(zone.seas, ships)) for zone in outlook.zones}
        return any(set(outlook.cities_on(seas)) - self.provided[z] for z, seas in reached.items())

    def new_producer(self, sea: str) -> int:
        """Return the size of the largest producer that this sea adds."""
        sizes = (len(zone.areas) for zone in self._new_zones if sea in zone.seas)
        return max(sizes, default=0)

    def new_city(self, sea: str) -> int:
        """Return the size of the largest city that this sea adds."""
        cities = (c for c in self.outlook.cities_on(Seas([sea])) if c not in self.cities)
        sizes = self.outlook.position.cities
        return max((sizes[c] for c in cities if self._adds_connection(self.zones, [c])), default=0)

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
        zones = (zone for zone in self.outlook.zones if zone not in self.zones)
        return [zone for zone in zones if self._adds_connection([zone], self.cities)]

    @cached_property
    def _new_deeds(self) -> list[Source]:
        return [source for source in self.outlook.offered_sources if not source.seas & self.ships]

    def _adds_connection(self, zones: list[Source], cities: list[str]) -> bool:
        """Return False if the automa's lines connect each of these zones to each city already."""
        return not (zones and cities) or any(set(cities) - self.provided[zone] for zone in zones)

    def _seas_to(self, sources: list[Source], start: Seas, spare: int = 0) -> float:
        """Return the further ships to the nearest source, or `FAR` beyond the ship limit."""
        coast = (sea for source in sources for sea in source.seas)
        ships = self.outlook.isles.chain_length(start, coast) - 1
        return ships if ships < self.reach.room + spare else FAR
