"""Phase 5: research."""

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.indonesia.moves import Research
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import TOP_LEVEL, TRACK_NAMES, TRACKS


def legal_research(position: IndonesiaPosition) -> list[Research]:
    seat, players = position.turn, position.players
    own = [Research(seat=seat, track=t) for t in TRACKS if players[seat].level(t) < TOP_LEVEL]
    others = (other for other in position.order if other != seat)
    return own + [
        Research(seat=seat, track="hull", beneficiary=other)
        for other in others
        if players[other].hull < TOP_LEVEL
    ]


def research(position: IndonesiaPosition, move: Research) -> IndonesiaPosition:
    seat = move.beneficiary or move.seat
    level = position.players[seat].level(move.track)
    if seat != move.seat and move.track != "hull":
        raise IllegalMoveError("Hull is the only track that can be raised for another seat.")
    if level >= TOP_LEVEL:
        raise IllegalMoveError(f"{capital(seat)}’s {TRACK_NAMES[move.track]} is at its top level.")
    position = position.with_player(seat, **{move.track: level + 1})
    return position.but(done=(*position.done, move.seat))
