"""The mode in which an automa needs the player's dice, or an answer about the table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from engine.core.chance import LATER, Answer, Question
from engine.core.reasons import Reason
from engine.core.words import listed
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Entry
from gui.interaction.answering import Answering
from gui.interaction.modes.automa_reasons import automa_reasons, bowl
from gui.interaction.modes.host import Handover
from gui.interaction.modes.mode import Host, Lights, Words
from gui.interaction.modes.turn import Turn

_ANSWER_HINTS = {
    "dice": "Roll a die, and click or type it.",
    "draw": "Then say what came out.",
    "fact": "Asked only once: your sheet keeps the answer.",
}


class Asking(Turn):
    """Its entry waits in case the player overrules the automa."""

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

    def click(self, click: Click) -> None:
        choices = self.answering.marked_choices()
        if mark := click.among(choices):
            self.use(partial(self.answering.give, choices[mark].value))

    def targets(self) -> Collection[str]:
        return self.answering.marked_choices()

    def lights(self) -> Lights:
        return super().lights()._replace(target=self.answering.at_hand.marks)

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

    def seats(self) -> Sequence[str]:
        """Dice for later moves name their seats themselves."""
        question = self._question
        is_for_later = any(key.startswith(LATER) for key in (question.key, *question.keys))
        return () if is_for_later and question.kind == "dice" else super().seats()

    def words(self) -> Words:
        question = self._question
        if question.keys and question.kind == "dice":
            return Words(question.text, hint="Throw them together, and read them left to right.")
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

    def reasons(self) -> Sequence[Reason]:
        return automa_reasons(self.session, self.host.view)

    def _overrule_button(self) -> Button:
        overrule = partial(self.host.hand_over, lambda _: None, Handover(is_overruling=True))
        return Button("Overrule", overrule, "O")

    def _answer(self, answer: Answer) -> None:
        self.host.command(lambda session: session.answer(answer))

    def _what_to_draw(self) -> str:
        number, choices = len(self._question.blanks), bowl(self.session, self.host.view)
        contents = listed(f"{choice.count}\u00a0×\u00a0{choice.name}" for choice in choices)
        return f"Draw {number} from: {contents}." if contents else f"Draw {number}."
