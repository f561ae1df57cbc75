"""One game of an experiment, boiled down to what the figures need."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, get_origin

from pydantic import JsonValue

from engine.core.box_game import BoxGame
from engine.core.game import AnyGame
from engine.core.levels import SEARCH_LEVELS
from engine.core.position import Move, Position, Standing
from engine.core.words import capital
from engine.lab.experiment import Cancelled, Experiment
from engine.lab.game_figures import entries
from engine.lab.inputs import InputCount
from engine.lab.line_up import VARIANT
from engine.lab.selfplay import Turn
from engine.storage.records import Record

Side = str
"""One of `Experiment.sides`."""


@dataclass
class Trial:
    number: int
    seed: int
    sides: dict[str, Side]
    """By seat, in playing order."""
    subject: set[str]
    """The seats whose wins and lead count: the first player's, or else the automas'."""
    moves: int = 0
    failure: str = ""
    standings: list[Standing] = field(default_factory=list)
    scores: dict[int, dict[str, int]] = field(default_factory=dict)
    """Each seat's score at the end of each round; the setup is round 0."""
    actions: Counter[tuple[Side, str]] = field(default_factory=Counter)
    places: Counter[tuple[Side, str]] = field(default_factory=Counter)
    reached: defaultdict[Side, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By the player of a seat with its own variant (or else ""), and the id of a clause."""
    decided: defaultdict[Side, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    set_aside: int = 0
    """The moves for which a variant found nothing legal, so that the published clauses did."""
    sums: Counter[tuple[Side, str]] = field(default_factory=Counter)
    """For the game's own figures."""
    inputs: Counter[str] = field(default_factory=Counter)
    seconds: dict[Side, list[float]] = field(default_factory=dict)
    """The processor time of each decision, by side."""
    record: Record | None = None

    @property
    def winners(self) -> set[str]:
        return {s.seat for s in self.standings if s.is_winner and s.seat in self.sides}

    def won(self, side: Side) -> bool:
        return any(self.sides[seat] == side for seat in self.winners)

    def score(self, side: Side) -> int:
        return max(s.total for s in self.standings if self.sides.get(s.seat) == side)

    @property
    def has_subject_won(self) -> bool:
        return bool(self.subject & self.winners)

    @property
    def rounds(self) -> int:
        return max(self.scores, default=0)

    @property
    def lead(self) -> int:
        """The subject's best score, less the best of the other seats."""
        own, others = (
            max((s.total for s in self.standings if s.seat in seats), default=0)
            for seats in (self.subject, self.sides.keys() - self.subject)
        )
        return own - others


def play_trial(
    experiment: Experiment, game: AnyGame, number: int, is_cancelled: Callable[[], bool]
) -> Trial:
    trial = _unplayed(experiment, number)
    observer = _Observer(game, trial, is_cancelled)
    try:
        playout = experiment.play(game, number, observer.see)
    except Cancelled:
        raise
    except Exception as error:
        # One game that meets a bug must not cost the thousands around it.
        trial.failure = f"Move {trial.moves + 1}: an error of ours ({error!r})."
    else:
        trial.failure, trial.standings = playout.failure, playout.standings
        trial.record = playout.record
        trial.scores[observer.round or 0] = {s.seat: s.total for s in playout.standings}
    return trial


def _unplayed(experiment: Experiment, number: int) -> Trial:
    seats, seed = experiment.seats_and_seed(number)
    sides = {seat.colour: "automa" if seat.automa else "stand_in" for seat in seats}
    if line_up := experiment.line_up(number):
        first = seats[experiment.first_players_seat(number)].colour
        return Trial(number, seed, dict(zip(sides, line_up, strict=True)), {first})
    return Trial(number, seed, sides, {s.colour for s in seats if s.automa})


class _Observer:
    def __init__(self, game: AnyGame, trial: Trial, is_cancelled: Callable[[], bool]) -> None:
        self._game, self._trial, self._is_cancelled = game, trial, is_cancelled
        # The moves of a box game name printed numbers, even where its map has been drawn.
        self._places = set() if isinstance(game, BoxGame) else set(game.board.features())
        self.round: int | None = None
        self._inputs = InputCount(game)
        trial.inputs = self._inputs.counts

    def see(self, turn: Turn) -> None:
        if self._is_cancelled():
            raise Cancelled
        trial = self._trial
        trial.moves += 1
        self._score(turn.after)
        if self._follows_rule_sheet(turn.before):
            self._cover(turn)
        for seat, name, amount in entries(self._game, turn):
            trial.sums[trial.sides[seat], name] += amount
        self._inputs.see(turn)
        # The app's own deals and draws belong to neither side.
        if side := trial.sides.get(turn.move.seat):
            trial.actions[side, _action(turn.move)] += 1
            if not self._game.is_tables_move(turn.before):
                trial.seconds.setdefault(side, []).append(turn.seconds)
            for place in self._places_of(turn):
                trial.places[side, place] += 1

    def _follows_rule_sheet(self, position: Position) -> bool:
        game = self._game
        if (seat := game.to_move(position)) in position.automas:
            return game.is_tables_move(position) or game.level(position, seat) not in SEARCH_LEVELS
        return game.app_decides(position)

    def _places_of(self, turn: Turn) -> set[str]:
        if self._places:
            return self._places.intersection(_words(turn.written))
        # A game without a map has only the marks that it coins for its table.
        told = self._game.instructions(turn.before, turn.move)
        return {instruction.target for instruction in told if instruction.target}

    def _score(self, position: Position) -> None:
        game = self._game
        if (number := game.round(position)) != self.round and game.to_move(position) is not None:
            if self.round is not None:
                self._trial.scores[self.round] = {s.seat: s.total for s in game.standings(position)}
            self.round = number

    def _cover(self, turn: Turn) -> None:
        trial, trace = self._trial, turn.trace
        side = trial.sides.get(turn.move.seat, "")
        # Two variants may give the same id to different clauses of their own.
        is_own = side.startswith(VARIANT) and not self._game.is_tables_move(turn.before)
        reached, decided = (each[side if is_own else ""] for each in (trial.reached, trial.decided))
        if trace.set_aside:
            trial.set_aside += 1
            return
        reached.update(trace.reached)
        decided.update(trace.decided)
        # A clause that only states a rule has decided if it had the last word.
        working = [reason for reason in trace.reasons if reason.kind != "summary"]
        if working and (last := working[-1].clause) not in trace.decided:
            decided[last] += 1


def _action(move: Move) -> str:
    """Return the kind of move, with what it chooses if that is one of a fixed few."""
    words = [str(getattr(move, name)) for name in _literal_fields(type(move))]
    return capital(": ".join(words).replace("-", " ").replace("_", " "))


@cache
def _literal_fields(kind: type[Move]) -> list[str]:
    names = [n for n, f in kind.model_fields.items() if get_origin(f.annotation) is Literal]
    return sorted(names, key=lambda name: name != "do")[:2]


def _words(data: JsonValue) -> Iterator[str]:
    waiting = [data]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
        elif isinstance(item, list):
            waiting += item
        elif isinstance(item, dict):
            yield from item
            waiting += item.values()
