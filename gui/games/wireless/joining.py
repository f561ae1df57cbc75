"""The guide to joining a game of Wireless that is under way."""

from collections.abc import Iterator
from functools import partial

from engine.games.wireless import corrections, facts, terms
from gui.games.wireless.correction import WirelessCorrection
from gui.table.joining import PAUSE, Page
from gui.table.paged_correction import AUTOMA, GAME, PIECES


def joining_pages(table: WirelessCorrection) -> Iterator[Page]:
    def leave_setup() -> None:
        table.show(GAME)
        if table.position.phase == "setup":
            table.change(corrections.set_turn, table.position.player)

    def on_map(title: str, text: str, *tools: str, is_expected: bool = False) -> Page:
        controls = partial(table.piece_controls, *tools)
        return Page(title, text, controls, partial(table.show, PIECES, tools[0]), is_expected)

    yield Page(
        "The round", "Join between two turns of the automa.", table.game_controls, leave_setup
    )
    game, sizes = table.drawing.game, (facts.TRACKS, facts.COLUMNS)
    if any(game.sheet(table.position).number(fact) is None for fact in sizes):
        yield Page(
            "What its board has",
            "Count the automa’s Progress tracks, and its columns for Technologies and Tycoons.",
            lambda: [table.fact_pick(game, fact) for fact in sizes],
            is_expected=True,
        )
    yield on_map(
        "The automa’s stations",
        "Click each Location where it has a station.",
        "station",
        is_expected=True,
    )
    yield on_map(
        "Installation tiles",
        "Click a Location if its tile lies on the map, and again if the tile is discarded. "
        + PAUSE,
        "installation tile",
        is_expected=True,
    )
    yield on_map(
        "Signals and your pieces",
        "Click a Location once for each Signal along its arrow. "
        "Then pick My piece, and click each numbered Location that you occupy. " + PAUSE,
        "signals",
        "my piece",
    )
    yield on_map(
        "The automa’s tiles",
        "Pick a kind of tile and click its column, in the order in which they were placed.",
        *terms.TILE_KINDS,
        "patent",
        "remove tile",
    )
    yield Page(
        "The automa’s board",
        "Count what is left on it, and the Signals of each Progress track.",
        table.automa_controls,
        partial(table.show, AUTOMA),
        is_expected=True,
    )
    yield Page(
        "The Action stacks",
        "Count the tiles that are left in each stack. A stack that is used up has none.",
        table.stack_controls,
        partial(table.show, GAME),
        is_expected=True,
    )
