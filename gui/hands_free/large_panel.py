"""The turn as Table view shows it: large words, a close-up, and large buttons."""

from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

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
_CONTROLS_SHARE = 0.5
"""How much of the height the controls may take from the words. Beyond that they scroll."""
_CLOSE_UP_SHARES = (0.36, 0.28, 0.2)
_READABLE_PIXELS = 26


class LargePanel(QWidget):
    """It places its three parts itself, since what each gets depends on the others' text."""

    def __init__(self, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__()
        self._interaction = interaction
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

    def refresh(self) -> None:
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
        if interaction.mode.later_moves():
            go_on = partial(interaction.command, Session.drop_later_moves)
            buttons.append(Button("Play on without them", go_on))
        if (interaction.refusal or interaction.mode.warning()) and interaction.mode.can_step_aside:
            buttons.append(Button("Correct the table…", interaction.correct))
        return buttons

    def _controls_height(self, width: int, height: int) -> int:
        bar = self.controls.verticalScrollBar().sizeHint().width()
        wanted = max(self._forms.heightForWidth(width - bar), 0)
        spare = height - _GAP - self.placard.fit(width, height // 2).height
        return int(min(wanted, max(height * _CONTROLS_SHARE, spare)))

    def _close_up_height(self, width: int, height: int) -> int:
        """Return the most that leaves the words readable. Only a hidden target may crowd them."""
        for share in _CLOSE_UP_SHARES:
            picture = int(self.height() * share)
            is_readable = (
                self.placard.fit(width, height - picture - _GAP).line_pixels >= _READABLE_PIXELS
            )
            if is_readable:
                break
        is_useful = picture < height // 2 + _GAP and self.close_up.aim(QSizeF(width, picture))
        return picture if is_useful and (is_readable or self.close_up.is_of_side_panel) else 0
