"""The modes in which the player enters the next move: a human's, or one for an automa."""

from collections.abc import Sequence

from engine.core.reasons import Reason
from engine.core.speech import Event
from gui.forms.controls import Button, Control
from gui.interaction.modes import notices
from gui.interaction.modes.automa_reasons import automa_reasons
from gui.interaction.modes.entering import Entering
from gui.interaction.modes.host import Handover
from gui.interaction.modes.mode import Lights, Words
from gui.interaction.modes.turn import Turn


class HumanTurn(Entering, Turn):
    awaits_human = True
    is_for_automa = False
    has_seen_chores = False
    """Whether the player has just confirmed a card that listed them."""

    def _latest_events(self) -> Sequence[Event]:
        return () if self.has_seen_chores else super()._latest_events()

    def lights(self) -> Lights:
        recent = [mark for step in self.session.since_last_turn for mark in step.marks]
        return super().lights()._replace(recent=recent)

    def words(self) -> Words:
        prompt = self.session.game.prompt(self.session.position)
        return Words(self.entry.headline() or prompt.text, prompt.detail, self.entry.hint())

    def recap(self) -> Sequence[Reason]:
        return notices.since_last_turn(self.session, self.has_seen_chores)


class Overruling(Entering, Turn):
    def words(self) -> Words:
        prompt = self.session.game.prompt(self.session.position)
        headline = self.entry.headline() or prompt.text
        return Words(f"Overrule: {headline}", prompt.detail, self.entry.hint())

    def buttons(self) -> Sequence[Control]:
        if self.session.pending.trouble:
            return ()
        return [Button("Back to the automa’s move", self._stop)]

    def reasons(self) -> Sequence[Reason]:
        return automa_reasons(self.session, self.host.view)

    def _stop(self) -> None:
        """Go back to the automa's own move, without the pieces that were entered for it."""
        self.host.hand_over(lambda session: session.enter(session.pending.placed), Handover())
