"""Choosing what the lab plays."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.core.variant import PUBLISHED
from engine.games import game_ids, game_type
from engine.lab.experiment import Experiment
from engine.lab.running import cores
from engine.storage.boards import available_boards
from engine.storage.presets import Preset, all_presets, saved_presets
from gui.common.returning import on_return
from gui.common.widgets import column, label, set_text
from gui.dialogs.house_rules import RulesButton
from gui.forms.controls import Control, Number, Pick, Toggle
from gui.forms.form import Form
from gui.lab.fitting import fit_lists
from gui.lab.questions import questions_about
from gui.lab.questions.choices import Choices, Role, setter
from gui.lab.questions.comparisons import IsItStronger

_SEED_TIP = "The same seed gives the same games, with any number of workers."
_BUTTONS: dict[Role, str] = {"rules": "House rules…", "old": "Old rules…", "new": "New rules…"}


class Setup(QWidget):
    def __init__(self, game_id: str | None = None) -> None:
        super().__init__()
        # No long name may push the fields out of the panel.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.workers = cores()
        self._shows_more = False
        self._top, self._form = Form(self._act), Form(self._act)
        self._explanation, self._complaints = label(soft=True), label(soft=True)
        self._rules = {role: _Rules(text) for role, text in _BUTTONS.items()}
        for rules in self._rules.values():
            rules.edited.connect(self._act)
        buttons = self._rules.values()
        parts = self._top, self._explanation, *buttons, self._form, self._complaints
        self.setLayout(column(*parts, None, spacing=6))
        self._asked = ""
        self._act(partial(self._set_game, game_id or game_ids()[0]))
        on_return(self, lambda: self._act(self._reload))

    @property
    def game_id(self) -> str:
        return self._choices.kind.id

    def experiment(self) -> Experiment:
        """Return what is chosen, with its board and presets as they are saved now."""
        self._act(self._reload)
        experiment = self._questions[self._asked].experiment()
        experiment.check()
        return experiment

    def compare_with_published(self, preset: Preset) -> None:
        """It also becomes the rules of the other questions, to be swept or tuned."""
        if preset.game != self.game_id:
            self._set_game(preset.game)
        self._rules["old"].reset(self._choices.kind)
        self._rules["new"].choose(preset)
        self._rules["rules"].choose(preset)
        self._asked = IsItStronger.title
        self._act(self._reload)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_lists(self)

    def _act(self, action: Callable[[], Any] = lambda: None) -> None:
        action()
        choices, question = self._choices, self._questions[self._asked]
        choices.presets = {role: rules.preset for role, rules in self._rules.items()}
        games = [(game, game_type(game).title) for game in game_ids()]
        titles = [(title, title) for title in self._questions]
        self._top.display(
            [
                Pick("Game", self.game_id, self._set_game, games),
                Pick("Question", self._asked, setter(self, "_asked"), titles),
            ]
        )
        self._explanation.setText(question.explanation)
        for role, rules in self._rules.items():
            rules.setVisible(role in question.roles)
        self._form.display(
            [
                choices.board_control("Board", choices.board, setter(choices, "board")),
                *question.controls(),
                Toggle("More options", self._shows_more, setter(self, "_shows_more")),
                *(self._further_controls() if self._shows_more else ()),
            ]
        )
        fit_lists(self)

    def _further_controls(self) -> list[Control]:
        choices = self._choices
        return [
            *self._questions[self._asked].further_controls(),
            Number("Seed", choices.seed, setter(choices, "seed"), 0, 2**31 - 1, tip=_SEED_TIP),
            Number("Workers", self.workers, setter(self, "workers"), 1, cores()),
        ]

    def _set_game(self, game_id: str) -> None:
        self._choices = Choices(game_type(game_id))
        self._questions = {each.title: each for each in questions_about(self._choices)}
        if self._asked not in self._questions:
            self._asked = next(iter(self._questions))
        for rules in self._rules.values():
            rules.reset(self._choices.kind)
        self._reload()

    def _reload(self) -> None:
        choices = self._choices
        choices.boards, complaints = available_boards(self.game_id)
        for rules in self._rules.values():
            rules.reload()
        # The new rules may be a draft, which no list has yet.
        presets = [*all_presets(self.game_id), self._rules["new"].preset]
        choices.variants = [*{p.name: p for p in presets if p.name != PUBLISHED}.values()]
        set_text(self._complaints, "\n".join(complaints))


class _Rules(RulesButton):
    """The lab stays open for long, and its presets may be saved anew meanwhile."""

    def reload(self) -> None:
        """A preset that has been deleted keeps the rules that it had."""
        for saved in saved_presets(self.preset.game)[0] if self._is_saved else ():
            if saved.name == self.preset.name:
                self._choose(saved)

    def _choose(self, preset: Preset) -> None:
        super()._choose(preset)
        self._is_saved = preset in saved_presets(preset.game)[0]
