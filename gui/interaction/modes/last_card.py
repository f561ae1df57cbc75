"""The last card before a human's turn, which their move confirms."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.core.card import Sequel
from engine.core.reasons import Reason
from engine.core.speech import Event, Piece
from gui.forms.controls import Button, Control, Number
from gui.game_kit.entry import Click, Result
from gui.graphics.canvas import Point
from gui.graphics.sprite import Sprite
from gui.interaction.modes import notices
from gui.interaction.modes.card_view import CardView
from gui.interaction.modes.host import Handover
from gui.interaction.modes.instructing import Instructing
from gui.interaction.modes.mode import Host, Lights, NextTurn, Words
from gui.interaction.modes.turn import command_for

_GHOST_REACH = 0.3


class LastCard(Instructing):
    """The entry is the human's.

    While pieces are to go on the board, the map shows it before the card, as for any other. If they
    only go on tracks, it shows the result, by which the human chooses.
    """

    awaits_human = True

    def __init__(self, host: Host, card: CardView, sequel: Sequel) -> None:
        super().__init__(host, host.view.entry(sequel.position, (), None), card)
        self._sequel = sequel
        self._carries_own = False
        """Whether the piece that was last lifted is the human's."""
        self._first_targets = self.entry.targets()
        told = [step.instruction for step in card.steps]
        self._is_off_board = all(each.is_off_board or not each.target for each in told)

    @property
    def _own_targets(self) -> Collection[str]:
        is_untouched = not (self._has_choice or self.host.is_carrying)
        return self._first_targets if is_untouched else self.entry.targets()

    @cached_property
    def _are_targets_there(self) -> bool:
        """False if the card itself lays out or shifts what the human is to click."""
        outline, after = self.host.view.outline, self._sequel.position
        return all(outline(self.position, m) == outline(after, m) for m in self._first_targets)

    @property
    def _is_overruling(self) -> bool:
        return self.host.is_carrying and not self._carries_own

    @property
    def _is_begun(self) -> bool:
        return (self._has_choice or self.host.is_carrying) and not self._is_overruling

    @property
    def _shows_card_done(self) -> bool:
        # The list of *Make the table match* leads to the table before the card.
        is_wanted = self._is_begun or (self._is_off_board and not self.host.matching)
        return (is_wanted or not self._are_targets_there) and not self._is_overruling

    # Input

    def _confirm(self, number: int) -> None:
        if number < len(self._card.steps):
            super()._confirm(number)
        else:
            chosen = self.entry if self._has_choice else None
            self._after_steps(None, lambda _: None, Handover(chosen=chosen, has_seen_chores=True))

    def click(self, click: Click) -> None:
        own = self._for_human(click)
        is_move = self._has_choice or own.among(self.entry.targets())
        if (ghost := self._ghost_at(click)) is not None:
            self._confirm_up_to(ghost)
        elif not is_move and self._step_at(click, "target") is not None:
            super().click(click)
        elif is_move and own.marks[:1] != click.marks[:1]:
            # The card moves what was clicked, so the click would mean something else.
            self.done()
        else:
            with self.host.showing_refusal():
                result = self.entry.click(own)
                if is_move or result is not None:
                    self._take(result)
                else:
                    self.host.refresh()

    def lift(self, click: Click | None) -> Piece | None:
        self._carries_own = False
        if click and (ghost := self._ghost_at(click)) is not None:
            self._at_hand = ghost
            return self.piece()
        own = self.entry.lift(self._for_human(click)) if click else None
        self._carries_own = own is not None
        return own or super().lift(click)

    def _for_human(self, click: Click) -> Click:
        return Click(click.point, self.host.view.marks_at(self.entry.position, click.point))

    def _ghost_at(self, click: Click) -> int | None:
        """Return the step whose very ghost is hit. That outranks a target of the human's there."""
        view = self.host.view
        for number, step in enumerate(() if self._is_begun else self._card.steps):
            at = step.instruction.piece and view.anchor(step.position, step.instruction.target)
            if at and math.dist(at, click.point) < _GHOST_REACH * view.piece_size:
                return number
        return None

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
        return self.entry.position if self._shows_card_done else super().shown

    def lights(self) -> Lights:
        lights = super().lights()
        if self._is_overruling:
            return lights
        # The human's targets must glow, also where an automa's piece goes.
        legal = set(self._own_targets)
        return lights._replace(
            # What the app has picked for the human would pass for one of the card's targets.
            chosen=self.entry.chosen() if self._is_begun else (),
            target=[mark for mark in lights.target if mark not in legal],
            related=[] if self._shows_card_done else lights.related,
        )

    def aim(self, mark: str) -> Point | None:
        # The human's piece goes beside the card's ghosts, and not onto one.
        is_own = mark in self.entry.targets() and not self._is_overruling
        return self.host.view.anchor(self.entry.position, mark) if is_own else super().aim(mark)

    def close_up(self) -> Collection[str]:
        told = [step.instruction for step in self._card.steps]
        return [mark for each in told for mark in (each.target, *each.marks) if mark]

    def targets(self) -> Collection[str]:
        return super().targets() if self._is_overruling else self._own_targets

    def ghosts(self) -> Iterable[Sprite]:
        if self._is_begun or (self._shows_card_done and not self._is_off_board):
            return [*self._chore_sprites(), *self._card.numbers(self.host.view)]
        return super().ghosts()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        """A proposal for the human would cover the card's ghosts, so it waits for the pointer."""
        is_wanted = self._shows_card_done or (hover and hover.among(self._own_targets))
        return self.entry.sprites(hover) if is_wanted and not self._is_overruling else ()

    def _chores_on_map(self) -> list[tuple[Any, Event]]:
        then = [(self._sequel.position, event) for event in self._sequel.events if event.hands]
        return [*super()._chores_on_map(), *then]

    # The panel

    def buttons(self) -> Sequence[Control]:
        is_taken = self._has_choice and any(map(_has_space, self.controls()))
        return [*self._buttons("" if is_taken else "Space")]

    def controls(self) -> Sequence[Control]:
        """Space is the card's until the human begins, or one out of habit would move for them."""
        controls = self.entry.controls()
        # Enter sends a typed number, whose field must not change under the player's fingers.
        is_typed = any(isinstance(each, Number) and each.takes_focus for each in controls)
        if self._has_choice and not is_typed:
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
            Words(self.entry.headline() or prompt.text, prompt.detail, self.entry.hint()),
        )

    def reasons_title(self) -> str:
        return self._why_title(names_seat=True)

    def recap(self) -> Sequence[Reason]:
        return notices.since_last_turn(self.session)


def _has_space(control: Control) -> bool:
    return isinstance(control, Button) and control.key == "Space"
