"""Make the table match and Check the table, at the window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from engine.core.table_changes import table_changes
from engine.core.table_tasks import Matching, tasks
from engine.games import game_ids
from gui.games import view_of
from gui.graphics.canvas import piece_picture
from gui.graphics.signs import draw_cross
from gui.interaction.modes.checking import Checking
from gui.interaction.table_signs import TableSigns
from tests.playing import new_session, play_until, whole_game


def with_a_street_laid(player):
    """Return the human's first street, which has just been clicked."""

    def is_due(session):
        position = session.position
        return position.phase == "first-streets" and not session.game.app_decides(position)

    player.sit_down(play_until(new_session("bus", 7), is_due))
    street = min(player.lit("legal"))
    player.click(street)
    return street


def listed(player):
    labels = player.panel.matching.findChildren(QLabel)
    return [label for label in labels if label.isVisible() and label.text()]


def crosses(player):
    ghosts = player.screen.interaction.ghosts()
    return [sprite.arguments[0] for sprite in ghosts if sprite.draw is draw_cross]


def test_undo_lists_and_crosses_the_piece_until_the_player_acts(player):
    street = with_a_street_laid(player)
    assert not player.panel.matching.isVisible()
    player.press("Ctrl+Z")
    name = player.session.game.city.street_name(street)
    assert player.session.game.city.has_own_name(street)
    assert [label.text() for label in listed(player)][:2] == [
        "Make the table match",
        f"Lift a red stick from {name}.",
    ]
    interaction = player.screen.interaction
    [at] = crosses(player)
    assert street in interaction.view.marks_at(interaction.shown, at)
    moves = player.session.moves_made
    player.click(max(player.lit("legal")))
    assert player.session.moves_made == moves + 1
    assert not player.panel.matching.isVisible()
    assert not crosses(player)


def test_the_list_can_be_dismissed_and_leaves_the_keys_with_the_map(player):
    with_a_street_laid(player)
    player.press("Ctrl+Z")
    cursor = player.session.cursor
    player.push("It matches")
    assert not player.panel.matching.isVisible()
    assert player.session.cursor == cursor
    assert player.screen.map.hasFocus()
    player.press("Ctrl+Shift+Z")
    assert listed(player)[1].text().startswith("Put a red stick on ")


def test_pointing_at_a_line_lights_its_place(player):
    street = with_a_street_laid(player)
    player.press("Ctrl+Z")
    interaction = player.screen.interaction
    QTest.mouseMove(player.window.windowHandle(), QPoint(5, 5))
    player.settle()
    plain = interaction.ghosts()
    QTest.mouseMove(
        player.window.windowHandle(), listed(player)[1].mapTo(player.window, QPoint(5, 5))
    )
    player.settle()
    [ring] = [sprite for sprite in interaction.ghosts() if sprite not in plain]
    assert ring.arguments[0].path == interaction.view.outline(interaction.shown, street)
    QTest.mouseMove(player.window.windowHandle(), QPoint(5, 5))
    player.settle()
    assert interaction.ghosts() == plain


def test_a_long_list_is_folded(player):
    player.sit_down(play_until(new_session("indonesia", 7), lambda s: s.position.round == 3))
    player.screen.interaction.command(lambda session: session.go_to(0))
    player.settle()
    matching = player.screen.interaction.matching
    more = len(matching.tasks) - (3 if matching.if_carried_out else 5)
    player.push(f"Show {more} more")
    assert {task.text for task in matching.tasks} <= {label.text() for label in listed(player)}


def test_the_walk_goes_stop_by_stop_and_changes_nothing(player):
    street = with_a_street_laid(player)
    cursor = player.session.cursor
    player.press("Ctrl+K")
    assert (player.panel.headline.text(), player.panel.detail.text()) == (
        "Red’s line",
        "1 red stick",
    )
    assert player.lit("chosen") == {street}
    player.press("Space")
    assert player.panel.headline.text() != "Red’s line"
    assert street not in player.lit("chosen")
    player.press("B")
    assert player.lit("chosen") == {street}
    player.press("PgDown", "PgDown", "PgUp")
    assert "2 of" in player.panel.hint.text()
    player.press("Escape")
    assert player.mode == "instruction"
    assert player.session.cursor == cursor


def test_a_difference_leads_to_the_correction(player):
    with_a_street_laid(player)
    player.press("Ctrl+K", "Space")
    stop = player.panel.headline.text()
    player.push("This differs")
    assert player.mode == "correct"
    player.push("Cancel")
    player.press("Ctrl+K")
    assert player.panel.headline.text() == stop


@pytest.mark.parametrize("game_id", game_ids())
def test_a_finished_walk_settles_the_list(player, game_id):
    player.sit_down(play_until(new_session(game_id, 7), lambda s: s.moves_made >= 25))
    interaction = player.screen.interaction
    while not interaction.matching.tasks:
        player.press("Ctrl+Z")
    player.press("Ctrl+K")
    assert not player.panel.matching.isVisible()
    for stop in interaction.mode.stops:
        assert player.panel.headline.text() == stop.title
        assert player.lit("chosen") == set(stop.marks)
        player.press("Space")
    assert not isinstance(interaction.mode, Checking)
    assert not interaction.matching


@pytest.mark.parametrize("game_id", game_ids())
def test_every_place_is_drawn_and_every_sign_can_be_painted(qapp, game_id):
    session, pauses = whole_game(game_id, seed=7)
    game, view = session.game, view_of(session.game, 0)
    positions = [pause.position_so_far for pause in pauses[:: len(pauses) // 12]]
    for was, position in zip(positions, [*positions[1:], positions[0]], strict=True):
        inventory = game.inventory(position)
        marks = {mark for stop in inventory.stops for mark in stop.marks}
        assert [mark for mark in marks if view.outline(position, mark) is None] == []
        found = tasks(table_changes(game.inventory(was), inventory))
        sprites = [*TableSigns(view, position, was).of_matching(Matching((*found,)))]
        assert bool(sprites) == any(task.marks for task in found)
        piece_picture(lambda canvas, sprites=sprites: [s.paint(canvas) for s in sprites], 8)
