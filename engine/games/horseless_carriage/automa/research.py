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
from engine.core.variant import is_added
from engine.core.words import capital
from engine.errors import NoWayLeftError
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa import summaries
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.quoting import quoted
from engine.games.horseless_carriage.automa.words.tracks import HELPED_WORDS, TRACK_WORDS, Helping
from engine.games.horseless_carriage.moves import Research
from engine.games.horseless_carriage.rules.expectations import incoming
from engine.games.horseless_carriage.rules.research import can_advance
from engine.games.horseless_carriage.terms import Dimension, Marker, step_mark, track_mark

_CUBES = ("no cube", "one cube", "two cubes", "three cubes", "four cubes", "five cubes")
_MOST_DRAWN = 100
"""More than a published bowl can hold. A variant that sets so many aside has found no move."""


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
    fixed="The referee gives it as a year begins. To take it away, make its first year 8.",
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
    vocabulary=TRACK_WORDS,
    says={"first": "Research", "again": "Research, drawing again"},
)
# The referee counts this clause and the next too, in `rules.research.moves_left`.
_DRAWS = Rule(
    RESEARCH,
    "draws",
    "It draws a cube for each research department.",
    says="It draws {number:#cube}, one for each research department",
    fixed="By the base rules, each research department gives one move.",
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
        fixed="By the base rules, a marker stops at the end of its track.",
    ),
    Veto(
        "third-active",
        "Any cube for an active track that has {research_most_active:#cube} already.",
        lambda it, track: (
            track in it.position.active and it.kept[track] >= it.settings.research_most_active
        ),
        says="An active track takes {most} at most, so {next:ordinal,a} for {option} is set aside",
    ),
    Veto(
        "second-inactive",
        "Any cube for an inactive track that has {research_most_inactive:#cube} already.",
        lambda it, track: (
            track in it.position.inactive and it.kept[track] >= it.settings.research_most_inactive
        ),
        says="An inactive track takes {most} at most, so {next:ordinal,a} for {option} is set "
        "aside",
    ),
    vocabulary=TRACK_WORDS,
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
    "After that, some cubes beyond the first of their colour are set aside and replaced.",
    Veto(
        "nobody-to-help",
        "A second or further cube for a track on which no other automa is left to advance.",
        lambda it, track: len(it.others_that_can_move(track)) < it.kept[track] - 1,
        says="No {is_second:?other|further} automa can advance on {option}, so the "
        "{number:ordinal} cube is set aside",
        ruling="The text takes it that another automa always can.",
    ),
    vocabulary=TRACK_WORDS,
)
_EMPTY = Condition[Contents[Dimension]](
    RESEARCH,
    "empty-bowl",
    "If the bowl runs out, it stops drawing.",
    lambda bowl: not bowl,
    says="The bowl is empty, so it loses the rest of its moves",
    ruling="The moves that are left are lost.",
    fixed="There is nothing left to draw.",
)
_HELPED = PreferenceList[Helping, str](
    RESEARCH,
    "helped",
    "The first cube of a colour advances its own marker by a step on that track. Each further "
    "one advances another automa’s, if any is left that can move.",
    most("furthest", "Prefers the highest step", Helping.step_of),
    vocabulary=HELPED_WORDS,
    says="Other automas that the {number:ordinal} {track} cube could advance",
    ruling="The text’s “next” automa is the furthest of the others that can still move.",
)


def choose_markers(trace: Trace, outlook: Outlook) -> Research:
    box, position, markers = outlook.box, outlook.position, []
    drawing = _Drawing(box, position, incoming(position), rules=outlook.rules)
    bowl = _BOWL.fill(trace, drawing)
    odds = {track: summaries.odds(bowl, track) for track in position.tracks}
    _draw_cubes(trace, drawing, bowl)
    for track, cubes in drawing.kept.items():
        markers.append(Marker(outlook.seat, track))
        _sum_up_own_step(trace, drawing, track, odds[track])
        others = drawing.others_that_can_move(track)
        for number in range(2, 1 + min(cubes, 1 + len(others))):
            others.remove(helped := _automa_to_help(trace, drawing, track, others, number))
            markers.append(Marker(helped, track))
            summaries.research(trace, outlook, markers[-1], "helped", number=number)
    if not markers:
        summaries.no_research(trace, outlook, is_usual=_is_drawn_as_published(trace))
    placed = parts.read(Marker, trace.placed)
    return Research(seat=outlook.seat, markers=parts.continuing(placed, markers))


def _draw_cubes(trace: Trace, drawing: _Drawing, bowl: Contents[Dimension]) -> None:
    position, kept, case, full = drawing.position, drawing.kept, "first", len(bowl)
    departments, moved = drawing.factory.research, len(position.moved)
    wanted = max(0, departments - moved)
    at_first = max(0, min(departments, drawing.settings.first_year_draws) - moved)
    if _FIRST_YEAR.holds(trace, drawing, [track_mark(position.newest)], number=at_first):
        wanted = at_first
    else:
        _DRAWS.note(trace, number=wanted)
    while kept.total() < wanted and not _EMPTY.holds(trace, bowl):
        if full - len(bowl) >= _MOST_DRAWN:
            raise NoWayLeftError("It sets one research cube aside after another.")
        drawn, case = bowl.draw(trace, wanted - kept.total(), case=case), "again"
        bowl.keep_out(drawn)
        for track in drawn:
            held = {"most": _CUBES[min(kept[track], len(_CUBES) - 1)], "next": kept[track] + 1}
            if _SET_ASIDE.allow(trace, drawing, track, [track_mark(track)], **held):
                kept[track] += 1
        if kept.total() == wanted or not bowl:
            _settle_pairs(trace, drawing)


def _settle_pairs(trace: Trace, drawing: _Drawing) -> None:
    active, kept = drawing.position.active, drawing.kept
    other_active = dict(zip(active, active[::-1], strict=True))
    for track in drawing.position.tracks:
        other, marks = other_active.get(track), [track_mark(track)]
        if kept[track] > 1 and other:
            pair = _Pair(track, other, drawing)
            if _ONE_ON_EACH.holds(trace, pair, map(track_mark, active)):
                kept[track], kept[other] = kept[track] - 1, 1
                drawing.split_off.add(other)
        while kept[track] > 1 and not _SECOND_CUBE.allow(
            trace, drawing, track, marks, number=kept[track], is_second=kept[track] == 2
        ):
            kept[track] -= 1


def _automa_to_help(
    trace: Trace, drawing: _Drawing, track: Dimension, seats: list[str], number: int
) -> str:
    it = Helping(drawing.box, drawing.position, track, rules=drawing.rules)
    others = Options([*seats], capital, lambda seat: [step_mark(track, it.step_of(seat))])
    return _HELPED.choose(trace, it, others, track=track, number=number)


def _is_drawn_as_published(trace: Trace) -> bool:
    return _BOWL.is_as_published(trace) and _SET_ASIDE.is_as_published(trace)


def _sum_up_own_step(trace: Trace, drawing: _Drawing, track: Dimension, odds: str) -> None:
    case, rule = drawing.case_for(track), ""
    if case != "split" and not _BOWL.is_as_published(trace):
        for line in (line for line in _BOWL.running(trace) if is_added(line.id)):
            adds = trace.settings.change(line.id).adds
            if adds and adds.way == "put in" and TRACK_WORDS.counted(adds, drawing, track):
                rule = rule or quoted(trace, line)
        case = "own-line" if rule else "odds"
    summaries.research(trace, drawing, Marker(drawing.seat, track), case, odds=odds, rule=rule)
