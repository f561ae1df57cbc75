"""Each edit of the rule sheet has the effect that its wording promises, and Why stays true."""

import pytest

from engine.core.variant import Check
from tests.engine.games.indonesia.editing import PUBLISHED, adding, numbers, off, so, spare, under
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    always,
    company,
    decided,
    dice_rolled,
    explained,
    position_in,
)
from tests.engine.games.indonesia.test_automa_acquisitions import buying, value_of
from tests.engine.games.indonesia.test_automa_mergers import LINE, auction, merging, rice, shrinking
from tests.engine.games.indonesia.test_automa_opening import founding, last
from tests.engine.games.indonesia.test_automa_operations import operating
from tests.engine.games.indonesia.test_automa_research import studying


def said(draft, position, *faces):
    reasons = explained(under(draft, position), *faces)[1]
    return " ".join(reason.text for reason in reasons if reason.kind == "summary")


def moves(draft, position, *faces):
    """Return the published move and the variant's."""
    return always(position, *faces), always(under(draft, position), *faces)


# Cities and turn order


def test_no_die_is_rolled_for_a_coast_that_no_clause_heeds():
    for clause in ("city.coast-roll", "city.site.coast"):
        assert dice_rolled(under(off(clause), founding("one")), 1) == [1]
        assert always(under(off(clause), founding("one")), 1).area == "a1"


def test_an_added_preference_is_quoted():
    draft = adding("city.province", "least", "to-human-goods")
    position = founding("wide", company("rice4", HUMAN, "a5"))
    assert said(draft, position, 1).startswith(
        "It picks Coast 5 by the rule “Prefers the lowest number of seas from there to a human’s"
    )


@pytest.mark.parametrize(
    ("draft", "position", "faces", "amounts"),
    [
        (off("rolled-bid.sixes"), position_in("bids"), (6, 2, 2, 5), (15, 10)),
        (off("rolled-bid.dice"), position_in("bids"), (2, 2, 2), (6, 0)),
        (off("answering-bid.base"), position_in("bids", bids={HUMAN: 30}), (4, 4, 4), (34, 12)),
        (off("answering-bid.direction"), position_in("bids", bids={HUMAN: 30}), (4,), (34, 30)),
        (off("final-bid.least"), last([10, 12, 30]), (6,), (13, 16)),
        (
            adding("answering-bid.bonus", "add", amount=-9),
            position_in("bids", bids={HUMAN: 30}),
            (4,),
            (34, 30),
        ),
    ],
)
def test_a_bid(draft, position, faces, amounts):
    assert tuple(move.amount for move in moves(draft, position, *faces)) == amounts


# Mergers


def test_every_good_is_a_token_if_that_rule_is_off():
    stranded = company("oil4", ME, "c4 c3"), company("oil5", HUMAN, "c1")
    published, changed = moves(off("merger.tokens"), merging(*rice(), *stranded, LINE))
    assert (published.companies, changed.companies) == (("rice0", "rice2"), ("oil4", "oil5"))


def test_an_added_veto_is_quoted():
    draft = adding("merger.veto", "veto", "", so("humans"))
    assert "no merger: it is held back by the rule “Leaves" in said(draft, merging(*rice(), LINE))


@pytest.mark.parametrize(("name", "bid"), [("shut-out", 100), ("raised", 44), ("all-in", 200)])
def test_spare_opening_bids(name, bid):
    assert always(under(spare("merger.opening-bid", name), merging(*rice(), LINE))).bid == bid


def test_a_low_bid_for_its_own_companies_is_not_called_high():
    assert "high" not in said(off("merger.opening-bid.highest"), merging(*rice(ME, ME), LINE))


@pytest.mark.parametrize(
    ("draft", "fields", "bid"),
    [
        (spare("auction.call", "bargain"), {}, 42),
        (numbers(spare("auction.call", "bargain"), bargain_rounds=2), {}, None),
        (spare("auction.call", "shut-out"), {"blue": {"mergers": 2, "cash": 70}}, 70),
        (spare("auction.call", "always-raise", when=[so("own-at-auction")]), {}, 42),
        (spare("auction.call", "always-raise", when=[so("own-at-auction", False)]), {}, None),
        (off("auction.call.gives-up"), {}, 42),
        (adding("staying-in.dice", "add", "own", amount=-2), {}, 42),
    ],
)
def test_what_keeps_it_in_an_auction_despite_sixes(draft, fields, bid):
    assert getattr(decided(under(draft, auction(40, **fields)), 6, 6), "bid", None) == bid


