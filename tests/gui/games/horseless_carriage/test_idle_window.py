"""A human lays a window that sells nothing."""

from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.terms import Window, window_mark
from gui.games.horseless_carriage.layout import pin_mark
from tests.engine.games.horseless_carriage.tables import GAME, buyers, humans, owning, shop
from tests.gui.games.horseless_carriage.mirroring import seated

TRUCKS = "dealership:red:Grugliasco"


def selling():
    position = owning(humans("sell"), "red", shop(speed=1, range=1), shop("truck", speed=1))
    return buyers(position, x0y0=1, x1y1=2)


def moves(player):
    return [GAME.read_move(step.move) for step in player.session.steps if step.origin == "human"]


def idle(name, *window):
    return Sell(seat="red", dealership=name, window=window)


def test_a_window_dropped_on_no_buyer_is_laid_once_the_player_agrees(player):
    seated(player, selling())
    player.drag("dealership:red:Torino", window_mark(Window(2, 3, 2, 1)))
    assert moves(player) == []
    player.push("Finish the turn")
    assert moves(player) == [idle("Torino", 2, 3, 2, 1)]


def test_the_window_of_a_dealership_with_no_sale_is_dragged_too(player):
    seated(player, selling())
    player.drag(TRUCKS, window_mark(Window(0, 0, 2, 1)))
    player.press("Space")
    assert moves(player) == [idle("Grugliasco", 0, 0, 2, 1)]


def test_sell_nothing_offers_the_dots_of_such_windows(player):
    seated(player, selling())
    player.press("N", "2")
    player.click(pin_mark(Window(2, 0, 1, 2)))
    assert moves(player) == [idle("Grugliasco", 2, 0, 1, 2)]


def test_the_sale_is_on_offer_again_after_a_change_of_mind(player):
    seated(player, selling())
    for keys in (("N", "Esc"), ("N", "2", "T", "N")):
        player.press(*keys)
        assert player.lit("legal") == {"x0y0", "x1y1"}
    player.drag("dealership:red:Torino", window_mark(Window(2, 3, 2, 1)))
    player.drag("x2y3", window_mark(Window(1, 1, 2, 1)))
    player.press("Space")
    assert [move.niche for move in moves(player)] == ["x1y1"]
