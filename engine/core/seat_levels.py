"""The level or the variant of each seat: changing it, and saying what it is and has been."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from engine.core.game import AnyGame
from engine.core.history import Pending
from engine.core.levels import SEARCH_LEVELS, Level
from engine.core.players import published_automa
from engine.core.position import Seat
from engine.core.reasons import Reason
from engine.core.rule_sheet import Trace
from engine.core.settings import Settings
from engine.core.timeline import Timeline
from engine.core.variant import PUBLISHED, Variant
from engine.core.words import capital, listed
from engine.errors import MalformedError

Opponent = Level | Variant
"""Who fills an automa's seat. The level `published` follows the game's own rules and variant."""

_UNNAMED = "Unnamed variant"
_LONGEST_TAG = 24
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


def variant_name(variant: Variant | None) -> str:
    """Return its name on one line, or nothing if it is the published automa."""
    if not variant or not (variant.settings or variant.changes or variant.name != PUBLISHED):
        return ""
    return _UNNAMED if variant.name == PUBLISHED else " ".join(variant.name.split()) or _UNNAMED


def opponent_at(game: AnyGame, position: Any, colour: str) -> Opponent:
    """Return who fills an automa's seat."""
    seat: Seat = position.seats[position.colours.index(colour)]
    return searching_seats(game, position).get(colour) or seat.variant or "published"


def followed_variant(game: AnyGame, opponent: Opponent) -> str:
    """Return the name of the variant that it follows, its own or the game's, if any."""
    if isinstance(opponent, Variant):
        return variant_name(opponent)
    return variant_name(game.settings.variant) if opponent == "published" else ""


def opponent_name(game: AnyGame, opponent: Opponent) -> str:
    level = "published" if isinstance(opponent, Variant) else opponent
    return followed_variant(game, opponent) or capital(level)


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_TAG else f"{name[: _LONGEST_TAG - 1].rstrip()}…"


def seat_tags(game: AnyGame, position: Any) -> dict[str, str]:
    """Return the level or the variant, cut to fit a card, of each automa that has one."""
    opponents = {colour: opponent_at(game, position, colour) for colour in position.automas}
    return {
        colour: shortened(opponent_name(game, opponent))
        for colour, opponent in opponents.items()
        if opponent in SEARCH_LEVELS or followed_variant(game, opponent)
    }


def seat_name(game: AnyGame, position: Any, colour: str) -> str:
    """Return a seat's colour, with its level, its variant or the word that it is an automa's."""
    if colour not in position.automas:
        return capital(colour)
    return f"{capital(colour)} ({seat_tags(game, position).get(colour, 'automa')})"


def seat_names(game: AnyGame, position: Any, colours: Sequence[str]) -> str:
    """Return the seats of one card, with their levels or variants if any of them has one."""
    tags = {*map(seat_tags(game, position).get, colours)}
    if len(colours) == 1 or len(tags) > 1:
        return listed(seat_name(game, position, colour) for colour in colours)
    return listed(map(capital, colours)) + "".join(f" ({tag})" for tag in tags if tag)


def seats_by_rules(game: AnyGame, position: Any) -> list[tuple[Settings, list[str]]]:
    """Return each set of rules that an automa follows, with the colours of those that do."""
    groups: list[tuple[Settings, list[str]]] = []
    for colour in position.automas:
        if colour not in searching_seats(game, position):
            rules = game.rules_of(position, colour)
            if all(rules != known for known, _ in groups):
                groups.append((rules, []))
            next(colours for known, colours in groups if known == rules).append(colour)
    return groups


def filled(game: type[AnyGame], seat: Seat, opponent: Opponent) -> Seat:
    """Return an automa's seat with this level or variant."""
    level, variant = ("published", opponent) if isinstance(opponent, Variant) else (opponent, None)
    if level != "published" and not game.has_levels():
        raise MalformedError(f"{game.title} has no level but its published automa.")
    return seat.but(level=level if game.has_levels() else None, variant=variant)


def with_levels(game: AnyGame, position: Any, levels: Mapping[str, Opponent]) -> Any:
    """Return the position with these levels or variants. Only a seat that changes is touched."""
    if strangers := [colour for colour in levels if colour not in position.automas]:
        raise MalformedError(f"No automa plays {strangers[0]!r}.")
    new = {c: each for c, each in levels.items() if each != opponent_at(game, position, c)}
    seats = [filled(type(game), s, new[s.colour]) if s.colour in new else s for s in position.seats]
    game.check_seats(seats)
    return position.but(seats=(*seats,))


def after_change(pending: Pending, changed: Sequence[str]) -> Pending:
    """Return the move under way, to be decided afresh unless its card is for other seats only."""
    stands = pending.plans and not any(plan.seat in changed for plan in pending.plans)
    return pending if stands else pending.blanked()


def opponents_held(timeline: Timeline) -> dict[str, list[Opponent]]:
    """Return who has moved for each automa's seat in turn, or else who fills it now."""
    game, position = timeline.game, timeline.position_at(0)
    moved: dict[str, list[Opponent]] = {colour: [] for colour in position.colours}
    for number, step in enumerate(timeline.steps[: timeline.cursor], 1):
        if step.seat and step.seat in position.automas and step.origin == "automa":
            opponent = opponent_at(game, position, step.seat)
            moved[step.seat].append("published" if _has_stood_in(step.reasons) else opponent)
        if any(change.path[0] == "seats" for change in step.changes):
            position = timeline.position_at(number)
            moved = {colour: moved.get(colour, []) for colour in position.colours}
    return {
        colour: [each for each, _ in groupby(moved[colour])]
        or [opponent_at(game, position, colour)]
        for colour in position.automas
    }


def levels_of(opponents: Sequence[Opponent]) -> list[Level]:
    """Return the levels that these have had in turn. A variant's is the published one."""
    levels: list[Level] = ["published" if isinstance(o, Variant) else o for o in opponents]
    return [level for level, _ in groupby(levels)]


def _has_stood_in(reasons: Sequence[Reason]) -> bool:
    return any(reason.clause == _STOOD_IN.clause for reason in reasons)


def level_behind(game: AnyGame, position: Any, colour: str, reasons: Sequence[Reason]) -> Level:
    """Return the level that has made a move with these reasons."""
    if _has_stood_in(reasons):
        return "published"
    return searching_seats(game, position).get(colour, "published")


def published_instead(game: AnyGame, position: Any, trace: Trace) -> Any:
    """Return the published automa's move, also for a seat whose own level is not ready."""
    if not is_search(game, position):
        return published_automa(game, position, trace)
    searching = searching_seats(game, position)
    published = with_levels(game, position, dict.fromkeys(searching, "published"))
    move = published_automa(game, published, trace)
    trace.reasons.insert(0, _STOOD_IN)
    return move
