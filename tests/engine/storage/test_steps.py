import json

import pytest

from engine.games import game_ids
from engine.storage.saves import save_text, session_from_json
from tests.playing import state_of, whole_game


@pytest.mark.parametrize("game_id", game_ids())
def test_a_reason_is_stored_once(game_id):
    session, _ = whole_game(game_id, seed=7)
    data = json.loads(save_text(session))
    assert not any("reasons" in step for step in data["steps"])
    assert {step["kind"] for step in data["steps"] if "plans" in step.get("pending", {})} == {
        "plan"
    }
    assert state_of(session_from_json(data, "It")) == state_of(session)


@pytest.mark.parametrize("damage", [{"planned_in": 10**6}, {"planned_in": []}, {"reasons_of": 99}])
def test_a_lost_plan_costs_only_the_reasons_of_its_move(damage):
    session, _ = whole_game("bus", seed=7)
    data = json.loads(save_text(session))
    index = next(n for n, step in enumerate(data["steps"]) if "reasons_of" in step)
    data["steps"][index] |= damage
    opened = session_from_json(data, "It")
    assert opened.steps[index] == session.steps[index].but(reasons=())
    assert opened.position == session.position
