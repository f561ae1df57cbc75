"""The modes in which the player has nothing to enter: an automa thinks, or the game is over."""

from collections.abc import Sequence

from gui.forms.controls import Button, Control
from gui.interaction.modes.mode import Words
from gui.interaction.modes.turn import Turn
from gui.interaction.verdict import verdict


class Thinking(Turn):
    is_provisional = True

    def _go_back(self) -> None:
        return None

    def words(self) -> Words:
        return Words("Thinking…")


class GameOver(Turn):
    shows_scores = True

    def words(self) -> Words:
        standings = self.session.game.standings(self.session.position)
        return Words(verdict(standings), "The game is over.")

    def buttons(self) -> Sequence[Control]:
        return [Button("Show the scores", self.host.show_scores)]
