"""Which position stands beside the sheet: loading games, stepping, and searching."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from engine.core.session import Session
from engine.errors import FileError, MalformedError
from engine.workshop.course import Course, simulated_name
from engine.workshop.mattering import MOST_GAMES, Found, Quest
from engine.workshop.moments import Moment, Pulse, moments_of, simulated
from gui.common.worker import Worker
from gui.workshop.document import Document


class Walk(QObject):
    moved = Signal()
    said = Signal(str)

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.course: Course | None = None
        self.moment: Moment | None = None
        self.place = 0
        self.decision = ""
        """The id of the only decision to stop at, if there is one."""
        self.quest: Quest | None = None
        """The search under way."""
        self._next_game = 1
        self.worker = Worker(self)
        self.worker.failed.connect(self._end)
        self.worker.ticked.connect(self._report)

    @property
    def stops(self) -> list[int]:
        """The places to step among. That of a found position is one, whatever its decision."""
        return sorted({*self.course.stops(self.decision), self.place}) if self.course else []

    def go_to(self, place: int) -> None:
        if self.course:
            self.place, self.moment = place, self.course.moments[place]
            self.moved.emit()
            self._say_if_absent()

    def keep_to(self, decision: str) -> None:
        """Stop only at this decision, and go on to the next position that has it."""
        self.decision = decision
        if self.course and (stops := self.course.stops(decision)) and self.place not in stops:
            self.go_to(next((place for place in stops if place > self.place), stops[-1]))
        else:
            self.moved.emit()
            self._say_if_absent()

    def roll_again(self) -> None:
        if self.moment:
            self.moment = self.moment.with_other_dice()
            self.moved.emit()
            self._say_if_absent()

    def simulate(self) -> None:
        draft, number = self._document.draft, self._next_game
        self._next_game += 1
        name = simulated_name(number)
        self._load(lambda pulse: Course.of(name, simulated(draft, number, pulse), pulse), False)

    def open(self, name: str, read: Callable[[], Session]) -> None:
        """Show a real game at its latest decision. `read` is called on another thread."""
        kind = self._document.kind

        def work(pulse: Pulse) -> Course:
            if (session := read()).game.id != kind.id:
                raise FileError(f"That is a game of {session.game.title}, not of {kind.title}.")
            return Course.of(name, moments_of(session, pulse), pulse)

        self._load(work, True)

    def find(self, clause_id: str = "") -> None:
        # Until the first game has come, a search that failed would leave nothing to show.
        if self.course is None and self.worker.is_busy:
            return
        try:
            quest = Quest(self._document.draft, clause_id, MOST_GAMES)
        except MalformedError as error:
            self.stop(str(error))
            return
        self.quest, start = quest, (self.course, self.place, self._next_game)
        self.worker.run(lambda pulse: quest.run(*start, pulse), self._show_found)
        self._report()

    def stop(self, why: str = "Stopped.") -> None:
        self.worker.cancel()
        self._end(why)

    def _load(self, work: Callable[[Pulse], Course], is_at_end: bool) -> None:
        def show(course: Course) -> None:
            if not course.moments:
                self._end("No automa has had a decision in that game.")
                return
            stops = course.stops(self.decision) or course.stops()
            self.course = course
            self._end("")
            # A game's first decisions are made on a bare board, which shows little.
            self.go_to(stops[-1] if is_at_end else stops[len(stops) // 3])

        self.quest = None
        self.worker.run(work, show)
        self.said.emit("Fetching a game…")

    def _show_found(self, found: Found | None) -> None:
        assert self.quest
        failure = self.quest.failure
        if found:
            self.course = found.course
            self.go_to(found.place)
        self._end(found.remark if found else failure)

    def _report(self) -> None:
        if quest := self.quest:
            where = f"simulated game {quest.games} of {MOST_GAMES}" if quest.games else "this game"
            self.said.emit(f"Searching {where}…")

    def _say_if_absent(self) -> None:
        if self.course and not self.worker.is_busy:
            is_absent = not self.course.stops(self.decision)
            self.said.emit("This decision does not come up in this game." * is_absent)

    def _end(self, text: str) -> None:
        # The next search goes on with other games.
        self._next_game += self.quest.games if self.quest else 0
        self.quest = None
        self.said.emit(text)
