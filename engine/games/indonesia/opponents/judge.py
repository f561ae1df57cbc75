"""Indonesia for the coach."""

from collections.abc import Hashable, Sequence
from random import Random

from pydantic import JsonValue

from engine.core.judging import Judge, Outcomes, Trial
from engine.core.opponents import Search
from engine.core.words import capital, listed
from engine.errors import MalformedError
from engine.games.indonesia import parts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Acquire, Discard, IndonesiaMove, Merge, Operate, PlaceCity
from engine.games.indonesia.opponents.candidates import Candidates
from engine.games.indonesia.opponents.levels import SIGHTS, IndonesiaOpponents
from engine.games.indonesia.opponents.purposes import Purposes
from engine.games.indonesia.opponents.search import Games
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.cities import card_sites, possible_cards
from engine.games.indonesia.rules.mergers import under_auction
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.wording import narration

_SAMPLE_STEPS = 1600
_MOST_IN_A_SAMPLE = 24


class IndonesiaJudge(Judge[IndonesiaPosition, IndonesiaMove]):
    clear_lead = 200

    def __init__(self, isles: Archipelago, settings: IndonesiaSettings) -> None:
        self._isles, self._opponents = isles, IndonesiaOpponents(isles, settings)

    def trial(self, position: IndonesiaPosition, seat: str, search: Search) -> Trial[IndonesiaMove]:
        if not self._opponents.charting.has_room_for(position):
            raise MalformedError("This board is too large for the coach.")
        return _IndonesiaTrial(self._isles, self._opponents, position, seat, search)

    def seen_by(self, position: IndonesiaPosition, seat: str) -> IndonesiaPosition:
        if position.hands is None:
            return position
        shown = "" if seat in position.automas and position.humans else seat
        return position.but(hands={s: h if s == shown else () for s, h in position.hands.items()})

    def silence(self, position: IndonesiaPosition, played: IndonesiaMove | None = None) -> str:
        if isinstance(played, Discard):
            return "A card with no site leaves no choice."
        if position.phase == "cities" and not (played or (position.hands or {}).get(position.turn)):
            return f"The coach cannot see {capital(position.turn)}’s city card."
        return ""

    def binding(self, pieces: Sequence[JsonValue]) -> Sequence[JsonValue]:
        is_operation = any(isinstance(piece, dict) for piece in pieces)
        return () if is_operation and parts.is_draft(pieces) else pieces

    def idea(self, move: IndonesiaMove) -> Hashable:
        match move:
            case Merge():
                return move.companies
            case Acquire():
                return move.deed
            case Operate():
                return move.company
        return move

    def name(self, position: IndonesiaPosition, move: IndonesiaMove) -> str:
        name, isles = narration(self._isles, position, move), self._isles
        if position.phase == "auction":
            return f"{name} for {under_auction(position)[1].name(isles)}"
        if not isinstance(move, Operate):
            return name
        cities = dict.fromkeys(isles.city_name(good.to) for good in move.ship or ())
        places = [f"to {listed(cities)}"] if cities else []
        places += [f"new: {listed(map(isles.name, move.expand))}"] if move.expand else []
        return f"{name} ({'; '.join(places)})" if places else name

    def purpose(
        self, position: IndonesiaPosition, move: IndonesiaMove, beside: IndonesiaMove | None = None
    ) -> str:
        return Purposes(self._isles, position).of(move)

    def amount(self, score: int) -> str:
        return f"{score} rupiah"


class _IndonesiaTrial(Trial[IndonesiaMove]):
    def __init__(
        self,
        isles: Archipelago,
        opponents: IndonesiaOpponents,
        position: IndonesiaPosition,
        seat: str,
        search: Search,
    ) -> None:
        self._isles, self._position, self._search = isles, position, search
        self._now, self._table = opponents.seated(position, seat, search.level)
        self._last_round = position.round + SIGHTS["expert"].rounds
        self._seed = Random(search.seed).getrandbits(30)
        self._games: dict[IndonesiaMove | None, Games] = {}
        steps = self._games_after(None).play(2)
        self._in_a_sample = max(1, min(_MOST_IN_A_SAMPLE, 2 * _SAMPLE_STEPS // steps))

    def candidates(self, played: IndonesiaMove | None = None) -> Sequence[IndonesiaMove]:
        position, habits = self._position, self._table.habits[self._table.seat]
        if isinstance(played, PlaceCity) and not (position.hands or {}).get(played.seat):
            return self._sites_on_the_card_of(played)
        found = Candidates(self._isles, position, self._now, habits, Random(self._search.seed))
        return found.moves(self._search.placed)

    def outcomes(self, move: IndonesiaMove | None, samples: int) -> Outcomes:
        games, wanted = self._games_after(move), samples * self._in_a_sample
        games.play(wanted - len(games))
        wins, leads = (
            each[:wanted].reshape(samples, -1).mean(axis=1)
            for each in (games.chances(), games.leads())
        )
        return Outcomes(float(wins.mean()), wins, leads)

    def _games_after(self, move: IndonesiaMove | None) -> Games:
        if move not in self._games:
            start = self._now.after(move) if move else self._now
            self._games[move] = Games(start, self._table, self._last_round, self._seed)
        return self._games[move]

    def _sites_on_the_card_of(self, played: PlaceCity) -> list[IndonesiaMove]:
        """Return the sites that an unseen card must have allowed, since it allowed this one."""
        isles, position = self._isles, self._position
        unseen = possible_cards(isles, position.but(hands=None), played.seat)
        sites = [card_sites(isles, position, c) for c in ([played.card] if played.card else unseen)]
        sites = [each for each in sites if played.area in each]
        sure = [area for area in sites[0] if all(area in each for each in sites)]
        habits = self._table.habits[self._table.seat]
        moves: list[IndonesiaMove] = [played.but(area=area) for area in sure]
        return sorted(moves, key=lambda move: -self._now.liking(habits, move))
