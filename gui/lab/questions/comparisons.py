"""Questions that set one thing against another."""

from collections.abc import Iterator
from dataclasses import replace

from engine.errors import MalformedError
from engine.geometry.board import Board
from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.presets import renamed
from engine.lab.sequential import MOST_MARGIN, Stopping
from gui.dialogs.presets import plays_alike
from gui.forms.controls import Control, Number, Pick, Toggle
from gui.lab.questions.choices import Choices, Question, Role, setter

_DECIDED_TIP = "Stop once the answer is clear. Equal sides are told apart at most 1 time in 20."
_JUDGES = (("lead", "Who scored better"), ("wins", "Who won"))
_JUDGE_TIP = "Scores tell more from each game than wins do, so they decide sooner."
_MARGIN_TIP = "An edge of fewer games in 100 than this is no difference worth the name."


def told_apart(comparison: Experiment) -> Experiment:
    """Refuse equal rules, and give different ones different names."""
    old, new = comparison.presets
    if plays_alike(old.game, old, new):
        raise MalformedError("There is nothing to compare: choose or change the New rules.")
    if old.name == new.name:
        new = renamed(new, f"{new.name} (other)")
    return replace(comparison, presets=(old, new))


class _Comparison(Question):
    games = 2000

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._until_decided, self._stopping = True, Stopping()

    def controls(self) -> Iterator[Control]:
        yield self.choices.stand_in_control()
        store = setter(self, "_until_decided")
        yield Toggle("Run until decided", self._until_decided, store, _DECIDED_TIP)
        yield self.games_control("Most games" if self._until_decided else "Games")

    def further_controls(self) -> Iterator[Control]:
        yield self.choices.seats_control(self._usual_seats)
        if self._until_decided:
            by, margin = self._stopping.judged_by, self._stopping.margin
            yield Pick("Judge by", by, lambda by: self._stop(judged_by=by), _JUDGES, _JUDGE_TIP)
            yield Number(
                "Margin", margin, lambda n: self._stop(margin=n), 1, MOST_MARGIN, tip=_MARGIN_TIP
            )

    def experiment(self) -> Experiment:
        stopping = self._stopping if self._until_decided else None
        return replace(super().experiment(), stopping=stopping)

    @property
    def _usual_seats(self) -> str:
        return "Each in turn"

    def _stop(self, **changes: object) -> None:
        self._stopping = self._stopping.but(**changes)


class IsItStronger(_Comparison):
    title = "Is it stronger?"
    explanation = "New rules against old, with the same luck."
    _is_one_table = False

    @property
    def roles(self) -> tuple[Role, ...]:
        return "old", "new"

    def controls(self) -> Iterator[Control]:
        if self.choices.kind.most_automas != 1:
            ways = (False, "On the same seeds"), (True, "At one table")
            yield Pick("Play them", self._is_one_table, setter(self, "_is_one_table"), ways)
        yield from super().controls()

    def experiment(self) -> Experiment:
        comparison = told_apart(super().experiment())
        return Duel.of(comparison) if self._is_one_table else comparison

    @property
    def _usual_seats(self) -> str:
        usual = f"As usual ({self.choices.kind.usual_seats})"
        return usual if self._is_one_table else super()._usual_seats


class HarderBoard(_Comparison):
    title = "Which board is harder?"
    explanation = "The same automas and seeds on two boards."
    _chosen: Board | None = None

    def controls(self) -> Iterator[Control]:
        yield self.choices.board_control("Other board", self._other, setter(self, "_chosen"))
        yield from super().controls()

    def experiment(self) -> Experiment:
        plain, other = super().experiment(), self.choices.saved(self._other)
        if other.id == plain.board.id:
            raise MalformedError(
                "There is nothing to compare: choose another board, or make one in the editor."
            )
        return replace(plain, presets=plain.presets * 2, other_board=other)

    @property
    def _other(self) -> Board:
        first = self.choices.board
        others = (board for board in self.choices.boards if board.id != first.id)
        return self._chosen or next(others, first)
