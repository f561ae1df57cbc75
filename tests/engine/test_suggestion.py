"""Playing a suggested move is the same as letting the automa take its turn, in every game."""

import json
from dataclasses import replace
from random import Random

import pytest

from engine.core.suggestion import suggestion
from engine.games import game_ids
from tests.playing import give_input, new_session


@pytest.mark.parametrize("game_id", game_ids())
def test_a_suggested_move_leads_to_the_position_of_the_automas_own_turn(game_id):
    session, random, compared = new_session(game_id, seed=7), Random(7), 0
    while not session.is_over:
        if not session.pending.plans:
            give_input(session, random)
            continue
        script = replace(session, steps=[*session.steps], abandoned=[])
        move = json.loads(json.dumps(suggestion(script)["move"]))
        script.replay(script.game.read_move(move))
        while session.moves_made < script.moves_made:
            session.confirm(1)
        assert script.position == session.position
        compared += 1
        session.advance()
    assert compared > 20
