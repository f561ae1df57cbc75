"""The modes of an automa's turn: an instruction to carry out, or a question to answer."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any

from engine.core.chance import Answer, Question
from engine.core.reasons import Reason
from engine.core.session import Session
from engine.core.speech import Piece
from engine.core.words import listed
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Entry
from gui.graphics.sprite import Sprite
from gui.interaction.answering import Answering
from gui.interaction.modes.automa_reasons import automa_reasons, bowl
from gui.interaction.modes.host import Handover
from gui.interaction.modes.mode import Host, Lights, Words
from gui.interaction.modes.moving import Overruling
from gui.interaction.modes.turn import Turn

_ANSWER_HINTS = {
    "dice": "Roll a die, and click or type it.",
    "draw": "Then say what came out.",
    "fact": "Asked only once: your sheet keeps the answer.",
}


class _AutomaTurn(Turn):
    """A turn whose entry waits in case the player overrules the automa."""

    def reasons(self) -> Sequence[Reason]:
        return automa_reasons(self.session, self.host.view)

    def _overrule(self) -> None:
        self.host.refusal = ""
        self.host.switch_to(Overruling(self.host, self.entry, self._has_choice))

    def _overrule_button(self) -> Button:
        return Button("Overrule", self._overrule, "O")


class Instructing(_AutomaTurn):
    def confirm(self) -> None:
        self.host.command(Session.confirm)

    def click(self, click: Click) -> None:
        if self._is_on_target(click):
            self.confirm()

    def lift(self, click: Click | None) -> Piece | None:
        instruction = self.session.instruction
        is_at_source = instruction and (click is None or instruction.source in click.marks)
        return self.piece() if is_at_source else None

    def drop(self, click: Click) -> None:
        """Confirm the instruction on its target, and overrule it on another."""
        rivals = self.entry.targets()
        if self._is_on_target(click, rivals):
            self.confirm()
            return
        is_legal = click.among(rivals) is not None
        with self.host.showing_refusal():
            result = self.entry.drop(click)
            if result is None and is_legal:
                self._has_choice = True
                self._overrule()
            else:
                self._take(result)

    def lights(self) -> Lights:
        if (instruction := self.session.instruction) is None:
            return super().lights()
        related = [instruction.source, *instruction.marks]
        return super().lights()._replace(target=[instruction.target], related=related)

    def targets(self) -> Collection[str]:
        return self.entry.targets() if self.host.is_carrying else ()

    def ghosts(self) -> Iterable[Sprite]:
        instruction = self.session.instruction
        return self.host.view.ghost(self.shown, instruction) if instruction else ()

    def seats(self) -> Sequence[str]:
        return [*dict.fromkeys(plan.seat for plan in self.session.pending.plans)]

    def words(self) -> Words:
        plans, instruction = self.session.pending.plans, self.session.instruction
        if instruction and not plans[0].is_quiet:
            return Words(instruction.text, instruction.detail)
        run = [each for plan in plans for each in plan.instructions]
        details = dict.fromkeys(each.detail for each in run if each.detail)
        return Words("\n".join(each.text for each in run), "\n".join(details))

    def piece(self) -> Piece | None:
        instruction = self.session.instruction
        return instruction.piece if instruction else None

    def buttons(self) -> Sequence[Control]:
        plans = self.session.pending.plans
        again = partial(self.host.command, Session.roll_again)
        buttons = [
            Button("Done", self.confirm, "Space"),
            self._overrule_button(),
            Button("Roll again", again, enabled=any(plan.used_chance for plan in plans)),
        ]
        if len(plans) > 1:
            buttons.append(Button("Overrule a later step…", self._offer_later_steps))
        return buttons

    def _is_on_target(self, click: Click, rivals: Collection[str] = ()) -> bool:
        """Return whether the click means the instruction's target more than any of `rivals`."""
        instruction = self.session.instruction
        if not (instruction and instruction.piece):
            return False
        return click.among({instruction.target, *rivals}) == instruction.target

    def _offer_later_steps(self) -> None:
        later = enumerate(self.session.pending.plans[1:], 1)
        self.host.offer(
            [(plan.instructions[0].text, partial(self._overrule_after, n)) for n, plan in later]
        )

    def _overrule_after(self, standing: int) -> None:
        """Let so many of a run of quiet plans stand, and overrule the next."""
        handover = Handover(is_overruling=True)
        self.host.hand_over(lambda session: session.confirm(standing), handover)


class Asking(_AutomaTurn):
    def __init__(self, host: Host, entry: Entry[Any], question: Question) -> None:
        super().__init__(host, entry)
        self._question = question
        self.answering = Answering(
            question,
            self._answer,
            lambda choice: host.view.choice_picture(host.session.position, choice),
        )

    def use(self, action: Callable[[], object]) -> None:
        cursor = self.session.cursor
        action()
        # A whole answer is a step, and has refreshed everything already.
        if self.session.cursor == cursor:
            self.host.refresh(keeps_refusal=True)

    def undo(self) -> None:
        if self.answering.back():
            self.host.refresh()
        else:
            super().undo()

    @property
    def can_undo(self) -> bool:
        return bool(self.answering.values) or super().can_undo

    def _drop_choice(self) -> bool:
        return self.answering.back()

    def words(self) -> Words:
        question = self._question
        if question.kind == "dice" and (dice := len(question.blanks)) > 1:
            return Words(question.text, hint=f"Roll {dice} dice, and click or type each.")
        detail = self._what_to_draw() if question.kind == "draw" else ""
        return Words(question.text, detail, _ANSWER_HINTS.get(question.kind, ""))

    def buttons(self) -> Sequence[Control]:
        if self._question.kind not in ("dice", "draw"):
            return [self._overrule_button()]
        hand_back = partial(self.host.command, lambda session: session.set_own_dice(False))
        return [Button("Let the app do it", hand_back), self._overrule_button()]

    def controls(self) -> Sequence[Control]:
        return self.answering.controls()

    def _answer(self, answer: Answer) -> None:
        self.host.command(lambda session: session.answer(answer))

    def _what_to_draw(self) -> str:
        number, choices = len(self._question.blanks), bowl(self.session, self.host.view)
        contents = listed(f"{choice.count}\u00a0×\u00a0{choice.name}" for choice in choices)
        return f"Draw {number} from: {contents}." if contents else f"Draw {number}."
