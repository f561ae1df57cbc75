"""What the reference games leave out, and what the window asks of the referee."""

import pytest

from engine.errors import IllegalMoveError, MalformedError
from engine.games.indonesia import parts
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Removal
from engine.games.indonesia.rules import cities, deliveries, growth, mergers, siap_faji, turn_order
from engine.lab.selfplay import play_out, seating
from engine.storage.boards import game_on, shipped_board
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    after,
    board,
    company,
    position_in,
    strait,
)

ISLES = strait().isles
RICE = company("rice0", ME, "a0")
GOING_ON = "oil4 rubber4"


def good(via, to, start="a0", line="shipping0"):
    return {"from": start, "line": line, "via": via.split(), "to": to}


def operate(*ship, expand=""):
    return {"do": "operate", "company": "rice0", "ship": ship, "expand": expand.split()}


def test_research_may_be_declined():
    position, _ = after(position_in("research"), {"do": "pass"})
    assert (position.turn, position.players) == (HUMAN, position_in("research").players)


def test_a_loss_can_leave_negative_cash_and_then_only_a_bid_of_nothing():
    line = company("shipping0", HUMAN, "s0 s1 s2 s3 s4 s5", has_operated=True)
    position = position_in(
        "operations", RICE, line, cities="d5", offer=GOING_ON, purple={"cash": 3}
    )
    position, _ = after(position, operate(good("s0 s1 s2 s3 s4 s5", "d5"), expand="b0"))
    assert (position.phase, position.players[ME].cash) == ("bids", -7)
    assert strait().forced_move(position).amount == 0
    with pytest.raises(IllegalMoveError, match="from 0 to 0"):
        after(position, {"do": "bid", "amount": 1})


def test_earnings_buy_an_expansion_at_once_except_in_era_c():
    pieces = company("rice0", ME, "a0 c0"), company("shipping0", ME, "s0")
    position = position_in("operations", *pieces, cities="d0", purple={"cash": 0})
    move = operate(good("s0", "d0"), expand="b0")
    assert after(position, move)[0].companies["rice0"].size == 3
    with pytest.raises(IllegalMoveError, match="costs 20"):
        after(position.but(era="C"), move)


def test_the_last_earnings_count_twice_and_a_tie_goes_to_the_earlier_seat():
    position = position_in(
        "growth", era="C", green={"earnings": 5}, blue={"bank": 10}, purple={"earnings": -5}
    )
    sheet = strait().standings(strait().resume(position).position)
    assert [(s.seat, s.total) for s in sheet] == [(HUMAN, 110), (ALLY, 110), (OTHER, 100), (ME, 90)]
    assert [s.is_winner for s in sheet] == [True, False, False, False]


def test_with_two_seats_the_cards_are_played_in_either_order():
    hands = {ME: ["west", "east"], HUMAN: ["isle"]}
    position = position_in("cities", seats=(ME, HUMAN), hands=hands, city_turns=[ME, HUMAN, ME])
    position, _ = after(
        position, {"do": "city", "card": "east", "area": "a4"}, {"do": "city", "area": "d0"}
    )
    assert {move.card for move in cities.legal_cities(ISLES, position)} == {"west"}


def test_a_humans_city_goes_wherever_an_unseen_card_allows():
    position = position_in("cities", turn=HUMAN, city_turns=[HUMAN], seen_cards=["east", "isle"])
    assert after(position, {"do": "city", "area": "a5"})[0].cities == {"a5": 1}
    for move in ({"do": "city", "area": "a4"}, {"do": "discard"}):
        with pytest.raises(IllegalMoveError):
            after(position, move)


def test_without_a_stone_every_card_is_lost():
    full = " ".join(f"{row}{n}" for row in "cd" for n in range(6))
    position, events = strait().resume(position_in("cities", city_turns=[ME, HUMAN], cities=full))
    assert position.phase == "bids"
    assert "no size 1 stone" in events[0].text


def test_a_bid_shows_its_worth_and_the_resulting_order():
    position = position_in("bids", turn=ALLY, bids={ME: 10, HUMAN: 30}, green={"bid": 2})
    assert turn_order.ranking(position, 2) == [(HUMAN, 30), (ME, 10), (ALLY, 10)]


def test_worked_example_bids_and_payout_for_two_and_four_rice():
    merger = mergers.Merger(company("rice0", ME, "a0 b0"), company("rice2", HUMAN, "a2 b2 a3 b3"))
    position = position_in("mergers", *merger, purple={"cash": 135})
    assert list(mergers.legal_bids(position, merger, ME)) == [120, 126, 132]
    assert merger.payouts(150) == {ME: 50, HUMAN: 100}


def test_areas_beside_other_siap_faji_go_first_and_count_towards_the_half():
    old = company("rice1 spice1", ALLY, "a1", kind="siap-faji")
    pair = company("rice0", ME, "b0"), company("spice0", ME, "a0")
    position = position_in("mergers", old, *pair, era="B", offer=GOING_ON, purple={"mergers": 2})
    before = position.with_company(pair[0].but(number=2)).with_company(pair[1].but(number=3))
    position, said = after(before, {"do": "merge", "companies": ["rice0", "spice0"], "bid": 100})
    assert (position.phase, position.companies["rice0"].places) == ("acquisitions", ("a0",))
    assert position.companies["rice0"].number == 2
    assert "Empty 1 area beside other siap faji" in said


