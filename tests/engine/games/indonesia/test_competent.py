"""The competent stand-in plays the human's seat on the strait."""

from random import Random

from engine.games.indonesia.moves import Bid, Merge, Pass, Raise, Research
from engine.games.indonesia.position import Auction
from tests.engine.games.indonesia.strait import ALLY, HUMAN, ME, company, position_in, strait


def chosen(phase, *companies, **fields):
    position = position_in(phase, *companies, turn=HUMAN, **fields)
    move = strait().competent_stand_in(position, Random(0))
    strait().play(position, move)
    return move


def test_it_places_its_city_where_its_goods_can_go():
    own = company("oil4", HUMAN, "a4 c4"), company("shipping4", ALLY, "s4 s5")
    move = chosen("cities", *own, hands={HUMAN: ("wide",)}, city_turns=(HUMAN, ALLY))
    assert move.area in ("a5", "b5")


def test_it_takes_the_deed_that_can_sell_over_a_dearer_one_that_cannot():
    line = company("shipping0", ALLY, "s0 s1")
    move = chosen("acquisitions", line, cities="d0 d1", offer="oil5 rice0", era="C")
    assert move.deed == "rice0"


def test_it_raises_the_hull_that_holds_back_its_last_sale():
    companies = company("oil0", HUMAN, "a0 c0 c1"), company("shipping0", ALLY, "s0")
    move = chosen("research", *companies, cities="d0:3", era="C")
    assert move == Research(seat=HUMAN, track="hull", beneficiary=ALLY)


def test_it_sails_towards_the_city():
    companies = company("oil2", HUMAN, "a2", has_operated=True), company("shipping2", HUMAN, "s2")
    assert chosen("operations", *companies, cities="d3").expand == ("s3",)
    assert chosen("operations", *companies, cities="d1").expand == ("s1",)


def test_it_buys_no_area_in_the_last_round():
    assert chosen("operations", company("oil2", HUMAN, "a2"), era="C").expand == ()


def test_it_merges_its_own_companies_to_free_a_slot():
    own = company("shipping0", HUMAN, "s0"), company("shipping1", HUMAN, "s1")
    move = chosen("mergers", *own, offer="oil0 rice1", blue={"mergers": 2, "slots": 2})
    assert move == Merge(seat=HUMAN, companies=("shipping0", "shipping1"), bid=100)


def test_it_raises_only_for_a_company_that_earns_its_price():
    oil = company("oil0", HUMAN, "a0"), company("oil2", ME, "a2")
    line = company("shipping0", ALLY, "s0 s1 s2")
    auction = Auction(companies=("oil0", "oil2"), announcer=ME, step=2, bid=80, bidder=ME)
    assert isinstance(chosen("auction", *oil, line, cities="d0 d2", auction=auction), Raise)
    assert chosen("auction", *oil, line, auction=auction, era="C") == Pass(seat=HUMAN)


def test_bidding_last_it_pays_just_enough_to_lead():
    bids = {"purple": 3, "green": 8, "yellow": 5}
    order = (*bids, HUMAN)
    assert chosen("bids", bids=bids, order=order) == Bid(seat=HUMAN, amount=9)
