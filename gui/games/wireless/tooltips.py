"""The name and the tooltip of each mark."""

from collections.abc import Iterator

from engine.core.words import capital, count, listed
from engine.games.wireless import facts, terms
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.scoring import holdings
from engine.games.wireless.sheet import Sheet
from gui.game_kit.schematic import NOT_KNOWN
from gui.games.wireless.marks import ARROWS, COLUMNS, LOCATIONS, STACKS, TRACKS
from gui.games.wireless.side_board import LEFT_TO_THE_PLAYER, TITLES


def name_of(mark: str) -> str:
    if location := LOCATIONS.get(mark):
        return f"Location {location}, {terms.side_of(location).title()}"
    if location := ARROWS.get(mark):
        return f"What tile {location} points to"
    if track := TRACKS.get(mark):
        return f"Progress track {track}"
    if column := COLUMNS.get(mark):
        return f"Column {column}"
    if group := STACKS.get(mark):
        return f"Action stack {group}"
    return TITLES[mark]


def describe(sheet: Sheet, position: WirelessPosition, mark: str) -> str:
    name = name_of(mark)
    if location := LOCATIONS.get(mark):
        return "\n".join([name, *_location(sheet, position, location)])
    if location := ARROWS.get(mark):
        return "\n".join(_targets(sheet, location))
    if track := TRACKS.get(mark):
        left = sheet.signals_on(position, track)
        return f"{name}\nSignals: {NOT_KNOWN if left is None else left}"
    if column := COLUMNS.get(mark):
        tiles = position.columns.get(column, ())
        names = "\n".join(
            tile.kind.title() + ", with a Patent" * tile.patent for tile in tiles[::-1]
        )
        return f"{name}\n{names or 'Empty'}\nA brass square is an Action Box."
    if group := STACKS.get(mark):
        stack = position.stacks.get(group, {})
        names = listed(f"{n} {action.title()}" for action, n in stack.items() if n)
        return f"{name}\n{names or 'Empty'}"
    if position.is_guide and mark in LEFT_TO_THE_PLAYER:
        return f"{name}\nOn your table: a guide does not follow it."
    held = holdings(position)
    contents = {
        terms.READY_MARK: count(position.ready, "Signal"),
        terms.NATIONS_MARK: held["flags"],
        terms.CONTRACTS_MARK: held["contracts"],
        terms.STATIONS_MARK: f"{position.stations_left} on its board",
        terms.CREDITS_MARK: f"{position.credits} on its board",
        terms.TILES_MARK: f"Face down: {listed(map(str, position.face_down)) or 'none'}",
        terms.DISPLAY_MARK: "On your table: the app cannot see which tiles lie there.",
        terms.CREDIT_AREA_MARK: f"The automa has {held['credits']}",
        terms.LINKS_MARK: f"The automa is on space {position.link}",
    }
    return f"{name}\n{contents[mark]}"


def _location(sheet: Sheet, position: WirelessPosition, location: int) -> Iterator[str]:
    yield f"Bonus: {_bonus(sheet.value(facts.bonus(location)))}"
    yield f"Progress track: {sheet.track_of(location) or NOT_KNOWN}"
    signals = sheet.signals_at(position, location)
    pieces = [
        (location in position.stations, "the automa’s station"),
        (location in position.laid, "its Installation tile"),
        (signals > 0, f"{count(signals, 'Signal')} of the automa’s"),
        (sheet.has_neutral_token(location), "a neutral token"),
        (location in position.marked, "a piece of yours"),
    ]
    if here := [name for is_here, name in pieces if is_here]:
        yield f"Here: {listed(here)}"


def _targets(sheet: Sheet, location: int) -> Iterator[str]:
    yield f"Tile {location} points to"
    for reach in range(len(terms.REACHES)):
        bonus = _bonus(sheet.value(sheet.target_bonus(location, reach)))
        yield f"{capital(sheet.target_name(location, reach))}: {bonus}"


def _bonus(value: str | None) -> str:
    return {None: NOT_KNOWN, facts.NO_BONUS: "none"}.get(value) or str(value).title()
