"""The automa's smaller numbers, each changed by itself."""

from engine.core.position import Seat
from engine.core.variant import Variant
from engine.games.indonesia import payments
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.opponents.charting import Charting
from tests.engine.games.indonesia.editing import numbers
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    always,
    company,
    decided,
    dice_rolled,
    position_in,
    strait,
)
from tests.engine.games.indonesia.test_automa_acquisitions import buying, value_of
from tests.engine.games.indonesia.test_automa_mergers import LINE, auction, merging
from tests.engine.games.indonesia.test_automa_opening import founding
from tests.engine.games.indonesia.test_automa_research import studying


def rice_is_worth(seas, **settings):
    position = buying("rice0", company("shipping1", HUMAN, seas), cities="d2:2")
    return value_of("rice0", position, **settings)


def test_base_value():
    assert rice_is_worth("s1 s2", base_rice=6) == (6 - 2) * 2


def test_divisor_for_a_doubtful_connection():
    assert [rice_is_worth("s1", doubtful_divisor=n) for n in (1, 4)] == [2, 0.5]


def test_highest_die_for_a_city_on_two_seas():
    assert always(founding("one"), 4, two_seas_up_to=4).area == "b1"


def test_bid_bonus():
    own = company("rice0", ME, "a0")
    position = position_in("bids", own, offer="shipping1", cities="d2", purple={"slots": 2})
    assert dice_rolled(position, *[2] * 6, bid_bonus=3) == [6]


def test_highest_die_that_underbids_a_human():
    assert decided(position_in("bids", bids={HUMAN: 10}), 4, bid_falls_up_to=4).amount == 6


def test_doubled_seas_that_a_merger_may_leave():
    lines = company("shipping0", ME, "s0 s1"), company("shipping1", ME, "s0 s1 s2")
    assert always(merging(*lines, company("rice0", ALLY, "a0")), doubled_seas=2).do == "merge"


def test_dice_saved_on_a_safe_company():
    assert dice_rolled(auction(40, level=1), safe_dice=0) == [2]


def test_slots_before_it_researches_its_bid():
    assert decided(studying(), 1, slots_for_bid_track=1).track == "bid"


def test_no_house_rule_is_a_blank_of_two_clauses():
    sheet, settings = Indonesia.rule_sheet, Indonesia.settings_type
    # A list, or a step that refers to another decision, may name what its clauses read.
    clauses = [c for c in sheet.clauses.values() if c.id != "research.step.die" and not c.members]
    for key in settings.house_rules().keys() - settings.table_wide:
        readers = [clause.id for clause in clauses if key in clause.house_rules]
        assert len(readers) <= (key not in settings.umbrellas), readers


def test_the_dice_of_intimidation_and_of_the_price_are_apart():
    def answer(faces, **rules):
        move = decided(auction(42), *faces, **rules)
        return move.do, getattr(move, "intimidated", None)

    assert answer([5], gives_up_from=6) == ("pass", True)
    assert answer([5, 5, 1, 1], intimidated_from=6) == ("pass", None)
    assert answer([5, 5, 1, 1], pass_from=6) == ("raise", None)


def test_each_bid_bonus_serves_one_kind_of_bid():
    own = company("rice0", ME, "a0")
    position = position_in("bids", own, offer="shipping1", cities="d2", purple={"slots": 2})
    assert dice_rolled(position, *[2] * 6, shipping_deed_dice=3, shipping_deed_pips=0) == [6]
    answering = position.but(bids={HUMAN: 10})
    assert decided(answering, 2, shipping_deed_dice=0, shipping_deed_pips=3).amount == 15


def test_each_divisor_serves_one_kind_of_deed():
    rules = {"unbuilt_divisor": 4, "doubtful_fee_divisor": 1}
    position = buying("rice0", company("shipping1", HUMAN, "s1"), cities="d2:2")
    assert value_of("rice0", position, **rules) == 0.5
    position = buying("shipping0 rice0", cities="d1")
    assert value_of("shipping0", position, **rules) == 2 * value_of("shipping0", position) > 0


def test_each_expected_fee_serves_one_kind_of_company():
    rules = {"producer_fees": 0, "siap_faji_fees": 30}
    assert dice_rolled(auction(40), **rules) == [1]
    pieces = company("rice0", ME, "a0"), company("spice2", HUMAN, "a2"), LINE
    assert dice_rolled(auction(50, *pieces, era="B"), **rules) == [10]


def test_numbers_of_an_auction():
    assert dice_rolled(auction(40), rounds_per_die=2) == [1]
    assert decided(auction(40), 1, 1, raise_steps=3).bid == 46
    assert decided(auction(40, purple={"cash": 45}), 1, 1, raise_steps=3).bid == 44
    assert dice_rolled(auction(40, level=1), safe_after_research=True) == [2]


def test_numbers_of_a_bid():
    ahead = position_in("bids", purple={"bid": 2})
    assert decided(ahead, 4, 4, 4, rolled_bid_divisor=3, answering_bid_divisor=9).amount == 4
    assert decided(ahead.but(bids={HUMAN: 18}), 4, answering_bid_divisor=9).amount == 6
    assert decided(position_in("bids", bids={HUMAN: 9}), 2, 3, answering_dice=2).amount == 14


def test_each_seat_has_the_subsidy_and_head_start_of_its_own_variant():
    game, own = (
        strait(difficulty="hard"),
        Variant(settings={"subsidy": 30, "hard_mergers_level": 4}),
    )
    seats = [Seat(colour=ME, automa=True, variant=own), Seat(colour=ALLY, automa=True)]
    position = game.start(seats, {})
    assert [(p.cash, p.mergers) for p in position.players.values()] == [(130, 4), (110, 2)]
    assert [payment.amount for payment in payments.subsidies(game.settings, position)] == [30, 10]


def test_the_levels_model_takes_the_numbers_that_it_is_given():
    rules = numbers(gives_up_from=4, intimidated_from=2, producer_fees=7, siap_faji_fees=9).settings
    charting = Charting(strait().isles, strait().settings)
    charts = [charting.chart([0, 0], 1, each) for each in (rules, strait().settings)]
    assert [(6 * chart.stays_in, chart.expected_fees) for chart in charts] == [(3, 7), (4, 10)]
