"""The guide to joining a game of Bus that is under way."""

from collections.abc import Iterator
from functools import partial

from engine.core.words import capital
from engine.games.bus import joining
from engine.games.bus.terms import BUILDINGS
from gui.forms.controls import Control
from gui.game_kit.joining import PAUSE, Page
from gui.game_kit.piece_correction import MOVE, REMOVE
from gui.games.bus.correction import BusCorrection


def joining_pages(correction: BusCorrection) -> Iterator[Page]:
    def open_seat(seat: str) -> None:
        correction.seat = seat
        correction.take_up("street")

    def turn() -> Iterator[Control]:
        yield from correction.turn_controls()
        if correction.position.phase == "choosing":
            for seat in correction.position.colours:
                yield correction.pass_toggle(seat, f"{capital(seat)} has passed")

    yield Page(
        "The round and the clock",
        "It is easiest to join at the start of a round.",
        correction.round_controls,
        partial(correction.change, joining.past_setup),
    )
    yield Page(
        "Buildings",
        "Pick a type, and click each spot that has one.",
        partial(correction.tool_buttons, *BUILDINGS, REMOVE),
        partial(correction.take_up, BUILDINGS[0]),
        is_expected=True,
    )
    yield Page(
        "Passengers",
        "Click a junction once for each passenger there, inside a building or not. "
        f"Those of the setup are on the map already: move or remove them. {PAUSE}",
        partial(correction.tool_buttons, "passenger", MOVE, REMOVE),
        partial(correction.take_up, "passenger"),
    )
    yield Page(
        "The action board",
        "Pick a colour, and click each slot that holds its marker, from slot A on. "
        "At the start of a round there is none.",
        lambda: [correction.seat_pick(), *correction.tool_buttons("marker", REMOVE)],
        partial(correction.take_up, "marker"),
    )
    for seat in correction.position.colours:
        yield Page(
            f"{capital(seat)}’s line and stock",
            "Click its streets in order, from one end of the line to the other. "
            "Count only the action markers that it has yet to place.",
            correction.seat_numbers,
            partial(open_seat, seat),
            is_expected=True,
        )
    # The start bus and the markers are known by now, and say who is first.
    open_turn = partial(correction.change, joining.with_first_turn)
    yield Page("Whose turn it is", "Set the phase first, and then the seat.", turn, open_turn)
