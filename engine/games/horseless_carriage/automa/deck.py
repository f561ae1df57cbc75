"""Grow Demand: the cards in its deck."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.rule_sheet import (
    OURS,
    Alternative,
    Condition,
    Decision,
    FirstThatApplies,
    PreferenceList,
    Rule,
    Trace,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.sale_summaries import Briefly
from engine.games.horseless_carriage.automa.words.cards import CARD_WORDS
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.rules.scoring import by_wealth
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import card_mark, wealth_mark

_VARIANT = "Trucks & Sports Cars"


class Deck(NamedTuple):
    cards: list[Card]
    shown: list[str]
    """What every card shows, for people to read."""
    is_usual: bool = True
    """Whether the published clauses alone have picked the cards."""


class _Filter(NamedTuple):
    shown: str
    test: Callable[[Card], object]


class _Hand:
    """Its unplayed cards up to this year, and the filters on them."""

    def __init__(self, outlook: Outlook, is_leading: bool | None) -> None:
        """With `is_leading` None, its wealth is no matter and every card suits it."""
        made = outlook.factory.types
        self.cards = playable_cards(outlook.box, outlook.position, outlook.seat)
        self.has_types = outlook.settings.trucks_and_sports_cars
        self.wealth = _Filter("sparks", lambda card: card.sparks)
        if is_leading:
            self.wealth = _Filter("a clock", lambda card: card.clocks)
        elif is_leading is None:
            self.wealth = _Filter("", lambda card: True)
        rivals = (outlook.position.factory(seat).types for seat in outlook.rivals)
        self.unrivalled = made.difference(*rivals)
        self.only_its_types = _Filter("only types that it makes", lambda card: card.types <= made)
        self.one_of_its_types = _Filter("a type that it makes", lambda card: card.types & made)

    def passing(self, *filters: _Filter) -> Deck | None:
        cards = [card for card in self.cards if all(each.test(card) for each in filters)]
        shown = [each.shown for each in filters if each.shown] or ["anything"]
        return Deck(cards, shown) if cards else None


def _marks(deck: Deck) -> list[str]:
    return [card_mark(card.id) for card in deck.cards]


DECK = Decision(
    "deck",
    "Grow Demand: its deck",
    source="Grow Demand",
    readings=["The blank card shows no type, so it counts as showing only types that it makes."],
)

_LEADS = Condition[bool](
    DECK,
    "lead",
    "If it leads in wealth, the cards that suit it are those with a clock. Otherwise they are all "
    "but the blank one with four clocks.",
    bool,
    says="It is in the lead, so it wants a card with a clock",
    otherwise="It is not in the lead, so it wants a card with sparks",
)
_TIED_LEAD = Rule(
    DECK,
    "tied-lead",
    "Of seats that tie for the most wealth, the first in sales order leads.",
    says="The tie for the lead in wealth goes by sales order",
    ruling="The base game breaks a tie for the win in the same way.",
    fixed="",
)
_SHUFFLES = "It shuffles its cards up to year {year} that show {result.shown:and}"
_DROPS_WEALTH = (
    "{is_usual:?No card passes all its filters|Its variant has come to this set}, so it drops the "
    "{is_usual:?one|filter} on wealth and shuffles its cards up to year {year} that show "
    "{result.shown:and}"
)


def _spare(
    name: str, shown: str, test: Callable[[_Hand, Card], object]
) -> Alternative[_Hand, Deck]:
    return Alternative(
        name,
        f"Those that show {shown}.",
        lambda _, it: it.passing(_Filter(shown, lambda card: test(it, card))),
        marks=_marks,
        says=_SHUFFLES,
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
        fixed="By the base rules, every seat plays a card.",
    ),
    spares=[
        _spare(
            "unrivalled",
            "a type that it makes and no human does",
            lambda it, c: c.types & it.unrivalled,
        ),
        _spare("clock", "a clock", lambda it, card: card.clocks),
        _spare("no-clock", "no clock", lambda it, card: not card.clocks),
        _spare("blank", "no sparks", lambda it, card: not card.sparks),
    ],
)
_THINNING = PreferenceList[Outlook, Card](
    DECK,
    "thinning",
    "Once its quadrant is known, any preferences here narrow that set before it is shuffled. The "
    "published automa has none.",
    vocabulary=CARD_WORDS,
    says="Cards in that set",
    source=OURS,
)


def prepare_deck(trace: Trace, outlook: Outlook) -> Deck:
    is_usual = _CARDS.is_as_published(trace)
    is_leading = _is_leading(trace, outlook) if _LEADS.is_on(trace) else None
    hand = _Hand(outlook, is_leading)
    deck = _CARDS.decide(trace, hand, year=outlook.position.year, is_usual=is_usual)
    if _THINNING.running(trace):
        options = Briefly(
            deck.cards, lambda c: c.name, lambda c: [card_mark(c.id)], lambda c: f"{len(c)} cards"
        )
        return Deck([*_THINNING.narrow(trace, outlook, options).items], deck.shown, is_usual=False)
    return deck._replace(is_usual=is_usual and is_leading is not None)


def _is_leading(trace: Trace, outlook: Outlook) -> bool:
    position = outlook.position
    leader, second = by_wealth(position)[:2]
    is_tied = position.companies[leader].wealth == position.companies[second].wealth
    if is_tied and not _TIED_LEAD.is_on(trace):
        return _LEADS.holds(trace, False)
    if is_tied:
        _TIED_LEAD.note(trace, [wealth_mark(leader)])
    return _LEADS.holds(trace, leader == outlook.seat)
