"""The screen that teaches a box, whatever the game. Harbor's lessons stand in for any."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QAbstractButton, QLabel

from engine.core.session import Session
from engine.errors import FileError
from engine.games import game_ids
from engine.lab.selfplay import seating
from engine.storage.boards import available_boards, game_on, own_boards, own_path, shipped_boards
from engine.storage.catalogue import autosaved_games
from engine.storage.library import save_board
from engine.storage.taught_sheet import TaughtSheet, has_sheet_to_teach
from gui.game_kit.fact_lesson import keys_for
from tests.gui.games.harbor.teaching import begin_with, practice, stamp_place
from tests.gui.input.devices import double_click, on_screen
from tests.gui.legibility import LAPTOP
from tests.gui.teacher import Teacher
from tests.gui.test_failed_writes import FULL, full_disk
from tests.gui.text_sizes import small_texts
from tests.playing import play_until

TAUGHT = [game for game in game_ids() if has_sheet_to_teach(game)]
DICE = {"track.1.colour": "green", "track.1.dice.2": "2"}


def words(player):
    labels = player.front.findChildren(QLabel)
    return " ".join(label.text() for label in labels if label.isVisible())


def at_the_dice(player):
    teacher = Teacher.begin(player, "harbor")
    teacher.turn_to("Dice")
    return teacher


def test_each_answer_is_stored_at_once_and_a_restart_resumes_there(launch):
    teacher = at_the_dice(launch())
    teacher.key("G", "2")
    assert teacher.stored() == DICE
    teacher.key("2", "3")
    share = teacher.screen.heading.meter.value()
    teacher.key("Ctrl+Q")

    teacher = Teacher.begin(launch(), "harbor")
    assert (teacher.lesson.title, teacher.lesson.cursor) == ("Dice", "track.1.dice.5")
    assert teacher.screen.heading.meter.value() == share > 0
    teacher.stop()
    assert not teacher.player.button("Continue").isEnabled()
    assert not autosaved_games()


def test_undo_goes_back_to_the_lesson_and_the_fact(player):
    teacher = at_the_dice(player)
    teacher.key("G", "2", "PgDown", "Ctrl+Z")
    assert (teacher.lesson.title, teacher.lesson.cursor) == ("Dice", "track.1.dice.2")
    teacher.press("Undo")
    assert teacher.stored() == {}
    assert not player.button("Undo").isEnabled()
    teacher.key("Ctrl+Y", "Ctrl+Y")
    assert teacher.stored() == DICE
    assert teacher.lesson.cursor == "track.1.dice.3"


def test_space_leaves_only_a_finished_lesson(player):
    teacher = Teacher.begin(player, "harbor")
    teacher.key("Space", "Return")
    assert (teacher.lesson.title, teacher.stored()) == ("Rulebook", {})
    teacher.press("Skip for now", "Back")
    teacher.answer_from(practice())
    teacher.key("Space")
    assert teacher.lesson.title == "Dice"
    assert teacher.screen.heading.tabs.tabText(0) == "✓ Rulebook"


def test_a_taught_fact_is_changed_and_forgotten_with_keys_alone(player):
    teacher = begin_with(player, practice(), "Dice")
    assert teacher.lesson.cursor is None
    teacher.key("Right", "Right", "Down", "Return")
    assert teacher.lesson.cursor == "track.2.dice.2"
    assert player.button("2").isChecked()
    teacher.key("5")
    assert teacher.stored() == practice() | {"track.2.dice.2": "5"}
    teacher.key("Return", "Delete")
    assert teacher.stored() == practice("track.2.dice.2")


def test_a_failed_write_is_told_and_made_good_by_the_next(player):
    teacher = at_the_dice(player)
    with full_disk():
        teacher.key("G")
        assert FULL in words(player)
        teacher.stop()
        assert FULL in player.message()
        teacher.press("Cancel")
    assert teacher.stored() == {}
    teacher.key("2")
    assert teacher.stored() == DICE
    assert FULL not in words(player)


def test_leaving_writes_what_could_not_be_written(player):
    teacher = at_the_dice(player)
    with full_disk():
        teacher.key("G", "2")
    teacher.stop()
    assert player.window.is_at_start
    assert teacher.stored() == DICE


def test_what_another_window_has_stored_meanwhile_is_kept(player):
    teacher = at_the_dice(player)
    teacher.key("G")
    board = available_boards("harbor")[0][0]
    save_board(board.but(name="Ours", facts=board.facts | {"rounds": "6"}), board)
    teacher.key("2", "Ctrl+Z", "Ctrl+Y")
    (own,) = own_boards("harbor")[0].values()
    assert (own.name, own.facts) == ("Ours", DICE | {"rounds": "6"})


def test_a_sheet_that_cannot_be_read_is_named_and_never_overwritten(player):
    path = own_path(shipped_boards("harbor")[0])
    path.parent.mkdir(parents=True)
    path.write_text("{ torn")
    player.push("Teach it your box…")
    assert path.name in words(player)
    player.push("Harbor: My own box")
    Teacher(player).key("PgDown", "G", "2")
    assert path.read_text() == "{ torn"
    assert [board.facts for board in own_boards("harbor")[0].values()] == [DICE]


def test_the_practice_set_is_never_taught(player):
    player.choose("File", "Teach it your box")
    assert not [name for name in player.buttons() if "Practice" in name]
    with pytest.raises(FileError):
        TaughtSheet(shipped_boards("harbor")[1])


def test_new_game_offers_the_lessons_only_for_a_sheet_with_gaps(player):
    player.press("Ctrl+N")
    player.enter("Game", "Bus")
    assert "Teach it your box" not in player.buttons()
    player.enter("Game", "Harbor")
    assert "0% of your box" in words(player)
    assert player.button("Start").isDefault()
    player.enter("Board", shipped_boards("harbor")[1].name)
    assert "Teach it your box" not in player.buttons()
    player.enter("Board", "My own box")
    player.push("Teach it your box")
    assert Teacher(player).lesson.title == "Rulebook"
    assert not autosaved_games()


def test_the_lessons_are_offered_once_a_game_is_over(player):
    game = game_on(shipped_boards("harbor")[0])
    session = Session.new(game, seating(game, 2), seed=1)
    session.advance()
    player.sit_down(play_until(session, lambda s: s.is_over))
    player.press("Ctrl+Z")
    assert "Teach it your box" not in player.buttons()
    player.press("Ctrl+Y")
    player.push("Teach it your box")
    assert Teacher(player).lesson.title == "Rulebook"
    assert [entry.id for entry in autosaved_games()] == [session.id]


def test_a_double_click_in_the_picture_counts_once(player):
    teacher = begin_with(player, practice("deck."), "Deck")
    picture = teacher.screen.picture
    point = picture.point_of(stamp_place({"colour": "red", "arrow": "lowest", "tile": "2"}))
    double_click(player, on_screen(picture.viewport(), picture.mapFromScene(QPointF(*point))))
    assert len(teacher.lesson.sheet.deck) == 1


def test_theme_and_text_size_change_without_losing_the_place(player):
    teacher = at_the_dice(player)
    teacher.key("G")
    height = teacher.screen.panel.title.fontMetrics().height()
    light = teacher.screen.picture.grab().toImage().pixelColor(2, 2)
    teacher.key("Ctrl+Up", "Ctrl+Up", "Ctrl+D", "2")
    assert teacher.screen.panel.title.fontMetrics().height() > height
    assert teacher.screen.picture.grab().toImage().pixelColor(2, 2).value() < light.value()
    assert teacher.stored() == DICE
    teacher.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Down", "Ctrl+Down")
    assert teacher.stored() == {}


@pytest.mark.parametrize("game", TAUGHT)
def test_an_empty_sheet_has_no_answer_filled_in_and_any_lesson_opens(player, game):
    teacher = Teacher.begin(player, game)
    for lesson in teacher.screen.course.lessons:
        teacher.turn_to(lesson.title)
        buttons = teacher.screen.panel.findChildren(QAbstractButton)
        assert not [b.text() for b in buttons if b.isVisible() and b.isChecked()]
        assert teacher.screen.panel.hint.text()
    assert teacher.stored() == {}


@pytest.mark.parametrize("game", TAUGHT)
def test_a_whole_box_is_legible_on_a_laptop(player, game):
    own, made_up = shipped_boards(game)
    save_board(own.but(facts=made_up.facts), None)
    player.window.resize(*LAPTOP)
    teacher = Teacher.begin(player, game)
    assert teacher.screen.heading.meter.value() == 100
    for lesson in teacher.screen.course.lessons:
        teacher.turn_to(lesson.title)
        assert not small_texts(lesson.sprites(), teacher.screen.picture.transform().m11())


def test_no_two_answers_share_a_key():
    assert keys_for(["Blue", "Black", "7", "12", "No icon", "No"]) == ["B", "L", "7", "", "N", "O"]
