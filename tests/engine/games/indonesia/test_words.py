"""The value of each word of the vocabularies, on small positions."""

import pytest

from engine.core.variant import Check
from engine.games.indonesia.automa.bid_bonuses import Bidder
from engine.games.indonesia.automa.bidding import Bidding
from engine.games.indonesia.automa.candidates import KINDS, candidate_of
from engine.games.indonesia.automa.growing_line import GrowingLine
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words import bids, companies, deeds, mergers, places, research
from engine.games.indonesia.automa.words.situations import SITUATIONS, TABLE
from engine.games.indonesia.position import Auction
from engine.games.indonesia.rules.mergers import merger_of
from engine.games.indonesia.rules.operations import Operation
from tests.engine.games.indonesia.editing import adding, off, so, under
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    always,
    company,
    decided,
    position_in,
    strait,
)
from tests.engine.games.indonesia.test_automa_opening import founding
from tests.engine.games.indonesia.test_automa_research import studying

POSITION = position_in(
    "operations",
    company("rice0", ME, "a0 c0"),
    company("shipping0", ME, "s0 s1"),
    company("rice2", HUMAN, "a2 b2 c2"),
    company("shipping2", HUMAN, "s1 s2 s2"),
    company("oil5", ME, "a5"),
    cities="d1:2 d2:3 d4",
    offer="spice1 shipping3 rice4",
    order=(ALLY, ME, HUMAN, OTHER),
    round=3,
    era="B",
    bids={ALLY: 4},
    purple={"cash": 250, "bank": 20, "slots": 4, "mergers": 2, "expansion": 3},
    blue={"cash": 160, "bank": 200, "hull": 2, "mergers": 3},
)
PAIR = ("rice0", "rice2")
AUCTION = Auction(companies=PAIR, announcer=HUMAN, step=5, bid=110, bidder=HUMAN)


def outlook(position=POSITION):
    return Outlook(strait().isles, strait().settings, position)


def check(words, expected, *about):
    """`expected` reads "name=1 other=0", and must name every one of the words."""
    found = {word.name: word.value(*about) for word in words}
    found = {name: v if isinstance(v, int | float) else bool(v) for name, v in found.items()}
    assert found == {k: float(v) for k, v in (each.split("=") for each in expected.split())}


def test_situations():
    check(
        SITUATIONS.words.values(),
        "round=3 era-a=0 era-b=1 era-c=0 era-ending=0 last-round=0 deeds=3 seats=4 cash=250 "
        "lead=-90 cash-lead=90 before-humans=1 free-slots=1 lines=1 producers=2 unconnected=1 "
        "unsaleable=2 slots-level=4 mergers-level=2 hull-level=1 expansion-level=3 bid-level=1 "
        "own-at-auction=1 markup=110",
        outlook(POSITION.but(auction=AUCTION)),
    )


def test_situations_near_the_end_and_outside_an_auction():
    it = outlook(POSITION.but(era="C", offer=("rice4",), order=(HUMAN, ME, ALLY, OTHER)))
    names = ("era-ending", "last-round", "before-humans", "own-at-auction", "markup")
    assert [SITUATIONS.words[name].value(it) for name in names] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("area", "expected"),
    [
        (
            "b0",
            "seas=2 own-ship=1 human-ship=1 ships=3 to-city=1 to-own-goods=1 to-human-goods=2 "
            "to-own-ship=0 linked-demand=5 linked-own-goods=2 linked-human-goods=3 "
            "empty-neighbours=1 empty-in-province=1 beside-own=1 beside-human=0",
        ),
        (
            "a3",
            "seas=1 own-ship=0 human-ship=0 ships=0 to-city=2 to-own-goods=3 to-human-goods=1 "
            "to-own-ship=2 linked-demand=0 linked-own-goods=0 linked-human-goods=0 "
            "empty-neighbours=2 empty-in-province=3 beside-own=0 beside-human=1",
        ),
    ],
)
def test_an_area(area, expected):
    check(places.AREA, expected, outlook(), area)


def test_a_sea():
    check(
        places.SEA,
        "own-ship=0 human-ship=1 ships=2 to-city=1 to-own-goods=3 to-human-goods=1 cities=1 "
        "demand=3 goods=3 own-goods=0 human-goods=3 deeds=1 next-seas=2",
        outlook(),
        "s2",
    )


@pytest.mark.parametrize(
    ("deed", "expected"),
    [
        (
            "rice4",
            "is-shipping=0 is-rice=1 price=20 ship-limit=0 to-city=1 alike=2 own-alike=1 "
            "human-alike=1 own-ship=0 ships=0 linked-demand=0",
        ),
        (
            "shipping1",
            "is-shipping=1 is-rice=0 price=10 ship-limit=4 to-city=1 alike=2 own-alike=1 "
            "human-alike=1 own-ship=1 ships=4 linked-demand=5",
        ),
    ],
)
def test_a_deed(deed, expected):
    it = outlook(POSITION.but(offer=("rice4", "shipping1")))
    check(deeds.DEED, f"{expected} is-spice=0 is-rubber=0 is-oil=0 room=3 ends-era=1", it, deed)


