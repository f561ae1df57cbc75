"""Grow Demand: the card that is revealed."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.rule_sheet import Condition, Decision, Draw, RefereeRule, Trace
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.deck import Deck, prepare_deck
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Reveal
from engine.games.horseless_carriage.parts import SparkPart
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import TYPE_NAMES, CarType, card_mark

_VARIANT = "Trucks & Sports Cars"
_SUMMARIES = {
    "top": "{seat} drew this card blind from the {number} of its cards that show {shown:and}.",
    "only": "This is the only card of {seat:cap}’s that shows {shown:and}.",
    "any": "No card suits {seat:cap}, so it drew this one blind from all that it may play.",
    "variant": "{seat} drew this card blind from the {number} that its variant leaves in its deck.",
    "variant-only": "This is the only card that {seat:cap}’s variant leaves in its deck.",
    "second": "{seat} drew this card second, since its first showed no type that it makes and no "
    "human does.",
}
_DOUBT = "If the real card shows a spark elsewhere, drag the spark there."


class _TopCard(NamedTuple):
    card: Card
    unrivalled: set[CarType]
    """The types that it makes and no human does."""

    @property
    def plurals(self) -> list[str]:
        return [f"{TYPE_NAMES[kind]}s" for kind in sorted(self.unrivalled)]


REVEALING = Decision("reveal", "Grow Demand: its card", source="Grow Demand")

_TOP_CARD = Draw(
    REVEALING,
    "top-card",
    "When every seat has chosen a quadrant, the top card of its deck is revealed, and gives sparks "
    "as usual.",
    says={
        "some": "Its top card, after shuffling those up to year {year} that show {shown:and}",
        "all": "Its top card, after shuffling all up to year {year}",
        "variant": "Its top card, after shuffling those that show {names:or}",
    },
    fixed="By the base rules, every seat plays a card.",
)
_MISSES = Condition[_TopCard](
    REVEALING,
    "unrivalled-type",
    "With trucks and sports cars, if it makes types that no human does, it rejects a top card that "
    "shows none of them.",
    lambda it: it.unrivalled and not it.card.types & it.unrivalled,
    says="No human makes {it.plurals:and}, and this card shows none",
    source=_VARIANT,
    house_rules=["trucks_and_sports_cars"],
)
_ONLY_CARD = Condition[list[Card]](
    REVEALING,
    "only-card",
    "If the deck has no other card, the rejected one is played after all.",
    lambda others: not others,
    says="It is the only card, so it is played",
    ruling="The text does not foresee a deck of one.",
    fixed="By the base rules, every seat plays a card.",
    source=_VARIANT,
)
_SECOND_CARD = Draw(
    REVEALING,
    "second-card",
    "In place of a rejected top card, the second is played, whatever it shows.",
    says="That card goes back. Its second card",
    fixed="A rejected card needs another. Switch off the rejection instead.",
    source=_VARIANT,
)
# Applied in `rules.cards.reveal`.
RefereeRule(
    REVEALING,
    "spent",
    "The card that is played is gone for the rest of the game.",
    ruling="All the others return to its deck, and so does a rejected top card.",
    fixed="It is a rule of the base game.",
)


def reveal_card(trace: Trace, outlook: Outlook) -> Reveal:
    deck = prepare_deck(trace, outlook)
    card, case = _draw_card(trace, outlook, deck)
    placed = parts.read(SparkPart, trace.placed)
    if placed:
        card = outlook.box.card(outlook.position, placed[0].card)
    sparks = parts.with_placed_sparks(card.sparks, [part.spark for part in placed])
    is_in_doubt = trace.chance.own_dice and card.sparks and not card.is_confirmed
    summary = f"{_SUMMARIES[case]} {_DOUBT}" if is_in_doubt else _SUMMARIES[case]
    trace.sum_up(summary, seat=outlook.seat, number=len(deck.cards), shown=deck.shown)
    return Reveal(seat=outlook.seat, card=card.id, sparks=None if sparks == card.sparks else sparks)


def _draw_card(trace: Trace, outlook: Outlook, deck: Deck) -> tuple[Card, str]:
    """Return the card, and the sentence of Why that suits it."""
    position, cards = outlook.position, deck.cards
    which = "some" if deck.shown else "all"
    case = "any" if not deck.shown else "top" if len(cards) > 1 else "only"
    if not deck.is_usual:
        which, case = "variant", "variant" if len(cards) > 1 else "variant-only"
    said = {"year": position.year, "shown": deck.shown, "names": [card.name for card in cards]}
    card = outlook.box.card(
        position, _TOP_CARD.draw(trace, _choices(cards), 1, case=which, **said)[0]
    )
    if not outlook.settings.trucks_and_sports_cars:
        return card, case
    unrivalled = outlook.factory.types.difference(
        *(position.factory(h).types for h in outlook.box.rivals(position))
    )
    if not _MISSES.holds(trace, _TopCard(card, unrivalled), [card_mark(card.id)]):
        return card, case
    others = [other for other in cards if other.id != card.id]
    if _ONLY_CARD.holds(trace, others):
        return card, case
    return outlook.box.card(position, _SECOND_CARD.draw(trace, _choices(others))[0]), "second"


def _choices(cards: list[Card]) -> list[Choice]:
    return [Choice(value=card.id, label=card.name) for card in cards]
