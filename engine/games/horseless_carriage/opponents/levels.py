"""What sets the three levels apart, and one decision from beginning to end."""

from collections.abc import Sequence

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

EFFORTS: dict[SearchLevel, Effort] = {
    "casual": Effort(years_ahead=0, candidates=6, playout_years=48),
    "strong": Effort(years_ahead=1, candidates=8, playout_years=300),
    "expert": Effort(years_ahead=LAST_YEAR, candidates=20, playout_years=5000),
}
SELLING_EFFORTS: dict[SearchLevel, Effort] = {
    "casual": Effort(years_ahead=0, candidates=1, playout_years=0),
    "strong": Effort(years_ahead=0, candidates=6, playout_years=48),
    "expert": Effort(years_ahead=0, candidates=24, playout_years=600),
}
"""A sale changes little beyond its own year, and later luck would drown what it does change."""
_CHANCE_PLAYOUTS: dict[SearchLevel, int] = {"casual": 12, "strong": 12, "expert": 40}
_OPTIONS = 3


class CarriageOpponents(Opponents[CarriagePosition, CarriageMove]):
    def __init__(self, box: Box) -> None:
        super().__init__()
        self._box, self._model = box, Model(box)

    def warm_up(self) -> None:
        seats = [Seat(colour=colour) for colour in COLOURS[: SEAT_COUNTS[0]]]
        Playouts(self._model, begin(starting_position(self._box, seats), "focus"), "").votes()

    def weigh(self, position: CarriagePosition, search: Search) -> list[Option[CarriageMove]]:
        """A Build is returned with its tiles alone, since its parts are yet to be drawn."""
        if position.phase in DRAW_PHASES or not is_due(self._box, position):
            raise IllegalMoveError("It has no legal move in this position.")
        if search.placed and (planned := self._research_as_planned(position, search)):
            return [planned]
        playouts = Playouts(self._model, position, search.seed)
        outlook, race = Outlook(self._box, position), Race(position, playouts)
        found = candidates(outlook, self._model.indices, search.placed, playouts.votes())
        if not found:
            raise IllegalMoveError("It has no legal move that begins in that way.")
        efforts = SELLING_EFFORTS if position.phase == "sell" else EFFORTS
        best = race.ranked(found, efforts[search.level])[:_OPTIONS]
        chances = race.win_chances([each.action for each in best], _CHANCE_PLAYOUTS[search.level])
        return [Option(each.move, chance) for each, chance in zip(best, chances, strict=True)]

    def judge(
        self, position: CarriagePosition, moves: Sequence[CarriageMove], seed: str, playouts: int
    ) -> list[Option[CarriageMove]]:
        """Return any legal moves with their chances, from so many playouts each on the same luck.

        Of a Build, only the tiles that an automa could add are judged.
        """
        actions = [self._model.indices.action(position, move) for move in moves]
        race = Race(position, Playouts(self._model, position, seed))
        return [*map(Option, moves, race.win_chances(actions, playouts))]

    def explain(
        self, position: CarriagePosition, options: list[Option[CarriageMove]], trace: Trace
    ) -> None:
        write_why(trace, Outlook(self._box, position), [option.move for option in options])

    def move(self, position: CarriagePosition, level: SearchLevel, trace: Trace) -> CarriageMove:
        options = self.options(position, Search(level, trace.seed, trace.placed))
        move = options[0].move
        if isinstance(move, Build) and not trace.placed:
            # The tiles are settled first. The parts then go through the published automa's draw.
            move = move.but(factory=equip(trace, Outlook(self._box, position), move.factory))
        self.explain(position, [Option(move, options[0].win_chance), *options[1:]], trace)
        return move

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
