"""The docked panel of the turn. Its next page is laid out while the player is at the table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from gui.common.widgets import column
from gui.interaction.interaction import Interaction
from gui.interaction.modes.mode import Mode
from gui.panels.turn_page import TurnPage


class TurnPanel(QWidget):
    focus_returned = Signal()
    lifted = Signal(QWidget)
    """The piece in this tray is being dragged."""
    pointed = Signal(tuple)
    """The marks of the reason under the pointer."""
    ruling_wanted = Signal(str)

    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction
        self.page = self._new_page()
        self._spare: TurnPage | None = None
        self._foreseen: object = None
        """The occasion that the spare page was filled for."""
        self.own_dice = QCheckBox("I roll and draw for the automas")
        self.own_dice.clicked.connect(self._set_own_dice)
        # With the focus, it would take a stray Space for its own. The Game menu has its key.
        self.own_dice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._layout = column(self.page, self.own_dice)
        self.setLayout(self._layout)
        self.setContentsMargins(8, 8, 0, 8)
        self.setMinimumWidth(20 * self.fontMetrics().height())
        interaction.changed.connect(self.refresh)
        interaction.foresaw.connect(self._prepare)

    def cover_with(self, panel: QWidget | None) -> None:
        """Show another panel in place of the page or, with None, the page again."""
        self.page.setVisible(panel is None)
        self.setWindowTitle(panel.windowTitle() if panel else "Turn")
        if panel:
            self._layout.insertWidget(0, panel)
            panel.show()

    def refresh(self) -> None:
        interaction, mode = self._interaction, self._interaction.mode
        # Whoever uses the panel with the keys must keep their place in it.
        is_in_use = (focused := QApplication.focusWidget()) and self.page.isAncestorOf(focused)
        if self._spare and self._foreseen == _occasion(mode) and not is_in_use:
            self._turn_to(self._spare)
        else:
            self.page.display(mode, interaction.refusal)
        self.own_dice.setChecked(interaction.session.own_dice)
        self.own_dice.setVisible(mode.can_switch_dice)

    def _turn_to(self, page: TurnPage) -> None:
        self.page, self._spare, self._foreseen = page, (old := self.page), None
        self._fill(page, self._interaction.mode, old, self._interaction.refusal)
        self._layout.replaceWidget(old, page)
        old.hide()
        page.show()

    def _prepare(self, mode: Mode) -> None:
        self._spare = spare = self._spare or self._new_page()
        spare.hide()
        spare.setGeometry(self.page.geometry())
        self._fill(spare, mode, self.page)
        # Qt lays a hidden widget out only in order to paint it.
        spare.grab()
        self._foreseen = _occasion(mode)

    @staticmethod
    def _fill(page: TurnPage, mode: Mode, like: TurnPage, refusal: str = "") -> None:
        page.why.is_open = like.why.is_open
        page.display(mode, refusal)

    def _new_page(self) -> TurnPage:
        page = TurnPage(self._interaction)
        page.setParent(self)
        page.focus_returned.connect(self.focus_returned)
        page.tray.lifted.connect(self.lifted)
        page.why.pointed.connect(self.pointed)
        page.why.ruling_wanted.connect(self.ruling_wanted)
        return page

    def _set_own_dice(self, own_dice: bool) -> None:
        self._interaction.command(lambda session: session.set_own_dice(own_dice))


def _occasion(mode: Mode) -> object:
    """Return what two modes share if their pages are much alike, whichever move led to them."""
    game, position = mode.session.game, mode.session.position
    return type(mode), mode.session.moves_made, game.phase(position), game.to_move(position)
