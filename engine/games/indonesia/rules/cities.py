"""Phase 1: the cities of a new era."""

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Discard, PlaceCity
from engine.games.indonesia.position import IndonesiaPosition


def cards_each(seats: int) -> int:
    """Return how many city cards a seat holds for each era."""
    return 2 if seats == 2 else 1


def stones_left(isles: Archipelago, position: IndonesiaPosition, size: int) -> int:
    return max(0, isles.stones.get(size, 0) - [*position.cities.values()].count(size))


def possible_cards(isles: Archipelago, position: IndonesiaPosition, seat: str) -> list[str]:
    """Return the seat's cards for this era; with the real cards, all that have not been seen."""
    held = isles.cards if position.hands is None else position.hands.get(seat, ())
    return [c for c in held if isles.cards[c].era == position.era and c not in position.seen_cards]


def card_sites(isles: Archipelago, position: IndonesiaPosition, card: str) -> list[str]:
    if not stones_left(isles, position, 1):
        return []
    occupied = position.occupied
    settled = {isles.province_of[area] for area in position.cities}
    return isles.west_to_east(
        area
        for province in set(isles.cards[card].provinces) - settled
        for area in isles.provinces[province]
        if isles.coast[area] and area not in occupied
    )


def legal_cities(isles: Archipelago, position: IndonesiaPosition) -> list[PlaceCity]:
    """Return one move for each legal site. No move names a card that the app does not know."""
    seat, moves = position.turn, {}
    for card in reversed(possible_cards(isles, position, seat)):
        known = None if position.hands is None else card
        for area in card_sites(isles, position, card):
            moves[area] = PlaceCity(seat=seat, card=known, area=area)
    return [moves[area] for area in isles.west_to_east(moves)]


def dead_cards(isles: Archipelago, position: IndonesiaPosition) -> list[str]:
    """Return the real cards with no legal site that the seat to move might hold and discard."""
    if position.hands is not None:
        return []
    cards = possible_cards(isles, position, position.turn)
    return [card for card in cards if not card_sites(isles, position, card)]


def place_city(
    isles: Archipelago, position: IndonesiaPosition, move: PlaceCity
) -> IndonesiaPosition:
    cards = possible_cards(isles, position, move.seat)
    if move.card is not None:
        if move.card not in cards:
            raise IllegalMoveError(f"{capital(move.seat)} does not hold that card for this era.")
        cards = [move.card]
    province, name = isles.province_of[move.area], isles.name(move.area)
    cards = [card for card in cards if province in isles.cards[card].provinces]
    if not cards:
        raise IllegalMoveError(f"A city goes in a province on the card, and {name} is in none.")
    if any(isles.province_of[city] == province for city in position.cities):
        raise IllegalMoveError(f"{isles.city_name(move.area)} has its one city already.")
    if not isles.coast[move.area]:
        raise IllegalMoveError(f"A city goes on the coast, and {name} is inland.")
    if move.area in position.occupied:
        raise IllegalMoveError(f"A city needs an empty area, and {name} is taken.")
    if move.discard is not None:
        if move.seat not in position.city_turns[1:]:
            raise IllegalMoveError(f"{capital(move.seat)} has no second card.")
        position = _give_up(isles, position, move.seat, (move.discard,))
    else:
        position = position.but(city_turns=position.city_turns[1:])
    is_card_known = move.card or position.hands is not None
    seen = (*position.seen_cards, cards[0]) if is_card_known else position.seen_cards
    return position.but(seen_cards=seen, cities={**position.cities, move.area: 1})


def discard(isles: Archipelago, position: IndonesiaPosition, move: Discard) -> IndonesiaPosition:
    if not dead_cards(isles, position):
        raise IllegalMoveError("Placing is compulsory, and the seat’s card has a legal site.")
    return _give_up(isles, position, move.seat, move.cards)


def _give_up(
    isles: Archipelago, position: IndonesiaPosition, seat: str, cards: tuple[str, ...]
) -> IndonesiaPosition:
    """Discard cards that have no site. The seat then has no further turn in this era."""
    if not set(cards) <= set(dead_cards(isles, position)):
        raise IllegalMoveError("Only a card with no legal site is discarded.")
    turns = tuple(other for other in position.city_turns if other != seat)
    return position.but(seen_cards=(*position.seen_cards, *cards), city_turns=turns)
