"""The player's few moves in a guided game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.games.harbor import moves
from engine.games.harbor.components import PileCount
from engine.games.harbor.rules import options
from gui.forms.controls import Button, Control, Number
from gui.game_kit.guided_entry import move_button
from gui.games.harbor.entries.base import HarborEntry

_COUNTS = {
    "prestige": "Prestige tokens",
    "tokens": "Smuggler’s tokens",
    "printed": "Prestige on its cards",
    "bonus": "Endgame bonuses",
    "matching": "Cards in Governor colours",
}


class FollowingRules(HarborEntry):
    HINT = "Move the automa’s pieces as you see fit: the app does not track them."

    def controls(self) -> Sequence[Control]:
        return [move_button("Go on", moves.Guide(seat=self.seat), "Space")]


class GoingOn(HarborEntry):
    def controls(self) -> Sequence[Control]:
        """What the sheet rules out is not offered, and Space takes the likeliest of the rest."""
        first, *others = (move_button(*way) for way in self._ways())
        return [replace(first, key="Space", second_key=first.key), *others]

    def _ways(self) -> Iterator[tuple[str, moves.HarborMove, str]]:
        voyage = self.position.phase == "actions" and options.has_voyage(self.sheet, self.position)
        last = options.is_last_round(self.sheet, self.position)
        if not voyage and not last:
            yield "Next round", moves.EndRound(seat=self.seat), "N"
        if voyage is not False:
            yield "Voyage", moves.Dispatch(seat=self.seat), "V"
        if not voyage and last is not False:
            yield "Final scoring", moves.EndRound(seat=self.seat, last=True), "F"


class Tallying(HarborEntry):
    def begin(self) -> None:
        self._counts: dict[str, int] = {}

    def controls(self) -> Sequence[Control]:
        counts = self._counts
        return [
            *(
                Number(label, counts.get(name), partial(counts.__setitem__, name))
                for name, label in _COUNTS.items()
            ),
            Button("Add it up", self._tally, "Space", enabled=bool(counts)),
            move_button("Finish without scores", moves.Finish(seat=self.seat)),
        ]

    def _tally(self) -> moves.Tally:
        prestige, tokens, printed, bonus, matching = (self._counts.get(n, 0) for n in _COUNTS)
        pile = PileCount(printed=printed, matching=matching)
        return moves.Tally(seat=self.seat, prestige=prestige, tokens=tokens, bonus=bonus, pile=pile)
