"""The measurements of one review. None is made twice, nor again if an earlier review has it."""

from collections.abc import Callable, Mapping

from engine.coach.course import Course, Decision
from engine.coach.readings import Alternative, Reading, Weighing
from engine.coach.scales import Effort, Gap, Scales, digest


class Notebook:
    def __init__(
        self, course: Course, earlier: Mapping[str, Weighing], pause: Callable[[], object]
    ) -> None:
        self._course, self._earlier, self._pause = course, earlier, pause
        self.weighings: dict[str, Weighing] = {}

    def weighing(self, decision: Decision, effort: Effort) -> Weighing:
        """Return the played move beside the best other that is found, and the most obvious."""
        game, scales = self._course.game, self._scales(decision.step)

        def weigh() -> Weighing:
            usual, ranked = scales.pick(effort, decision.move)
            others = ranked[:1] + [move for move in ranked[1:] if move == usual]
            played, *outcomes = scales.measure(effort, [decision.move, *others])
            gaps = (Gap.between(scales.worth(each), scales.worth(played)) for each in outcomes)
            alternatives = (
                Alternative(
                    move=game.write_move(move),
                    reading=scales.reading(each),
                    gain=round(gap.mean, 5),
                    error=round(gap.error, 5),
                    is_usual=move == usual,
                )
                for move, each, gap in zip(others, outcomes, gaps, strict=True)
            )
            return Weighing(played=scales.reading(played), alternatives=(*alternatives,))

        return self._noted(digest(scales.key, effort, game.write_move(decision.move)), weigh)

    def reading(self, step: int, effort: Effort) -> Reading:
        """Return the seat's prospects before a step, whoever is to move."""
        game, seat, position = self._course.game, self._course.seat, self._course.position(step)
        if game.to_move(position) is None:
            standings = game.standings(position)
            own = next(each for each in standings if each.seat == seat)
            rival = max(each.total for each in standings if each.seat != seat)
            return Reading(win_chance=float(own.is_winner), lead=own.total - rival)
        scales = self._scales(step)

        def weigh() -> Weighing:
            return Weighing(played=scales.reading(*scales.measure(effort, [None])))

        return self._noted(digest(scales.key, effort), weigh).played

    def _scales(self, step: int) -> Scales:
        course = self._course
        return Scales(course.game, course.judge, course.position(step), course.seat, self._pause)

    def _noted(self, key: str, weigh: Callable[[], Weighing]) -> Weighing:
        if key not in self.weighings:
            self.weighings[key] = self._earlier.get(key) or weigh()
        return self.weighings[key]
