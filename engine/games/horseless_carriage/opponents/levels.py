"""What sets the three levels apart, and one decision from beginning to end."""

from typing import NamedTuple

from engine.core.levels import SearchLevel
from engine.core.opponents import Opponents, Option, Search
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.equipping import equip
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Build, CarriageMove, Research
from engine.games.horseless_carriage.opponents.candidates import candidates
from engine.games.horseless_carriage.opponents.model import Model, Playouts
from engine.games.horseless_carriage.opponents.race import Effort, Race
from engine.games.horseless_carriage.opponents.why import write_why
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.flow import begin, is_due
from engine.games.horseless_carriage.rules.setup import starting_position
from engine.games.horseless_carriage.terms import (
    COLOURS,
    DRAW_PHASES,
    LAST_YEAR,
    SEAT_COUNTS,
    Marker,
)


class _Skill(NamedTuple):
    planning: Effort
    selling: Effort
    """A sale is played out only to the end of its year. Looking further gained nothing."""
    chance_playouts: int
    edge: float
    """How much better it plays than the policy alone, in log odds of winning for each year."""


_SKILLS: dict[SearchLevel, _Skill] = {
    "casual": _Skill(Effort(0, 2, 24), Effort(0, 1, 0), chance_playouts=12, edge=0.4),
    "strong": _Skill(Effort(1, 3, 48), Effort(0, 2, 24), chance_playouts=12, edge=0.5),
    "expert": _Skill(
        Effort(LAST_YEAR, 32, 4000), Effort(0, 32, 500), chance_playouts=64, edge=0.75
    ),
}
_OPTIONS = 3


class CarriageOpponents(Opponents[CarriagePosition, CarriageMove]):
    def __init__(self, box: Box) -> None:
        super().__init__()
        self._box, self.model = box, Model(box)

    def warm_up(self) -> None:
        seats = [Seat(colour=colour) for colour in COLOURS[: SEAT_COUNTS[0]]]
        Playouts(self.model, begin(starting_position(self._box, seats), "focus"), "").votes(0)

    def weigh(self, position: CarriagePosition, search: Search) -> list[Option[CarriageMove]]:
        """A Build is returned with its tiles alone, since its parts are yet to be drawn."""
        if position.phase in DRAW_PHASES or not is_due(self._box, position):
            raise IllegalMoveError("It has no legal move in this position.")
        if search.placed and (planned := self._research_as_planned(position, search)):
            return [planned]
        playouts = Playouts(self.model, position, search.seed)
        skill, race = _SKILLS[search.level], Race(position, playouts)
        votes = playouts.votes(foresight=skill.planning.years_ahead + 1)
        found = candidates(Outlook(self._box, position), self.model.indices, search.placed, votes)
        if not found:
            raise IllegalMoveError("It has no legal move that begins in that way.")
        effort = skill.selling if position.phase == "sell" else skill.planning
        best, edge = race.ranked(found, effort)[:_OPTIONS], self.edge(position, search.level)
        chances = race.win_chances([each.action for each in best], skill.chance_playouts, edge)
        return [Option(each.move, chance) for each, chance in zip(best, chances, strict=True)]

    def explain(
        self, position: CarriagePosition, options: list[Option[CarriageMove]], trace: Trace
    ) -> None:
        write_why(trace, Outlook(self._box, position), [option.move for option in options])

    def move(self, position: CarriagePosition, level: SearchLevel, trace: Trace) -> CarriageMove:
        options = self.options(position, Search(level, trace.seed, trace.placed))
        move = options[0].move
        if isinstance(move, Build) and not trace.placed:
            # The tiles are settled first. The parts then go through the published automa's draw.
            # A variant's clauses are not for this seat, though its numbers are.
            rules = trace.settings = self._box.rules_of(position, position.turn).but(variant=None)
            outlook = Outlook(self._box, position, rules=rules)
            move = move.but(factory=equip(trace, outlook, move.factory).factory)
        self.explain(position, [Option(move, options[0].win_chance), *options[1:]], trace)
        return move

    def edge(self, position: CarriagePosition, level: SearchLevel) -> float:
        """Return the level's edge over the best of the other seats."""
        others = (s for s in position.seats if s.automa and s.colour != position.turn)
        levels = (seat.level or self._box.settings.opponent for seat in others)
        edges = (_SKILLS[other].edge for other in levels if other != "published")
        return _SKILLS[level].edge - max(edges, default=0.0)

    def _research_as_planned(
        self, position: CarriagePosition, search: Search
    ) -> Option[CarriageMove] | None:
        """Return the first plan, if the markers that are down were only taken out of order."""
        if position.phase != "research":
            return None
        placed = parts.read(Marker, search.placed)
        plan = self.options(position, search._replace(placed=()))[0]
        if not (isinstance(plan.move, Research) and {*placed} <= {*plan.move.markers}):
            return None
        markers = parts.continuing(placed, plan.move.markers)
        return Option(plan.move.but(markers=markers), plan.win_chance)
