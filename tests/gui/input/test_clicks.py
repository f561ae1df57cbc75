"""A double click is one input."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox, QStyle, QStyleOptionSpinBox

from engine.games import game_ids
from engine.games.indonesia.rules import mergers
from gui.common.preferences import preferences
from gui.common.widgets import message
from tests.gui.games.indonesia.mirroring import before
from tests.gui.input.devices import PLAIN, SLOW_MS, clicks, double_click, on_map, on_screen
from tests.gui.player import LEFT
from tests.playing import new_session, play_until


def commands(player):
    """A list that grows with each command that the player gives to the game."""
    # Not the controller's `run`, through which a slow automa's answer also comes.
    given, interaction = [], player.screen.interaction
    give = interaction.command
    interaction.command = lambda command: (given.append(command), give(command))
    return given


def done_twice_over(player, game_id="bus"):
    """Play on to an instruction whose Done is where the next one's will be, and return where."""
    session = new_session(game_id)
    # Indonesia opens with many lone instructions, and is slow to show.
    least = 2 if game_id == "indonesia" else 1
    preferences().setValue("piece_by_piece", 1)
    while True:
        play_until(session, lambda s: any(len(p.instructions) >= least for p in s.pending.plans))
        player.sit_down(session)
        while session.instruction:
            done = player.button("Done")
            point = on_screen(done)
            player.press("Space")
            if session.instruction and abs((on_screen(done) - point).y()) < done.height() // 2:
                # Opened afresh, since after an Undo the panel lists the pieces to take back.
                session.undo()
                player.window.put_screen_away()
                player.sit_down(session)
                return point


# In Wireless no card is followed by another of the same height.
@pytest.mark.parametrize("game_id", [each for each in game_ids() if each != "wireless"])
def test_a_double_click_on_done_confirms_one_instruction(player, game_id):
    point, given = done_twice_over(player, game_id), commands(player)
    double_click(player, point)
    assert len(given) == 1


@pytest.mark.parametrize(("gap", "count", "confirmed"), [(60, 3, 1), (SLOW_MS, 2, 2)])
def test_a_triple_click_is_one_input_and_slow_clicks_are_several(player, gap, count, confirmed):
    point, given = done_twice_over(player), commands(player)
    clicks(player, *[point] * count, gap=gap)
    assert len(given) == confirmed


def test_a_double_click_enters_one_die_and_two_quick_clicks_enter_two(player):
    session = play_until(
        new_session(own_dice=True),
        lambda s: s.pending.question and len(s.pending.question.blanks) == 2,
    )
    cursor = player.sit_down(session).session.cursor
    three, four = (on_screen(player.button(face)) for face in "34")
    double_click(player, three)
    assert player.filled_blanks == ["3"]
    player.press("Esc")
    clicks(player, three, four)
    assert session.steps[cursor].text.endswith(" 3, 4")


def test_a_double_click_on_a_station_places_one_passenger(player):
    def has_two_to_place(session):
        position, moves = session.position, session.game.legal_moves
        if session.game.app_decides(position) or (move := moves(position)[0]).do != "passenger":
            return False
        return move in moves(session.game.play(position, move).position)

    session = play_until(new_session(seed=5), has_two_to_place)
    made = player.sit_down(session).session.moves_made
    double_click(player, on_map(player, min(player.lit("legal"))))
    assert session.moves_made == made + 1


def test_the_map_takes_one_click_of_a_double_click_in_a_correction_too(player):
    player.sit_down(new_session()).press("Ctrl+T")
    game_map, taken = player.screen.map, []
    game_map.clicked.connect(taken.append)
    double_click(player, on_screen(game_map.viewport()))
    assert len(taken) == 1


def test_quick_clicks_on_different_targets_all_count(player):
    player.sit_down(new_session())
    clicks(player, on_map(player, "1A"), on_map(player, "1B"))
    assert [step.move["spot"] for step in player.session.steps[:2]] == ["1A", "1B"]


