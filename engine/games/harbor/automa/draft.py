"""The draft: a die by the back of a card, and a slot by a front."""

from engine.core.mind import Options, highest, lowest
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.automa.deck import Deck
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.components import AutomaCard, Die
from engine.games.harbor.moves import Draft
from engine.games.harbor.rules.draft import empty_slots
from engine.games.harbor.sheet import Pattern
from engine.games.harbor.terms import DECK_MARK, DISTRICT_MARK, mark


def draft(turn: Turn) -> Draft:
    # The humans need the tiles next, even if the automa is overruled.
    turn.fact(facts.TILES)
    deck = Deck(turn)
    card = _card_of_an_available_colour(turn, deck)
    die = _die(turn, card)
    tile = deck.reveal(card)
    slot = _slot(turn, tile, die)
    return Draft(
        seat=turn.seat, die=die, tile=tile if slot else None, slot=slot, cards=(*deck.used,)
    )


def _card_of_an_available_colour(turn: Turn, deck: Deck) -> AutomaCard:
    available = {die.colour for die in turn.position.pool}
    backs = turn.colours() if deck.is_real else [card.colour for card in turn.sheet.deck]
    if available.isdisjoint(backs):
        raise IllegalMoveError("None of its cards shows the colour of a die in the pool.")
    while (card := deck.top()).colour not in available:
        absent = f"No {card.colour} die is left"
        turn.mind.note(f"{absent}, so that card is discarded", [DECK_MARK], clause="absent colour")
        deck.chores.append(f"{absent}: discard that card.")
        deck.discard(card)
    return card


def _die(turn: Turn, card: AutomaCard) -> Die:
    pool, mind = turn.position.pool, turn.mind
    dice = Options(
        f"The {card.colour} dice",
        [n for n, die in enumerate(pool) if die.colour == card.colour],
        lambda n: str(pool[n]),
        lambda n: [mark("die", n + 1)],
    )
    by_arrow = highest if card.arrow == "highest" else lowest
    equal = mind.narrow(dice, by_arrow("face, as the arrow asks", lambda n: pool[n].face)).items
    if len(equal) > 1:
        mind.note("These are equal, so take whichever you like", clause="equal dice")
    return pool[equal[0]]


def _slot(turn: Turn, tile: int, die: Die) -> int | None:
    mind = turn.mind
    empty = empty_slots(turn.position, tile, range(1, turn.number(facts.slots(tile)) + 1))
    if not empty:
        text = f"Tile {tile} is full, which leaves the Smuggler’s District and a token"
        mind.note(text, [mark("tile", tile), DISTRICT_MARK], clause="full tile")
        return None
    marks = {slot: [mark("slot", tile, slot)] for slot in empty}
    if len(empty) == 1:
        mind.note(f"Only slot {empty[0]} is empty", marks[empty[0]], clause="only slot")
        return empty[0]
    mind.narrow(
        Options("Empty, clockwise from the top", empty, "slot {}".format, marks.__getitem__)
    )
    for slot in empty:
        pattern = _pattern(turn, tile, slot)
        shows = f"Slot {slot} shows {pattern}"
        if pattern.matches(die):
            text = f"{shows}: the first match for the {die}"
            mind.note(text, marks[slot], ruling=True, clause="matching slot")
            return slot
        mind.note(f"{shows}: no match for the {die}", marks[slot])
    text = f"None matches, so it takes the first empty one, slot {empty[0]}"
    mind.note(text, marks[empty[0]], clause="no match")
    return empty[0]


def _pattern(turn: Turn, tile: int, slot: int) -> Pattern:
    shows, colour, value = facts.slot(tile, slot, turn.colours())
    if (shown := turn.fact(shows)) == facts.BOTH:
        return Pattern(turn.fact(colour), turn.number(value))
    return Pattern.showing(shown)
