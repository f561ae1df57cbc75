"""Build: an automa's allowances and its draw, and a guess at what a human's floor allows."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.chance import draw, reseed
from engine.games.horseless_carriage.opponents.fast.layout import (
    DEPARTMENTS,
    HUMAN,
    MARKETING,
    MARKETING_TILES,
    MOST_DEALERSHIPS,
    MOST_MAINLINES,
    TRACKS,
    TYPES,
    State,
    Table,
)
from engine.games.horseless_carriage.opponents.fast.research import access, incoming, slot_of

_HUMAN_PARTS = 7
"""The tiles and spec points that a human is taken to find room for in a year."""
_HUMAN_RESEARCH = 3
"""Up to so many, a human is taken to add a research department beside a single other tile."""
_EQUIPPING = 4000


@inner
def free_mainlines(state: State, seat: int) -> int:
    """Return how many mainlines are free: one for each bare dealership, or else a first one."""
    bare = 0
    for dealership in range(state.dealerships[seat]):
        bare += state.touches[seat, dealership] == 0
    return max(bare, int(state.mainlines[seat] == 0))


@inner
def may_add_mainline(table: Table, state: State, seat: int) -> bool:
    mainlines = state.mainlines[seat] + free_mainlines(state, seat)
    has_dealership = max(1, state.dealerships[seat]) < table.dealership_names[seat]
    return bool(has_dealership and mainlines < table.most_mainlines)


@inner
def may_add_marketing(table: Table, state: State, seat: int, dealership: int) -> bool:
    built = 0
    for other in range(state.dealerships[seat]):
        built += state.marketing[seat, other]
    can_grow = state.marketing[seat, dealership] < table.most_marketing
    return bool(can_grow and built < MARKETING_TILES)


@inner
def _add_mainline(state: State, seat: int, kind: int) -> None:
    mainline, dealership = state.mainlines[seat], 0
    while dealership < state.dealerships[seat] and state.touches[seat, dealership]:
        dealership += 1
    if mainline < MOST_MAINLINES and dealership < MOST_DEALERSHIPS:
        state.mainline_type[seat, mainline] = kind
        state.touches[seat, dealership] = 1 << mainline
        state.mainlines[seat] += 1
        state.dealerships[seat] = max(state.dealerships[seat], dealership + 1)


@inner
def _equip_by_draw(table: Table, state: State, seat: int) -> None:
    slot, bowl = slot_of(table, state, seat), state.bowl
    for mainline in range(state.mainlines[seat]):
        reseed(state, _EQUIPPING + mainline)
        cubes = 0
        for place in range(TRACKS):
            track = state.tracks[place]
            steps = access(table, state, seat, track, slot)
            if place >= 2:
                steps = -(-steps // table.inactive_steps_per_cube)
            bowl[track] = max(0, steps - state.specs[seat, mainline, track])
            cubes += bowl[track]
        for _ in range(cubes // table.parts_per_loss):
            draw(state, TRACKS)
        for track in range(TRACKS):
            state.specs[seat, mainline, track] += bowl[track]


@inner
def _equip_by_choice(table: Table, state: State, seat: int, parts: int) -> None:
    """An approximation: the minimums first, and then a step at a time on the tracks that count."""
    slot, entering = slot_of(table, state, seat), incoming(table, state)
    allowed = state.bowl
    for place in range(TRACKS):
        allowed[place] = access(table, state, seat, state.tracks[place], slot)
    for lead in range(table.full_reach + 1):
        for mainline in range(state.mainlines[seat]):
            for place in range(TRACKS):
                track = state.tracks[place]
                above = lead if place < 2 else max(0, lead - 1) if place == entering else 0
                wanted = min(allowed[place], state.minimum[track] + above)
                more = min(parts, max(0, wanted - state.specs[seat, mainline, track]))
                state.specs[seat, mainline, track] += more
                parts -= more


@inner
def build(table: Table, state: State, seat: int, free_type: int, tile: int) -> None:
    free = free_mainlines(state, seat)
    for _ in range(free):
        _add_mainline(state, seat, free_type)
    if tile < TYPES:
        _add_mainline(state, seat, tile)
    elif tile == DEPARTMENTS:
        state.research[seat] += 1
        state.planning[seat] += 1
    elif 0 <= tile - MARKETING < state.dealerships[seat]:
        state.marketing[seat, tile - MARKETING] += 1
    if table.role[seat] != HUMAN:
        state.planning[seat] += table.free_planning
        _equip_by_draw(table, state, seat)
        return
    if not free and tile != DEPARTMENTS:
        state.research[seat] += state.research[seat] < _HUMAN_RESEARCH
    _equip_by_choice(table, state, seat, _HUMAN_PARTS - 2)
