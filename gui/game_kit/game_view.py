"""What a game must provide to be drawn and entered."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import JsonValue
from PySide6.QtGui import QPainterPath

from engine.core.chance import Choice
from engine.core.game import AnyGame, P
from engine.core.session import Session
from engine.core.speech import Event, Instruction, Piece
from gui.forms.controls import Control
from gui.game_kit.accounts import Accounts
from gui.game_kit.entry import Correction, Entry
from gui.game_kit.joining import Page
from gui.game_kit.lesson import Lesson
from gui.graphics.canvas import PIECE_SIZE, Box, Canvas, Point, around
from gui.graphics.sprite import GHOST, Sprite
from gui.graphics.turning import Turning

_G = TypeVar("_G", bound=AnyGame)
GHOST_OPACITY = 0.6


class SidePanel(NamedTuple):
    """A part of the drawing that has a dock of its own, such as a ledger."""

    key: str
    """Stored layouts know the dock by it, so it never changes."""
    title: str
    bounds: Box
    """It is shown at one pixel to the unit if there is room, and larger with larger text."""
    edge: Literal["right", "bottom"] = "right"
    """Where it begins. Panels of one edge share it as tabs, and the one in use comes forward."""


class Drawing(ABC, Generic[_G, P]):
    """What draws positions as sprites. It keeps nothing of any position, and knows of no entry."""

    bounds: Box
    """All that is drawn: the map and its side panels, as in an exported picture."""
    piece_size: float = PIECE_SIZE
    """How large a typical piece is on this board. Ghosts and glows are scaled by it."""

    def __init__(self, game: _G, turning: Turning) -> None:
        self.game = game
        self.turning = turning

    @property
    def map_bounds(self) -> Box:
        """The map alone, which fills the middle of the window."""
        return self.bounds

    @property
    def bare_bounds(self) -> Box:
        """The map without any margins that only a game's pieces use."""
        return self.map_bounds

    def side_panels(self, position: P) -> Sequence[SidePanel]:
        """Return the parts beside the map. They may depend on the seats, and on nothing else."""
        return ()

    @abstractmethod
    def backdrop(self) -> Iterable[Sprite]:
        """Return what is printed on the board."""

    @abstractmethod
    def pieces(self, position: P) -> Iterable[Sprite]: ...

    @abstractmethod
    def outline(self, position: P, mark: str) -> QPainterPath | None:
        """Return the shape to light for a mark, or None if the mark is not drawn."""

    @abstractmethod
    def marks_at(self, position: P, point: Point) -> list[str]:
        """Return what lies at a point of the scene, the most likely meaning first."""

    @abstractmethod
    def describe(self, position: P, mark: str) -> str:
        """Return the mark's tooltip."""

    @abstractmethod
    def place_name(self, position: P, mark: str) -> str:
        """Return the name of a place, without what stands on it.

        A place is a feature of the board or, on a board without any, an instruction's target.
        """

    @abstractmethod
    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        """Draw a piece of an instruction into the piece square."""

    @abstractmethod
    def seat_lines(self, position: P, seat: str) -> list[str]:
        """Return the seat's card in the Players panel: only what no side panel shows."""

    def bare_board(self) -> Iterable[Sprite]:
        """Return what lies on the backdrop without a game, such as labels that pieces move."""
        return ()

    def selection(self, position: P, marks: Sequence[str]) -> Iterable[Sprite]:
        """Return what any mode shows while the player points at these marks or has clicked them."""
        return ()

    def choice_picture(self, position: P, choice: Choice) -> Callable[[Canvas], None] | None:
        """Return what draws an answer to a question, such as a card, into the piece square."""
        return None

    def board_point(self, point: Point) -> Point:
        """Return where a point of the board lies in the scene, so that a photo can be fitted."""
        return self.turning.point(point)

    def anchor(self, position: P, mark: str) -> Point | None:
        """Return where a piece on this mark would stand."""
        if (outline := self.outline(position, mark)) is None:
            return None
        centre = outline.boundingRect().center()
        return centre.x(), centre.y()

    def number_point(self, position: P, instruction: Instruction) -> Point | None:
        """Return where the ghost's number goes, if it would hide something at its shoulder."""
        return None

    def ghost(self, position: P, instruction: Instruction) -> Iterable[Sprite]:
        """Yield the instruction's piece, drawn faintly on its target."""
        if instruction.piece and (at := self.anchor(position, instruction.target)):
            yield Sprite(GHOST, around(at, self.piece_size), self._ghost, (at, instruction.piece))

    def chore_sprites(self, position: P, event: Event) -> Iterable[Sprite]:
        """Return what helps the hands with a chore that has led to this position, such as +1s."""
        return ()

    def reason_sprites(self, position: P, marks: Sequence[str]) -> Iterable[Sprite]:
        """Return extras to draw for the line of Why that is pointed at, such as its routes."""
        return ()

    def _ghost(self, canvas: Canvas, at: Point, piece: Piece) -> None:
        with canvas.at(at, self.piece_size / PIECE_SIZE, opacity=GHOST_OPACITY):
            self.draw_piece(canvas, piece)


class GameView(Drawing[_G, P]):
    """A game's drawing, together with the entries and the correction that are made on it."""

    @abstractmethod
    def entry(
        self, position: P, placed: Sequence[JsonValue], instruction: Instruction | None
    ) -> Entry[P]:
        """Return the entry for the seat to move. The player may be overruling an `instruction`.

        `position` is that before the move, of which the parts `placed` are on the table already.
        """

    @abstractmethod
    def correction(self, position: P) -> Correction[P]: ...

    @abstractmethod
    def joining_pages(self, correction: Any) -> Iterable[Page]:
        """Return the guide through one of this view's corrections, for a game that is under way."""

    def instruction_pictures(self, position: P, instruction: Instruction) -> Sequence[Control]:
        """Return pictures of the pieces that one instruction needs, to show beneath its card."""
        return ()

    def lessons(self) -> Sequence[Lesson]:
        """Return the lessons that teach the app a box. This view's own board holds no facts."""
        return ()

    def accounts(self, session: Session) -> Accounts | None:
        """Return the game's payments so far, if it keeps a ledger of them."""
        return None


AnyDrawing = Drawing[Any, Any]
AnyView = GameView[Any, Any]
