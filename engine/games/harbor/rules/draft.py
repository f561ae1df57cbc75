"""Taking a die and placing it, and using up the automa's cards."""

from collections.abc import Sequence
from typing import TypeVar

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import count
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.components import AutomaCard, Placed
from engine.games.harbor.moves import Draft
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import DECK_MARK, DECK_SIZE

_T = TypeVar("_T")


def without(items: Sequence[_T], item: _T) -> tuple[_T, ...]:
    """Return the items without the first that equals `item`."""
    index = items.index(item)
    return (*items[:index], *items[index + 1 :])


def discarding(discards: Sequence[AutomaCard], card: AutomaCard) -> tuple[AutomaCard, ...]:
    """A card that is drawn from an exhausted deck begins a new pile."""
    return (*discards, card) if len(discards) < DECK_SIZE else (card,)


def empty_slots(position: HarborPosition, tile: int, slots: range) -> list[int]:
    return [slot for slot in slots if position.die_on(tile, slot) is None]


def draft(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: Draft
) -> Outcome[HarborPosition]:
    if move.die not in position.pool:
        raise IllegalMoveError(f"There is no {move.die} in the dice pool.")
    _check_place(sheet, position, move)
    if move.cards and move.seat != position.automa:
        raise IllegalMoveError("Only the automa drafts by its cards.")
    if move.tile and move.slots and not sheet.slots(move.tile):
        position = position.with_facts({facts.slots(move.tile).key: str(move.slots)})
    position = position.but(
        pool=without(position.pool, move.die),
        placed=(*position.placed, Placed(die=move.die, tile=move.tile, slot=move.slot)),
        drafters=position.drafters[1:],
    )
    if move.seat != position.automa:
        return Outcome(position)
    tokens = position.tokens + (0 if move.tile else settings.smuggler_tokens)
    position = position.but(due=move.die.colour, tokens=tokens)
    return _use_cards(sheet, position, move.cards or ())


def _check_place(sheet: Sheet, position: HarborPosition, move: Draft) -> None:
    tile, slot = move.tile, move.slot
    if tile is None and slot is None:
        return
    if tile is None or slot is None:
        raise IllegalMoveError("A die on a Harbor tile needs both the tile and its slot.")
    if sheet.tiles and tile not in sheet.tiles:
        raise IllegalMoveError(f"The Harbor has only {count(len(sheet.tiles), 'tile')}.")
    if (slots := len(sheet.slots(tile)) or move.slots) and slot > slots:
        raise IllegalMoveError(f"Harbor tile {tile} has only {count(slots, 'slot')}.")
    if die := position.die_on(tile, slot):
        raise IllegalMoveError(f"A slot holds one die, and the {die} is on that one.")


def _use_cards(
    sheet: Sheet, position: HarborPosition, cards: Sequence[AutomaCard]
) -> Outcome[HarborPosition]:
    """Cards bear no numbers, so one is new if it comes up more often than the sheet has it."""
    events = []
    for card in cards:
        position = position.but(discards=discarding(position.discards, card))
        if not card.is_whole or position.discards.count(card) <= sheet.deck.count(card):
            continue
        if entry := sheet.entry_for(card):
            position, sheet = position.with_facts(entry), sheet.with_facts(entry)
            if sheet.knows_deck:
                text = f"All {DECK_SIZE} cards are known now, so the app can draw them for you."
                events.append(Event(text=text, marks=(DECK_MARK,)))
        elif sheet.knows_deck:
            text = "That card is not among those left on your sheet: check the sheet’s deck."
            events.append(Event(text=text, marks=(DECK_MARK,)))
    return Outcome(position, (*events,))
