"""Counting what the window would ask of the player in a self-played game."""

from collections import Counter

from engine.core.amending import turn_of
from engine.core.game import AnyGame
from engine.core.sharing import Share, joins
from engine.lab.selfplay import Turn

KINDS = ("moves", "confirmations", "answers")


class InputCount:
    """At the usual pace, and with the app's dice."""

    def __init__(self, game: AnyGame) -> None:
        self.counts: Counter[str] = Counter()
        self._game = game
        self._card: list[Share] = []
        self._is_last_card_up = False

    def see(self, turn: Turn) -> None:
        game, counts = self._game, self.counts
        counts["answers"] += turn.answers
        if game.app_decides(turn.before):
            told = game.instructions(turn.before, turn.move)
            share = Share.of(turn_of(game, turn.before), told, turn.events)
            # A question is about the table as it lies, so the card before it is done first.
            is_cut = turn.answers and not game.asks_ahead(turn.before)
            if is_cut or not (self._card and joins(self._card, share)):
                self._card, self._is_last_card_up = [], True
                counts["confirmations"] += 1
            self._card.append(share)
            return
        self._card = []
        if game.forced_move(turn.before) is None:
            counts["moves"] += 1
            counts["confirmations"] -= self._is_last_card_up
            self._is_last_card_up = False
