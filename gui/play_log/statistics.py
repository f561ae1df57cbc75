"""The play log's page of statistics."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.core.play import Play
from engine.core.words import count
from engine.games import game_ids
from engine.play_log import wording
from engine.play_log.even_level import even_level
from engine.play_log.figures import level_records, why_not_counted
from gui.common.widgets import column, discard, label, row

_NOTHING_YET = (
    "No game counts yet. A game counts once you have finished it against automas, unless it is "
    "a retry, a copy, a lab game or played with a practice set."
)


class StatisticsPage(QWidget):
    """It is drawn only when it is in sight, since the plotting library is slow to load."""

    def __init__(self) -> None:
        super().__init__()
        self._plays: Sequence[Play] = ()
        self._is_drawn = False
        self.heading, self.advice = label(scale=1.2, bold=True), label()
        self._others = label(soft=True)
        self._others.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._body = QWidget()
        self._layout = column(
            row(self.heading, self._others), self.advice, self._body, margin=10, spacing=4
        )
        self._layout.setStretch(2, 1)
        self.setLayout(self._layout)

    def display(self, plays: Sequence[Play]) -> None:
        """Of several games, the one is shown that has counted last."""
        self._plays, self._is_drawn = plays, False
        if self.isVisible():
            self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_drawn:
            self._draw()

    def _draw(self) -> None:
        self._is_drawn = True
        counted = [p for p in self._plays if p.game in game_ids() and not why_not_counted(p)]
        has_others = len({play.game for play in counted}) > 1
        self._others.setText("Choose another game in the list above." if has_others else "")
        body: QWidget
        if latest := max(counted, key=lambda play: play.played_at, default=None):
            from gui.play_log.charts import charts

            self.heading.setText(
                _totals(latest.title, [p for p in counted if p.game == latest.game])
            )
            self.advice.setText(str(even_level(counted, latest.game) or ""))
            body = charts(level_records(counted, latest.game))
        else:
            self.heading.clear()
            self.advice.clear()
            body = label(_NOTHING_YET, 1.2, soft=True)
            body.setAlignment(Qt.AlignmentFlag.AlignCenter)
        discard(self._body)
        self._body = body
        self._layout.addWidget(body, 1)
        body.show()


def _totals(title: str, plays: Sequence[Play]) -> str:
    wins = sum(play.humans[0].is_winner for play in plays)
    text = f"{title}: {count(len(plays), 'game')}, {count(wins, 'win')}"
    times = [play.diary.seconds for play in plays if play.diary.seconds is not None]
    if not times:
        return text
    which = "" if len(times) == len(plays) else f" in the {len(times)} that were timed"
    return f"{text}, {wording.duration(sum(times))} at the table{which}"
