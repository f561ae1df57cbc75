"""A finished game as the import link of BG Stats. Nothing is sent: a phone opens the link."""

import json
from bisect import bisect_left
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from engine.core.play import Play, PlaySeat
from engine.core.words import capital
from engine.games import game_type

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# With this much for each name that a player types, any game leaves room for some of its note.
_NAME_LENGTH = 90


def import_link(play: Play, your_name: str, longest: int | None = None) -> str:
    """Return the link. If it may have only `longest` characters, the note is cut to fit."""
    data = _play(play, your_name)

    def with_note(note: str) -> str:
        whole = data | {"comments": note} if note else data
        return _ADDRESS + _encoded(json.dumps(whole, ensure_ascii=False, separators=(",", ":")))

    if longest is None:
        return with_note(play.diary.note)
    return with_note(_cut(play.diary.note, lambda note: len(with_note(note)) <= longest))


def _play(play: Play, your_name: str) -> dict[str, Any]:
    game: dict[str, Any] = {
        "name": _name(play.title),
        # The phone remembers which of its games this is, and a practice set is not that game.
        "sourceGameId": f"{play.game}-practice" if play.is_practice else play.game,
        "highestWins": True,
        "noPoints": not play.winners,
    }
    if bgg_id := game_type(play.game).bgg_id:
        game["bggId"] = bgg_id
    data = {
        "sourceName": "Empty Chair",
        "sourcePlayId": _name(play.id),
        "playDate": f"{datetime.fromtimestamp(play.played_at, UTC):%Y-%m-%d %H:%M:%S}",
        "board": _name(play.board),
        "game": game,
        "players": [_player(play, seat, your_name) for seat in play.seats],
    }
    minutes = round((play.diary.seconds or 0) / 60)
    return data | {"durationMin": minutes} if minutes else data


def _player(play: Play, seat: PlaySeat, your_name: str) -> dict[str, Any]:
    if seat is play.you:
        name, key = _name(your_name.strip()) or "Me", "you"
    elif not seat.levels:
        name, key = capital(seat.colour), seat.colour
    else:
        # Named by level, not by colour, so that the phone keeps a record against each level.
        level = _level(play, seat)
        alike = sorted(each.colour for each in play.automas if _level(play, each) == level)
        number = alike.index(seat.colour) + 1
        name = f"{level} automa" + (f" {number}" if number > 1 else "")
        key = f"{level.lower()}-{number}"
    player = {
        "name": name,
        "sourcePlayerId": key,
        "winner": seat.is_winner,
        "startPlayer": seat.is_starter,
    }
    if (score := seat.score) is None:
        return player
    ahead = sum(each.is_winner or (each.score or 0) > score for each in play.seats)
    return player | {"score": score, "rank": 1 if seat.is_winner else ahead + 1}


def _level(play: Play, seat: PlaySeat) -> str:
    """Return the level at which an automa ended the game, or else its difficulty."""
    if seat.variants and seat.levels[-1] == "published":
        return _name(seat.variants[-1])
    has_levels = game_type(play.game).has_levels()
    return capital(seat.levels[-1] if has_levels or not seat.difficulty else seat.difficulty)


def _encoded(text: str) -> str:
    # A query may hold colons and commas as they are, which makes for a coarser code.
    return quote(text, safe=":,")


def _name(text: str) -> str:
    return _cut(
        text, lambda name: len(_encoded(json.dumps(name, ensure_ascii=False))) <= _NAME_LENGTH
    )


def _cut(text: str, fits: Callable[[str], bool]) -> str:
    """Return the text, or the longest start of it that fits with an ellipsis."""
    if fits(text):
        return text
    too_long = bisect_left(range(len(text)), True, key=lambda end: not fits(f"{text[:end]}…"))
    return f"{text[: too_long - 1]}…" if too_long else ""
