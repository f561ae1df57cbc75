"""Advancing the track of the drafted colour, and finding the icons that this reaches."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.chance import Fact
from engine.core.rule_sheet import Condition, Decision, Rule, Trace
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Icon
from engine.games.harbor.moves import Advance
from engine.games.harbor.terms import MOST_SPACES, TRACKS, mark


class _Step(NamedTuple):
    outlook: Outlook
    track: int
    space: int
    """The space ahead of the marker."""

    def printed(self) -> Fact:
        return facts.space(self.track, self.space, self.outlook.colours())

    def leaves_track(self) -> bool:
        return self.outlook.on_space(self.track, self.space) == facts.END


class _Side(NamedTuple):
    """One of the two tracks of a linked icon."""

    colour: str
    marker: int
    threshold: int

    def __str__(self) -> str:
        return f"{self.colour} {self.threshold}"

    @property
    def is_short(self) -> bool:
        return self.marker < self.threshold


TRACK = Decision(
    "track",
    "Its tracks",
    source="Draft before the Anchor",
    readings=[
        "The tracks lie side by side, so the first and the last are not neighbours, and links do "
        "not cross one another."
    ],
)
ADVANCE = Rule(
    TRACK,
    "advance",
    "After each die, the marker of that colour moves up {marker_steps:#space}, and it resolves "
    "the icon of any space that the marker enters.",
    says={
        "icon": "The {colour} die moves its marker to space {space}: {icon}",
        "blank": "The {colour} die moves its marker to space {space}: no icon",
    },
    fixed="",
)
_AT_END = Condition[_Step](
    TRACK,
    "end",
    "A marker goes no farther than the end of its track.",
    _Step.leaves_track,
    says="The {colour} marker is at the end of its track, so nothing happens",
    ruling="A marker that is at the end already stays there, and resolves nothing.",
    fixed="There is no space beyond the end.",
)
LINK_WAITS = Condition[tuple[_Side, _Side]](
    TRACK,
    "link-waits",
    "An icon that links two neighbouring tracks waits while either marker is short of it.",
    lambda sides: any(side.is_short for side in sides),
    says="The linked icon waits for {it:and}",
)
LINK = Rule(
    TRACK,
    "link",
    "It resolves a linked icon once, as soon as a marker has reached it and it does not wait.",
    says={
        "both": "Both tracks have now reached the link at {sides:and}: {icon}",
        "one": "One track has now reached the link at {sides:and}: {icon}",
    },
    fixed="",
    ruling="It does so only once, and after that space’s own icon.",
)


def advance(trace: Trace, outlook: Outlook) -> Advance:
    colour, colours = outlook.position.due, outlook.colours()
    if colour not in colours:
        raise IllegalMoveError(f"It drafted a {colour} die, and no track has that colour.")
    track = colours.index(colour) + 1
    start = outlook.position.marker(track)
    move, has_link = Advance(seat=outlook.seat, track=track, space=start), False
    if is_skipped(trace, ADVANCE):
        trace.sum_up("Its variant moves no marker for this die.")
        return move
    for space in range(start + 1, start + outlook.settings.marker_steps + 1):
        step = _Step(outlook, track, space)
        if _AT_END.holds(trace, step, [mark("track", track)], colour=colour):
            break
        icon, marks = _icon(outlook, step.printed()), [mark("space", track, space)]
        case = "icon" if icon else "blank"
        ADVANCE.note(trace, marks, case=case, colour=colour, space=space, icon=icon)
        uppers = [upper for upper in (track - 1, track) if upper in TRACKS[:-1]]
        links = [] if is_skipped(trace, LINK) else [_linked_icons(trace, step, n) for n in uppers]
        linked = [each for icons in links for each in icons]
        move = move.but(space=space, icons=(*move.icons, *filter(None, [icon]), *linked))
        has_link |= bool(linked)
    if move.space == start:
        sentence = "It drafted {colour}, and that marker is at the end of its track."
    elif has_link:
        sentence = "Its {colour} die moves that marker, which also completes a linked icon."
    elif outlook.settings.marker_steps == 1 and not is_changed(trace.settings, ADVANCE):
        sentence = "Each {colour} die that it drafts moves that marker one space."
    else:
        sentence = "Its {colour} die moves that marker {steps:#space}."
    trace.sum_up(sentence, colour=colour, steps=move.space - start)
    return move


def _linked_icons(trace: Trace, step: _Step, upper: int) -> Iterator[Icon]:
    """Yield the icons between `upper` and the next track that this step completes.

    They are read in order, and none is asked about before the one ahead of it is reached.
    """
    outlook, track, space = step
    colours, after = outlook.colours(), outlook.position.with_marker(track, space)
    markers = after.marker(upper), after.marker(upper + 1)
    waits = LINK_WAITS.is_on(trace)
    if waits and not all(markers):
        return
    for number in range(1, MOST_SPACES + 1):
        first, second, printed = facts.link(upper, number, colours)
        if outlook.fact(first) == facts.NO_MORE or (waits and markers[0] < outlook.number(first)):
            return
        sides = (
            _Side(colours[upper - 1], markers[0], outlook.number(first)),
            _Side(colours[upper], markers[1], outlook.number(second)),
        )
        is_first = any(side.is_short for side in sides)
        if sides[track - upper].threshold == space:
            marks = [mark("link", upper, number)]
            if LINK_WAITS.holds(trace, sides, marks):
                return
            # A link that does not wait is the first marker's, and the second gets nothing.
            if (waits or is_first) and (icon := _icon(outlook, printed)):
                LINK.note(trace, marks, case="both" if waits else "one", sides=sides, icon=icon)
                yield icon
        elif all(side.is_short for side in sides) or (waits and sides[1].is_short):
            return


def _icon(outlook: Outlook, printed: Fact) -> Icon | None:
    kind = outlook.fact(printed)
    if kind == "prestige":
        outlook.fact(facts.amount(printed))
    elif kind == "ship" and outlook.number(facts.SHIP_SIZES) > 1:
        outlook.fact(outlook.sheet.sizes_of(printed))
    return outlook.sheet.icon(printed)
