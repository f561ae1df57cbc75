from collections import Counter

import pytest

from engine.core.chance import Chance, Choice, Unanswered
from engine.errors import MalformedError
from tests.engine.core.toy import LUCKY

BOWL = [Choice(value="red", count=3), Choice(value="blue", count=1), Choice(value="none", count=0)]


def test_a_roll_depends_on_its_key_and_not_on_its_wording_or_on_other_rolls():
    dice = ["die"] * 12
    busy = Chance("s")
    busy.roll("other", dice, "")
    assert busy.roll("bid", dice, "Reworded") == Chance("s").roll("bid", dice, "")
    assert busy.roll("bid", dice, "") != Chance("s").roll("bid", dice, "")


def test_dice_and_draws_are_fair():
    faces = Counter(Chance(str(seed)).roll("x", ["die"], "")[0] for seed in range(3000))
    assert all(430 < faces[face] < 570 for face in range(1, 7))
    drawn = Counter(Chance(str(seed)).draw("x", BOWL, 1, "")[0] for seed in range(2000))
    assert 1420 < drawn["red"] < 1580
    assert drawn["none"] == 0


def test_a_draw_puts_nothing_back():
    assert sorted(Chance("s").draw("x", BOWL, 9, "")) == ["blue", "red", "red", "red"]


def test_given_faces_come_first():
    chance = Chance("s", faces=[3, 5, 1])
    assert chance.roll("a", ["x", "y"], "") == (3, 5)
    assert chance.roll("b", ["x", "y"], "") == (1, Chance("s").roll("b", ["x", "y"], "")[1])
    with pytest.raises(MalformedError, match="no face 7"):
        Chance("s", faces=[7])


def test_own_draws_are_asked_for_and_checked_against_the_bowl():
    with pytest.raises(Unanswered) as pause:
        Chance("s", own_dice=True).draw("x", BOWL, 2, "")
    question = pause.value.question
    assert "only 1" in question.objection(("blue", "blue"))
    assert "needs 2 values" in question.objection(("red",))
    answers = {question.key: ("blue", "red")}
    assert Chance("s", answers=answers).draw("x", BOWL, 2, "") == ("blue", "red")


def test_the_app_breaks_ties_even_with_own_dice():
    assert Chance("s", own_dice=True).pick("x", "abc") == Chance("s").pick("x", "abc")


@pytest.mark.parametrize("known", [{}, {"lucky": ""}, {"lucky": "no such cell"}])
def test_a_fact_is_never_made_up(known):
    with pytest.raises(Unanswered, match="lucky"):
        Chance("s", facts=known).fact(LUCKY)
