"""The map and the side board on a small screen."""

import math

import pytest
import shapely

from engine.core.session import Session
from engine.games.bus.city import City
from engine.games.bus.moves import AddPassenger, AdvanceTime, Ride
from engine.games.bus.rules.lines import lines_of
from gui.games import view_of
from gui.games.bus.layout import Layout
from gui.games.bus.street_names import label_of, labels_of
from gui.graphics.boxes import holds
from gui.graphics.pointers import arrow
from gui.graphics.turning import Turning
from tests.engine.games.bus.tables import CITY, GAME, street, table
from tests.engine.geometry.test_edits import box
from tests.engine.geometry.test_problems import area, town
from tests.gui.text_sizes import small_texts
from tests.playing import new_session, play_until

pytestmark = pytest.mark.usefixtures("qapp")
ARROW = arrow((0, 0), (1, 1), 1).draw


def ghosts(view, position, move):
    return [*view.ghost(position, GAME.instructions(position, move)[0])]


@pytest.mark.parametrize("quarters", [0, 1])
def test_no_text_is_under_11_pixels_on_a_small_screen(player, quarters):
    session = play_until(new_session(seats=5), lambda s: s.position.round == 3)
    player.window.resize(1366, 768)
    player.sit_down(session).press(*["Ctrl+R"] * quarters)
    view, game_map = player.screen.interaction.view, player.screen.map
    position = session.position.but(passengers={"J08": 12}, start="purple")
    position = position.with_company("purple", has_passed=True, score=23, stones=2)
    sprites = [*view.backdrop(), *view.pieces(position)]
    for part, bounds in [
        (game_map, view.map_bounds),
        (game_map.side_views["side-board"], view.side.bounds),
    ]:
        within = [s for s in sprites if holds(bounds, (s.bounds[0] + 12, s.bounds[1] + 12))]
        assert len(within) > 20
        assert small_texts(within, part.transform().m11()) == []
    assert game_map.transform().m11() * view.map_bounds[3] > 0.98 * game_map.viewport().height()


def test_a_ghost_shows_its_streets_name_and_its_number_keeps_off_it():
    view, position = view_of(GAME), table("line", red="16 20 23 29 30", blue="23 29")
    labels = labels_of(view.layout, lines_of(position))
    for link in CITY.atlas.links.values():
        move = street(*(int(end[1:]) for end in link.ends))
        names = [s for s in ghosts(view, position, move) if labels[link.id] in s.arguments]
        # A name beside the road is in sight already. One on the road is rimmed like the stick.
        assert [name.arguments[-1] for name in names] == ([] if labels[link.id].side else ["green"])
        number = view.number_point(position, GAME.instructions(position, move)[0])
        assert shapely.Polygon(labels[link.id].corners).distance(shapely.Point(number)) > 10


def test_two_rides_to_one_junction_have_an_arrow_to_each_building():
    view, ride = view_of(GAME), Ride(seat="green", start="J16", to="J20")
    houses = {"1B": "house", "1C": "house"}
    first = table("vroom", green="16 20", passengers="16 16", buildings=houses, left=2)
    arrows = [
        sprite.arguments[:2]
        for position in (first, GAME.play(first, ride).position)
        for sprite in ghosts(view, position, ride)
        if sprite.draw == ARROW
    ]
    assert arrows == [(view.layout.points["J16"], view.layout.points[spot]) for spot in houses]


def test_passengers_for_one_station_stand_side_by_side():
    view, arrival = view_of(GAME), AddPassenger(seat="green", station="J08")
    position, places = table("passengers", left=5), set()
    for _ in range(5):
        places |= {sprite.bounds for sprite in ghosts(view, position, arrival)}
        position = GAME.play(position, arrival).position
    assert len(places) == 5


def test_arrows_lead_out_of_the_old_buildings_and_into_the_new():
    view, built = view_of(GAME), {"1B": "house", "1F": "office"}
    before = table("clock", passengers="16 20", buildings=built)
    position, events = GAME.play(before, AdvanceTime(seat="green"))
    arrows = [s.arguments[:2] for event in events for s in view.chore_sprites(position, event)]
    at = view.layout.points
    for (tail, tip), (start, end) in zip(arrows, [("1B", "J20"), ("J16", "1F")], strict=True):
        assert max(math.dist(tail, at[start]), math.dist(tip, at[end])) < 14
        assert math.dist(tail, tip) > math.dist(at[start], at[end])


def test_a_ride_ends_with_a_click_on_the_glowing_building(player):
    houses = {"1B": "house", "1E": "house"}
    position = table("vroom", turn="red", red="16 20 25 21", passengers="16", buildings=houses)
    player.sit_down(Session(GAME, position, seed=1))
    assert player.lit("legal") == set(houses)
    player.click("1B")
    assert player.session.position.passengers.get("J20") == 1


def test_the_clock_shows_the_rides_either_way(player):
    position = table(
        "clock",
        turn="red",
        red="16 20",
        passengers="20",
        buildings={"1F": "office"},
        slots={"vroom": "red"},
    )
    player.sit_down(Session(GAME, position, seed=1))
    assert player.field("Red: 1 ride").y() < player.field("Red: 0 rides").y()
    player.press("R")
    assert player.session.position.clock == "office"


def test_a_name_beside_a_street_keeps_off_the_parks_name():
    board = town("ab cd ac bd", a=(300, 300), b=(500, 300), c=(300, 350), d=(500, 350))
    park = area("park", box(300, 300, 500, 350), kind="park")
    park = park.but(name="Central Park", anchor=(400, 325))
    layout = Layout(City(board.but(regions=(park,))), Turning())
    assert label_of(layout, "ab", 1).at[1] < 300
    assert label_of(layout, "cd", 1).at[1] > 350


def test_streets_that_cross_get_a_bridge_and_their_names_keep_off_it():
    board = town("ab cd", a=(100, 100), b=(500, 500), c=(100, 500), d=(500, 100))
    layout = Layout(City(board), Turning())
    ((over, under, deck),) = layout.bridges
    assert (over, under, deck.at(deck.length / 2)) == ("cd", "ab", pytest.approx((300, 300)))
    for name in ("ab", "cd"):
        assert math.dist(label_of(layout, name).at, (300, 300)) > 100
