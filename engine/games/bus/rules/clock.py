"""The Clock step."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count, with_article
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import occupied_spots
from engine.games.bus.terms import CLOCK_MARK, after


def run_time(position: BusPosition) -> Outcome[BusPosition]:
    clock = after(position.clock)
    event = Event(text=f"Turn the clock hand to {clock}.", hands=True, marks=(CLOCK_MARK,))
    return Outcome(position.but(clock=clock), (event,))


def stop_time(position: BusPosition, seat: str) -> Outcome[BusPosition]:
    stones = max(0, position.stones - 1)
    position = position.but(stones=stones)
    position = position.with_company(seat, stones=position.companies[seat].stones + 1)
    if stones == 0:
        event = Event(text=f"{capital(seat)} has taken the last time stone: the game ends at once.")
        return Outcome(position.but(phase="over"), (event,))
    return Outcome(position, (Event(text=f"The clock stays on {position.clock}."),))


def with_settling(
    city: City, before: BusPosition, decided: Outcome[BusPosition]
) -> Outcome[BusPosition]:
    """Let the passengers leave and enter buildings, once time has run or stopped."""
    position, events = decided
    if position.phase == "over":
        return decided
    position = position.but(new_spots=())
    was, now = _occupied(city, before), _occupied(city, position)
    leaving, entering = sorted(was - now), sorted(now - was)
    out = f"{count(len(leaving), 'passenger')} out of {_those(leaving, before.clock)}"
    into = _those(entering, position.clock)
    if leaving and entering:
        text, detail = (
            f"Take {out}, and put {len(entering)} into {into}.",
            "Each stays at its own junction.",
        )
    elif leaving:
        text, detail = f"Take {out}.", "Each waits at the building’s junction."
    elif entering:
        text = f"Put {count(len(entering), 'passenger')} into {into}."
        detail = "Each comes from the building’s junction."
    else:
        return Outcome(position, events)
    spots = (*leaving, *entering)
    chore = Event(text=text, detail=detail, hands=True, marks=spots, pieces=len(spots))
    return Outcome(position, (*events, chore))


def _occupied(city: City, position: BusPosition) -> set[str]:
    return {spot for at in position.passengers for spot in occupied_spots(city, position, at)}


def _those(spots: list[str], kind: str) -> str:
    return with_article(kind) if len(spots) == 1 else f"{kind}s"
