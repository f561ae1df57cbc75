"""Asking for a hint."""

from PySide6.QtCore import QObject

from engine.coach import hinting
from engine.coach.findings import Hint
from engine.core.session import Session
from gui.coach.errand import Errand, snapshot
from gui.coach.hint_modes import AwaitingHint, Hinting, HintMode, NoHint
from gui.interaction.interaction import Interaction


class Hints(QObject):
    def __init__(self, parent: QObject, interaction: Interaction) -> None:
        super().__init__(parent)
        self._interaction = interaction
        self._given: tuple[object, Hint] | None = None
        """The latest hint, with its decision. To see it again takes no time, and counts once."""
        self._errand = Errand(self, interaction.session.game)
        self._errand.progressed.connect(interaction.changed)
        self._errand.finished.connect(self._take)
        self._errand.failed.connect(self._decline)
        interaction.changed.connect(self._follow_mode)

    @property
    def can_switch(self) -> bool:
        mode = self._interaction.mode
        return mode.awaits_human or isinstance(mode, HintMode)

    def switch(self) -> None:
        """Ask for a hint, or put away the one that is up."""
        interaction = self._interaction
        if isinstance(interaction.mode, HintMode):
            interaction.resume()
        elif interaction.mode.awaits_human:
            with interaction.showing_refusal():
                self._ask(_at_the_decision(interaction.session))

    def close(self) -> None:
        self._errand.close()

    def _ask(self, asked: Session) -> None:
        interaction = self._interaction
        if self._given and self._given[0] == _decision(asked):
            interaction.step_aside(Hinting(interaction, asked, self._given[1]))
        else:
            self._errand.run(lambda _: hinting.hint(asked))
            interaction.step_aside(AwaitingHint(interaction, asked, self._errand))

    def _take(self, hint: Hint) -> None:
        if not hint.options:
            self._decline(hint.note)
            return
        asked = self._waiting().asked
        self._given = _decision(asked), hint
        self._ask(asked)
        self._interaction.controller.keep(Session.count_hint)

    def _decline(self, reason: str) -> None:
        self._interaction.switch_to(NoHint(self._interaction, self._waiting().asked, reason))

    def _waiting(self) -> AwaitingHint:
        mode = self._interaction.mode
        assert isinstance(mode, AwaitingHint), "leaving that mode cancels the errand"
        return mode

    def _follow_mode(self) -> None:
        if not isinstance(self._interaction.mode, AwaitingHint):
            self._errand.cancel()


def _at_the_decision(session: Session) -> Session:
    """Return a copy of the game in which any last card before the human's turn is carried out."""
    asked = snapshot(session)
    if asked.game.app_decides(asked.position):
        asked.after_confirming(None, lambda _: None)
    return asked


def _decision(session: Session) -> object:
    return session.position, session.pending.pieces
