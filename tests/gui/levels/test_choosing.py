"""Choosing levels, for a new game and in the middle of one."""

import pytest
from PySide6.QtWidgets import QComboBox

from engine.storage.autosave import load_autosave
from tests.gui.levels.fakes import levels_of, session_with, shown_texts
from tests.playing import play_until


def new_bus_game(player):
    player.push("New game")
    player.enter("Game", "Bus")
    player.enter("Number of seats", "4")
    player.enter("Who starts", "Red")


def start(player):
    player.push("Start")
    player.push("The table is ready")


def offered_levels(player):
    boxes = player.front.findChildren(QComboBox)
    return [b.currentText() for b in boxes if b.isVisible() and "Level of" in b.accessibleName()]


def change_level(player, colour, level):
    player.choose("Game", "Opponents’ levels")
    player.enter(f"Level of {colour}", level)
    player.push("Use these opponents")


def test_the_published_automa_is_the_default_and_needs_no_compiler(player, compiler):
    new_bus_game(player)
    assert offered_levels(player) == ["Published"] * 3
    start(player)
    assert levels_of(player.session) == [None, *["published"] * 3]
    assert not compiler.asked


def test_each_seat_gets_its_level_and_the_next_game_offers_the_same(player, compiler):
    new_bus_game(player)
    player.enter("Level of seat 2", "Expert")
    assert compiler.asked == ["compile"]
    player.enter("Level of seat 3", "Casual")
    player.enter("Level of seat 4", "Strong")
    player.enter("Player of seat 4", "Human")
    start(player)
    assert levels_of(player.session) == [None, "expert", "casual", None]
    player.press("Ctrl+W")
    new_bus_game(player)
    assert offered_levels(player)[:2] == ["Expert", "Casual"]


def test_the_house_rule_sets_every_seat_and_one_may_then_differ(player):
    new_bus_game(player)
    player.enter("Level of seat 2", "Casual")
    player.push("House rules…")
    player.enter("Opponents’ level", "Strong")
    player.push("Use these rules")
    assert offered_levels(player) == ["Strong"] * 3
    player.enter("Level of seat 3", "Published")
    start(player)
    assert levels_of(player.session) == [None, "strong", "published", "strong"]


def test_a_game_without_levels_offers_none(player):
    player.push("New game")
    player.enter("Game", "Harbor")
    assert not offered_levels(player)
    assert "Expert" not in shown_texts(player.front)


def test_a_change_in_mid_game_replans_the_card_and_is_stored_and_undone(player):
    session = player.sit_down(session_with("published", "published", None)).session
    published = session.pending.plans
    assert "Red (automa)" in shown_texts(player.panel)
    change_level(player, "Red", "Expert")
    assert "Red (Expert)" in shown_texts(player.panel)
    assert "It looked ahead." in player.panel.why.toPlainText()
    player.screen.controller.store()
    assert levels_of(load_autosave(session.id)) == ["expert", "published", None]
    player.press("Ctrl+Z")
    assert (levels_of(session)[0], session.pending.plans) == ("published", published)


def test_another_seats_change_leaves_the_card_alone(player):
    session = player.sit_down(session_with("published", "published", None)).session
    card = session.pending
    change_level(player, "Green", "Strong")
    assert (levels_of(session)[1], session.pending) == ("strong", card)


@pytest.mark.parametrize("way", ["Cancel", "Use these opponents"])
def test_no_change_makes_no_step(player, way):
    session = player.sit_down(session_with("casual", "published", None)).session
    cursor = session.cursor
    player.choose("Game", "Opponents’ levels")
    player.enter("Level of Red", "Expert" if way == "Cancel" else "Casual")
    player.push(way)
    assert session.cursor == cursor


def test_the_players_and_the_score_sheet_name_the_levels(player):
    session = session_with("casual", "published", None)
    session.advance()
    player.sit_down(play_until(session, lambda s: s.moves_made > 20 and not s.pending.plans))
    change_level(player, "Red", "Expert")
    player.choose("View", "Show all panels")
    player.open_tab("Players")
    assert "Red\nExpert" in shown_texts(player.screen)
    player.press("Ctrl+W")
    player.sit_down(play_until(session, lambda s: s.is_over))
    assert "Red\nCasual, then Expert" in shown_texts(player.screen)


def test_correcting_the_table_hands_a_seat_to_a_level(player):
    session = player.sit_down(session_with(None, "published", None)).session
    player.press("Ctrl+T")
    player.enter("Colour", "Red")
    player.push("Played by an automa")
    player.enter("Level", "Strong")
    player.push("Apply")
    assert levels_of(session) == ["strong", "published", None]
    assert "It looked ahead." in player.panel.why.toPlainText()
