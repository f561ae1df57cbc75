"""Setup, new eras, turn order and city growth, clause by clause."""

import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    SEATS,
    after,
    always,
    company,
    decided,
    dice_rolled,
    line_of,
    position_in,
    strait,
    with_humans,
)
from tests.playing import game_of


def started(**settings):
    return strait(**settings).start([Seat(colour=s, automa=s != HUMAN) for s in SEATS], {}).players


def test_difficulty_is_set_for_each_automa_and_never_helps_a_human():
    players = started(difficulty="hard", difficulty_green="normal", difficulty_yellow="easy")
    found = [(players[seat].cash, players[seat].mergers) for seat in (ME, ALLY, OTHER, HUMAN)]
    assert found == [(110, 2), (110, 1), (100, 1), (100, 1)]


@pytest.mark.parametrize(("offer", "cash"), [("rice0 oil0", 110), ("", 100)])
def test_the_subsidy_comes_each_round_but_not_after_the_last(offer, cash):
    position = position_in("growth", era="C", offer=offer)
    assert strait(difficulty="normal").resume(position).position.players[ME].cash == cash


def founding(card, *companies, **more):
    return position_in("cities", *companies, hands={ME: [card]}, city_turns=[ME], **more)


def test_province_connected_to_its_production_and_only_the_sites_that_are():
    position = founding("wide", company("rice3", ME, "a3"), company("shipping3", HUMAN, "s3"))
    assert always(position).area == "b2"


def test_the_only_open_province_keeps_only_its_connected_sites_too():
    own = company("rice3", ME, "a3"), company("shipping3", HUMAN, "s3")
    assert always(founding("wide", *own, cities="a0 a5"), 6).area == "b2"


def test_the_only_open_province_keeps_only_the_sites_closest_to_its_line():
    assert always(founding("one", company("shipping4", ME, "s4")), 6).area == "b1"


def test_a_province_that_its_production_has_settled_is_not_narrowed_for_its_line():
    own = company("rice0", ME, "a0"), company("shipping4", ME, "s4")
    position = founding("west", *own, company("shipping0", HUMAN, "s0 s1"), cities="a0 a2")
    assert always(position, 6).area == "a1"


def test_province_that_its_line_does_not_reach_but_is_closest_to():
    position = founding("wide", company("shipping0", ME, "s0"), company("shipping4", HUMAN, "s5"))
    assert always(position, 1).area == "b2"


def test_a_province_one_ship_away_is_not_reached_yet():
    assert always(founding("west", company("shipping0", ME, "s0")), 1, 1).area == "b1"


def test_without_a_line_it_does_not_keep_away_from_ships():
    assert always(founding("west", company("shipping0", HUMAN, "s0")), 1, 1).area == "b0"


def test_province_farthest_from_any_ship_if_its_line_is_closest_to_none():
    ships = company("shipping0", ME, "s0"), company("shipping1", HUMAN, "s1")
    assert always(founding("wide", *ships), 1).area == "a5"


@pytest.mark.parametrize(("face", "area"), [(1, "b0"), (3, "b1"), (6, "b2")])
def test_province_by_die_from_the_west(face, area):
    assert always(founding("west"), face, 1).area == area


def test_the_real_provinces_are_counted_from_the_west_too():
    game = game_of("indonesia")
    for card in game.isles.cards.values():
        position = founding(card.id, era=card.era)
        areas = [
            game.decide(position, Trace(game.settings, Chance("", faces=[face]))).area
            for face in (1, 3, 5)
        ]
        east = [game.isles.province_eastness(game.isles.province_of[area]) for area in areas]
        assert east == sorted(east)


def test_why_counts_the_sites_that_stay_in_question():
    position = founding("one", company("shipping4", ME, "s4"))
    assert line_of("city.province", position).options == ("Coast 1 (2 sites)",)
    assert line_of("city.province.closest-line", position).options == ("Coast 1 (1 site)",)
    assert not line_of("city.province.far-from-ships", position)


def test_a_province_with_a_city_is_dropped_first():
    assert always(founding("west", cities="a0 a2"), 1).area == "b1"


@pytest.mark.parametrize(("face", "area"), [(3, "b1"), (4, "a1")])
def test_site_on_two_seas_on_a_low_die(face, area):
    assert always(founding("one"), face).area == area


def test_no_die_is_rolled_for_the_only_site():
    assert dice_rolled(founding("one", company("rice1", HUMAN, "a1"))) == []


def test_site_that_cuts_off_an_opponent_then_by_die_from_the_west():
    free = founding("east", cities="a3 a4")
    assert [always(free, face).area for face in (1, 6)] == ["a5", "b5"]
    walled = company("rice4", HUMAN, "b4"), company("oil4", ME, "c4")
    assert always(founding("east", *walled, cities="a3 a4"), 6).area == "a5"


def test_a_real_card_is_asked_for_and_a_dead_one_discarded():
    game, position = strait(), position_in("cities", city_turns=[ME, HUMAN], cities="a1")
    with pytest.raises(Unanswered) as pause:
        game.decide(position, Trace(game.settings, Chance("")))
    question = pause.value.question
    assert "Coast 0, Coast 1 or Coast 2" in [choice.label for choice in question.choices]
    move = game.decide(position, Trace(game.settings, Chance("", answers={question.key: ("one",)})))
    following = game.play(position, move).position
    assert (move.do, following.turn, following.seen_cards) == ("discard", HUMAN, ("one",))


