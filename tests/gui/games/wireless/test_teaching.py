from random import Random

import pytest

from engine.games.wireless import terms
from engine.games.wireless.game import Wireless
from engine.games.wireless.rules.reckoning import running_total
from engine.storage.boards import game_on, shipped_board
from gui.game_kit.fact_lesson import choices_of
from gui.games import view_of
from gui.games.wireless.teaching.map_lesson import tool_place
from tests.gui.teacher import Teacher

# The practice set plays the part of the player's box.
PRACTICE = shipped_board("wireless", "wireless-practice")
BOX = PRACTICE.facts


def answer_all(teacher):
    """Click what each answer is on the picture where that glows, and else its button."""
    while fact := teacher.lesson.fact:
        taught = teacher.screen.heading.meter.value()
        choice = next(c for c in choices_of(fact) if c.value == BOX[fact.key])
        if choice.mark in teacher.lesson.targets():
            teacher.click(choice.mark)
        else:
            teacher.press(choice.name)
        assert teacher.lesson.known[fact.key] == choice.value, teacher.refusal
        assert teacher.screen.heading.meter.value() >= taught


def mark_columns(teacher):
    spaces = {key: value for key, value in BOX.items() if key.startswith("column.")}
    teacher.click(*(key for key, value in spaces.items() if value == "yes"))
    assert not teacher.lesson.progress().known
    teacher.key("L")
    for key in (key for key, value in spaces.items() if value == "no such space"):
        column, beyond = key.rsplit(".", 1)
        teacher.click(f"{column}.{int(beyond) - 1}")


def stamp_bonuses_and_key_tracks(teacher):
    bonuses = {terms.location_mark(n): BOX[f"location.{n}.bonus"] for n in terms.LOCATIONS}
    for bonus in dict.fromkeys(bonuses.values()):
        teacher.click(tool_place(bonus), *(at for at in bonuses if bonuses[at] == bonus))
    while fact := teacher.lesson.fact:
        teacher.key(BOX[fact.key])


def teach_the_box(teacher):
    ways = {"Action Boxes": mark_columns, "Locations": stamp_bonuses_and_key_tracks}
    for lesson in teacher.screen.course.lessons:
        assert teacher.lesson is lesson
        ways.get(lesson.title, answer_all)(teacher)
        teacher.next()


def test_the_empty_sheet_learns_the_practice_set_and_a_game_then_asks_for_no_fact(
    launch, monkeypatch
):
    monkeypatch.setattr("engine.core.session.new_seed", lambda: 4)
    player = launch()
    teacher = Teacher.begin(player, "wireless")
    teach_the_box(teacher)
    assert teacher.stored() == BOX
    assert teacher.inputs <= 250

    player.push("Start")
    player.push("The table is ready")
    session, random = player.session, Random(1)
    assert not session.game.board.practice
    while session.position.phase != "scoring":
        cursor, position = session.cursor, session.position
        if question := session.pending.question:
            assert question.kind != "fact", question.text
            for index in range(len(question.blanks)):
                player.push(random.choice(question.of_blank(index).choices).name)
        elif position.round >= 21 and position.turns_left is None and player.mode == "human":
            player.push("The end is triggered")
        else:
            player.press("Space")
        assert session.cursor > cursor or player.mode == "human"
    counted = running_total(session.game.sheet(session.position), session.position)
    player.press("8", "8", "Return", "1", "2", "Return", "Return")
    assert session.is_over
    assert session.game.summary(session.position)["scores"] == {"red": 88, "blue": counted + 12}
    assert counted > 50
    assert session.position.facts == {}


@pytest.fixture
def teacher(launch):
    return Teacher.begin(launch(), "wireless")


def test_a_column_can_be_shortened_and_takes_no_action_box_above_its_top(teacher):
    teacher.click("columns")
    teacher.press("1")
    teacher.turn_to("Action Boxes")
    teacher.click("column.1.2", "column.1.5", "column.1.1", "column.1.1")
    teacher.key("L")
    teacher.click("column.1.6", "column.1.3")
    told = {"column.1.1": "no", "column.1.2": "yes", "column.1.3": "no"}
    assert teacher.stored() == {"columns": "1", **told, "column.1.4": "no such space"}
    teacher.key("A")
    teacher.click("column.1.5")
    assert "above the top of column 1" in teacher.refusal


def test_points_are_typed_when_no_button_has_them(teacher):
    teacher.turn_to("Scoring")
    teacher.click("score.links")
    teacher.press("By the space reached")
    teacher.key("-", "3", "Return", "2", "5", "Return")
    points = {"score.links.at.3": "-3", "score.links.at.4": "25"}
    assert teacher.stored() == {"score.links": "space", **points}


def test_a_way_of_scoring_has_one_key_and_takes_its_values_with_it(teacher):
    teacher.turn_to("Scoring")
    for part in ("stations", "technologies"):
        teacher.click(f"score.{part}")
        teacher.key("S", "4", "Return")
        teacher.click(f"score.{part}")
        teacher.key("K")
    assert teacher.stored() == {"score.stations": "kind", "score.technologies": "kind"}
    teacher.key("Ctrl+Z")
    assert teacher.stored()["score.technologies.at.0"] == "4"


def test_single_digits_need_no_enter_once_the_player_says_so(teacher):
    teacher.turn_to("Scoring")
    teacher.click("score.links")
    teacher.key("S", "D", "1", "2", "D", "3", "0", "Return")
    assert [teacher.stored()[f"score.links.at.{n}"] for n in (3, 4, 5)] == ["1", "2", "30"]


def test_an_icon_in_hand_is_clicked_onto_the_ends_of_arrows(teacher):
    teacher.turn_to("Arrows")
    teacher.click(tool_place("flag"), "location.3.farther", "location.9.nearer", "location:4")
    assert "small disc" in teacher.refusal
    teacher.key("Esc")
    teacher.click("location.2.nearer", "location:11")
    flags = {"location.3.farther": "flag", "location.9.nearer": "flag"}
    assert teacher.stored() == {**flags, "location.2.nearer": "11"}


def lessons_on(board):
    lessons = view_of(game_on(board.but(facts={}))).lessons()
    for lesson in lessons:
        lesson.known = BOX
    return lessons


def test_the_lessons_hold_every_printed_fact_once(qapp):
    taught = [
        f.key
        for each in lessons_on(shipped_board("wireless", "wireless-own"))
        for f in each.facts()
    ]
    assert sorted(taught) == sorted(fact.key for fact in Wireless.printed_facts(BOX))


def test_a_drawn_map_leaves_only_the_bonus_of_each_unnumbered_location_to_its_arrows(qapp):
    arrows = next(lesson for lesson in lessons_on(PRACTICE) if lesson.title == "Arrows")
    unnumbered = [node for node in PRACTICE.nodes if not node.name.isdecimal()]
    assert arrows.progress() == (len(unnumbered), len(unnumbered))
