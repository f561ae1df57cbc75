"""Transmission and Modulation."""

from engine.core.mind import Mind, Options, Preference, lowest
from engine.games.wireless import facts
from engine.games.wireless.moves import Discard, Send
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.sheet import Sheet, as_bonus
from engine.games.wireless.terms import (
    LINKS_MARK,
    READY_MARK,
    Bonus,
    Side,
    arrow_mark,
    location_mark,
    side_of,
)

_SHORTAGES = {
    0: "Its Ready area is empty, so it sends nothing",
    1: "It has one Signal ready, which goes to the nearer Location",
}


def send(position: WirelessPosition, mind: Mind, side: Side) -> Send:
    tiles = Options(
        f"{side.title()} Installation tiles on the map",
        position.laid_of(side),
        marks=lambda tile: [location_mark(tile)],
    )
    lowest_number: Preference[int] = lowest("number", float)
    location = mind.choose(tiles, lowest_number)
    if shortage := _SHORTAGES.get(position.ready):
        mind.note(shortage, [READY_MARK], ruling=True, clause="short Ready area")
    return Send(seat=position.automa, location=location)


def arrive(sheet: Sheet, position: WirelessPosition, mind: Mind, location: int) -> Discard:
    mind.note(f"It gains what lies along the arrow of tile {location}", [arrow_mark(location)])
    reaches = range(position.sent.get(location, 0))
    bonuses = [bonus for reach in reaches if (bonus := _bonus_at(sheet, mind, location, reach))]
    mind.note("The tile has been used, and leaves the map", [location_mark(location)])
    link = side_of(location) == "modulated" and _can_link(position, mind)
    return Discard(seat=position.automa, bonuses=(*bonuses,), link=link)


def _bonus_at(sheet: Sheet, mind: Mind, location: int, reach: int) -> Bonus | None:
    bonus = as_bonus(mind.chance.fact(sheet.target_bonus(location, reach)))
    found = f"a {bonus.title()}" if bonus else "no bonus"
    text = f"A Signal reached {sheet.target_name(location, reach)}: {found}"
    mind.note(text, [arrow_mark(location)], clause="signal bonus")
    return bonus


def _can_link(position: WirelessPosition, mind: Mind) -> bool:
    if position.link >= int(mind.chance.fact(facts.LAST_LINK)):
        text = "It is at the end of the Permanent Links track, and stays there"
        mind.note(text, [LINKS_MARK], ruling=True, clause="last link")
        return False
    mind.note("A Modulation also earns one Permanent Links space, without its bonus", [LINKS_MARK])
    return True
