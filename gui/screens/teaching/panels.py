"""The words and controls round a lesson's picture."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QTabBar

from engine.games import game_type
from gui.common.theme import current_theme
from gui.common.widgets import (
    button,
    column,
    frame,
    keep_room_for_bar,
    label,
    named,
    row,
    scrolling,
    set_text,
)
from gui.forms.controls import Button, Control
from gui.forms.form import Form
from gui.game_kit.lesson import Lesson
from gui.screens.teaching.course import Course

_PANEL_LINES = 21
_MOST_PANEL_SHARE = 0.4


class Meter(QProgressBar):
    """A slim bar in the theme's colours, which the system's own would not follow."""

    def sizeHint(self) -> QSize:
        return QSize(12 * self.fontMetrics().height(), 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for ink, share in (("line", 1), ("accent", self.value() / 100)):
                painter.setBrush(current_theme().colour(ink))
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 6, 6)


class Heading(QFrame):
    """The sheet's name, how far it is taught, the way out, and a tab for each lesson."""

    def __init__(self, course: Course, stop: Callable[[], object]) -> None:
        super().__init__()
        self._course = course
        self._name, self.share = label(scale=1.2, bold=True), label(soft=True)
        self.share.setWordWrap(False)
        self.meter = named(Meter(), "Progress")
        self._undo, self._redo = button("Undo", course.undo), button("Redo", course.redo)
        buttons = self._undo, self._redo, button("Stop here", stop)
        self.tabs = named(QTabBar(expanding=False, drawBase=False), "Lessons")
        self.tabs.setProperty("role", "slim")
        for lesson in course.lessons:
            self.tabs.addTab(lesson.title)
        self.tabs.currentChanged.connect(self._turn_to)
        for each in (*buttons, self.tabs):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = row(self._name, self.meter, self.share, *buttons, spacing=8)
        top.setStretch(0, 2)
        top.setStretch(1, 1)
        self.notice = label()
        retry = button("Try again", course.write_again)
        retry.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words = row(self.notice, retry, margin=8)
        words.setStretch(0, 1)
        self._alarm = frame(words, "alarm")
        self.setLayout(column(top, self._alarm, self.tabs, spacing=2))
        self.setContentsMargins(10, 4, 10, 0)

    def refresh(self) -> None:
        course, board = self._course, self._course.sheet.board
        self._name.setText(f"Teach it your box: {game_type(board.game).title}, {board.name}")
        self.meter.setValue(course.progress.percent)
        self.share.setText(f"{course.progress.percent}% taught")
        self._undo.setEnabled(bool(course.sheet.done))
        self._redo.setEnabled(bool(course.sheet.undone))
        for number, lesson in enumerate(course.lessons):
            self.tabs.setTabText(number, _tab_text(lesson))
        self.tabs.setCurrentIndex(course.number)
        kept = "Your latest answers are not stored yet. They are kept while this screen is open."
        self.notice.setText(f"{kept} {course.sheet.problem}")
        self._alarm.setVisible(bool(course.sheet.problem))

    def _turn_to(self, number: int) -> None:
        if number != self._course.number:
            self._course.turn_to(number)


class LessonPanel(QFrame):
    focus_returned = Signal()

    def __init__(self, course: Course, play: Callable[[], object]) -> None:
        super().__init__()
        self._course, self._play = course, play
        self._place, self.title = label(soft=True), label(scale=1.5, bold=True)
        self.hint, self.question = label(), label(scale=1.2, bold=True)
        self.refusal = label()
        self._alarm = frame(column(self.refusal, margin=8), "alarm")
        self._form, self._ways = Form(course.act), Form()
        for form in (self._form, self._ways):
            form.focus_returned.connect(self.focus_returned)
        body = frame(
            column(self._place, self.title, self.hint, self.question, self._form, None, margin=2)
        )
        area = scrolling(body)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_room_for_bar(area)
        self.setLayout(column(area, self._alarm, self._ways, margin=10))
        # With room for a long question, the answers stay put under the pointer.
        self.question.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.question.setMinimumHeight(3 * self.question.fontMetrics().lineSpacing())

    def fit_to(self, window_width: int) -> None:
        wanted = _PANEL_LINES * self.fontMetrics().height()
        self.setFixedWidth(min(wanted, round(window_width * _MOST_PANEL_SHARE)))

    def refresh(self) -> None:
        course, lesson = self._course, self._course.lesson
        self._place.setText(f"Lesson {course.number + 1} of {len(course.lessons)}")
        self.title.setText(lesson.title)
        set_text(self.hint, lesson.hint())
        self.question.setText(lesson.question() or self._outcome())
        self.refusal.setText(course.refusal)
        self._alarm.setVisible(bool(course.refusal))
        self._form.display(lesson.controls())
        self._ways.display([*self._navigation()])

    def _outcome(self) -> str:
        if self._course.progress.is_whole:
            return "The app knows your whole box. Click anything in the picture to change it."
        if self._course.lesson.progress().is_whole:
            return "This lesson is done. Compare the picture with your box."
        return ""

    def _navigation(self) -> Iterator[Control]:
        course = self._course
        yield Button("Back", lambda: course.turn_to(course.number - 1), enabled=course.number > 0)
        is_done = course.lesson.progress().is_whole
        if course.following is None:
            yield Button("Play a game", self._play, "Space" * is_done)
        else:
            text = "Next" if is_done else "Skip for now"
            yield Button(text, lambda: course.turn_to(course.following), "Space" * is_done)


def _tab_text(lesson: Lesson) -> str:
    if lesson.is_optional:
        return f"{lesson.title} (optional)"
    return f"✓ {lesson.title}" if lesson.progress().is_whole else lesson.title
