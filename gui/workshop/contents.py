"""The left of the window: the sheet's decisions, its search, and the list of differences."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.workshop.index import HOUSE_RULES, Place, differences_of, matches
from gui.common.widgets import column, label, named
from gui.workshop.document import Document
from gui.workshop.place_list import PlaceList
from gui.workshop.sheet.page import ABOUT


class Contents(QWidget):
    turned = Signal(object)
    """The `Place` whose page is to be shown."""
    jumped = Signal(object)
    """The `Place` that is to get the keys as well."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        decisions = document.kind.rule_sheet.decisions
        self._pages: Sequence[Place] = [
            *(Place(each.title, decision=each.id) for each in decisions),
            *map(Place, (HOUSE_RULES, ABOUT)),
        ]
        self.search = named(QLineEdit(clearButtonEnabled=True), "Find a rule")
        self.search.setPlaceholderText("Find a rule")
        self.search.textChanged.connect(self._look_up)
        self.search.returnPressed.connect(self._go_to_first)
        self.pages = PlaceList("Decisions")
        self.matches = PlaceList("Matches", "No rule has all of these words.")
        self.differences = PlaceList("Differences", "None yet: these are the published rules.")
        self.pages.currentRowChanged.connect(lambda row: self.turned.emit(self._pages[row]))
        self.pages.opened.connect(self.jumped)
        for places in (self.matches, self.differences):
            places.picked.connect(self.jumped)
            places.opened.connect(self.jumped)
        self._heading = label(bold=True)
        parts = self.search, self.pages, self.matches, self._heading, self.differences
        self.setLayout(body := column(*parts, spacing=6))
        for places, share in ((self.pages, 3), (self.matches, 3), (self.differences, 2)):
            body.setStretchFactor(places, share)
        document.changed.connect(self._refresh)
        self._refresh()

    def point_at(self, place: Place) -> None:
        """Make the page that has a place the current one."""
        self.pages.setCurrentRow(self._pages.index(Place(place.heading, decision=place.decision)))

    def _refresh(self) -> None:
        places = differences_of(self._document.draft)
        self.differences.display(places)
        self._heading.setText(f"Differences ({len(places)})" if places else "Differences")
        with QSignalBlocker(self.pages):
            self.pages.display(self._pages, Counter(place.heading for place in places))
        self._look_up()

    def _look_up(self) -> None:
        query = self.search.text().strip()
        self.matches.display(matches(self._document.draft, query) if query else [])
        self.matches.setHidden(not query)
        self.pages.setHidden(bool(query))

    def _go_to_first(self) -> None:
        if self.matches.places:
            self.matches.setCurrentRow(0)
            self.jumped.emit(self.matches.places[0])
