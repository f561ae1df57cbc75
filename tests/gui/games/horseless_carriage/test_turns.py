"""A human's gestures."""

from PySide6.QtWidgets import QLabel

from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import Spark, Window, window_mark
from gui.games.horseless_carriage.layout import pin_mark
from tests.engine.games.horseless_carriage.tables import BOX, buyers, humans, owning, shop, steps
from tests.gui.games.horseless_carriage.mirroring import last_move, pick_card, seated
from tests.playing import new_session, play_until

TORINO = "dealership:red:Torino"


def selling():
    position = owning(humans("sell"), "red", shop(speed=1, range=1), stock=5)
    return buyers(position, x1y1=2, x2y1=1, x3y3=1, x6y6=1)


def sale(player):
    move = next(step.move for step in player.session.steps if step.move)
    return move["niche"], Window(*move["window"])


def shaded(player):
    return [sprite.arguments[0] for sprite in player.screen.map.layers._layers["selection"]]


def test_a_marker_is_clicked_or_dragged_one_step(player):
    seated(player, owning(humans("research"), "red", research=3))
    player.click("place:blue:speed:0")
    player.drag("place:red:capacity:1", "step:capacity:3")
    assert "one step" in player.panel.refusal.text()
    player.drag("place:red:capacity:1", "step:capacity:2")
    player.click("place:blue:speed:1")
    assert "same marker twice" in player.panel.refusal.text()
    assert player.session.position.moved == (("blue", "speed"), ("red", "capacity"))


def test_the_keyboard_pointer_takes_a_focus_slot(player):
    seated(player, humans("focus"))
    player.screen.map.setFocus()
    player.press("Right", "Right", "Return")
    assert player.session.position.claims == {"red": 2}


def test_build_takes_only_the_changes_and_keeps_within_access(player):
    seated(player, steps(owning(humans("build"), "red", shop(range=1)), speed=[1], range=[1]))
    player.click("spec:red:Torino:speed", "spec:red:Torino:speed")
    assert "access to step 1" in player.panel.refusal.text()
    player.click("marketing:red:Torino", "department:red:research", "department:red:planning")
    player.press("Ctrl+Z", "T")
    player.push("Touches Torino")
    player.push("Touches Grugliasco")
    player.press("Space")
    factory = player.session.position.factory("red")
    assert [(m.type, m.specs) for m in factory.mainlines] == [
        ("car", {"speed": 1, "range": 1}),
        ("truck", {}),
    ]
    assert [(d.name, d.mainlines, d.marketing) for d in factory.dealerships] == [
        ("Torino", (0, 1), 1)
    ]
    assert (factory.research, factory.planning) == (2, 1)


def test_build_warns_of_a_spec_above_access_and_allows_it(player):
    def is_warned():
        labels = player.panel.findChildren(QLabel)
        return any("above Red’s access" in each.text() for each in labels if each.isVisible())

    position = steps(humans("build", focus=("blue", "green", "red")), speed=[1, 4])
    seated(player, owning(position, "red", shop(speed=1)))
    assert not is_warned()
    player.click("spec:red:Torino:speed")
    assert is_warned()
    player.press("Space")
    assert player.session.position.factory("red").mainlines[0].specs == {"speed": 2}


def test_space_makes_the_best_sale(player):
    seated(player, selling())
    player.press("Space")
    assert sale(player) == ("x1y1", Window(1, 1, 2, 1))


def test_any_sale_is_a_niche_and_a_window(player):
    seated(player, selling())
    assert player.lit("legal") == {"x1y1", "x2y1", "x3y3"}
    player.click("x6y6")
    assert "does not meet the demands" in player.panel.refusal.text()
    player.click("x3y3", pin_mark(Window(3, 2, 1, 2)))
    assert sale(player) == ("x3y3", Window(3, 2, 1, 2))


def test_a_window_is_turned(player):
    seated(player, selling())
    player.press("T", "Space")
    niche, window = sale(player)
    assert (niche, window.width, window.height) == ("x1y1", 1, 2)


def test_a_window_is_dragged_from_its_dealership_and_over_the_market(player):
    seated(player, selling())
    player.drag(TORINO, window_mark(Window(3, 3, 2, 1)))
    assert "every niche under its window" in player.panel.refusal.text()
    player.drag(TORINO, window_mark(Window(2, 3, 2, 1)))
    player.drag("x2y3", window_mark(Window(2, 0, 1, 2)))
    player.click("x2y1")
    assert sale(player) == ("x2y1", Window(2, 0, 1, 2))


def test_selecting_a_dealership_shades_its_niches_on_any_turn(player):
    seated(player, owning(selling(), "red", shop(speed=1)).but(phase="neutral", turn="table"))
    assert player.mode == "instruction"
    player.click(TORINO)
    player.hover("x7y7")
    assert shaded(player) == [{f"x{x}y{y}" for x in range(4) for y in range(2)}]
    player.click("x7y7")
    assert shaded(player) == []


def test_a_wrong_spark_is_corrected_as_its_card_is_revealed(player):
    seated(player, humans("reveal", face_down={"red": FaceDown(quadrant=2)}))
    pick_card(player, "red-01")
    player.drag(BOX.market.niche_of(2, BOX.cards["red-01"].sparks[0]).id, "x7y3")
    player.press("Space")
    assert last_move(player).move["sparks"] == [[3, 3, "car"]]
    assert BOX.card(player.session.position, "red-01").sparks == (Spark(3, 3, "car"),)
    assert player.session.position.sparks == {"x7y3": {"car": 1}}


def test_an_automas_ghost_window_is_clicked_near_another_windows_centre(player):
    def places_a_window(session):
        return session.instruction and session.instruction.target.startswith("window:")

    session = play_until(new_session("horseless-carriage"), places_a_window)
    instruction, interaction = session.instruction, player.sit_down(session).screen.interaction
    x, y, width, height = interaction.view.layout.box_of(
        session.position_so_far, instruction.target
    )
    corner = interaction.click_at((x + 0.9 * width, y + 0.1 * height))
    assert corner.among({instruction.target, *player.overruling_targets()}) != instruction.target
    player.click(corner.point)
    assert session.instruction != instruction
