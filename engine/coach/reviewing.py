"""Going over one seat's game.

Every decision gets a glance. The likeliest mistakes and finds are then searched harder and measured
again on fresh luck, and only that second measurement counts.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple, TypeVar

from engine.coach import wording
from engine.coach.course import Course, Decision
from engine.coach.findings import Account, Point, Review, Verdict
from engine.coach.fortunes import READING, Fortunes
from engine.coach.keeping import basis_of, is_up_to_date, last_change
from engine.coach.marking import AT_A_GLANCE, ON_A_CLOSER_LOOK, SUSPECT, Mark, Marker
from engine.coach.notebook import Notebook
from engine.coach.readings import Reading, Weighing
from engine.coach.scales import Effort
from engine.core.session import Session
from engine.core.words import listed
from engine.errors import EmptyChairError, MalformedError

__all__ = ["Progress", "is_up_to_date", "review", "reviewed_seat"]

Progress = Callable[[float], object]
"""Is told the share of the work that is done, many times a second.

It cancels by raising anything but an `EmptyChairError`.
"""
_T = TypeVar("_T")

GLANCE = Effort("glance", moves=12, picking=96, measuring=48)
CLOSER_LOOK = Effort("closer look", moves=32, picking=400, measuring=256)
_SUSPECTED_MISTAKES, _SUSPECTED_FINDS = 8, 3
_MOST_MISTAKES, _MOST_FINDS = 5, 3
_MOST_OF_A_GAIN = 0.6


class _Judged(NamedTuple):
    decision: Decision
    weighing: Weighing
    is_closer: bool = False


def review(
    session: Session,
    seat: str | None = None,
    earlier: Review | None = None,
    progress: Progress = lambda _: None,
) -> Review:
    """Return the review of a seat, by default the first human's. The session is only read.

    What an `earlier` review has measured is used again, as far as the game is still the same.
    """
    judge, seat = session.game.make_judge(), reviewed_seat(session, seat)
    basis = basis_of(session.game)
    known = earlier.weighings if earlier and earlier.basis == basis else {}
    made = _Reviewer(Course(session, judge, seat), known, progress).review()
    progress(1.0)
    return made.but(basis=basis, last_change=last_change(session))


def reviewed_seat(session: Session, seat: str | None) -> str:
    """Return the named seat, or else the first human's."""
    colours: tuple[str, ...] = session.position.colours
    if seat is not None and seat not in colours:
        raise MalformedError(f"This game has no seat {seat!r}, only {listed(colours)}.")
    return seat or next(iter(session.position.humans), colours[0])


