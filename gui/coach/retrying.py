"""*Try again from here*, and the three ways to set its table up."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from engine.coach.retrying import retry
from engine.core.session import Session
from gui.common.widgets import message
from gui.interaction.interaction import Interaction

Arrival = Callable[[Interaction], object]
Play = Callable[[Session, Arrival], object]
"""Opens a game in the window, and then hands over its interaction."""

_QUESTION = (
    "This position opens as a new game, with fresh dice. The first game is kept under Continue.\n\n"
    "Play it on screen, or on your table: the app lists what to move if the first game is still "
    "set up, or every piece if it is back in the box."
)


def offer_retry(parent: QWidget, first: Interaction, step: int, play: Play) -> None:
    def way(arrival: Arrival) -> Callable[[], object]:
        # A kept review outlasts the undoing of steps that changed no position.
        return lambda: play(retry(first.session, min(step, first.session.cursor)), arrival)

    ways = {
        "On screen": way(lambda _: None),
        "List what to move": way(lambda second: second.take_table_of(first)),
        "List every piece": way(Interaction.check_table),
    }
    message(parent, _QUESTION, ways)
