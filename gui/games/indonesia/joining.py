"""The guide to joining a game of Indonesia that is under way."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.core.words import capital
from engine.games.indonesia import corrections, joining
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.rounds import deeds_of_era
from gui.games.indonesia.correction import IndonesiaCorrection
from gui.table.controls import Button, Control, Note, Pick, Toggle
from gui.table.joining import PAUSE, Page


def joining_pages(table: IndonesiaCorrection) -> Iterator[Page]:
    guide = _Guide(table)
    yield Page(
        "The era and the round",
        "It is easiest to join at the start of a round, before the bids for turn order.",
        table.round_controls,
        guide.leave_setup,
    )
    yield Page(
        "Cities",
        f"Click each city’s area, and again for each size above 1. {PAUSE}",
        guide.cities,
        partial(table.take_up, "city"),
        is_expected=True,
    )
    for seat in table.position.colours:
        yield Page(
            f"{capital(seat)}’s money and research",
            "Its cash, its bank, its five levels and its place in the turn order. "
            "Earnings are set apart only during a round of era C.",
            partial(guide.numbers, seat),
            partial(table.take_up, "move"),
            is_expected=True,
        )
        yield Page(
            f"{capital(seat)}’s companies",
            "Choose a company’s deed below, and click each area or sea where it has a piece. "
            "A merged company gets its other deeds below.",
            partial(guide.companies, seat),
            partial(guide.open_companies, seat),
            is_expected=True,
        )
    yield Page(
        "Deeds on offer",
        "Every deed of this era that nobody owns is ticked. Untick any that has left the game.",
        guide.offer,
        partial(table.take_up, "move"),
    )
    yield Page("Whose turn it is", "Check who moves next.", guide.turn, guide.open_turn)


class _Guide:
    def __init__(self, table: IndonesiaCorrection) -> None:
        self._table, self._isles = table, table.isles

    def leave_setup(self) -> None:
        self._change(joining.past_setup)

    def cities(self) -> Iterator[Control]:
        table = self._table
        yield from table.tool_buttons("city", "move", "remove")
        if table.position.phase in ("operations", "growth") and table.position.cities:
            yield Note("Goods on the cities", is_heading=True)
            yield from table.city_controls()
        elif table.position.phase == "cities":
            yield Note("This era’s cards that have been played", is_heading=True)
            yield from table.card_controls()

    def numbers(self, seat: str) -> Iterator[Control]:
        self._table.seat = seat
        return self._table.seat_numbers()

    def open_companies(self, seat: str) -> None:
        owned = self._table.position.owned_by(seat)
        self._edit(owned[0].id if owned else "")

    def companies(self, seat: str) -> Iterator[Control]:
        table, position = self._table, self._table.position

        def start(deed: str) -> None:
            table.position = corrections.set_deed(self._isles, position, deed, owner=seat)
            self._edit(deed)

        yield self._deed_pick("Add a company", corrections.free_deeds(self._isles, position), start)
        edited = position.company_of(table.deed)
        for company in position.owned_by(seat):
            name = f"{company.number}. {self._isles.company_name(company)}"
            yield Button(name, partial(self._edit, company.id), checked=company == edited)
        if edited:
            yield from self._company(edited)

    def offer(self) -> Iterator[Control]:
        table, position = self._table, self._table.position

        def put(deed: str, on_offer: bool) -> None:
            table.position = corrections.set_deed(self._isles, position, deed, on_offer=on_offer)

        if position.phase == "cities":
            yield Note("None yet: they are laid out once the era’s cities are placed.")
            return
        for deed in deeds_of_era(self._isles, position):
            yield Toggle(self._isles.deed_name(deed), deed in position.offer, partial(put, deed))

    def open_turn(self) -> None:
        # The turn order is known by now, and says who is first.
        self._change(joining.with_first_turn)

    def turn(self) -> Iterator[Control]:
        table, position = self._table, self._table.position
        yield Note(f"Turn order: {', '.join(map(capital, position.order))}.")
        if position.phase == "bids":
            yield Note(f"{capital(position.order[0])} bids first. Enter any bids made as moves.")
        else:
            yield table.turn_pick()

    def _company(self, company: Company) -> Iterator[Control]:
        table, position = self._table, self._table.position

        def operate(has_operated: bool) -> None:
            table.position = position.with_company(company.but(has_operated=has_operated))

        yield Note(f"{self._isles.company_name(company)}, size {company.size}", is_heading=True)
        yield from table.tool_buttons("good or ship", "remove")
        deeds = corrections.joinable_deeds(self._isles, position, company)
        merge = partial(self._change, corrections.add_deed, company.id)
        yield self._deed_pick("Merged with", deeds, merge)
        if position.phase == "operations":
            yield Toggle("Has operated in this round", company.has_operated, operate)
        yield Button("Remove this company", partial(self._change, joining.without_company, company))

    def _deed_pick(self, label: str, deeds: Sequence[str], take: Callable[[str], None]) -> Pick:
        names = sorted(((deed, self._isles.deed_name(deed)) for deed in deeds), key=lambda d: d[1])
        return Pick(label, "", lambda deed: take(deed) if deed else None, [("", "Choose…"), *names])

    def _edit(self, deed: str) -> None:
        self._table.deed = deed
        self._table.take_up("good or ship")

    def _change(self, change: Callable[..., IndonesiaPosition], *arguments: object) -> None:
        self._table.position = change(self._isles, self._table.position, *arguments)
