import math

import pytest

from engine.games.wireless.position import DiscardDue, GainDue, RewardDue
from engine.storage.boards import available_boards, game_on, shipped_board
from gui.export.picture import picture
from gui.games import view_of
from gui.games.wireless.layout import RADIUS, station_point
from tests.engine.games.wireless.tables import Table, kinds, turn
from tests.engine.games.wireless.test_sheet import PLACES, drawn


def sit(player, table):
    table.session.own_dice = False
    player.sit_down(table.session)
    return table


def test_a_click_on_the_stations_ghost_confirms(player):
    table = sit(player, turn("installation", face_down=(3,)))
    player.click(station_point(player.screen.interaction.view.layout.locations[3]))
    assert table.position.stations == (3,)


def test_dropping_the_station_on_another_location_overrules(player):
    table = sit(player, turn("installation", face_down=(3, 4, 9)))
    other = 3 if table.session.instruction.target == "location:4" else 4
    player.drag(None, "location:9")
    assert "next station is Modulated" in player.panel.refusal.text()
    player.drag(None, f"location:{other}")
    assert table.position.stations == (other,)
    assert "overruled" in {step.origin for step in table.session.steps}


@pytest.mark.parametrize("place", ["location:10", "arrow:10"])
def test_dropping_the_signals_on_another_tile_or_its_arrow_overrules(player, place):
    table = sit(player, turn("transmission", laid=(9, 10)))
    player.drag("ready:", place)
    assert table.position.sent == {10: 2}


def test_a_signals_ghost_on_another_tiles_location_confirms(player):
    table = sit(player, turn("transmission", {"location.9.nearer": "10"}, laid=(9, 10)))
    player.click("arrow:9")
    assert table.position.sent == {9: 2}


def test_another_action_tile_can_be_played_for_it(player):
    table = sit(player, turn("funding", stacks={"A": {"funding": 1, "modulation": 1}}, laid=(2,)))
    player.press("O", "3", "4")
    player.click("credit-area:")
    assert (table.position.credits, table.position.stack) == (6, {"modulation": 1})


def test_signals_and_bonuses_can_be_overruled(player):
    due = (RewardDue(location=1), DiscardDue(location=2))
    table = sit(player, turn("funding", due=due, sent={2: 1}, laid=(2,)))
    player.press("O")
    player.click("track:2")
    player.press("1", "O")
    player.enter("Bonus 1", "Flag")
    player.push("Discard the tile")
    player.press("O")
    player.push("It gets nothing")
    position = table.position
    assert (position.taken, position.link, position.flags, position.turn) == ({2: 1}, 4, 0, "red")


def test_a_tile_dropped_on_an_unknown_space_asks_about_the_action_box(player):
    table = sit(player, turn("funding", {"column.2.1": ""}, due=(GainDue(bonus="tycoon"),)))
    player.press("1")
    player.drag(None, "column:2")
    player.push("Yes")
    (tile,) = table.position.columns[2]
    assert (tile.level, tile.patent) == (1, True)


def test_one_click_marks_a_location_and_another_clears_it(player):
    table = sit(player, turn("funding", turn="red"))
    player.click("location:4", "location:9", "location:4")
    assert (table.position.marked, table.position.turn) == ((9,), "red")


def test_a_wrong_answer_can_be_undone_or_edited(player):
    def remembered():
        return available_boards("wireless")[0][0].facts.get("location.1.bonus")

    table = sit(player, turn("funding", {"location.1.bonus": ""}, due=(RewardDue(location=1),)))
    player.push("Tycoon")
    assert remembered() == "tycoon"
    player.press("Ctrl+Z")
    assert not remembered()
    player.push("Flag")
    player.press("Ctrl+T")
    player.push("Printed facts")
    player.click("location:7", "location:1")
    player.enter("Bonus", "Contract")
    player.push("Apply")
    assert remembered() == "contract"
    assert table.session.pending.plans[0].move["bonus"] == "contract"


def test_pieces_numbers_stacks_and_the_turn_are_corrected_in_one_step(player):
    table = sit(player, turn("funding", turn="red"))
    before = table.position
    player.press("Ctrl+T")
    for tool, *places in [
        ("Station", "location:2"),
        ("Installation tile", "location:2"),
        ("Signals", "location:2"),
        ("My piece", "location:9"),
        ("Tycoon", "column:1", "column:1", "column:2"),
        ("Patent", "column:1"),
        ("Remove tile", "column:2"),
        ("Move", "column:1", "column:3"),
    ]:
        player.push(tool)
        player.click(*places)
    player.drag("location:2", "location:3")
    player.push("The automa")
    player.enter("Signals on Progress track 2", 5)
    player.push("Stacks")
    player.enter("Modulation", 2)
    player.push("The game")
    player.enter("Seat to move", "Blue")
    player.enter("Name of the game", "Sparks")
    player.push("Apply")
    position = table.position
    assert (position.stations, position.laid, position.sent) == ((3,), (3,), {3: 1})
    assert [kinds(position, column) for column in (1, 2, 3)] == [["tycoon"], [], ["tycoon"]]
    assert (position.marked, position.patents, position.taken) == ((9,), 2, {2: 3})
    assert (position.stack["modulation"], position.turn) == (2, "blue")
    assert "Sparks" in player.window.windowTitle()
    player.press("Ctrl+Z")
    assert table.position == before


