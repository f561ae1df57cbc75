"""The automa's 28 cards: the app's once they are all known, or else the real ones."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.facts import numbers
from engine.core.rule_sheet import Ask, Condition, Decision, Draw, Rule, Trace
from engine.core.rule_sheet.retelling import is_skipped
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.harbor import facts, ways
from engine.games.harbor.automa.answers import back_id
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import AutomaCard
from engine.games.harbor.rules.draft import discarding
from engine.games.harbor.terms import ARROWS, DECK_MARK, DECK_SIZE, mark


class _Top(NamedTuple):
    card: AutomaCard
    available: set[str]
    """The colours in the dice pool."""


DECK = Decision("deck", "Its cards", source="Draft before the Anchor")
_BACK = Rule(
    DECK,
    "back",
    "The back of its top card has a colour and an arrow, which choose the die.",
    says="The back of its top card: {back}",
    fixed="The clauses on the die say what the colour and the arrow count for.",
)
_REAL_BACK = Ask(
    DECK,
    "real-back",
    "You read that back out if you draw for the automa, or while the app does not know every card.",
    says="What is on the back of the automa’s top card?",
)
_DRAWN_BACK = Draw(
    DECK,
    "drawn-back",
    "Otherwise the app draws one of the cards that are left.",
    says="The back of its top card",
)
ABSENT = Condition[_Top](
    DECK,
    "absent-colour",
    "While the pool has no die of that colour, it discards the card and looks at the next.",
    lambda it: it.card.colour not in it.available,
    says="No {it.card.colour} die is left, so that card is discarded",
)
_EXHAUSTED = Condition[int](
    DECK,
    "reshuffle",
    "Whenever the deck runs out, its discards are shuffled into a new one.",
    lambda discards: discards >= DECK_SIZE,
    says="Its deck has run out, and is shuffled anew",
    fixed="Without a card it could not draft.",
)
_FRONT = Rule(
    DECK,
    "front",
    "Once it has its die, a card is turned over and then discarded. Its front names a Harbor tile.",
    says={
        "same": "The front of that card shows Harbor tile {tile}",
        "next": "The front of the next card shows Harbor tile {tile}",
    },
    ruling="The app asks you once which card it is. Unless you or a house rule say that it is the "
    "next, it is the card whose back chose the die.",
    house_rules=["reveal_next_card"],
    fixed="The clauses on the slot need a tile.",
)
_REAL_FRONT = Ask(
    DECK,
    "real-front",
    "You say which tile a real card shows.",
    says={
        "same": "Turn the automa’s top card onto its discards: which Harbor tile does it show?",
        "next": "Turn the next card onto its discards: which Harbor tile does it show?",
    },
)


class Deck:
    """The cards of one draft."""

    def __init__(self, trace: Trace, outlook: Outlook) -> None:
        self.used: list[AutomaCard] = []
        self._trace, self._outlook = trace, outlook
        self._is_real = trace.chance.own_dice or not outlook.sheet.knows_deck
        self._discards = outlook.position.discards
        self._chores: list[str] = []
        """What the player must do to a real deck before the next question about it."""

    def card_for_the_die(self) -> AutomaCard:
        """Return the card that chooses the die. At least its back is known."""
        outlook = self._outlook
        if is_skipped(self._trace, ABSENT):
            return self._top()
        available: set[str] = {die.colour for die in outlook.position.pool}
        backs = outlook.colours() if self._is_real else [card.colour for card in outlook.sheet.deck]
        if available.isdisjoint(backs):
            raise IllegalMoveError("None of its cards shows the colour of a die in the pool.")
        card = self._top()
        while ABSENT.holds(self._trace, _Top(card, available), [DECK_MARK]):
            self._chores.append(f"No {card.colour} die is left: discard that card.")
            self._discard(card)
            card = self._top()
        return card

    def reveal(self, card: AutomaCard) -> int:
        """Discard the card that chose the die, and return the Harbor tile for that die."""
        trace, case = self._trace, "same"
        if ways.turns_next_card(self._outlook.sheet, self._outlook.settings):
            self._discard(card)
            self._chores.append("Discard the automa’s top card.")
            self._reshuffle_if_exhausted()
            case = "next"
            card = AutomaCard() if self._is_real else trace.chance.pick(_FRONT.id, self._left())
        if (tile := card.tile) is None:
            numbered = numbers(1, self._outlook.number(facts.TILES))
            tiles = [choice.but(mark=mark("tile", choice.value)) for choice in numbered]
            tile = int(self._ask(_REAL_FRONT, tiles, case))
        _FRONT.note(trace, [DECK_MARK], case=case, tile=tile)
        self._discard(card.but(tile=tile))
        return tile

    def _top(self) -> AutomaCard:
        self._reshuffle_if_exhausted()
        return self._real_top() if self._is_real else self._drawn_top()

    def _real_top(self) -> AutomaCard:
        backs = [
            AutomaCard.model_validate({"colour": colour, "arrow": arrow})
            for colour in self._outlook.colours()
            for arrow in ARROWS
        ]
        cards = {back_id(card): card for card in backs}
        choices = [
            Choice(value=back, label=capital(card.back_name), colour=card.colour or "")
            for back, card in cards.items()
        ]
        card = cards[self._ask(_REAL_BACK, choices)]
        _BACK.note(self._trace, [DECK_MARK], back=card.back_name)
        return card

    def _drawn_top(self) -> AutomaCard:
        alike: dict[str, list[AutomaCard]] = {}
        for card in self._left():
            alike.setdefault(back_id(card), []).append(card)
        # With their colours, the reasons would show these cards as cubes in a bowl.
        stock = [
            Choice(value=back, label=capital(cards[0].back_name), count=len(cards))
            for back, cards in alike.items()
        ]
        (back,) = _DRAWN_BACK.draw(self._trace, stock)
        return self._trace.chance.pick(f"{_DRAWN_BACK.id}/front", alike[back])

    def _discard(self, card: AutomaCard) -> None:
        self.used.append(card)
        self._discards = discarding(self._discards, card)

    def _reshuffle_if_exhausted(self) -> None:
        if _EXHAUSTED.holds(self._trace, len(self._discards)):
            self._discards = ()
            self._chores.append(f"Shuffle all {DECK_SIZE} cards into a new deck.")

    def _left(self) -> list[AutomaCard]:
        cards = list(self._outlook.sheet.deck)
        # Real cards of which only one side was seen come last, as they fit more than one.
        for gone in sorted(self._discards, key=lambda card: not card.is_whole):
            cards.remove(next(filter(gone.could_be, cards), cards[-1]))
        return cards

    def _ask(self, question: Ask, choices: list[Choice], case: str = "") -> str:
        chores, self._chores = self._chores, []
        return question.ask(self._trace, choices, case=case, preface=chores, marks=(DECK_MARK,))
