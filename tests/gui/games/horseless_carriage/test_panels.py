"""The market as the map, and the tracks and the factories as panels beside it."""

from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QRectF

from engine.games.horseless_carriage.position import Mainline
from engine.games.horseless_carriage.terms import Window
from gui.games import view_of
from gui.games.horseless_carriage.factory_art import Line
from gui.graphics.boxes import centre, holds
from tests.engine.games.horseless_carriage.tables import (
    GAME,
    buyers,
    factory,
    humans,
    owning,
    shop,
    steps,
)
from tests.gui.games.horseless_carriage.mirroring import seated
from tests.gui.games.horseless_carriage.test_drawing import drawn_by
from tests.gui.text_sizes import small_texts
from tests.playing import give_input, new_session

# What a window of 1366×768 leaves, with a little to spare.
MAP_PIXELS = 650
PANEL_SCALE = 0.95


@cache
def moments(seats):
    """The last pause of each phase in the first and the last two years, with its ghosts' steps."""
    session, random, found = new_session("horseless-carriage", seats=seats), Random(0), {}
    while not session.is_over:
        position = session.position_so_far
        key = position.year, position.phase, bool(session.instruction)
        found[key] = position, session.instruction
        give_input(session, random)
    last = session.position.year
    return [moment for (year, *_), moment in found.items() if year == 1 or year >= last - 1]


def too_small(view, sprites):
    on_map = [sprite for sprite in sprites if holds(view.map_bounds, centre(sprite.bounds))]
    beside = set(sprites) - set(on_map)
    return small_texts(on_map, MAP_PIXELS / view.map_bounds[3]) + small_texts(beside, PANEL_SCALE)


def all_sprites(view, seats):
    sprites = set(view.backdrop())
    for position, instruction in moments(seats):
        sprites.update(view.pieces(position))
        sprites.update(view.ghost(position, instruction) if instruction else ())
    return sprites


@pytest.mark.parametrize("quarter_turns", [0, 1])
@pytest.mark.parametrize("seats", [3, 5])
def test_no_text_is_under_eleven_pixels(qapp, seats, quarter_turns):
    view = view_of(GAME, quarter_turns)
    assert too_small(view, all_sprites(view, seats)) == []


def test_the_longest_name_is_legible_on_the_narrowest_window_at_the_edge(qapp):
    view, position = view_of(GAME), owning(humans("sell"), "red", shop(), shop(), shop())
    position = position.with_company("red", windows={"Pomigliano d'Arco": Window(7, 0, 1, 2)})
    (tab,) = drawn_by(view.pieces(position), "_tab")
    assert too_small(view, [tab]) == []
    assert QRectF(*view.map_bounds).contains(QRectF(*tab.bounds))


@pytest.mark.parametrize("seats", [3, 5])
def test_everything_lies_on_the_map_or_on_one_panel(qapp, seats):
    view = view_of(GAME)
    panels = view.side_panels(moments(seats)[0][0])
    parts = [QRectF(*box) for box in (view.map_bounds, *(panel.bounds for panel in panels))]
    for sprite in all_sprites(view, seats):
        assert sum(part.intersects(QRectF(*sprite.bounds)) for part in parts) == 1
    assert all(QRectF(*view.bounds).contains(part) for part in parts)
    assert all(panel.bounds[2] <= 334 and panel.bounds[3] <= 660 for panel in panels)


@pytest.mark.parametrize(
    ("phase", "shown"), [("research", ("Own steps", 1)), ("build", ("Access", 5))]
)
def test_a_factory_shows_what_limits_its_building(qapp, phase, shown):
    position = steps(humans(phase), speed=(1, 3, 5))
    _, _, name, (speed, *_) = drawn_by(view_of(GAME).pieces(position), "limits")[0].arguments
    assert (name, speed) == shown


def test_a_dealership_adds_up_its_mainlines_by_type(qapp):
    built = factory(Mainline(), Mainline(), Mainline(type="truck"), touching=[[0, 1, 2], [2]])
    position = humans("sell").with_company("red", factory=built, stock=(2, 1, 4))
    torino, _ = drawn_by(view_of(GAME).pieces(position), "mainlines")
    assert torino.arguments[1] == (Line("car", 2, 3, False), Line("truck", 1, 4, True))


def test_the_players_panel_shows_only_what_the_side_panels_do_not(qapp):
    position = humans("sell").with_company("red", wealth=31, spent=("red-01", "red-02"))
    assert view_of(GAME).seat_lines(position, "red") == ["2 cards played"]


@pytest.mark.parametrize("keys", [(), ("Ctrl+R",)])
def test_in_a_small_window_the_market_has_the_full_height(player, keys):
    player.window.resize(1366, 768)
    seated(player, buyers(owning(humans("sell"), "red", shop()), x0y0=1)).press(*keys)
    game_map = player.screen.map
    market = game_map.mapFromScene(QRectF(*player.screen.interaction.view.map_bounds))
    assert market.boundingRect().height() >= max(MAP_PIXELS, 0.98 * game_map.viewport().height())
    assert game_map.viewport().height() >= 0.88 * 768
    for mark in ("slot:1", "factory:red"):
        assert player.viewport(mark).isVisible()
        assert player.view_of(mark).transform().m11() >= PANEL_SCALE


@pytest.mark.parametrize(
    ("phase", "mark"), [("research", "track:speed"), ("focus", "slot:1"), ("build", "factory:red")]
)
def test_the_panel_that_a_phase_needs_is_in_front(player, phase, mark):
    assert seated(player, humans(phase)).view_of(mark).isVisible()


def test_a_seller_sees_the_dealerships_beside_the_market(player):
    seated(player, buyers(owning(humans("sell"), "red", shop()), x0y0=1))
    assert player.view_of("dealership:red:Torino").isVisible()
