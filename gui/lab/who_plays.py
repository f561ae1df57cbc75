"""Choosing who sits at the lab's tables."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

from engine.core.game import AnyGame
from engine.core.words import capital
from engine.geometry.board import Board
from engine.lab.experiment import Experiment
from engine.lab.ladder import Ladder, usual_players
from engine.lab.line_up import STAND_INS, PlayerName, StandIn, players_of
from engine.storage.presets import Preset
from gui.forms.controls import Control, Note, Pick, Toggle

_Kind = Literal["stand-in", "line-up", "ladder"]
_KINDS = (
    ("stand-in", "Against a stand-in"),
    ("line-up", "A line-up"),
    ("ladder", "A ladder"),
)


class WhoPlays:
    """The choices for one game. Each kind of run keeps its own while another is shown."""

    def __init__(self, game: type[AnyGame]) -> None:
        self._game = game
        self._kind: _Kind = "stand-in"
        self._seats: int | None = None
        self._fixed_seats = game.usual_seats
        self._stand_in: StandIn = "random"
        self._line_up: list[PlayerName] = ["expert"]
        self._line_up += ["published"] * (game.seat_counts[-1] - 1)
        self._rated = {*usual_players(game)} if game.has_levels() else set()

    @property
    def can_compare(self) -> bool:
        return self._kind != "ladder"

    def experiment(
        self, board: Board, presets: tuple[Preset, ...], games: int, seed: int
    ) -> Experiment:
        if self._kind == "stand-in":
            return Experiment(board, presets, games, seed, self._seats, self._stand_in)
        if self._kind == "line-up":
            line_up = tuple(self._line_up[: self._fixed_seats])
            return Experiment(board, presets, games, seed, players=line_up)
        rated = tuple(name for name in players_of(self._game) if name in self._rated)
        return Ladder(board, presets, games, seed, self._fixed_seats, players=rated)

    def controls(self) -> Iterator[Control]:
        game = self._game
        counts = [(number, str(number)) for number in game.seat_counts]
        players = [(name, capital(name)) for name in players_of(game)]
        if game.has_levels():
            yield Pick("Play", self._kind, self._setter("_kind"), _KINDS)
        if self._kind == "stand-in":
            stand_ins = [option for option in players if option[0] in STAND_INS]
            yield Pick(
                "Seats", self._seats, self._setter("_seats"), [(None, "Each in turn"), *counts]
            )
            yield Pick("Stand-in", self._stand_in, self._setter("_stand_in"), stand_ins)
            return
        yield Pick("Seats", self._fixed_seats, self._setter("_fixed_seats"), counts)
        if self._kind == "line-up":
            for seat, name in enumerate(self._line_up[: self._fixed_seats]):
                yield Pick(f"Player {seat + 1}", name, partial(self._seat, seat), players)
            yield Note("They move one seat on with each game.")
        else:
            for name, title in players:
                yield Toggle(title, name in self._rated, partial(self._rate, name))

    def _setter(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self, name)

    def _seat(self, seat: int, name: PlayerName) -> None:
        self._line_up[seat] = name

    def _rate(self, name: PlayerName, is_rated: bool) -> None:
        self._rated = self._rated | {name} if is_rated else self._rated - {name}
