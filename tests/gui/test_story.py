"""The widget that shows a game's story."""

import pyqtgraph
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from engine.core.story import Chapter, Story, cell_text, summed
from engine.games.stories import story_of
from gui.common.widgets import settle_layouts
from gui.story.view import StoryView
from tests.playing import new_session, whole_game


def shown(qtbot, story, width=1000, height=600):
    view = StoryView(story)
    qtbot.addWidget(view)
    view.resize(width, height)
    view.show()
    settle_layouts()
    return view


def finished(game_id):
    session, _ = whole_game(game_id, 1)
    return story_of(session, session.position.humans[0])


def is_whole(table):
    last = table.visualItemRect(table.topLevelItem(table.topLevelItemCount() - 1))
    return last.bottom() < table.viewport().height() and not table.horizontalScrollBar().maximum()


@pytest.mark.parametrize("game_id", ["bus", "indonesia", "horseless-carriage"])
def test_every_sentence_and_figure_is_shown_without_scrolling_sideways(qtbot, game_id):
    story = finished(game_id)
    view = shown(qtbot, story)
    assert not view.horizontalScrollBar().maximum()
    for card, chapter in zip(view.cards, story.chapters, strict=True):
        assert chapter.text in [each.text() for each in card.findChildren(QLabel)]
        assert is_whole(card.table)
        for index, row in enumerate(chapter.table.all_rows):
            item = card.table.topLevelItem(index)
            assert [*map(item.text, range(len(row)))] == [*map(cell_text, row)]


def test_stacked_bars_stand_on_one_another(qtbot):
    story = finished("bus")
    items = shown(qtbot, story).cards[0].chart.plot.chart.getPlotItem().items
    tops = {}
    for bars in (each.opts for each in items if isinstance(each, pyqtgraph.BarGraphItem)):
        for place, base, height in zip(bars["x"], bars["y0"], bars["height"], strict=True):
            assert base == tops.get(place, 0)
            tops[place] = base + height
    assert sum(tops.values()) == sum(sum(each.values) for each in story.chapters[0].chart.series)


def test_a_narrow_window_puts_the_plot_beneath_the_table_and_scrolls_by_key(qtbot):
    view = shown(qtbot, finished("horseless-carriage"), width=1300)
    card = view.cards[0]
    assert card.chart.x() > card.table.geometry().right()
    view.resize(600, 400)
    settle_layouts()
    assert card.chart.y() > card.table.geometry().bottom()
    assert not view.horizontalScrollBar().maximum()
    qtbot.keyClick(view, Qt.Key.Key_PageDown)
    assert view.verticalScrollBar().value() > 0


def test_a_long_name_gives_way_to_the_figures(qtbot):
    name = " + ".join(["Sulawesi Selatan"] * 8)
    table = summed(("Company", "Income"), [(name, 5)])
    story = Story(seat="red", chapters=[Chapter(id="x", title="Income", text="Five.", table=table)])
    view = shown(qtbot, story, width=500)
    assert is_whole(view.cards[0].table)
    assert name in view.cards[0].table.topLevelItem(0).toolTip(0)


def test_another_story_replaces_the_first_even_if_nothing_has_happened(qtbot):
    view = shown(qtbot, finished("bus"))
    view.show_story(story_of(new_session("bus"), "red"))
    assert "Nobody has given a ride." in [each.text() for each in view.findChildren(QLabel)]
    assert not view.findChildren(pyqtgraph.PlotWidget)
