"""A whole box, in the shares in which it is taught. Each share goes by what is known so far."""

from collections.abc import Iterator

from engine.core.chance import Fact
from engine.core.facts import NO, KnownFacts
from engine.errors import IllegalMoveError
from engine.games.wireless import facts, terms, tile_facts
from engine.games.wireless.chart import number_of
from engine.games.wireless.sheet import Sheet

SPACES = range(1, terms.MOST_SPACES + 1)


def counted(sheet: KnownFacts, fact: Fact) -> range:
    """Return the tracks, columns or levels that a fact counts. Until it is told, there is one."""
    return range(1, (sheet.number(fact) or 1) + 1)


def board_facts(sheet: KnownFacts) -> Iterator[Fact]:
    yield facts.TRACKS
    if sheet.value(facts.TRACKS):
        yield from map(facts.signals, counted(sheet, facts.TRACKS))
    yield from (facts.NATIONS_SPACES, facts.FLAGS, facts.CONTRACTS_SPACES, facts.COLUMNS)
    yield from (facts.LOWEST_STATION, facts.LEVELS, facts.LAST_LINK)


def column_facts(sheet: KnownFacts, column: int) -> Iterator[Fact]:
    """Yield the spaces of a column, up to the first that it lacks."""
    for number in SPACES:
        yield (space := facts.space(column, number))
        if sheet.value(space) == facts.NO_SPACE:
            return


def height(sheet: KnownFacts, column: int) -> int | None:
    """Return how many spaces a column has, once all of them are known."""
    told = [sheet.value(fact) for fact in column_facts(sheet, column)]
    return len(told) - told.count(facts.NO_SPACE) if all(told) else None


def with_top(sheet: KnownFacts, column: int, top: int) -> dict[str, str]:
    """Return the facts of a column that ends here, and has only the Action Boxes told so far."""
    told = {}
    for number in SPACES:
        space = facts.space(column, number)
        if number <= top:
            is_box = sheet.value(space) == facts.ACTION_BOX
            told[space.key] = facts.ACTION_BOX if is_box else NO
        elif number == top + 1:
            told[space.key] = facts.NO_SPACE
        elif sheet.value(space):
            told[space.key] = ""
    return told


def with_box_toggled(sheet: KnownFacts, column: int, number: int) -> dict[str, str]:
    space = facts.space(column, number)
    if space not in column_facts(sheet, column) or sheet.value(space) == facts.NO_SPACE:
        raise IllegalMoveError(f"That is above the top of column {column}. Move its top first.")
    return {space.key: NO if sheet.value(space) == facts.ACTION_BOX else facts.ACTION_BOX}


def track_of(sheet: KnownFacts, location: int) -> Fact:
    return facts.track(location, sheet.number(facts.TRACKS) or terms.MOST_TRACKS)


def location_facts(sheet: KnownFacts) -> dict[int, tuple[Fact, Fact]]:
    return {n: (facts.bonus(n), track_of(sheet, n)) for n in terms.LOCATIONS}


def arrow_facts(sheet: Sheet) -> dict[tuple[int, int], Fact]:
    """Return what is left to tell of each arrow's targets, by Location and reach.

    A drawn arrow tells its target, of which only an unnumbered one needs its bonus, once.
    """
    found, seen = {}, set()
    for location in terms.LOCATIONS:
        for reach in range(len(terms.REACHES)):
            node = sheet.chart.target(location, reach)
            if node is None:
                found[location, reach] = facts.target(location, reach)
            elif not (number_of(node) or node.id in seen):
                seen.add(node.id)
                found[location, reach] = sheet.target_bonus(location, reach)
    return found


def supply_facts(sheet: KnownFacts) -> dict[tuple[terms.TileKind, int], Fact]:
    columns = counted(sheet, facts.COLUMNS)
    return {(k, n): tile_facts.supply(k, n) for k in tile_facts.TECHNOLOGIES for n in columns}


def tycoon_facts(sheet: KnownFacts) -> dict[int, Fact]:
    columns = sheet.number(facts.COLUMNS) or terms.MOST_COLUMNS
    return {n: tile_facts.tycoon_column(n, columns) for n in counted(sheet, facts.LEVELS)}


def rule_facts(sheet: KnownFacts) -> Iterator[Fact]:
    """Yield the doubts that the owner's rulebook settles."""
    yield from (facts.INSTALLATION_BONUS, facts.SECOND_BONUS)
    yield from (f for f in tile_facts.printed_facts(sheet) if not f.key.startswith("tiles."))
