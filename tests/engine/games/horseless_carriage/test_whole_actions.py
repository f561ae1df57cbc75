"""Headlines, factories in the box, the phase strip and the warning of the last year."""

from pathlib import Path

import pytest

from engine.games.horseless_carriage.moves import AddBuyers, Reveal, Sell
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import Window
from engine.storage.saves import read_save, write_save
from tests.engine.games.horseless_carriage.tables import (
    GAME,
    Decision,
    buyers,
    game_with,
    owning,
    shop,
    table,
)

ON_TABLE = game_with(app_keeps_factories=False)


def test_a_factory_in_the_box_changes_the_words_of_a_build_and_not_its_move():
    position = owning(table("build"), "green", shop())
    move = Decision(position, "red").move
    assert Decision(position, "red", game=ON_TABLE).move == move
    (boxed,), (real,) = (game.instructions(position, move) for game in (GAME, ON_TABLE))
    assert (boxed.text, boxed.is_off_board) == ("Green builds, on screen only", True)
    assert (real.text, real.is_off_board) == ("Add to Green’s factory", False)
    assert GAME.headline(position, [move]) is None
    assert ON_TABLE.headline(position, [move]).text == "Green builds"


def test_the_checklist_hands_out_tiles_only_for_factories_on_the_table():
    position = GAME.start(table("tracks").seats, {})
    boxed, real = (" ".join(game.checklist(position)) for game in (GAME, ON_TABLE))
    assert "Luton" in real
    assert "Luton" not in boxed
    assert "stay in the box" in boxed


def test_a_game_saved_in_format_1_keeps_its_factories_on_the_table(tmp_path):
    session = read_save(Path("tests/formats/1/horseless-carriage.emptychair"))
    write_save(session, again := tmp_path / "again.emptychair")
    assert not read_save(again).game.settings.app_keeps_factories


@pytest.mark.parametrize("phase", ["research", "focus", "cards"])
def test_markers_and_cards_need_no_card_of_their_own_and_name_their_seat(phase):
    position = owning(table(phase).with_company("green", gantt=16), "green", shop())
    (instruction,) = GAME.instructions(position, Decision(position).move)
    assert instruction.is_off_board
    assert "Green" in instruction.text


def test_sales_in_a_row_share_a_headline():
    position = owning(buyers(table("sell"), x0y0=2, x1y0=1), "green", shop(), stock=3)
    moves = [
        Sell(seat="green", dealership="Luton", niche="x0y0", window=Window(0, 0, 2, 1)),
        Sell(seat="green", dealership="Luton", niche="x1y0"),
    ]
    assert GAME.headline(position, moves) == (
        "Green sells to 3 buyers for $9",
        "Take Luton’s window. Move Green’s wealth to $9.",
    )
    assert [each.line for each in GAME.instructions(position, moves[0])] == [
        "Luton’s 2×1 window:\ncolumns 1–2, row 1",
        "Remove 2 standard car buyers:\ncolumn 1, row 1 (speed 0, range 0)",
    ]


def test_sparks_and_neutral_buyers_say_what_to_take_and_what_the_axes_read():
    position = table("reveal", face_down={"green": FaceDown(quadrant=2)}, minimums={"speed": 1})
    move = Reveal(seat="green", card="green-02")
    headline = GAME.headline(position, [move])
    assert headline.text == "Green’s card adds 1 spark to quadrant II"
    assert "Take 1 truck spark." in headline.supply
    assert GAME.instructions(position, move)[0].line == "Truck: column 7, row 2\n(speed 4, range 0)"
    neutral = AddBuyers(seat="table", cards=("neutral-1", "neutral-7", "neutral-2"))
    assert GAME.headline(table("neutral", "table"), [neutral]) == (
        "Add 3 neutral buyers",
        "Take 2 standard car buyers and 1 truck buyer.",
    )


def test_the_phase_strip_follows_the_year():
    strip = GAME.phase_strip(table("reveal"))
    assert strip.names[strip.current] == "Grow Demand"
    assert GAME.phase_strip(table("order")).current is None


@pytest.mark.parametrize(
    ("phase", "year", "clock", "warning"),
    [
        ("research", 3, 7, ""),
        ("research", 3, 6, "The clock is on 6: this year may be the last"),
        ("sell", 3, 1, "The clock is on 1: next year may be the last"),
        ("build", 3, 0, "Last year: the game ends after Sell"),
        ("research", 7, 20, "Last year: the game ends after Sell"),
        ("neutral", 3, 0, "Next year is the last"),
        ("cards", 6, 20, "Next year is the last"),
        ("over", 7, 0, ""),
    ],
)
def test_the_last_year_is_announced(phase, year, clock, warning):
    assert GAME.last_round_warning(table(phase, year=year, clock=clock)) == warning
