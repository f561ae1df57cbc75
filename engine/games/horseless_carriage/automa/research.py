"""Research. A colour's first cube moves its own marker, and the second another automa's."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.rule_sheet import (
    Bowl,
    Condition,
    Contents,
    Decision,
    Options,
    PreferenceList,
    PutIn,
    RefereeRule,
    Rule,
    Trace,
    Veto,
    Vetoes,
    most,
)
from engine.core.words import capital
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa import summaries
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Research
from engine.games.horseless_carriage.rules.expectations import incoming
from engine.games.horseless_carriage.rules.research import can_advance, moves_left
from engine.games.horseless_carriage.terms import Dimension, Marker, step_mark, track_mark


@dataclass(frozen=True)
class _Drawing(Outlook):
    """A Research turn, and the cubes that it has kept so far."""

    incoming: Dimension
    kept: Counter[Dimension] = field(default_factory=Counter)
    split_off: set[Dimension] = field(default_factory=set)
    """The track that has had one of the other active track's two cubes."""

    def case_for(self, track: Dimension) -> str:
        """Return the sentence of Why that suits a step of its own marker."""
        favours = {
            "split": track in self.split_off,
            "newest": track == self.position.newest and self.settings.research_newest,
            "outgoing": track == self.position.outgoing and self.settings.research_outgoing,
            "incoming": track == self.incoming and self.settings.research_incoming,
        }
        return next((case for case, holds in favours.items() if holds), "usual")

    def can_move(self, seat: str, track: Dimension) -> bool:
        marker = Marker(seat, track)
        return marker not in self.position.moved and can_advance(self.box, self.position, marker)

    def others_that_can_move(self, track: Dimension) -> list[str]:
        automas = self.box.published(self.position)
        return [s for s in automas if s != self.seat and self.can_move(s, track)]


class _Pair(NamedTuple):
    """An active track with two cubes, and the other active track."""

    track: Dimension
    other: Dimension
    drawing: _Drawing

    def can_be_split(self) -> bool:
        drawing = self.drawing
        return not drawing.kept[self.other] and drawing.can_move(drawing.seat, self.other)


RESEARCH = Decision(
    "research",
    "Research",
    source="Research",
    readings=[
        "Two cubes count as one for each active track only once the draw is complete, and only if "
        "its own marker can move on the other track."
    ],
)

# Applied in `rules.research.give_free_capacity`.
RefereeRule(
    RESEARCH,
    "free-capacity",
    "From year {free_capacity_from}, its assembly capacity first rises by a step, for free.",
    ruling="That happens once a year, and stops at the end of the track. An automa’s markers move "
    "the clock as a human’s do.",
)
_BOWL = Bowl[_Drawing, Dimension](
    RESEARCH,
    "bowl",
    "It fills the bowl with cubes in the colours of the tracks.",
    PutIn("each", "Put in {research_each:#cube} for every track.", "research_each"),
    PutIn(
        "newest",
        "Add {research_newest} for the newer active track, which the obsolescence marker does not "
        "point at.",
        "research_newest",
        lambda it, track: track == it.position.newest,
        says="{amount} for the newer active track",
    ),
    PutIn(
        "outgoing",
        "Add {research_outgoing} for the track that the obsolescence marker points at.",
        "research_outgoing",
        lambda it, track: track == it.position.outgoing,
        says="{amount} for the track that leaves next",
    ),
    PutIn(
        "incoming",
        "Add {research_incoming} for the inactive track that would enter if expectations "
        "advanced now.",
        "research_incoming",
        lambda it, track: track == it.incoming,
        says="{amount} for the track that would enter next",
    ),
    cubes=Outlook.track_cubes,
    says={"first": "Research", "again": "Research, drawing again"},
)
# This clause and the next are counted in `rules.research.moves_left`, for the referee too.
_DRAWS = Rule(
    RESEARCH,
    "draws",
    "It draws a cube for each research department.",
    says="It draws {number:#cube}, one for each research department",
)
_FIRST_YEAR = Condition[Outlook](
    RESEARCH,
    "first-year",
    "In year 1 it draws no more than {first_year_draws:#cube}.",
    lambda it: it.position.year == 1,
    says="In year 1 it draws only {number:#cube}, and the vertical track counts as the newer",
    ruling="In year 1 the vertical track counts as the newer.",
)
_SET_ASIDE = Vetoes[_Drawing, Dimension](
    RESEARCH,
    "set-aside",
    "Some cubes are set aside, and others are drawn in their place.",
    Veto(
        "end-of-track",
        "Any cube for a track on which its own marker can go no further.",
        lambda it, track: not it.can_move(it.seat, track),
        says="Its {option} marker can go no further, so that cube is set aside",
        ruling="The text does not foresee the end of a track.",
    ),
    Veto(
        "third-active",
        "A third cube for an active track.",
        lambda it, track: track in it.position.active and it.kept[track] == 2,
        says="An active track takes two cubes at most, so a third for {option} is set aside",
    ),
    Veto(
        "second-inactive",
        "A second cube for an inactive track.",
        lambda it, track: track in it.position.inactive and it.kept[track] == 1,
        says="An inactive track takes one cube at most, so a second for {option} is set aside",
    ),
    ruling="A cube that is set aside stays out of the bowl.",
)
_ONE_ON_EACH = Condition[_Pair](
    RESEARCH,
    "one-on-each",
    "Two cubes for one active track and none for the other count as one for each.",
    _Pair.can_be_split,
    says="With two cubes for {it.track} and none for {it.other}, it advances once on each",
)
_SECOND_CUBE = Vetoes[_Drawing, Dimension](
    RESEARCH,
    "second-cube",
    "After that, one more kind of cube is set aside and replaced.",
    Veto(
        "nobody-to-help",
        "A second cube for a track on which no other automa can advance.",
        lambda it, track: not it.others_that_can_move(track),
        says="No other automa can advance on {option}, so the second cube is set aside",
        ruling="The text takes it that another automa always can.",
    ),
)
_EMPTY = Condition[Contents[Dimension]](
    RESEARCH,
    "empty-bowl",
    "If the bowl runs out, it stops drawing.",
    lambda bowl: not bowl,
    says="The bowl is empty, so it loses the rest of its moves",
    ruling="The moves that are left are lost.",
)
_HELPED = PreferenceList[dict[str, int], str](
    RESEARCH,
    "helped",
    "The first cube of a colour advances its own marker by a step on that track. A second "
    "advances another automa’s.",
    most("furthest", "Prefers the highest step", lambda steps, seat: steps[seat]),
    says="Other automas that the second {track} cube could advance",
    ruling="The text’s “next” automa is the furthest of the others that can still move.",
)