def test_with_two_seats_it_plays_its_other_card_if_the_first_has_no_site():
    turns = {"seats": (ME, HUMAN), "city_turns": [ME, HUMAN] * 2, "cities": "a1"}
    assert always(position_in("cities", hands={ME: ["one", "isle"]}, **turns)).card == "isle"
    real = position_in("cities", seen_cards=["west", "east", "wide"], **turns)
    move = decided(real, answers={"city.card#1": ("one",)})
    assert (move.card, move.discard) == ("isle", "one")


def test_the_last_real_card_is_discarded_if_it_has_no_site():
    turns = {"seats": (ME, HUMAN), "city_turns": [ME, HUMAN] * 2, "cities": "a1"}
    position = position_in("cities", seen_cards=["west", "east", "wide", "isle"], **turns)
    assert always(position).cards == ("one",)


def test_a_dealt_hand_is_tried_to_its_end():
    position = position_in("cities", hands={ME: ["one", "isle"]}, city_turns=[ME], cities="a1")
    assert always(position).card == "isle"


@pytest.mark.parametrize(("era", "dice"), [("A", 3), ("B", 5), ("C", 6)])
def test_blind_bid_rolls_by_era(era, dice):
    assert decided(position_in("bids", era=era), *[2] * 6).amount == 2 * dice


def test_worked_example_more_ones_than_sixes_lose_the_highest_die():
    assert decided(position_in("bids", era="B"), 1, 1, 3, 5, 6).amount == 10


def test_more_sixes_add_dice_that_set_off_nothing_more():
    assert decided(position_in("bids"), 6, 6, 2, 6, 1, 5).amount == 21
    assert decided(position_in("bids"), 6, 2, 2, 3).amount == 13


@pytest.mark.parametrize(
    ("own", "offer", "city", "slots", "bonus"),
    [
        (company("rice0", ME, "a0"), "shipping1", "d2", 2, 1),
        (company("rice0", ME, "a0"), "shipping1", "d3", 2, 0),
        (company("rice0", ME, "a0"), "shipping1", "d2", 1, 0),
        (company("shipping0", ME, "s0"), "rice1", "d2", 2, 1),
        (company("shipping0", ME, "s0"), "rice4", "d2", 2, 0),
        (company("shipping0", ME, "s0"), "rice1", "d2", 1, 0),
    ],
)
def test_bonus_for_a_deed_that_would_connect(own, offer, city, slots, bonus):
    position = position_in("bids", own, offer=offer, cities=city, purple={"slots": slots})
    assert dice_rolled(position, 2, 2, 2, 2) == [3 + bonus]
    assert decided(position.but(bids={HUMAN: 10}), 4).amount == 14 + bonus


def test_it_halves_for_each_level_ahead_of_every_human():
    position = position_in("bids", purple={"bid": 4}, blue={"bid": 2})
    assert decided(position, 5, 5, 5).amount == 3
    assert decided(position.but(bids={HUMAN: 21}), 4).amount == 9
    assert decided(position.with_player(HUMAN, bid=3), 5, 5, 5).amount == 7


def test_of_several_humans_the_highest_bid_and_the_highest_level_count():
    position = with_humans(position_in("bids", purple={"bid": 2}, green={"bid": 2}), HUMAN, ALLY)
    assert decided(position.but(bids={HUMAN: 10, ALLY: 20}), 4).amount == 24


def test_with_no_human_it_halves_nothing():
    assert decided(with_humans(position_in("bids", purple={"bid": 3})), 5, 5, 5).amount == 15


@pytest.mark.parametrize(
    ("paid", "face", "bid"), [(10, 4, 14), (10, 3, 7), (1, 3, 0), (99, 6, 100)]
)
def test_answering_a_human_adds_or_subtracts_within_its_cash(paid, face, bid):
    assert decided(position_in("bids", bids={HUMAN: paid, ALLY: 50}), face).amount == bid


def last(bids, **more):
    order = (HUMAN, ALLY, OTHER, ME)
    return position_in("bids", order=order, bids=dict(zip(order, bids, strict=False)), **more)


def test_bidding_last_it_pays_the_least_that_keeps_its_place():
    assert decided(last([10, 12, 30]), 6).amount == 13
    assert decided(last([10, 12, 30]), 1).amount == 0
    assert decided(last([10, 12, 90], purple={"bid": 2}), 6).amount == 3


def test_bidding_last_and_level_with_a_human_it_adds_one():
    assert decided(last([1, 0, 30], blue={"bid": 2}), 4).amount == 6
    assert decided(last([1, 6, 30], blue={"bid": 2}), 4).amount == 6


def test_bidding_last_it_adds_nothing_beyond_its_cash_or_against_an_automa():
    assert decided(last([1, 0, 30], blue={"bid": 2}, purple={"cash": 5}), 4).amount == 1
    assert decided(last([10, 14, 30]), 4).amount == 11


def test_scarce_stones_go_to_the_cities_nearest_its_production():
    bought = {"d0": {"rice": 2}, "d4": {"rice": 2}}
    cities = "d0:2 d4:2 d1:3 d2:3"
    position = position_in("growth", company("rice5", ME, "a5"), cities=cities, bought=bought)
    assert always(position).cities == ("d4",)
    assert after(position, {"do": "grow", "cities": ["d4"]})[0].cities["d4"] == 3


def test_the_automa_has_no_move_once_the_game_is_over():
    with pytest.raises(IllegalMoveError, match="over"):
        decided(position_in("over"))
