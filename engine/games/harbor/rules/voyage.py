"""The automa's Ships in a Voyage."""

from engine.errors import IllegalMoveError
from engine.games.harbor.moves import Sail
from engine.games.harbor.position import HarborPosition


def dispatch(position: HarborPosition) -> HarborPosition:
    docks = tuple(ship.but(at=0) for ship in position.docks)
    return position.but(phase="sailing", docks=docks, pirates=())


def sail(position: HarborPosition, move: Sail) -> HarborPosition:
    if move.dock not in position.waiting_docks():
        raise IllegalMoveError(f"No Ship of dock {move.dock} is waiting to sail.")
    if move.prestige and move.segment is None:
        raise IllegalMoveError("A Ship gains Prestige only by trading at a segment.")
    return position.with_ship_changed(move.dock, at=move.segment).but(
        prestige=position.prestige + move.prestige,
        pirates=move.pirates + position.pirates[len(move.pirates) :],
    )