_MERGER = (
    "own=1 humans=1 is-shipping=0 makes-siap-faji=0 size=5 own-size=2 saleable=4 deeds=2 price=20 "
    "lowest-bid=100 cash-to-spare=150 can-shut-out=1 income=40 profit=65"
)


def test_a_merger():
    check(mergers.MERGER, _MERGER, outlook(), merger_of(POSITION, PAIR))


def test_an_auction():
    it = Bidding(outlook(POSITION.but(auction=AUCTION)))
    check(bids.AUCTION.words.values(), f"{_MERGER} bid=110 steps=2 human-leads=1 humans-in=1", it)


def test_a_bid_for_turn_order():
    own = bids.TURN_ORDER.words.keys() - {word.name for word in TABLE}
    words = [bids.TURN_ORDER.words[name] for name in (*own, "round")]
    check(words, "hundreds=2 yet-to-bid=2 contested=1 round=3", Bidder(outlook()))


def test_a_track():
    check(
        research.TRACK,
        "is-slots=0 is-mergers=0 is-hull=1 is-expansion=0 is-bid=0 level=1 humans-level=2 "
        "seats-ahead=1 is-lowest=1 is-highest=0",
        outlook(),
        "hull",
    )


def test_the_owner_of_a_hull():
    expected = "is-own=0 is-human=1 leads=1 level=2 cash=160 money=360 ships=3 goods=3"
    check(research.HULL_OWNER, expected, outlook(), HUMAN)


@pytest.mark.parametrize(
    ("deed", "expected"),
    [
        ("rice0", "is-line=0 price=20 net=20 sold=1 new-ships=0 rivals=1 human-rival=1"),
        ("shipping0", "is-line=1 price=10 net=0 sold=0 new-ships=1 rivals=0 human-rival=0"),
    ],
)
def test_a_company(deed, expected):
    it = outlook()
    each = candidate_of(it.silent_trace(), it, POSITION.companies[deed], [*KINDS])
    check(
        companies.COMPANY.words.values(),
        f"{expected} is-loss=0 sells-all=0 size=2 deeds=1",
        it,
        each,
    )


def test_a_sea_for_the_next_ship():
    line = GrowingLine(outlook(), Operation.begin(strait().isles, POSITION, "shipping0"))
    word = strait().rule_sheet.clauses["shipping.sea"].vocabulary.words["in-line"]
    assert [word.value(line, sea) for sea in ("s1", "s2")] == [True, False]


# These words belong to one list each, and show their values in the move.


def exactly(word, number):
    return Check(word=word, at_least=number, at_most=number)


@pytest.mark.parametrize(("sites", "province"), [(1, "p2"), (2, "p5")])
def test_the_sites_of_a_province(sites, province):
    position = founding("wide", company("rice0", HUMAN, "a0 b0"), company("oil2", HUMAN, "a2"))
    draft = adding("city.province", "prefer", "", exactly("sites", sites))
    assert strait().isles.province_of[always(under(draft, position), 1).area] == province


@pytest.mark.parametrize(
    ("check", "cities", "area"),
    [
        (so("new-sea"), "", "b0"),
        (so("new-sea", False), "", "c1"),
        (so("saleable"), "d1", "b0"),
        (so("saleable", False), "d1", "c1"),
        (so("saleable"), "d4", "c1"),
    ],
)
def test_a_new_area(check, cities, area):
    """Only b0 is on the sea with a ship. If the word tells nothing, c1 is nearer an opponent."""
    others = company("shipping1", HUMAN, "s1"), company("oil2", HUMAN, "c2")
    pieces = company("rice0", ME, "a0 c0"), *others
    position = position_in("operations", *pieces, cities=cities, purple={"cash": 300})
    draft = adding(
        "plantation.area", "prefer", "", check, draft=off("plantation.area.near-new-sea")
    )
    assert always(under(draft, position)).expand == (area,)


# The human's next Hull would ship two more goods, and the ally's one.
HULLS = studying(
    company("rice0", ME, "a0 c0 c1 c2"),
    company("shipping0", HUMAN, "s0 s0"),
    company("oil4", ME, "a4 c4"),
    company("shipping4", ALLY, "s4"),
    cities="d0:3 b0 d4:2",
    slots=2,
)


@pytest.mark.parametrize(("gain", "owner"), [(1, ALLY), (2, HUMAN)])
def test_the_gain_of_each_hull(gain, owner):
    draft = adding("hull.owner", "prefer", "", exactly("gain", gain), draft=off("hull.veto"))
    assert always(under(draft, HULLS), 1).beneficiary == owner


@pytest.mark.parametrize(("word", "value"), [("gain", 2), ("face", 4)])
def test_the_gain_and_the_die_of_the_hull_in_question(word, value):
    def is_vetoed(number):
        check, draft = exactly(word, number), off("hull.veto.above-gain")
        draft = adding("hull.veto", "veto", "", check, draft=draft)
        return decided(under(draft, HULLS), 4, 6).beneficiary is None

    assert [*filter(is_vetoed, range(1, 7))] == [value]