class _Reviewer:
    def __init__(self, course: Course, known: dict[str, Weighing], progress: Progress) -> None:
        self._course, self._progress, self._done = course, progress, 0.0
        self._notebook = Notebook(course, known, lambda: progress(self._done))
        self._marker = Marker(course.judge.clear_lead)
        self._fortunes = Fortunes(course, self._notebook)
        self._trouble = ""
        self._following: dict[int, _Judged] = {}
        """The glance at the seat's next decision, by the step of the one before."""

    def review(self) -> Review:
        course = self._course
        glanced = [*self._glance()]
        self._following = {each.decision.step: later for each, later in pairwise(glanced)}
        judged = self._look_closer(glanced)
        last = self._last_reading()
        points = self._points(judged, last)
        choices = [each for each in judged if each.weighing.alternatives]
        verdicts = {each.decision.step: self._verdict(each) for each in choices}
        account = self._account(points, [*verdicts.values()])
        is_over = course.game.to_move(course.position(len(course.steps))) is None
        told = points[-1] if last else None, is_over, [*verdicts.values()], account
        closer = [each for each in choices if each.is_closer]
        mistakes = _largest(closer, self._mistake, _MOST_MISTAKES)
        finds = _largest(closer, self._find, _MOST_FINDS)
        summary = [*wording.summary(course.judge, course.seat, *told)]
        if self._trouble:
            summary.append(f"The coach left out what it cannot judge. {self._trouble}")
        return Review(
            seat=course.seat,
            steps=len(course.steps),
            points=(*points,),
            verdicts=(*verdicts.values(),),
            mistakes=tuple(verdicts[each.decision.step] for each in mistakes),
            finds=tuple(verdicts[each.decision.step] for each in finds),
            swings=(*self._fortunes.swings(),),
            account=account,
            summary=(*summary,),
            weighings=self._notebook.weighings,
        )

    # Measuring

    def _in_turn(self, items: Sequence[_T], up_to: float) -> Iterator[_T]:
        """Yield the items, while the progress runs up to a share."""
        start = self._done
        for number, item in enumerate(items):
            self._done = start + (up_to - start) * number / len(items)
            self._progress(self._done)
            yield item
        self._done = up_to

    def _glance(self) -> Iterator[_Judged]:
        for decision in self._in_turn([*self._course.decisions()], up_to=0.55):
            try:
                yield _Judged(decision, self._notebook.weighing(decision, GLANCE))
            except EmptyChairError as error:
                self._trouble = str(error)

    def _look_closer(self, judged: list[_Judged]) -> list[_Judged]:
        marker, by_step = self._marker, {each.decision.step: each for each in judged}

        def look(decision: Decision) -> None:
            weighing = self._notebook.weighing(decision, CLOSER_LOOK)
            by_step[decision.step] = _Judged(decision, weighing, is_closer=True)

        suspects = [
            *_largest(judged, lambda j: marker.mistake(j.weighing, SUSPECT), _SUSPECTED_MISTAKES),
            *_largest(judged, lambda j: marker.find(j.weighing, SUSPECT), _SUSPECTED_FINDS),
        ]
        for each in self._in_turn(suspects, up_to=0.88):
            look(each.decision)
        # Suspects that were cleared make room among the costliest for those further down.
        for _ in self._in_turn(range(_MOST_MISTAKES), up_to=0.92):
            costliest = _largest([*by_step.values()], self._mistake, _MOST_MISTAKES)
            if unsure := [each for each in costliest if not each.is_closer]:
                look(unsure[0].decision)
        return [*by_step.values()]

    def _last_reading(self) -> Reading | None:
        with suppress(EmptyChairError):
            return self._notebook.reading(len(self._course.steps), READING)
        return None

    def _points(self, judged: list[_Judged], last: Reading | None) -> list[Point]:
        course, readings = self._course, dict[int, Reading]()
        marks = [*map(self._mistake, judged)]
        goals = [(each.decision.step, _best(each.weighing)) for each in judged[1:]]
        goals += [(len(course.steps), last)] if last else []
        for each, (end, goal) in self._in_turn([*zip(judged, goals, strict=False)], up_to=0.97):
            self._fortunes.follow(each.decision.end, end, each.weighing.played, goal)
        readings |= self._fortunes.readings
        for (decision, weighing, _), mark in zip(judged, marks, strict=True):
            readings[decision.step] = mark.alternative.reading if mark else weighing.played
            if mark:
                readings[decision.end] = weighing.played
        if last:
            readings[len(course.steps)] = last
        return [self._point(step, reading) for step, reading in sorted(readings.items())]

    # Concluding

    def _mistake(self, judged: _Judged) -> Mark | None:
        standard = ON_A_CLOSER_LOOK if judged.is_closer else AT_A_GLANCE
        mark = self._marker.mistake(judged.weighing, standard)
        return None if mark and self._was_only_put_off(judged, mark) else mark

    def _was_only_put_off(self, judged: _Judged, mark: Mark) -> bool:
        """Return whether the better move still had most of its gain at the seat's next decision.

        Playouts that overlook it there would blame this decision for what was not lost yet.
        """
        course, gain = self._course, self._marker.gain
        game, idea, step = course.game, course.judge.idea, judged.decision.step
        later = self._following.get(step)
        if not later or course.steps[later.decision.step].round != course.steps[step].round:
            return False
        options = [(later.decision.move, later.weighing.played)]
        options += [(game.read_move(o.move), o.reading) for o in later.weighing.alternatives]
        wanted, played = idea(game.read_move(mark.alternative.move)), judged.weighing.played
        most = _MOST_OF_A_GAIN * gain(mark.alternative.reading, played)
        return any(
            idea(move) == wanted
            and gain(reading, played) > most
            # If the playouts do see it there, it is luck that has offered it again.
            and gain(reading, self._notebook.reading(later.decision.step, READING)) > most
            for move, reading in options
        )

    def _find(self, judged: _Judged) -> Mark | None:
        return self._marker.find(judged.weighing, ON_A_CLOSER_LOOK) if judged.is_closer else None

    def _point(self, step: int, reading: Reading) -> Point:
        round = self._course.game.round(self._course.position(step))
        return Point(step=step, round=round, win_chance=reading.win_chance, lead=reading.lead)

    def _verdict(self, judged: _Judged) -> Verdict:
        course, decision, played = self._course, judged.decision, judged.weighing.played
        game, judge, step = course.game, course.judge, course.steps[decision.step]
        position, mistake = course.position(decision.step), self._mistake(judged)
        mark = mistake or self._find(judged)
        move = game.read_move(mark.alternative.move) if mark else None
        verdict = Verdict(
            step=decision.step,
            number=step.moves_made,
            stage=step.stage,
            played=wording.advice(game, judge, position, decision.move, played, move),
        )
        if not (mark and move):
            return verdict
        reading = mark.alternative.reading
        other = wording.advice(game, judge, position, move, reading, decision.move)
        if mistake:
            loss = round(max(0.0, reading.win_chance - played.win_chance), 6)
            text = wording.missed(judge, position, course.seat, reading, played)
            return verdict.but(better=other, loss=loss, text=text)
        text = wording.found(judge, position, course.seat, played, reading)
        return verdict.but(usual=other, text=text)

    def _account(self, points: list[Point], verdicts: list[Verdict]) -> Account:
        totals = self._fortunes.totals()
        parts = {cause: totals[cause] for cause in ("luck", "rivals", "corrections")}
        play = -sum(verdict.loss for verdict in verdicts)
        change = points[-1].win_chance - points[0].win_chance if points else 0
        return Account(play=play, rest=change - play - sum(parts.values()), **parts)


def _best(weighing: Weighing) -> Reading:
    """Return the prospects before a decision. Its slips, however small, are not bad luck."""
    readings = weighing.played, *(other.reading for other in weighing.alternatives)
    return max(readings, key=lambda reading: reading.win_chance)


def _largest(
    judged: Sequence[_Judged], marking: Callable[[_Judged], Mark | None], most: int
) -> list[_Judged]:
    marked = [(mark.size, each) for each in judged if (mark := marking(each))]
    return [each for _, each in sorted(marked, key=lambda pair: -pair[0])[:most]]
