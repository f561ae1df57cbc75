"""The few legal moves that a search tries."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import TypeVar

from pydantic import JsonValue

from engine.games.indonesia import parts
from engine.games.indonesia.archipelago import Archipelago, Seas
from engine.games.indonesia.moves import Acquire, Grow, IndonesiaMove, Merge, Pass, Remove
from engine.games.indonesia.opponents import bidding
from engine.games.indonesia.opponents.likeness import Likeness
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.opponents.operating import Operations
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import acquisitions, cities, growth, mergers, research, siap_faji
from engine.games.indonesia.terms import ERAS

_T = TypeVar("_T")
_MERGERS = 5
_STARTS = 3
"""For each deed, on different coasts."""
_LONG_ERA = 3
"""In rounds. In a slower game it takes deeds and frees slots, so that the game ends."""
_SAMPLES = 6
"""Of the ways to give up areas, or to share out stones."""


def _distinct(items: Iterable[_T], key: Callable[[_T], Hashable]) -> list[_T]:
    """Return the first item with each key."""
    firsts: dict[Hashable, _T] = {}
    for item in items:
        firsts.setdefault(key(item), item)
    return [*firsts.values()]


def _in_turns(lists: Sequence[Sequence[_T]]) -> list[_T]:
    """Return the first of each list, then the second of each, and so on."""
    longest = max(map(len, lists), default=0)
    return [each[index] for index in range(longest) for each in lists if index < len(each)]


class Candidates:
    def __init__(
        self,
        isles: Archipelago,
        position: IndonesiaPosition,
        now: Likeness,
        habits: Habits,
        random: Random,
    ) -> None:
        self._isles, self._position, self._now = isles, position, now
        self._habits, self._random = habits, random
        self._pass = Pass(seat=position.turn)
        self._is_era_ending = acquisitions.era_is_ending(isles, position)
        self._is_slow = position.round > _LONG_ERA * (1 + ERAS.index(position.era))

    def moves(self, placed: Sequence[JsonValue]) -> Sequence[IndonesiaMove]:
        """Return moves that begin with the placed parts, the habitual one first."""
        isles, position = self._isles, self._position
        match position.phase:
            case "cities":
                return self._cities(placed)
            case "bids":
                return bidding.order_bids(position)
            case "mergers":
                return self._mergers()
            case "auction":
                raises = bidding.raises(position)
                is_cheap = raises[0].bid <= self._liking(self._pass)
                return [raises[0], self._pass, *raises[1:]] if is_cheap else [self._pass, *raises]
            case "removal":
                gone = parts.areas_so_far(placed)
                ways = (self._removal(gone, whim) for whim in range(_SAMPLES))
                return _distinct(ways, lambda move: frozenset(move.areas))
            case "acquisitions":
                return self._acquisitions()
            case "research":
                return self._research()
            case "operations":
                operations = Operations(isles, self._now, self._habits, self._random)
                return operations.worth_trying(position, placed)
            case _:
                return self._growth(parts.areas_so_far(placed))

    def _liking(self, move: IndonesiaMove) -> float:
        return self._now.liking(self._habits, move)

    def _best_first(self, moves: Iterable[IndonesiaMove]) -> list[IndonesiaMove]:
        """Return the moves by how the habits rate them. The seed settles ties."""
        shuffled = [*moves]
        self._random.shuffle(shuffled)
        return sorted(shuffled, key=self._liking, reverse=True)

    def _coast(self, move: IndonesiaMove) -> Hashable:
        place = getattr(move, "area", "")
        return self._isles.province_of.get(place), self._isles.coast.get(place, place)

    def _cities(self, placed: Sequence[JsonValue]) -> list[IndonesiaMove]:
        """Return sites. The one part of this move is the card, if it has been turned over."""
        position = self._position
        if placed:
            position = position.but(hands={position.turn: (*parts.areas_so_far(placed),)})
        return _distinct(self._best_first(cities.legal_cities(self._isles, position)), self._coast)

    def _mergers(self) -> list[IndonesiaMove]:
        position = self._position
        legal = mergers.legal_mergers(position, position.turn)
        ways: list[list[Merge]] = [bidding.announcements(position, merger) for merger in legal]
        ways.sort(key=lambda bids: self._liking(bids[0]), reverse=True)
        moves: list[IndonesiaMove] = [*_in_turns(ways[:_MERGERS])]
        is_stuck = not (any(map(position.free_slots, position.order)) or self._is_era_ending)
        if moves and self._is_slow and is_stuck:
            return moves
        moves.insert(1 if moves and self._liking(moves[0]) > 0 else 0, self._pass)
        return moves

    def _acquisitions(self) -> list[IndonesiaMove]:
        isles, position, starts = self._isles, self._position, []
        for deed in position.offer:
            places = acquisitions.starting_places(isles, position, deed)
            moves = (Acquire(seat=position.turn, deed=deed, area=place) for place in places)
            starts.append(_distinct(self._best_first(moves), self._coast)[:_STARTS])
        starts = sorted(filter(None, starts), key=lambda each: -self._liking(each[0]))
        ordered = _in_turns(starts)
        if ordered and self._is_slow:
            return ordered
        # A pass keeps the slot for a merger, or the era from ending.
        return [*ordered[: len(starts)], self._pass, *ordered[len(starts) :]]

    def _research(self) -> list[IndonesiaMove]:
        legal = research.legal_research(self._position)
        own = [move for move in legal if not move.beneficiary]
        gifts = [move for move in legal if move.beneficiary in self._carriers()]
        return self._best_first(own + gifts) if own else [self._pass, *gifts]

    def _carriers(self) -> set[str]:
        """Return the seats whose ships lie beside the goods of the seat to move."""
        position = self._position
        own = (c for c in position.producers if c.owner == position.turn)
        shore = self._isles.coast_of(area for company in own for area in company.places)
        return {line.owner for line in position.lines if not shore.isdisjoint(line.places)}

    def _removal(self, gone: Sequence[str], whim: float) -> Remove:
        """Keep one area after another, for the seas that it adds and the room beside it."""
        isles, position = self._isles, self._position
        company, keep = siap_faji.shrinking(position)
        afloat = Seas(sea for line in position.lines for sea in line.places)
        occupied, kept, shore = position.occupied, set[str](), Seas()
        rests = (tuple(a for a in z.areas if a not in gone) for z in isles.zones(company.places))
        # What is left of a zone must be in one piece, so only its largest piece can stay.
        pieces = [max((z.areas for z in isles.zones(rest)), key=len) for rest in rests if rest]

        def merit(area: str) -> float:
            seas = isles.coast[area] - shore
            room = len(set(isles.land[area]) - occupied)
            return 3 * len(seas & afloat) + len(seas) + room / 2 + whim * self._random.random()

        for _ in range(keep):
            open_to_keep = (
                area
                for piece in pieces
                for area in piece
                if area not in kept
                and (kept.isdisjoint(piece) or not kept.isdisjoint(isles.land[area]))
            )
            kept.add(best := max(open_to_keep, key=merit))
            shore |= isles.coast[best]
        rest = isles.west_to_east(set(company.places) - kept - set(gone))
        return Remove(seat=position.turn, areas=(*gone, *rest))

    def _growth(self, picked: Sequence[str]) -> list[Grow]:
        qualified, stones = growth.candidates(self._isles, self._position)
        left, due = [city for city in qualified if city not in picked], stones - len(picked)
        left.sort(key=lambda city: -self._now.place_liking(self._habits, city))
        ways = [left[:due], *(self._random.sample(left, due) for _ in range(_SAMPLES))]
        seat = self._position.turn
        return [Grow(seat=seat, cities=(*picked, *way)) for way in _distinct(ways, frozenset)]
