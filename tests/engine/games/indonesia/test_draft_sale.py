"""Putting a sale together, one good and one ship at a time."""

import pytest

from engine.errors import IllegalMoveError
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.rules.draft_sale import DraftSale
from tests.engine.games.indonesia.strait import ALLY, HUMAN, company, strait, table

RICE = company("rice0", HUMAN, "a0 c0")
THEIRS = company("shipping0", ALLY, "s0 s0 s1")
OWN = company("shipping1", HUMAN, "s0 s1 s2")


def draft(*lines, cities="d0 d1 d2", **fields):
    position = table("operations", RICE, *lines, turn=HUMAN, cities=cities, **fields)
    return DraftSale(strait().isles, position, RICE)


def good(start, line, via, to):
    return Shipment(start=start, line=line.id, via=via.split(), to=to)


def test_completing_keeps_the_goods_that_are_sent():
    first = good("a0", THEIRS, "s0 s1", "d1")
    sale = draft(THEIRS, OWN).sent(first)
    assert sale.shortfall == 1
    assert sale.completed().shipped == (first, good("c0", OWN, "s0", "d0"))


def test_completing_starts_afresh_if_the_goods_that_are_sent_block_the_best_sale():
    short = company("shipping0", ALLY, "s0")
    sale = draft(short, OWN, cities="d0 d2").sent(good("a0", OWN, "s0", "d0")).completed()
    assert {(sent.line, sent.to) for sent in sale.shipped} == {(short.id, "d0"), (OWN.id, "d2")}
    assert not sale.shortfall


def test_the_owner_earns_the_price_less_the_fees_of_other_seats():
    sale = draft(THEIRS, OWN).sent(good("a0", THEIRS, "s0 s1", "d1"))
    sale = sale.sent(good("c0", OWN, "s0", "d0"))
    assert (sale.revenue, sale.fees_paid, sale.earnings) == (40, {ALLY: 10}, 30)
    assert sale.further_shipments == []


def test_a_good_takes_the_route_that_is_cheapest_for_its_owner():
    sale = draft(THEIRS, OWN).holding("c0")
    assert [route.line for route in sale.routes] == [OWN.id] * 3 + [THEIRS.id] * 2
    assert sale.sent_to("d1").shipped == (good("c0", OWN, "s0 s1", "d1"),)


def test_an_unsent_good_of_the_zone_is_taken_before_a_sent_one():
    sale = draft(THEIRS, OWN).sent(good("a0", OWN, "s0", "d0"))
    assert (sale.holding("a0").held, sale.holding("a0").shipped) == ("c0", sale.shipped)
    again = sale.completed().holding("a0")
    assert (again.held, [sent.start for sent in again.shipped]) == ("a0", ["c0"])


def test_a_route_is_spelt_out_ship_by_ship():
    sale = draft(THEIRS, OWN).holding("a0")
    assert set(sale.next_ships) == {(THEIRS.id, "s0"), (OWN.id, "s0")}
    assert sale.destinations == {"d0", "d1", "d2"}
    sale = sale.aboard(THEIRS.id, "s0")
    assert (sale.next_ships, sale.destinations) == ([(THEIRS.id, "s1")], {"d0", "d1"})
    sale = sale.aboard(THEIRS.id, "s1")
    assert (sale.next_ships, sale.destinations) == ([], {"d1"})
    assert sale.sent_to("d1").shipped == (good("a0", THEIRS, "s0 s1", "d1"),)


def test_a_ship_that_cannot_come_next_only_names_the_line():
    sale = draft(THEIRS, OWN).holding("a0").aboard(THEIRS.id, "s1")
    assert (sale.line, sale.via) == (THEIRS.id, ())
    assert sale.sent_to("d0").shipped == (good("a0", THEIRS, "s0", "d0"),)


@pytest.mark.parametrize(("hull", "ships"), [(1, []), (2, [(OWN.id, "s0")])])
def test_a_ship_carries_as_many_goods_as_its_hull(hull, ships):
    sale = draft(OWN, **{HUMAN: {"hull": hull}}).sent(good("a0", OWN, "s0", "d0"))
    assert sale.holding("c0").next_ships == ships


def test_a_city_that_has_all_it_buys_is_refused():
    sale = draft(THEIRS, OWN).sent(good("a0", OWN, "s0", "d0")).holding("c0")
    assert "d0" not in sale.aboard(THEIRS.id, "s0").destinations
    with pytest.raises(IllegalMoveError, match="buys no more"):
        sale.sent_to("d0")
    with pytest.raises(IllegalMoveError, match="does not buy that much"):
        sale.aboard(THEIRS.id, "s0").sent_to("d0")


def test_a_city_out_of_reach_is_refused():
    sale = draft(THEIRS).holding("a0")
    with pytest.raises(IllegalMoveError, match="ships of one line"):
        sale.sent_to("d2")
    with pytest.raises(IllegalMoveError, match="ships of Green’s line"):
        sale.aboard(THEIRS.id, "s0").sent_to("d2")
