"""What is shown is what happens, and nothing that the hands need is hidden."""

import math

import pytest

from engine.core.card import Card
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import Window
from gui.games.horseless_carriage import ghosts
from gui.games.horseless_carriage.layout import pin_mark
from gui.graphics.boxes import centre, holds, inset
from tests.engine.games.horseless_carriage.tables import buyers, humans, owning, shop, table
from tests.gui.games.horseless_carriage.mirroring import last_move, seated
from tests.gui.hands_free.test_table_view import enter
from tests.playing import new_session, play_until


def numbered(player):
    view = player.screen.interaction.view
    steps = Card(player.session).steps
    return view, [(s, view.number_point(s.position, s.instruction)) for s in steps]


def test_space_lays_the_solid_window_wherever_the_pointer_rests(player):
    position = owning(humans("sell"), "red", shop(marketing=2, speed=3, range=3), stock=5)
    seated(player, buyers(position, x2y2=1, x1y1=1))
    player.click("x2y2")
    mode, view = player.screen.interaction.mode, player.screen.interaction.view
    other = Window(2, 2, 3, 3)
    asked, draw = [], view.market.ghost_window
    view.market.ghost_window = lambda *args: asked.append(args[-1]) or draw(*args)
    assert pin_mark(other) in mode.targets()
    player.hover(pin_mark(other))
    shown = asked[-1]
    player.press("Space")
    made = next(step.move for step in player.session.steps if step.move)
    assert Window(*made["window"]) == shown != other


def test_a_sales_numbers_hide_neither_its_label_nor_the_buyers(player):
    position = owning(table("sell"), "green", shop("truck", speed=1, range=1))
    seated(player, buyers(buyers(position, x1y1=1), "truck", x1y1=1))
    view, ((_, window), (sale, number)) = numbered(player)
    (label,) = view.ghost(sale.position, sale.instruction)
    for point in (window, number):
        assert not holds(inset(label.bounds, -6), point)
        assert math.dist(point, centre(view.layout.niches["x1y1"])) > 42
    assert math.dist(window, number) > 20


def test_a_markers_number_keeps_off_the_tracks_heading(player):
    seated(player, owning(table("research"), "green", research=2))
    view, steps = numbered(player)
    for step, (_, y) in steps[:2]:
        assert y > centre(view.layout.box_of(step.position, step.instruction.target))[1]


def test_a_neutral_buyers_number_stands_apart_from_it(player):
    seated(player, table("neutral", turn="table"))
    view, steps = numbered(player)
    for step, point in steps:
        niche = step.instruction.target
        buyer = ghosts.next_point(step.position, view.layout.niches[niche], niche, False)
        assert math.dist(point, buyer) > 45


def test_the_last_sale_says_the_wealth_and_draws_the_windows_to_lift(player):
    seated(player, buyers(owning(humans("sell"), "red", shop(speed=1, range=1)), x1y1=1))
    player.press("Space")
    mode = player.screen.interaction.mode
    wealth = player.session.position.companies["red"].wealth
    assert f"Move Red’s wealth to ${wealth}." in mode.chores().lines
    (lifting,) = (event for event in mode.chores().events if event.pieces == 1)
    view = player.screen.interaction.view
    frame, _ = view.chore_sprites(player.session.position, lifting)
    assert holds(frame.bounds, centre(view.layout.niches["x1y1"]))


def test_a_forced_sale_shows_the_buyer_that_leaves(player):
    position = buyers(owning(humans("sell"), "red", shop(speed=1, range=1)), x1y1=1)
    seated(player, position.with_company("red", windows={"Torino": Window(1, 1, 2, 1)}))
    mode, view = player.screen.interaction.mode, player.screen.interaction.view
    assert "Remove 1 standard car buyer from column 2, row 2." in mode.chores().lines
    assert "x1y1" in player.lit("hands")
    assert ghosts.leaving(view.layout.niches["x1y1"], 0, "red", "car", 1) in mode.ghosts()


@pytest.mark.parametrize("own_dice", [False, True])
def test_only_who_draws_hears_of_real_cards(player, own_dice):
    position = table("reveal", year=1, face_down={"green": FaceDown(quadrant=1)})
    seated(player, owning(position, "green", shop()), own_dice=own_dice)
    if own_dice:
        assert "shuffling those up to year 1" in player.session.pending.question.text
        player.press("2", "Space")
        said = " ".join(reason.text for reason in last_move(player).reasons)
    else:
        said = player.card_text() + player.panel.why.toPlainText()
    assert ("real card" in said) == own_dice


def test_overruling_research_counts_its_moves_once(player):
    seated(player, owning(table("research"), "green", research=2))
    player.take_in_hand(1)
    player.press("O")
    words = player.screen.interaction.mode.words()
    assert ("left" in words.detail, words.hint) == (False, "Click up to 1 more marker.")


def test_a_build_is_amended_from_what_was_built_or_afresh(player):
    seated(player, humans("build"))
    player.press("C", "Space")
    built = player.session.position.factory("red")
    player.screen.interaction.look_at(player.session.steps.index(last_move(player)))
    player.push("Amend this move")
    player.push("Start afresh")
    assert not player.screen.interaction.shown.factory("red").mainlines
    player.press("Ctrl+Z")
    player.click("department:red:research")
    player.press("Space")
    assert player.session.position.factory("red") == built.but(research=built.research + 1)


def test_an_amended_sale_may_keep_its_window(player):
    position = owning(humans("sell"), "red", shop(speed=1, range=1))
    seated(player, buyers(position, x1y1=1, x2y1=1, x3y3=1))
    player.click("x1y1", pin_mark(Window(1, 1, 2, 1)))
    player.screen.interaction.look_at(player.session.steps.index(last_move(player)))
    player.push("Amend this move")
    player.push("Keep that step")
    player.click("x2y1")
    move = last_move(player).move
    assert (move["niche"], move["window"]) == ("x2y1", [1, 1, 2, 1])


@pytest.mark.parametrize("year", [1, 2, 4])
def test_table_view_cuts_through_no_card_picture(player, year):
    session = new_session("horseless-carriage", 3)
    play_until(session, lambda s: (s.position.phase, s.position.year) == ("cards", year))
    panel = enter(player, session)
    for _ in range(2):
        for button in player.buttons().values():
            if panel.isAncestorOf(button):
                assert button.visibleRegion().boundingRect().height() in (0, button.height())
        player.press("Space")
