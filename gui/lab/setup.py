"""Choosing what the lab plays."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.lab.experiment import Experiment
from engine.lab.running import cores
from engine.lab.selfplay import self_play_board
from engine.storage.boards import available_boards
from engine.storage.presets import Preset, saved_presets
from gui.common.returning import on_return
from gui.common.widgets import column, label, set_text
from gui.dialogs.house_rules import RulesButton
from gui.forms.controls import Control, Number, Pick, Toggle
from gui.forms.form import Form
from gui.lab.who_plays import WhoPlays

_MOST_GAMES = 1_000_000
_SEED_TIP = "The same seed gives the same games, with any number of workers."


class Setup(QWidget):
    def __init__(self, game_id: str | None = None) -> None:
        super().__init__()
        self.workers = cores()
        self._games, self._seed, self._compares = 200, 0, False
        self._form, self._compare_form = Form(self._act), Form(self._act)
        self._rules, self._other_rules = _Rules(), _Rules("Other rules…")
        self._complaints = label(soft=True)
        parts = (self._form, self._rules, self._compare_form, self._other_rules, self._complaints)
        self.setLayout(column(*parts, None))
        self._act(partial(self._set_game, game_id or game_ids()[0]))
        on_return(self, lambda: self._act(self._reload))

    def experiment(self) -> Experiment:
        """Return what is chosen, with its board and presets as they are saved now."""
        self._act(self._reload)
        if self._board not in self._boards:
            raise MalformedError(f"“{self._board.name}” is no longer among your boards.")
        presets = [self._rules.preset]
        if self._compares and self._who.can_compare:
            other = self._other_rules.preset
            if (other.settings, other.changes) == (presets[0].settings, presets[0].changes):
                raise MalformedError("There is nothing to compare: change one under Other rules.")
            is_namesake = other.name == presets[0].name
            presets.append(other.but(name=f"{other.name} (other)") if is_namesake else other)
        experiment = self._who.experiment(self._board, (*presets,), self._games, self._seed)
        experiment.check()
        return experiment

    def compare_with_published(self, preset: Preset) -> None:
        self._set_game(preset.game)
        self._other_rules.take(preset)
        self._act(partial(self._setter("_compares"), True))

    def _act(self, action: Callable[[], Any]) -> None:
        action()
        self._form.display(self._controls())
        compare = Toggle("Compare on the same seeds", self._compares, self._setter("_compares"))
        self._compare_form.display([compare] if self._who.can_compare else [])
        self._other_rules.setVisible(self._compares and self._who.can_compare)

    def _controls(self) -> list[Control]:
        games = [(game, game_type(game).title) for game in game_ids()]
        boards = [(board, board.name) for board in self._boards]
        return [
            Pick("Game", self._kind.id, self._set_game, games),
            Pick("Board", self._board, self._setter("_board"), boards, self._board.name),
            *self._who.controls(),
            Number("Games", self._games, self._setter("_games"), 1, _MOST_GAMES, 100),
            Number("Seed", self._seed, self._setter("_seed"), 0, 2**31 - 1, tip=_SEED_TIP),
            Number("Workers", self.workers, self._setter("workers"), 1, cores()),
        ]

    def _setter(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self, name)

    def _set_game(self, game_id: str) -> None:
        self._kind = game_type(game_id)
        self._board = self_play_board(game_id)
        self._who = WhoPlays(self._kind)
        self._rules.reset(self._kind)
        self._other_rules.reset(self._kind)
        self._reload()

    def _reload(self) -> None:
        self._boards, complaints = available_boards(self._kind.id)
        self._board = next((b for b in self._boards if b.id == self._board.id), self._board)
        self._rules.reload()
        self._other_rules.reload()
        set_text(self._complaints, "\n".join(complaints))


class _Rules(RulesButton):
    """The lab stays open for long, and its presets may be saved anew meanwhile."""

    def take(self, preset: Preset) -> None:
        self._choose(preset)

    def reload(self) -> None:
        """A preset that has been deleted keeps the rules that it had."""
        for saved in saved_presets(self.preset.game)[0] if self._is_saved else ():
            if saved.name == self.preset.name:
                self._choose(saved)

    def _choose(self, preset: Preset) -> None:
        super()._choose(preset)
        self._is_saved = preset in saved_presets(preset.game)[0]
