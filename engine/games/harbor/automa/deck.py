"""The automa's 28 cards: the app's once they are all known, or else the real ones."""

from collections import Counter

from engine.core.chance import Choice
from engine.core.facts import numbers
from engine.core.words import capital
from engine.games.harbor import facts
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.components import AutomaCard
from engine.games.harbor.rules.draft import discarding
from engine.games.harbor.terms import ARROWS, DECK_MARK, DECK_SIZE


class Deck:
    """The cards of one draft. `chores` are what the player must first do to a real deck."""

    def __init__(self, turn: Turn) -> None:
        self.is_real = turn.mind.chance.own_dice or not turn.sheet.knows_deck
        self.used: list[AutomaCard] = []
        self.chores: list[str] = []
        self._turn, self._mind = turn, turn.mind
        self._discards = turn.position.discards

    def top(self) -> AutomaCard:
        """The top card, of which at least the back is known."""
        self._reshuffle_if_exhausted()
        if self.is_real:
            colours = self._turn.colours()
            cards = [
                AutomaCard.model_validate({"colour": colour, "arrow": arrow})
                for colour in colours
                for arrow in ARROWS
            ]
            back = self._ask("What is on the back of the automa’s top card?", _backs(cards))
            self._mind.note(f"The back of its top card: {back}", [DECK_MARK], clause="card back")
        else:
            cards = self._remaining()
            # With their colours, the reasons would show these cards as cubes in a bowl.
            backs = [choice.but(colour="") for choice in _backs(cards)]
            (back,) = self._mind.draw("The back of its top card", backs)
        return self._mind.chance.pick("Top card", [card for card in cards if card.back == back])

    def reveal(self, card: AutomaCard) -> int:
        """Discard the card that chose the die, and give the Harbor tile for that die."""
        which = "that card"
        if self._turn.settings.reveal_next_card:
            self.discard(card)
            self.chores.append("Discard that card.")
            self._reshuffle_if_exhausted()
            which, card = "the next card", AutomaCard()
            if not self.is_real:
                card = self._mind.chance.pick("Next card", self._remaining())
        if (tile := card.tile) is None:
            tiles = numbers(1, self._turn.number(facts.TILES))
            tile = int(self._ask(f"Turn {which} over: which Harbor tile does it show?", tiles))
        text = f"The front of {which} shows Harbor tile {tile}"
        self._mind.note(text, [DECK_MARK], ruling=True, clause="card front")
        self.discard(card.but(tile=tile))
        return tile

    def discard(self, card: AutomaCard) -> None:
        self.used.append(card)
        self._discards = discarding(self._discards, card)

    def _reshuffle_if_exhausted(self) -> None:
        if len(self._discards) >= DECK_SIZE:
            self._discards = ()
            self.chores.append(f"Shuffle all {DECK_SIZE} cards into a new deck.")
            self._mind.note("Its deck has run out, and is shuffled anew", clause="reshuffle")

    def _remaining(self) -> list[AutomaCard]:
        cards = list(self._turn.sheet.deck)
        # Real cards of which only one side was seen come last, as they fit more than one.
        for gone in sorted(self._discards, key=lambda card: not card.is_whole):
            cards.remove(next(filter(gone.could_be, cards), cards[-1]))
        return cards

    def _ask(self, text: str, choices: list[Choice]) -> str:
        chores, self.chores = self.chores, []
        return self._mind.chance.ask(" ".join([*chores, text]), choices)


def _backs(cards: list[AutomaCard]) -> list[Choice]:
    counts = Counter((card.back, card.colour or "") for card in cards)
    return [
        Choice(value=back, label=capital(back), count=number, colour=colour)
        for (back, colour), number in counts.items()
    ]
