"""The moves so far, with the undone ones faded. Picking one shows the position as it was."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from engine.core.history import Step, shared_start
from engine.core.session import Session
from engine.core.words import count
from gui.common.theme import current_theme
from gui.common.widgets import button, column, keep_room_for_bar, pop_up, tooltip
from gui.graphics.canvas import emblem_picture
from gui.interaction.interaction import Interaction


class _WholeLines(QStyledItemDelegate):
    """A row is as tall as its wrapped text. Qt asks for all rows whenever one is added."""

    def __init__(self, rows: QListWidget) -> None:
        super().__init__(rows)
        self._rows = rows
        self._width = 0
        self._sizes: dict[str, QSize] = {}

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        if (width := self._rows.viewport().width()) != self._width:
            self._width, self._sizes = width, {}
        if (text := index.data()) not in self._sizes:
            self._sizes[text] = QSize(width, super().sizeHint(option, index).height() + 6)
        return self._sizes[text]


class HistoryPanel(QWidget):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction
        self._steps: list[Step] = []
        self._indices: list[int] = []
        """For each row, the index of its step."""
        self._done = 0
        self._theme = current_theme()
        self.list = QListWidget()
        self.list.setAccessibleName("History")
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setItemDelegate(_WholeLines(self.list))
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        keep_room_for_bar(self.list)
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemSelectionChanged.connect(self._look)
        self._others = button("Abandoned lines…", self._offer_other_lines)
        self._others.setToolTip("Go back to play that was undone and replaced")
        self._abandoned = -1
        self.setLayout(column(self.list, self._others, margin=6, spacing=4))

    def refresh(self) -> None:
        session = self._interaction.session
        if self._interaction.mode.step_index is None:
            # No current row either: removing it would select its neighbour.
            self.list.selectionModel().clear()
        kept = shared_start(self._steps, session.steps) if self._theme == current_theme() else 0
        self._theme = current_theme()
        rows = bisect_left(self._indices, kept)
        is_changed = rows < len(self._indices)
        del self._indices[rows:]
        self.list.model().removeRows(rows, self.list.count() - rows)
        self._steps[kept:] = session.steps[kept:]
        for index in range(kept, len(self._steps)):
            if self._steps[index].kind in ("move", "correction"):
                self._add(index)
        done = bisect_left(self._indices, session.cursor)
        for number in range(min(done, self._done, rows), len(self._indices)):
            self.list.item(number).setForeground(
                self._theme.colour("ink" if number < done else "grey")
            )
        if done and (is_changed or done != self._done):
            self.list.scrollToItem(self.list.item(done - 1))
        self._done = done
        if self._abandoned != len(session.abandoned):
            self._abandoned = len(session.abandoned)
            self._others.setVisible(bool(session.other_lines()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the move that is looked at in sight, or else the latest."""
        super().resizeEvent(event)
        self.list.doItemsLayout()
        if item := next(iter(self.list.selectedItems()), self.list.item(self._done - 1)):
            self.list.scrollToItem(item)

    def look_at_first(self) -> None:
        """Look at the first move; the arrow keys then step through the game."""
        self.refresh()
        self.list.setFocus()
        # The first row is a heading.
        self.list.setCurrentRow(1)

    def _add(self, index: int) -> None:
        step = self._steps[index]
        if not self._indices or self._steps[self._indices[-1]].round != step.round:
            heading = self._item(index, step.stage)
            font = heading.font()
            font.setBold(True)
            heading.setFont(font)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
        item = self._item(index, _line(step))
        item.setToolTip(tooltip("\n".join([_line(step), *(event.text for event in step.events)])))
        if step.seat and step.seat in self._interaction.session.position.colours:
            item.setIcon(QIcon(emblem_picture(step.seat, 14)))

    def _item(self, index: int, text: str) -> QListWidgetItem:
        item = QListWidgetItem(text)
        self._indices.append(index)
        self.list.addItem(item)
        return item

    def _look(self) -> None:
        if self.list.selectedItems():
            self._interaction.look_at(self._indices[self.list.row(self.list.selectedItems()[0])])

    def _offer_other_lines(self) -> None:
        choices = []
        for line in self._interaction.session.other_lines():
            moves = [step for step in line if step.text and step.changes]
            text = f"{moves[0].stage}: {moves[0].text[:60]}… ({count(len(moves), 'step')})"
            recover = partial(Session.recover, line=line)
            choices.append((text, partial(self._interaction.command, recover)))
        pop_up(self._others, choices)


def _line(step: Step) -> str:
    if step.origin == "overruled":
        return f"Overruled: {step.text}"
    return f"{step.text} (forced)" if step.origin == "forced" else step.text