@pytest.mark.parametrize("quarter_turns", range(4))
def test_a_half_placed_map_keeps_every_location_apart_and_in_view(qapp, quarter_turns):
    table = Table(board=drawn(PLACES, ("9", "Cape")))
    view = view_of(table.game, quarter_turns)
    left, top, width, height = view.layout.box
    for location, (x, y) in view.layout.locations.items():
        assert left < x < left + width
        assert top < y < top + height
        assert view.marks_at(table.position, (x, y))[0] == f"location:{location}"
    assert view.anchor(table.position, "arrow:9") == view.layout.nodes["n200"]


def test_every_part_of_the_table_has_a_tooltip(qapp):
    table = turn("funding").run(1, 1)
    view, position = view_of(table.game), table.position
    marks = [*view.side.boxes(table.game.sheet(position), position), "location:1", "arrow:1"]
    assert all(len(view.describe(position, mark).splitlines()) > 1 for mark in marks)


def test_pictures_of_the_practice_set_say_so(qapp):
    practice = shipped_board("wireless", "wireless-practice")
    assert b"Practice set" in picture(practice, as_svg=True)
    assert b"Practice set" not in picture(shipped_board("wireless"), as_svg=True)
    assert "practice" in game_on(practice).name(Table().position)


@pytest.mark.parametrize(
    ("action", "due", "target", "pieces"),
    [
        ("installation", (), "location:4", ["modulated"]),
        ("transmission", (), "location:9", ["signal", "signal"]),
        ("funding", (GainDue(bonus="tycoon"),), "column:2", ["tycoon"]),
    ],
)
def test_an_overrule_shows_the_piece_under_the_pointer(player, action, due, target, pieces):
    sit(player, turn(action, due=due, laid=(9,)))
    player.press("O")
    interaction = player.screen.interaction
    hover = interaction.click_at(interaction.view.anchor(interaction.shown, target))
    assert [ghost.arguments[1].kind for ghost in interaction.entry.sprites(hover)] == pieces


def test_a_column_glows_within_and_not_only_at_its_edge(player):
    def colour():
        view = player.screen.interaction.view
        area = view.outline(table.position, "column:2").boundingRect()
        place = area.center().x(), area.top() + 8
        return player.viewport(place).grab().toImage().pixelColor(player.pixel(place))

    table = sit(player, turn("funding", {"levels": ""}, due=(GainDue(bonus="tycoon"),)))
    plain = colour()
    player.press("O")
    assert colour() != plain


def test_a_click_on_a_column_says_which_takes_the_tile(player):
    table = sit(player, turn("funding", due=(GainDue(bonus="tycoon"),)))
    player.click("column:3")
    assert table.session.pending.plans[0].move["column"] == 3


def test_a_click_on_the_new_stations_location_says_that_it_is_not_empty(player):
    table = sit(player, turn("funding", way="box", due=(RewardDue(location=5),)))
    assert [*player.screen.interaction.mode.lights().target] == ["location:5"]
    player.click("location:5")
    assert table.session.pending.plans[0].move["signals"] == 2


def test_a_guides_bonus_can_be_overruled_and_it_stays_a_guide(player):
    table = sit(player, turn("funding", way="guide", due=(RewardDue(location=5),)))
    player.press("O")
    player.push("Go on to the bonus")
    player.press("O")
    player.push("Go on")
    assert (table.position.way, table.position.turn) == ("guide", "red")


def test_the_real_board_comes_out_of_the_box_during_a_game(player):
    table = sit(player, turn("funding", way="box", turn="red"))
    player.press("Ctrl+T")
    player.push("The game")
    player.enter("Way to play", "Real board")
    player.push("Apply")
    assert table.position.way == "board"


def test_the_points_of_a_finished_game_are_corrected(player):
    points = {"player_points": 10, "automa_points": {"flags": 4, "links": 3}}
    table = sit(player, turn("funding", phase="over", turn="red", **points))
    player.press("Ctrl+T")
    player.push("The game")
    player.enter("0 Flags", 9)
    player.push("Apply")
    assert table.position.automa_points == {"flags": 9, "links": 3}
    assert player.panel.headline.text() == "Blue wins"


def test_a_signals_ghost_leaves_the_number_in_view_and_takes_a_click(player):
    table = sit(player, turn("transmission", {"location.9.nearer": "10"}, laid=(9,)))
    view = player.screen.interaction.view
    at = next(view.ghost(table.position, table.session.instruction)).arguments[0]
    assert math.dist(at, view.layout.locations[10]) > RADIUS
    player.click(at)
    assert table.position.sent == {9: 2}
