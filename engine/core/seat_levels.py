"""The level of each seat: changing it, and saying what it is and has been."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from engine.core.game import AnyGame
from engine.core.history import Pending
from engine.core.levels import SEARCH_LEVELS, Level
from engine.core.reasons import Reason
from engine.core.rule_sheet import Trace
from engine.core.timeline import Timeline
from engine.core.words import capital, listed
from engine.errors import MalformedError

_STOOD_IN = Reason(
    kind="note",
    text="This seat’s level was not ready, so the published automa made this move.",
    clause="published-stands-in",
)


def searching_seats(game: AnyGame, position: Any) -> dict[str, Level]:
    """Return the level of each seat that looks ahead."""
    levels = {colour: game.level(position, colour) for colour in position.automas}
    return {colour: level for colour, level in levels.items() if level in SEARCH_LEVELS}


def is_search(game: AnyGame, position: Any) -> bool:
    """Return whether the next move is that of an automa's seat which looks ahead."""
    is_seats = game.to_move(position) in searching_seats(game, position)
    return is_seats and not game.is_tables_move(position)


def seat_name(game: AnyGame, position: Any, colour: str) -> str:
    """Return a seat's colour, with its level or with the word that it is an automa's."""
    if colour not in position.automas:
        return capital(colour)
    level = searching_seats(game, position).get(colour)
    return f"{capital(colour)} ({capital(level) if level else 'automa'})"


def seat_names(game: AnyGame, position: Any, colours: Sequence[str]) -> str:
    """Return the seats of one card, with their levels if any of them looks ahead."""
    levels = {*map(searching_seats(game, position).get, colours)}
    if len(colours) == 1 or len(levels) > 1:
        return listed(seat_name(game, position, colour) for colour in colours)
    return listed(map(capital, colours)) + "".join(f" ({capital(n)})" for n in levels if n)


def with_levels(game: AnyGame, position: Any, levels: Mapping[str, Level]) -> Any:
    """Return the position with these levels. Only a seat whose level changes is touched."""
    if not game.has_levels():
        raise MalformedError(f"{game.title} has no level but its published automa.")
    if strangers := [colour for colour in levels if colour not in position.automas]:
        raise MalformedError(f"No automa plays {strangers[0]!r}.")
    new = {c: level for c, level in levels.items() if level != game.level(position, c)}
    seats = (s.but(level=new[s.colour]) if s.colour in new else s for s in position.seats)
    return position.but(seats=(*seats,))


def after_change(pending: Pending, changed: Sequence[str]) -> Pending:
    """Return the move under way, to be decided afresh unless its card is for other seats only."""
    stands = pending.plans and not any(plan.seat in changed for plan in pending.plans)
    return pending if stands else pending.blanked()


def levels_held(timeline: Timeline) -> dict[str, list[Level]]:
    """Return the levels at which each automa's seat has moved in turn, or else its present one."""
    game, position = timeline.game, timeline.position_at(0)
    moved: dict[str, list[Level]] = {colour: [] for colour in position.colours}
    for number, step in enumerate(timeline.steps[: timeline.cursor], 1):
        if step.seat and step.seat in position.automas and step.origin == "automa":
            moved[step.seat].append(level_behind(game, position, step.seat, step.reasons))
        if any(change.path[0] == "seats" for change in step.changes):
            position = timeline.position_at(number)
            moved = {colour: moved.get(colour, []) for colour in position.colours}
    return {
        colour: [level for level, _ in groupby(moved[colour])]
        or [level_behind(game, position, colour, ())]
        for colour in position.automas
    }


def level_behind(game: AnyGame, position: Any, colour: str, reasons: Sequence[Reason]) -> Level:
    """Return the level that has made a move with these reasons."""
    if any(reason.clause == _STOOD_IN.clause for reason in reasons):
        return "published"
    return searching_seats(game, position).get(colour, "published")


def published_instead(game: AnyGame, position: Any, trace: Trace) -> Any:
    """Return the published automa's move, also for a seat whose own level is not ready."""
    if not is_search(game, position):
        return game.decide(position, trace)
    published = with_levels(game, position, dict.fromkeys(position.automas, "published"))
    move = game.decide(published, trace)
    trace.reasons.insert(0, _STOOD_IN)
    return move
