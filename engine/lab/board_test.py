"""Testing a board: whole games between like players, so that only the board tells seats apart.

A game's `lab_board` module lists its `places`, and says which of them are `used_by` a move. If
its seats do not play in the order in which they are given, it also has their `starting_order`.
"""

from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from typing import Literal

from engine.core.lab_places import Place
from engine.core.variant import PUBLISHED
from engine.errors import MalformedError
from engine.games import game_type, optional_module
from engine.geometry.board import Board
from engine.lab.board_report import SELDOM, BoardReport, Usage
from engine.lab.experiment import Experiment
from engine.lab.running import trials, workers_for
from engine.lab.selfplay import self_play_board
from engine.lab.trial import Trial
from engine.storage.presets import Preset

Tester = Literal["published", "competent"]
TESTERS: dict[Tester, str] = {"published": "published automas", "competent": "competent stand-ins"}
USUAL_GAMES = 100
# Games differ little in length, so a few are enough to compare with.
_MOST_ON_USUAL_BOARD = 30


def try_board(board: Board, games: int, seed: int, workers: int | None = None) -> BoardReport:
    """Return the report of a whole test. `workers` is as many as are worth starting, if None."""
    test = BoardTest(board, games, seed)
    for _ in test.play(workers_for(test.experiment, workers)):
        pass
    return test.report()


def testers_of(game_id: str) -> list[Tester]:
    """Return those who can fill every seat of a game."""
    kind = game_type(game_id)
    if kind.most_automas is not None:
        return []
    return ["published", "competent"] if kind.has_competent_stand_in else ["published"]


class BoardTest:
    def __init__(
        self,
        board: Board,
        games: int = USUAL_GAMES,
        seed: int = 0,
        seats: int | None = None,
        tester: Tester = "published",
    ) -> None:
        """Refuses a board that has errors."""
        if games < 1:
            raise MalformedError("A test takes 1 game or more.")
        seats = seats or game_type(board.game).usual_seats
        players = (tester,) * seats if testers_of(board.game) else ()
        rules = Preset(game=board.game, name=PUBLISHED)
        self.experiment = Experiment(board, (rules,), games, seed, seats, players=players)
        self.experiment.check()
        self._game = self.experiment.arms[0]
        self._module = optional_module(board.game, "lab_board")
        self._places: list[Place] = [*self._module.places(self._game)] if self._module else []
        self._players = f"{seats} {TESTERS[tester]}" if players else "the automa and a stand-in"
        usual = self_play_board(board.game)
        self._usual = replace(self.experiment, board=usual, games=min(games, _MOST_ON_USUAL_BOARD))
        self.total = games + self._usual.games
        """The games to play, with those on the usual board."""
        self._failures: list[tuple[int, str]] = []
        self._wins = [0] * len(players)
        self._rounds: Counter[int] = Counter()
        self._usual_rounds: Counter[int] = Counter()
        self._uses: Counter[str] = Counter()

    def play(
        self, workers: int = 0, is_cancelled: Callable[[], bool] = lambda: False
    ) -> Generator[None, None, None]:
        """Yield after each game: first those on the board, and then those on the usual one."""
        for experiment, add in ((self.experiment, self._add), (self._usual, self._add_usual)):
            if is_cancelled():
                return
            with closing(trials(experiment, workers, is_cancelled)) as games:
                for (trial,) in games:
                    add(trial)
                    yield

    def report(self) -> BoardReport:
        """Return the report of the games so far."""
        finished = self._rounds.total()
        kinds = dict.fromkeys(place.kind for place in self._places)
        return BoardReport(
            players=self._players,
            games=finished + len(self._failures),
            finished=finished,
            failures=(*self._failures,),
            wins=(*self._wins,),
            round_word=self._game.round_word,
            rounds=self._rounds.copy(),
            usual_board=self._usual.board.name,
            usual_rounds=self._usual_rounds.copy(),
            usage=(*(self._usage(kind, finished) for kind in kinds),),
        )

    def _add(self, trial: Trial) -> None:
        if trial.failure or not trial.record:
            self._failures.append((trial.number, trial.failure))
            return
        self._rounds[trial.rounds] += 1
        order = [*trial.sides]
        if module := self._module:
            moves = [self._game.read_move(move) for move in trial.record.moves]
            self._uses.update({each for move in moves for each in module.used_by(self._game, move)})
            if hasattr(module, "starting_order"):
                order = module.starting_order(moves)
        for place in range(len(self._wins)):
            self._wins[place] += order[place] in trial.winners

    def _add_usual(self, trial: Trial) -> None:
        if not trial.failure:
            self._usual_rounds[trial.rounds] += 1

    def _usage(self, kind: str, finished: int) -> Usage:
        uses = [(place, self._uses[place.id]) for place in self._places if place.kind == kind]
        seldom = sorted((u for u in uses if 0 < u[1] <= SELDOM * finished), key=lambda u: u[1])
        return Usage(kind, len(uses), (*(place for place, n in uses if not n),), (*seldom,))
