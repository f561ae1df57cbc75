"""The three levels, as the shared code sees them."""

from collections.abc import Mapping, Sequence

from engine.core.levels import SearchLevel
from engine.core.opponents import Opponents, Option, Search
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.games.bus.city import City
from engine.games.bus.fast.search import SCORE, WIN
from engine.games.bus.moves import BusMove, Choose, StopTime
from engine.games.bus.opponents.chances import Kind, win_chance
from engine.games.bus.opponents.encoding import Encoding
from engine.games.bus.opponents.idle import is_idle
from engine.games.bus.opponents.race import Race, Runner, Sight
from engine.games.bus.opponents.weights import load_weights
from engine.games.bus.opponents.why import Prospect, write_why
from engine.games.bus.position import BusPosition
from engine.games.bus.rules import clock, flow, scoring
from engine.games.bus.settings import BusSettings

SIGHTS: dict[SearchLevel, Sight] = {
    "casual": Sight(rounds=1, steps=60_000, is_rough=True),
    "strong": Sight(rounds=1, steps=100_000, is_rough=True, rivalry=0.6),
    "expert": Sight(rounds=5, steps=4_000_000),
}
_PLAIN: tuple[Kind, ...] = ("human", "casual")
"""Playouts give these the habits of the competent stand-in, and not those learned in self-play."""
_FAIR_HOPE = 0.3
"""In rides."""


class BusOpponents(Opponents[BusPosition, BusMove]):
    """A move in Bus is one piece, so `Search.placed` is always empty."""

    def __init__(self, city: City, settings: BusSettings) -> None:
        super().__init__()
        self._city, self._settings = city, settings
        self.encoding, self._weights = Encoding(city, settings), load_weights()

    def warm_up(self) -> None:
        seats = [Seat(colour=colour) for colour in ("red", "green", "blue")]
        start = flow.starting_position(self._city, self._settings, seats)
        self.weigh(start, Search("casual", ""))

    def weigh(self, position: BusPosition, search: Search) -> list[Option[BusMove]]:
        kinds = self.kinds(position, position.turn, search.level)
        race = self.race(position, kinds, search)
        moves = {number: self.encoding.move(position, number) for number in race.usual}
        idle = {
            number
            for number, move in moves.items()
            if isinstance(move, Choose) and is_idle(self._city, position, move)
        }
        runners = race.run(idle if len(idle) < len(moves) else ())
        found = [self._prospect(position, kinds, moves[each.move], each) for each in runners]
        # A search may rate a likely wide win above a sure narrow one.
        found.sort(key=lambda option: not _wins_at_once(position, option.move))
        # A rule of thumb cannot tell an empty Vroom from a marker that pays in a later round.
        if SIGHTS[search.level].is_rough and _is_empty_vroom(position, found):
            useful = sum(runner.move not in idle for runner in runners)
            found.insert(max(0, useful - 1), found.pop(0))
        return [*found]

    def explain(self, position: BusPosition, options: list[Option[BusMove]], trace: Trace) -> None:
        write_why(self._city, position, options, trace)

    def race(self, position: BusPosition, kinds: Mapping[str, Kind], search: Search) -> Race:
        """Return a search in which each seat is played as its kind."""
        published = [seat for seat, kind in kinds.items() if kind == "published"]
        plain = [seat for seat, kind in kinds.items() if kind in _PLAIN]
        table = self.encoding.table(position, published, plain)
        flow.check_has_move(self._city, position)
        world = self.encoding.streets, table, self.encoding.snapshot(table), self._weights
        return Race(*world, SIGHTS[search.level], search.seed)

    def kinds(self, position: BusPosition, searcher: str, level: SearchLevel) -> dict[str, Kind]:
        kinds: dict[str, Kind] = {
            seat.colour: (seat.level or self._settings.opponent) if seat.automa else "human"
            for seat in position.seats
        }
        return kinds | {searcher: level}

    def _prospect(
        self, position: BusPosition, kinds: Mapping[str, Kind], move: BusMove, runner: Runner
    ) -> Prospect:
        scores = zip(position.colours, runner.means(SCORE), strict=False)
        rides = {seat: score - position.companies[seat].score for seat, score in scores}
        wins = dict(zip(position.colours, runner.means(WIN), strict=False))
        return Prospect(move, win_chance(position, kinds, wins), rides)


def _wins_at_once(position: BusPosition, move: BusMove) -> bool:
    if not isinstance(move, StopTime):
        return False
    stopped = clock.stop_time(position, move.seat).position
    return stopped.phase == "over" and scoring.standings(stopped)[0].seat == move.seat


def _is_empty_vroom(position: BusPosition, options: Sequence[Prospect]) -> bool:
    """Return whether the first option is a Vroom marker that is unlikely to give a ride."""
    seat = position.turn
    if options[0].move != Choose(seat=seat, action="vroom"):
        return False
    anyway = min(option.rides[seat] for option in options) if seat in position.on("vroom") else 0
    return options[0].rides[seat] - anyway < _FAIR_HOPE
