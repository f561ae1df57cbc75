"""Casual, Strong and Expert."""

from functools import cache
from random import Random

import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.levels import SEARCH_LEVELS
from engine.core.opponents import Search
from engine.core.players import at_level, automa_at_its_level, move_of
from engine.core.rule_sheet import Trace
from engine.games.indonesia import parts
from engine.games.indonesia.merger_sums import MergerSums
from engine.games.indonesia.moves import (
    Discard,
    Grow,
    Merge,
    Operate,
    Pass,
    Raise,
    Remove,
    Research,
)
from engine.games.indonesia.opponents import bidding, charting
from engine.games.indonesia.position import Auction, Removal
from engine.games.indonesia.rules.mergers import under_auction
from engine.lab.line_up import seats_of
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on, shipped_boards
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    board,
    company,
    decided,
    position_in,
    strait,
)

OIL = company("oil0", ME, "a0 c0"), company("oil2", HUMAN, "a2 c2")
LINE = company("shipping0", ALLY, "s0 s1 s2")
HULLS = {ALLY: {"hull": 4}}


def weighed(position, level="expert", seed="1", placed=()):
    """Return the options, each of which the referee must accept."""
    options = strait().opponents.weigh(position, Search(level, seed, (*placed,)))
    for option in options:
        strait().play(position, option.move)
    return options


def chosen(position, *arguments, **more):
    return weighed(position, *arguments, **more)[0].move


def why(position):
    trace = Trace(strait().settings, Chance(""))
    move_of(at_level("expert"), strait(), position, trace)
    return trace.reasons[-1].text


def auction_at(bid, bidder=HUMAN, **fields):
    auction = Auction(companies=("oil0", "oil2"), announcer=bidder, step=4, bid=bid, bidder=bidder)
    fields = {"era": "C", "cities": "d0:3 d2:3", ME: {"cash": 900}, HUMAN: {"cash": 800}} | fields
    return position_in("auction", *OIL, LINE, auction=auction, **HULLS, **fields)


@cache
def self_play(board_number, line_up, **settings):
    game, turns = game_on(shipped_boards("indonesia")[board_number], settings), []
    assert not play_out(game, seats_of(game, line_up.split()), 1, observe=turns.append).failure
    return game, turns


def usual_game():
    return self_play(0, "strong casual published random", app_deals=True)


@pytest.mark.parametrize(
    ("board_number", "line_up", "settings"),
    [
        (1, "casual strong", {}),
        (2, "casual casual published", {"difficulty": "hard", "expected_fees": 40, "pass_from": 2}),
        (0, "casual published casual random casual", {"subsidy": 100}),
    ],
)
def test_they_finish_games_on_any_board_and_say_why(board_number, line_up, settings):
    game, turns = self_play(board_number, line_up, **settings)
    searched = [t for t in turns if game.level(t.before, t.move.seat) in SEARCH_LEVELS]
    assert len(searched) > 30
    for turn in searched:
        (summary,) = (reason.text for reason in turn.trace.reasons if reason.kind == "summary")
        assert summary[0].isupper()
        assert summary.endswith(".")


def test_any_seats_move_can_be_weighed_and_put_into_words():
    game, turns = usual_game()
    judge = game.make_judge()
    for turn in turns[::3]:
        trial = judge.trial(turn.before, turn.move.seat, Search("casual", "1"))
        assert 0 <= trial.outcomes(turn.move, 1).win_chance <= 1
        assert judge.purpose(turn.before, turn.move).endswith(".")


def test_other_seats_cards_change_neither_a_move_nor_a_chance():
    game, turns = usual_game()
    for position in (turn.before for turn in turns[:40:3]):
        others = [seat for seat in position.order if seat != position.turn]
        passed_on = dict(zip(others, map(position.hands.get, others[1:] + others[:1]), strict=True))
        views = position, position.but(hands=position.hands | passed_on)
        one, other = (game.opponents.weigh(view, Search("strong", "1")) for view in views)
        assert one == other


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_the_opening_varies_with_the_seed(level):
    game, turns = usual_game()
    firsts = [next(t.before for t in turns if t.move.do == do) for do in ("city", "acquire")]
    openings = {
        tuple(
            game.opponents.weigh(position, Search(level, str(seed)))[0].move for position in firsts
        )
        for seed in range(8)
    }
    assert len(openings) > 1


