"""Build by its pictures, and the player's own sums."""

import pytest
from PySide6.QtWidgets import QLabel

from engine.core.session import Session
from gui.forms.tiles import PictureLabel
from tests.engine.games.horseless_carriage.tables import (
    game_with,
    humans,
    owning,
    shop,
    steps,
    table,
)
from tests.gui.games.horseless_carriage.mirroring import seated


def said(player):
    return [each.text() for each in player.panel.findChildren(QLabel) if each.isVisible()]


def pictured(widget):
    return {each.accessibleName() for each in widget.findChildren(PictureLabel) if each.isVisible()}


def test_a_click_on_a_picture_adds_one_within_access_and_the_minus_takes_it_back(player):
    seated(player, steps(owning(humans("build"), "red", shop()), speed=[2]))
    for _ in range(3):
        player.push("One more: Speed (access 2)")
    player.push("One more: Marketing at Torino")
    player.push("One more: Research departments")
    player.push("One fewer: Research departments")
    assert not player.button("One fewer: Research departments").isEnabled()
    player.press("Space")
    factory = player.session.position.factory("red")
    assert factory.mainlines[0].specs == {"speed": 2}
    assert (factory.dealerships[0].marketing, factory.research) == (1, 1)


def test_the_five_specs_share_a_row_of_a_narrow_panel_and_tell_their_minimums(player):
    player.window.resize(1366, 768)
    seated(player, owning(humans("build"), "red", shop()))
    first, last = (player.field(f"{name} (access 0)") for name in ("Speed", "Safety"))
    assert first.parentWidget().y() == last.parentWidget().y()
    assert "0 this year, and 1 next year" in first.toolTip()


def test_set_focus_shows_what_each_slot_opens(player):
    seated(player, steps(humans("focus"), speed=(1, 3, 5)))
    assert "Slot 1: sell third" in said(player)
    assert "Opens speed to 3, researched by Green and Blue." in said(player)
    assert "Speed: access to step 5" in pictured(player.panel)


def test_research_shows_next_year_as_the_markers_move(player):
    seated(player, owning(humans("research"), "red", research=2))
    assert any("So far, design replaces speed" in text for text in said(player))
    player.click("place:red:safety:0")
    assert any("So far, safety replaces speed" in text for text in said(player))
    assert "Speed: a minimum of 1 next year" in pictured(player.panel)


@pytest.mark.parametrize("is_in_box", [True, False])
def test_an_automas_build_is_pictured_only_if_its_factory_is_on_the_table(player, is_in_box):
    position = steps(owning(table("build"), "green", shop()), speed=(0, 2))
    session = Session(game_with(app_keeps_factories=is_in_box), position, seed=1)
    session.advance()
    shown = pictured(player.sit_down(session).panel)
    assert ("Add 2 red speed cubes" in shown) != is_in_box
