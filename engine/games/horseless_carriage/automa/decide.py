"""Which part of the rule sheet applies."""

from collections.abc import Callable

from engine.core.mind import Mind
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.automa import (
    build,
    deck,
    draws,
    focus,
    quadrant,
    research,
    sales,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import CarriageMove
from engine.games.horseless_carriage.rules.flow import is_due
from engine.games.horseless_carriage.terms import Phase

_DECISIONS: dict[Phase, Callable[[Outlook, Mind], CarriageMove]] = {
    "tracks": draws.shuffle_tracks,
    "order": draws.draw_order,
    "first-buyers": draws.draw_neutral_cards,
    "research": research.choose_markers,
    "focus": focus.set_focus,
    "build": build.build,
    "sell": sales.choose_sale,
    "cards": quadrant.choose_quadrant,
    "reveal": deck.reveal_card,
    "neutral": draws.draw_neutral_cards,
}


def decide(view: Outlook, mind: Mind) -> CarriageMove:
    if not is_due(view.box, view.position):
        raise IllegalMoveError("It has no legal move in this position.")
    return _DECISIONS[view.position.phase](view, mind)
