from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.games.bus.terms import action_mark
from engine.storage.records import open_record, read_record, replay
from gui.games import view_of
from gui.graphics.canvas import spanning
from tests.engine.games.bus.tables import GAME, table
from tests.gui.games.bus.mirroring import mirror
from tests.playing import new_session, play_until, state_of

RECORDS = Path(__file__).parents[3] / "engine/games/bus/records"


def automa_about_to(do, **options):
    def is_next(session):
        plans = session.pending.plans
        return plans and plans[0].move["do"] == do and session.position.round > 0

    return play_until(new_session(**options), is_next)


def other_target(player):
    return min(player.overruling_targets())


def last_move(player):
    return next(step for step in player.session.latest_steps if step.move)


def test_a_recorded_game_is_mirrored_by_clicks(player):
    record = read_record(RECORDS / "02.json")
    reference = open_record(record)
    player.sit_down(open_record(record))
    for number in replay(record, reference):
        if player.session.moves_made < number:
            mirror(player, reference.game.read_move(record.moves[number - 1]))
    assert player.session.is_over
    assert reference.game.summary(player.session.position) == reference.game.summary(
        reference.position
    )


def test_legal_targets_glow_and_an_illegal_click_is_refused_with_its_rule(player):
    player.sit_down(new_session())
    assert player.lit("legal") == {f"1{letter}" for letter in "ABCDEFGHIJKL"}
    player.click("2A")
    assert "lowest zone" in player.panel.refusal.text()
    assert player.session.moves_made == 0
    player.push("Correct the table…")
    assert player.mode == "correct"


@pytest.mark.parametrize("do", ["build", "line", "choose", "passenger"])
def test_dropping_the_piece_on_another_legal_target_overrules(player, do):
    seed = 5 if do == "passenger" else 1
    player.sit_down(automa_about_to(do, seed=seed))
    planned, target = player.session.pending.plans[0], other_target(player)
    player.drag(None, target)
    step = last_move(player)
    assert (step.origin, step.seat, step.move["do"]) == ("overruled", planned.seat, do)
    assert step.move != planned.move
    assert step.move.get("type") == planned.move.get("type")


def test_other_targets_glow_only_while_the_piece_is_carried(player):
    player.sit_down(play_until(new_session(), lambda s: s.moves_made == 2))
    assert player.lit("legal") == set()
    glowing, other = set(), other_target(player)
    player.drag(
        None, player.session.instruction.target, lambda: glowing.update(player.lit("legal"))
    )
    assert other in glowing
    assert last_move(player).origin == "automa"


def test_dropping_on_an_illegal_place_names_the_rule(player):
    player.sit_down(automa_about_to("build"))
    before = state_of(player.session)
    player.drag(None, min(player.session.position.buildings))
    assert "built on already" in player.panel.refusal.text()
    assert (state_of(player.session), player.mode) == (before, "instruction")


@pytest.mark.parametrize("key", ["Esc", "Ctrl+Z"])
def test_escape_or_undo_in_mid_drag_ends_the_drag(player, key):
    player.sit_down(automa_about_to("choose"))
    made = player.session.moves_made
    player.drag(None, player.session.instruction.target, midway=lambda: player.press(key))
    assert player.session.moves_made <= made
    assert not player.screen.interaction.is_carrying


def test_a_held_space_counts_once_wherever_the_focus_is(player):
    player.sit_down(play_until(new_session(), lambda s: s.moves_made == 2))
    player.screen.history.list.setFocus()
    player.press("Space")
    for _ in range(3):
        repeat = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True
        )
        QApplication.sendEvent(player.window.windowHandle(), repeat)
    assert player.session.moves_made == 4


def test_a_pass_can_be_overruled(player):
    player.sit_down(automa_about_to("pass"))
    player.take_in_hand(0)
    player.push("Overrule")
    player.click(action_mark("vroom"))
    assert (last_move(player).origin, last_move(player).move["action"]) == ("overruled", "vroom")


def test_a_later_move_of_a_shared_confirmation_can_be_overruled(player):
    session = play_until(new_session(seats=5), lambda s: len(s.pending.plans) > 1)
    player.sit_down(session)
    second = session.pending.plans[1]
    player.take_in_hand(1)
    player.press("O")
    assert (player.mode, session.position.turn) == ("overrule", second.seat)


def test_pointing_at_a_reason_lights_its_options(player):
    player.sit_down(play_until(new_session(), lambda s: s.moves_made == 2))
    player.open_working()
    why = player.panel.why
    assert why.find("half")
    QTest.mouseMove(why.viewport(), why.cursorRect().center() - QPoint(8, 0))
    assert player.lit("why") in [set(half) for half in player.session.game.city.halves()]


def test_own_dice_are_typed_and_a_mistyped_die_is_taken_back(player):
    player.sit_down(play_until(new_session(), lambda s: s.moves_made == 2))
    player.push("I roll and draw for the automas")
    assert player.mode == "question"
    player.press("1", "Backspace", "6")
    player.push("1")
    player.press("3", "4")
    player.push("pub")
    player.push("house")
    assert player.session.instruction.piece.kind == "pub"
    assert player.session.pending.plans[0].reasons[0].dice == (6, 1)
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert player.session.pending.question.kind == "dice"
    player.push("Let the app do it")
    assert (player.mode, player.session.own_dice) == ("instruction", False)


def test_closing_a_loop_asks_which_end_moved(player):
    session = play_until(new_session(), lambda s: s.position.round == 1)
    position = session.position.but(phase="line", turn="red", left=2)
    for seat in position.colours:
        position = position.with_company(seat, line=("J02", "J04"))
    session.correct(position.with_company("red", line=("J16", "J20", "J25", "J21")))
    player.sit_down(session)
    player.click("S36")
    player.push("Both ends at the west roundabout")
    player.click("S22")
    player.push("Move the end that arrives by Haverkort Street")
    assert session.position.line("red") == ("J16", "J20", "J25", "J21", "J16", "J10")


def test_what_follows_by_itself_stays_listed_until_the_next_input(player):
    session = play_until(new_session(), lambda s: s.position.round == 2)
    player.sit_down(session)
    assert "Clear the action board" in player.panel.hands.text()
    player.click(session.instruction.target if session.instruction else action_mark("vroom"))
    assert not player.panel.hands.isVisible()


def test_an_overruled_automa_is_not_taken_for_the_player(player):
    player.sit_down(automa_about_to("line")).press("O")
    assert player.panel.headline.text() == "Overrule: Extend its line"


def test_a_new_street_redraws_only_its_own_part_of_the_map(qapp):
    view = view_of(GAME)
    before, after = table("line", green="20 25 21 16"), table("line", green="20 25 21 16 10")
    left, top, width, height = spanning([view.layout.points[j] for j in ("J21", "J16", "J10")], 40)
    fresh = set(view.pieces(after)) - set(view.pieces(before))
    assert len(fresh) == 3, "the street, its name and the end of the line"
    for x, y, wide, tall in (sprite.bounds for sprite in fresh):
        assert left < x < x + wide < left + width
        assert top < y < y + tall < top + height
