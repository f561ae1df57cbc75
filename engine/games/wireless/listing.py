"""Every fact of the sheet, in the order of the editor's tables."""

from collections.abc import Iterator

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import facts, score_facts, terms, tile_facts


def printed_facts(sheet: KnownFacts) -> Iterator[Fact]:
    yield from location_facts(sheet)
    yield from board_facts(sheet)
    yield from tile_facts.printed_facts(sheet)
    yield from (facts.INSTALLATION_BONUS, facts.SECOND_BONUS)
    yield from score_facts.printed_facts(sheet)


def location_facts(sheet: KnownFacts) -> Iterator[Fact]:
    tracks = sheet.number(facts.TRACKS) or terms.MOST_TRACKS
    for location in terms.LOCATIONS:
        yield from (facts.bonus(location), facts.track(location, tracks))
        yield from (facts.target(location, reach) for reach in range(len(terms.REACHES)))


def board_facts(sheet: KnownFacts) -> Iterator[Fact]:
    tracks = sheet.number(facts.TRACKS) or terms.MOST_TRACKS
    yield from (facts.TRACKS, facts.COLUMNS, facts.NATIONS_SPACES, facts.FLAGS)
    yield from (facts.CONTRACTS_SPACES, facts.LOWEST_STATION, facts.LEVELS, facts.LAST_LINK)
    yield from (facts.signals(track) for track in range(1, tracks + 1))
    for column in range(1, (sheet.number(facts.COLUMNS) or terms.MOST_COLUMNS) + 1):
        for number in range(1, terms.MOST_SPACES + 1):
            yield (space := facts.space(column, number))
            if sheet.value(space) == facts.NO_SPACE:
                break
