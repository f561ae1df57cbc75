"""A ladder's pages: the ratings, and games to open."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from engine.lab import ladder_words
from engine.lab.line_up import player_title
from engine.lab.presets import shortened
from engine.lab.tally import Figures
from gui.common.widgets import column, frame, label, tooltip
from gui.graphics.plots import Plot
from gui.lab.charts import side_colours
from gui.lab.tables import GameList, add_row, new_table, text_table

_AXIS_LETTERS, _CELL_LETTERS = 16, 28


def ratings_page(figures: Figures) -> QWidget:
    table = text_table("Ladder table", ladder_words.COLUMNS, ())
    for name, *cells in ladder_words.rows(figures):
        add_row(table, shortened(name, _CELL_LETTERS), *cells).setToolTip(0, tooltip(name))
    table.header().setStretchLastSection(True)
    rows = table.topLevelItemCount()
    frame_height = table.header().sizeHint().height() + 2 * table.frameWidth()
    table.setFixedHeight(frame_height + rows * table.sizeHintForRow(0) + 4)
    layout = column(_plot(figures), table, label(ladder_words.SCALE, soft=True), margin=6)
    layout.setStretch(0, 1)
    return frame(layout)


def games_page(figures: Figures, open_game: Callable[[int, int], object]) -> QWidget:
    table = new_table("First games", ("Game", "Finishing order"), wide=1)
    for game, failure in zip(figures["failed_games"], figures["failures"], strict=True):
        add_row(table, game, failure)
    for game in figures["first_games"]:
        places = (" = ".join(map(player_title, tied)) for tied in game["order"])
        add_row(table, game["number"], ", ".join(places))
    return GameList(table, figures, "The first games are listed.", open_game)


def _plot(figures: Figures) -> Plot:
    plot = Plot("Ratings, with 95% intervals", y_label="Rating")
    rising = [*figures["ladder"].items()][::-1]
    colours = side_colours([*figures["ladder"]])
    for place, (player, rung) in enumerate(rising):
        mean, low, high = (rung["rating"][key] for key in ("mean", "low", "high"))
        plot.add_interval(place, low, high, "")
        plot.add_point(place, mean, colours[player], f"{mean:+}" if mean else "0")
    plot.name_steps([shortened(player_title(player), _AXIS_LETTERS) for player, _ in rising])
    plot.chart.setXRange(-0.5, len(rising) - 0.5, padding=0)
    return plot
