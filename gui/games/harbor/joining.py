"""The guide to joining a game of Harbor that is under way."""

from collections.abc import Iterator
from functools import partial

from engine.core.words import capital
from engine.games.harbor import corrections, facts, terms
from engine.games.harbor.position import HarborPosition
from gui.games.harbor.correction import HarborCorrection
from gui.table.controls import Control, Number
from gui.table.joining import Page
from gui.table.paged_correction import AUTOMA, GAME, PIECES


def joining_pages(table: HarborCorrection) -> Iterator[Page]:
    def leave_setup() -> None:
        table.show(GAME)
        if table.position.phase == "setup":
            table.change(corrections.set_phase, "roll")

    def markers() -> Iterator[Control]:
        colours = table.drawing.game.sheet(table.position).colours
        for track in terms.TRACKS:
            move = partial(table.change, HarborPosition.with_marker, track)
            name, space = capital(facts.track_name(track, colours)), table.position.marker(track)
            yield Number(name, space, move, high=terms.MOST_SPACES)

    yield Page(
        "The round",
        "It is easiest to join before a round’s dice are rolled.",
        table.game_controls,
        leave_setup,
    )
    yield Page(
        "The automa’s tracks",
        "Count how many spaces each marker has advanced.",
        markers,
        partial(table.show, PIECES),
        is_expected=True,
    )
    yield Page(
        "The automa’s cards",
        "Add each card that it holds, and describe it. Drag each Ship that is in a dock there. "
        "In the middle of a draft, add the dice too, and drag those that are placed.",
        table.piece_controls,
        partial(table.show, PIECES),
        is_expected=True,
    )
    yield Page(
        "The automa’s counts",
        "Its Prestige, its tokens, its free Colonists and the cards of its deck that are used.",
        table.automa_controls,
        partial(table.show, AUTOMA),
    )
