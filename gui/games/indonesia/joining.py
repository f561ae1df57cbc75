"""The guide to joining a game of Indonesia that is under way."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.core.words import capital
from engine.games.indonesia import corrections, joining
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.rounds import deeds_of_era
from gui.forms.controls import Button, Control, Note, Pick, Toggle
from gui.game_kit.joining import PAUSE, Page
from gui.game_kit.piece_correction import MOVE, REMOVE
from gui.games.indonesia.correction import IndonesiaCorrection


def joining_pages(correction: IndonesiaCorrection) -> Iterator[Page]:
    guide = _Guide(correction)
    yield Page(
        "The era and the round",
        "It is easiest to join at the start of a round, before the bids for turn order.",
        correction.round_controls,
        guide.leave_setup,
    )
    yield Page(
        "Cities",
        f"Click each city’s area, and again for each size above 1. {PAUSE}",
        guide.cities,
        partial(correction.take_up, "city"),
        is_expected=True,
    )
    for seat in correction.position.colours:
        yield Page(
            f"{capital(seat)}’s money and research",
            "Its cash, its bank, its five levels and its place in the turn order. "
            "Earnings are set apart only during a round of era C.",
            partial(guide.numbers, seat),
            partial(correction.take_up, MOVE),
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
        partial(correction.take_up, MOVE),
    )
    yield Page("Whose turn it is", "Check who moves next.", guide.turn, guide.open_turn)


class _Guide:
    def __init__(self, correction: IndonesiaCorrection) -> None:
        self._correction, self._isles = correction, correction.isles

    def leave_setup(self) -> None:
        self._change(joining.past_setup)

    def cities(self) -> Iterator[Control]:
        correction = self._correction
        yield from correction.tool_buttons("city", MOVE, REMOVE)
        if correction.position.phase in ("operations", "growth") and correction.position.cities:
            yield Note("Goods on the cities", is_heading=True)
            yield from correction.city_controls()
        elif correction.position.phase == "cities":
            yield Note("This era’s cards that have been played", is_heading=True)
            yield from correction.card_controls()

    def numbers(self, seat: str) -> Iterator[Control]:
        self._correction.seat = seat
        return self._correction.seat_numbers()

    def open_companies(self, seat: str) -> None:
        owned = self._correction.position.owned_by(seat)
        self._edit(owned[0].id if owned else "")

    def companies(self, seat: str) -> Iterator[Control]:
        correction, position = self._correction, self._correction.position

        def start(deed: str) -> None:
            correction.position = corrections.set_deed(self._isles, position, deed, owner=seat)
            self._edit(deed)

        yield self._deed_pick("Add a company", corrections.free_deeds(self._isles, position), start)
        edited = position.company_of(correction.deed)
        for company in position.owned_by(seat):
            name = f"{company.number}. {self._isles.company_name(company)}"
            yield Button(name, partial(self._edit, company.id), checked=company == edited)
        if edited:
            yield from self._company(edited)

    def offer(self) -> Iterator[Control]:
        correction, position = self._correction, self._correction.position

        def put(deed: str, on_offer: bool) -> None:
            correction.position = corrections.set_deed(
                self._isles, position, deed, on_offer=on_offer
            )

        if position.phase == "cities":
            yield Note("None yet: they are laid out once the era’s cities are placed.")
            return
        for deed in deeds_of_era(self._isles, position):
            yield Toggle(self._isles.deed_name(deed), deed in position.offer, partial(put, deed))

    def open_turn(self) -> None:
        # The turn order is known by now, and says who is first.
        self._change(joining.with_first_turn)

    def turn(self) -> Iterator[Control]:
        correction, position = self._correction, self._correction.position
        yield Note(f"Turn order: {', '.join(map(capital, position.order))}.")
        if position.phase == "bids":
            yield Note(f"{capital(position.order[0])} bids first. Enter any bids made as moves.")
        else:
            yield correction.turn_pick()

    def _company(self, company: Company) -> Iterator[Control]:
        correction, position = self._correction, self._correction.position

        def operate(has_operated: bool) -> None:
            correction.position = position.with_company(company.but(has_operated=has_operated))

        yield Note(f"{self._isles.company_name(company)}, size {company.size}", is_heading=True)
        yield from correction.tool_buttons("extend", REMOVE)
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
        self._correction.deed = deed
        self._correction.take_up("extend")

    def _change(self, change: Callable[..., IndonesiaPosition], *arguments: object) -> None:
        self._correction.position = change(self._isles, self._correction.position, *arguments)
