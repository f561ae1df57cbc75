"""Installation, Transmission, Modulation and Funding, and the steps that follow from them."""

from collections.abc import Iterator, Sequence

from engine.core.words import count
from engine.errors import IllegalMoveError
from engine.games.wireless.moves import Discard, Follow, Gain, Reward
from engine.games.wireless.position import (
    BonusDue,
    DiscardDue,
    Due,
    GainDue,
    RewardDue,
    StationDue,
    Tile,
    Visit,
    WirelessPosition,
    toggled,
)
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import SENDING_SIDE, Action, Bonus, Side, side_of


def next_side(sheet: Sheet, position: WirelessPosition) -> Side | None:
    """Return the kind of the station that goes on the map next, if it is known."""
    due = position.next_due
    return due.side if isinstance(due, StationDue) else sheet.station_side(position.stations_left)


def obstacle(sheet: Sheet, position: WirelessPosition, action: Action) -> str | None:
    """Return why an action cannot be carried out, if it cannot."""
    if action == "funding":
        return None if position.credits else "no Credit token is left on its board"
    if side := SENDING_SIDE.get(action):
        is_laid = position.laid_of(side)
        return None if is_laid else f"no {side.title()} Installation tile is on the map"
    if not position.stations_left:
        return "no station is left on its board"
    side = next_side(sheet, position)
    if not position.face_down_of(side):
        return f"no {f'{side.title()} ' if side else ''}Installation tile is left to reveal"
    return None


def signals_to_send(sheet: Sheet, position: WirelessPosition) -> int:
    wanted = sheet.settings.signals_sent
    return wanted if position.is_guide else min(wanted, position.ready)


def install(sheet: Sheet, position: WirelessPosition, location: int) -> WirelessPosition:
    side = next_side(sheet, position)
    if side and side != side_of(location):
        raise IllegalMoveError(f"The next station is {side.title()}, and tile {location} is not.")
    if location not in position.face_down:
        raise IllegalMoveError(f"Installation tile {location} is not in its stack.")
    is_starting = isinstance(position.next_due, StationDue)
    return _then(position, RewardDue(location=location)).but(
        stations_left=position.stations_left - (not is_starting),
        face_down=toggled(position.face_down, location, False),
        laid=toggled(position.laid, location, True),
        stations=toggled(position.stations, location, True),
    )


def reward(
    sheet: Sheet, position: WirelessPosition, location: int, move: Reward
) -> WirelessPosition:
    left = sheet.signals_on(position, move.track)
    if left is not None and move.signals > left:
        raise IllegalMoveError(f"Progress track {move.track} has {count(left, 'Signal')} left.")
    gains = [GainDue(bonus=move.bonus, location=location)] if move.bonus else []
    position = _noted(sheet, position, Visit(location=location), is_paid=bool(gains))
    return _then(position, *gains).but(
        taken={**position.taken, move.track: position.taken.get(move.track, 0) + move.signals},
        ready=position.ready + move.signals,
    )


def send(sheet: Sheet, position: WirelessPosition, location: int) -> WirelessPosition:
    if location not in position.laid:
        raise IllegalMoveError(f"Installation tile {location} is not on the map.")
    signals = signals_to_send(sheet, position)
    position = _then(position, DiscardDue(location=location))
    if position.is_guide:
        return position
    return position.but(ready=position.ready - signals, sent={**position.sent, location: signals})


def discard(
    sheet: Sheet, position: WirelessPosition, location: int, move: Discard
) -> WirelessPosition:
    sent = position.sent.get(location, 0)
    if len(move.bonuses) > sent:
        most = count(sent, "bonus", "bonuses")
        raise IllegalMoveError(f"It sent {count(sent, 'Signal')}, so it gains at most {most}.")
    if move.link and side_of(location) != "modulated":
        raise IllegalMoveError("Only a Modulation moves it along the Permanent Links track.")
    gains = [*_gains_along(sheet, location, move.bonuses)]
    for reach in range(sent):
        is_paid = any(gain.reach == reach for gain in gains)
        position = _noted(sheet, position, Visit(location=location, reach=reach), is_paid)
    by_rule = [BonusDue(location=location, is_along_arrow=True)]
    return _then(position, *(by_rule if position.is_guide else gains)).but(
        laid=toggled(position.laid, location, False),
        link=sheet.next_link(position) if move.link else position.link,
    )


def _gains_along(sheet: Sheet, location: int, bonuses: Sequence[Bonus]) -> Iterator[GainDue]:
    """Yield each bonus with the target that shows it. An overruled bonus may have none."""
    shown = {reach: sheet.value(sheet.target_bonus(location, reach)) for reach in (0, 1)}
    for bonus in bonuses:
        reach = next((reach for reach, value in shown.items() if value == bonus), None)
        if reach is None:
            yield GainDue(bonus=bonus)
        else:
            del shown[reach]
            yield GainDue(bonus=bonus, location=location, reach=reach)


def fund(position: WirelessPosition) -> WirelessPosition:
    tycoon = GainDue(bonus="tycoon", origin="funding")
    return _then(position, tycoon).but(credits=position.credits - 1)


def gain(sheet: Sheet, position: WirelessPosition, move: Gain) -> WirelessPosition:
    if move.level and move.bonus != "tycoon":
        raise IllegalMoveError("Only a Tycoon has a level.")
    due, position = position.next_due, _then(position)
    if move.bonus == "flag" or move.bonus == "contract":
        if move.column or move.patent:
            raise IllegalMoveError("Only Technology and Tycoon tiles reach Action Boxes.")
        if move.bonus == "flag":
            return position.but(flags=position.flags + 1)
        return position.but(contracts=position.contracts + 1)
    if move.column is None:
        raise IllegalMoveError(f"A {move.bonus.title()} tile needs a column.")
    if not sheet.has_room(position, move.column):
        raise IllegalMoveError(f"The automa’s board has no free space in column {move.column}.")
    is_starting = isinstance(due, GainDue) and due.origin == "starting group"
    tile = Tile(kind=move.bonus, level=move.level, patent=move.patent, is_starting=is_starting)
    column = (*position.columns.get(move.column, ()), tile)
    return position.but(columns={**position.columns, move.column: column})


def forgo(sheet: Sheet, position: WirelessPosition) -> WirelessPosition:
    if isinstance(due := position.next_due, GainDue) and due.location:
        visit = Visit(location=due.location, reach=due.reach)
        position = _noted(sheet, position, visit, is_paid=False)
    return _then(position)


def follow(sheet: Sheet, position: WirelessPosition, due: Due, move: Follow) -> WirelessPosition:
    if isinstance(due, RewardDue):
        position = _noted(sheet, position, Visit(location=due.location), is_paid=move.bonus)
    if not move.bonus:
        return _then(position)
    if not isinstance(due, RewardDue):
        raise IllegalMoveError("Only a new station goes on to its Location’s bonus.")
    return _then(position, BonusDue(location=due.location))


def _noted(
    sheet: Sheet, position: WirelessPosition, visit: Visit, is_paid: bool
) -> WirelessPosition:
    if not sheet.settings.may_withhold_bonuses:
        return position
    others = (*(each for each in position.unpaid if each != visit),)
    return position.but(unpaid=others if is_paid else (*others, visit))


def _then(position: WirelessPosition, *following: Due) -> WirelessPosition:
    """Return the position with the step that was due done, and these steps next."""
    return position.but(due=(*following, *position.due[1:]))
