"""The Clock step."""

from collections.abc import Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count, with_article
from engine.games.bus.city import City
from engine.games.bus.places import junction_words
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
    # One who leaves a building goes straight into another, if that junction has one to fill.
    left, entered = [], []
    for spot in [*leaving]:
        if beside := [s for s in city.spots_at[city.spots[spot].node] if s in entering]:
            leaving.remove(spot)
            entering.remove(beside[0])
            left.append(spot)
            entered.append(beside[0])
    old, new, chores = before.clock, position.clock, []
    if leaving:
        text = f"Take {count(len(leaving), 'passenger')} out of {_those(leaving, old)}"
        chores.append(_chore(city, text, "Each waits at the building’s junction.", leaving))
    if left:
        who = count(len(left), "passenger")
        text = f"Move {who} from {_those(left, old)} into {_those(entered, new)}"
        chores.append(_chore(city, text, "Each stays at its own junction.", left, entered))
    if entering:
        text = f"Put {count(len(entering), 'waiting passenger')} into {_those(entering, new)}"
        chores.append(_chore(city, text, "Each comes from the building’s junction.", entering))
    return Outcome(position, (*events, *chores))


def _chore(city: City, text: str, detail: str, spots: list[str], to: Sequence[str] = ()) -> Event:
    """Return a chore, which names its junction if it has only one."""
    first, *others = {city.spots[spot].node for spot in spots}
    if not others:
        text, detail = f"{text} at {junction_words(city, first)}", ""
    return Event(text=f"{text}.", detail=detail, hands=True, marks=(*spots, *to), pieces=len(spots))


def _occupied(city: City, position: BusPosition) -> set[str]:
    return {spot for at in position.passengers for spot in occupied_spots(city, position, at)}


def _those(spots: list[str], kind: str) -> str:
    return with_article(kind) if len(spots) == 1 else f"{kind}s"
