"""The player's own turn, and the score sheet."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.games.wireless.moves import DeclareEnd, EndTurn, Mark, Score
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.scoring import holdings
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.terms import MOST_POINTS, location_mark
from gui.games.wireless.marks import LOCATIONS
from gui.table.controls import Button, Control, Note, Number
from gui.table.entry import Click, Entry, Result


class PlayerTurn(Entry[WirelessPosition]):
    def __init__(self, position: WirelessPosition, settings: WirelessSettings) -> None:
        super().__init__(position)
        self._settings = settings

    def hint(self) -> str:
        if not self.targets():
            return ""
        if self._settings.marks_every_location:
            return "Click each numbered Location that you put a piece on."
        return "If you like, click a numbered Location that you occupy: it saves a question."

    def targets(self) -> Collection[str]:
        """Only where the automa may yet install does a piece of the player's matter."""
        if self.position.turns_left == 1 or not self.position.stations_left:
            return ()
        return [location_mark(n) for n in self.position.face_down if n not in self.position.marked]

    def controls(self) -> Sequence[Control]:
        seat = self.position.player
        buttons = [Button("I have played", partial(EndTurn, seat=seat), "Space")]
        if self.position.turns_left is None:
            buttons.append(Button("The end is triggered", partial(DeclareEnd, seat=seat)))
            if self._settings.short_ending:
                by_automa = partial(DeclareEnd, seat=seat, by="automa")
                buttons.append(Button("The automa triggered the end", by_automa))
        return buttons

    def click(self, click: Click) -> Result:
        if (mark := click.among(LOCATIONS)) is None:
            return None
        location = LOCATIONS[mark]
        occupied = location not in self.position.marked
        return Mark(seat=self.position.player, location=location, occupied=occupied)


class ScoreEntry(Entry[WirelessPosition]):
    def __init__(self, position: WirelessPosition) -> None:
        super().__init__(position)
        self._own = position.player_points
        self._points = dict(position.automa_points)

    def controls(self) -> Sequence[Control]:
        number = partial(Number, low=-MOST_POINTS, high=MOST_POINTS)
        lines = [
            number(held, self._points.get(part, 0), partial(self._points.__setitem__, part))
            for part, held in holdings(self.position).items()
        ]
        return [
            number("Your final score", self._own, partial(setattr, self, "_own"), takes_focus=True),
            Note(f"The automa’s points: {sum(self._points.values())}", is_heading=True),
            *lines,
            Button("Finish the game", self._score, "Ctrl+Return"),
        ]

    def _score(self) -> Score:
        return Score(seat=self.position.player, player=self._own, automa=self._points)
