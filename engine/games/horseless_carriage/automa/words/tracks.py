"""Words about a research track, an axis of the market, and an automa that could be helped."""

from dataclasses import dataclass

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import whatever_the_option
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.sharing import Words, colours, through, vocabulary
from engine.games.horseless_carriage.automa.words.situations import SITUATIONS
from engine.games.horseless_carriage.position import Mainline
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.expectations import incoming, innovation
from engine.games.horseless_carriage.terms import Dimension

AXES = ("horizontal", "vertical")


@dataclass(frozen=True)
class Helping(Outlook):
    track: Dimension

    def step_of(self, seat: str) -> int:
        return self.position.step(seat, self.track)


@dataclass(frozen=True)
class Equipping(Outlook):
    mainline: Mainline
    dealership: str
    access: dict[Dimension, int]

    def lacks(self, track: Dimension) -> int:
        """Return how many cubes the mainline is short of a track's minimum spec."""
        return max(0, self.position.minimum(track) - self.mainline.spec(track))


def _best_step(it: Outlook, track: Dimension, seats: list[str]) -> int:
    return max((it.position.step(seat, track) for seat in seats if seat != it.seat), default=0)


def _is_before_clock(it: Outlook, seat: str, track: Dimension) -> bool:
    return it.position.step(seat, track) + 1 in it.box.scale(track).clocks


_PLACES: Words[Outlook, Dimension] = [
    Criterion(
        "active",
        "the track is active",
        "the track is inactive",
        lambda it, d: d in it.position.active,
    ),
    Criterion(
        "incoming",
        "the track would enter next",
        "the track would not enter next",
        lambda it, track: track == incoming(it.position),
    ),
]
_STANDING: Words[Outlook, Dimension] = [
    Criterion(
        "newest",
        "the track is the newer active one",
        "the track is not the newer active one",
        lambda it, track: track == it.position.newest,
    ),
    Criterion(
        "outgoing",
        "the track leaves next",
        "the track does not leave next",
        lambda it, track: track == it.position.outgoing,
    ),
    Measure("step", "step of its marker on the track", lambda it, d: it.company.step(d), range(7)),
    Measure("minimum", "track’s minimum spec", lambda it, d: it.position.minimum(d), range(3)),
    Measure(
        "access",
        "step to which its slot gives access on the track",
        lambda it, track: access(it.position, it.seat, track),
        range(7),
    ),
    Measure(
        "best-other-step",
        "step of the furthest other marker on the track",
        lambda it, track: _best_step(it, track, [*it.position.colours]),
        range(7),
    ),
    Measure(
        "best-human-step",
        "step of the furthest human on the track",
        lambda it, track: _best_step(it, track, it.rivals),
        range(7),
    ),
    Measure(
        "most-cubes",
        "spec of its best dealership on the track",
        lambda it, track: max(it.cubes(track)),
        range(7),
    ),
    Measure(
        "fewest-cubes",
        "spec of its weakest dealership on the track",
        lambda it, track: min(it.cubes(track)),
        range(7),
    ),
]
_RESEARCH: Words[Outlook, Dimension] = [
    Measure(
        "innovation",
        "track’s innovation score",
        lambda it, track: innovation(it.position, track)[0],
        range(9),
    ),
    Criterion(
        "clock-ahead",
        "its marker’s next step on the track shows a clock",
        "its marker’s next step on the track shows no clock",
        lambda it, track: _is_before_clock(it, it.seat, track),
    ),
]
_MAINLINE: Words[Equipping, Dimension] = [
    Measure(
        "cubes-here",
        "spec of this dealership on the track",
        lambda it, track: it.mainline.spec(track),
        range(7),
    ),
    Measure(
        "cubes-short",
        "number of cubes that this dealership lacks for the track’s minimum",
        Equipping.lacks,
        range(3),
    ),
]
_HELPED: Words[Helping, str] = [
    Measure("step", "step of the other automa on the track", Helping.step_of, range(7)),
    Measure(
        "most-cubes",
        "spec of the other automa’s best dealership on the track",
        lambda it, seat: max(it.as_seat(seat).cubes(it.track)),
        range(7),
    ),
    Criterion(
        "clock-ahead",
        "the other automa’s next step shows a clock",
        "the other automa’s next step shows no clock",
        lambda it, seat: _is_before_clock(it, seat, it.track),
    ),
    Criterion(
        "ahead",
        "the other automa is further along the track than it is",
        "the other automa is no further along the track than it is",
        lambda it, seat: it.step_of(seat) > it.step_of(it.seat),
    ),
    Measure(
        "wealth",
        "wealth of the other automa",
        lambda it, seat: it.position.companies[seat].wealth,
        range(0, 101, 10),
    ),
    Measure(
        "gantt",
        "number of the other automa’s Gantt charts",
        lambda it, seat: it.position.companies[seat].gantt,
        range(0, 13, 2),
    ),
    Measure(
        "mainlines",
        "number of the other automa’s mainlines",
        lambda it, seat: len(it.position.factory(seat).mainlines),
    ),
    Measure(
        "slot",
        "number of the other automa’s slot in engineering order",
        lambda it, seat: it.position.focus.index(seat) + 1,
        range(1, 6),
    ),
    Measure(
        "shared-types",
        "number of car types that both automas make",
        lambda it, seat: len(it.position.factory(seat).types & it.factory.types),
    ),
]


def _track_of(it: Outlook, axis: str) -> list[Dimension]:
    """The neutral cubes stand for no track."""
    return [it.position.active[AXES.index(axis)]] if axis in AXES else []


TRACK_WORDS = vocabulary("a track", *_PLACES, *_STANDING, *_RESEARCH)
PART_WORDS = vocabulary("a track", *_PLACES, *_STANDING, *_MAINLINE)
HELPED_WORDS = vocabulary("an automa", *_HELPED)
AXIS_WORDS = vocabulary(
    "a colour",
    *colours(
        {
            "horizontal": "the horizontal track’s",
            "vertical": "the vertical track’s",
            "neutral": "neutral",
        }
    ),
    *through(_STANDING, _track_of),
    *whatever_the_option(SITUATIONS, "year", "steps-behind"),
)
