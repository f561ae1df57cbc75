"""What a mode may ask of the interaction that runs it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.core.session import Session
from engine.core.table_tasks import Matching
from gui.game_kit.entry import Entry
from gui.game_kit.game_view import AnyView

_Mode_contra = TypeVar("_Mode_contra", contravariant=True)
SessionCommand = Callable[[Session], object]


class Handover(NamedTuple):
    """What one turn's mode passes on to the next."""

    is_overruling: bool = False
    """Whether the player goes on to move for the automa."""
    entry: Entry[Any] | None = None
    """The entry that has just given a piece. The next one keeps its open fields."""
    chosen: Entry[Any] | None = None
    """An entry with a half-made choice, which goes on as it is."""
    has_seen_chores: bool = False
    """Whether the card that is done has listed the chores that follow from it."""


class ModeHost(Protocol[_Mode_contra]):
    session: Session
    view: AnyView
    opened: object
    """The position with which the game was opened."""
    refusal: str
    is_carrying: bool
    is_piece_by_piece: bool

    @property
    def matching(self) -> Matching:
        """What to do to the real table, after the game has jumped."""

    def command(self, command: SessionCommand) -> None:
        """Change the game, or show why that is refused."""

    def hand_over(self, command: SessionCommand, handover: Handover) -> None:
        """Change the game, and begin the turn afresh even if that made no step."""

    def showing_refusal(self) -> AbstractContextManager[None]:
        """Return a context that ends at a refusal, and shows it."""

    def refresh(self, keeps_refusal: bool = False) -> None:
        """Show that the mode has changed within itself."""

    def switch_to(self, mode: _Mode_contra) -> None:
        """Go on with the same work in another mode."""

    def step_aside(self, mode: _Mode_contra) -> None:
        """Begin other work, while the turn's choices wait."""

    def resume(self) -> None:
        """Show the game as it stands, with any choice that was made since its latest step."""

    def restart_turn(self) -> None:
        """Show the game as it stands, without any choice."""

    def show_scores(self) -> None: ...

    def play_on(self) -> None:
        """Let the published automa move for the seats whose levels are being compiled."""
