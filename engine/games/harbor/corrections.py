"""Changing a position by hand, whatever the rules say. Dice and cards are named by their marks."""

from collections.abc import Sequence
from typing import TypeVar

from engine.errors import IllegalMoveError
from engine.games.harbor import terms
from engine.games.harbor.components import AutomaCard, Card, Die, Placed
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.flow import draft_order
from engine.games.harbor.terms import Phase, mark

_T = TypeVar("_T")


def dice(position: HarborPosition) -> dict[str, Die]:
    placed = zip(position.placed_marks(), position.placed, strict=True)
    return position.dice_in_pool() | {name: each.die for name, each in placed}


def cards(position: HarborPosition) -> dict[str, Card]:
    found = {mark("dock", n): ship.card for n, ship in enumerate(position.docks, 1)}
    found |= {mark("held", n): card for n, card in enumerate(position.cards, 1)}
    return found | position.cards_on_display()


def replace_die(position: HarborPosition, name: str, die: Die | None) -> HarborPosition:
    indexes = {each: index for index, each in enumerate(position.placed_marks())}
    if (index := indexes.get(name)) is None:
        return position.but(pool=_replaced(position.pool, _index(name), die))
    placed = position.placed[index].but(die=die) if die else None
    return position.but(placed=_replaced(position.placed, index, placed))


def add_die(position: HarborPosition, die: Die, place: str) -> HarborPosition:
    """Add a die to the pool, the Smuggler's District or a slot."""
    if place == terms.POOL_MARK:
        return position.but(pool=(*position.pool, die))
    tile, slot = (None, None) if place == terms.DISTRICT_MARK else map(int, place.split(":")[1:])
    return position.but(placed=(*position.placed, Placed(die=die, tile=tile, slot=slot)))


def replace_card(position: HarborPosition, name: str, card: Card | None) -> HarborPosition:
    index = _index(name)
    if name.startswith("dock"):
        ship = position.docks[index].but(card=card) if card else None
        return position.but(docks=_replaced(position.docks, index, ship))
    if name.startswith("held"):
        return position.but(cards=_replaced(position.cards, index, card))
    kind = cards(position)[name].kind
    display = _replaced(position.displays[kind], index, card)
    return position.but(displays={**position.displays, kind: display})


def add_card(position: HarborPosition, card: Card, place: str) -> HarborPosition:
    """Add a card to the automa's other cards, a dock or the far end of the card's own display."""
    if place == terms.HOLDINGS_MARK:
        return position.but(cards=(*position.cards, card))
    if place.startswith("display"):
        display = (*position.displays.get(card.kind, ()), card)
        return position.but(displays={**position.displays, card.kind: display})
    if card.kind != "ship" or len(position.docks) == len(terms.DOCKS):
        raise IllegalMoveError("Only a Ship goes into a dock, and only into an empty one.")
    return position.but(docks=(*position.docks, position.new_ship(card)))


def set_discards(position: HarborPosition, number: int) -> HarborPosition:
    unseen = [AutomaCard()] * (number - len(position.discards))
    return position.but(discards=(*position.discards[:number], *unseen))


def set_phase(position: HarborPosition, phase: Phase) -> HarborPosition:
    """Go to the beginning of a phase."""
    at = 0 if phase == "sailing" else None
    position = position.but(
        phase=phase,
        drafters=draft_order(position, position.anchor) if phase == "draft" else (),
        docks=tuple(ship.but(at=at) for ship in position.docks),
        pirates=(),
    )
    return position if phase == "over" else position.but(bonus=None, pile_count=None, scores={})


def set_drafter(position: HarborPosition, seat: str) -> HarborPosition:
    """Bring a seat's next draft forward; if it has none left, it gets one more."""
    rest = list(position.drafters)
    if seat in rest:
        rest.remove(seat)
    return position.but(drafters=(seat, *rest))


def set_drafts(position: HarborPosition, seat: str, number: int) -> HarborPosition:
    """Set how many dice a seat has still to draft."""
    order = position.drafters
    kept = [s for n, s in enumerate(order) if s != seat or order[:n].count(seat) < number]
    return position.but(drafters=(*kept, *[seat] * (number - kept.count(seat))))


def _index(name: str) -> int:
    return int(name.rpartition(":")[2]) - 1


def _replaced(items: Sequence[_T], index: int, item: _T | None) -> tuple[_T, ...]:
    return (*items[:index], *([] if item is None else [item]), *items[index + 1 :])
