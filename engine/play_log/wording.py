"""A play in words."""

from collections import Counter

from engine.core.play import Play, PlaySeat
from engine.core.words import capital
from engine.games import game_ids, game_type

UNKNOWN = "unknown"


def level_name(play: Play, seat: PlaySeat) -> str:
    """Return how hard an automa was: its levels or variants, its difficulty, or both."""
    # The quotation marks tell a variant from a level of the same name.
    variants = ", then ".join(f"“{name}”" for name in seat.variants)
    levels = ", then ".join((n == "published" and variants) or capital(n) for n in seat.levels)
    if not seat.difficulty:
        return levels
    if not variants and play.game in game_ids() and not game_type(play.game).has_levels():
        return capital(seat.difficulty)
    return levels if seat.difficulty == "normal" else f"{levels} ({seat.difficulty})"


def opponents(play: Play) -> str:
    names = Counter(level_name(play, seat) for seat in play.automas)
    parts = [name if times == 1 else f"{times} × {name}" for name, times in names.items()]
    if len(play.humans) > 1:
        parts.append(f"{len(play.humans)} humans")
    return " · ".join(parts)


def seat_name(play: Play, seat: PlaySeat) -> str:
    """Return a seat's colour, and who played it."""
    who = level_name(play, seat) if seat.levels else "you" if seat is play.you else ""
    return f"{capital(seat.colour)} ({who})" if who else capital(seat.colour)


def points(score: int | None) -> str:
    return "" if score is None else str(score).replace("-", "−")


def scores(play: Play) -> str:
    """Return your score, and then the others from the best down."""
    you = play.you
    return ", ".join(
        f"{'You' if seat is you else capital(seat.colour)} {points(seat.score)}"
        for seat in sorted(play.seats, key=lambda seat: seat is not you)
        if seat.score is not None
    )


def duration(seconds: int | None) -> str:
    if seconds is None:
        return UNKNOWN
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def number(value: int | None) -> str:
    return UNKNOWN if value is None else str(value)
