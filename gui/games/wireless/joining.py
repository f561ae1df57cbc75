"""The guide to joining a game of Wireless that is under way."""

from collections.abc import Iterator
from functools import partial

from engine.games.wireless import facts, joining, terms
from gui.game_kit.joining import PAUSE, Page
from gui.game_kit.paged_correction import AUTOMA, GAME, PIECES
from gui.game_kit.piece_correction import REMOVE
from gui.games.wireless.correction import STACKS, WirelessCorrection


def joining_pages(correction: WirelessCorrection) -> Iterator[Page]:
    def leave_setup() -> None:
        correction.show(GAME)
        correction.change(joining.past_setup)

    def on_map(title: str, text: str, *tools: str, is_expected: bool = False) -> Page:
        controls = partial(correction.piece_controls, *tools)
        return Page(title, text, controls, partial(correction.show, PIECES, tools[0]), is_expected)

    yield Page(
        "The round", "Join between two turns of the automa.", correction.game_controls, leave_setup
    )
    game, sizes = correction.drawing.game, (facts.TRACKS, facts.COLUMNS)
    is_guide = correction.position.is_guide
    if not is_guide and any(game.sheet(correction.position).number(fact) is None for fact in sizes):
        yield Page(
            "What its board has",
            "Count the automa’s Progress tracks, and its columns for Technologies and Tycoons.",
            lambda: [correction.fact_pick(game, fact) for fact in sizes],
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
        "installation",
        is_expected=True,
    )
    if not is_guide:
        yield on_map(
            "Signals and your pieces",
            "Click a Location once for each Signal along its arrow. "
            "Then pick My piece, and click each numbered Location that you occupy. " + PAUSE,
            "signals",
            "occupied",
        )
        yield on_map(
            "The automa’s tiles",
            "Pick a kind of tile and click its column, in the order in which they were placed.",
            *terms.TILE_KINDS,
            "patent",
            REMOVE,
        )
    yield Page(
        "The automa’s board",
        "Count what is left on it."
        if is_guide
        else "Count what is left on it, and the Signals of each Progress track.",
        correction.automa_controls,
        partial(correction.show, AUTOMA),
        is_expected=True,
    )
    yield Page(
        "The Action stacks",
        "Count the tiles that are left in each stack. A stack that is used up has none.",
        correction.stack_controls,
        partial(correction.show, STACKS),
        is_expected=True,
    )
