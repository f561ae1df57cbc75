"""Resolving an icon: Ship, Building, Person, Colonist or Prestige."""

from engine.core.rule_sheet import Ask, Decision, Rule, Trace
from engine.core.rule_sheet.amounts import Amount
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.core.words import capital
from engine.games.harbor.automa import displays, docks, real_displays
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.automa.situations import SITUATIONS
from engine.games.harbor.components import Icon
from engine.games.harbor.facts import PRESTIGE_AMOUNTS
from engine.games.harbor.moves import GainColonist, GainPrestige, IconMove, Skip, Take
from engine.games.harbor.terms import SUPPLY_MARK, CardKind, mark

ICONS = Decision("icon", "Icons", source="Automa actions")
PRESTIGE = Amount[Outlook](
    ICONS,
    "prestige",
    "A Prestige icon gives it as much as the icon shows.",
    vocabulary=SITUATIONS,
    says="The icon shows {amount} Prestige",
)
_AMOUNT = Ask(
    ICONS,
    "amount",
    "You say how much that is, if the app does not know.",
    says="How much Prestige does the icon that the automa has reached show?",
)
CARD = Rule(
    ICONS,
    "card",
    "A Ship, Building or Person icon gives it a card from that display, if there is one to take. "
    "The card costs nothing, its ability is never used, and a Person needs no housing.",
    says="No {icon} is on display, so the icon does nothing",
    ruling="With nothing eligible on display, the icon does nothing.",
    fixed="",
)


def resolve(trace: Trace, outlook: Outlook) -> IconMove:
    icon = outlook.position.icons[0]
    match icon.kind:
        case "prestige":
            return _gain_prestige(trace, outlook, icon.amount)
        case "colonist":
            return GainColonist(seat=outlook.seat, dock=docks.dock_to_crew(trace, outlook))
        case _ if is_skipped(trace, CARD):
            trace.sum_up("Its variant gives it no card for this icon.")
            return Skip(seat=outlook.seat)
        case "building" | "person" if icon.kind not in outlook.position.displays:
            return real_displays.pile_up(trace, outlook, icon)
        case kind:
            return _take_card(trace, outlook, icon, kind)


def _gain_prestige(trace: Trace, outlook: Outlook, amount: int | None) -> GainPrestige:
    if amount is None:
        amount = int(_AMOUNT.ask(trace, PRESTIGE_AMOUNTS))
    gained = PRESTIGE.given(trace, outlook, amount, [SUPPLY_MARK], amount=amount)
    sentence = "Its track has reached an icon of {amount} Prestige"
    sentence += "." if gained == amount else ", for which its variant gives {gained}."
    trace.sum_up(sentence, amount=amount, gained=gained)
    return GainPrestige(seat=outlook.seat, amount=gained)


def _take_card(trace: Trace, outlook: Outlook, icon: Icon, kind: CardKind) -> Take | Skip:
    if (display := outlook.position.displays.get(kind)) is None:
        card = real_displays.find_ship(trace, outlook, icon)
    else:
        card = displays.choose_card(trace, outlook, icon, display)
    if card is None:
        CARD.note(trace, [mark("display", kind)], icon=icon)
        trace.sum_up("Its track has reached {icon:a}, and none is on display.", icon=str(icon))
        return Skip(seat=outlook.seat)
    move = (
        docks.docking(trace, outlook, card)
        if kind == "ship"
        else Take(seat=outlook.seat, card=card)
    )
    if is_changed(trace.settings, displays.preferences(icon)):
        trace.sum_up(
            "No other {kind:cap} on display suits its variant’s preferences better.", kind=kind
        )
        return move
    top, bottom = outlook.governor()
    if card.colour == top:
        sentence = "This is the {best} in its Governor’s top colour."
    elif card.colour == bottom:
        sentence = "With no {top} one to take, this is the {best} in its Governor’s bottom colour."
    else:
        sentence = "With none in its Governor’s colours to take, this is the {best}."
    best = "largest permitted Ship" if move.dock else f"{capital(kind)} nearest the Office"
    trace.sum_up(sentence, best=best, top=top)
    return move
