"""Giving rides."""

from collections.abc import Iterator

from engine.core.speech import Event
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.moves import Ride
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import buildings_at, surplus
from engine.games.bus.terms import Building, stones_mark


def ride_ends(city: City, position: BusPosition, seat: str) -> tuple[list[str], list[str]]:
    """Return a line's junctions with a waiting passenger, and those with a vacant building."""
    line = sorted(set(position.line(seat)))
    counts = {junction: surplus(city, position, junction, position.clock) for junction in line}
    return [j for j in line if counts[j] > 0], [j for j in line if counts[j] < 0]


def legal_rides(city: City, position: BusPosition, seat: str) -> list[Ride]:
    waiting, vacant = ride_ends(city, position, seat)
    return [Ride(seat=seat, start=start, to=to) for start in waiting for to in vacant]


def expected_rides(
    city: City, position: BusPosition, clock: Building, *, uses_up: bool = True
) -> Iterator[tuple[str, list[str]]]:
    """Yield each Vroom marker's seat in order, and the junctions where it would fill a building.

    Each is taken to use first what the fewest later markers reach, and then the westernmost.
    Without `uses_up`, each marker is counted as if it were the first.
    """
    markers = position.on("vroom")
    counts = {junction: surplus(city, position, junction, clock) for junction in city.junctions}
    for index, seat in enumerate(markers):
        line = city.atlas.west_to_east(set(position.line(seat)))
        later = {j: sum(j in position.line(s) for s in markers[index + 1 :]) for j in line}
        line.sort(key=later.__getitem__)
        waiting = [junction for junction in line for _ in range(counts[junction])]
        vacant = [junction for junction in line for _ in range(-counts[junction])]
        rides = list(zip(waiting, vacant, strict=False))[: position.companies[seat].buses]
        for start, to in rides if uses_up else ():
            counts[start] -= 1
            counts[to] += 1
        yield seat, [to for _, to in rides]


def ride(city: City, position: BusPosition, move: Ride) -> BusPosition:
    check_pick_up(city, position, move.seat, move.start)
    _check_on_line(city, position, move.seat, move.to)
    clock, place = position.clock, city.junction_name(move.to)
    if not buildings_at(city, position, move.to, clock):
        raise IllegalMoveError(
            f"A ride ends at a building of the clock’s type, and there is no {clock} at {place}."
        )
    if surplus(city, position, move.to, clock) >= 0:
        raise IllegalMoveError(
            f"A building holds one passenger, and every {clock} at {place} is occupied."
        )
    score = position.companies[move.seat].score + 1
    order = (*(seat for seat in position.scoring_order if seat != move.seat), move.seat)
    position = position.with_passengers(move.start, -1).with_passengers(move.to, 1)
    return position.with_company(move.seat, score=score).but(scoring_order=order)


def scoring_chore(position: BusPosition, seat: str) -> Event:
    """Return the one move of the score disc that follows all of a seat's rides in a row."""
    text = f"Move {capital(seat)}’s score disc to {position.companies[seat].score}."
    return Event(text=text, hands=True, marks=(stones_mark(seat),))


def check_pick_up(city: City, position: BusPosition, seat: str, junction: str) -> None:
    _check_on_line(city, position, seat, junction)
    place = city.junction_name(junction)
    if not position.passengers.get(junction):
        raise IllegalMoveError(f"A ride needs a waiting passenger, and there is none at {place}.")
    if surplus(city, position, junction, position.clock) <= 0:
        raise IllegalMoveError(
            f"A passenger inside a building stays there this round, and nobody waits at {place}."
        )


def _check_on_line(city: City, position: BusPosition, seat: str, junction: str) -> None:
    if junction not in position.line(seat):
        raise IllegalMoveError(
            f"A ride stays on the seat’s own line, and {capital(seat)}’s line does not reach "
            f"{city.junction_name(junction)}."
        )
