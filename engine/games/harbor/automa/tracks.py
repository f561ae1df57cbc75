"""Advancing the track of the drafted colour, and finding the icons that this reaches."""

from collections.abc import Iterator

from engine.core.chance import Fact
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.components import Icon
from engine.games.harbor.moves import Advance
from engine.games.harbor.terms import MOST_SPACES, TRACKS, mark


def advance(turn: Turn) -> Advance:
    position, mind, colours = turn.position, turn.mind, turn.colours()
    if position.due not in colours:
        raise IllegalMoveError(f"It drafted a {position.due} die, and no track has that colour.")
    track = colours.index(position.due) + 1
    space = position.marker(track) + 1
    length = turn.sheet.length(track)
    is_beyond = space > (MOST_SPACES if length is None else length)
    if is_beyond or turn.fact(printed := facts.space(track, space, colours)) == facts.END:
        text = f"The {position.due} marker is at the end of its track, so nothing happens"
        mind.note(text, [mark("track", track)], ruling=True, clause="end of track")
        return Advance(seat=turn.seat, track=track, space=space - 1)
    icon = _icon(turn, printed)
    text = f"The {position.due} die moves its marker to space {space}: {icon or 'no icon'}"
    mind.note(text, [mark("space", track, space)], clause="advance")
    icons = [icon] if icon else []
    for upper in (track - 1, track):
        if upper in TRACKS[:-1]:
            icons += _linked_icons(turn, upper, track, space)
    return Advance(seat=turn.seat, track=track, space=space, icons=(*icons,))


def _linked_icons(turn: Turn, upper: int, track: int, space: int) -> Iterator[Icon]:
    """The icons between `upper` and the next track that this advance completes.

    They are read in order, and none is asked about before the one ahead of it is reached.
    """
    colours, after = turn.colours(), turn.position.with_marker(track, space)
    markers = after.marker(upper), after.marker(upper + 1)
    if not all(markers):
        return
    for number in range(1, MOST_SPACES + 1):
        first, second, printed = facts.link(upper, number, colours)
        if turn.fact(first) == facts.NO_MORE or markers[0] < turn.number(first):
            return
        thresholds = turn.number(first), turn.number(second)
        needs = f"{colours[upper - 1]} {thresholds[0]} and {colours[upper]} {thresholds[1]}"
        marks, is_new = [mark("link", upper, number)], thresholds[track - upper] == space
        if markers[1] < thresholds[1]:
            if is_new:
                turn.mind.note(f"The linked icon waits for {needs}", marks, clause="link waits")
            return
        if is_new and (icon := _icon(turn, printed)):
            text = f"Both tracks have now reached the link at {needs}: {icon}"
            turn.mind.note(text, marks, ruling=True, clause="link")
            yield icon


def _icon(turn: Turn, printed: Fact) -> Icon | None:
    kind = turn.fact(printed)
    if kind == "prestige":
        turn.fact(facts.amount(printed))
    elif kind == "ship" and turn.number(facts.SHIP_SIZES) > 1:
        turn.fact(turn.sheet.sizes_of(printed))
    return turn.sheet.icon(printed)
