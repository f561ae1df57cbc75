"""Whether the app knows enough of the box to play the automa, or only guides the player."""

from collections.abc import Iterator

from engine.core.chance import Fact
from engine.games.harbor import facts, listing, terms
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet


def is_taught(sheet: Sheet) -> bool:
    """Return whether the sheet has all of the Harbor tiles, the tracks and the deck."""
    printed = (facts.TILES, *listing.harbor_facts(sheet), *listing.track_facts(sheet))
    return sheet.knows_deck and all(sheet.colours) and all(map(sheet.value, printed))


def guides(sheet: Sheet, settings: HarborSettings) -> bool:
    """Return whether a game that begins with this sheet is a guided one."""
    return not (settings.learn_while_playing or is_taught(sheet))


def turns_next_card(sheet: Sheet, settings: HarborSettings) -> bool:
    return settings.reveal_next_card or sheet.value(facts.TURNED_CARD) == facts.NEXT


def rulebook_facts(sheet: Sheet, position: HarborPosition) -> Iterator[Fact]:
    """Yield what else a game on a taught sheet needs, as far as that can be told yet."""
    yield from (*facts.GOVERNOR, facts.STARTING_SHIPS, facts.SHIP_SIZES, facts.ROUNDS)
    yield from (facts.dice(track, sheet.colours, len(position.seats)) for track in terms.TRACKS)
    if len(position.humans) > 1:
        yield facts.SECOND_PASS
    yield from (facts.voyage_in(n + 1) for n in range(sheet.number(facts.ROUNDS) or 0))
    for segment in terms.SEGMENTS:
        yield from (facts.pirates(segment), facts.reward(segment))
    yield from (facts.SHIP_ORDER, facts.LAST_SEGMENT)