@pytest.mark.parametrize(
    ("draft", "pieces", "income"),
    [
        (spare("income.estimate", "real-fees"), (*rice(), LINE), 30),
        (spare("income.estimate", "lowest-bid"), (*rice(), LINE), 40),
        (
            off("income.estimate.siap-faji"),
            (company("rice0", ME, "a0"), company("spice2", HUMAN, "a2"), LINE),
            30,
        ),
        (
            off("income.estimate.shipping"),
            (company("shipping0", ME, "s0 s1"), company("shipping2", HUMAN, "s2 s3 s4"), *rice()),
            0,
        ),
    ],
)
def test_other_estimates(draft, pieces, income):
    bid = 40 if pieces[1].kind == "rice" else 50
    reasons = explained(under(draft, auction(bid, *pieces, era="B")))[1]
    assert f"to earn {income} a round" in next(r.text for r in reasons if "income" in r.clause)


def test_siap_faji_keeps_its_areas_in_the_order_of_the_sheet():
    position, draft = shrinking("b0 a4", 1, cities="d4"), PUBLISHED.moved("siap-faji.keep.seas", 1)
    assert [move.areas for move in moves(draft, position)] == [("a4",), ("b0",)]
    assert "closer to a city" in said(draft, position)
    assert always(under(draft, shrinking("a0 b0", 1, cities="d0"))).areas == ("a0",)


@pytest.mark.parametrize("name", ["room", "own-ships", "connected"])
def test_spare_objectives_of_siap_faji(name):
    others = company("shipping4", ME, "s4"), company("oil0", ALLY, "c0")
    position = shrinking("b0 a4", 1, *others, cities="d4")
    assert always(under(spare("siap-faji.keep", name), position)).areas == ("b0",)


def test_its_estimate_keeps_the_areas_that_its_variant_would():
    pieces = company("rice0", ME, "b0"), company("spice4", HUMAN, "a4")
    position = auction(50, *pieces, company("shipping4", OTHER, "s4"), era="B")
    draft = spare("siap-faji.keep", "connected")
    assert [move.do for move in moves(draft, position, 1, 1)] == ["pass", "raise"]


# Deeds and research

OFFER = buying("oil0 rubber0 rice0", company("shipping0", HUMAN, "s0"), cities="d0")


@pytest.mark.parametrize(
    ("draft", "face", "deed"),
    [
        (off("acquisition.roll"), 6, "oil0"),
        (PUBLISHED.with_faces("acquisition.rank", ["third"] * 6), 1, "rice0"),
        (adding("deed-value.bonus", "add", "", so("is-rice"), amount=5), 1, "rice0"),
        (adding("acquisition.best", "least", "price"), 1, "rice0"),
        (adding("acquisition.veto", "veto", "", so("is-oil")), 1, "rubber0"),
        (adding("acquisition.veto", "veto", "", Check(word="value", at_most=9)), 1, None),
    ],
)
def test_a_deed(draft, face, deed):
    assert getattr(always(under(draft, OFFER), face), "deed", None) == deed


def test_a_face_may_mean_any_deed():
    position = under(PUBLISHED.with_faces("acquisition.rank", ["any"] * 6), OFFER)
    assert {decided(position, source=str(n)).deed for n in range(20)} == {*OFFER.offer}


@pytest.mark.parametrize(
    ("draft", "deed", "value"),
    [
        (off("deed-value.method.production"), "oil0", 0),
        (spare("deed-value.method", "base-value"), "oil0", 7),
        (spare("deed-value.method", "room"), "oil0", 21),
        (spare("deed-value.method", "ship-limit"), "shipping1", 3),
    ],
)
def test_other_ways_to_value_a_deed(draft, deed, value):
    assert value_of(deed, under(draft, OFFER.but(offer=("oil0", "shipping1")))) == value


def test_a_spare_step_of_research_applies_in_its_situation():
    draft = spare("research.step", "expansion", when=[Check(word="expansion-level", at_most=1)])
    assert (
        said(draft, studying()) == "It raises its Expansion by the rule “It raises its Expansion”."
    )
    assert decided(under(draft, studying(expansion=2)), 6).track == "slots"


def test_it_catches_up_only_where_it_is_behind():
    position = under(spare("research.step", "catch-up"), studying())
    assert always(position.with_player(HUMAN, hull=2, bid=3)).track == "bid"
    assert decided(position, 6).track == "slots"


