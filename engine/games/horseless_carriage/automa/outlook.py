"""What an automa sees."""

from dataclasses import dataclass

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
        """The cubes of one colour on each of its dealerships."""
        return [self.factory.spec(d, dimension) for d in self.factory.dealerships] or [0]
