"""Side panels in the real window. Harbor has two tabs beneath its map, and Wireless has too."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from engine.core.session import Session
from engine.games.harbor.components import Icon
from gui.common.theme import current_theme
from gui.game_kit.game_view import SidePanel
from gui.games.wireless.drawing import WirelessDrawing
from tests.engine.games.harbor.tables import docked, ship, table
from tests.gui.input.devices import PLAIN, on_map, on_screen
from tests.gui.legibility import LAPTOP
from tests.gui.player import LEFT
from tests.playing import game_of, new_session


@pytest.fixture
def laptop(player):
    player.window.resize(*LAPTOP)
    return player


def harbor(**fields):
    return Session(game_of("harbor"), table(**fields).but(facts={}), seed=1)


def sailing():
    return harbor(phase="sailing", docks=docked(ship(strength=1), at=0))


def gaining_a_ship():
    displays = {"ship": (ship("blue"), ship("green"))}
    return harbor(icons=(Icon(kind="ship", sizes=(1,)),), displays=displays)


def dock(player):
    return player.screen.stage.docks[0]


def close_dock(player):
    player.push(f"Close {dock(player).windowTitle()}")


def carry(player, *points):
    """Drag as a system does it, by events for the window."""
    window = player.window.windowHandle()
    first, *rest = map(window.mapFromGlobal, points)
    QTest.mousePress(window, LEFT, PLAIN, first)
    for point in (first + QPoint(12, 12), *rest):
        QTest.mouseMove(window, point)
        player.settle()
    QTest.mouseRelease(window, LEFT, PLAIN, rest[-1])
    player.settle()


def test_the_panel_with_the_target_comes_forward_and_a_picked_tab_stays(laptop):
    laptop.sit_down(sailing())
    assert dock(laptop).front.key == "automa"
    laptop.hover("track:1")
    laptop.press("Ctrl+D")
    assert dock(laptop).front.key == "tracks"
    assert [dock(laptop).tabs.tabIcon(index).isNull() for index in (0, 1)] == [True, False]


def test_a_side_panel_is_neither_seen_nor_clicked_through_the_map(laptop):
    session = laptop.sit_down(gaining_a_ship()).session
    laptop.take_in_hand(0)
    laptop.press("O")
    close_dock(laptop)
    game_map = laptop.screen.map
    card = laptop.point("card:ship:1")
    for pan in (0, -150):
        game_map.pan(QPoint(0, pan))
        pixel = game_map.mapFromScene(QPointF(*card))
        assert game_map.viewport().rect().contains(pixel)
        seen = game_map.viewport().grab().toImage().pixelColor(pixel)
        assert seen == current_theme().colour("table")
    before = laptop.lit("chosen"), session.cursor
    QTest.mouseMove(game_map.viewport(), pixel)
    QTest.mouseClick(game_map.viewport(), LEFT, pos=pixel)
    assert (laptop.lit("chosen"), session.cursor, laptop.lit("hover")) == (*before, set())


def test_a_closed_panel_that_is_needed_is_offered(laptop):
    laptop.sit_down(sailing())
    close_dock(laptop)
    assert laptop.button("Show Docks and Voyage").property("role") == "needed"
    laptop.push("Show Docks and Voyage")
    assert laptop.view_of("segment:1").isVisible()
    assert "Show Docks and Voyage" not in laptop.buttons()


def test_the_arrow_keys_lead_into_a_closed_panel_and_enter_clicks_there(laptop):
    session = harbor(phase="actions", displays={"ship": (ship("blue"),)})
    laptop.sit_down(session)
    close_dock(laptop)
    laptop.press("F6", "Right")
    assert laptop.view_of("card:ship:1").isVisible()
    laptop.press("Return")
    assert not session.position.displays["ship"]


def test_a_click_in_a_panel_leaves_the_keys_with_the_map_and_tooltips_show(laptop):
    laptop.sit_down(sailing()).click("track:1")
    assert QApplication.focusWidget() is laptop.screen.map
    viewport, pixel = laptop.viewport("dock:2"), laptop.pixel("dock:2")
    event = QHelpEvent(QHelpEvent.Type.ToolTip, pixel, viewport.mapToGlobal(pixel))
    QApplication.sendEvent(viewport, event)
    assert "Empty" in QToolTip.text()
    QToolTip.hideText()


def test_a_piece_is_carried_from_one_tab_over_the_other_tab_into_it(laptop):
    card = ship("blue")
    laptop.sit_down(harbor(phase="actions", displays={"ship": (card,)})).press("Ctrl+T")
    target, source, tabs = (
        on_map(laptop, "dock:1"),
        on_map(laptop, "card:ship:1"),
        dock(laptop).tabs,
    )
    assert dock(laptop).front.key == "tracks"
    carry(laptop, source, on_screen(tabs, tabs.tabRect(1).center()), target)
    assert laptop.screen.interaction.shown.ship(1).card == card


def test_closing_a_panel_enlarges_the_map_and_is_remembered(launch):
    player = launch()
    player.window.resize(*LAPTOP)
    player.sit_down(new_session("wireless")).press("Ctrl+R")
    scale = player.screen.map.transform().m11()
    close_dock(player)
    assert player.screen.map.transform().m11() > 1.3 * scale
    player.press("Ctrl+R", "Ctrl+Q")
    player = launch().sit_down(new_session("wireless"))
    assert dock(player).isHidden()
    player.choose("View", "Reset layout")
    assert dock(player).isVisible()


def test_a_dragged_separator_stays_where_it_was_put(laptop):
    laptop.sit_down(new_session("wireless"))
    height, edge = dock(laptop).height(), on_screen(dock(laptop), QPoint(300, -2))
    carry(laptop, edge, edge + QPoint(0, 80))
    laptop.press("Ctrl+W")
    laptop.push("Continue")
    assert dock(laptop).height() == pytest.approx(height - 80, abs=2)


def test_a_panel_goes_beside_a_portrait_map_and_beneath_a_wide_one(laptop, monkeypatch):
    panel = SidePanel("square", "Square", (2000, 0, 220, 220), "bottom")
    monkeypatch.setattr(WirelessDrawing, "side_panels", lambda *_: [panel])
    for size, is_beside in (((1000, 400), False), ((400, 1000), True)):
        monkeypatch.setattr(WirelessDrawing, "map_bounds", (0, 0, *size))
        laptop.sit_down(new_session("wireless"))
        assert (dock(laptop).x() > 0) == is_beside
        assert laptop.view_of((2100, 100)).transform().m11() >= 1


def test_a_zoomed_map_draws_back_to_show_all_of_an_area(laptop):
    game_map = laptop.sit_down(new_session("wireless")).screen.map
    laptop.press(*["Ctrl+="] * 5)
    area = QRectF(100, 100, 500, 200)
    game_map.reveal(area)
    assert game_map.viewport().rect().contains(game_map.mapFromScene(area).boundingRect())
