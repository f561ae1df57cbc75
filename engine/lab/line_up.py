"""Who plays the seats of a self-played game: automas at their levels, and stand-ins for humans."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal

from engine.core.game import AnyGame
from engine.core.levels import LEVELS, SEARCH_LEVELS, Level, SearchLevel
from engine.core.players import Player, at_level, competent_stand_in, random_stand_in
from engine.core.position import Seat
from engine.core.variant import Variant
from engine.core.words import capital, count, listed
from engine.errors import MalformedError

StandIn = Literal["random", "competent", SearchLevel]
PlayerName = Literal["random", "competent", Level]
"""In a line-up, a level takes an automa's seat, and the other two take a human's."""

STAND_INS: tuple[StandIn, ...] = ("random", "competent", *SEARCH_LEVELS)
PLAYERS: tuple[PlayerName, ...] = ("random", "competent", *LEVELS)
VARIANT = "variant:"
"""A line-up may also have this and a variant's name: an automa that follows that variant."""

_SIDES = {"automa": "Automas", "stand_in": "Stand-in"}


def variant_player(variant: Variant) -> str:
    return VARIANT + variant.name


def player_title(side: str) -> str:
    """Return a player, or a side, as people read it."""
    if side.startswith(VARIANT):
        return side.removeprefix(VARIANT)
    return _SIDES.get(side) or capital(side)


def players_of(game: type[AnyGame]) -> list[PlayerName]:
    """Return those that a game has."""
    has = {"competent": game.has_competent_stand_in}
    has |= dict.fromkeys(SEARCH_LEVELS, game.has_levels())
    return [name for name in PLAYERS if has.get(name, True)]


def read_players(game: type[AnyGame], names: Sequence[str]) -> tuple[PlayerName, ...]:
    """Return the names as they are, or refuse the first that the game has no player for."""
    known: dict[str, PlayerName] = {name: name for name in players_of(game)}
    for name in names:
        if name in known:
            continue
        if name == "competent":
            raise MalformedError(f"{game.title} has no competent stand-in, only a random one.")
        if name in SEARCH_LEVELS:
            raise MalformedError(f"{game.title} has no {name} level, only its published automa.")
        raise MalformedError(f"There is no player {name!r}; {game.title} has {listed(known)}.")
    return tuple(known[name] for name in names)


def seats_of(
    game: AnyGame, line_up: Sequence[str], variants: Mapping[str, Variant] = MappingProxyType({})
) -> list[Seat]:
    """Return a seat for each player, in playing order. `variants` are by player."""
    game.check_seat_count(len(line_up))
    levels: dict[str, Level] = {level: level for level in LEVELS}
    levels |= dict.fromkeys(variants, "published")
    seats = [
        Seat(colour=colour, automa=name in levels).but(
            level=levels.get(name) if game.has_levels() else None, variant=variants.get(name)
        )
        for colour, name in zip(game.colours, line_up, strict=False)
    ]
    if (most := game.most_automas) is not None and sum(seat.automa for seat in seats) > most:
        raise MalformedError(f"{game.title} has room for only {count(most, 'automa')}.")
    game.check_seats(seats)
    return seats


def player_named(name: str) -> Player:
    """Return a stand-in for a human."""
    searchers: dict[str, Player] = {level: at_level(level) for level in SEARCH_LEVELS}
    return {"random": random_stand_in, "competent": competent_stand_in, **searchers}[name]