def test_a_real_card_is_asked_for_and_its_city_placed():
    game, position = strait(opponent="strong"), position_in("cities", city_turns=(ME, HUMAN))
    with pytest.raises(Unanswered) as pause:
        move_of(automa_at_its_level, game, position, Trace(game.settings, Chance("")))
    trace = Trace(game.settings, Chance("", answers={pause.value.question.key: ("isle",)}))
    move = move_of(automa_at_its_level, game, position, trace)
    assert (move.card, move.area) == ("isle", "d0")
    blocked = position.but(cities={"d0": 1})
    trace = Trace(game.settings, Chance("", answers={pause.value.question.key: ("isle",)}))
    assert move_of(automa_at_its_level, game, blocked, trace) == Discard(seat=ME, cards=("isle",))


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_it_buys_a_company_below_its_earnings_and_sells_one_above_them(level):
    # Four oil earn 280 in the last round.
    assert isinstance(chosen(auction_at(160), level), Raise)
    assert chosen(auction_at(400), level) == Pass(seat=ME)


def test_its_raises_are_jumps_that_grow_with_each_bid():
    position = auction_at(200)
    first = bidding.raises(position)[0].bid
    calls = ((ME, 5), (HUMAN, 1)) * 2
    third = bidding.raises(position.but(auction=position.auction.but(calls=calls)))[0].bid
    assert (first, third) == (220, 240)


def test_it_bids_no_more_than_shuts_the_richest_rival_out():
    position = auction_at(160, **{HUMAN: {"cash": 167}})
    assert [move.bid for move in bidding.raises(position)] == [164]
    assert why(position) == (
        "No seat can top this bid, so it pays others 82 for 4 areas of oil. "
        "Its second choice was to pass."
    )


def test_it_outbids_another_automa_where_the_published_one_colludes():
    position = auction_at(160, ALLY, **{HUMAN: {"cash": 0}})
    position = position.with_player(ALLY, cash=300, slots=2)
    assert decided(position) == Pass(seat=ME)
    assert isinstance(chosen(position), Raise)


def test_a_published_automa_treats_a_searching_seat_as_a_human():
    position = auction_at(160, ALLY, **{HUMAN: {"cash": 0}})
    position = position.with_player(ALLY, cash=300, slots=2)
    seats = [seat.but(level="expert") if seat.colour == ALLY else seat for seat in position.seats]
    assert decided(position.but(seats=(*seats,)), 1, 1, 1) == Raise(seat=ME, bid=164)


def test_the_sums_give_no_odds_of_scaring_a_searching_seat():
    position = auction_at(160, ME, turn=HUMAN)

    def roll(**settings):
        game, merger = strait(**settings), under_auction(position)[1]
        return MergerSums(game.isles, game.settings, position, merger).intimidation(168)

    assert roll().dice == 2
    assert roll(opponent="casual") is None


def test_it_announces_the_merger_that_wins_the_game():
    rich = {ME: {"cash": 200, "mergers": 2}, HUMAN: {"cash": 100, "bank": 150}}
    position = position_in("mergers", *OIL, LINE, era="C", cities="d0:3 d2:3", **HULLS, **rich)
    best, *others = weighed(position)
    assert isinstance(best.move, Merge)
    assert best.win_chance > next(o.win_chance for o in others if o.move == Pass(seat=ME)) + 0.2


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_it_raises_the_hull_that_holds_back_its_last_sale(level):
    companies = company("oil0", ME, "a0 c0 c1"), company("shipping0", ALLY, "s0")
    position = position_in("research", *companies, cities="d0:3", era="C")
    assert chosen(position, level) == Research(seat=ME, track="hull", beneficiary=ALLY)
    assert why(position).startswith("More of its oil can be sold on Green’s ships.")


@pytest.mark.parametrize("move", [Pass(seat=ME), Raise(seat=ME, bid=164)])
def test_a_call_in_an_auction_names_and_marks_its_merger(move):
    position, game = auction_at(160), strait()
    merger = under_auction(position)[1]
    assert game.make_judge().name(position, move).endswith(f" for {merger.name(game.isles)}")
    assert [each.marks for each in game.instructions(position, move)] == [merger.places]


