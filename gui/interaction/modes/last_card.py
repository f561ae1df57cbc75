"""The last card before a human's turn, which their move confirms."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from engine.core.card import Sequel
from engine.core.reasons import Reason
from engine.core.speech import Event, Piece
from engine.core.words import capital
from gui.forms.controls import Button, Control, Number
from gui.game_kit.entry import Click, Result
from gui.graphics.sprite import Sprite
from gui.interaction.modes import notices
from gui.interaction.modes.card_view import CardView
from gui.interaction.modes.host import Handover
from gui.interaction.modes.instructing import Instructing
from gui.interaction.modes.mode import Host, Lights, NextTurn, Words
from gui.interaction.modes.turn import command_for


class LastCard(Instructing):
    """The entry is the human's, and the map shows the table as it is once the card is done."""

    def __init__(self, host: Host, card: CardView, sequel: Sequel) -> None:
        super().__init__(host, host.view.entry(sequel.position, (), None), card)
        self._sequel = sequel
        self._carries_own = False
        """Whether the piece that was last lifted is the human's."""

    @property
    def _is_overruling(self) -> bool:
        return self.host.is_carrying and not self._carries_own

    # Input

    def done(self) -> bool:
        chosen = self.entry if self._has_choice else None
        self._after_steps(None, lambda _: None, Handover(chosen=chosen))
        return True

    def click(self, click: Click) -> None:
        is_move = self._has_choice or click.among(self.entry.targets())
        # A click on one of the card's ghosts is no attempt at a move.
        if not is_move and self._step_at(click, "target") is not None:
            super().click(click)
            return
        with self.host.showing_refusal():
            result = self.entry.click(click)
            if is_move or result is not None:
                self._take(result)
            else:
                self.host.refresh()

    def lift(self, click: Click | None) -> Piece | None:
        own = self.entry.lift(click) if click else None
        self._carries_own = own is not None
        return own or super().lift(click)

    def drop(self, click: Click) -> None:
        if self._carries_own:
            self.use(lambda: self.entry.drop(click))
        else:
            super().drop(click)

    def _take(self, result: Result) -> None:
        if result is None:
            super()._take(result)
        else:
            self._after_steps(None, *command_for(result, self.entry, is_for_automa=False))

    def _drop_choice(self) -> bool:
        return self.entry.back()

    # The map

    @property
    def shown(self) -> Any:
        return self._step.position if self._is_overruling else self.entry.position

    def lights(self) -> Lights:
        # The pieces have left their sources, where something else may lie by now.
        marks = [mark for step in self._card.steps for mark in step.instruction.marks]
        return super().lights()._replace(chosen=self.entry.chosen(), related=marks)

    def targets(self) -> Collection[str]:
        return super().targets() if self._is_overruling else self.entry.targets()

    def ghosts(self) -> Iterable[Sprite]:
        # The human's own routes and pieces need the room once they have begun.
        return self._card.numbers(self.host.view) if self._has_choice else super().ghosts()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        return () if self._is_overruling else self.entry.sprites(hover)

    def _chores_on_map(self) -> list[tuple[Any, Event]]:
        then = [(self._sequel.position, event) for event in self._sequel.events if event.hands]
        return [*super()._chores_on_map(), *then]

    # The panel

    def buttons(self) -> Sequence[Control]:
        is_taken = any(_has_space(control) for control in self.controls())
        return [*self._buttons("" if is_taken else "Space")]

    def controls(self) -> Sequence[Control]:
        """Space is the card's until the human begins, or one out of habit would move for them."""
        controls = self.entry.controls()
        if self._has_choice or any(isinstance(c, Number) and c.takes_focus for c in controls):
            return controls
        return [
            replace(each, key="") if isinstance(each, Button) and _has_space(each) else each
            for each in controls
        ]

    def next_turn(self) -> NextTurn:
        game, position = self.session.game, self._sequel.position
        prompt = game.prompt(position)
        return NextTurn(
            notices.chores_of(self._sequel.events, "Then, on the table"),
            str(game.to_move(position)),
            Words(prompt.text, prompt.detail, self.entry.hint()),
        )

    def reasons_title(self) -> str:
        return f"Why ({capital(self._step.plan.seat)})"

    def recap(self) -> Sequence[Reason]:
        return notices.since_last_turn(self.session)


def _has_space(control: Control) -> bool:
    return isinstance(control, Button) and control.key == "Space"