def test_a_removal_may_be_clicked_in_any_order_that_can_be_finished():
    new = company("rice0 spice0", ME, "a0 b0 a1 b1 a2 b2", kind="siap-faji")
    position = position_in("removal", new, removal=Removal(company="rice0", keep=3, announcer=ME))
    assert siap_faji.legal_removals(ISLES, position, ["a1"]) == ["a0", "b0"]
    assert strait().preview(position, ["a1"]).companies["rice0"].size == 5
    with pytest.raises(IllegalMoveError, match="one piece"):
        strait().preview(position, ["a1", "b2"])


def test_a_good_can_be_rerouted_and_a_shortfall_is_noticed():
    rice = company("rice1", ME, "a1 c1")
    position = position_in(
        "operations", rice, company("shipping0", HUMAN, "s0 s1 s1 s2"), cities="d0 d1 d2"
    )
    first, _ = best = deliveries.best_delivery(ISLES, position, rice)
    ways = deliveries.further_shipments(ISLES, position, rice, [first])
    assert {way.to for way in ways} == {"d0", "d1", "d2"} - {first.to}
    for way in ways:
        deliveries.check_shipments(ISLES, position, rice, [first, way])
    assert [deliveries.shortfall(ISLES, position, rice, s) for s in (best, [first])] == [0, 1]
    assert deliveries.best_delivery(ISLES, position, rice, ways[-1:])[0] == ways[-1]


def test_a_humans_loss_on_an_automas_ships_is_one_payment():
    pieces = company("rice0", HUMAN, "a0 c0"), company("shipping0", ALLY, "s0 s1 s2 s3 s4")
    position = position_in("operations", *pieces, turn=HUMAN, cities="d4")
    said = after(position, operate(good("s0 s1 s2 s3 s4", "d4")))[1]
    assert "Blue: pay 5 to the supply (20, less 25 for Green’s ships)." in said


def test_a_humans_payments_are_spelt_out_and_demand_is_used_up():
    pieces = company("rice0", HUMAN, "a0 c0"), company("shipping0", ALLY, "s0 s1")
    position = position_in("operations", *pieces, turn=HUMAN, cities="d1:2")
    move = operate(good("s0 s1", "d1"), expand="b0")
    following, said = after(position, move, app_keeps_cash=False)
    assert "take 20 from the supply, pay Green 10." in said
    assert "Blue pays 20 to the supply" in said
    assert "take 10 from the supply (20, less 10 for Green’s ships)." in after(position, move)[1]
    assert growth.remaining_demand(following) == {"d1": {"rice": 1}}


@pytest.mark.parametrize(("keeps", "moves_own_money"), [(True, False), (False, True)])
def test_an_automas_delivery_is_one_instruction_with_net_payments(keeps, moves_own_money):
    game = strait(app_keeps_cash=keeps)
    position = position_in("operations", RICE, company("shipping0", HUMAN, "s0"), cities="d0")
    move = game.read_move({"seat": ME, **operate(good("s0", "d0"), expand="b0")})
    sale, area = game.instructions(position, move)
    assert "Blue takes 5" in sale.detail
    assert ("Purple takes 15" in sale.detail) == moves_own_money
    assert (sale.source, sale.marks, area.target) == ("a0", ("d0",), "b0")
    assert game.preview(position, [sale.part, area.part]).companies["rice0"].size == 2


def test_illegal_parts_of_an_operation_are_refused():
    position = position_in("operations", RICE, company("shipping0", HUMAN, "s0"), cities="d0")
    sale = parts.delivery("rice0", [Shipment.model_validate(good("s0", "d0"))])
    for placed in (
        [parts.delivery("rice0", [])],
        [parts.expansion("rice0", "b0")],
        [sale, parts.expansion("rice0", "a3")],
        [sale, parts.stop("rice0")],
        [sale, sale],
    ):
        with pytest.raises(IllegalMoveError):
            strait().preview(position, placed)
    with pytest.raises(MalformedError):
        strait().preview(position, ["b0"])


@pytest.mark.parametrize(
    ("phase", "move"),
    [
        ("cities", {"do": "city", "area": "s0"}),
        ("cities", {"do": "city", "area": "a0", "card": "nil"}),
        ("mergers", {"do": "merge", "companies": ["rice0", "nil"], "bid": 40}),
        ("acquisitions", {"do": "acquire", "deed": "nil", "area": "a0"}),
        ("research", {"do": "research", "track": "hull", "for": "nil"}),
        ("operations", operate(expand="nil")),
        ("operations", operate(good("nil", "nil", line="nil"))),
    ],
)
def test_unknown_ids_are_refused(phase, move):
    with pytest.raises(IllegalMoveError):
        after(position_in(phase, RICE, city_turns=[ME]), move)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"deeds": 3}, "malformed"),
        ({}, "no deed"),
        ({"deeds": [{"id": "x", "era": "A", "kind": "oil", "province": "nil"}]}, "no area"),
        ({"deeds": [{"id": "x", "era": "C", "kind": "shipping", "province": "p0"}]}, "ship limit"),
    ],
)
def test_a_board_with_a_faulty_sheet_is_an_error(sheet, cause):
    errors = [p.text for p in Indonesia.board_problems(board().but(sheet=sheet)) if p.is_error]
    assert cause in errors[0]


def test_whole_games_are_played_on_other_maps():
    for game in (strait(), game_on(shipped_board("indonesia", "indonesia-brown"))):
        playout = play_out(game, seating(game, 5), seed=2)
        assert (playout.failure, playout.standings[0].is_winner) == ("", True)
