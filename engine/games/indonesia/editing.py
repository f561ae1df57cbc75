"""What Indonesia's boards are made of, and how a game moves onto an edited one."""

from engine.core.words import capital
from engine.games.indonesia import corrections
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import IndonesiaPosition
from engine.geometry.blueprint import Blueprint, Kind

BLUEPRINT = Blueprint(
    regions=(Kind("land", "land area", "grey"), Kind("sea", "sea", "blue")),
    links=(Kind("crossing", "crossing", "red"),),
    group="province",
    group_fields=("province", "provinces"),
    filler="sea",
    reachable=("land", "sea"),
    size=(1000, 560),
    # The smallest area of the printed map holds a disc of 9.7.
    least_room=8,
)


def refit(
    old: Archipelago, new: Archipelago, position: IndonesiaPosition
) -> tuple[IndonesiaPosition, list[str]]:
    lost = []
    for area in old.west_to_east(position.cities.keys() - new.land.keys()):
        lost.append(f"The city of {old.city_name(area)}")
        position = corrections.clear_area(position, area)
    for company in position.companies.values():
        piece, room = ("ship", new.water) if company.is_shipping else ("good", new.land)
        name, gone = old.company_name(company), [p for p in company.places if p not in room]
        lost += [f"A {piece} of {name} in {old.name(place)}" for place in gone]
        position = position.with_company(
            company.but(places=tuple(place for place in company.places if place in room))
        )
    for deed in sorted(old.deeds.keys() - new.deeds.keys()):
        if deed in position.offer or position.company_of(deed):
            lost.append(f"The deed {capital(old.deed_name(deed))}")
            position = corrections.set_deed(old, position, deed)
    hands = position.hands or {}
    for seat, hand in hands.items():
        gone = [card for card in hand if card not in new.cards]
        lost += [f"A city card of {capital(seat)}" for _ in gone]
    kept = {seat: tuple(card for card in hand if card in new.cards) for seat, hand in hands.items()}
    seen = tuple(card for card in position.seen_cards if card in new.cards)
    return position.but(hands=position.hands and kept, seen_cards=seen), lost
