"""Entering a game that is under way, and moving pieces by hand."""

import pytest

from engine.errors import IllegalMoveError
from engine.games.indonesia import corrections, joining
from tests.engine.games.indonesia.strait import ALLY, HUMAN, ME, company, strait, table

ISLES = strait().isles


def test_only_a_game_without_cities_skips_to_the_bids():
    assert joining.past_setup(ISLES, table("cities")).phase == "bids"
    for begun in (table("cities", cities="d0"), table("research")):
        assert joining.past_setup(ISLES, begun) == begun


def test_the_first_seat_moves_unless_a_seat_has_had_its_turn():
    assert joining.with_first_turn(ISLES, table("research", turn=ALLY)).turn == ME
    assert joining.with_first_turn(ISLES, table("cities", turn=ALLY)).turn == ME
    for begun in (table("research", turn=ALLY, done=[ME]), table("bids", turn=ALLY, bids={ME: 0})):
        assert joining.with_first_turn(ISLES, begun) == begun


@pytest.mark.parametrize(
    ("phase", "era", "offer"),
    [("bids", "A", ("rice0", "rice1")), ("bids", "B", ()), ("cities", "A", ())],
)
def test_a_company_taken_back_returns_only_this_eras_deeds_to_the_offer(phase, era, offer):
    rice = company("rice0 rice1", HUMAN, "a0")
    position = joining.without_company(ISLES, table(phase, rice, era=era), rice)
    assert (position.companies, position.offer) == ({}, offer)


def test_a_city_moves_with_what_it_has_bought():
    position = table("operations", cities="d0:2", bought={"d0": {"rice": 1}})
    position = corrections.move_city(ISLES, position, "d0", "d1")
    assert (position.cities, position.bought) == ({"d1": 2}, {"d1": {"rice": 1}})


def test_a_piece_moves_only_to_an_empty_area_but_to_any_sea():
    ships = company("shipping0", ME, "s0 s1")
    position = table("operations", company("rice0", ME, "a0"), ships, cities="d0")
    moved = corrections.move_piece(ISLES, position, "rice0", "a0", "b0")
    moved = corrections.move_piece(ISLES, moved, ships.id, "s0", "s1")
    assert [each.places for each in moved.companies.values()] == [("b0",), ("s1", "s1")]
    with pytest.raises(IllegalMoveError, match="is taken"):
        corrections.move_piece(ISLES, position, "rice0", "a0", "d0")
    with pytest.raises(IllegalMoveError, match="is taken"):
        corrections.move_city(ISLES, position, "d0", "a0")
