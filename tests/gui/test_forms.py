from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.forms.controls import Button, Note, Number
from gui.forms.form import Form
from gui.forms.word_button import WordButton


def filled_in(qtbot, *keys):
    """Type into a form of two empty numbers. Return them, and whether it was finished."""
    values = {"first": None, "second": None, "finished": False}

    def act(action):
        action()
        number = partial(Number, low=-99, high=999)
        form.display(
            [
                number("First", values["first"], partial(put, "first"), takes_focus=True),
                Note("Between"),
                number("Second", values["second"], partial(put, "second")),
                Button("Finish", partial(put, "finished", True), "Ctrl+Return"),
            ]
        )

    form, put = Form(act), values.__setitem__
    qtbot.addWidget(form)
    act(lambda: None)
    with qtbot.waitActive(form):
        form.activateWindow()
    for key in keys:
        (QTest.keyClicks if isinstance(key, str) else QTest.keyClick)(
            QApplication.focusWidget(), key
        )
    return (*values.values(),)


def test_enter_goes_to_the_next_number_and_then_to_the_final_button(qtbot):
    enter = Qt.Key.Key_Return
    assert filled_in(qtbot, "88", enter, "-12", enter) == (88, -12, False)
    assert filled_in(qtbot, "88", enter, "12", enter, enter) == (88, 12, True)


def test_enter_leaves_an_empty_number_empty(qtbot):
    assert filled_in(qtbot, Qt.Key.Key_Enter, "7") == (None, 7, False)


def test_the_arrows_of_an_empty_number_start_from_zero(qtbot):
    assert filled_in(qtbot, Qt.Key.Key_Up, Qt.Key.Key_Up) == (2, None, False)


def test_a_long_button_wraps_to_the_width_of_its_form(qtbot):
    form, words = Form(), "By the space reached, on all tracks alike"
    qtbot.addWidget(form)
    form.setFixedSize(170, 300)
    form.display([Button(words, print, "S"), Button("Short", print)])
    qtbot.waitExposed(form)
    long, short = form.findChildren(WordButton)
    lines, metrics = long.lines(long.width()), long.fontMetrics()
    assert " ".join(lines) == f"{words} (S)"
    assert max(map(metrics.horizontalAdvance, lines)) < long.width() <= 170
    assert long.height() == short.height() + (len(lines) - 1) * metrics.lineSpacing()
    assert short.y() > long.geometry().bottom()
