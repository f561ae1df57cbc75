"""The draft: a die by the back of a card, and a slot by a front."""

from collections.abc import Callable, Iterable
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
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.games.harbor import facts
from engine.games.harbor.automa.deck import ABSENT, Deck
from engine.games.harbor.automa.die_words import DIE_IN_POOL, Drafting, InPool
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import AutomaCard, Die
from engine.games.harbor.moves import Draft
from engine.games.harbor.rules.draft import empty_slots, without
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Pattern
from engine.games.harbor.terms import DISTRICT_MARK, mark, some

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
    card = deck.card_for_the_die()
    die = _die(trace, outlook, card)
    tile = deck.reveal(card)
    slot = _slot(trace, outlook, tile, die)
    if is_changed(trace.settings, ABSENT, COLOUR, BY_ARROW, PICK, MISMATCH):
        _sum_up_variant(trace, die, tile, slot)
    else:
        taken = trace.decided[-1].rpartition(".")[2] if slot else "full"
        trace.sum_up(_SUMMARIES[taken], card=card, tile=tile)
    return Draft(
        seat=outlook.seat, die=die, tile=tile if slot else None, slot=slot, cards=(*deck.used,)
    )


def _sum_up_variant(trace: Trace, die: Die, tile: int, slot: int | None) -> None:
    place = f"slot {slot}" if slot else "the Smuggler’s District"
    sentence = "Its variant picks the {die}, and {place} for the card’s tile {tile}."
    trace.sum_up(sentence, die=die, place=place, tile=tile)


DIE = Decision("die", "The die", source="Draft before the Anchor")
COLOUR = Rule(
    DIE,
    "colour",
    "Only the dice of the card’s colour count, if the pool has any.",
    fixed="",
)
BY_ARROW = PreferenceList[Drafting, InPool](
    DIE,
    "face",
    "It takes one of the dice that count.",
    most(
        "highest",
        "Prefers the highest face, if the arrow asks for that",
        lambda it, one: one.die.face,
        when=lambda it: it.card.arrow == "highest",
        says="Prefers the highest face, as the arrow asks",
    ),
    least(
        "lowest",
        "Prefers the lowest face, if the arrow asks for that",
        lambda it, one: one.die.face,
        when=lambda it: it.card.arrow == "lowest",
        says="Prefers the lowest face, as the arrow asks",
    ),
    vocabulary=DIE_IN_POOL,
    says={"colour": "The {it.card.colour} dice", "any": "All the dice of the pool"},
)
_EQUAL = Rule(
    DIE,
    "equal",
    "Among equal dice, any will do.",
    says="These are equal, so take whichever you like",
    ruling="The app points at one of them, and you may take another.",
    fixed="It must take one of them.",
)


def _die(trace: Trace, outlook: Outlook, card: AutomaCard) -> Die:
    pool = [InPool(number, die) for number, die in enumerate(outlook.position.pool, 1)]
    coloured = [one for one in pool if one.die.colour == card.colour]
    trace.reached.append(COLOUR.id)
    if is_skipped(trace, COLOUR):
        coloured = []
    dice = Options(coloured or pool, lambda it: str(it.die), lambda it: [mark("die", it.number)])
    case = "colour" if coloured else "any"
    first, *equal = BY_ARROW.narrow(trace, Drafting(outlook, card), dice, case=case).items
    if equal:
        _EQUAL.note(trace, by_ruling=False)
    return first.die


class _Slot(NamedTuple):
    tile: int
    number: int | None
    """None stands for the Smuggler's District."""
    pattern: Pattern | None = None
    """What it shows, once that has been looked up."""

    def marks(self) -> list[str]:
        return [mark("slot", self.tile, self.number) if self.number else DISTRICT_MARK]


class _Placing(NamedTuple):
    outlook: Outlook
    die: Die
    tile: int
    empty: list[int]
    """The tile's empty slots, clockwise from its top edge."""


class _Fit(NamedTuple):
    die: Die
    slot: int
    pattern: Pattern
    settings: HarborSettings


def _match(trace: Trace, it: _Placing, order: Iterable[int]) -> _Slot | None:
    """Return the first slot that matches, without asking what any later one shows."""
    for number in order:
        slot = _Slot(it.tile, number, pattern := _pattern(it.outlook, it.tile, number))
        fit = _Fit(it.die, number, pattern, it.outlook.settings)
        if not MISMATCH.holds(trace, fit, slot.marks()):
            return slot
    return None


def _spare(
    name: str, rule: str, attempt: Callable[[Trace, _Placing], _Slot | None]
) -> Alternative[_Placing, _Slot]:
    return Alternative(name, rule, attempt, says=rule.removesuffix("."), marks=_Slot.marks)


