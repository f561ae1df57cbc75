"""The Clock: a die, modified by whose rides each outcome would allow."""

from collections.abc import Iterator

from engine.core.mind import Mind
from engine.core.reasons import Row
from engine.core.words import capital, count
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import AdvanceTime, StopTime
from engine.games.bus.rules.clock import stop_time
from engine.games.bus.rules.passengers import surplus
from engine.games.bus.rules.scoring import standings
from engine.games.bus.terms import Building


def decide_time(view: Outlook, mind: Mind) -> StopTime | AdvanceTime:
    position, each = view.position, view.settings.clock_per_ride
    if position.on("vroom"):
        text = "A high total lets time run. Each ride that Vroom would give moves the total by"
        mind.note(
            f"{text} {each}, towards what helps the automas and hinders the humans",
            clause="modifiers",
        )
    if len(position.on("vroom")) > 1:
        text = "Each Vroom marker uses up passengers and buildings, first those that the fewest"
        mind.note(f"{text} later markers reach", ruling=True, clause="counting rides")
    modifier = _modifier(view, mind, "runs", view.destination, for_automa=each)
    modifier += _modifier(view, mind, "stops", position.clock, for_automa=-each)
    (face,) = mind.roll("Whether to stop time")
    total, limit = face + modifier, view.settings.stop_time_up_to
    stops = total <= limit
    verdict = f"{limit} or less stops time" if stops else f"more than {limit} lets time run"
    mind.note(f"{face} modified by {modifier:+} makes {total}, and {verdict}", clause="clock roll")
    if stops and position.stones <= 1:
        stops = _takes_last_stone(view, mind)
    return StopTime(seat=view.seat) if stops else AdvanceTime(seat=view.seat)


def _takes_last_stone(view: Outlook, mind: Mind) -> bool:
    takes, text = True, "It takes the last time stone and ends the game, whoever then wins"
    if view.settings.last_stone_only_to_win:
        winner = standings(stop_time(view.position, view.seat).position)[0].seat
        takes = winner in view.position.automas
        verdict = "an automa, so it takes the stone" if takes else "a human, so it lets time run"
        text = f"House rule: the last time stone would make {capital(winner)} win, {verdict}"
    mind.note(text, ruling=True, clause="last stone")
    return takes


def _modifier(view: Outlook, mind: Mind, time: str, clock: Building, for_automa: int) -> int:
    rows, modifier = [], 0
    for seat, buildings in _deliveries(view, clock):
        change = len(buildings) * (for_automa if seat in view.position.automas else -for_automa)
        cells = (capital(seat), count(len(buildings), clock), f"{change:+}")
        rows.append(Row(cells=cells, marks=(*buildings,)))
        modifier += change
    if rows:
        mind.table(f"If time {time}: {modifier:+}", ("Vroom", "Would fill", "Modifier"), rows)
    else:
        mind.note(f"If time {time}: +0, since nobody has chosen Vroom")
    return modifier


def _deliveries(view: Outlook, clock: Building) -> Iterator[tuple[str, list[str]]]:
    """For each Vroom marker in order, the junctions of the buildings that it would fill."""
    city, position = view.city, view.position
    markers = position.on("vroom")
    counts = {junction: surplus(city, position, junction, clock) for junction in city.junctions}
    for index, seat in enumerate(markers):
        line = city.atlas.west_to_east(set(position.line(seat)))
        later = {junction: len(view.reaching(junction, markers[index + 1 :])) for junction in line}
        line.sort(key=later.__getitem__)
        waiting = [junction for junction in line for _ in range(counts[junction])]
        vacant = [junction for junction in line for _ in range(-counts[junction])]
        rides = list(zip(waiting, vacant, strict=False))[: position.companies[seat].buses]
        for start, to in rides:
            counts[start] -= 1
            counts[to] += 1
        yield seat, [to for _, to in rides]
