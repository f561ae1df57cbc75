"""The end of the game: the player's own total, and whatever the app could not count."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Self

from engine.core.chance import Fact
from engine.core.words import count
from engine.games.wireless import score_facts
from engine.games.wireless.moves import Score
from engine.games.wireless.rules import scoring
from engine.games.wireless.rules.reckoning import Line, lessons_from, reckon
from engine.games.wireless.terms import MOST_POINTS
from gui.forms.controls import Button, Control, Note, Number, Pick
from gui.game_kit.entry import Result
from gui.games.wireless.entries.base import WirelessEntry

_points = partial(Number, low=-MOST_POINTS, high=MOST_POINTS)


class Scoring(WirelessEntry):
    """Its draft holds only what the player has entered. The rest is counted when they finish."""

    def begin(self) -> None:
        blank = Score(seat=self.seat, automa={})
        self._entered = self.planned if isinstance(self.planned, Score) else blank
        self._told = self._entered.facts or {}
        self._lines = reckon(self.sheet, self.position)
        self._held = scoring.holdings(self.position)
        self._whole = scoring.completed(self.sheet, self.position, self._entered)
        self._is_remembering = False

    def follow(self, previous: Self) -> None:
        self._is_remembering = previous._is_remembering

    def back(self) -> bool:
        was_remembering, self._is_remembering = self._is_remembering, False
        return was_remembering

    def hint(self) -> str:
        if self._is_remembering:
            return "Say how each part scores, and the app counts it in later games."
        if all(line.is_counted for line in self._lines):
            return "The app has counted all of the automa’s points."
        return "Enter goes to the next field. An empty one counts nothing."

    def controls(self) -> Sequence[Control]:
        finish = Button("Finish the game", lambda: self._whole, "Ctrl+Return")
        turn_page = partial(setattr, self, "_is_remembering", not self._is_remembering)
        if self._is_remembering:
            return [*self._offers(), finish, Button("Back to the points", turn_page)]
        controls = [*self._fields(), finish]
        if self._untaught() and not self.drawing.game.board.practice:
            controls.append(Button("Remember how it scores…", turn_page))
        return controls

    def _fields(self) -> Iterator[Control]:
        entered = self._entered
        yield _points("Your final score", entered.player, self._set_own, takes_focus=True)
        yield Note(f"The automa’s points: {sum(self._whole.automa.values())}", is_heading=True)
        if counted := sum(line.points for line in self._lines):
            yield Note(f"The app has counted {counted} of them.")
        for line in self._lines:
            # A draft of the release, or an amended move, can hold a part that could be counted.
            if line.needs_player or line.part in entered.automa:
                points = entered.automa.get(line.part)
                yield _points(self._held[line.part], points, partial(self._set_part, line))
                continue
            for fact in line.missing:
                told, span = self._told.get(fact.key), score_facts.POINTS
                value, tell = int(told) if told else None, partial(self._set_value, fact)
                yield Number(fact.text, value, tell, span[0], span[-1], tip="It is asked once.")

    def _offers(self) -> Iterator[Control]:
        for line in self._untaught():
            points = self._entered.automa.get(line.part, 0)
            names = {
                "each": f"{points // line.held} for each",
                "space": f"{points} for reaching {line.held}",
                "own": "Ask me every game",
                "nothing": "It never scores",
            }
            options = [
                ("", "Not this time"),
                *((w, names[w]) for w in lessons_from(line, points)),
            ]
            way = self._told.get(score_facts.way(line.part).key, "")
            label = f"{self._held[line.part]}: {count(points, 'point')}"
            yield Pick(label, way, partial(self._remember, line, points), options)

    def _untaught(self) -> list[Line]:
        return [line for line in self._lines if line.way is None and line.needs_player]

    def _set_own(self, points: int) -> Result:
        return self.draft(self._entered.but(player=points))

    def _set_value(self, fact: Fact, points: int) -> Result:
        return self.draft(self._entered.but(facts={**self._told, fact.key: str(points)}))

    def _set_part(self, line: Line, points: int) -> Result:
        """What was to be remembered of the part came from its old points, so it follows them."""
        way = self._told.get(score_facts.way(line.part).key, "")
        entered = self._remembering(line, points, way) if way else self._entered
        return self.draft(entered.but(automa={**entered.automa, line.part: points}))

    def _remember(self, line: Line, points: int, way: str) -> Result:
        return self.draft(self._remembering(line, points, way))

    def _remembering(self, line: Line, points: int, way: str) -> Score:
        others = {k: v for k, v in self._told.items() if not score_facts.is_about(k, line.part)}
        learnt = next((told for w, told in lessons_from(line, points).items() if w == way), {})
        return self._entered.but(facts=others | learnt or None)
