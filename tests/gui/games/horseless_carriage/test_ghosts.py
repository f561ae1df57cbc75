"""Ghosts that show together on one card, and what a chore draws for the hands."""

from itertools import combinations

import pytest

from engine.games.horseless_carriage.moves import (
    AddBuyers,
    Build,
    PlaceCard,
    Research,
    Reveal,
    Sell,
)
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.rules.brochures import print_brochures
from engine.games.horseless_carriage.rules.buyers import grow_buyers
from engine.games.horseless_carriage.rules.cards import reveal_known
from engine.games.horseless_carriage.rules.expectations import advance_expectations
from engine.games.horseless_carriage.terms import Window
from gui.games import view_of
from gui.games.horseless_carriage.layout import TRACKS
from gui.graphics.boxes import centre, holds, inset, overlap
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    GAME,
    buyers,
    humans,
    owning,
    played,
    shop,
    steps,
    table,
)
from tests.gui.games.horseless_carriage.test_drawing import drawn_by
from tests.gui.games.horseless_carriage.test_panels import too_small


@pytest.fixture
def view(qapp):
    return view_of(GAME)


def ghosts_of(view, position, *moves):
    """Each instruction's ghost, for the position just before it."""
    sprites = []
    for move in moves:
        placed = []
        for instruction in GAME.instructions(position, move):
            sprites += view.ghost(GAME.preview(position, placed), instruction)
            placed.append(instruction.part)
        position = played(position, move)
    return sprites


def are_apart(sprites, number):
    areas = [inset(sprite.bounds, 2.5) for sprite in sprites]
    return len(areas) == number and not any(overlap(*pair) for pair in combinations(areas, 2))


def chore(view, outcome):
    position, events = outcome
    return [sprite for event in events for sprite in view.chore_sprites(position, event)]


def test_a_marker_that_moves_twice_has_two_ghosts_and_two_arrows(view):
    position = humans("research")
    moves = [Research(seat=seat, markers=[("red", "speed")]) for seat in ("red", "green")]
    sprites = ghosts_of(view, position, *moves)
    assert are_apart(drawn_by(sprites, "_marker"), 2)
    assert are_apart(drawn_by(sprites, "_arrow"), 2)


def test_two_sparks_in_one_niche_lie_apart(view):
    position = humans("reveal", turn="blue", year=4, face_down={"blue": FaceDown(quadrant=2)})
    assert are_apart(ghosts_of(view, position, Reveal(seat="blue", card="blue-17")), 4)


def test_two_neutral_buyers_in_one_niche_lie_apart(view):
    cards = ["neutral-1", "neutral-7", "neutral-2", "neutral-3"]
    assert BOX.neutral_cards[cards[0]].buyer[:2] == BOX.neutral_cards[cards[1]].buyer[:2]
    position = humans("first-buyers", turn="table", year=1)
    assert are_apart(ghosts_of(view, position, AddBuyers(seat="table", cards=cards)), 4)


def test_cards_for_one_quadrant_lie_apart_and_where_their_ghosts_were(view):
    position, moves = humans("cards"), [PlaceCard(seat=s, quadrant=1) for s in ("red", "green")]
    sprites = ghosts_of(view, position, *moves)
    assert not overlap(*(inset(sprite.bounds, 7) for sprite in sprites))
    cards = drawn_by(view.pieces(played(position, *moves)), "card_back")
    assert [centre(card.bounds) for card in cards] == [centre(ghost.bounds) for ghost in sprites]


def test_each_sale_in_a_niche_shows_the_buyers_that_it_takes(view):
    position = buyers(buyers(humans("sell", turn="blue"), x0y0=3), "truck", x0y0=1)
    position = owning(owning(position, "blue", shop(), stock=2), "green", shop("truck"))
    for seat, name in (("blue", "Detroit"), ("green", "Luton")):
        position = position.with_company(seat, windows={name: Window(0, 0, 2, 1)})
    sprites = ghosts_of(
        view,
        position,
        Sell(seat="blue", dealership="Detroit", niche="x0y0"),
        Sell(seat="green", dealership="Luton", niche="x0y0"),
    )
    assert [s.arguments[1:] for s in sprites] == [("blue", "car", 2), ("green", "truck", 1)]
    assert are_apart(sprites, 2)
    assert all(holds(view.layout.niches["x0y0"], centre(s.bounds)) for s in sprites)


