"""A slip of the fingers makes no move, and nothing hides what the player needs."""

import math

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.games.indonesia import parts
from engine.games.indonesia.rules.operations import Operation
from gui.games.indonesia.landings import landing_badges
from gui.games.indonesia.map_pieces import ship_points
from gui.games.indonesia.marks import seat_mark
from gui.graphics.boxes import holds
from gui.graphics.sprite import GLOW
from tests.gui.games.indonesia.mirroring import before
from tests.gui.games.indonesia.recorded import fullest, played, printed_view, sales
from tests.gui.games.indonesia.test_turns import a_sale_with_a_choice, last_move


def at_a_bid(player):
    session, _ = before("01", lambda move, _: move.do == "bid")
    player.sit_down(session)
    return session


@pytest.mark.parametrize("key", ["Space", "PgDown"])
def test_only_enter_makes_a_bid(player, key):
    session = at_a_bid(player)
    player.press(key, key)
    assert not session.position.bids
    player.press("Return")
    assert last_move(player)["amount"] == 0


@pytest.mark.parametrize("keys", [["F11"], ["F11", "F11"]])
def test_a_bid_can_be_typed_after_the_view_has_changed(player, keys):
    at_a_bid(player)
    player.press(*keys)
    QTest.keyClicks(QApplication.focusWidget(), "7")
    player.press("Return")
    assert last_move(player)["amount"] == 7


def test_a_bid_above_the_cash_is_refused_whole(player):
    session = at_a_bid(player)
    QTest.keyClicks(QApplication.focusWidget(), "500")
    player.press("Return")
    assert not session.position.bids
    assert "can bid from 0 to 100" in player.panel.refusal.text()


def test_a_correction_names_the_limits_of_a_number(player):
    at_a_bid(player)
    player.press("Ctrl+T")
    player.click(seat_mark(player.session.position.turn))
    player.enter("Hull level", 7)
    assert "“Hull level” goes from 1 to 5, so it cannot be 7." in player.panel.refusal.text()


def test_the_headline_follows_the_stages_of_an_operation(player):
    session, move = before("01", a_sale_with_a_choice)
    name = session.game.isles.company_name(session.position.company_of(move.company))
    player.sit_down(session)
    assert player.panel.headline.text().startswith(f"{name} sells {len(move.ship)} of ")
    player.press("Space")
    assert player.panel.headline.text().startswith(f"{name} must add ")


def test_a_ghost_ship_covers_no_ship_of_the_table_before_its_card():
    view, seen = printed_view(), 0
    for position, move, _, _ in played("08"):
        placed, afloat = [], ship_points(view.spots, position).values()
        for step in view.game.instructions(position, move) if move.do == "operate" else ():
            if step.target in view.isles.water:
                at = view.anchor(parts.preview(view.isles, position, placed), step.target)
                assert min(math.dist(at, ship) for ship in afloat) > 20
                seen += 1
            placed.append(step.part)
    assert seen > 10


def test_a_citys_badge_leaves_the_areas_to_expand_into_free():
    view = printed_view()
    for position, move in sales("01"):
        operation = Operation.begin(view.isles, position, move.company, move.ship)
        landed = {good.to: 1 for good in move.ship}
        for badge in landing_badges(view.chart, operation.position, landed):
            assert not [a for a in operation.targets if holds(badge.bounds, view.chart.points[a])]


def test_the_two_pieces_on_bali_lie_side_by_side():
    chart = printed_view().chart
    assert math.dist(chart.points["bali-1"], chart.points["bali-2"]) > 18 * chart.unit
    assert all(chart.places_at(chart.points[area]) == [area] for area in chart.isles.areas)


def test_a_light_tints_a_companys_card_beneath_its_words():
    layers = {sprite.draw.__name__: sprite.z for sprite in printed_view().pieces(fullest()[0])}
    assert layers["draw_blank_card"] < GLOW < GLOW + 3 < layers["draw_card"] < layers["draw_size"]
