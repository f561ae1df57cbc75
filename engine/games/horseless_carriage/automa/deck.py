"""Grow Demand: the cards in its deck."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.rule_sheet import Alternative, Condition, Decision, FirstThatApplies, Rule, Trace
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.rules.scoring import by_wealth
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import card_mark, wealth_mark

_VARIANT = "Trucks & Sports Cars"


class Deck(NamedTuple):
    cards: list[Card]
    shown: list[str]
    """What every card shows, for people to read."""


class _Filter(NamedTuple):
    shown: str
    test: Callable[[Card], object]


class _Hand:
    """Its unplayed cards up to this year, and the filters on them."""

    def __init__(self, outlook: Outlook, is_leading: bool) -> None:
        made = outlook.factory.types
        self.cards = playable_cards(outlook.box, outlook.position, outlook.seat)
        self.has_types = outlook.settings.trucks_and_sports_cars
        self.wealth = _Filter("sparks", lambda card: card.sparks)
        if is_leading:
            self.wealth = _Filter("a clock", lambda card: card.clocks)
        self.only_its_types = _Filter("only types that it makes", lambda card: card.types <= made)
        self.one_of_its_types = _Filter("a type that it makes", lambda card: card.types & made)

    def passing(self, *filters: _Filter) -> Deck | None:
        cards = [card for card in self.cards if all(each.test(card) for each in filters)]
        return Deck(cards, [each.shown for each in filters]) if cards else None


def _marks(deck: Deck) -> list[str]:
    return [card_mark(card.id) for card in deck.cards]


DECK = Decision(
    "deck",
    "Grow Demand: its deck",
    source="Grow Demand",
    readings=["The blank card shows no type, so it counts as showing only types that it makes."],
)

_LEADS = Condition[Outlook](
    DECK,
    "lead",
    "If it leads in wealth, the cards that suit it are those with a clock. Otherwise they are all "
    "but the blank one with four clocks.",
    lambda it: by_wealth(it.position)[0] == it.seat,
    says="It is in the lead, so it wants a card with a clock",
    otherwise="It is not in the lead, so it wants a card with sparks",
)
_TIED_LEAD = Rule(
    DECK,
    "tied-lead",
    "A tie for the lead in wealth goes by sales order.",
    says="The tie for the lead in wealth goes by sales order",
    ruling="The base game breaks a tie for the win in the same way.",
)
_SHUFFLES = "It shuffles its cards up to year {year} that show {result.shown:and}"
_DROPS_WEALTH = (
    "No card passes all its filters, so it drops the one on wealth and shuffles its cards up to "
    "year {year} that show {result.shown:and}"
)
_CARDS = FirstThatApplies[_Hand, Deck](
    DECK,
    "cards",
    "Of its unplayed cards up to this year, it shuffles the first of these sets that has any.",
    Alternative(
        "suitable",
        "In the game of standard cars, those that suit it.",
        lambda _, it: None if it.has_types else it.passing(it.wealth),
        marks=_marks,
        says=_SHUFFLES,
        house_rules=["trucks_and_sports_cars"],
    ),
    Alternative(
        "suitable-own-types",
        "With trucks and sports cars, those that suit it and show only types that it makes.",
        lambda _, it: it.passing(it.wealth, it.only_its_types) if it.has_types else None,
        marks=_marks,
        says=_SHUFFLES,
        source=_VARIANT,
    ),
    Alternative(
        "suitable-some-type",
        "With trucks and sports cars, those that suit it and show at least one type that it makes.",
        lambda _, it: it.passing(it.wealth, it.one_of_its_types) if it.has_types else None,
        marks=_marks,
        says=_SHUFFLES,
        source=_VARIANT,
    ),
    Alternative(
        "own-types",
        "With trucks and sports cars, those that show only types that it makes.",
        lambda _, it: it.passing(it.only_its_types) if it.has_types else None,
        marks=_marks,
        says=_DROPS_WEALTH,
        ruling="If the text’s filters leave no card, the one on wealth is dropped first.",
        source=_VARIANT,
    ),
    Alternative(
        "some-type",
        "With trucks and sports cars, those that show at least one type that it makes.",
        lambda _, it: it.passing(it.one_of_its_types) if it.has_types else None,
        marks=_marks,
        says=_DROPS_WEALTH,
        ruling="The text’s fallback on types applies here too.",
        source=_VARIANT,
    ),
    Alternative(
        "all",
        "All of them.",
        lambda _, it: Deck(it.cards, []),
        marks=_marks,
        says="No card passes its filters, so it shuffles all its cards up to year {year}",
        ruling="The filter on types is dropped last.",
    ),
)


def prepare_deck(trace: Trace, outlook: Outlook) -> Deck:
    position = outlook.position
    leader, second = by_wealth(position)[:2]
    if position.companies[leader].wealth == position.companies[second].wealth:
        _TIED_LEAD.note(trace, [wealth_mark(leader)])
    return _CARDS.decide(trace, _Hand(outlook, _LEADS.holds(trace, outlook)), year=position.year)
