"""The modes of an earlier step: looking at it, and entering another move in its place."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import JsonValue

from engine.core.reasons import Reason
from engine.core.seat_levels import searching_seats
from engine.errors import IllegalMoveError
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Entry, Part, Pieces, Result
from gui.game_kit.old_move import OldMove, old_move
from gui.interaction.modes.automa_reasons import why_title
from gui.interaction.modes.entering import Entering
from gui.interaction.modes.mode import Aside, Host, Lights, Words

_OVERRULED = "You overruled the automa. These were its own reasons:"
_Drafts = Sequence[Sequence[JsonValue]]


class _AtStep(Aside):
    step_index: int

    def __init__(self, host: Host, entry: Entry[Any], index: int) -> None:
        super().__init__(host, entry)
        self.step_index, self._step = index, self.session.steps[index]

    def seats(self) -> Sequence[str]:
        return [self._step.seat] if self._step.seat else []


class LookingBack(_AtStep):
    """The position just after an earlier step."""

    def __init__(self, host: Host, index: int) -> None:
        super().__init__(host, Entry(host.session.position_at(index + 1)), index)

    def lights(self) -> Lights:
        return Lights(recent=self._step.marks)

    def words(self) -> Words:
        events = "\n".join(event.text for event in self._step.events)
        return Words("Looking back", f"{self._step.text}.", events)

    def buttons(self) -> Sequence[Control]:
        index = self.step_index
        is_done = index < self.session.cursor
        go_there = partial(self.host.command, lambda session: session.go_to(index))
        return [
            Button("Back to the game", self.host.resume, "Space"),
            Button("Amend this move", self._amend, enabled=is_done and self._step.move is not None),
            Button("Undo to here" if is_done else "Redo to here", go_there),
        ]

    def reasons_title(self) -> str:
        step, session = self._step, self.session
        if not (step.seat and step.reasons and searching_seats(session.game, self.shown)):
            return "Why"
        before = session.position_at(self.step_index)
        return why_title(session.game, before, step.seat, step.reasons)

    def reasons_owner(self) -> tuple[Any, str]:
        return self.session.position_at(self.step_index), self._step.seat or ""

    def reasons(self) -> Sequence[Reason]:
        step = self._step
        if step.origin == "overruled" and step.reasons:
            return [Reason(kind="note", text=_OVERRULED), *step.reasons]
        return [*step.reasons]

    def _amend(self) -> None:
        host, index = self.host, self.step_index
        with host.showing_refusal():
            position = self.session.position_at(index)
            try:
                old = old_move(host.view, position, self._step.move)
                entry = host.view.entry(position, old.draft, None)
            except IllegalMoveError:
                # The board or the rules have changed since, and the move no longer fits.
                old, entry = OldMove(), host.view.entry(position, (), None)
            host.step_aside(Amending(host, entry, index, old))


class Amending(Entering, _AtStep):
    """An amendment changes the game only once it is whole, so its pieces wait here."""

    def __init__(
        self, host: Host, entry: Entry[Any], index: int, old: OldMove, drafts: _Drafts = ()
    ) -> None:
        super().__init__(host, entry, index)
        self._old = old
        self._drafts = drafts
        """The pieces after each input so far, for Undo."""

    @property
    def _pieces(self) -> Sequence[JsonValue]:
        return self._drafts[-1] if self._drafts else self._old.draft

    def undo(self) -> None:
        if self._drafts:
            self._show(self._drafts[:-1])
        else:
            self.host.resume()

    def _take(self, result: Result) -> None:
        # An entry gives a `Part` only in place of an instruction, and an amendment has none.
        if result is None or isinstance(result, Part):
            self.host.refresh()
        elif isinstance(result, Pieces):
            self._show([*self._drafts, result.parts])
        else:
            self.host.command(lambda session: session.amend(self.step_index, result))

    def _go_back(self) -> None:
        self.undo()

    def words(self) -> Words:
        prompt = self.session.game.prompt(self.shown)
        detail = f"In place of: {self._step.text}."
        if step := self._old.next_step(self._pieces):
            detail += f"\nIts next step was: {step.text}."
        return Words(f"Amend: {prompt.text}", detail, self.entry.hint())

    def buttons(self) -> Sequence[Control]:
        buttons = [Button("Cancel", self.host.resume)]
        if step := self._old.next_step(self._pieces):
            kept = Pieces([*self._pieces, step.part])
            buttons.append(Button("Keep that step", partial(self._take, kept), is_counter=True))
        if self._old.draft and self._pieces:
            buttons.append(Button("Start afresh", partial(self._take, Pieces(()))))
        return buttons

    def _show(self, drafts: _Drafts) -> None:
        host, pieces = self.host, drafts[-1] if drafts else self._old.draft
        with host.showing_refusal():
            position = self.session.position_at(self.step_index)
            self.session.game.preview(position, pieces)
            entry = host.view.entry(position, pieces, None)
            entry.follow(self.entry)
            host.step_aside(Amending(host, entry, self.step_index, self._old, drafts))
