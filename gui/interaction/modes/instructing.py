"""The mode in which an automa's card is up, and the player carries it out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from engine.core.card import CardStep
from engine.core.reasons import Reason
from engine.core.session import Session
from engine.core.speech import Piece
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Entry
from gui.graphics.sprite import Sprite
from gui.interaction.modes.automa_reasons import why_title
from gui.interaction.modes.card_view import CardView
from gui.interaction.modes.host import Handover
from gui.interaction.modes.mode import Host, Lights, Line, Words
from gui.interaction.modes.turn import Turn, command_for


class Instructing(Turn):
    """One step of the card is at hand: it waits in the tray, and Why and Overrule are about it."""

    def __init__(self, host: Host, entry: Entry[Any], card: CardView) -> None:
        super().__init__(host, entry)
        self._card = card
        self._at_hand = card.first_at_hand
        self._overruling: tuple[object, Entry[Any]] | None = None

    @property
    def _step(self) -> CardStep:
        return self._card.steps[self._at_hand]

    # Input

    def done(self) -> bool:
        self._confirm(len(self._card.steps))
        return True

    def take_in_hand(self, line: int) -> None:
        self._at_hand = self._card.listed[line]
        self.host.refresh()

    def click(self, click: Click) -> None:
        """Take a ghost that is clicked as done, with the steps before it."""
        if (found := self._step_at(click, "target")) is not None:
            self._confirm_up_to(found)

    def lift(self, click: Click | None) -> Piece | None:
        if click:
            found = self._step_at(click, "target")
            found = self._step_at(click, "source") if found is None else found
            if found is None:
                return None
            self._at_hand = found
        return self.piece()

    def drop(self, click: Click) -> None:
        """Confirm the piece at hand on its target, and overrule it on another."""
        entry, target = self._entry_at_hand(), self._step.instruction.target
        # The map may be showing a later position than the piece's own.
        click = Click(click.point, self.host.view.marks_at(self._step.position, click.point))
        rivals = entry.targets()
        if click.among({target, *rivals}) == target:
            self._confirm_up_to(self._at_hand)
            return
        with self.host.showing_refusal():
            result = entry.drop(click)
            if result is not None:
                self._after_steps(self._at_hand, *command_for(result, entry, is_for_automa=True))
            elif click.among(rivals):
                self._overrule(entry)
            else:
                self.host.refresh()

    def _confirm(self, number: int) -> None:
        self.host.command(lambda session: session.confirm(number))

    def _confirm_up_to(self, step: int) -> None:
        """Confirm a step, those before it, and any after it that have no line of their own."""
        card = self._card
        self._confirm(next((n for n in card.listed if n > step), len(card.steps)))

    def _overrule(self, chosen: Entry[Any] | None = None) -> None:
        self._after_steps(self._at_hand, lambda _: None, Handover(True, chosen=chosen))

    def _step_at(self, click: Click, end: str) -> int | None:
        """Return the step whose piece has this end at the click, the one at hand before others."""
        steps = self._card.steps
        order = [n for n in (self._at_hand, *range(len(steps))) if steps[n].instruction.piece]
        ends = {getattr(steps[n].instruction, end): n for n in reversed(order)}
        mark = click.among(ends)
        return ends[mark] if mark else None

    def _entry_at_hand(self) -> Entry[Any]:
        """Return the entry that overrules the step at hand. Few are needed, so it is made late."""
        step, view = self._step, self.host.view
        if self._overruling is None or self._overruling[0] != (view, self._at_hand):
            entry = view.entry(step.before_move, step.placed, step.instruction)
            self._overruling = (view, self._at_hand), entry
        return self._overruling[1]

    # The map

    @property
    def shown(self) -> Any:
        return self._step.position if self.host.is_carrying else self.position

    def lights(self) -> Lights:
        told = [step.instruction for step in (self._step, *self._card.steps)]
        related = [mark for each in told for mark in (each.source, *each.marks)]
        return super().lights()._replace(target=[each.target for each in told], related=related)

    def targets(self) -> Collection[str]:
        return self._entry_at_hand().targets() if self.host.is_carrying else ()

    def ghosts(self) -> Iterable[Sprite]:
        return [*super().ghosts(), *self._card.ghosts(self.host.view)]

    # The panel

    def seats(self) -> Sequence[str]:
        return [*dict.fromkeys(step.plan.seat for step in self._card.steps)]

    def words(self) -> Words:
        return self._card.words()

    def lines(self) -> Sequence[Line]:
        return [*self._card.lines(self._at_hand)]

    def piece(self) -> Piece | None:
        return self._step.instruction.piece

    def buttons(self) -> Sequence[Control]:
        return [*self._buttons("Space")]

    def pictures(self) -> Sequence[Control]:
        view, steps = self.host.view, self._card.steps
        return [c for s in steps for c in view.instruction_pictures(s.position, s.instruction)]

    def _buttons(self, key: str) -> Iterator[Button]:
        yield Button("Done", self.done, key)
        yield Button("Overrule", self._overrule, "O")
        if any(plan.used_chance for plan in self.session.pending.plans):
            yield Button("Roll again", partial(self.host.command, Session.roll_again))

    def reasons_title(self) -> str:
        return self._why_title(names_seat=False)

    def _why_title(self, names_seat: bool) -> str:
        step = self._step
        return why_title(step.game, step.before_move, step.plan.seat, step.plan.reasons, names_seat)

    def reasons_owner(self) -> tuple[Any, str]:
        return self._step.before_move, self._step.plan.seat

    def reasons(self) -> Sequence[Reason]:
        return self._step.reasons
