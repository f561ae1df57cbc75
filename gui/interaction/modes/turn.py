"""What the modes share that show the game as it stands."""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.core.session import Session
from gui.game_kit.entry import Entry, Part, Pieces, Result
from gui.interaction.modes import notices
from gui.interaction.modes.host import Handover
from gui.interaction.modes.mode import Host, Lights, Mode
from gui.interaction.modes.notices import Chores


class Turn(Mode):
    """The player's choices at one step of the game. They wait while the map shows another."""

    can_switch_dice = True
    is_provisional: ClassVar[bool] = False
    """Whether another mode may take over at the same step."""
    is_for_automa: ClassVar[bool] = True
    """Whether a piece that the player enters overrules an automa."""

    def __init__(self, host: Host, entry: Entry[Any], has_choice: bool = False) -> None:
        super().__init__(host, entry)
        self.position = self.session.position_so_far
        """The position with the pieces of the move under way."""
        self._has_choice = has_choice

    def undo(self) -> None:
        if self._has_choice and self.entry.back():
            self.host.refresh()
        else:
            self.host.command(Session.undo)

    @property
    def can_undo(self) -> bool:
        return self._has_choice or self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    def _take(self, result: Result) -> None:
        if result is None:
            self._has_choice = True
            self.host.refresh()
        elif isinstance(result, Part):
            self.host.command(lambda session: session.overrule_piece(result.value))
        elif isinstance(result, Pieces):
            handover = Handover(self.is_for_automa, self.entry)
            self.host.hand_over(lambda session: session.enter(result.parts), handover)
        else:
            self.host.command(lambda session: session.play(result))

    def _has_pieces(self) -> bool:
        return bool(self.session.pending.entered)

    def _go_back(self) -> None:
        self.host.restart_turn()

    @property
    def shown(self) -> Any:
        return self.position

    def lights(self) -> Lights:
        events = [event for step in self.session.latest_steps for event in step.events]
        return Lights(hands=[mark for event in events if event.hands for mark in event.marks])

    def seats(self) -> Sequence[str]:
        seat = self.session.game.to_move(self.session.position)
        return [seat] if seat else []

    def chores(self) -> Chores:
        return notices.chores(self.session)

    def warning(self) -> str:
        session = self.session
        return notices.trouble(session) or notices.clash(session) or super().warning()

    def later_moves(self) -> str:
        return notices.later_moves(self.session)
