"""The middle of the window: one page of the sheet, and what can be done to its selected clause."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.variant import is_added
from engine.workshop.comparing import Response
from engine.workshop.index import HOUSE_RULES, Place
from gui.common.widgets import button, column, discard, label, named, row, tooltip
from gui.input.key_names import key_name
from gui.workshop.document import Document
from gui.workshop.sheet.decision_page import DecisionPage
from gui.workshop.sheet.page import AboutPage, HouseRulesPage, Page

_UNSELECTED = "Select a clause to move it, limit it, or see where it matters."


class SheetView(QWidget):
    search_wanted = Signal(str)
    """The id of the clause for which a position is wanted."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.page, self._shown = Page(document), Place("")
        self._responses: tuple[Response | None, Response | None] = None, None
        self.hint = label(scale=0.9, soft=True)
        self.hint.setMinimumHeight(2 * self.hint.fontMetrics().lineSpacing())
        self._up = named(button("↑", lambda: self._on_page.shift(-1)), "Move up")
        self._down = named(button("↓", lambda: self._on_page.shift(1)), "Move down")
        self._edit = button("Only if…", lambda: self._on_page.edit_selected())
        self._find = button(
            "Find a position where this matters",
            lambda: self.search_wanted.emit(self._on_page.selected),
        )
        for each, key in ((self._up, "Alt+Up"), (self._down, "Alt+Down")):
            each.setToolTip(tooltip(f"{each.accessibleName()} ({key_name(key)})"))
        self._bar = QWidget()
        actions = row(self._up, self._down, self._edit, None, self._find)
        self._bar.setLayout(column(self.hint, actions, spacing=3))
        self._body = column(self.page, self._bar, spacing=4)
        self.setLayout(self._body)
        document.changed.connect(self._refresh)

    def turn_to(self, place: Place) -> None:
        """Show the page that has this place."""
        if (shown := Place(place.heading, decision=place.decision)) != self._shown:
            self._shown = shown
            self.rebuild()

    def rebuild(self) -> None:
        old, self.page = self.page, self._page_of(self._shown)
        self._body.replaceWidget(old, self.page)
        discard(old)
        self.page.show()
        self._refresh()
        self.show_odds(*self._responses)

    def show_odds(self, changed: Response | None, published: Response | None) -> None:
        self._responses = changed, published
        if isinstance(self.page, DecisionPage):
            self.page.show_odds(changed, published)

    @property
    def _on_page(self) -> DecisionPage:
        assert isinstance(self.page, DecisionPage)
        return self.page

    def _page_of(self, place: Place) -> Page:
        for decision in self._document.kind.rule_sheet.decisions:
            if decision.id == place.decision:
                page = DecisionPage(self._document, decision)
                page.selection_changed.connect(self._refresh_bar)
                return page
        return (HouseRulesPage if place.heading == HOUSE_RULES else AboutPage)(self._document)

    def _refresh(self) -> None:
        self.page.refresh()
        self._refresh_bar()

    def _refresh_bar(self) -> None:
        page, draft = self.page, self._document.draft
        self._bar.setVisible(isinstance(page, DecisionPage))
        if not isinstance(page, DecisionPage):
            return
        clause = draft.clauses.get(page.selected)
        places = [page.place_after(steps) if clause else None for steps in (-1, 1)]
        for each, place in zip((self._up, self._down), places, strict=True):
            each.setEnabled(place is not None)
        self._edit.setText("Edit…" if is_added(page.selected) else "Only if…")
        self._edit.setEnabled(bool(clause and not clause.fixed))
        self._find.setEnabled(bool(clause))
        if clause is None:
            self.hint.setText(_UNSELECTED)
        elif clause.fixed:
            self.hint.setText(f"This clause has no switch. {clause.fixed}")
        else:
            drag = " Drag it to another place in its list." * (places != [None, None])
            self.hint.setText(f"{key_name('Space')} switches this clause on or off.{drag}")
