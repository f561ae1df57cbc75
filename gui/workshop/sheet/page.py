"""A page of the sheet: what every one has, and the two that show no decision."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QScrollArea, QWidget

from engine.core.variant import LONGEST_NAME, LONGEST_NOTES
from engine.workshop.draft import Draft
from engine.workshop.house_rules import house_rules
from engine.workshop.index import HOUSE_RULES, Place
from gui.common.widgets import Child, column, frame, keep_room_for_bar, label, named, settle_layouts
from gui.workshop.document import Document
from gui.workshop.sheet.rule_control import RuleControl

ABOUT = "Author and notes"


class Page(QScrollArea):
    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self._document = document
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_room_for_bar(self)

    def refresh(self) -> None:
        """Show the draft as it stands."""

    def go_to(self, place: Place) -> None:
        """Bring a clause or a house rule into sight, and give it the keys."""

    def _lay_out(self, title: str, aside: str, *parts: Child) -> None:
        heading = column(label(title, 1.4, bold=True), label(aside, 0.9, soft=True), spacing=1)
        body = column(heading, *parts, None, spacing=7)
        body.setContentsMargins(0, 0, 4, 0)
        self.setWidget(frame(body))

    def _reveal(self, widget: QWidget) -> None:
        settle_layouts()
        self.ensureWidgetVisible(widget, 0, 30)


class HouseRulesPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._controls = {
            key: RuleControl(document, rule, is_described=True)
            for key, rule in house_rules(document.kind).items()
        }
        cards = (frame(column(each, margin=8), "card") for each in self._controls.values())
        aside = "Every number and ruling of this automa. Most also stand beside their clause."
        self._lay_out(HOUSE_RULES, aside, *cards)

    def refresh(self) -> None:
        for control in self._controls.values():
            control.refresh()

    def go_to(self, place: Place) -> None:
        if control := self._controls.get(place.house_rule):
            self._reveal(control)
            control.field.setFocus()


class AboutPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._author = named(QLineEdit(maxLength=LONGEST_NAME), "Author")
        self._author.textEdited.connect(lambda text: write(document, "author", text))
        self._notes = named(QPlainTextEdit(tabChangesFocus=True), "Notes")
        self._notes.setPlaceholderText("What it changes, and why")
        self._notes.setFixedHeight(10 * self.fontMetrics().height())
        self._notes.textChanged.connect(self._write_notes)
        sheet = document.kind.rule_sheet
        published = column(
            label("The published automa", bold=True),
            label(sheet.credit, soft=True),
            *map(label, sheet.introduction),
            *(label(f"Our ruling: {text}", 0.9, soft=True) for text in sheet.readings),
            margin=10,
        )
        fields = label("Author", bold=True), self._author, label("Notes", bold=True), self._notes
        aside = "They go into the variant’s file, and onto its printed sheet."
        self._lay_out(ABOUT, aside, *fields, frame(published, "card"))

    def refresh(self) -> None:
        variant = self._document.draft.variant
        if self._author.text() != variant.author:
            self._author.setText(variant.author)
        if self._notes.toPlainText()[:LONGEST_NOTES] != variant.notes:
            with QSignalBlocker(self._notes):
                self._notes.setPlainText(variant.notes)

    def _write_notes(self) -> None:
        text = self._notes.toPlainText()
        write(self._document, "notes", text[:LONGEST_NOTES])
        if (over := len(text) - LONGEST_NOTES) > 0:
            self._document.refused.emit(
                f"Notes hold {LONGEST_NOTES:,} characters, so the last {over:,} will not be kept."
            )


def write(document: Document, field: str, text: str) -> None:
    """Change the variant's name, author or notes."""
    # Half of a surrogate pair, as a clipboard can hold, could not be stored.
    change = {field: text.encode(errors="replace").decode()}
    document.edit(lambda draft: Draft(draft.kind, draft.variant.but(**change)), field)
