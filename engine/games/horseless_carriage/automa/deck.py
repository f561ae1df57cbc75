"""Grow Demand: the cards in its deck, and the one that is revealed."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.mind import Mind
from engine.core.words import listed
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Reveal
from engine.games.horseless_carriage.parts import SparkPart
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.rules.scoring import by_wealth
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import TYPE_NAMES, card_mark, wealth_mark

_Filter = tuple[str, Callable[[Card], bool]]


class Deck(NamedTuple):
    cards: list[Card]
    filters: str
    """What the cards have in common."""
    is_ruling: bool


def prepared_deck(view: Outlook) -> Deck:
    """The first set of filters that leaves a card."""
    cards, made = playable_cards(view.box, view.position, view.seat), view.factory.types
    is_leading = by_wealth(view.position)[0] == view.seat
    wealth: _Filter = ("sparks", lambda card: bool(card.sparks))
    if is_leading:
        wealth = ("a clock", lambda card: card.clocks > 0)
    only: _Filter = ("only types that it makes", lambda card: card.types <= made)
    some: _Filter = ("a type that it makes", lambda card: bool(card.types & made))
    attempts = [[wealth], []]
    if view.settings.trucks_and_sports_cars:
        attempts = [[wealth, only], [wealth, some], [only], [some], []]
    for filters in attempts:
        if kept := [card for card in cards if all(test(card) for _, test in filters)]:
            break
    shown = " and ".join(text for text, _ in filters)
    text = f"its cards up to year {view.position.year}" + (f" that show {shown}" if shown else "")
    return Deck(kept, text, wealth not in filters)


def reveal_card(view: Outlook, mind: Mind) -> Reveal:
    card = _draw_card(view, mind)
    placed = parts.read(SparkPart, mind.placed)
    if placed:
        card = view.box.card(view.position, placed[0].card)
    sparks = parts.with_placed_sparks(card.sparks, [part.spark for part in placed])
    return Reveal(seat=view.seat, card=card.id, sparks=None if sparks == card.sparks else sparks)


def _draw_card(view: Outlook, mind: Mind) -> Card:
    position, deck = view.position, prepared_deck(view)
    leader, second = by_wealth(position)[:2]
    if position.companies[leader].wealth == position.companies[second].wealth:
        text = "The tie for the lead in wealth goes by sales order"
        mind.note(text, [wealth_mark(leader)], ruling=True, clause="tied lead")
    if deck.is_ruling:
        text = "No card passes all its filters, so it drops the one on wealth first"
        mind.note(text, ruling=True, clause="filters dropped")
    text = f"It is {'' if leader == view.seat else 'not '}in the lead, and shuffles {deck.filters}"
    mind.note(text, [card_mark(card.id) for card in deck.cards], clause="deck")
    card = _top_card(mind, "Its top card", deck.cards)
    alone = view.factory.types.difference(*(position.factory(h).types for h in position.humans))
    if not (view.settings.trucks_and_sports_cars and alone) or card.types & alone:
        return card
    types = listed(f"{TYPE_NAMES[kind]}s" for kind in sorted(alone))
    text = f"No human makes {types}, and this card shows none"
    if others := [other for other in deck.cards if other != card]:
        mind.note(f"{text}, so it goes back", [card_mark(card.id)], clause="second card")
        return _top_card(mind, "Its second card", others)
    mind.note(f"{text}, but it is the only one", ruling=True, clause="no second card")
    return card


def _top_card(mind: Mind, purpose: str, cards: list[Card]) -> Card:
    (name,) = mind.draw(purpose, [Choice(value=card.name) for card in cards])
    return next(card for card in cards if card.name == name)
