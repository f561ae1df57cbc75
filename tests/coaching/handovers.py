"""Games that the Expert takes over from a stand-in who is in trouble.

The Expert seldom gets into trouble by itself, so its own games leave the low chances untested.
"""

import json
from random import Random

from engine.core.players import at_level, competent_stand_in
from engine.lab.line_up import seats_of
from engine.lab.selfplay import play_out
from tests.coaching.calibration import chance_after

_TROUBLE = 0.15, 0.75
"""The chance at which the Expert steps in is drawn from this range."""
_MOVES_BETWEEN_LOOKS = 8


class _Handover:
    """Fills the humans' seats. The handover depends on the past alone, so it biases no result."""

    def __init__(self, judge, seat, trouble):
        self._judge, self._seat, self._trouble = judge, seat, trouble
        self._moves, self._next_look, self.expert_from = 0, 0, None

    def count_move(self, _):
        self._moves += 1

    def __call__(self, game, position, trace):
        if game.to_move(position) != self._seat:
            return competent_stand_in(game, position, trace)
        if self.expert_from is not None:
            return at_level("expert")(game, position, trace)
        move = competent_stand_in(game, position, trace)
        if self._moves >= self._next_look and not self._judge.silence(position, move):
            self._next_look = self._moves + _MOVES_BETWEEN_LOOKS
            if chance_after(game, self._judge, position, move) < self._trouble:
                self.expert_from = self._moves + 1
        return move


def write_handovers(game, rivals, seeds, folder):
    """Write a record of each game in which the Expert stepped in. The seat goes round the table."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        place = seed % (len(rivals) + 1)
        seats = seats_of(game, [*rivals[:place], "competent", *rivals[place:]])
        seat = seats[place].colour
        player = _Handover(game.make_judge(), seat, Random(seed).uniform(*_TROUBLE))
        playout = play_out(game, seats, seed, player, player.count_move)
        assert not playout.failure, playout.failure
        if player.expert_from is not None:
            handover = {"handover": {"seat": seat, "from": player.expert_from}}
            record = playout.record.model_dump(mode="json", exclude_defaults=True)
            (folder / f"{seed}.json").write_text(json.dumps(record | handover))
