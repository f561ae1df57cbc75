"""The guide to joining a game of Harbor that is under way."""

from collections.abc import Iterator
from functools import partial

from engine.core.words import capital
from engine.games.harbor import facts, joining, terms
from engine.games.harbor.position import HarborPosition
from gui.forms.controls import Control, Number
from gui.game_kit.joining import Page
from gui.game_kit.paged_correction import AUTOMA, GAME, PIECES
from gui.games.harbor.correction import HarborCorrection


def joining_pages(correction: HarborCorrection) -> Iterator[Page]:
    start = correction.position
    is_guided = (
        correction.drawing.game.would_guide(start) if start.phase == "setup" else start.is_guided
    )

    def leave_setup() -> None:
        correction.show(GAME)
        correction.change(joining.past_setup, is_guided)

    def markers() -> Iterator[Control]:
        colours = correction.drawing.game.sheet(correction.position).colours
        for track in terms.TRACKS:
            move = partial(correction.change, HarborPosition.with_marker, track)
            name, space = (
                capital(facts.track_name(track, colours)),
                correction.position.marker(track),
            )
            yield Number(name, space, move, high=terms.MOST_SPACES)

    yield Page(
        "The round",
        "It is easiest to join before a round’s dice are rolled.",
        correction.game_controls,
        leave_setup,
    )
    if is_guided:
        return
    yield Page(
        "The automa’s tracks",
        "Count how many spaces each marker has advanced.",
        markers,
        partial(correction.show, PIECES),
        is_expected=True,
    )
    yield Page(
        "The automa’s cards",
        "Add each card that it holds, and describe it. Drag each Ship that is in a dock there. "
        "In the middle of a draft, add the dice too, and drag those that are placed.",
        correction.piece_controls,
        partial(correction.show, PIECES),
        is_expected=True,
    )
    yield Page(
        "The automa’s counts",
        "Its Prestige, its tokens, its free Colonists and the cards of its deck that are used.",
        correction.automa_controls,
        partial(correction.show, AUTOMA),
    )