def _showing(
    name: str, what: str, test: Callable[[_Placing, Pattern], object]
) -> Alternative[_Placing, _Slot]:
    def attempt(trace: Trace, it: _Placing) -> _Slot | None:
        fitting = (n for n in it.empty if test(it, _pattern(it.outlook, it.tile, n)))
        return next((_Slot(it.tile, number) for number in fitting), None)

    return _spare(name, f"The first empty slot that {what}.", attempt)


_SPARES = [
    _spare(
        "last-match",
        "The last empty slot that matches the die.",
        lambda trace, it: _match(trace, it, reversed(it.empty)),
    ),
    _showing("colour", "shows the die’s colour", lambda it, shown: shown.colour == it.die.colour),
    _showing("value", "shows the die’s value", lambda it, shown: shown.value == it.die.face),
    _showing("both", "shows a colour and a value", lambda it, shown: all(shown)),
    _showing("blank", "shows neither colour nor value", lambda it, shown: not any(shown)),
    _showing(
        "suits-pool",
        "matches another die of the pool",
        lambda it, shown: any(
            shown.matches(die, it.outlook.settings)
            for die in without(it.outlook.position.pool, it.die)
        ),
    ),
    _spare("last-empty", "The last empty slot.", lambda trace, it: _Slot(it.tile, it.empty[-1])),
    _spare(
        "district",
        "The Smuggler’s District, as if the tile were full.",
        lambda trace, it: _Slot(it.tile, None),
    ),
]

SLOT = Decision("slot", "The slot", source="Draft before the Anchor")
_HAS_ROOM = Condition[list[int]](
    SLOT,
    "room",
    "The die goes on the card’s Harbor tile, which gives it no benefit. If that tile is full, the "
    "die goes to the Smuggler’s District, and it gains {smuggler_tokens:#Smuggler’s token}.",
    bool,
    says="Empty, clockwise from the top: {slots:?slot|slots} {it:and}",
    otherwise="Tile {tile} is full, which leaves the Smuggler’s District and {tokens}",
    fixed="A full tile takes no die. The next list has the District as a spare clause.",
)
PICK = FirstThatApplies[_Placing, _Slot](
    SLOT,
    "pick",
    "Going clockwise from the tile’s top edge, it takes the first of these that there is.",
    Alternative(
        "only",
        "The only empty slot, whatever it shows.",
        lambda trace, it: _Slot(it.tile, it.empty[0]) if len(it.empty) == 1 else None,
        says="It takes the only empty slot, whatever that shows",
        marks=_Slot.marks,
    ),
    Alternative(
        "match",
        "The first empty slot that matches the die.",
        lambda trace, it: _match(trace, it, it.empty),
        says="Slot {result.number} shows {result.pattern}: the first match for the {it.die}",
        marks=_Slot.marks,
        ruling="All that a slot shows must agree with the die, so a blank slot matches any die. "
        "House rules can change both.",
    ),
    Alternative(
        "first-empty",
        "The first empty slot.",
        lambda trace, it: _Slot(it.tile, it.empty[0]),
        says="{otherwise}, so it takes the first empty one, slot {result.number}",
        marks=_Slot.marks,
        fixed="The die must go somewhere.",
    ),
    spares=_SPARES,
)
MISMATCH = Condition[_Fit](
    SLOT,
    "mismatch",
    "A slot that shows another colour or another value is no match.",
    lambda it: not it.pattern.matches(it.die, it.settings),
    says="Slot {it.slot} shows {it.pattern}: no match for the {it.die}",
    house_rules=["blank_slot_matches", "half_match_counts"],
)


def _slot(trace: Trace, outlook: Outlook, tile: int, die: Die) -> int | None:
    slots = range(1, outlook.number(facts.slots(tile)) + 1)
    empty = empty_slots(outlook.position, tile, slots)
    marks = [mark("slot", tile, slot) for slot in empty] or [mark("tile", tile), DISTRICT_MARK]
    tokens = some(outlook.settings.smuggler_tokens, "token")
    if not _HAS_ROOM.holds(trace, empty, marks, tile=tile, slots=len(empty), tokens=tokens):
        return None
    otherwise = "Nothing else applies" if is_changed(trace.settings, PICK) else "None matches"
    return PICK.decide(trace, _Placing(outlook, die, tile, empty), otherwise=otherwise).number


def _pattern(outlook: Outlook, tile: int, slot: int) -> Pattern:
    shows, colour, value = facts.slot(tile, slot, outlook.colours())
    if (shown := outlook.fact(shows)) == facts.BOTH:
        return Pattern(outlook.fact(colour), outlook.number(value))
    return Pattern.showing(shown)
