"""The position as the automa to move sees it: the terms that its rule sheet uses."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.core.rule_sheet import Cube
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, Company, Dealership, Factory
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.settings import CarriageSettings
from engine.games.horseless_carriage.terms import Dimension


@dataclass(frozen=True)
class Outlook:
    box: Box
    position: CarriagePosition
    rules: CarriageSettings | None = field(default=None, kw_only=True)
    """Those of the decision under way, if there is one."""

    @property
    def settings(self) -> CarriageSettings:
        return self.rules or self.box.rules_of(self.position, self.seat)

    @property
    def seat(self) -> str:
        return self.position.turn

    @property
    def company(self) -> Company:
        return self.position.companies[self.seat]

    @property
    def factory(self) -> Factory:
        return self.company.factory

    @property
    def rivals(self) -> list[str]:
        """The other seats that its sheet treats as humans."""
        return [seat for seat in self.box.rivals(self.position) if seat != self.seat]

    def buyers_served_by(self, dealerships: Iterable[Dealership]) -> int:
        """Return how many buyers some of its dealerships could serve, whatever their stock."""
        served = {
            (niche, kind)
            for dealership in dealerships
            for niche in servable(self.box, self.position, self.factory, dealership)
            for kind in self.factory.types_at(dealership)
        }
        return sum(self.position.buyers.get(niche, {}).get(kind, 0) for niche, kind in served)

    def cubes(self, dimension: Dimension) -> list[int]:
        """Return the cubes of one colour on each of its dealerships."""
        return [self.factory.spec(d, dimension) for d in self.factory.dealerships] or [0]

    def track_cubes(self) -> dict[Dimension, Cube]:
        """Return the cube that stands for each track in a bowl."""
        return {d: Cube(self.box.colour(d), d) for d in self.position.tracks}

    def with_factory(self, factory: Factory) -> "Outlook":
        """Return the outlook part-way through its Build."""
        position = self.position.with_company(self.seat, factory=factory)
        return Outlook(self.box, position, rules=self.rules)

    def as_seat(self, seat: str) -> "Outlook":
        return Outlook(self.box, self.position.but(turn=seat))
