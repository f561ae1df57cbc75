"""Phase 4: starting companies, and the deeds that can no longer start."""

from collections import Counter
from collections.abc import Iterable

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Acquire
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.land import check_open, open_land
from engine.games.indonesia.terms import deed_mark


def starting_places(isles: Archipelago, position: IndonesiaPosition, deed_id: str) -> list[str]:
    deed = isles.deeds[deed_id]
    areas = isles.provinces[deed.province]
    if deed.kind == "shipping":
        return isles.west_to_east(isles.coast_of(areas))
    return isles.west_to_east(open_land(isles, position, deed.kind).intersection(areas))


def acquire(isles: Archipelago, position: IndonesiaPosition, move: Acquire) -> IndonesiaPosition:
    deed = isles.deeds[move.deed]
    province = isles.province_names[deed.province]
    if deed.id not in position.offer:
        raise IllegalMoveError(f"{isles.deed_name(deed.id)} is not on offer.")
    if deed.kind == "shipping":
        if move.area not in starting_places(isles, position, deed.id):
            raise IllegalMoveError(f"This company’s first ship goes in a sea beside {province}.")
    elif move.area not in isles.provinces[deed.province]:
        raise IllegalMoveError(f"This company starts on an area of {province}.")
    else:
        check_open(isles, position, move.area, deed.kind, ())
    company = Company(deeds=(deed.id,), owner=move.seat, kind=deed.kind, places=(move.area,))
    offer = tuple(other for other in position.offer if other != deed.id)
    return position.with_new_company(company).but(offer=offer, turn=position.after(move.seat))


def drop_dead_deeds(isles: Archipelago, position: IndonesiaPosition) -> Outcome[IndonesiaPosition]:
    dead = [deed for deed in position.offer if not starting_places(isles, position, deed)]
    if not dead:
        return Outcome(position)
    events = (
        Event(
            text=f"{isles.deed_name(deed)} has nowhere to start: put the deed back in the box.",
            hands=True,
            marks=(deed_mark(deed),),
        )
        for deed in dead
    )
    offer = tuple(deed for deed in position.offer if deed not in dead)
    return Outcome(position.but(offer=offer), (*events,))


def era_is_ending(isles: Archipelago, position: IndonesiaPosition) -> bool:
    return len({isles.deeds[deed].kind for deed in position.offer}) <= 1


def slots_could_end_era(
    isles: Archipelago, position: IndonesiaPosition, seats: Iterable[str]
) -> bool:
    """Return whether these seats have room for all but one kind of the deeds on offer."""
    kinds = Counter(isles.deeds[deed].kind for deed in position.offer)
    return sum(map(position.free_slots, seats)) >= kinds.total() - max(kinds.values(), default=0)


def is_last_round(isles: Archipelago, position: IndonesiaPosition) -> bool:
    return position.era == "C" and era_is_ending(isles, position)
