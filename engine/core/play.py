"""A game as the play log lists it: who played, and how it went."""

from datetime import datetime
from typing import Literal

from engine.core.diary import Diary
from engine.core.levels import Level
from engine.core.seat_levels import followed_variant, levels_of, opponent_at, opponents_held
from engine.core.session import Session
from engine.core.words import capital, listed
from engine.value import Value

Result = Literal["won", "shared", "lost", "no result", "unfinished"]
"""For the humans at the table. A win is shared if another seat has won too."""

SOURCE_NAMES = {"retry": "retry", "copy": "copy", "lab": "lab game"}


class PlaySeat(Value):
    colour: str
    levels: tuple[Level, ...] = ()
    """Those at which an automa has played, in turn. A human has none."""
    variants: tuple[str, ...] = ()
    """The names of those that it has followed."""
    difficulty: str = ""
    """An automa's, in a game that has such a house rule."""
    score: int | None = None
    is_winner: bool = False
    is_starter: bool = False


class Play(Value):
    id: str
    saved_at: float
    title: str
    game: str = ""
    """Empty while the game has not been read, and only its title and date are known."""
    board: str = ""
    is_practice: bool = False
    stage: str = ""
    is_over: bool = False
    seats: tuple[PlaySeat, ...] = ()
    """The best first, once the game is over."""
    diary: Diary = Diary()

    @property
    def played_at(self) -> float:
        return self.diary.played_at or self.saved_at

    @property
    def date(self) -> datetime:
        return datetime.fromtimestamp(self.played_at)

    @property
    def humans(self) -> list[PlaySeat]:
        return [seat for seat in self.seats if not seat.levels]

    @property
    def automas(self) -> list[PlaySeat]:
        return [seat for seat in self.seats if seat.levels]

    @property
    def you(self) -> PlaySeat | None:
        """The human's seat, if there is just one."""
        return humans[0] if len(humans := self.humans) == 1 else None

    @property
    def winners(self) -> list[PlaySeat]:
        return [seat for seat in self.seats if seat.is_winner]

    @property
    def result(self) -> Result:
        if not self.winners:
            return "no result" if self.is_over else "unfinished"
        if not any(seat.is_winner for seat in self.humans):
            return "lost"
        return "won" if len(self.winners) == 1 else "shared"

    @property
    def best_other_score(self) -> int | None:
        """The best score but yours."""
        you = self.you
        others = (seat.score for seat in self.seats if seat is not you and seat.score is not None)
        return max(others, default=None)

    def result_line(self) -> str:
        """Return how the game ended, such as "you won, 12 to 9", or how far it has come."""
        if not self.winners:
            return "no result" if self.is_over else self.stage
        if you := self.you:
            verb = "shared the win" if self.result == "shared" else self.result
            return f"you {verb}, {you.score} to {self.best_other_score}".replace("-", "−")
        names = listed(capital(seat.colour) for seat in self.winners)
        return f"{names} won with {self.winners[0].score}".replace("-", "−")


def play_of(session: Session, saved_at: float) -> Play:
    game, position = session.game, session.position
    return Play(
        id=session.id,
        saved_at=saved_at,
        title=game.name(position),
        game=game.id,
        board=game.board.name,
        is_practice=game.board.practice,
        stage=game.stage(position),
        is_over=session.is_over,
        seats=(*_seats(session),),
        diary=session.diary,
    )


def _seats(session: Session) -> list[PlaySeat]:
    game, position = session.game, session.position
    # This runs with every step, and going through the history is left to the last.
    held = opponents_held(session) if session.is_over else {}
    seats = {
        colour: PlaySeat(colour=colour, is_starter=game.has_start_seat and place == 0)
        for place, colour in enumerate(position.colours)
    }
    for colour in position.automas:
        opponents = held.get(colour, [opponent_at(game, position, colour)])
        variants = dict.fromkeys(followed_variant(game, each) for each in opponents)
        seats[colour] = seats[colour].but(
            levels=(*levels_of(opponents),),
            variants=(*filter(None, variants),),
            difficulty=game.difficulty(colour),
        )
    standings = game.standings(position) if session.is_over else []
    # A game that was finished without counting has no winner, and its zeros are no scores.
    if not any(standing.is_winner for standing in standings):
        return [*seats.values()]
    return [seats[each.seat].but(score=each.total, is_winner=each.is_winner) for each in standings]
