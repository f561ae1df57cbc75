"""The position as the automa to move sees it: the terms that its rule sheet uses."""

from dataclasses import dataclass

from engine.core.rule_sheet import Cube
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, Company, Factory
from engine.games.horseless_carriage.settings import CarriageSettings
from engine.games.horseless_carriage.terms import Dimension


@dataclass(frozen=True)
class Outlook:
    box: Box
    position: CarriagePosition

    @property
    def settings(self) -> CarriageSettings:
        return self.box.settings

    @property
    def seat(self) -> str:
        return self.position.turn

    @property
    def company(self) -> Company:
        return self.position.companies[self.seat]

    @property
    def factory(self) -> Factory:
        return self.company.factory

    def cubes(self, dimension: Dimension) -> list[int]:
        """Return the cubes of one colour on each of its dealerships."""
        return [self.factory.spec(d, dimension) for d in self.factory.dealerships] or [0]

    def track_cubes(self) -> dict[Dimension, Cube]:
        """Return the cube that stands for each track in a bowl."""
        return {d: Cube(self.box.colour(d), d) for d in self.position.tracks}

    def with_factory(self, factory: Factory) -> "Outlook":
        """Return the outlook part-way through its Build."""
        return Outlook(self.box, self.position.with_company(self.seat, factory=factory))
