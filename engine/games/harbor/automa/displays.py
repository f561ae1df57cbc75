"""Choosing a card from a display that the app holds. `real_displays` asks about a real one."""

from collections.abc import Sequence

from engine.core.chance import Choice
from engine.core.rule_sheet import (
    Ask,
    Condition,
    Decision,
    Options,
    Preference,
    PreferenceList,
    Trace,
    least,
    most,
    prefer,
)
from engine.core.words import capital
from engine.games.harbor.automa.answers import ship_id
from engine.games.harbor.automa.card_words import CARD_ON_DISPLAY, SHIP_ON_DISPLAY, Shown
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.terms import mark


def _of_bottom_colour(it: Outlook, cards: Sequence[Shown]) -> tuple[list[Shown], None] | None:
    top, bottom = it.governor()
    if all(shown.card.colour == top for shown in cards):
        return None
    return [shown for shown in cards if shown.card.colour == bottom], None


def _nearest_of_colour(it: Outlook, cards: Sequence[Shown]) -> tuple[list[Shown], int] | None:
    if any(shown.card.colour not in it.governor() for shown in cards):
        return None
    nearest = min(cards, key=lambda shown: shown.place)
    return [nearest], nearest.place


_BY_COLOUR: list[Preference[Outlook, Shown]] = [
    prefer(
        "top-colour",
        "Prefers its Governor’s top colour",
        lambda it, shown: shown.card.colour == it.governor()[0],
        says="Prefers the Governor’s top colour, {top}",
    ),
    Preference(
        "bottom-colour",
        "Prefers its Governor’s bottom colour",
        _of_bottom_colour,
        says="Prefers the Governor’s bottom colour, {bottom}",
    ),
]

DISPLAY = Decision("display", "The card that it takes", source="Automa actions")
SHIP = PreferenceList[Outlook, Shown](
    DISPLAY,
    "ship",
    "It picks a Ship of a size that the icon permits.",
    *_BY_COLOUR,
    most("largest", "Prefers the largest size", lambda it, shown: shown.card.size),
    vocabulary=SHIP_ON_DISPLAY,
    says="On display for the icon ({icon})",
    ruling="The icon rules sizes out first. Then colour counts before size.",
)
TIED = Condition[int](
    DISPLAY,
    "tied-ships",
    "You choose among equally good Ships, in place of its taking the first on display.",
    lambda ships: ships > 1,
    says="These are equally good, so you choose",
    ruling="The choice among them is yours.",
)
_WHICH_SHIP = Ask(
    DISPLAY,
    "which-ship",
    "You then name the Ship.",
    says="These Ships suit the automa equally. Which shall it take?",
)
BUILDING_OR_PERSON = PreferenceList[Outlook, Shown](
    DISPLAY,
    "building-or-person",
    "It picks a Building or a Person.",
    *_BY_COLOUR,
    Preference(
        "nearest-of-colour",
        "If all that are left have a Governor colour, prefers the nearest to the Administration "
        "Office",
        _nearest_of_colour,
        says="Prefers the place nearest the Administration Office",
        ruling="The text uses the Office only when neither colour is on display.",
    ),
    least(
        "nearest",
        "Prefers the nearest to the Administration Office",
        lambda it, shown: shown.place,
        says="Prefers the place nearest the Administration Office",
    ),
    vocabulary=CARD_ON_DISPLAY,
    says="On display for the icon ({icon})",
)


def preferences(icon: Icon) -> PreferenceList[Outlook, Shown]:
    return SHIP if icon.kind == "ship" else BUILDING_OR_PERSON


def choose_card(trace: Trace, outlook: Outlook, icon: Icon, display: Sequence[Card]) -> Card | None:
    permitted = [Shown(place, card) for place, card in enumerate(display, 1) if icon.permits(card)]
    if not permitted:
        return None
    top, bottom = outlook.governor()
    options = Options(
        permitted,
        lambda shown: str(shown.card),
        lambda shown: [mark("card", icon.kind, shown.place)],
    )
    if icon.kind != "ship":
        return BUILDING_OR_PERSON.choose(
            trace, outlook, options, icon=icon, top=top, bottom=bottom
        ).card
    best = SHIP.narrow(trace, outlook, options, icon=icon, top=top, bottom=bottom).items
    ships = {ship_id(shown.card): shown.card for shown in best}
    if not TIED.holds(trace, len(ships)):
        return best[0].card
    places = {ship_id(shown.card): mark("card", "ship", shown.place) for shown in best}
    choices = [
        Choice(value=ship, label=capital(card.in_full), mark=places[ship])
        for ship, card in ships.items()
    ]
    return ships[_WHICH_SHIP.ask(trace, choices)]
