from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import Spark, Window, window_mark
from tests.engine.games.horseless_carriage.tables import BOX, GAME, buyers, humans, owning, shop
from tests.gui.games.horseless_carriage.mirroring import seated


def selling():
    position = owning(humans("sell"), "red", shop(speed=3, range=3), shop(), stock=3)
    position = position.with_company("red", windows={"Torino": Window(4, 4, 2, 1)})
    return buyers(position, x0y0=2, x1y1=1, x0y1=1)


def corrected(player):
    player.press("Ctrl+Return")
    assert player.mode != "correct", player.panel.refusal.text()
    return player.session.position


def test_every_piece_is_moved_added_and_removed_in_one_step(player):
    seated(player, selling()).press("Ctrl+T")
    player.drag("x0y0", "x1y0")
    player.drag("place:blue:range:0", "step:range:5")
    player.drag("slot:1", "slot:3")
    player.drag("x4y4", window_mark(Window(6, 6, 1, 2)))
    player.push("Truck spark")
    player.click("x3y3", "x3y3")
    player.push("Remove")
    player.click("x3y3", "x0y1")
    position = corrected(player)
    assert position.buyers == {niche: {"car": 1} for niche in ("x0y0", "x1y0", "x1y1")}
    assert position.sparks == {"x3y3": {"truck": 1}}
    assert position.step("blue", "range") == 5
    assert position.focus == ("blue", "green", "red")
    assert position.companies["red"].windows == {"Torino": Window(6, 6, 1, 2)}
    player.press("Ctrl+Z")
    assert player.session.position == selling()


def test_every_number_has_a_field(player):
    seated(player, selling()).press("Ctrl+T")
    pages = {
        "Game": {"Year": 5, "Clock": 9},
        "Tracks and prices": {
            "Top of the stack": "Safety",
            "Obsolescence marker": "Vertical",
            "Price of the second band": 6,
        },
        "Seat": {"Wealth": 31, "Gantt charts": 12, "Design step": 2},
        "Factory": {
            "Type": "Truck",
            "Speed": 1,
            "Cars of mainline 1": 2,
            "Window of Torino": "Not placed",
        },
    }
    for page, fields in pages.items():
        player.enter("Show", page)
        for name, value in fields.items():
            player.enter(name, value)
    position = corrected(player)
    red = position.companies["red"]
    assert (position.year, position.clock, position.prices[1]) == (5, 9, 6)
    assert (position.tracks[2], position.outgoing) == ("safety", "range")
    assert (red.wealth, red.gantt, red.step("design"), red.stock) == (31, 12, 2, (2, 3))
    assert (red.factory.mainlines[0].type, red.factory.mainlines[0].spec("speed")) == ("truck", 1)
    assert red.windows == {}


def test_a_played_card_is_corrected_with_its_spark(player):
    niche = BOX.market.niche_of(4, BOX.cards["red-01"].sparks[0]).id
    position = humans("cards", sparks={niche: {"car": 1}}, face_down={"blue": FaceDown(quadrant=1)})
    seated(player, position.with_company("red", spent=("red-01",))).press("Ctrl+T")
    player.drag(player.screen.interaction.view.market.card_point(position, "blue"), "x5y2")
    player.enter("Show", "Cards")
    player.enter("Also move its sparks in", "Quadrant IV")
    player.enter("Spark 1, standard car", "Column 4, row 4")
    position = corrected(player)
    assert position.face_down["blue"].quadrant == 2
    assert position.sparks == {"x7y7": {"car": 1}}
    assert BOX.card(position, "red-01").sparks == (Spark(3, 3, "car"),)


def test_check_the_table_lists_what_should_be_where(player):
    seated(player, selling()).press("Ctrl+K")
    assert player.panel.headline.text() == "Standard car buyers"
    assert "x0y0" in player.lit("chosen")
    stops = GAME.inventory(selling()).stops
    red = next(stop.lines for stop in stops if stop.title == "Red’s factory")
    assert "Mainline 1, standard car: speed 3 and range 3; 3 cars left" in red
    assert "Torino: mainline 1; 0 marketing departments; window on columns 5–6, row 5" in red
