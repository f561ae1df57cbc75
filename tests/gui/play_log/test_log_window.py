import csv
import shutil
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from engine.storage.autosave import load_autosave
from engine.storage.catalogue import connect
from engine.storage.plays import stored_plays
from gui.graphics.plots import Plot
from tests.engine.play_log.plays import finished, logged, play, stored
from tests.gui.player import LEFT
from tests.playing import new_session, play_until

RELEASED = Path(__file__).parents[2] / "formats/1"


def open_log(player):
    player.press("Ctrl+Shift+L")
    log = player.front
    player.qtbot.waitUntil(lambda: not log.games.unread)
    return log


def cells(log, title):
    model = log.table.model()
    titles = [model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())]
    return [model.index(row, titles.index(title)).data() for row in range(model.rowCount())]


def write_note(player, text):
    player.push("Note…")
    player.enter("Note", text)
    player.push("Keep the note")


def show_statistics(player, log):
    QTest.mouseClick(log.tabs.tabBar(), LEFT, pos=log.tabs.tabBar().tabRect(1).center())
    player.settle()


def words(widget):
    return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_an_empty_log_says_so(player):
    player.push("Play log")
    log = player.front
    assert "No games yet" in words(log)
    assert not any(player.button(text).isEnabled() for text in ("Note…", "Export as CSV…"))
    show_statistics(player, log)
    assert "No game counts yet" in words(log)


def test_the_releases_games_appear_with_what_is_unknown(launch, data_folder):
    data_folder.mkdir()
    shutil.copy(RELEASED / "autosave.sqlite", data_folder)
    player = launch()
    log = open_log(player)
    assert cells(log, "Time") == cells(log, "Hints") == cells(log, "Undos") == ["unknown"] * 2
    assert cells(log, "Result") == ["Unfinished"] * 2
    dates = cells(log, "Date")
    write_note(player, "<b>old</b>")
    assert (cells(log, "Note"), cells(log, "Date")) == (["<b>old</b>", ""], dates)
    chosen = log.table.chosen.id
    player.push("Open this game")
    assert (player.session.id, player.session.diary.note) == (chosen, "<b>old</b>")


def test_a_game_that_cannot_be_read_is_listed_with_the_cause(player):
    stored(new_session())
    with closing(connect()) as store, store:
        store.execute("DELETE FROM steps WHERE list = 'play'")
        store.execute("UPDATE fixed_parts SET fixed_part = json_set(fixed_part, '$.format', 99)")
    log = open_log(player)
    assert (cells(log, "Game"), cells(log, "Result")) == (["Bus"], ["unknown"])
    assert "newer Empty Chair" in log.details.text()


def test_the_open_games_time_undos_and_note_are_logged(player):
    player.sit_down(play_until(new_session(), lambda s: s.instruction))
    player.screen.controller._clock._latest -= 300
    player.press("Space", "Ctrl+Z")
    log = open_log(player)
    assert (cells(log, "Time"), cells(log, "Undos")) == (["5 min"], ["1"])
    write_note(player, "Mine")
    screen = player.screen
    player.push("Open this game")
    player.press("Space")
    screen.controller.store()
    assert player.screen is screen
    assert not screen.controller.is_copy
    assert load_autosave(player.session.id).diary.note == "Mine"


def test_a_note_waits_while_another_window_has_the_game(launch):
    other = launch().sit_down(new_session())
    other.screen.controller.store()
    player = launch()
    open_log(player)
    write_note(player, "Mine")
    assert "open in another window" in player.front.problem.text()
    assert player.field("Note").toPlainText() == "Mine"


def test_opening_a_saved_file_keeps_the_note_written_since(player, tmp_path):
    player.sit_down(new_session()).save_as(tmp_path / "game.emptychair")
    player.choose("Game", "Note")
    player.enter("Note", "Later")
    player.press("Ctrl+Return", "Ctrl+W")
    player.window.files.open(tmp_path / "game.emptychair")
    assert player.session.diary.note == "Later"


def test_the_list_is_sorted_filtered_and_exported(player, tmp_path):
    logged(play(undos=10), play(undos=None), play(undos=9), play(game="indonesia"))
    log = open_log(player)
    player.enter("Game", "Bus")
    header = log.table.header()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(8) + 20, 8))
    assert cells(log, "Undos") == ["9", "10", "unknown"]
    player.push("Export as CSV…")
    player.name_file(tmp_path / "log")
    lines = (tmp_path / "log.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row["undos"] for row in csv.DictReader(lines)] == ["9", "10", ""]


def test_the_statistics_leave_a_retry_out(player):
    logged(play(score=12), play(False), play(False, "expert"), play(score=30, source="retry"))
    log = open_log(player)
    assert cells(log, "Game")[0] == "Bus (retry)"
    assert "not in the statistics, since it is a retry" in log.details.text()
    show_statistics(player, log)
    assert "Bus: 3 games, 1 win" in words(log)
    assert "Casual: won 1 of 2 games, best 12" in words(log)
    trend = next(p for p in log.findChildren(Plot) if p.accessibleName() == "Your score")
    drawn = [[*item.getData()[1]] for item in trend.chart.getPlotItem().listDataItems()]
    assert drawn == [[12, 10], [12, 11], [10], [10]]


def test_the_plots_of_a_first_game_count_in_wholes_from_zero(player):
    logged(play(is_win=False, score=267))
    log = open_log(player)
    show_statistics(player, log)
    trends = [plot for plot in log.findChildren(Plot) if plot.accessibleName().startswith("Your")]
    assert len(trends) == 2
    for plot in trends:
        axis = plot.chart.getAxis("left")
        ticks = [tick for _, level in axis.tickValues(*axis.range, 200) for tick in level]
        assert 0 in ticks
        assert all(tick == round(tick) for tick in ticks)


def test_a_game_is_left_out_by_its_tick(player):
    stored(finished())
    log = open_log(player)
    player.push("Count it in the statistics")
    assert "you have left it out" in log.details.text()
    assert stored_plays()[0].diary.is_counted is False


def test_new_game_suggests_a_level_and_chooses_none(player):
    logged(play(level="published"), play(level="published"))
    player.push("New game")
    reason = "you won 2 of your last 2 games against Published"
    assert player.front.advice.text() == f"For an even game, try Casual: {reason}."
    assert player.field("Level of seat 2").currentText() == "Published"
    player.enter("Game", "Indonesia")
    assert not player.front.advice.isVisible()


def test_the_final_picture_is_saved_and_copied(player, tmp_path):
    player.sit_down(finished()).settle()
    player.push("Picture…")
    player.push("Copy")
    player.push("Save as…")
    player.name_file(tmp_path / "final")
    saved = QImage(str(tmp_path / "final.png"))
    assert saved.width() == 1600
    assert saved == QApplication.clipboard().image()
    player.push("Close")
    player.press("Ctrl+W")
    assert player.window.current.games.item(0).text().startswith("Bus, finished: you ")