@pytest.mark.parametrize(
    ("face", "track"),
    [("hull-or-expansion", "expansion"), ("slots-or-expansion", "slots"), ("lowest", "mergers")],
)
def test_other_faces_of_the_research_die(face, track):
    draft = PUBLISHED.with_faces("research-die.track", [face] * 6)
    assert always(under(draft, studying(slots=2, hull=3, expansion=2))).track == track


def test_a_die_whose_every_face_is_rolled_again_is_not_rolled():
    draft = PUBLISHED.with_faces("research-die.track", ["hull"] * 6)
    assert dice_rolled(under(draft, studying())) == []


def test_what_keeps_it_from_raising_a_hull():
    pieces = company("rice0", ME, "a0 c0 c1 c2"), company("shipping0", HUMAN, "s0 s0")
    position = studying(*pieces, cities="d0:3 b0")
    for draft in (adding("hull.veto", "veto", "", so("is-human")), numbers(hull_fails_up_to=2)):
        assert [move.beneficiary for move in moves(draft, position, 2, 6)] == [HUMAN, None]


# Operations


def test_a_line_counts_as_other_shipping_if_its_own_preference_is_off():
    pieces = company("shipping4", ME, "s4"), company("oil4", HUMAN, "a4")
    sale = company("rice0", ME, "a0"), company("shipping0", HUMAN, "s0")
    position = operating(*pieces, *sale, cities="d0 d5")
    assert always(under(off("operation.company.longer-route"), position)).company == "shipping4"


def test_it_pays_more_for_an_automas_ships_if_those_come_first():
    lines = company("shipping0", HUMAN, "s2"), company("shipping1", ALLY, "s3 s4")
    position = operating(company("rice0", ME, "b2"), *lines, cities="d2 d4")
    draft = PUBLISHED.moved("delivery.best.automas-ships", 0)
    assert [decided(each).ship[0].to for each in (position, under(draft, position))] == ["d2", "d4"]
    assert "by the rule “Prefers automas’ ships to humans’”" in said(draft, position)


@pytest.mark.parametrize(
    ("name", "city"),
    [
        ("fewest-ships", "d2"),
        ("starve-leader", "d4"),
        ("humans-cities", "d2"),
        ("smallest-cities", "d2"),
    ],
)
def test_spare_objectives_of_a_delivery(name, city):
    """Its own ships go the long way, to the larger city. The humans' go to the near one."""
    lines = company("shipping0", HUMAN, "s2"), company("shipping1", ME, "s3 s4", has_operated=True)
    goods = company("rice0", ME, "b2"), company("rice1", HUMAN, "b1")
    position = operating(*goods, *lines, cities="d2 d4:2")
    draft = spare("delivery.best", name, draft=off("delivery.best.least-fees"))
    assert always(under(draft, position)).ship[0].to == city


def test_it_buys_any_area_if_nothing_forbids_it():
    position = operating(company("rice0", ME, "c0 a0 b0 a1 b1"))
    draft = off("plantation.none-worth-buying")
    assert [len(move.expand) for move in (decided(position), decided(under(draft, position)))] == [
        0,
        1,
    ]
    assert "It buys whenever it can" in said(draft, position)


def test_an_area_on_a_new_sea_may_still_be_bought_for_its_good():
    goods = company("rice0", ME, "a0 c0")
    position = operating(goods, company("shipping1", HUMAN, "s1"), cities="d1")
    assert always(under(off("plantation.new-sea"), position)).expand == ("b0",)
    assert "one more good" in said(off("plantation.new-sea"), position)


@pytest.mark.parametrize(
    ("name", "sea"), [("more-sales", "s0"), ("second-ship", "s0"), ("any-new-sea", "s1")]
)
def test_spare_courses_of_a_line(name, sea):
    goods = company("rice0", ME, "a0 c0", has_operated=True)
    position = operating(goods, company("shipping0", ME, "s0"), cities="d0:2")
    assert [move.expand for move in moves(spare("shipping.course", name), position)] == [(), (sea,)]


def test_a_variant_is_set_aside_once_the_game_drags_on():
    position = under(off("research.step"), studying())
    assert decided(position.but(round=24), 6).do == "pass"
    move, reasons = explained(position.but(round=25), 6)
    assert (move.track, reasons[0].clause) == ("slots", "overtime.published")
