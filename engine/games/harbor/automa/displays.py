"""Choosing a card from a display that the app holds. `real_displays` asks about a real one."""

from collections.abc import Sequence
from typing import NamedTuple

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
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.terms import mark


class _Shown(NamedTuple):
    place: int
    """Its place in the display, counted from the Administration Office."""
    card: Card


class _Offer(NamedTuple):
    icon: Icon
    top: str
    bottom: str
    colours: set[str]
    """The colours of the cards that the icon permits."""

    def suits_governor(self) -> bool:
        return self.top in self.colours or self.bottom in self.colours


_BY_COLOUR: list[Preference[_Offer, _Shown]] = [
    prefer(
        "top-colour",
        "Prefers its Governor’s top colour",
        lambda it, shown: shown.card.colour == it.top,
        says="Prefers the Governor’s top colour, {it.top}",
    ),
    prefer(
        "bottom-colour",
        "Failing that, prefers the bottom colour",
        lambda it, shown: shown.card.colour == it.bottom,
        when=lambda it: it.top not in it.colours,
        says="Prefers the Governor’s bottom colour, {it.bottom}",
    ),
]

DISPLAY = Decision("display", "The card that it takes", source="Automa actions")
_SHIP = PreferenceList[_Offer, _Shown](
    DISPLAY,
    "ship",
    "It picks a Ship of a size that the icon permits.",
    *_BY_COLOUR,
    most("largest", "Prefers the largest size", lambda it, shown: shown.card.size),
    says="On display for the icon ({it.icon})",
    ruling="The icon rules sizes out first. Then colour counts before size.",
)
_TIED = Condition[int](
    DISPLAY,
    "tied-ships",
    "Several different Ships can be equally good.",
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
_BUILDING_OR_PERSON = PreferenceList[_Offer, _Shown](
    DISPLAY,
    "building-or-person",
    "It picks a Building or a Person.",
    *_BY_COLOUR,
    least(
        "nearest-of-colour",
        "Of several in that colour, prefers the nearest to the Administration Office",
        lambda it, shown: shown.place,
        when=_Offer.suits_governor,
        says="Prefers the place nearest the Administration Office",
        ruling="The text uses the Office only when neither colour is on display.",
    ),
    least(
        "nearest",
        "With neither colour on display, prefers the nearest to the Administration Office",
        lambda it, shown: shown.place,
        says="Prefers the place nearest the Administration Office",
    ),
    says="On display for the icon ({it.icon})",
)


def choose_card(trace: Trace, outlook: Outlook, icon: Icon, display: Sequence[Card]) -> Card | None:
    permitted = [_Shown(place, card) for place, card in enumerate(display, 1) if icon.permits(card)]
    if not permitted:
        return None
    offer = _Offer(icon, *outlook.governor(), {shown.card.colour for shown in permitted})
    options = Options(
        permitted,
        lambda shown: str(shown.card),
        lambda shown: [mark("card", icon.kind, shown.place)],
    )
    if icon.kind != "ship":
        return _BUILDING_OR_PERSON.choose(trace, offer, options).card
    best = _SHIP.narrow(trace, offer, options).items
    ships = {ship_id(shown.card): shown.card for shown in best}
    if not _TIED.holds(trace, len(ships)):
        return best[0].card
    places = {ship_id(shown.card): mark("card", "ship", shown.place) for shown in best}
    choices = [
        Choice(value=ship, label=capital(card.in_full), mark=places[ship])
        for ship, card in ships.items()
    ]
    return ships[_WHICH_SHIP.ask(trace, choices)]
