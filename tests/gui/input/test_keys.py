"""Held keys, the keypad and other layouts."""

# ruff: noqa: RUF001

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSpinBox

from gui.common.widgets import message
from gui.input.layouts import stand_in
from tests.gui.games.indonesia.mirroring import before
from tests.gui.input.devices import CTRL, PLAIN, key
from tests.playing import new_session, play_until

Key, KEYPAD = Qt.Key, Qt.KeyboardModifier.KeypadModifier
X11_PLACES = {"&": 10, "é": 11, '"': 12, "-": 15, "à": 19, "у": 26, "щ": 32, "ф": 38, "я": 52}


@pytest.fixture(params=["with places", "without places"])
def type_in(request, monkeypatch):
    """Types on a French or Russian keyboard."""
    monkeypatch.setattr("gui.input.layouts._SYSTEM", "linux")

    def type_in(player, letters, modifiers=PLAIN):
        for letter in letters:
            place = X11_PLACES[letter] if request.param == "with places" else 0
            key(player, ord(letter.upper()), "" if modifiers else letter, modifiers, place)

    return type_in


def at_two_dice():
    session = new_session(own_dice=True)
    return play_until(session, lambda s: s.pending.question and len(s.pending.question.blanks) == 2)


def at_a_bid():
    return before("01", lambda move, _: move.do == "bid")[0]


def test_a_held_digit_enters_one_die(player):
    key(player.sit_down(at_two_dice()), Key.Key_3, "3", repeats=3)
    assert player.filled_blanks == ["3"]


def test_held_undo_takes_back_one_step_of_a_game(player):
    player.sit_down(new_session()).click("1A", "1B")
    key(player, Key.Key_Z, modifiers=CTRL, repeats=3)
    assert player.session.moves_made == 1


def test_a_repeat_that_x11_leaves_unmarked_is_no_second_press(player):
    def send(kind, time):
        event = QKeyEvent(kind, Key.Key_3, PLAIN, 12, 0, 0, "3")
        event.setTimestamp(time)
        QApplication.sendEvent(player.window.windowHandle(), event)

    cursor = player.sit_down(at_two_dice()).session.cursor
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((press, 1000), (release, 1600), (press, 1600), (release, 1620)):
        send(kind, time)
    assert (player.filled_blanks, player.session.cursor) == (["3"], cursor)
    send(press, 1700)
    assert player.session.steps[cursor].text.endswith(" 3, 3")


def test_held_enter_presses_a_focused_button_once(player):
    player.sit_down(new_session()).press("Ctrl+T")
    pressed, button = [], player.button("Passenger")
    button.clicked.connect(lambda: pressed.append(1))
    button.setFocus()
    key(player, Key.Key_Return, "\r", repeats=3)
    assert len(pressed) == 1


def test_held_enter_closes_a_dialog_and_makes_no_bid_behind_it(player):
    cursor = player.sit_down(at_a_bid()).session.cursor
    message(player.window, "Read this.")
    player.settle()
    key(player, Key.Key_Return, "\r", repeats=3)
    assert (player.front, player.session.cursor) == (player.window, cursor)


def test_held_keys_still_type_nudge_and_zoom(city):
    node = city.board.nodes[0]
    city.tap((node.x, node.y))
    key(city, Key.Key_Right, repeats=3)
    assert city.board.nodes[0].x == node.x + 4
    scale = city.editor.view.transform().m11()
    key(city, Key.Key_Equal, modifiers=CTRL, repeats=2)
    assert city.editor.view.transform().m11() > 1.9 * scale
    city.press("F2")
    key(city, Key.Key_A, "a", repeats=3)
    key(city, Key.Key_Backspace, "\b", repeats=1)
    assert QApplication.focusWidget().text() == "aa"


def test_the_keypad_enters_dice_and_applies_a_correction(player):
    key(player.sit_down(at_two_dice()), Key.Key_3, "3", KEYPAD)
    assert player.filled_blanks == ["3"]
    player.press("Ctrl+T")
    key(player, Key.Key_Enter, "\r", CTRL | KEYPAD)
    assert player.mode == "question"


def test_the_enter_of_the_keypad_makes_one_bid(player):
    made = player.sit_down(at_a_bid()).session.moves_made
    key(player, Key.Key_Enter, "\r", KEYPAD, repeats=2)
    assert player.session.moves_made == made + 1


def test_unshifted_french_digits_answer_and_fit_the_map(player, type_in):
    cursor = player.sit_down(at_two_dice()).session.cursor
    type_in(player, "é-")
    assert player.session.steps[cursor].text.endswith(" 2, 6")
    game_map = player.screen.map
    fitted = game_map.transform()
    game_map.zoom(2)
    type_in(player, "à", CTRL)
    assert game_map.transform() == fitted


def test_unshifted_french_digits_type_a_number(player, type_in):
    type_in(player.sit_down(at_a_bid()), "&é")
    number = QApplication.focusWidget()
    assert isinstance(number, QSpinBox)
    assert number.value() == 12


def test_cyrillic_keys_overrule_and_undo(player, type_in):
    player.sit_down(new_session()).click("1A")
    type_in(player, "я", CTRL)
    assert player.session.moves_made == 0
    player.click("1A", "1B")
    type_in(player, "щ")
    assert player.mode == "overrule"


def test_cyrillic_keys_command_the_editor_and_names_stay_as_typed(city, type_in):
    type_in(city, "ф", CTRL)
    assert len(city.document.selection) > 1
    node = city.board.nodes[0]
    city.press("Esc")
    city.tap((node.x, node.y))
    city.press("F2")
    type_in(city, "щ")
    type_in(city, "ф", CTRL)
    type_in(city, "уé-")
    assert QApplication.focusWidget().text() == "уé-"
    key(city, Key.Key_Enter, "\r", KEYPAD)
    type_in(city, "у")
    assert city.editor.view.tool.name == "Reshape"


@pytest.mark.parametrize(
    ("system", "letter", "scan_code", "virtual_key", "meant"),
    [
        ("win32", "Я", 44, 0x5A, "Z"),
        ("win32", "É", 3, 0x32, "2"),
        ("darwin", "Я", 0, 6, "Z"),
        ("darwin", "Ф", 0, 0, "A"),
        ("darwin", "§", 0, 22, "6"),
        ("linux", "Ζ", 52, 0, "Z"),
        ("linux", "Ě", 11, 0, "2"),
        # The French A and the German Z are where others have Q and Y, and the US minus is no 6.
        ("linux", "A", 24, 0, None),
        ("linux", "Z", 29, 0, None),
        ("linux", "-", 20, 0, None),
    ],
)
def test_a_key_goes_by_its_place_only_if_the_layout_lacks_it(
    monkeypatch, system, letter, scan_code, virtual_key, meant
):
    monkeypatch.setattr("gui.input.layouts._SYSTEM", system)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), PLAIN, scan_code, virtual_key, 0, letter)
    trial = stand_in(event)
    assert (trial and chr(trial.key())) == meant
