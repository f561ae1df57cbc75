import pytest

from engine.coach.retrying import retry
from engine.errors import MalformedError
from engine.storage.saves import read_save, save_text, write_save
from tests.engine.coach.stretches import each_game, open_choice, played


@each_game
def test_a_retry_is_a_new_game_from_that_position_and_the_first_is_kept(game_id, tmp_path):
    whole, index = played(game_id), open_choice(game_id)
    first = whole.session(index - 2, index + 5)
    first.set_own_dice(True)
    first.keep_review(whole.seat, {})
    stored, second = save_text(first), retry(first, 2)
    assert second.position == whole.turns[index].before
    assert (second.steps, second.reviews, second.own_dice) == ([], {}, True)
    assert second.id != first.id
    assert second.seed != first.seed

    second.play(whole.turns[index].move)
    second.advance()
    write_save(second, path := tmp_path / "again.emptychair")
    assert read_save(path).position == second.position
    assert save_text(first) == stored


@pytest.mark.parametrize("step", [-1, 5])
def test_a_step_that_was_not_played_or_is_undone_is_refused(step):
    session = played("bus").session(0, 5)
    session.undo()
    with pytest.raises(MalformedError, match=f"no step {step}"):
        retry(session, step)
