"""What moved a seat's chance between its own decisions: luck, rivals or corrections."""

from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from math import hypot
from typing import NamedTuple

from engine.coach import wording
from engine.coach.course import Cause, Course, Stretch
from engine.coach.findings import Swing
from engine.coach.notebook import Notebook
from engine.coach.readings import Reading
from engine.coach.scales import Effort
from engine.errors import EmptyChairError

READING = Effort("reading", moves=0, picking=0, measuring=128)
_LEAST_CHANGE, _ERRORS = 0.07, 2.5
_MOST_SWINGS = 3


class _Stroke(NamedTuple):
    stretch: Stretch
    before: Reading
    after: Reading

    @property
    def change(self) -> float:
        return self.after.win_chance - self.before.win_chance

    @property
    def is_clear(self) -> bool:
        error = hypot(self.before.error, self.after.error)
        return abs(self.change) >= max(_LEAST_CHANGE, _ERRORS * error)


class Fortunes:
    """Only a clear change is given a cause, since the noise of many small ones would add up."""

    def __init__(self, course: Course, notebook: Notebook) -> None:
        self._course, self._notebook = course, notebook
        self._strokes: list[_Stroke] = []
        self.readings: dict[int, Reading] = {}
        """Those that it has taken, by step."""

    def follow(self, start: int, end: int, before: Reading, after: Reading) -> None:
        """Account for the steps between two readings. `after` may be that of a searched move."""
        course, whole = self._course, _Stroke(Stretch(start, end, "rest"), before, after)
        steps = (course.steps[index] for index in course.changing(start, end))
        if not (whole.is_clear or any(step.origin in (None, "overruled") for step in steps)):
            return
        is_muddled = False
        stretches = course.stretches(start, end)
        for stretch in stretches:
            now = self._reading(stretch.end)
            if stretch is stretches[-1]:
                now = _least_changed(before, after, now or after)
            if now:
                # What led out of an unreadable position cannot be told from what led into it.
                known = stretch._replace(cause="rest") if is_muddled else stretch
                self._strokes.append(_Stroke(known, before, now))
                self.readings[stretch.end] = before = now
            is_muddled = now is None

    def totals(self) -> dict[Cause, float]:
        totals: dict[Cause, float] = defaultdict(float)
        for stroke in self._strokes:
            if stroke.is_clear or stroke.stretch.cause == "corrections":
                totals[stroke.stretch.cause] += stroke.change
        return totals

    def swings(self) -> list[Swing]:
        lucky = (each for each in self._strokes if each.stretch.cause == "luck" and each.is_clear)
        largest = sorted(lucky, key=lambda stroke: -abs(stroke.change))[:_MOST_SWINGS]
        return [self._swing(stroke) for stroke in sorted(largest, key=lambda each: each.stretch)]

    def _swing(self, stroke: _Stroke) -> Swing:
        (step, end, _), steps = stroke.stretch, self._course.steps
        chances = stroke.before.win_chance, stroke.after.win_chance
        text = wording.swing(self._course.seat, *chances, [steps[i] for i in self._chief(stroke)])
        change = round(stroke.change, 4)
        return Swing(step=step, end=end, stage=steps[step].stage, change=change, text=text)

    def _chief(self, stroke: _Stroke) -> list[int]:
        """Return the moves in a row by one seat that made most of a stroke, if any did."""
        course, before, shares = self._course, stroke.before, []
        indexes = course.changing(stroke.stretch.step, stroke.stretch.end)
        runs = [[*run] for _, run in groupby(indexes, lambda index: course.steps[index].seat)]
        for run in runs:
            now = stroke.after if run is runs[-1] else self._reading(run[-1] + 1) or before
            shares.append(((now.win_chance - before.win_chance) / stroke.change, run))
            before = now
        share, run = max(shares)
        return run if share > 0.5 else []

    def _reading(self, step: int) -> Reading | None:
        with suppress(EmptyChairError):
            return self._notebook.reading(step, READING)
        return None


def _least_changed(before: Reading, searched: Reading, plain: Reading) -> Reading:
    """Return as much of a change as both readings show.

    A search finds moves that playouts overlook, and what those gain is nobody's luck.
    """
    return sorted((before, searched, plain), key=lambda reading: reading.win_chance)[1]
