"""Correcting the table: anything goes, and the game goes on."""

from random import Random

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError, MalformedError
from engine.games.indonesia import corrections as fix
from engine.games.indonesia.terms import ERAS, PHASE_NAMES, TRACKS
from tests.engine.games.indonesia.strait import ALLY, HUMAN, ME, after, company, position_in, strait
from tests.engine.games.indonesia.test_records import played

GAME = strait()
RICE = company("rice0", ME, "a0"), company("rice2", HUMAN, "a2")


def auction():
    position = position_in("mergers", *RICE, purple={"mergers": 2})
    return after(position, {"do": "merge", "companies": ["rice0", "rice2"], "bid": 40})[0]


@pytest.mark.parametrize(
    "upset",
    [
        lambda p: fix.add_piece(GAME.isles, p, "rice0", "c0"),
        lambda p: fix.set_auction_bid(p, HUMAN, 102),
    ],
)
def test_an_upset_auction_goes_back_to_its_announcer(upset):
    position = GAME.resume(upset(auction())).position
    assert (position.phase, position.turn, position.auction) == ("mergers", ME, None)


def test_an_auction_survives_a_correction_that_leaves_it_sound():
    position = fix.set_city(auction(), "d0", 2)
    assert GAME.resume(position).position == position


def test_an_auction_is_settled_once_the_last_challenger_is_marked_as_out():
    position = fix.set_auction_bid(auction(), ME, 42)
    for seat in position.order_from(ME)[1:]:
        position = fix.set_out(position, seat, True)
    assert [c.owner for c in GAME.resume(position).position.companies.values()] == [ME]
    back_in = GAME.resume(fix.set_out(position, HUMAN, False)).position
    assert (back_in.phase, back_in.turn) == ("auction", HUMAN)


def test_a_piece_replaces_what_was_on_its_area():
    position = fix.set_city(position_in("bids", *RICE), "a0", 2)
    assert (position.cities, position.companies["rice0"].places) == ({"a0": 2}, ())
    position = fix.add_piece(GAME.isles, fix.set_bought(position, "a0", "rice", 1), "rice2", "a0")
    assert (position.cities, position.bought) == ({}, {})
    assert fix.remove_piece(position, "rice2", "a2").companies["rice2"].places == ("a0",)


def test_deeds_are_joined_split_and_put_back():
    joined = fix.join_companies(position_in("bids", *RICE), "rice2", "rice0")
    assert [(c.owner, c.size) for c in joined.companies.values()] == [(HUMAN, 2)]
    split = fix.set_deed(GAME.isles, joined, "rice0", owner=ALLY)
    assert {k: c.size for k, c in split.companies.items()} == {"rice2": 2, "rice0": 0}
    assert fix.set_deed(GAME.isles, split, "rice0", on_offer=True).offer == ("rice0",)


def test_giving_a_seat_the_move_takes_back_its_bid():
    position = fix.set_turn(after(position_in("bids"), {"do": "bid", "amount": 9})[0], ME)
    assert GAME.resume(position).position == position_in("bids")


def test_an_odd_table_is_a_warning_and_an_unknown_id_is_refused():
    position = fix.set_city(position_in("bids", RICE[0], company("rice1", ME, "b0")), "c3", 1)
    said = " ".join(GAME.oddities(position))
    assert all(text in said for text in ("2 companies", "touches another rice", "inland"))
    with pytest.raises(MalformedError, match="the area 's0'"):
        GAME.read_position(position.but(cities={"s0": 1}).model_dump(mode="json"))


def any_correction(isles, position, random):
    pick, deeds = random.choice, [*isles.deeds]
    seat, owned = pick(position.colours), pick([*position.companies] or deeds)
    return pick(
        [
            lambda: fix.set_city(position, pick(isles.areas), random.randrange(4)),
            lambda: fix.set_bought(position, pick(isles.areas), "rice", random.randrange(5)),
            lambda: fix.add_piece(isles, position, owned, pick(isles.areas + isles.seas)),
            lambda: fix.set_deed(
                isles, position, pick(deeds), owner=pick([seat, None]), on_offer=True
            ),
            lambda: fix.join_companies(position, owned, pick(deeds)),
            lambda: fix.set_card(position, pick([*isles.cards]), holder=seat),
            lambda: fix.set_order(position, position.order[::-1]),
            lambda: fix.set_removal(position, owned, random.randrange(3)),
            lambda: fix.set_phase(isles, position, pick([*PHASE_NAMES])),
            lambda: fix.set_turn(position, seat),
            lambda: position.with_player(seat, cash=random.randint(-20, 300)),
            lambda: position.with_player(seat, **{pick(TRACKS): random.randint(1, 5)}),
            lambda: position.but(era=pick(ERAS)),
        ]
    )()


@pytest.mark.parametrize("seed", range(16))
def test_the_automa_plays_on_after_any_corrections(seed):
    game, positions = played("07")
    random = Random(seed)
    position = game.with_automas(random.choice(positions), positions[0].colours[seed % 2 :])
    for _ in range(12):
        try:
            corrected = any_correction(game.isles, position, random)
        except IllegalMoveError:
            continue
        position = game.resume(game.read_position(corrected.model_dump(mode="json"))).position
        assert game.prompt(position).text
        assert all(game.oddities(position))
        if game.app_decides(position):
            move = game.decide(position, Trace(game.settings, Chance(str(seed))))
            assert game.instructions(position, move)
            position = game.play(position, move).position
