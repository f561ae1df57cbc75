"""Words about a junction, and so about what stands there; and about a street."""

import math
from collections.abc import Collection

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import Word, about
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.reach import shortest_routes
from engine.games.bus.moves import LayStreet
from engine.games.bus.rules.lines import lay_street, legal_streets

ITS_OWN_LINE = ("own-line", "streets-from-own-line")
"""These tell nothing apart where all options are on its line, or it has none."""
BUILDINGS_THERE = ("buildings", "empty-destinations", "next-destinations", "empty-spots")


def junction_words(
    place: str = "the junction", without: Collection[str] = ()
) -> list[Word[[Outlook, str]]]:
    """Return the words about a junction, which they call `place`."""
    words: list[Word[[Outlook, str]]] = [
        Criterion(
            "own-line",
            f"its own line reaches {place}",
            f"its own line does not reach {place}",
            lambda it, at: at in it.line,
        ),
        Criterion(
            "human-reaches",
            f"a human reaches {place}",
            f"no human reaches {place}",
            Outlook.human_reaches,
        ),
        Criterion(
            "other-automa-reaches",
            f"another automa reaches {place}",
            f"no other automa reaches {place}",
            Outlook.other_automa_reaches,
        ),
        Criterion(
            "human-to-ride",
            f"a human with a Vroom marker still to resolve reaches {place}",
            f"no human with a Vroom marker still to resolve reaches {place}",
            lambda it, at: it.reaching(at, _still_to_ride(it, it.humans)),
        ),
        Criterion(
            "automa-to-ride",
            f"another automa with a Vroom marker still to resolve reaches {place}",
            f"no other automa with a Vroom marker still to resolve reaches {place}",
            lambda it, at: it.reaching(at, _still_to_ride(it, it.other_automas)),
        ),
        Criterion(
            "human-end",
            f"a human’s line ends at {place}",
            f"no human’s line ends at {place}",
            _is_a_humans_end,
        ),
        Criterion(
            "station",
            f"{place} is a train station",
            f"{place} is not a train station",
            lambda it, at: at in it.city.stations,
        ),
        Measure(
            "passengers",
            f"number of passengers at {place}",
            lambda it, at: it.position.passengers.get(at, 0),
        ),
        Measure(
            "free-passengers", f"number of free passengers at {place}", Outlook.free_passengers
        ),
        Measure("buildings", f"number of buildings at {place}", Outlook.buildings),
        Measure(
            "empty-destinations",
            f"number of empty destinations at {place}",
            Outlook.empty_destinations,
            range(3),
        ),
        Measure(
            "next-destinations",
            f"number of next round’s destinations at {place}",
            lambda it, at: it.buildings(at, it.next_destination),
            range(3),
        ),
        Measure(
            "empty-spots",
            f"number of empty spots at {place}",
            lambda it, at: len(it.city.spots_at[at]) - it.buildings(at),
        ),
        Measure("automa-lines", f"number of automas’ lines at {place}", Outlook.automa_lines_at),
        Measure(
            "streets-from-own-line",
            f"distance from its own line to {place}",
            lambda it, at: it.streets_from(it.seat, at),
            range(5),
        ),
        Measure(
            "streets-from-humans",
            f"distance from the humans to {place}",
            Outlook.streets_from_humans,
            range(5),
        ),
    ]
    return [word for word in words if word.name not in without]


def street_words() -> list[Word[[Outlook, LayStreet]]]:
    """Return the words about a street that is to be laid."""
    unneeded = ("streets-from-own-line", "human-to-ride", "automa-to-ride")
    return [
        *about(junction_words("the far end", unneeded), lambda it, move: (it, move.to)),
        Criterion("empty", "no line uses the street", "a line uses the street", _is_empty),
        Measure("exits", "number of its legal streets afterwards", exits, range(1, 9)),
        Measure(
            "streets-to-a-station",
            "distance from the far end to a train station",
            streets_to_a_station,
            range(5),
        ),
    ]


def exits(it: Outlook, move: LayStreet) -> int:
    return len(legal_streets(it.city, lay_street(it.city, it.position, move), it.seat))


def streets_to_a_station(it: Outlook, move: LayStreet) -> float:
    routes = shortest_routes(it.city, it.lines_after(move), move.seat, only_from=move.to)
    return min((len(routes[s]) for s in it.city.stations if s in routes), default=math.inf)


def _still_to_ride(it: Outlook, seats: Collection[str]) -> list[str]:
    position = it.position
    resolved = (position.slot or 0) + 1 if position.phase == "vroom" else 0
    return [seat for seat in position.on("vroom")[resolved:] if seat in seats]


def _is_a_humans_end(it: Outlook, junction: str) -> bool:
    return any(junction in line[:1] + line[-1:] for line in map(it.position.line, it.humans))


def _is_empty(it: Outlook, move: LayStreet) -> bool:
    street, lines = it.city.exits[move.start][move.to], map(it.position.line, it.position.colours)
    return not any(street in it.city.streets_of(line) for line in lines)