def test_it_sells_where_a_rival_would_have():
    lines = company("shipping0", ALLY, "s0 s1"), company("shipping2", ALLY, "s2")
    oil = company("oil1", ME, "b1"), company("oil3", HUMAN, "a3 b2")
    position = position_in("operations", *lines, *oil, cities="d0 d2", era="C")
    assert [good.to for good in chosen(position).ship] == ["d2"]
    assert "before Blue’s oil can take the buyers" in why(position)


def test_in_a_slow_game_it_never_passes_over_a_deed():
    position = position_in("acquisitions", offer="oil0 rice1 spice2")
    assert Pass(seat=ME) in [option.move for option in weighed(position)]
    assert Pass(seat=ME) not in [option.move for option in weighed(position.but(round=4))]


def test_in_a_slow_game_with_every_slot_full_it_merges():
    companies = (*OIL, LINE, company("rice5", OTHER, "a5"))
    rich = {ME: {"cash": 200, "mergers": 2}}
    position = position_in("mergers", *companies, offer="rice3 spice4", round=4, **rich)
    assert {option.move.do for option in weighed(position)} == {"merge"}


def test_it_buys_no_area_in_the_last_round():
    assert chosen(position_in("operations", OIL[0], era="C")).expand == ()


def test_every_option_begins_with_the_pieces_that_are_down():
    line, pace = company("shipping0", ME, "s0"), {ME: {"expansion": 2}}
    operating = position_in("operations", line, OIL[0], cities="d2", offer="rice4 oil5", **pace)
    options = weighed(operating, placed=[parts.expansion("shipping0", "s0")])
    assert {(o.move.company, o.move.expand[0]) for o in options} == {("shipping0", "s0")}
    stopped = chosen(operating, placed=[parts.stop("shipping0")])
    assert stopped == Operate(seat=ME, company="shipping0")

    siap_faji = company("rice0 spice1", ME, "a0 b0 a1 b1 a2 b2", kind="siap-faji")
    removal = Removal(company="rice0", keep=3, announcer=ME)
    shrinking = position_in("removal", siap_faji, removal=removal, era="B")
    (option,) = weighed(shrinking, placed=["b1"])
    assert option.move == Remove(seat=ME, areas=("b1", "a2", "b2"))

    growing = position_in("growth", cities="d0:2 d1:2 d2:2 d3:3")
    moves = {option.move for option in weighed(growing, placed=["d2"])}
    assert moves == {Grow(seat=ME, cities=("d2", other)) for other in ("d0", "d1")}


def odd(position, isles, random):
    """Return the position with some of what a correction can do to it."""
    for seat in position.order:
        levels = {track: random.randint(1, 5) for track in ("slots", "mergers", "expansion")}
        position = position.with_player(seat, cash=random.choice([-50, 0, 300, 900_000]), **levels)
    for each in position.companies.values():
        places = isles.seas if each.is_shipping else isles.areas
        if random.random() < 0.4:
            position = position.with_company(
                each.but(places=(*random.sample(places, random.choice([0, 9, 20])),))
            )
    cities = dict.fromkeys(random.sample(isles.areas, random.choice([0, 3, 30])), 3)
    offer = random.sample(sorted(isles.deeds), 5)
    return position.but(cities=position.cities | cities, offer=(*offer,), era=random.choice("ABC"))


def test_odd_positions_get_a_legal_move():
    (game, turns), random = usual_game(), Random(1)
    for turn in turns[::3]:
        position = game.resume(odd(turn.before, game.isles, random)).position
        if game.to_move(position):
            trace = Trace(game.settings, Chance(""))
            assert game.play(position, move_of(at_level("casual"), game, position, trace))


def test_a_board_too_large_for_the_model_is_still_played(monkeypatch):
    monkeypatch.setattr(charting, "MEMBERS", 5)
    game = game_on(board(), {"opponent": "expert"})
    assert isinstance(game.opponents.weigh(auction_at(160), Search("expert", "1"))[0].move, Raise)
    position = position_in("operations", company("shipping0", ME, "s0"), **{OTHER: {"cash": 0}})
    search = Search("expert", "1", (parts.expansion("shipping0", "s1"),))
    assert game.opponents.weigh(position, search)[0].move.expand == ("s1",)
