"""Moving in the app's place."""

import pytest

from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import Spark, Window, window_mark
from tests.engine.games.horseless_carriage.tables import BOX, buyers, owning, shop, steps, table
from tests.gui.games.horseless_carriage.mirroring import last_move, seated


def selling():
    position = owning(table("sell"), "green", shop(speed=1, range=1), stock=5)
    return buyers(position, x1y1=2, x3y3=1)


def test_another_marker_replaces_only_the_waiting_one(player):
    seated(player, owning(table("research"), "green", research=2))
    player.drag(None, "step:capacity:2")
    player.press("Space")
    first, second = last_move(player).move["markers"]
    assert first == ["green", "capacity"] != second
    assert last_move(player).origin == "overruled"


@pytest.mark.parametrize("own_dice", [False, True])
def test_a_whole_research_turn(player, own_dice):
    seated(player, owning(table("research"), "green", research=2), own_dice=own_dice)
    player.press("O")
    player.click("place:red:speed:0")
    player.press("Ctrl+Z", "O")
    player.click("place:red:safety:0", "place:purple:design:0")
    assert last_move(player).move["markers"] == [["red", "safety"], ["purple", "design"]]


def test_a_build_starts_from_the_automas_plan(player):
    seated(player, steps(owning(table("build"), "green", shop()), speed=[0, 2]))
    planned = player.session.pending.plans[0].move["factory"]
    player.press("O")
    player.click("department:green:research")
    player.press("Space")
    assert last_move(player).move["factory"] == planned | {"research": planned["research"] + 1}


def test_a_build_is_dropped_on_its_own_factory_and_nowhere_else(player):
    seated(player, owning(table("build"), "green", shop()))
    planned = player.session.pending.plans[0].move
    player.drag(None, "factory:purple")
    assert "its own factory" in player.panel.refusal.text()
    player.drag(None, "department:green:research")
    assert (last_move(player).move, last_move(player).origin) == (planned, "automa")


def test_all_the_neutral_cards_fit_on_a_small_screen(player):
    player.window.resize(1366, 740)
    seated(player, table("neutral", turn="table"), own_dice=True)
    last = player.buttons()["7"]
    assert last.visibleRegion().boundingRect() == last.rect()


def test_a_window_dropped_elsewhere_replans_the_sale(player):
    seated(player, selling())
    player.drag(None, window_mark(Window(3, 2, 1, 2)))
    assert player.session.instruction.target == "x3y3"
    player.press("Space")
    assert last_move(player).move["window"] == [3, 2, 1, 2]


def test_the_niche_is_overruled_under_the_window_that_was_laid(player):
    seated(player, buyers(selling(), x2y1=1))
    player.take_in_hand(1)
    player.press("O")
    player.click("x2y1")
    assert last_move(player).move["niche"] == "x2y1"
    assert last_move(player).move["window"] == [1, 1, 2, 1]


def test_a_deck_is_dropped_on_another_quadrant(player):
    seated(player, table("cards"))
    other = 1 if player.session.instruction.target == "quadrant:4" else 4
    player.drag(None, f"quadrant:{other}")
    assert player.session.position.face_down["green"].quadrant == other


def revealing():
    position = table("reveal", year=1, face_down={"green": FaceDown(quadrant=1)})
    return owning(position, "green", shop())


def test_an_automas_spark_dropped_elsewhere_corrects_the_card_once_confirmed(player):
    seated(player, revealing())
    player.drag(None, "x7y7")
    assert "in the quadrant" in player.panel.refusal.text()
    player.drag(None, "x3y3")
    player.press("Space")
    assert (player.mode, player.session.position.facts) == ("overrule", {})
    player.push("Correct the card")
    card = BOX.card(player.session.position, last_move(player).move["card"])
    assert card.sparks == (Spark(3, 3, "car"),)


def test_a_real_card_is_picked_from_pictures(player):
    seated(player, revealing(), own_dice=True)
    assert not player.field("1 standard car with 1 clock").icon().isNull()
    player.press("2", "Space")
    assert last_move(player).move["card"] == "green-04"


@pytest.mark.parametrize("own_dice", [False, True])
def test_the_tables_draws_are_entered_as_they_fell(player, own_dice):
    seated(player, table("tracks", turn="table", year=1), own_dice=own_dice)
    for keys in ("5432", "31"):
        player.take_in_hand(0)
        player.press("O", *keys)
    player.press("O", "7")
    player.click("x0y0", "x2y0", "x1y1")
    position = player.session.position
    assert position.tracks == ("safety", "reliability", "design", "range", "speed")
    assert position.focus == ("purple", "red", "green")
    assert position.buyers == {
        "x0y0": {"truck": 1, "car": 1},
        "x2y0": {"car": 1},
        "x1y1": {"car": 1},
    }


def test_a_neutral_buyer_is_dropped_where_another_card_puts_it(player):
    seated(player, table("neutral", turn="table"))
    other = "x5y1" if player.session.instruction.target == "x6y0" else "x6y0"
    player.drag(None, other)
    assert player.session.position_so_far.buyers == {other: {"car": 1}}


def test_an_automas_earlier_sale_is_amended(player):
    seated(player, selling())
    player.press("Space", "Space")
    player.screen.interaction.look_at(player.session.steps.index(last_move(player)))
    player.push("Amend this move")
    player.click("x3y3")
    player.press("Space")
    assert last_move(player).move["niche"] == "x3y3"
