"""The moves so far, with the undone ones faded."""

from bisect import bisect_left

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QFrame, QListWidget, QListWidgetItem, QWidget

from engine.core.history import Step, shared_start
from gui.panels.why import Why
from gui.table.canvas import emblem_picture
from gui.table.interaction import Interaction
from gui.theme import current_theme
from gui.widgets import button, column, label, row, tooltip


class HistoryPanel(QWidget):
    pointed = Signal(tuple)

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
        self.list.setUniformItemSizes(True)
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._enable)
        self.list.itemActivated.connect(self._explain)
        self._why, self._go = button("Why…", self._explain), button("Go to here", self._go_there)
        self._go.setToolTip("Undo or redo to just after this move")
        self.setLayout(column(self.list, row(self._why, self._go), margin=6, spacing=4))
        interaction.changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._interaction.session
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
        self._enable()

    def _add(self, index: int) -> None:
        step = self._steps[index]
        if not self._indices or self._steps[self._indices[-1]].stage != step.stage:
            heading = self._item(index, step.stage)
            font = heading.font()
            font.setBold(True)
            heading.setFont(font)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
        item = self._item(index, _line(step))
        item.setToolTip(tooltip("\n".join([_line(step), *(event.text for event in step.events)])))
        if step.seat:
            item.setIcon(QIcon(emblem_picture(step.seat, 14)))

    def _item(self, index: int, text: str) -> QListWidgetItem:
        item = QListWidgetItem(text)
        item.setSizeHint(QSize(0, self.fontMetrics().lineSpacing() * 2 + 6))
        self._indices.append(index)
        self.list.addItem(item)
        return item

    def _chosen(self) -> int | None:
        return self._indices[self.list.currentRow()] if self.list.selectedItems() else None

    def _enable(self) -> None:
        has_choice = self.list.currentRow() >= 0
        self._why.setEnabled(has_choice)
        self._go.setEnabled(has_choice)

    def _go_there(self) -> None:
        if (index := self._chosen()) is not None:
            self._interaction.command(lambda session: session.go_to(index))

    def _explain(self) -> None:
        if (index := self._chosen()) is None:
            return
        step, why = self._steps[index], Why()
        why.display(step.reasons)
        why.pointed.connect(self.pointed)
        dialog = QDialog(self)
        dialog.setWindowTitle(f"Why: {step.stage}")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lines = [label(_line(step), bold=True), *(label(event.text) for event in step.events)]
        if step.origin == "overruled" and step.reasons:
            lines.append(label("The automa had reasoned:", soft=True))
        reasons = why if step.reasons else label("No automa decided this.", soft=True)
        dialog.setLayout(
            column(*lines, reasons, row(None, button("Close", dialog.close)), margin=12)
        )
        dialog.resize(420, 420 if step.reasons else 120)
        dialog.show()


def _line(step: Step) -> str:
    return f"{step.text} ({step.origin})" if step.origin in ("overruled", "forced") else step.text
