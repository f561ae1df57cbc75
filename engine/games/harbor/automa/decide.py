"""The rule sheet, and which of its decisions is due."""

from engine.core.rule_sheet import RuleSheet, Trace
from engine.errors import IllegalMoveError
from engine.games.harbor.automa import (
    deck,
    displays,
    docks,
    draft,
    guiding,
    icons,
    real_displays,
    rounds,
    scoring,
    tracks,
    voyage,
)
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.automa.situations import SITUATIONS
from engine.games.harbor.moves import HarborMove

RULE_SHEET = RuleSheet(
    credit="From pages 19–20 of the game’s English rulebook (v1.2), by way of a summary that does "
    "not name the game. The wording is ours.",
    introduction=[
        "One automa plays against you alone, or joins several humans. It drafts dice by a deck of "
        "cards, climbs four tracks and collects what their icons give. It pays for nothing, uses "
        "no card’s ability and sits out the Actions phase.",
        "We have neither the base rules nor the components, so these rules never say what is "
        "printed on one. You teach the app those facts once, and it keeps "
        "them. If your rulebook contradicts a ruling, overrule the move or correct the table.",
    ],
    readings=[
        "Preferences narrow the options in order, and one that would leave none is passed over.",
        "A round is the roll, the draft, the Actions phase and any Voyage. Then all dice leave the "
        "Harbor.",
    ],
    decisions=[
        rounds.SETUP,
        rounds.POOL,
        deck.DECK,
        draft.DIE,
        draft.SLOT,
        tracks.TRACK,
        icons.ICONS,
        displays.DISPLAY,
        real_displays.REAL_DISPLAY,
        docks.DOCKING,
        docks.COLONIST,
        voyage.VOYAGE,
        scoring.SCORING,
        guiding.GUIDING,
    ],
    situations=SITUATIONS,
)


def decide(trace: Trace, outlook: Outlook) -> HarborMove:
    trace.outlook = outlook
    match outlook.position.step:
        case "setup":
            return rounds.set_up(trace, outlook)
        case step if outlook.position.is_guided and step not in ("actions", "upkeep", "over"):
            return guiding.say_rules(trace, outlook)
        case "roll":
            return rounds.roll(trace, outlook)
        case "draft":
            return draft.draft(trace, outlook)
        case "advance":
            return tracks.advance(trace, outlook)
        case "icon":
            return icons.resolve(trace, outlook)
        case "voyage":
            return voyage.dispatch(trace, outlook) or scoring.end_round(trace, outlook)
        case "sailing":
            return voyage.sail(trace, outlook)
        case "upkeep":
            return scoring.end_round(trace, outlook)
        case "scoring":
            return scoring.count_bonuses(trace, outlook)
        case _:
            raise IllegalMoveError("The automa takes no turn now.")
