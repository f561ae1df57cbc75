"""What the map, the panel and the keys ask of every mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from engine.core.reasons import Reason
from engine.core.speech import Piece
from gui.forms.controls import Control
from gui.game_kit.entry import Click, Entry, Result
from gui.graphics.canvas import Point
from gui.graphics.sprite import Sprite
from gui.interaction.modes import notices
from gui.interaction.modes.host import ModeHost
from gui.interaction.modes.notices import Chores as Chores

Host = ModeHost["Mode"]


class Words(NamedTuple):
    headline: str
    detail: str = ""
    hint: str = ""


class Line(NamedTuple):
    """One step of a card."""

    text: str
    seat: str
    """Empty if the headline has named it."""
    number: int | None = None
    """That of its ghost on the map, if it has one."""
    is_at_hand: bool = False
    detail: str = ""
    is_before_headline: bool = False
    """Whether it comes before the action that the headline is about."""


class NextTurn(NamedTuple):
    """A human's turn, which the panel shows beneath the card that it confirms."""

    chores: Chores
    seat: str
    words: Words


class Lights(NamedTuple):
    """The marks that are lit beside the legal targets, by the scene's kinds of light."""

    chosen: Collection[str] = ()
    target: Collection[str] = ()
    related: Collection[str] = ()
    hands: Collection[str] = ()
    recent: Collection[str] = ()


class Mode(ABC):
    """A way of playing at the window. By default it ignores the pointer and shows little."""

    can_step_aside: ClassVar[bool] = True
    """Whether a correction or a look back may take this mode's place."""
    can_switch_dice: ClassVar[bool] = False
    shows_scores: ClassVar[bool] = False
    awaits_human: ClassVar[bool] = False
    """Whether a human can make their next move now."""
    step_index: int | None = None
    """The step of the history that the mode is about."""

    def __init__(self, host: Host, entry: Entry[Any]) -> None:
        self.host, self.session, self.entry = host, host.session, entry

    # Input

    def click(self, click: Click) -> None:
        return None

    def lift(self, click: Click | None) -> Piece | None:
        """Return the piece that a drag takes up from the map or, with no click, from the panel."""
        return None

    def drop(self, click: Click) -> None:
        self.host.refresh()

    def use(self, action: Callable[[], Result]) -> None:
        """Run an action of the entry or of one of `controls`, and do what follows from it."""
        with self.host.showing_refusal():
            self._take(action())

    def done(self) -> bool:
        """Take a clicker's or a pedal's "done", and return whether that meant anything."""
        return False

    def take_in_hand(self, line: int) -> None:
        """Take a click on one of `lines`."""
        return

    def escape(self, was_carrying: bool) -> None:
        """Drop the carried piece and the latest half-made choice, or else go back."""
        # Escape alone never throws away corrections, nor pieces that are on the table.
        if self._drop_choice() or was_carrying or self._has_pieces():
            self.host.refresh()
        else:
            self._go_back()

    @abstractmethod
    def undo(self) -> None: ...

    @property
    def can_undo(self) -> bool:
        return True

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def has_corrections(self) -> bool:
        """Whether the mode holds changes to the position that the game does not have yet."""
        return False

    def apply_corrections(self) -> None:
        self.host.resume()

    def _take(self, result: Result) -> None:
        self.host.refresh()

    def _drop_choice(self) -> bool:
        """Drop the latest half-made choice, and return whether there was one."""
        return False

    def _has_pieces(self) -> bool:
        return self.has_corrections

    @abstractmethod
    def _go_back(self) -> None:
        """Answer an Escape that finds nothing to drop."""

    # The map

    @property
    def shown(self) -> Any:
        """The position on the map."""
        return self.entry.position

    def lights(self) -> Lights:
        return Lights()

    def targets(self) -> Collection[str]:
        """Return the marks that glow, which the arrow keys go through."""
        return ()

    def aim(self, mark: str) -> Point | None:
        """Return where a key or a screen reader clicks a mark."""
        return self.host.view.anchor(self.shown, mark)

    def close_up(self) -> Collection[str]:
        """Return the marks where the player's hands are needed now."""
        lights = self.lights()
        return [mark for mark in (*lights.target, *lights.related) if mark] or lights.hands

    def ghosts(self) -> Iterable[Sprite]:
        return ()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        """Return anything more to draw, such as what a click at the pointer would do."""
        return ()

    # The panel

    @abstractmethod
    def seats(self) -> Sequence[str]:
        """Return the seats that the panel is about."""

    @abstractmethod
    def words(self) -> Words: ...

    def lines(self) -> Sequence[Line]:
        """Return the steps beneath the words, if the panel is about several."""
        return ()

    def pictures(self) -> Sequence[Control]:
        """Return pictures of the pieces that the steps need."""
        return ()

    def piece(self) -> Piece | None:
        """Return the piece that waits in the panel to be dragged."""
        return None

    def buttons(self) -> Sequence[Control]:
        """Return the buttons beneath the words. Their actions are run as they are."""
        return ()

    def controls(self) -> Sequence[Control]:
        """Return the fields of the move, the answer or the correction."""
        return ()

    def next_turn(self) -> NextTurn | None:
        return None

    def chores(self) -> Chores:
        return Chores()

    def warning(self) -> str:
        return notices.trouble(self.session) or notices.oddities(self.session, self.host.opened)

    def later_moves(self) -> str:
        return ""

    def reasons_title(self) -> str:
        return "Why"

    def reasons_owner(self) -> tuple[Any, str]:
        """Return the position in which the move that Why explains was decided, and its seat."""
        position = self.session.position
        return position, self.session.game.to_move(position) or ""

    def reasons(self) -> Sequence[Reason]:
        return ()

    def recap(self) -> Sequence[Reason]:
        """Return the lines of *Since your last turn*."""
        return ()


class Aside(Mode):
    """A mode that shows something other than the game as it stands, and leaves that unchanged."""

    def undo(self) -> None:
        self.host.resume()

    def _go_back(self) -> None:
        self.host.resume()
