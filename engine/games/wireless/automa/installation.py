"""Where a station goes, and what it brings in."""

from engine.core.chance import Choice
from engine.core.facts import NO, YES, named
from engine.core.mind import Mind
from engine.core.words import count
from engine.games.wireless import facts
from engine.games.wireless.moves import Idle, Install, Reward
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.actions import next_side
from engine.games.wireless.sheet import Sheet, as_bonus
from engine.games.wireless.terms import (
    SIGNALS_IF_EMPTY,
    SIGNALS_IF_OCCUPIED,
    STATIONS_MARK,
    Bonus,
    Side,
    location_mark,
    track_mark,
)

_YES_OR_NO = named((YES, "Yes"), (NO, "No, it was empty"))


def starting_station(position: WirelessPosition, mind: Mind, side: Side) -> Install | Idle:
    mind.note("It starts with one station of each kind", clause="starting stations")
    if not position.face_down_of(side):
        mind.note(f"No {side.title()} Installation tile is left to reveal", ruling=True)
        return Idle(seat=position.automa, action="installation")
    return _reveal_tile(position, mind, side)


def install(sheet: Sheet, position: WirelessPosition, mind: Mind) -> Install:
    side = next_side(sheet, position)
    assert side, "the lowest station has been asked for"
    mind.note(f"Its lowest station is {side.title()}", [STATIONS_MARK], clause="lowest station")
    return _reveal_tile(position, mind, side)


def reward(sheet: Sheet, position: WirelessPosition, mind: Mind, location: int) -> Reward:
    ask, marks = mind.chance.fact, [location_mark(location)]
    mind.note(f"Its new station stands on Location {location}", marks)
    bonus = as_bonus(ask(facts.bonus(location)))
    track = int(ask(facts.track(location, int(ask(facts.TRACKS)))))
    mind.note(f"The reward icon there is that of Progress track {track}", [track_mark(track)])
    ask(facts.signals(track))
    signals = left = sheet.signals_on(position, track) or 0
    # With so few left, it makes no difference whether the Location was empty.
    if left > SIGNALS_IF_OCCUPIED:
        company = _company(sheet, position, mind, location)
        signals = SIGNALS_IF_OCCUPIED if company else SIGNALS_IF_EMPTY
        alone = "No neutral token is there" if position.phase == "setup" else "It was empty"
        mind.note(f"{company or alone}: {signals} Signals", marks, clause="signals")
    else:
        text = f"That track has {count(left, 'Signal')} left, and gives what it has"
        mind.note(text, [track_mark(track)], ruling=True, clause="short track")
    bonus = _bonus(sheet, position, mind, bonus)
    return Reward(seat=position.automa, track=track, signals=signals, bonus=bonus)


def _reveal_tile(position: WirelessPosition, mind: Mind, side: Side) -> Install:
    tiles = [Choice(value=str(n), label=f"tile {n}") for n in position.face_down_of(side)]
    (tile,) = mind.draw(f"Top {side.title()} Installation tile", tiles)
    return Install(seat=position.automa, location=int(tile))


def _company(sheet: Sheet, position: WirelessPosition, mind: Mind, location: int) -> str | None:
    """What was on the Location before the station, if anything that counts."""
    if sheet.has_neutral_token(location):
        return f"A neutral token lies on every {sheet.settings.neutral_bonus.title()} Location"
    if position.phase == "setup":
        return None
    if sheet.signals_at(position, location):
        return "One of its own Signals is there"
    if location in position.marked:
        return "A piece of yours is there"
    if sheet.settings.marks_every_location:
        return None
    question = f"Was anything on Location {location} before this station?"
    return "It was not empty" if mind.chance.ask(question, _YES_OR_NO) == YES else None


def _bonus(
    sheet: Sheet, position: WirelessPosition, mind: Mind, bonus: Bonus | None
) -> Bonus | None:
    is_starting = position.phase == "setup"
    if bonus is None:
        mind.note("The Location has no bonus for it")
    elif is_starting or sheet.settings.installation_bonus:
        text = f"It gains the Location’s bonus, a {bonus.title()}"
        mind.note(text, ruling=not is_starting, clause="location bonus")
        return bonus
    else:
        mind.note("By your house rule an Installation gains no bonus")
    return None
