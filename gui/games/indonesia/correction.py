"""Correcting the pieces of an Indonesia position."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.speech import Piece
from engine.games.indonesia import corrections
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import LARGEST_CITY, TRACKS, deed_mark, research_mark
from gui.forms.controls import Button, Control, Pick
from gui.game_kit.entry import Click
from gui.game_kit.piece_correction import MOVE, REMOVE, Tool
from gui.games.indonesia.correction_forms import PAGE_TITLES, CorrectionForms
from gui.games.indonesia.drawing import IndonesiaDrawing
from gui.games.indonesia.entries.base import company_at
from gui.games.indonesia.marks import company_mark, seat_mark, ship_mark
from gui.games.indonesia.tokens import piece_of

_TOOLS = {
    MOVE: Tool(
        "Move",
        "Drag a piece, or click it and then its new place. Click a deed, or anything in "
        "the ledger, to edit it.",
    ),
    REMOVE: Tool("Remove", "Click a good, a city, a ship or a deed to take it off."),
    "city": Tool("City", "Click an area to put a city there, and again to change its size."),
    "extend": Tool(
        "Good or ship", "Click a company’s card or piece, then the places where it gains one."
    ),
}


class _MapPiece(NamedTuple):
    """A piece on the map: a company's, or with no deed a city."""

    place: str
    deed: str | None


class IndonesiaCorrection(CorrectionForms):
    def __init__(self, drawing: IndonesiaDrawing, position: IndonesiaPosition) -> None:
        super().__init__(drawing.isles, position)
        self._tool = MOVE
        self._held: str | None = None

    def hint(self) -> str:
        return _TOOLS[self._tool].hint

    def chosen(self) -> Collection[str]:
        marks = [self._held or "", self.city if self.page == "city" else ""]
        if self.page == "seat":
            marks.append(seat_mark(self.seat))
        elif self.page == "company":
            company = self.position.company_of(self.deed)
            if company or self.deed in self.position.offer:
                marks.append(company_mark(company.id) if company else deed_mark(self.deed))
        return marks

    def controls(self) -> Sequence[Control]:
        return [
            *self.tool_buttons(*_TOOLS),
            Pick("Edit", self.page, partial(setattr, self, "page"), [*PAGE_TITLES.items()]),
            *self.form(),
        ]

    def tool_buttons(self, *tools: str) -> list[Control]:
        return [
            Button(
                _TOOLS[tool].label, partial(self.take_up, tool), str(n), checked=tool == self._tool
            )
            for n, tool in enumerate(tools, 1)
        ]

    def click(self, click: Click) -> None:
        pieces = self._pieces()
        held, self._held = pieces.get(self._held or ""), None
        if held:
            self._move(held, click)
        elif self._click_component(click):
            return
        elif self._tool == MOVE:
            self.lift(click)
        elif self._tool == REMOVE and (mark := click.among(pieces)):
            self.position = self._without(pieces[mark])
        elif self._tool == "city" and (area := click.among(self.isles.land)):
            size = self.position.cities.get(area, 0) % LARGEST_CITY + 1
            self.position = corrections.set_city(self.position, area, size)
            self.page, self.city = "city", area
        elif self._tool == "extend":
            self._add(click)

    def lift(self, click: Click) -> Piece | None:
        pieces = self._pieces()
        self._held = click.among(pieces) if self._tool == MOVE else None
        if self._held is None:
            return None
        place, deed = pieces[self._held]
        if deed is None:
            self.page, self.city = "city", place
            return Piece(kind="city")
        self.page, self.deed = "company", deed
        return piece_of(self.position.companies[deed])

    def back(self) -> bool:
        was_holding, self._held = self._held is not None, None
        return was_holding

    def take_up(self, tool: str) -> None:
        self._tool, self._held = tool, None
        if tool == "extend":
            self.page = "company"

    def _pieces(self) -> dict[str, _MapPiece]:
        pieces = {city: _MapPiece(city, None) for city in self.position.cities}
        for deed, company in self.position.companies.items():
            for place in company.places:
                mark = ship_mark(deed, place) if company.is_shipping else place
                pieces[mark] = _MapPiece(place, deed)
        return pieces

    def _click_component(self, click: Click) -> bool:
        """Open the form of a clicked deed, card or seat, and return whether there was one."""
        offer = {deed_mark(deed): deed for deed in self.position.offer}
        seats = {research_mark(s, track): s for s in self.position.order for track in TRACKS}
        seats |= {seat_mark(seat): seat for seat in self.position.order}
        company = None if click.among(self.isles.eastness) else company_at(self.position, click)
        if mark := click.among(seats):
            self.page, self.seat = "seat", seats[mark]
        elif mark := click.among(offer):
            self.page, self.deed = "company", offer[mark]
            if self._tool == REMOVE:
                self.position = corrections.set_deed(self.isles, self.position, self.deed)
        elif company:
            self.page, self.deed = "company", company.id
        return bool(mark or company)

    def _add(self, click: Click) -> None:
        company, touched = self.position.company_of(self.deed), company_at(self.position, click)
        at_sea = company is not None and company.is_shipping
        place = click.among(self.isles.water if at_sea else self.isles.land)
        if touched and touched != company:
            self.page, self.deed = "company", touched.id
        elif place:
            self.position = corrections.add_piece(self.isles, self.position, self.deed, place)

    def _without(self, piece: _MapPiece) -> IndonesiaPosition:
        if piece.deed is None:
            return corrections.clear_area(self.position, piece.place)
        return corrections.remove_piece(self.position, piece.deed, piece.place)

    def _move(self, piece: _MapPiece, click: Click) -> None:
        position = self.position
        place = click.among(
            self.isles.water if piece.place in self.isles.water else self.isles.land
        )
        if place is None or place == piece.place:
            return
        if piece.deed:
            self.position = corrections.move_piece(
                self.isles, position, piece.deed, piece.place, place
            )
        else:
            self.position = corrections.move_city(self.isles, position, piece.place, place)
            self.city = place
