"""Every fact of the sheet, in the order of the editor's tables."""

from collections.abc import Iterator

from engine.core.chance import Fact
from engine.games.harbor import facts, terms
from engine.games.harbor.sheet import Sheet


def printed_facts(sheet: Sheet) -> Iterator[Fact]:
    yield from (facts.TILES, facts.ROUNDS, facts.SHIP_SIZES, facts.STARTING_SHIPS)
    yield from (facts.SECOND_PASS, facts.SHIP_ORDER, facts.LAST_SEGMENT, facts.TURNED_CARD)
    yield from facts.GOVERNOR
    for track in terms.TRACKS:
        yield facts.colour(track, sheet.colours[: track - 1])
        yield from (facts.dice(track, sheet.colours, seats) for seats in terms.SEAT_COUNTS)
    yield from harbor_facts(sheet)
    yield from track_facts(sheet)
    for row in sheet.deck_facts:
        yield from row
    for number in range(sheet.number(facts.STARTING_SHIPS) or 0):
        yield from facts.card("ship", number + 1, is_starting=True).values()
    for kind in terms.CARD_KINDS:
        for card in sheet.card_facts(kind):
            yield from card.values()
    # The first round's Voyage comes up before the number of rounds does.
    yield from (facts.voyage_in(n + 1) for n in range(sheet.number(facts.ROUNDS) or 1))
    for segment in terms.SEGMENTS:
        yield from (facts.pirates(segment), facts.reward(segment))


def harbor_facts(sheet: Sheet) -> Iterator[Fact]:
    yield from map(facts.slots, sheet.tiles)
    for tile in sheet.tiles:
        for slot in sheet.slots(tile):
            shows, *both = facts.slot(tile, slot, sheet.colours)
            yield shows
            if sheet.value(shows) == facts.BOTH:
                yield from both


def track_facts(sheet: Sheet) -> Iterator[Fact]:
    for track in terms.TRACKS:
        for space in sheet.spaces(track):
            yield from _icon(sheet, space)
    for track in terms.TRACKS[:-1]:
        for first, second, icon in sheet.link_facts(track):
            yield first
            if sheet.number(first):
                yield second
                yield from _icon(sheet, icon)


def _icon(sheet: Sheet, icon: Fact) -> Iterator[Fact]:
    yield icon
    if sheet.value(icon) == "prestige":
        yield facts.amount(icon)
    elif sheet.value(icon) == "ship":
        yield sheet.sizes_of(icon)