def test_a_click_counts_right_after_a_drag_from_the_same_place(player):
    player.sit_down(new_session())
    window, taken = player.window.windowHandle(), []
    player.screen.map.clicked.connect(taken.append)
    at = window.mapFromGlobal(on_map(player, "1A"))
    QTest.mousePress(window, LEFT, PLAIN, at, SLOW_MS)
    QTest.mouseMove(window, at + QPoint(40, 0), 10)
    QTest.mouseRelease(window, LEFT, PLAIN, at + QPoint(40, 0), 10)
    QTest.mouseClick(window, LEFT, PLAIN, at, 10)
    assert len(taken) == 1


def test_a_double_click_undoes_one_step_and_switches_once(player):
    player.sit_down(new_session()).click("1A", "1B")
    given = commands(player)
    double_click(player, on_screen(player.button("Undo")))
    assert len(given) == 1
    double_click(player, on_screen(player.screen.turn.own_dice, QPoint(9, 9)))
    assert player.session.own_dice


def test_a_double_click_that_closes_a_dialog_does_not_reach_the_map_beneath(player):
    player.sit_down(new_session())
    message(player.window, "Read this.")
    player.settle()
    box, target = player.front, on_map(player, "1A")
    box.move(box.pos() + target - on_screen(player.button("OK")))
    player.settle()
    double_click(player, target)
    assert (player.front, player.session.moves_made) == (player.window, 0)


def test_a_double_click_unfolds_a_reason_and_leaves_it_open(player):
    player.sit_down(play_until(new_session(), lambda s: s.instruction))
    why, taken = player.panel.why, []
    assert why.find("The working")
    place = why.cursorRect().center() - QPoint(8, 0)
    why.anchorClicked.connect(taken.append)
    point = on_screen(why.viewport(), place)
    clicks(player, point, point, point)
    assert len(taken) == 1
    assert "▾" in why.toPlainText()


def test_more_and_less_count_every_click(player):
    session, move = before(
        "01", lambda m, p: m.do == "merge" and not p.company_of(m.companies[0]).is_shipping
    )
    merger = mergers.merger_of(session.position, move.companies)
    player.sit_down(session).click(merger.first.places[0], merger.second.places[0])
    double_click(player, on_screen(player.button("More")))
    assert player.field("Bid").currentIndex() == 2


def test_the_arrows_of_a_number_count_every_click(player):
    player.sit_down(new_session()).press("Ctrl+T")
    number = next(n for n in player.panel.findChildren(QSpinBox) if n.maximum() > n.value() + 1)
    value, option = number.value(), QStyleOptionSpinBox()
    number.initStyleOption(option)
    arrow = number.style().subControlRect(
        QStyle.ComplexControl.CC_SpinBox, option, QStyle.SubControl.SC_SpinBoxUp, number
    )
    double_click(player, on_screen(number, arrow.center()))
    assert number.value() == value + 2


def test_a_double_click_continues_a_game_and_a_third_click_plays_nothing(player):
    player.sit_down(new_session()).click("1A")
    player.press("Ctrl+W")
    games = player.field("Games to continue")
    point = on_screen(games.viewport(), games.visualItemRect(games.item(0)).center())
    double_click(player, point)
    taken = []
    player.screen.map.clicked.connect(taken.append)
    window = player.window.windowHandle()
    assert QApplication.widgetAt(point) is player.screen.map.viewport()
    QTest.mouseClick(window, LEFT, PLAIN, window.mapFromGlobal(point), 10)
    assert (player.session.moves_made, taken) == (1, [])


def test_in_the_editor_a_double_click_adds_one_vertex_or_one_spot(city):
    def double_click_at(point):
        double_click(city, on_screen(city.editor.view.viewport(), city.spot(point)))

    corners, spots = len(city.board.regions[0].polygons[0][0]), len(city.board.spots)
    city.press("E")
    double_click_at((618, 480))
    assert len(city.board.regions[0].polygons[0][0]) == corners + 1
    city.push("Building spot")
    double_click_at((660, 510))
    assert len(city.board.spots) == spots + 1
