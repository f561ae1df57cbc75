"""What the automa's rules add to a move whose choices the player has made for it."""

from engine.core.chance import Chance, Unanswered
from engine.core.rule_sheet import Trace
from engine.games.harbor.automa import docks, voyage
from engine.games.harbor.automa.card_words import Trade
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.moves import Take
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet


class Overruling:
    """It asks nothing, though a variant's clause may need a fact that the sheet lacks."""

    def __init__(self, sheet: Sheet, settings: HarborSettings, position: HarborPosition) -> None:
        self._outlook = Outlook(position, sheet, settings, Chance(""), is_practice=False)

    def prestige_of_trade(self, dock: int, segment: int, reward: int) -> int | None:
        """Return what the trade gives, or None if only the player can work that out."""
        try:
            return voyage.prestige_of(self._trace(), Trade(self._outlook, dock, segment, reward))
        except Unanswered:
            return None

    def crewed(self, move: Take) -> Take:
        """Return the move with its variant's crews, or the usual ones if those cannot be told."""
        try:
            return docks.crewed(self._trace(), self._outlook, move) if move.dock else move
        except Unanswered:
            return move

    def _trace(self) -> Trace:
        trace = Trace(self._outlook.settings, self._outlook.chance)
        trace.outlook = self._outlook
        return trace
