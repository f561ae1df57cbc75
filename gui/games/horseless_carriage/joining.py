"""The guide to joining a game of Horseless Carriage that is under way."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from engine.core.words import capital
from engine.games.horseless_carriage import joining
from engine.games.horseless_carriage.position import CarriagePosition
from gui.forms.controls import Control
from gui.game_kit.joining import PAUSE, Page
from gui.game_kit.piece_correction import MOVE
from gui.games.horseless_carriage.correction import CarriageCorrection

_Fields = Callable[[CarriagePosition], Iterable[Control]]


def joining_pages(correction: CarriageCorrection) -> Iterator[Page]:
    form = correction.form

    def leave_setup() -> None:
        correction.position = joining.past_setup(correction.position)

    def open_turn() -> None:
        # The order of the seats is known by now, and says who is first.
        correction.position = joining.with_first_turn(correction.position)

    def shown(fields: _Fields, seat: str | None = None) -> Callable[[], Iterable[Control]]:
        def controls() -> Iterable[Control]:
            # A click on a factory would otherwise turn the page to that seat.
            if seat:
                form.show_factory(seat)
            return fields(correction.position)

        return controls

    move = partial(correction.take_up, MOVE)
    yield Page(
        "The year",
        "It is easiest to join at the start of a year, before Research.",
        shown(form.year_controls),
        leave_setup,
    )
    yield Page(
        "Tracks and prices",
        "Where each track lies, the minimum specs, and the price marker of each band.",
        shown(form.tracks_controls),
        move,
        is_expected=True,
    )
    yield Page(
        "Buyers and sparks",
        f"Pick a piece, and click a niche once for each that lies there. {PAUSE}",
        correction.tool_buttons,
        partial(correction.take_up, "car-buyer"),
        is_expected=True,
    )
    for seat in correction.position.colours:
        name = capital(seat)
        text = "Type the numbers, or drag its markers along the tracks."
        if seat in correction.position.automas:
            year = correction.drawing.box.rules_of(correction.position, seat).free_capacity_from
            text += (
                f" From year {year} on, an automa’s capacity "
                "gains a free step as the year begins: make this year’s now, if you have not."
            )
        yield Page(f"{name}’s markers", text, shown(form.company_controls, seat), move, True)
        text = "Add each mainline with its specs, and then the departments."
        yield Page(f"{name}’s factory", text, shown(form.factory_controls, seat), move, True)
        text = "Click each card that it has played, so that none is played twice."
        yield Page(f"{name}’s cards", text, shown(form.played_cards, seat), move, True)
    yield Page(
        "Whose turn it is", "Pick the seat that moves next.", shown(form.turn_controls), open_turn
    )
