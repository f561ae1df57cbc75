"""The draft: a die by the back of a card, and a slot by a front."""

from typing import NamedTuple

from engine.core.rule_sheet import (
    Alternative,
    Condition,
    Decision,
    FirstThatApplies,
    Options,
    PreferenceList,
    Rule,
    Trace,
    least,
    most,
)
from engine.games.harbor import facts
from engine.games.harbor.automa.deck import Deck
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import AutomaCard, Die
from engine.games.harbor.moves import Draft
from engine.games.harbor.rules.draft import empty_slots
from engine.games.harbor.sheet import Pattern
from engine.games.harbor.terms import DISTRICT_MARK, mark

_SUMMARIES = {
    "full": "Its card asks for the {card.arrow} {card.colour} die and tile {tile}, which is full.",
    "only": "Its card asks for the {card.arrow} {card.colour} die and tile {tile}, which has one "
    "slot left.",
    "match": "Its card asks for the {card.arrow} {card.colour} die and tile {tile}, where this is "
    "the first slot that matches.",
    "first-empty": "Its card asks for the {card.arrow} {card.colour} die and tile {tile}, where no "
    "empty slot matches.",
}


def draft(trace: Trace, outlook: Outlook) -> Draft:
    # The humans need the tiles next, even if the automa is overruled.
    outlook.fact(facts.TILES)
    deck = Deck(trace, outlook)
    card = deck.card_of_an_available_colour()
    die = _die(trace, outlook, card)
    tile = deck.reveal(card)
    slot = _slot(trace, outlook, tile, die)
    taken = trace.decided[-1].rpartition(".")[2] if slot else "full"
    trace.sum_up(_SUMMARIES[taken], card=card, tile=tile)
    return Draft(
        seat=outlook.seat, die=die, tile=tile if slot else None, slot=slot, cards=(*deck.used,)
    )


class _InPool(NamedTuple):
    number: int
    die: Die


DIE = Decision("die", "The die", source="Draft before the Anchor")
_BY_ARROW = PreferenceList[AutomaCard, _InPool](
    DIE,
    "face",
    "It takes a die of the card’s colour.",
    most(
        "highest",
        "Prefers the highest face, if the arrow asks for that",
        lambda card, it: it.die.face,
        when=lambda card: card.arrow == "highest",
        says="Prefers the highest face, as the arrow asks",
    ),
    least(
        "lowest",
        "Prefers the lowest face, if the arrow asks for that",
        lambda card, it: it.die.face,
        when=lambda card: card.arrow == "lowest",
        says="Prefers the lowest face, as the arrow asks",
    ),
    says="The {it.colour} dice",
)
_EQUAL = Rule(
    DIE,
    "equal",
    "Among equal dice, any will do.",
    says="These are equal, so take whichever you like",
    ruling="The app points at one of them, and you may take another.",
)


def _die(trace: Trace, outlook: Outlook, card: AutomaCard) -> Die:
    pool = enumerate(outlook.position.pool, 1)
    dice = Options(
        [_InPool(number, die) for number, die in pool if die.colour == card.colour],
        lambda it: str(it.die),
        lambda it: [mark("die", it.number)],
    )
    first, *equal = _BY_ARROW.narrow(trace, card, dice).items
    if equal:
        _EQUAL.note(trace, by_ruling=False)
    return first.die


class _Slot(NamedTuple):
    tile: int
    number: int
    pattern: Pattern | None = None
    """What it shows, once that has been looked up."""

    def marks(self) -> list[str]:
        return [mark("slot", self.tile, self.number)]


class _Placing(NamedTuple):
    outlook: Outlook
    die: Die
    empty: list[_Slot]
    """The tile's empty slots, clockwise from its top edge."""


class _Fit(NamedTuple):
    die: Die
    slot: int
    pattern: Pattern


def _first_match(trace: Trace, it: _Placing) -> _Slot | None:
    """Return the first slot that matches, without asking what any later one shows."""
    for slot in it.empty:
        pattern = _pattern(it.outlook, slot)
        if not _MISMATCH.holds(trace, _Fit(it.die, slot.number, pattern), slot.marks()):
            return slot._replace(pattern=pattern)
    return None


SLOT = Decision("slot", "The slot", source="Draft before the Anchor")
_HAS_ROOM = Condition[list[int]](
    SLOT,
    "room",
    "The die goes on the card’s Harbor tile, which gives it no benefit. If that tile is full, the "
    "die goes to the Smuggler’s District, and it gains a Smuggler’s token.",
    bool,
    says="Empty, clockwise from the top: {slots:?slot|slots} {it:and}",
    otherwise="Tile {tile} is full, which leaves the Smuggler’s District and a token",
)
_PICK = FirstThatApplies[_Placing, _Slot](
    SLOT,
    "pick",
    "Going clockwise from the tile’s top edge, it takes the first of these that there is.",
    Alternative(
        "only",
        "The only empty slot, whatever it shows.",
        lambda trace, it: it.empty[0] if len(it.empty) == 1 else None,
        says="It takes the only empty slot, whatever that shows",
        marks=_Slot.marks,
    ),
    Alternative(
        "match",
        "The first empty slot that matches the die.",
        _first_match,
        says="Slot {result.number} shows {result.pattern}: the first match for the {it.die}",
        marks=_Slot.marks,
        ruling="All that a slot shows must agree with the die, so a blank slot matches any die.",
    ),
    Alternative(
        "first-empty",
        "The first empty slot.",
        lambda trace, it: it.empty[0],
        says="None matches, so it takes the first empty one, slot {result.number}",
        marks=_Slot.marks,
    ),
)
_MISMATCH = Condition[_Fit](
    SLOT,
    "mismatch",
    "A slot that shows another colour or another value is no match.",
    lambda it: not it.pattern.matches(it.die),
    says="Slot {it.slot} shows {it.pattern}: no match for the {it.die}",
)


def _slot(trace: Trace, outlook: Outlook, tile: int, die: Die) -> int | None:
    slots = range(1, outlook.number(facts.slots(tile)) + 1)
    numbers = empty_slots(outlook.position, tile, slots)
    empty = [_Slot(tile, number) for number in numbers]
    marks = [each for slot in empty for each in slot.marks()] or [mark("tile", tile), DISTRICT_MARK]
    if not _HAS_ROOM.holds(trace, numbers, marks, tile=tile, slots=len(empty)):
        return None
    return _PICK.decide(trace, _Placing(outlook, die, empty)).number


def _pattern(outlook: Outlook, slot: _Slot) -> Pattern:
    shows, colour, value = facts.slot(slot.tile, slot.number, outlook.colours())
    if (shown := outlook.fact(shows)) == facts.BOTH:
        return Pattern(outlook.fact(colour), outlook.number(value))
    return Pattern.showing(shown)
