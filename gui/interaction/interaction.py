"""Which mode the game in the window is in, and the ways from one mode to another."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.core.history import Step
from engine.core.seat_levels import Opponent
from engine.core.session import Session
from engine.core.speech import Piece
from engine.core.table_tasks import Matching
from engine.errors import EmptyChairError
from gui.common.preferences import preferences, whole_number
from gui.game_kit.entry import Click, Entry
from gui.game_kit.game_view import AnyView
from gui.graphics.canvas import Point
from gui.graphics.sprite import Sprite
from gui.interaction.controller import Controller
from gui.interaction.matcher import Matcher
from gui.interaction.modes.card_view import LatestCard
from gui.interaction.modes.checking import Checking
from gui.interaction.modes.choosing import next_turn, turn_ahead
from gui.interaction.modes.correcting import Correcting, Guiding
from gui.interaction.modes.host import Handover, SessionCommand
from gui.interaction.modes.idle import Thinking
from gui.interaction.modes.mode import Lights, Mode
from gui.interaction.modes.past import LookingBack
from gui.interaction.modes.turn import Turn

_PACE_KEY = "piece_by_piece"


class Interaction(QObject):
    """The host of the modes, between the widgets and the controller.

    A choice, such as the deed that was clicked, lasts in its mode until the game moves on. Whatever
    moves a real piece goes to the session, and is saved.
    """

    changed = Signal()
    foresaw = Signal(object)
    """The mode that is likely to come next, for the widgets to get ready while they are idle."""
    scores_wanted = Signal()

    def __init__(self, controller: Controller, view: AnyView) -> None:
        super().__init__()
        self.controller = controller
        self.session = controller.session
        self.view = view
        self.opened: object = self.session.position
        self.refusal = ""
        self.is_carrying = False
        self.is_piece_by_piece = bool(whole_number(_PACE_KEY))
        self._turn: Turn = Thinking(self, "brief")
        """The mode of the game as it stands. It waits here while another is aside."""
        self.mode: Mode = self._turn
        self._step: Step | None = None
        """The step that `_turn` follows."""
        self._handover: Handover | None = None
        """What the next turn begins with, once the present one has ended itself."""
        self._is_commanding = False
        self._cards = LatestCard()
        self._matcher = Matcher(self.session)
        self._walk_left_at: dict[int, int] = {}
        controller.changed.connect(self._follow_game)
        controller.foresaw.connect(self._foresee)

    @property
    def entry(self) -> Entry[Any]:
        return self.mode.entry

    @property
    def shown(self) -> Any:
        return self.mode.shown

    def set_view(self, view: AnyView) -> None:
        self.view, self.is_carrying = view, False
        self.entry.turn_to(view)
        self._turn.entry.turn_to(view)
        self.changed.emit()

    # The pointer and the keys

    def click_at(self, point: Point) -> Click:
        return Click(point, self.view.marks_at(self.shown, point))

    def lift(self, point: Point | None = None) -> Piece | None:
        """Take up a piece from a point of the map, or else the one in the panel."""
        if piece := self.mode.lift(self.click_at(point) if point else None):
            self.is_carrying = True
            self.changed.emit()
        return piece

    def drop(self, point: Point | None) -> None:
        """Let the piece go, on the map or off it."""
        self.is_carrying = False
        if point is None:
            self.changed.emit()
        else:
            self.mode.drop(self.click_at(point))

    def escape(self) -> None:
        was_carrying, self.is_carrying = self.is_carrying, False
        self.mode.escape(was_carrying)

    def switch_dice(self) -> None:
        """Switch between the app's dice and the player's own."""
        self.command(lambda session: session.set_own_dice(not session.own_dice))

    def set_levels(self, levels: Mapping[str, Opponent]) -> None:
        self.command(lambda session: session.set_levels(levels))

    def switch_pace(self) -> None:
        """Switch between a whole action on each card and one piece at a time."""
        self.is_piece_by_piece = not self.is_piece_by_piece
        preferences().setValue(_PACE_KEY, int(self.is_piece_by_piece))
        self._handover = self._handover or Handover()
        if self.mode is self._turn:
            self.resume()

    # The ways aside

    def correct(self) -> None:
        if self.mode.can_step_aside:
            self.step_aside(Correcting(self, self.view.correction(self.session.position_so_far)))

    def join(self) -> None:
        """Correct the position by the guide for a game that is already under way."""
        if self.mode.can_step_aside:
            self.step_aside(Guiding(self, self.view.correction(self.session.position_so_far)))

    def check_table(self) -> None:
        """Walk over the map, so that the player can compare it with the real table."""
        if self.mode.can_step_aside:
            first = self._walk_left_at.pop(self.session.moves_made, 0)
            self.step_aside(Checking(self, self, first))

    def correct_at(self, stop: int) -> None:
        """Leave the walk for a correction. Before the next move, it goes on from this stop."""
        self._walk_left_at = {self.session.moves_made: stop}
        self.correct()

    def look_at(self, index: int) -> None:
        """Show the position just after an earlier step, leaving the game as it is."""
        if self.mode.can_step_aside:
            with self.showing_refusal():
                self.step_aside(LookingBack(self, index))

    # Making the real table match

    @property
    def matching(self) -> Matching:
        """What to do to the real table. Nothing is, while the map shows another position."""
        return self._matcher.table.matching() if self.mode is self._turn else Matching()

    def dismiss_matching(self) -> None:
        self._matcher.table.matches()
        self.changed.emit()

    def take_table_of(self, other: "Interaction") -> None:
        """List what to move, since another game is still set up on the real table."""
        self._matcher.table.take_over(other._matcher.table)
        self.changed.emit()

    def point_at(self, marks: Sequence[str]) -> None:
        """Light the places of one line of `matching`."""
        self._matcher.point_at(marks)
        self.changed.emit()

    def lights(self) -> Lights:
        """Return the mode's lights. The places of `matching` take over from its chores'."""
        marks = [mark for task in self.matching.tasks for mark in task.marks]
        lights = self.mode.lights()
        return lights._replace(hands=self._matcher.pointed or marks) if marks else lights

    def ghosts(self) -> list[Sprite]:
        """Return what is drawn over the pieces: the mode's ghosts, and any pieces to put back."""
        return [*self.mode.ghosts(), *(self._matcher.sprites(self.view) if self.matching else ())]

    # What a mode may ask, as `ModeHost` describes it

    def command(self, command: SessionCommand) -> None:
        self._is_commanding = True
        try:
            with self.showing_refusal():
                self.controller.run(lambda _: self._matcher.table.run(command))
        finally:
            self._is_commanding = False

    def hand_over(self, command: SessionCommand, handover: Handover) -> None:
        def run(session: Session) -> None:
            command(session)
            self._handover = handover

        self.command(run)

    @contextmanager
    def showing_refusal(self) -> Iterator[None]:
        try:
            yield
        except EmptyChairError as error:
            self.refusal = str(error)
            self.changed.emit()

    def refresh(self, keeps_refusal: bool = False) -> None:
        if not keeps_refusal:
            self.refusal = ""
        self.changed.emit()

    def switch_to(self, mode: Mode) -> None:
        self.mode = mode
        if isinstance(mode, Turn):
            self._turn = mode
        self.changed.emit()

    def step_aside(self, mode: Mode) -> None:
        self.refusal, self.is_carrying = "", False
        self.switch_to(mode)

    def resume(self) -> None:
        session, turn, handover = self.session, self._turn, self._handover
        # What was said while the automa thought is still news when it has finished.
        if not (self.mode is turn and turn.is_provisional):
            self.refusal = ""
        step = session.steps[session.cursor - 1] if session.cursor else None
        if handover or turn.is_provisional or step is not self._step:
            turn = next_turn(self, self._cards, handover or Handover(), self.controller.wait)
        self._step, self.is_carrying = step, False
        # The wish to overrule outlasts the automa's thinking.
        self._handover = (
            Handover(handover.is_overruling) if handover and turn.is_provisional else None
        )
        self.switch_to(turn)

    def restart_turn(self) -> None:
        self._handover = Handover()
        self.resume()

    def show_scores(self) -> None:
        self.scores_wanted.emit()

    def play_on(self) -> None:
        self.controller.play_on()

    def _foresee(self, ahead: Session) -> None:
        if self.mode is self._turn and not self.is_carrying:
            self.foresaw.emit(turn_ahead(self, self._cards, ahead))

    def _follow_game(self) -> None:
        # An automa that has finished thinking must not end a correction or a look back.
        is_aside = self.mode is not self._turn
        if (
            is_aside
            and not self._is_commanding
            and self.session.position_so_far == self._turn.position
        ):
            self.changed.emit()
        else:
            self.resume()
