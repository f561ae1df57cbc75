"""How to set the real table up, in each way of playing."""

from collections.abc import Iterator

from engine.core.words import capital, count, listed
from engine.games.wireless import terms
from engine.games.wireless.in_the_box import lays_tiles
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.setup import first_link
from engine.games.wireless.sheet import Sheet


def checklist(sheet: Sheet, position: WirelessPosition) -> Iterator[str]:
    settings, is_boxed = sheet.settings, position.way == "box"
    yield (
        f"Lay out a two-player game, with your own pieces in {position.player} as usual. "
        f"{capital(position.automa)} is the automa, and goes first."
    )
    yield from _at_hand(sheet, position) if is_boxed else _real_board(sheet)
    yield f"Put its marker on space {first_link(sheet)} of the Permanent Links track."
    yield "Deal Objectives A, B and C to each side. The automa’s lie in that order, A at the top."
    yield (
        "Make the two starting groups and pick one. From the other, keep the Tycoon and the "
        "Technology for the automa, and discard the Location tile."
    )
    yield (
        f"Put a neutral Signal, in a colour that nobody plays, on each "
        f"{settings.neutral_bonus.title()} Location."
    )
    yield from _stacks(sheet, position)
    more = settings.more_technologies
    extra = f", {count(more, 'more Technology tile')}" if more else ""
    yield f"The app then takes you through its starting tiles{extra} and its two starting stations."
    if position.is_guide:
        yield (
            "In this game the app is a guide: it draws the automa’s tiles and says each rule. It "
            "does not know its Signals, Flags, Contracts, tiles or score. Teach it your box, and "
            "the automa’s board can stay there."
        )


def _at_hand(sheet: Sheet, position: WirelessPosition) -> Iterator[str]:
    tiles = ", its Installation tiles" * lays_tiles(sheet, position)
    yield (
        "Leave the automa’s board, Flags and Patents in the box: the app keeps them on screen. "
        "Lay the board face up there, to see which column a tile matches."
    )
    yield (
        f"Keep its stations{tiles}, its Signals and {terms.CREDITS} Credit tokens in reach. "
        "Beside them goes the automa’s pile, of the tiles and Contracts that it takes."
    )


def _real_board(sheet: Sheet) -> Iterator[str]:
    lowest = sheet.station_side(terms.BOARD_STATIONS)
    ready = count(sheet.settings.ready_signals, "Signal")
    yield (
        f"Stand {terms.BOARD_STATIONS} stations on the automa’s board, Modulated and Unmodulated "
        f"by turns{f' (the lowest {lowest.title()})' if lowest else ''}. One more of each kind "
        "waits below the board."
    )
    yield (
        f"Give it its Flags, {terms.CREDITS} Credit tokens, {ready} in the "
        f"Ready area and {terms.PROGRESS_SIGNALS} on the Progress column."
    )
    yield "Put a Patent on its Transmission Basic Action Box."


def _stacks(sheet: Sheet, position: WirelessPosition) -> Iterator[str]:
    removed = f"Return Installation tiles {listed(map(str, position.removed))} to the box."
    sorting = (
        "the Installation tiles into Modulated (1–7, white arrow) and Unmodulated (8–14, black "
        "arrow)"
    )
    stacks = [
        f"{group}: {listed(f'{n} {action.title()}' for action, n in stack.items() if n)}."
        for group, stack in position.stacks.items()
    ]
    if lays_tiles(sheet, position):
        yield from [removed] * bool(position.removed)
        yield f"Sort {sorting}. If you draw for the automa, shuffle each stack face down."
        lines = ["Only if you draw for it, shuffle four face-down Action stacks."]
    else:
        lines = [f"Only if you draw for it: shuffle {sorting}, and make four Action stacks."]
        stacks += [removed] * bool(position.removed)
    yield "\n".join([*lines, *stacks])
