"""Choosing how a board is printed, beside a preview of its sheets."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDoubleSpinBox, QFormLayout, QWidget

from engine.errors import EmptyChairError
from engine.geometry.board import Board
from gui.common.paper import PAPERS, usual_paper
from gui.common.preferences import preferences, whole_number
from gui.common.widgets import button, column, frame, label, named, resize_within_screen, row
from gui.export.printing.options import RANGES, Options
from gui.export.printing.plan import Plan
from gui.export.printing.preview import Preview
from gui.game_kit.printout import Printout

_PAPER_KEY, _MARGIN_KEY = "print/paper", "print/margin_tenths"
_CONTENTS = {
    "Board and components": None,
    "The board only": "board",
    "Components only": "components",
}


class PrintDialog(QDialog):
    """It remembers what belongs to the player's printer and box: paper, margin and piece."""

    def __init__(
        self, parent: QWidget, board: Board, printout: Printout, save: Callable[[Plan], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print and play")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._board, self._printout, self._save = board, printout, save
        self._piece_key = f"print/piece_tenths/{board.game}"
        self._plan: Plan | None = None
        usual, gauge = Options(), printout.gauge

        self._paper = self._choice({paper.title(): paper for paper in PAPERS})
        paper = str(preferences().value(_PAPER_KEY, ""))
        self._paper.setCurrentText((paper if paper in PAPERS else usual_paper()).title())
        self._poster = self._choice({"Sheets to join": False, "One poster": True})
        self._only = self._choice(dict(_CONTENTS))
        self._piece = self._number("piece", whole_number(self._piece_key) / 10 or gauge.millimetres)
        self._scale = self._number("scale", usual.scale)
        self._overlap = self._number("overlap", usual.overlap)
        self._margin = self._number("margin", whole_number(_MARGIN_KEY) / 10 or usual.margin)
        self._preview = named(Preview(), "Preview")
        self._size = label(scale=1.15, bold=True)
        self._pages, self._note = label(), label(soft=True)
        self._go = button("Save as PDF…", self._finish, primary=True)
        buttons = row(None, button("Cancel", self.reject), self._go)
        side = frame(column(self._form(), None, buttons))
        side.setFixedWidth(23 * self.fontMetrics().height())
        self.setLayout(
            row(column(self._preview, self._size, self._pages), side, margin=14, spacing=16)
        )
        self._go.setDefault(True)
        resize_within_screen(self, side.width() + 600, 34 * self.fontMetrics().height())
        self._follow()
        for box in (self._paper, self._poster, self._only):
            box.currentIndexChanged.connect(self._follow)
        for number in (self._piece, self._scale, self._overlap, self._margin):
            number.valueChanged.connect(self._follow)

    def _form(self) -> QFormLayout:
        form = QFormLayout()

        def add(fields: dict[str, QWidget]) -> None:
            for name, field in fields.items():
                form.addRow(name, named(field, name))

        def show_depth() -> None:
            for field in depth.values():
                form.setRowVisible(field, more.isChecked())

        piece = f"Your {self._printout.gauge.name}"
        add({"Paper": self._paper, "Board": self._poster, piece: self._piece})
        more = button("More options", show_depth)
        more.setCheckable(True)
        more.setAutoDefault(False)
        form.addRow(row(more, None))
        depth: dict[str, QWidget] = {
            "Print": self._only,
            "Scale": self._scale,
            "Overlap": self._overlap,
            "Printer’s margin": self._margin,
        }
        add(depth)
        show_depth()
        # Last, so that no field moves as its length changes.
        form.addRow(self._note)
        return form

    @staticmethod
    def _choice(choices: dict[str, object]) -> QComboBox:
        box = QComboBox()
        for text, value in choices.items():
            box.addItem(text, value)
        return box

    @staticmethod
    def _number(key: str, value: float) -> QDoubleSpinBox:
        _, low, high, unit = RANGES[key]
        box = QDoubleSpinBox(decimals=1, minimum=low, maximum=high, suffix=unit)
        box.setValue(min(value, high))
        return box

    def _options(self) -> Options:
        piece = self._piece.value()
        return Options(
            paper=self._paper.currentData(),
            poster=self._poster.currentData(),
            piece=None if piece == self._printout.gauge.millimetres else piece,
            scale=self._scale.value(),
            overlap=self._overlap.value(),
            margin=self._margin.value(),
            only=self._only.currentData(),
        )

    def _follow(self) -> None:
        options = self._options()
        try:
            self._plan = plan = Plan(self._board, self._printout, options)
        except EmptyChairError as error:
            self._plan, texts = None, ("This cannot be printed", str(error), "")
        else:
            size = plan.finished_size if plan.map_pages else "No board"
            texts = size, plan.contents, plan.scale_note
        for widget, text in zip((self._size, self._pages, self._note), texts, strict=True):
            widget.setText(text)
        self._overlap.setEnabled(not options.poster)
        self._go.setEnabled(self._plan is not None)
        self._preview.show_plan(self._plan)

    def _finish(self) -> None:
        if not (plan := self._plan):
            return
        preferences().setValue(_PAPER_KEY, plan.options.paper)
        preferences().setValue(_MARGIN_KEY, round(10 * plan.options.margin))
        preferences().setValue(self._piece_key, round(10 * (plan.options.piece or 0)))
        self.accept()
        self._save(plan)
