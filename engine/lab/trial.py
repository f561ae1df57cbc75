"""One game of an experiment, boiled down to what the figures need."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, get_origin

from pydantic import JsonValue

from engine.core.game import AnyGame
from engine.core.position import Move, Position, Standing
from engine.core.watching import Site
from engine.core.words import capital
from engine.lab.experiment import Experiment
from engine.lab.selfplay import Turn, play_out
from engine.storage.records import Record

Side = Literal["automa", "stand_in"]
SIDES: tuple[Side, ...] = ("automa", "stand_in")
Sighting = tuple[Site, str]
"""Where a reason was written, and the clause that it named."""


class Cancelled(Exception):  # noqa: N818 (a wish, not an error)
    """The run is no longer wanted."""


@dataclass
class Trial:
    number: int
    seed: int
    sides: dict[str, Side]
    """By seat, in playing order."""
    moves: int = 0
    failure: str = ""
    standings: list[Standing] = field(default_factory=list)
    stages: dict[str, dict[str, int]] = field(default_factory=dict)
    """Each seat's score at the end of each stage."""
    actions: Counter[tuple[Side, str]] = field(default_factory=Counter)
    places: Counter[tuple[Side, str]] = field(default_factory=Counter)
    reached: Counter[Sighting] = field(default_factory=Counter)
    decided: Counter[Sighting] = field(default_factory=Counter)
    record: Record | None = None

    def won(self, side: Side) -> bool:
        return any(s.is_winner and self.sides.get(s.seat) == side for s in self.standings)

    @property
    def rounds(self) -> int:
        """The numbered stages: neither a setup nor a final scoring is one."""
        return sum(any(map(str.isdigit, stage)) for stage in self.stages)

    @property
    def lead(self) -> int:
        """The best automa's score, less the stand-in's."""
        automa, stand_in = (
            max((s.total for s in self.standings if self.sides.get(s.seat) == side), default=0)
            for side in SIDES
        )
        return automa - stand_in


def play_trial(
    experiment: Experiment, game: AnyGame, number: int, is_cancelled: Callable[[], bool]
) -> Trial:
    seats, seed = experiment.table(number)
    trial = Trial(number, seed, {s.colour: "automa" if s.automa else "stand_in" for s in seats})
    observer = _Observer(game, trial, is_cancelled)
    try:
        playout = play_out(game, seats, seed, experiment.competent, observer.see)
    except Cancelled:
        raise
    except Exception as error:
        # One game that meets a bug must not cost the thousands around it.
        trial.failure = f"Move {trial.moves + 1}: an error of ours ({error!r})."
    else:
        trial.failure, trial.standings = playout.failure, playout.standings
        trial.record = playout.record
        trial.stages[observer.stage] = {s.seat: s.total for s in playout.standings}
    return trial


class _Observer:
    def __init__(self, game: AnyGame, trial: Trial, is_cancelled: Callable[[], bool]) -> None:
        self._game, self._trial, self._is_cancelled = game, trial, is_cancelled
        self._places = set(game.board.features())
        self.stage = ""

    def see(self, turn: Turn) -> None:
        if self._is_cancelled():
            raise Cancelled
        trial = self._trial
        trial.moves += 1
        self._score(turn.after)
        self._cover(turn)
        # The app's own deals and draws belong to neither side.
        if side := trial.sides.get(turn.move.seat):
            trial.actions[side, _action(turn.move)] += 1
            for place in self._places_of(turn):
                trial.places[side, place] += 1

    def _places_of(self, turn: Turn) -> set[str]:
        if self._places:
            return self._places.intersection(_words(turn.written))
        # A game without a map has only the marks that it coins for its table.
        told = self._game.instructions(turn.before, turn.move)
        return {instruction.target for instruction in told if instruction.target}

    def _score(self, position: Position) -> None:
        game = self._game
        if (stage := game.stage(position)) != self.stage and game.to_move(position) is not None:
            if self.stage:
                self._trial.stages[self.stage] = {s.seat: s.total for s in game.standings(position)}
            self.stage = stage

    def _cover(self, turn: Turn) -> None:
        for reason in turn.reasons:
            site = turn.watch.sites.get(reason.text)
            if site is None or reason.kind in ("options", "tie"):
                continue
            self._trial.reached[site, reason.clause] += 1
            if reason.kind in ("preference", "skipped"):
                decides = len(reason.options) == 1
            else:
                decides = reason is turn.reasons[-1]
            if decides:
                self._trial.decided[site, reason.clause] += 1


def _action(move: Move) -> str:
    """The kind of move, with what it chooses if that is one of a fixed few."""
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
