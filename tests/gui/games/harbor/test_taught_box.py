"""An owner whose box happens to hold the practice set teaches it, and then plays."""

from random import Random

from tests.gui.games.harbor.teaching import practice, teach_box
from tests.gui.games.harbor.test_whole_game import play_until
from tests.gui.legibility import LAPTOP
from tests.gui.teacher import Teacher

MOST_INPUTS = 250


def test_a_whole_box_is_taught_once_and_a_game_then_asks_for_no_printed_fact(player, monkeypatch):
    monkeypatch.setattr("engine.core.session.new_seed", lambda: 4)
    player.window.resize(*LAPTOP)
    teacher = Teacher.begin(player, "harbor")
    assert teacher.stored() == {}
    teach_box(teacher, practice())
    assert teacher.inputs <= MOST_INPUTS
    assert teacher.stored() == practice()

    assert "Teach it your box" not in player.buttons()
    player.push("Start")
    player.push("The table is ready")
    kinds, asked = set(), []

    def is_over(session):
        if question := session.pending.question:
            kinds.add(question.kind)
        return session.is_over

    play_until(player, is_over, Random(4), asked)
    assert player.session.position.round == int(practice()["rounds"])
    assert not player.session.position.is_guided
    assert player.session.position.discards
    assert sum(player.session.position.markers) > 0
    # Neither a printed fact, nor a card or a die: only how the shared displays lie.
    assert kinds <= {"table"}
    assert not asked
    assert "Teach it your box" not in player.buttons()
