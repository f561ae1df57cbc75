"""The rule sheet, and which of its decisions is due."""

from collections.abc import Callable

from engine.core.rule_sheet import RuleSheet, Trace
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.automa import (
    build,
    deck,
    draws,
    equipping,
    focus,
    mainlines,
    marketing,
    quadrant,
    research,
    revealing,
    sales,
    setup,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.situations import SITUATIONS
from engine.games.horseless_carriage.moves import CarriageMove
from engine.games.horseless_carriage.rules.flow import is_due
from engine.games.horseless_carriage.terms import Phase

RULE_SHEET = RuleSheet(
    credit="A fan design by Alex, in its version of 30 June 2024. The wording is ours.",
    introduction=[
        "Automas take the seats that humans leave empty, usually two of three, and follow the "
        "usual year. They have no factory floor and no parts: each mainline has a dealership of "
        "its own, and coloured cubes on that dealership are its specs.",
        "For each decision, an automa empties a bowl, fills it with cubes line by line, and draws "
        "blind. Speed is red, range green, design purple, reliability blue and safety yellow.",
    ],
    readings=[
        "A line takes out only cubes that are in the bowl.",
        "Preferences narrow the options in order, and one that would leave none is passed over. "
        "The app breaks a last tie at random.",
        "A Casual, Strong or Expert seat plays for itself, so it counts as a human here.",
    ],
    decisions=[
        setup.SETUP,
        draws.BASE_DRAWS,
        research.RESEARCH,
        focus.FOCUS,
        mainlines.FREE_MAINLINE,
        build.BUILD,
        marketing.MARKETING,
        equipping.EQUIPPING,
        sales.SALES,
        deck.DECK,
        quadrant.QUADRANT,
        revealing.REVEALING,
        setup.GAME_END,
    ],
    situations=SITUATIONS,
)

_BY_PHASE: dict[Phase, Callable[[Trace, Outlook], CarriageMove]] = {
    "tracks": draws.shuffle_tracks,
    "order": draws.draw_order,
    "first-buyers": draws.draw_neutral_cards,
    "research": research.choose_markers,
    "focus": focus.set_focus,
    "build": build.build,
    "sell": sales.choose_sale,
    "cards": quadrant.choose_quadrant,
    "reveal": revealing.reveal_card,
    "neutral": draws.draw_neutral_cards,
}


def decide(trace: Trace, outlook: Outlook) -> CarriageMove:
    trace.outlook = outlook
    if not is_due(outlook.box, outlook.position):
        raise IllegalMoveError("It has no legal move in this position.")
    return _BY_PHASE[outlook.position.phase](trace, outlook)
