"""Laying a street."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.moves import LayStreet
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import LINE_MARKERS

Line = tuple[str, ...]
Lines = tuple[tuple[str, Line], ...]
"""Each seat with its line, in a form that can key a cache."""


class Streets:
    """The streets as one seat finds them."""

    def __init__(self, city: City, lines: Lines, seat: str) -> None:
        self._city = city
        self.own: set[str] = set()
        self._taken = Counter[str]()
        """How many other lines use each street."""
        self._ends = Counter[tuple[str, str]]()
        """How many other lines end at a junction by a street."""
        for owner, line in lines:
            streets = city.streets_of(line)
            if owner == seat:
                self.own.update(streets)
            elif streets:
                self._taken.update(set(streets))
                self._ends.update({(line[0], streets[0]), (line[-1], streets[-1])})

    def open_from(self, junction: str, laid: Collection[str] = ()) -> list[tuple[str, str]]:
        """Return the legal (far junction, street) pairs from an end, after the `laid` streets."""
        unused = [
            (far, street)
            for far, street in self._city.exits[junction].items()
            if street not in self.own and street not in laid
        ]
        if all(street in self._taken for _, street in unused):
            return unused
        # Either no line uses the street, or every line that does ends here by it.
        return [
            (far, street)
            for far, street in unused
            if self._taken[street] == self._ends[junction, street]
        ]


# The referee looks at the same streets to offer a move, and again to check it.
_streets = lru_cache(maxsize=16)(Streets)


def lines_of(position: BusPosition) -> Lines:
    return tuple((seat, position.line(seat)) for seat in position.colours)


def line_markers_left(position: BusPosition, seat: str) -> int:
    return LINE_MARKERS - max(len(position.line(seat)) - 1, 0)


def legal_streets(city: City, position: BusPosition, seat: str) -> list[LayStreet]:
    if line_markers_left(position, seat) <= 0:
        return []
    return [*_legal_streets(city, lines_of(position), seat)]


# Asked again and again while no line changes, such as for every marker that an automa places.
@lru_cache(maxsize=16)
def _legal_streets(city: City, lines: Lines, seat: str) -> list[LayStreet]:
    line = dict(lines)[seat]
    if not line:
        pairs = [(a, b) for a in city.junctions for b in city.exits[a] if a < b]
        return [LayStreet(seat=seat, start=a, to=b) for a, b in pairs]
    streets, is_loop = _streets(city, lines, seat), line[0] == line[-1]
    return [
        LayStreet(seat=seat, start=end, to=far, via=before if is_loop else None)
        for end, before in sorted([(line[0], line[1]), (line[-1], line[-2])])
        for far, _ in streets.open_from(end)
    ]


def extended(line: Line, move: LayStreet) -> Line:
    if not line:
        return (move.start, move.to)
    if move.start == line[-1] and move.via in (None, line[-2]):
        return (*line, move.to)
    return (move.to, *line)


def lay_street(city: City, position: BusPosition, move: LayStreet) -> BusPosition:
    street = city.exits[move.start].get(move.to)
    if street is None:
        ends = f"{city.junction_name(move.start)} and {city.junction_name(move.to)}"
        raise IllegalMoveError(f"No street joins {ends}.")
    line = position.line(move.seat)
    if line:
        _check_extension(city, position, move, street)
    return position.with_company(move.seat, line=extended(line, move))


def _check_extension(city: City, position: BusPosition, move: LayStreet, street: str) -> None:
    line, name = position.line(move.seat), capital(city.street_name(street))
    streets = _streets(city, lines_of(position), move.seat)
    if line_markers_left(position, move.seat) <= 0:
        raise IllegalMoveError(f"All {LINE_MARKERS} line markers are on the board.")
    if street in streets.own:
        raise IllegalMoveError(f"A line never uses a street twice, and {name} is on it already.")
    arrivals = [b for end, b in ((line[0], line[1]), (line[-1], line[-2])) if end == move.start]
    if not arrivals:
        fault = "never branches" if move.start in line else "is one continuous route"
        raise IllegalMoveError(f"A line {fault}: a new street must start at one of its two ends.")
    if move.via not in arrivals and (move.via is not None or len(arrivals) > 1):
        raise IllegalMoveError(
            "When both ends of a line are on one junction, 'via' must name the junction from "
            "which the moving end arrives."
        )
    if (move.to, street) not in streets.open_from(move.start):
        raise IllegalMoveError(
            f"{name} is taken and an empty street leaves this end. A taken street is open only "
            "if no empty one is, or if every line on it ends here by that very street."
        )