def choose_markers(trace: Trace, outlook: Outlook) -> Research:
    drawing, markers = _Drawing(outlook.box, outlook.position, incoming(outlook.position)), []
    _draw_cubes(trace, drawing)
    for track, cubes in drawing.kept.items():
        markers.append(Marker(outlook.seat, track))
        summaries.research(trace, outlook, markers[-1], drawing.case_for(track))
        if cubes == 2:
            markers.append(Marker(_automa_to_help(trace, drawing, track), track))
            summaries.research(trace, outlook, markers[-1], "helped")
    if not markers:
        summaries.no_research(trace, outlook)
    placed = parts.read(Marker, trace.placed)
    return Research(seat=outlook.seat, markers=parts.continuing(placed, markers))


def _draw_cubes(trace: Trace, drawing: _Drawing) -> None:
    position, kept, case = drawing.position, drawing.kept, "first"
    bowl, wanted = _BOWL.fill(trace, drawing), moves_left(drawing.box, position)
    if not _FIRST_YEAR.holds(trace, drawing, [track_mark(position.newest)], number=wanted):
        _DRAWS.note(trace, number=wanted)
    while kept.total() < wanted and not _EMPTY.holds(trace, bowl):
        drawn, case = bowl.draw(trace, wanted - kept.total(), case=case), "again"
        bowl.keep_out(drawn)
        for track in drawn:
            if _SET_ASIDE.allow(trace, drawing, track, [track_mark(track)]):
                kept[track] += 1
        if kept.total() == wanted or not bowl:
            _settle_pairs(trace, drawing)


def _settle_pairs(trace: Trace, drawing: _Drawing) -> None:
    active, kept = drawing.position.active, drawing.kept
    for track, other in (active, active[::-1]):
        if kept[track] < 2:
            continue
        if _ONE_ON_EACH.holds(trace, _Pair(track, other, drawing), map(track_mark, active)):
            kept[track] = kept[other] = 1
            drawing.split_off.add(other)
        elif not _SECOND_CUBE.allow(trace, drawing, track, [track_mark(track)]):
            kept[track] = 1


def _automa_to_help(trace: Trace, drawing: _Drawing, track: Dimension) -> str:
    steps = {s: drawing.position.step(s, track) for s in drawing.others_that_can_move(track)}
    others = Options([*steps], capital, lambda seat: [step_mark(track, steps[seat])])
    return _HELPED.choose(trace, steps, others, track=track)
