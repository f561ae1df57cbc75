"""A window that is dropped on the market is a saved piece of the sale."""

from engine.games.horseless_carriage.terms import Window, window_mark
from engine.storage.autosave import load_autosave
from tests.engine.games.horseless_carriage.tables import buyers, humans, owning, shop, table
from tests.gui.games.horseless_carriage.mirroring import last_move, seated

TORINO = "dealership:red:Torino"
LAID = Window(2, 3, 2, 1)


def selling():
    position = owning(humans("sell"), "red", shop(speed=1, range=1), shop(), stock=5)
    position = owning(position, "green", shop())
    return buyers(position, x0y0=1, x1y1=2, x2y1=1, x3y3=1).but(turn="green")


def lay_a_window(player, window=LAID):
    """Green sells, and then Red drops a window."""
    seated(player, selling())
    player.click("x0y0")
    player.press("Space")
    assert player.session.position.turn == "red"
    player.drag(TORINO, window_mark(window))


def windows(player, seat="red"):
    return player.screen.interaction.shown.companies[seat].windows


def sale(player):
    move = last_move(player).move
    return move["seat"], move.get("niche"), Window(*move["window"])


def test_it_outlasts_history_turning_the_map_escape_and_reopening(player):
    lay_a_window(player)
    player.screen.interaction.look_at(0)
    assert windows(player) == {}
    for key in ("Esc", "Ctrl+R", "Esc"):
        player.press(key)
        assert (windows(player), player.lit("legal")) == ({"Torino": LAID}, {"x3y3"})
    game_id = player.session.id
    player.window.put_screen_away()
    player.sit_down(load_autosave(game_id))
    assert (windows(player), player.lit("legal")) == ({"Torino": LAID}, {"x3y3"})
    player.click("x3y3")
    assert sale(player) == ("red", "x3y3", LAID)


def test_undo_takes_back_the_window_alone_and_redo_lays_it_again(player):
    lay_a_window(player)
    player.click(TORINO)
    player.press("Ctrl+Z")
    assert (windows(player), [*windows(player, "green")]) == ({}, ["Luton"])
    player.press("Ctrl+Shift+Z", "Space")
    assert sale(player) == ("red", "x3y3", LAID)
    player.press("Ctrl+Z")
    assert (windows(player), player.lit("legal")) == ({"Torino": LAID}, {"x3y3"})


def test_moving_or_turning_it_is_a_step_of_its_own(player):
    lay_a_window(player)
    player.drag("x2y3", window_mark(moved := Window(1, 1, 2, 1)))
    player.press("T")
    assert (windows(player)["Torino"].width, "x1y1" in player.lit("legal")) == (1, True)
    for window in (moved, LAID):
        player.press("Ctrl+Z")
        assert windows(player) == {"Torino": window}


def test_a_refused_drop_or_sale_leaves_it_where_it_lay(player):
    lay_a_window(player)
    player.drag("x2y3", window_mark(Window(3, 3, 2, 1)))
    assert "every niche under its window" in player.panel.refusal.text()
    player.click("x1y1")
    assert "only to a niche under its window" in player.panel.refusal.text()
    player.press("Space")
    assert sale(player) == ("red", "x3y3", LAID)


def test_a_window_that_sells_nothing_is_kept_too(player):
    lay_a_window(player, idle := Window(0, 3, 2, 1))
    player.drag("x0y3", window_mark(Window(3, 3, 2, 1)))
    player.press("Esc", "Ctrl+R", "Space")
    assert sale(player) == ("red", None, idle)


def test_a_window_dropped_over_an_automas_head_is_a_piece_as_well(player):
    seated(player, buyers(owning(table("sell"), "green", shop(speed=1, range=1)), x1y1=2, x3y3=1))
    player.press("O")
    player.drag("dealership:green:Luton", window_mark(LAID))
    assert player.session.position_so_far.companies["green"].windows == {"Luton": LAID}
    player.press("Space")
    assert (sale(player), last_move(player).origin) == (("green", "x3y3", LAID), "overruled")