def test_a_build_writes_each_gain_beside_the_number_as_it_was(view):
    position = owning(steps(table("build"), speed=(3, 3, 3)), "green", shop(speed=1))
    planned = owning(position, "green", shop(speed=3, marketing=1), shop(speed=2), planning=2)
    move = Build(seat="green", factory=planned.factory("green"))
    (instruction,) = GAME.instructions(position, move)
    sprites = [*view.ghost(position, instruction)]
    cells = drawn_by(sprites, "more_departments", "more_marketing", "more_spec")
    assert {view.marks_at(position, centre(s.bounds))[0]: s.arguments[-2:] for s in cells} == {
        "department:green:planning": (1, 1),
        "marketing:green:Luton": (0, 1),
        "spec:green:Luton:speed": (1, 2),
        "spec:green:Dunstable:speed": (0, 2),
    }
    (new,) = drawn_by(sprites, "new_plot")
    assert "dealership:green:Dunstable" in view.marks_at(position, centre(new.bounds))
    assert too_small(view, sprites) == []


def test_the_name_on_a_new_window_hides_no_other(view):
    position = humans("sell").with_company("blue", windows={"Detroit": Window(0, 0, 2, 2)})
    (tab,) = drawn_by(view.pieces(position), "_tab")
    ghost = view.market.ghost_window(position, "red", "Torino", Window(0, 0, 2, 2))
    assert not overlap(ghost.arguments[1], tab.bounds)


def test_new_buyers_are_shown_as_what_to_add_over_a_calmer_market(view):
    sparks = {"x0y0": {"car": 2}, "x5y5": {"car": 1, "truck": 3, "sports": 1}, "x1y1": {"car": 1}}
    position = buyers(humans("reveal", sparks=sparks), x0y0=3, x1y1=2)
    sprites = chore(view, grow_buyers(BOX, position))
    tiles = drawn_by(sprites, "_new_buyers")
    assert {view.marks_at(position, centre(s.bounds))[0]: s.arguments[2] for s in tiles} == {
        "x0y0": (("car", 1),),
        "x5y5": (("car", 1), ("truck", 3), ("sports", 1)),
    }
    (veil,) = drawn_by(sprites, "box")
    assert max(piece.z for piece in view.pieces(position)) < veil.z < min(s.z for s in tiles)
    assert too_small(view, sprites) == []


def test_the_sparks_of_a_named_card_are_shown_as_what_to_add(view):
    position = humans("reveal", turn="blue", year=4, face_down={"blue": FaceDown(quadrant=2)})
    tiles = drawn_by(chore(view, reveal_known(BOX, position, "blue-17")), "_new_sparks")
    shown = {view.marks_at(position, centre(s.bounds))[0]: s.arguments[1:] for s in tiles}
    assert shown == {"x6y2": ("car", 1), "x6y3": ("car", 1), "x7y3": ("car", 2)}


def test_each_gantt_marker_is_flagged_with_where_it_goes(view):
    position = owning(humans("build"), "red", planning=3).with_company("red", gantt=16)
    sprites = chore(view, print_brochures(BOX, position))
    assert [sprite.arguments[1] for sprite in sprites] == ["to 19", "to 1", "to 1"]
    assert all(x + width < TRACKS[0] + TRACKS[2] for _, (x, _, width, _), *_ in sprites)
    assert too_small(view, sprites) == []


def test_advancing_expectations_flags_the_raised_minimum_and_the_new_axis(view):
    outcome = advance_expectations(steps(humans("sell"), design=(2, 0, 0)))
    flag, axis = chore(view, outcome)
    assert "track:speed" in view.marks_at(outcome.position, centre(flag.bounds))
    demands = drawn_by(view.pieces(outcome.position), "_demand")
    assert {s.arguments[1] for s in demands if overlap(s.bounds, axis.bounds)} == {"design"}
