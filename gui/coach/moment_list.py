"""The marked moments of a review, with a tab for each kind."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHeaderView, QTabBar, QTreeWidget, QTreeWidgetItem, QWidget

from gui.coach.luck import LuckAndPlay
from gui.coach.moments import Kind, Moment
from gui.coach.review_modes import Reviewing
from gui.coach.signs import sign_picture
from gui.common.theme import current_theme
from gui.common.widgets import column, label, named, set_text, tooltip

_TABS: dict[Kind, tuple[str, str]] = {
    "mistake": ("Costliest", "No decision was clearly worse than another."),
    "find": ("Best finds", "No move was clearly better than the obvious one."),
    "luck": ("Luck and play", ""),
}
"""Each tab's title, and what it says when its list is empty."""


def slim_tabs(name: str, titles: Sequence[str]) -> QTabBar:
    tabs = named(QTabBar(drawBase=False, expanding=False), name)
    tabs.setProperty("role", "slim")
    tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for title in titles:
        tabs.addTab(title)
    return tabs


class MomentList(QWidget):
    def __init__(self, mode: Reviewing) -> None:
        super().__init__()
        self._mode = mode
        self._listed: list[Moment] = []
        self.tabs = slim_tabs("Kinds of moment", [title for title, _ in _TABS.values()])
        self.rows = rows = named(QTreeWidget(columnCount=3), "Moments")
        rows.setHeaderHidden(True)
        rows.setFrameShape(QFrame.Shape.NoFrame)
        tint, ink = (current_theme().colour(name).name() for name in ("tint", "ink"))
        rows.setStyleSheet(f"selection-background-color: {tint}; selection-color: {ink}")
        rows.setRootIsDecorated(False)
        rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        rows.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.setIconSize(QSize(1, 1) * round(1.2 * self.fontMetrics().height()))
        rows.header().setStretchLastSection(False)
        rows.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place in (1, 2):
            rows.header().setSectionResizeMode(place, QHeaderView.ResizeMode.ResizeToContents)
        self._account, self._none = LuckAndPlay(mode.review.account), label(soft=True)
        self._none.setMargin(4)
        self.setLayout(column(self.tabs, self._account, rows, self._none, spacing=3))
        self.tabs.currentChanged.connect(self._list)
        rows.itemClicked.connect(self._pick)
        rows.itemActivated.connect(self._pick)
        self._list()

    def follow(self, moment: Moment | None) -> None:
        if moment and moment.sign:
            self.tabs.setCurrentIndex([*_TABS].index(moment.kind))
        self._select()

    def _list(self) -> None:
        kind, rows = [*_TABS][self.tabs.currentIndex()], self.rows
        self._listed = [moment for moment in self._mode.marked if moment.kind == kind]
        steps, round_name = self._mode.session.steps, self._mode.session.game.round_name
        rows.clear()
        for moment in self._listed:
            # A stroke of luck has its round in its title.
            when = "" if kind == "luck" else round_name(steps[moment.step].round)
            item = QTreeWidgetItem(rows, [moment.title, when, moment.change])
            item.setForeground(1, current_theme().colour("soft"))
            icon = QIcon(picture := sign_picture(moment, rows.iconSize().height()))
            # Qt would wash the sign of the selected row in the selection's colour.
            icon.addPixmap(picture, QIcon.Mode.Selected)
            item.setIcon(0, icon)
            item.setToolTip(0, tooltip(f"{moment.stage}\n{moment.title}"))
            item.setToolTip(2, "In points of your chance of winning, or else of the score")
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        rows.setFixedHeight(sum(map(rows.sizeHintForRow, range(len(self._listed)))))
        self._account.setVisible(kind == "luck")
        set_text(self._none, "" if self._listed else _TABS[kind][1])
        self._select()

    def _select(self) -> None:
        for place, moment in enumerate(self._listed):
            if item := self.rows.topLevelItem(place):
                item.setSelected(moment == self._mode.moment)

    def _pick(self, item: QTreeWidgetItem) -> None:
        self._mode.show(self._listed[self.rows.indexOfTopLevelItem(item)])
