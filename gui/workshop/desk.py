"""One game's part of the window: the contents, the sheet and the position, side by side."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from engine.core.game import AnyGame
from engine.core.session import Session
from engine.workshop.index import Place
from gui.workshop.contents import Contents
from gui.workshop.document import Document
from gui.workshop.position.panel import PositionPanel
from gui.workshop.sheet.view import SheetView


class Desk(QSplitter):
    def __init__(self, kind: type[AnyGame], under_way: Callable[[], Session | None]) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=10)
        self.document = Document(self, kind)
        self.contents, self.sheet = Contents(self.document), SheetView(self.document)
        self.position = PositionPanel(self.document, under_way)
        for part in (self.contents, self.sheet, self.position):
            self.addWidget(part)
        self.setSizes([2350, 5300, 5650])
        self.contents.turned.connect(self._turn_to)
        self.contents.jumped.connect(self.jump_to)
        self.sheet.search_wanted.connect(self.position.walk.find)
        self.position.compared.connect(self.sheet.show_odds)
        for card in (self.position.published, self.position.changed):
            card.why.ruling_wanted.connect(self.show_clause)

    def begin(self) -> None:
        """Open the first decision that the automa makes, and fetch a position for it."""
        if self.contents.pages.currentRow() < 0:
            decisions = self.document.kind.rule_sheet.decisions
            made = (d for d in decisions if any(c.members for c in d.clauses))
            first = next(made, decisions[0])
            self.contents.point_at(Place(first.title, decision=first.id))
        if not (self.position.walk.course or self.position.walk.worker.is_busy):
            self.position.walk.simulate()

    def jump_to(self, place: Place) -> None:
        self.contents.point_at(place)
        self.sheet.page.go_to(place)

    def show_clause(self, clause_id: str) -> None:
        for decision in self.document.kind.rule_sheet.decisions:
            if (
                decision.id == clause_id.partition(".")[0]
                and clause_id in self.document.draft.clauses
            ):
                self.jump_to(Place(decision.title, decision=decision.id, clause=clause_id))

    def restyle(self) -> None:
        self.sheet.rebuild()
        self.position.restyle()

    def shut_down(self) -> None:
        self.position.walk.worker.close()
        self.document.keeper.close()

    def _turn_to(self, place: Place) -> None:
        self.sheet.turn_to(place)
        self.position.follow(place.decision)
