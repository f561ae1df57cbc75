"""Each seat's rides and empty buses, round by round, read from a game's stored steps."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.core.story import Transition, transitions
from engine.core.timeline import Timeline
from engine.games.bus.city import City
from engine.games.bus.moves import Choose, Ride, StopTime
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.vroom import ride_ends


@dataclass
class Round:
    """The figures of one round, by seat."""

    number: int
    markers: Counter[str] = field(default_factory=Counter)
    rides: Counter[str] = field(default_factory=Counter)
    no_passenger: Counter[str] = field(default_factory=Counter)
    """Buses that stayed empty because nobody waited on the line."""
    no_building: Counter[str] = field(default_factory=Counter)
    """Buses that stayed empty although somebody waited: the line had no vacant building."""
    cut_off: Counter[str] = field(default_factory=Counter)
    """Buses that never ran, because the last time stone ended the game."""

    def empty(self, seat: str) -> int:
        return self.no_passenger[seat] + self.no_building[seat] + self.cut_off[seat]


def ride_log(city: City, timeline: Timeline) -> list[Round]:
    rounds: dict[int, Round] = {}
    for each in transitions(timeline):
        before, _, move, after = each
        if not before.round or (move is None and before.phase != "vroom"):
            continue
        now = rounds.setdefault(before.round, Round(before.round))
        if isinstance(move, Choose):
            now.markers[move.seat] += 1
        elif isinstance(move, Ride):
            now.rides[move.seat] += 1
        for seat, buses in _closed_markers(each):
            if isinstance(move, StopTime) and not after.stones:
                now.cut_off[seat] += buses
            else:
                # No passenger moves between the marker's last chance and the next decision.
                waiting, _ = ride_ends(city, after, seat)
                (now.no_building if waiting else now.no_passenger)[seat] += buses
    return [rounds[number] for number in sorted(rounds)]


def _closed_markers(transition: Transition) -> Iterator[tuple[str, int]]:
    """Yield the seat of each Vroom marker that a step finished with, and its unused buses."""
    before: BusPosition = transition.before
    after: BusPosition = transition.after
    move, markers = transition.move, before.on("vroom")
    if isinstance(move, Choose) and move.action == "vroom":
        markers += (move.seat,)
    if before.phase == "over":
        return
    if after.phase == "vroom":
        markers = markers[: after.slot or 0]
    elif after.round <= before.round and after.phase != "over":
        return
    running = before.slot if before.phase == "vroom" else None
    for slot in range(running or 0, len(markers)):
        seat = markers[slot]
        if slot == running:
            yield seat, before.left - isinstance(move, Ride)
        else:
            yield seat, after.companies[seat].buses
