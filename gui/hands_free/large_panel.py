"""The turn as Table view shows it: large words, a close-up, and large buttons."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.core.session import Session
from gui.common.widgets import column, frame, keep_room_for_bar, scrolling, settle_layouts
from gui.forms.controls import Button, Control
from gui.forms.form import Form
from gui.hands_free.close_up import CloseUp
from gui.hands_free.placard import Placard
from gui.hands_free.reading import reading_of
from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction

_MARGIN, _GAP = 14, 10
_CONTROL_PIXELS = 19
_CONTROLS_SHARE = 0.3
"""How much of the height the controls may take, however many the words are."""
_WAITING_SHARE = 0.08
"""The same while an automa's card comes first, which needs only its own row of buttons."""
_CLOSE_UP_SHARES = (0.36, 0.28, 0.2)
_READABLE_PIXELS, _CROWDED_PIXELS, _LEAST_PIXELS = 26, 24, 20
"""How small lines may get for a close-up of the map, for one of a side panel, and for controls."""
_SMALL_HEADLINE, _SMALL_PIXELS = 30, 18
"""How small the words may get if all the controls then show."""


class LargePanel(QWidget):
    """It places its three parts itself, since what each gets depends on the others' text."""

    def __init__(self, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__()
        self._interaction = interaction
        self._side_panel: str | None = None
        self.placard, self.close_up = Placard(), CloseUp(interaction, game_map)
        self._actions, self._entry = Form(), Form(lambda action: interaction.mode.use(action))
        for form in (self._actions, self._entry):
            form.focus_returned.connect(game_map.setFocus)
        self._forms = frame(column(self._actions, self._entry, None))
        self._forms.setStyleSheet(f"* {{ font-size: {_CONTROL_PIXELS}px; }}")
        self.controls = scrolling(self._forms)
        self.controls.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.controls.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_room_for_bar(self.controls)
        for part in (self.placard, self.close_up, self.controls):
            part.setParent(self)

    def refresh(self, side_panel: str | None) -> None:
        """The close-up is of the side panel with this key, or else of the map."""
        self._side_panel = side_panel
        self.placard.display(reading_of(self._interaction).passages)
        self._actions.display(self._buttons())
        self._entry.display(self._interaction.mode.controls())
        settle_layouts()
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        room = self.size() - QSize(2 * _MARGIN, 2 * _MARGIN)
        width, height = max(room.width(), 1), max(room.height(), 1)
        controls = self._controls_height(width, height)
        self.controls.setGeometry(_MARGIN, _MARGIN + height - controls, width, controls)
        height -= controls + _GAP
        picture = self._close_up_height(width, height)
        self.close_up.setVisible(bool(picture))
        if picture:
            self.close_up.setGeometry(_MARGIN, _MARGIN + height - picture, width, picture)
            height -= picture + _GAP
        self.placard.setGeometry(_MARGIN, _MARGIN, width, height)

    def _buttons(self) -> list[Control]:
        interaction = self._interaction
        buttons = [*interaction.mode.buttons()]
        if interaction.matching.tasks or interaction.matching.if_carried_out:
            buttons.append(Button("It matches", interaction.dismiss_matching))
        if interaction.mode.later_moves():
            go_on = partial(interaction.command, Session.drop_later_moves)
            buttons.append(Button("Play on without them", go_on))
        if (interaction.refusal or interaction.mode.warning()) and interaction.mode.can_step_aside:
            buttons.append(Button("Correct the table…", interaction.correct))
        return buttons

    def _controls_height(self, width: int, height: int) -> int:
        """Return what the controls want, of what the words can spare. Beyond that they scroll."""
        bar = self.controls.verticalScrollBar().sizeHint().width()
        wanted = max(self._forms.heightForWidth(width - bar), 0)
        spare = height - _GAP - self.placard.height_needed(_LEAST_PIXELS, width)
        share = _WAITING_SHARE if self._interaction.mode.next_turn() else _CONTROLS_SHARE
        if wanted <= height - _GAP - self.placard.height_needed(
            _SMALL_PIXELS, width, _SMALL_HEADLINE
        ):
            return wanted
        height = int(min(wanted, max(height * share, spare)))
        # The rows are only known once they have been laid out at this width.
        self.controls.resize(width, height)
        settle_layouts()
        return self._whole_rows(height)

    def _whole_rows(self, height: int) -> int:
        """Return the most of this height at which the edge cuts through no button or picture."""
        buttons = (b for b in self._forms.findChildren(QAbstractButton) if b.isVisibleTo(self))
        rows = [(b.mapTo(self._forms, QPoint()).y(), b.height()) for b in buttons]
        if not any(top < height < top + high for top, high in rows):
            return height
        return max((top + high for top, high in rows if top + high <= height), default=height)

    def _close_up_height(self, width: int, height: int) -> int:
        """Return the most that leaves the words readable. A hidden target may crowd them more."""
        least = _CROWDED_PIXELS if self._side_panel else _READABLE_PIXELS
        spare = height - _GAP - self.placard.height_needed(least, width)
        for share in _CLOSE_UP_SHARES:
            picture = int(self.height() * share)
            if picture <= spare:
                return picture if self.close_up.aim(QSizeF(width, picture), self._side_panel) else 0
        return 0
