"""Looking for a position in which a clause, or a whole variant, makes a difference."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.rule_sheet import RefereeRule
from engine.core.variant import Variant
from engine.core.words import count
from engine.errors import MalformedError
from engine.workshop.changes import wholly_reverted
from engine.workshop.comparing import response
from engine.workshop.course import Course, simulated_name
from engine.workshop.draft import Draft
from engine.workshop.moments import Moment, Pulse, simulated

MOST_GAMES = 20


class Found(NamedTuple):
    course: Course
    place: int
    """The index of the moment."""
    remark: str


class Quest:
    """One search. Any thread may read `games` and `positions`, which say how far it has come."""

    def __init__(self, draft: Draft, clause_id: str = "", most_games: int = MOST_GAMES) -> None:
        """With no clause it is about the whole variant. A hopeless one is refused."""
        self._draft, self._clause, self._most_games = draft, clause_id, most_games
        self._remark, self._claim = self._test()
        self.games = self.positions = 0

    @property
    def failure(self) -> str:
        """What to say if nothing is found."""
        tried = f"{count(self.positions, 'decision')}, with {count(self.games, 'simulated game')}"
        text = f"No position was found in which {self._claim}. The search tried {tried}."
        draft = self._draft
        if not draft.settings.table_wide.isdisjoint(draft.variant.settings):
            text += " A house rule of the whole table holds on both sides, so test it in the lab."
        return text

    def run(
        self, course: Course | None, after: int, first_game: int, pulse: Pulse = lambda: None
    ) -> Found | None:
        """Try the rest of the game at hand, then simulated games from that number on."""
        for place in range(after + 1, len(course.moments)) if course else ():
            if course and (remark := self._try(course.moments[place], pulse)):
                return Found(course, place, remark)
        for number in range(first_game, first_game + self._most_games):
            self.games += 1
            moments = simulated(self._draft, number, pulse)
            for place, moment in enumerate(moments):
                if remark := self._try(moment, pulse):
                    return Found(Course.of(simulated_name(number), moments, pulse), place, remark)
        # What was passed over comes last, so that asking again gives another position.
        for place in range(after + 1) if course else ():
            if course and (remark := self._try(course.moments[place], pulse)):
                return Found(course, place, remark)
        return None

    def _try(self, moment: Moment, pulse: Pulse) -> str:
        pulse()
        self.positions += 1
        return self._remark(moment)

    def _test(self) -> tuple[Callable[[Moment], str], str]:
        """Return what gives a remark on a position that will do, and what is so in such a one."""
        draft = self._draft
        if not self._clause:
            if not (draft.variant.changes or draft.variant.settings):
                raise MalformedError("Nothing is changed yet, so every move is the published one.")
            return self._variant_matters, "the variant changes the move"
        clause = draft.clauses[self._clause]
        if isinstance(clause, RefereeRule):
            raise MalformedError("The referee applies this rule, so no decision shows it.")
        self._other = wholly_reverted(draft, self._clause).variant
        if self._other != draft.variant:
            return self._change_matters, "this change alters the move"
        if clause.fixed:
            return self._clause_applies, "this clause applies"
        self._other = draft.switched(self._clause, is_on=False).variant
        return self._clause_matters, "switching this clause off would alter the move"

    def _variant_matters(self, moment: Moment) -> str:
        differs = response(moment, self._draft.variant).differs_from(response(moment, Variant()))
        return "Found: the variant changes this move." * differs

    def _change_matters(self, moment: Moment) -> str:
        changed = response(moment, self._draft.variant)
        # Other changes may cancel it out, and then the two moves shown would be alike.
        others = (response(moment, other) for other in (self._other, Variant()))
        return "Found: this change alters the move." * all(map(changed.differs_from, others))

    def _clause_applies(self, moment: Moment) -> str:
        is_reached = self._clause in response(moment, self._draft.variant).trace.reached
        return "Found: this clause applies here." * is_reached

    def _clause_matters(self, moment: Moment) -> str:
        own = response(moment, self._draft.variant)
        without = response(moment, self._other)
        if not own.differs_from(without):
            return ""
        return f"Found. Without this clause: {without.text.rstrip('.')}."
