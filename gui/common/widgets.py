"""Small widgets in the app's style. Whatever text they are given stays plain text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

_W = TypeVar("_W", bound=QWidget)
Child = QWidget | QLayout | None
"""None stands for stretchable space."""
_DEEPEST_NESTING = 6


def label(text: str = "", scale: float = 1, bold: bool = False, soft: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    widget.setFont(font)
    if soft:
        widget.setProperty("role", "soft")
    return widget


def named(widget: _W, name: str) -> _W:
    """Name a widget for screen readers."""
    widget.setAccessibleName(name)
    return widget


def set_text(widget: QLabel, text: str) -> None:
    """Set the text. An empty label takes no room."""
    widget.setText(text)
    widget.setVisible(bool(text))


def set_picture(widget: QLabel, picture: QPixmap) -> None:
    """Set the picture if it differs. Qt would lay everything out again even for the same one."""
    if widget.pixmap().cacheKey() != picture.cacheKey():
        widget.setPixmap(picture)


def button(
    text: str, action: Callable[[], object], key: str = "", primary: bool = False
) -> QPushButton:
    """With a `key`, the button answers to it wherever the focus is, once for each press."""
    widget = QPushButton(text.replace("&", "&&"), autoDefault=True)
    widget.clicked.connect(lambda: action())
    if primary:
        widget.setProperty("role", "primary")
    if key:
        QShortcut(QKeySequence(key), widget, widget.click, autoRepeat=False)
    return widget


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is made HTML that shows the text as it is."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def row(*children: Child, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), children, margin, spacing)


def column(*children: Child, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), children, margin, spacing)


def frame(layout: QLayout, role: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(widget)
    return area


@contextmanager
def laid_out_once(*layouts: QLayout) -> Iterator[None]:
    """Suspend the layouts, since Qt would lay everything out again for each new widget."""
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)


def settle_layouts() -> None:
    """Settle all layouts now. Qt would take one level of nesting at a time, and paint each."""
    for _ in range(_DEEPEST_NESTING):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def keep_room_for_bar(area: QAbstractScrollArea) -> None:
    """Keep the scroll bar, blank if unneeded. One that came and went would rewrap all text."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))


def resize_within_screen(window: QWidget, width: int, height: int) -> None:
    window.resize(QSize(width, height).boundedTo(window.screen().availableSize() * 0.9))


def discard(widget: QWidget) -> None:
    """Delete a widget, even from within its own signal. Its keys stop working at once."""
    widget.hide()
    widget.deleteLater()


def message(
    parent: QWidget, text: str, choices: dict[str, Callable[[], object]] | None = None
) -> None:
    """Say something, or offer choices, without blocking the event loop."""
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Empty Chair")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for name, action in (choices or {}).items():
        choice = box.addButton(name.replace("&", "&&"), QMessageBox.ButtonRole.AcceptRole)
        choice.clicked.connect(lambda _=False, action=action: action())
    box.addButton(QMessageBox.StandardButton.Cancel if choices else QMessageBox.StandardButton.Ok)
    box.open()


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget another look of the style sheet, which does not notice by itself."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def pop_up(below: QWidget, choices: Iterable[tuple[str, Callable[[], object]]]) -> None:
    menu = QMenu(below)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, action in choices:
        menu.addAction(text.replace("&", "&&"), action)
    menu.popup(below.mapToGlobal(below.rect().bottomLeft()))


def ask_where_to_save(
    parent: QWidget, title: str, proposal: Path, kinds: str, write: Callable[[Path], object]
) -> QFileDialog:
    # Not the static function: it would ask about overwriting before the suffix is added.
    dialog = QFileDialog(parent, title, str(proposal), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.fileSelected.connect(lambda name: write(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog


def _filled(layout: QBoxLayout, children: tuple[Child, ...], margin: int, gap: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for child in children:
        if child is None:
            layout.addStretch()
        elif isinstance(child, QLayout):
            layout.addLayout(child)
        else:
            layout.addWidget(child)
    return layout
