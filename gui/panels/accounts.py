"""The money ledger: every payment by round, for all seats or for one."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QTreeWidget, QTreeWidgetItem, QWidget

from engine.core.words import capital
from gui.common.widgets import column, keep_room_for_bar, named
from gui.game_kit.accounts import LedgerLine
from gui.graphics.canvas import emblem_picture
from gui.interaction.interaction import Interaction
from gui.panels.ledger_rows import LedgerRow, RowItem, RowPainter


class _Rounds(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Payments")
        self.setHeaderHidden(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setIndentation(0)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(RowPainter(self))
        keep_room_for_bar(self)
        self.itemClicked.connect(self._fold)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The rows wrap, so their heights depend on the width."""
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def _fold(self, item: QTreeWidgetItem) -> None:
        item.setExpanded(not item.isExpanded())


class AccountsPanel(QWidget):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction
        self._accounts = interaction.view.accounts(interaction.session)
        self._colours = interaction.session.position.colours
        self._shown: list[list[LedgerLine]] = []
        """The lines of each round in the tree."""
        self.seats = named(QComboBox(), "Whose money")
        self.seats.addItem("All seats", "")
        for seat in self._colours:
            self.seats.addItem(QIcon(emblem_picture(seat, 14)), capital(seat), seat)
        self.seats.currentIndexChanged.connect(self._filter)
        self.rounds = _Rounds()
        self.setLayout(column(self.seats, self.rounds, margin=6, spacing=4))

    def refresh(self) -> None:
        if self._accounts is None:
            return
        index, seat = self._interaction.mode.step_index, self.seats.currentData()
        lines = self._accounts.lines(None if index is None else index + 1)
        own = (line for line in lines if not seat or seat in line.gains)
        rounds = [[*of_round] for _, of_round in groupby(own, lambda line: line.round)]
        if rounds == self._shown:
            return
        for _ in self._shown[len(rounds) :]:
            self.rounds.takeTopLevelItem(len(rounds))
        for number, of_round in enumerate(rounds):
            if of_round not in self._shown[number : number + 1]:
                self._fill(number, of_round, seat)
        if len(rounds) != len(self._shown):
            # Only the latest round is open, until the player opens another.
            self.rounds.collapseAll()
            self.rounds.expand(self.rounds.model().index(len(rounds) - 1, 0))
        self._shown = rounds
        self.rounds.scrollToBottom()

    def _filter(self) -> None:
        self.rounds.clear()
        self._shown = []
        self.refresh()

    def _fill(self, number: int, lines: Sequence[LedgerLine], seat: str) -> None:
        heading, rows = self._heading(lines, seat), [_row(line, seat) for line in lines]
        item = self.rounds.topLevelItem(number)
        if isinstance(item, RowItem):
            item.show(heading)
            item.takeChildren()
        else:
            self.rounds.addTopLevelItem(item := RowItem(heading))
        item.addChildren([*map(RowItem, rows)])

    def _heading(self, lines: Sequence[LedgerLine], seat: str) -> LedgerRow:
        income: Counter[str] = Counter()
        for line in lines:
            if line.is_income:
                income.update(line.gains)
        title = self._interaction.view.game.round_name(lines[0].round)
        if seat:
            return LedgerRow(title, f"Income {_number(income[seat])}")
        earners = (f"{capital(s)}\xa0{_number(income[s])}" for s in self._colours if s in income)
        return LedgerRow(title, notes=(f"Income: {', '.join(earners)}",) if income else ())


def _row(line: LedgerLine, seat: str) -> LedgerRow:
    emblem = next(iter(line.gains))
    if not seat:
        balances = (f"{capital(each)}: {balance}" for each, balance in line.balances.items())
        return LedgerRow(line.parties, str(line.amount), (line.cause, *balances), emblem)
    gain, notes = line.gains[seat], (line.cause, capital(line.balances[seat]))
    amount = f"+{gain}" if gain > 0 else _number(gain or line.amount)
    ink = "accent" if gain > 0 else "warning" if gain else "ink"
    return LedgerRow(line.parties, amount, notes, emblem, ink)


def _number(amount: int) -> str:
    return str(amount).replace("-", "−")
