"""The modes in which the player has nothing to enter: an automa thinks, or the game is over."""

from collections.abc import Sequence

from engine.core.seat_levels import is_search, searching_seats
from engine.core.words import capital, listed
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Entry
from gui.interaction.modes.mode import Host, Words
from gui.interaction.modes.turn import Turn
from gui.interaction.thinker import Wait
from gui.interaction.verdict import verdict


class Thinking(Turn):
    """No key is kept for the card to come, since the player has not seen it."""

    is_provisional = True

    def __init__(self, host: Host, wait: Wait) -> None:
        super().__init__(host, Entry(host.session.position))
        self._wait = wait

    def _go_back(self) -> None:
        return None

    def words(self) -> Words:
        game, position = self.session.game, self.session.position
        searching = [*map(capital, searching_seats(game, position))]
        if self._wait == "compiler":
            return Words(
                f"{listed(searching)} {'are' if searching[1:] else 'is'} getting ready",
                "Play goes on by itself. If you would rather not wait, the published automa can "
                "make the moves until then.",
            )
        if self._wait == "brief":
            return Words("")
        if searching and not is_search(game, position):
            return Words("The automas are thinking")
        return Words(f"{capital(str(game.to_move(position)))} is thinking")

    def buttons(self) -> Sequence[Control]:
        return [Button("Play on meanwhile", self.host.play_on)] if self._wait == "compiler" else []


class GameOver(Turn):
    shows_scores = True

    def words(self) -> Words:
        standings = self.session.game.standings(self.session.position)
        return Words(verdict(standings), "The game is over.")

    def buttons(self) -> Sequence[Control]:
        return [Button("Show the scores", self.host.show_scores)]
