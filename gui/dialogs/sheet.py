"""A list to read beside the table or the keyboard."""

from collections.abc import Mapping, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from gui.common.widgets import button, column, named, resize_within_screen, row


def show_sheet(parent: QWidget, title: str, sections: Mapping[str, Sequence[str]]) -> None:
    text = named(QTextBrowser(), title)
    text.document().setDocumentMargin(12)
    text.setHtml(
        "".join(
            f"<h3>{escape(heading)}</h3><p>{'<br>'.join(map(escape, lines))}</p>"
            for heading, lines in sections.items()
            if lines
        )
    )
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(
        column(text, row(None, button("Close", dialog.close, primary=True)), margin=12)
    )
    resize_within_screen(
        dialog, 40 * parent.fontMetrics().height(), round(parent.window().height() * 0.85)
    )
    dialog.open()
