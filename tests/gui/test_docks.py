"""The docks beside the map, and the strip above it."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar

from engine.core.speech import PhaseStrip
from gui.common.preferences import preferences
from gui.common.theme import Theme
from gui.games import view_of
from gui.panels.docks import is_in_sight
from tests.gui.legibility import LAPTOP
from tests.playing import game_of, new_session, play_until

SEAT_COLOURS = "red", "green", "blue", "yellow", "purple", "orange"


@pytest.fixture
def laptop(player):
    player.window.resize(*LAPTOP)
    return player


def under_way():
    return play_until(new_session(), lambda s: s.moves_made > 12 and s.pending.plans)


def in_sight(player):
    docks = player.screen.docks
    return {dock.objectName() for dock in (docks.turn, *docks.others.values()) if is_in_sight(dock)}


def test_a_hidden_history_waits_and_the_turn_comes_back_with_the_next_step(laptop):
    laptop.sit_down(under_way())
    assert (in_sight(laptop), laptop.screen.history.list.count()) == ({"Turn"}, 0)
    laptop.open_tab("History")
    assert in_sight(laptop) == {"History"}
    assert laptop.screen.history.list.count() > 12
    laptop.press("Space")
    assert in_sight(laptop) == {"Turn"}


def test_a_look_back_shows_the_turn_and_the_history_together(laptop):
    laptop.sit_down(under_way())
    size, history = laptop.screen.map.size(), laptop.screen.history.list
    laptop.look_at(12)
    assert (in_sight(laptop), laptop.screen.map.size()) == ({"Turn", "History"}, size)
    assert history.viewport().rect().contains(history.visualItemRect(history.item(12)).center())
    laptop.press("Esc")
    laptop.settle()
    assert (in_sight(laptop), laptop.screen.map.size()) == ({"Turn"}, size)


def test_a_tall_screen_has_room_beneath_the_turn(player):
    player.window.resize(1920, 1080)
    player.sit_down(new_session("wireless"))
    assert in_sight(player) == {"Turn", "History"}


def test_the_history_has_room_for_every_word(laptop):
    session = under_way()
    session.steps[0] = session.steps[0].but(text="Red builds a very long way off. " * 6)
    laptop.sit_down(session).open_tab("History")
    rows = laptop.screen.history.list
    room = QRect(0, 0, rows.viewport().width() - 20, 9999)
    for item in map(rows.item, range(rows.count())):
        needed = rows.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, item.text())
        assert rows.visualItemRect(item).height() >= needed.height()
    assert rows.visualItemRect(rows.item(1)).height() > 4 * rows.fontMetrics().height()


def test_an_old_layout_keeps_only_what_was_closed(laptop):
    old = QMainWindow()
    for name in ("Players", "History", "Turn"):
        old.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, QDockWidget(old, objectName=name))
        old.findChild(QDockWidget, name).setVisible(name != "Players")
    preferences().setValue("layout/harbor", old.saveState())
    screen = laptop.sit_down(new_session("harbor")).screen
    assert screen.centralWidget().x() == 0
    assert (screen.players.isVisible(), screen.history.isVisible()) == (False, True)
    assert screen.stage.docks[0].isVisible()
    screen.show_panels()
    assert screen.players.isVisible()


def test_money_has_a_tab_only_in_a_game_with_accounts(laptop):
    for session in (new_session("bus"), new_session("indonesia")):
        has_accounts = view_of(session.game).accounts(session) is not None
        assert ("Money" in laptop.sit_down(session).screen.docks.others) == has_accounts


def test_the_strip_follows_the_position_shown_and_keeps_its_warning_in_sight(laptop, monkeypatch):
    names = tuple(f"The long phase {n}" for n in range(12))
    game = type(game_of("bus"))
    monkeypatch.setattr(game, "phase_strip", lambda _, p: PhaseStrip(names, len(p.buildings)))
    monkeypatch.setattr(game, "last_round_warning", lambda _, p: "Last" * (len(p.buildings) > 4))
    phases = laptop.sit_down(under_way()).screen.strip.phases
    assert phases.accessibleDescription() == "Now: The long phase 8. Last"
    assert 8 in phases.shown_phases()
    assert len(phases.shown_phases()) < len(names)
    corner = phases.grab().toImage().pixelColor(phases.width() - 8, phases.height() // 2)
    assert corner == Theme().colour("warning")
    laptop.look_at(2)
    assert phases.accessibleDescription() == "Now: The long phase 2"


@pytest.mark.parametrize("is_dark", [False, True])
def test_the_glow_has_no_seats_hue(is_dark):
    glow, *seats = (Theme(is_dark).colour(name).hue() for name in ("glow", *SEAT_COLOURS))
    assert min(abs(glow - seat) for seat in seats) > 25


def test_a_stored_layout_and_table_view_leave_one_row_of_tabs(laptop):
    laptop.sit_down(under_way()).sit_down(under_way())
    for _ in range(2):
        laptop.settle()
        bars = [bar for bar in laptop.screen.findChildren(QTabBar) if bar.isVisible()]
        assert [bar.tabText(0) for bar in bars].count("Turn") == 1
        laptop.look_at(1)
        laptop.press("Esc", "F11", "F11")
