"""What the lab counts in Harbor. Only the automa's side is known."""

from collections.abc import Iterator

from engine.core.game_figures import Entry, Figure
from engine.games.harbor.game import Harbor
from engine.games.harbor.moves import Draft, HarborMove, PileUp, Sail, Take
from engine.games.harbor.position import HarborPosition

FIGURES = (
    Figure("smuggled", "Dice sent to the Smuggler’s District"),
    Figure("track_spaces", "Spaces advanced on the tracks"),
    Figure("cards", "Cards taken"),
    Figure("voyages", "Ships that sailed"),
    Figure("trades", "Ships that traded"),
    Figure("trade_prestige", "Prestige for each trade", per="trades"),
)


def entries(
    game: Harbor, before: HarborPosition, move: HarborMove, after: HarborPosition
) -> Iterator[Entry]:
    for seat in after.automas:
        match move:
            case Draft(tile=None) if move.seat == seat:
                yield seat, "smuggled", 1
            case Take() | PileUp():
                yield seat, "cards", 1
            case Sail():
                yield seat, "voyages", 1
                yield seat, "trades", move.segment is not None
                yield seat, "trade_prestige", move.prestige
        if game.to_move(after) is None:
            yield seat, "track_spaces", sum(after.markers)
