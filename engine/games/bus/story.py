"""The story of a game of Bus: rides by round, and the buses that stayed empty."""

from collections.abc import Iterator, Sequence

from engine.core.story import Chapter, Chart, Row, Series, own_first, summed
from engine.core.timeline import Timeline
from engine.core.words import capital, count, listed
from engine.games.bus.game import Bus
from engine.games.bus.position import BusPosition
from engine.games.bus.ride_log import Round, ride_log

_EMPTY_BUSES = (
    "Each Vroom marker may give one ride for each of the seat’s buses. A bus that gave none is "
    "counted under “No passenger” if nobody was waiting on the line by then, and under “No "
    "building” if somebody was, but the line had no vacant building of the clock’s type."
)


def tell(game: Bus, timeline: Timeline, seat: str) -> tuple[Chapter, ...]:
    rounds, position = ride_log(game.city, timeline), timeline.position
    rival = next(each.seat for each in game.standings(position) if each.seat != seat)
    return _rides(timeline, rounds, seat, rival), _buses(rounds, seat)


def _rides(timeline: Timeline, rounds: Sequence[Round], seat: str, rival: str) -> Chapter:
    start, position = timeline.position_at(0), timeline.position
    seats, companies = own_first(position.colours, seat), position.companies
    rows: list[Row] = [(each.number, *(each.rides[s] for s in seats)) for each in rounds]
    carried = {s: start.companies[s].score for s in seats}
    entered = [companies[s].score - carried[s] - sum(r.rides[s] for r in rounds) for s in seats]
    extras: tuple[Row, ...] = (
        ("Earlier", *carried.values()),
        ("Entered by hand", *entered),
        ("Time stones", *(-companies[s].stones for s in seats)),
    )
    rows += [row for row in extras if any(row[1:])]
    series = (
        Series(name=capital(s), colour=s, values=tuple(each.rides[s] for each in rounds))
        for s in seats
    )
    return Chapter(
        id="rides",
        title="Rides by round",
        text=" ".join(_ride_sentences(position, rounds, seat, rival)),
        table=summed(("Round", *map(capital, seats)), rows, "Score") if rows else None,
        chart=_chart("Rides", rounds, *series) if rounds else None,
    )


def _ride_sentences(
    position: BusPosition, rounds: Sequence[Round], seat: str, rival: str
) -> Iterator[str]:
    who, other = capital(seat), capital(rival)
    own, theirs = (sum(each.rides[s] for each in rounds) for s in (seat, rival))
    if not any(each.rides for each in rounds):
        yield "Nobody has given a ride."
        return
    best = "the best of the others"
    yield f"{who} gave {count(own, 'ride')}, and {other}, {best}, gave {theirs}."
    sign = 1 if own > theirs else -1
    widest = max(rounds, key=lambda each: sign * (each.rides[seat] - each.rides[rival]))
    if own != theirs:
        ahead, behind = (seat, rival)[::sign]
        yield (
            f"{capital(ahead)} gained most in round {widest.number}, with "
            f"{count(widest.rides[ahead], 'ride')} to {widest.rides[behind]}."
        )
    last = max((each.number for each in rounds if each.markers[seat]), default=0)
    missed = sum(each.rides.total() for each in rounds if each.number > last)
    if last and missed and not position.companies[seat].markers:
        yield (
            f"{who} spent its last marker in round {last}, and the others gave "
            f"{count(missed, 'ride')} in the rounds after it."
        )


def _buses(rounds: Sequence[Round], seat: str) -> Chapter:
    who = capital(seat)
    chapter = Chapter(id="buses", title="Full and empty buses", text=f"No bus of {who}’s has run.")
    rides, empty = [each.rides[seat] for each in rounds], [each.empty(seat) for each in rounds]
    if not any(rides + empty):
        return chapter
    columns = {
        "Action markers": [each.markers[seat] for each in rounds],
        "Rides": rides,
        "No passenger": [each.no_passenger[seat] for each in rounds],
        "No building": [each.no_building[seat] for each in rounds],
    }
    if rounds[-1].cut_off[seat]:
        columns["Game ended"] = [each.cut_off[seat] for each in rounds]
    rows = [*zip((each.number for each in rounds), *columns.values(), strict=True)]
    return chapter.but(
        text=" ".join(_bus_sentences(rounds, seat)),
        table=summed(("Round", *columns), rows),
        chart=_chart(
            f"{who}’s buses",
            rounds,
            Series(name="Gave a ride", colour=seat, values=(*rides,)),
            Series(name="Stayed empty", colour=seat, values=(*empty,), is_pale=True),
        ),
        note=_EMPTY_BUSES,
    )


def _bus_sentences(rounds: Sequence[Round], seat: str) -> Iterator[str]:
    rides = sum(each.rides[seat] for each in rounds)
    causes = {
        "for want of a waiting passenger": sum(each.no_passenger[seat] for each in rounds),
        "for want of a vacant building": sum(each.no_building[seat] for each in rounds),
        "because the last time stone ended the game": sum(each.cut_off[seat] for each in rounds),
    }
    if not (empty := sum(causes.values())):
        yield f"Every bus that {capital(seat)} sent out gave a ride."
        return
    room = count(rides + empty, "ride")
    yield f"{capital(seat)}’s Vroom markers had room for {room}, and gave {rides or 'none'}."
    yield f"It lost {listed(f'{number} {why}' for why, number in causes.items() if number)}."
    worst = max(rounds, key=lambda each: each.empty(seat))
    if worst.empty(seat) > 1:
        yield f"In round {worst.number}, {worst.empty(seat)} buses stayed empty."


def _chart(title: str, rounds: Sequence[Round], *series: Series) -> Chart:
    steps = tuple(str(each.number) for each in rounds)
    return Chart(title=title, kind="stacked", step_name="Round", steps=steps, series=series)
