"""Advancing a marker, and what its icons give."""

from engine.core.words import capital, count, with_article
from engine.errors import IllegalMoveError
from engine.games.harbor.components import Card
from engine.games.harbor.moves import Advance, GainColonist, GainPrestige, IconMove, PileUp, Take
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.draft import without
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import DOCKS


def advance(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: Advance
) -> HarborPosition:
    if position.due in sheet.colours and sheet.colours[move.track - 1] != position.due:
        raise IllegalMoveError(f"The die was {position.due}, so the {position.due} track advances.")
    steps, length = move.space - position.marker(move.track), sheet.length(move.track)
    if not 0 <= steps <= (most := settings.marker_steps):
        spaces = "one space" if most == 1 else f"at most {most} spaces"
        raise IllegalMoveError(f"A marker advances by {spaces}.")
    if steps and length is not None and move.space > length:
        raise IllegalMoveError("That marker is at the end of its track.")
    if move.icons and not steps:
        raise IllegalMoveError("A marker that stays where it is resolves nothing.")
    return position.with_marker(move.track, move.space).but(due=None, icons=move.icons)


def resolve(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: IconMove
) -> HarborPosition:
    icon = position.icons[0]
    position = position.but(icons=position.icons[1:])
    match move:
        case Take() if icon.permits(move.card):
            return _acquire(sheet, settings, take_from_display(position, move.card), move)
        case PileUp() if icon.kind in ("building", "person"):
            return position.but(pile=position.pile + 1)
        case GainColonist() if icon.kind == "colonist":
            return _gain_colonist(position, move.dock)
        case GainPrestige() if icon.kind == "prestige":
            return position.but(prestige=position.prestige + move.amount)
        case Take() | PileUp() | GainColonist() | GainPrestige():
            raise IllegalMoveError(f"The icon gives something else: {icon}.")
    return position


def take_from_display(position: HarborPosition, card: Card) -> HarborPosition:
    if (display := position.displays.get(card.kind)) is None:
        return position
    if card not in display:
        raise IllegalMoveError(f"That {card} is not on display.")
    return position.but(displays={**position.displays, card.kind: without(display, card)})


def docks_for_new_ship(position: HarborPosition) -> range:
    """Return the first free dock; or, if all are full, any whose Ship then retires."""
    return DOCKS[len(position.docks) :][:1] or DOCKS


def dock_ship(settings: HarborSettings, position: HarborPosition, move: Take) -> HarborPosition:
    """Return the position with the Ship in its dock, and any free Colonists aboard."""
    card, dock, free, cards = move.card, move.dock, position.colonists, position.cards
    assert dock, "a Ship has a dock"
    if dock in position.docks_in_use():
        retired = position.ship(dock)
        cards += (retired.card,)
        free += retired.is_crewed and not settings.retired_crew_is_lost
    position = position.with_ship(dock, position.new_ship(card)).but(cards=cards)
    crews = (dock,) * (free > 0 and card.crew > 0) if move.crews is None else move.crews
    if len(crews) > free:
        raise IllegalMoveError(f"It has only {count(free, 'free Colonist')}.")
    for each in crews:
        position = _gain_colonist(position, each)
    return position.but(colonists=free - len(crews))


def _acquire(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: Take
) -> HarborPosition:
    card = move.card
    # A card on one of the app's displays was dealt or sketched there, not read off the real one.
    if card.kind not in position.displays and card not in sheet.catalogue(card.kind):
        position = position.with_facts(sheet.entry_for(card))
    if card.kind != "ship":
        if move.dock or move.crews:
            raise IllegalMoveError(f"{capital(with_article(str(card)))} does not go into a dock.")
        return position.but(cards=(*position.cards, card))
    if move.dock is None or move.dock not in docks_for_new_ship(position):
        raise IllegalMoveError(
            "A new Ship takes the first free dock, or a retiring Ship’s if all three are full."
        )
    return dock_ship(settings, position, move)


def _gain_colonist(position: HarborPosition, dock: int | None) -> HarborPosition:
    if dock is None:
        return position.but(colonists=position.colonists + 1)
    if dock not in position.docks_in_use() or not position.ship(dock).needs_crew:
        raise IllegalMoveError(f"There is no empty Strength space in dock {dock}.")
    return position.with_ship_changed(dock, is_crewed=True)
