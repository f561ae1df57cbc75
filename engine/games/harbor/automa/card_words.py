"""The words of a variant about a card on display, and about a Ship in a dock."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.games.harbor import facts
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Ship
from engine.games.harbor.terms import SEGMENTS

_T = TypeVar("_T")
_Word: TypeAlias = Criterion[[Outlook, _T]] | Measure[[Outlook, _T]]


class Shown(NamedTuple):
    place: int
    """Its place in the display, counted from the Administration Office."""
    card: Card


def _equal_segment(outlook: Outlook, strength: int) -> int:
    """Return the first segment whose Pirates so far equal this Strength, or else 0."""
    pirates = 0
    for segment in SEGMENTS:
        pirates += outlook.pirates(segment)
        if pirates >= strength:
            return segment if pirates == strength else 0
    return 0


def _trade_value(outlook: Outlook, strength: int) -> int:
    segment = _equal_segment(outlook, strength)
    return outlook.amount(facts.reward(segment)) if segment else 0


def _card_words(card: Callable[[Outlook, _T], Card]) -> list[_Word[_T]]:
    return [
        Measure("prestige", "printed Prestige", lambda it, one: card(it, one).prestige, range(6)),
        Criterion(
            "top-colour",
            "it has the Governor’s top colour",
            "it lacks the Governor’s top colour",
            lambda it, one: card(it, one).colour == it.governor()[0],
        ),
        Criterion(
            "bottom-colour",
            "it has the Governor’s bottom colour",
            "it lacks the Governor’s bottom colour",
            lambda it, one: card(it, one).colour == it.governor()[1],
        ),
        Criterion(
            "governor-colour",
            "it has either Governor colour",
            "it has neither Governor colour",
            lambda it, one: card(it, one).colour in it.governor(),
        ),
    ]


def _ship_words(ship: Callable[[Outlook, _T], Ship]) -> list[_Word[_T]]:
    def card(it: Outlook, one: _T) -> Card:
        return ship(it, one).card

    def crewed(it: Outlook, one: _T) -> int:
        return ship(it, one).card.strength + ship(it, one).card.crew

    return [
        *_card_words(card),
        Measure("size", "size", lambda it, one: ship(it, one).card.size, range(1, 4)),
        Measure("strength", "Strength", lambda it, one: ship(it, one).strength, range(9)),
        Measure("crewed-strength", "Strength when crewed", crewed, range(9)),
        Criterion(
            "empty-space",
            "it has an empty Strength space",
            "it has no empty Strength space",
            lambda it, one: ship(it, one).needs_crew,
        ),
        Criterion(
            "equal",
            "its Strength equals the Pirates up to some segment",
            "its Strength equals the Pirates up to no segment",
            lambda it, one: _equal_segment(it, ship(it, one).strength) > 0,
        ),
        Criterion(
            "equal-crewed",
            "its Strength when crewed equals the Pirates up to some segment",
            "its Strength when crewed equals the Pirates up to no segment",
            lambda it, one: _equal_segment(it, crewed(it, one)) > 0,
        ),
        Measure(
            "trade-value",
            "Prestige of the segment where it equals the Pirates (0 if none)",
            lambda it, one: _trade_value(it, ship(it, one).strength),
        ),
    ]


def _shown_card(it: Outlook, shown: Shown) -> Card:
    return shown.card


def _as_ship(it: Outlook, shown: Shown) -> Ship:
    return Ship(card=shown.card)


def _docked(it: Outlook, dock: int) -> Ship:
    return it.position.ship(dock)


def _alike_on_display(it: Outlook, shown: Shown) -> int:
    return sum(card.colour == shown.card.colour for card in it.position.displays[shown.card.kind])


_ON_DISPLAY: list[_Word[Shown]] = [
    Measure(
        "place",
        "place in the display (1 is nearest the Office)",
        lambda it, shown: shown.place,
        range(1, 5),
    ),
    Measure("alike", "number of cards of its colour in that display", _alike_on_display),
    Measure(
        "alike-docked",
        "number of the automa’s docked Ships of its colour",
        lambda it, shown: sum(ship.card.colour == shown.card.colour for ship in it.position.docks),
    ),
]
SHIP_ON_DISPLAY = Vocabulary[[Outlook, Shown]](*_ship_words(_as_ship), *_ON_DISPLAY, noun="a Ship")
CARD_ON_DISPLAY = Vocabulary[[Outlook, Shown]](
    *_card_words(_shown_card),
    Criterion(
        "bonus",
        "it has an endgame bonus",
        "it has no endgame bonus",
        lambda it, shown: shown.card.bonus,
    ),
    Criterion(
        "building",
        "it is a Building",
        "it is a Person",
        lambda it, shown: shown.card.kind == "building",
    ),
    *_ON_DISPLAY,
    noun="a card",
)


def order_of_arrival(it: Outlook, dock: int) -> int:
    docks = sorted(it.position.docks_in_use(), key=lambda each: it.position.ship(each).arrival)
    return docks.index(dock) + 1


DOCKED_SHIP = Vocabulary[[Outlook, int]](
    *_ship_words(_docked),
    Criterion(
        "crewed",
        "it has a Colonist",
        "it has no Colonist",
        lambda it, dock: it.position.ship(dock).is_crewed,
    ),
    Measure("dock", "dock number", lambda it, dock: dock, range(1, 4)),
    Measure("arrival", "place in the order of arrival", order_of_arrival, range(1, 4)),
    noun="a Ship",
)


class Trade(NamedTuple):
    outlook: Outlook
    dock: int
    segment: int
    reward: int

    @property
    def ship(self) -> Ship:
        return self.outlook.position.ship(self.dock)


TRADE = Vocabulary[[Trade]](
    Measure("segment", "segment’s number", lambda it: it.segment, range(1, 4)),
    Measure("reward", "segment’s Prestige", lambda it: it.reward, range(6)),
    Measure("size", "Ship’s size", lambda it: it.ship.card.size, range(1, 4)),
    Measure("strength", "Ship’s Strength", lambda it: it.ship.strength, range(9)),
    Measure("prestige", "Ship’s printed Prestige", lambda it: it.ship.card.prestige, range(6)),
    Criterion(
        "crewed",
        "the Ship has a Colonist",
        "the Ship has no Colonist",
        lambda it: it.ship.is_crewed,
    ),
    Criterion(
        "governor-colour",
        "the Ship has either Governor colour",
        "the Ship has neither Governor colour",
        lambda it: it.ship.card.colour in it.outlook.governor(),
    ),
    Measure(
        "trades",
        "number of the automa’s earlier trades in this Voyage",
        lambda it: sum(bool(ship.at) for ship in it.outlook.position.docks),
        range(3),
    ),
)
