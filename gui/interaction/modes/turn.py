"""What the modes share that show the game as it stands."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from engine.core.position import Move
from engine.core.session import Session
from engine.core.speech import Event
from gui.game_kit.entry import Entry, Part, Pieces, Result
from gui.graphics.pointers import arrow
from gui.graphics.sprite import Sprite
from gui.interaction.modes import notices
from gui.interaction.modes.host import Handover, SessionCommand
from gui.interaction.modes.mode import Host, Lights, Mode
from gui.interaction.modes.notices import Chores


def command_for(
    result: Move | Part | Pieces, entry: Entry[Any], is_for_automa: bool
) -> tuple[SessionCommand, Handover]:
    """Return what an entry's result does to the game, and what the next turn begins with."""
    if isinstance(result, Part):
        return lambda session: session.overrule_piece(result.value), Handover()
    if isinstance(result, Pieces):
        return lambda session: session.enter(result.parts), Handover(is_for_automa, entry)
    return lambda session: session.play(result), Handover()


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
        else:
            self._after_steps(0, *command_for(result, self.entry, self.is_for_automa))

    def _after_steps(self, number: int | None, command: SessionCommand, handover: Handover) -> None:
        """Give a command once so many steps of the card are done; with None, all of them."""
        self.host.hand_over(lambda session: session.after_confirming(number, command), handover)

    def _has_pieces(self) -> bool:
        return bool(self.session.pending.entered)

    def _go_back(self) -> None:
        self.host.restart_turn()

    @property
    def shown(self) -> Any:
        return self.position

    def lights(self) -> Lights:
        return Lights(hands=[mark for _, event in self._chores_on_map() for mark in event.marks])

    def ghosts(self) -> Iterable[Sprite]:
        return self._chore_sprites()

    def _chore_sprites(self) -> list[Sprite]:
        view, sprites = self.host.view, list[Sprite]()
        for position, event in self._chores_on_map():
            sprites += view.chore_sprites(position, event)
            ends = [at for mark in event.route or () if (at := view.anchor(position, mark))]
            if len(ends) == 2:
                sprites.append(arrow(ends[0], ends[1], view.piece_size, "accent"))
        return sprites

    def _latest_events(self) -> Sequence[Event]:
        events = notices.latest_events(self.session)
        # The list of *Make the table match* includes the chores.
        return (
            [event for event in events if not event.hands] if self.host.matching.tasks else events
        )

    def _chores_on_map(self) -> list[tuple[Any, Event]]:
        """Return each chore, with the position that it has led to."""
        return [(self.position, e) for e in self._latest_events() if e.hands]

    def seats(self) -> Sequence[str]:
        seat = self.session.game.to_move(self.session.position)
        return [seat] if seat else []

    def chores(self) -> Chores:
        return notices.chores_of(self._latest_events(), "First, on the table")

    def warning(self) -> str:
        session = self.session
        return notices.trouble(session) or notices.clash(session) or super().warning()

    def later_moves(self) -> str:
        return notices.later_moves(self.session)
