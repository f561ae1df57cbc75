"""Casual, Strong and Expert: what they may do, what they may know, and what they find."""

import re

import pytest

from engine.core.chance import Unanswered
from engine.core.levels import SEARCH_LEVELS
from engine.core.opponents import Search
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.moves import Pass, PlaceCard, Sell, TakeSlot
from engine.games.horseless_carriage.opponents.model import Model
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import Marker, Spark, Window
from tests.engine.games.horseless_carriage.opponents.games import Searched, at, edited, turns_of
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    CARS_ONLY,
    GAME,
    Decision,
    buyers,
    game_with,
    owning,
    played,
    refused,
    shop,
    steps,
    table,
)

GAMES = [
    (GAME, "expert published random"),
    (CARS_ONLY, "casual strong published random"),
    (game_with(most_mainlines=2, most_research=3, free_planning=0), "strong casual casual"),
    (edited(), "casual strong published random casual"),
]


def searched_turns(game, line_up):
    turns = (turn for turn in turns_of(game, line_up) if not game.is_tables_move(turn.before))
    return [turn for turn in turns if game.level(turn.before, turn.move.seat) in SEARCH_LEVELS]


@pytest.mark.parametrize(("game", "line_up"), GAMES)
def test_a_build_stays_within_the_published_allowances(game, line_up):
    builds = [turn for turn in searched_turns(game, line_up) if turn.move.do == "build"]
    rules = game.settings
    assert len(builds) > 2
    for turn in builds:
        old, new = turn.before.factory(turn.move.seat), turn.move.factory
        research = new.research - old.research
        marketing = sum(each.marketing for each in gains(old, new).dealerships)
        assert len(new.mainlines) - max(1, len(old.mainlines)) + research + marketing <= 1
        assert new.planning - old.planning == rules.free_planning + research
        assert len(new.mainlines) <= rules.most_mainlines
        assert new.research <= rules.most_research
        assert turn.trace.reached.count("equipping.loss") == len(new.mainlines)


@pytest.mark.parametrize(("game", "line_up"), GAMES)
def test_every_piece_has_a_sentence_in_the_games_words(game, line_up):
    for turn in searched_turns(game, line_up):
        said = [reason for reason in turn.trace.reasons if reason.kind == "summary"]
        for reason in said:
            assert re.fullmatch(r"[A-Z][^{}%]+[^ ]\.", reason.text)
        if turn.move.do in ("research", "sell"):
            targets = [each.target for each in game.instructions(turn.before, turn.move)]
            assert [reason.marks for reason in said] == [(target,) for target in targets]


def building():
    position = steps(owning(table("build"), "green", shop()), speed=[0, 3], range=[0, 3])
    return buyers(position.but(year=7), x5y1=3)


def test_real_cubes_are_asked_for_and_decide_the_parts():
    position = owning(building(), "green", shop(), research=6)
    game = game_with(most_mainlines=1)
    with pytest.raises(Unanswered) as pause:
        Searched(position, game=game, own_dice=True)
    question = pause.value.question
    assert {choice.value: choice.count for choice in question.choices} == {"red": 3, "green": 3}
    drawn = Searched(position, game=game, own_dice=True, answers={question.key: ("red", "red")})
    assert drawn.move.factory.mainlines[0].specs == {"speed": 1, "range": 3}


def test_the_tiles_are_chosen_before_the_parts_are_drawn():
    def built(cube):
        answers = {}
        while True:
            try:
                return Searched(building(), own_dice=True, answers=answers).move.factory
            except Unanswered as pause:
                answers[pause.question.key] = (cube, cube)

    lucky, unlucky = built("green"), built("red")
    assert lucky != unlucky
    assert lucky.but(mainlines=()) == unlucky.but(mainlines=())


def placing():
    turns = turns_of(GAME, "expert published random")
    position = next(t.before for t in turns if t.before.phase == "cards" and t.before.year == 3)
    return position.but(turn="red", done=("green", "purple"))


def test_the_other_cards_do_not_change_its_move():
    def seen(green, purple):
        lying = {"green": FaceDown(quadrant=2, picked=green)}
        lying["purple"] = FaceDown(quadrant=1, card=purple)
        return Searched(placing().but(face_down=lying), game=game_with.__wrapped__())

    first, second = seen("green-11", "purple-16"), seen("green-15", "purple-12")
    assert (first.move, first.why) == (second.move, second.why)


def test_its_card_is_picked_with_the_quadrant_and_stays_secret_until_it_is_revealed():
    position = placing().but(face_down={}, done=())
    placed = Searched(position)
    card = BOX.cards[placed.move.picked]
    told = [placed.why, GAME.narrate(position, placed.move), GAME.record_move(placed.move)]
    told += [GAME.instructions(position, placed.move), GAME.inventory(placed.after)]
    assert card.id not in str(told)
    assert card.name not in str(told)
    assert GAME.seen_by_seat_to_move(placed.after).face_down["red"].picked is None
    revealing = placed.after.but(phase="reveal", turn="red", done=())
    assert {Searched(revealing, seed=seed).move.card for seed in "123"} == {card.id}


def test_it_cannot_pick_a_card_that_it_may_not_play():
    refused(table("cards"), PlaceCard(seat="green", quadrant=1, picked="green-17"), "before year 4")


def test_it_searches_with_the_sparks_that_the_player_has_corrected():
    model, position = Model(BOX), table("cards")
    corrected = BOX.with_sparks(position, "green-01", [Spark(3, 3, "car")])
    niches = [model.table(each)["spark"][0, 1, 0, 0, 1] for each in (position, corrected)]
    assert niches == [8 * 1 + 2, 8 * 3 + 3]


def last_sales():
    """Green can serve both niches, and Red only the cheaper, which would win Red the game."""
    position = owning(
        table("sell", year=7), "green", shop(speed=2, range=1), shop("sports", speed=2)
    )
    position = owning(position, "red", shop(speed=1, range=1))
    position = buyers(buyers(position, x0y0=1), "sports", x5y0=1)
    return position.with_company("red", wealth=7)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_it_first_takes_the_buyer_whom_a_rival_needs(level):
    sale = Searched(last_sales(), level)
    assert sale.move.niche == "x0y0"
    assert sale.why.endswith(
        "Green earns $3 from buyers whom Red could have served; "
        "second came Dunstable’s sale for $6 in column 6, row 1."
    )


def test_any_move_can_be_judged():
    take = Sell(seat="green", dealership="Luton", niche="x0y0", window=Window(0, 0, 2, 1))
    leave = Sell(seat="green", dealership="Dunstable", niche="x5y0", window=Window(4, 0, 2, 1))
    trial = GAME.make_judge().trial(last_sales(), "green", Search("expert", "1"))
    good, bad = trial.outcomes(take, 4), trial.outcomes(leave, 4)
    assert good.win_chance > 0.95 > 0.1 > bad.win_chance


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_it_pays_for_the_slot_without_which_it_would_sell_nothing(level):
    position = steps(table("focus", year=7, minimums={"speed": 1}), speed=[2], range=[2])
    position = buyers(owning(position, "green", shop(), stock=4), x0y0=4)
    position = position.but(done=("red", "purple"))
    assert Searched(position, level).move == TakeSlot(seat="green", slot=1)


def test_it_does_not_pay_for_the_slot_that_is_left_to_it():
    position = table("focus", claims={"red": 1, "purple": 3}).with_company("green", gantt=9)
    assert Searched(position).move == Pass(seat="green")


def tiles(build):
    return [mainline.type for mainline in build.factory.mainlines], build.factory.research


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_its_opening_varies_with_the_seed(level):
    opening = [turn.before for turn in searched_turns(*GAMES[0])[:3]]
    moves = ([Searched(p, level, seed=seed).move for p in opening] for seed in "12345")
    choices = ([research, focus, tiles(build)] for research, focus, build in moves)
    assert len({*map(str, choices)}) > 1


def test_research_goes_on_from_the_markers_that_are_down():
    position = owning(table("research"), "green", shop(), research=3)
    first, second, third = Searched(position, "strong").move.markers
    assert Searched(position, "strong", placed=[[*third]]).move.markers == (third, first, second)
    markers = Searched(position, "strong", placed=[["red", "safety"]]).move.markers
    assert (markers[0], len(markers)) == (Marker("red", "safety"), 3)


def test_a_sale_goes_through_the_window_that_is_down():
    position = buyers(last_sales(), x2y2=1)
    move = Searched(position, placed=[["Luton", [2, 2, 1, 2]]]).move
    assert (move.dealership, move.window, move.niche) == ("Luton", (2, 2, 1, 2), "x2y2")


def test_the_level_can_change_between_picking_a_card_and_revealing_it():
    position = owning(table("cards", done=("red", "purple")), "green", shop())
    by_draw = played(position, Decision(position).move)
    assert Searched(by_draw).after.companies["green"].spent
    assert Decision(Searched(position).after).after.companies["green"].spent


def test_a_level_in_a_humans_seat_keeps_to_the_shared_supply():
    position = owning(table("build", turn="red"), "red", shop(), research=15, planning=18)
    built = Searched(position, "strong").move.factory
    assert (built.research, built.planning) == (15, 18)
    assert len(built.mainlines) + built.dealerships[0].marketing == 2


def test_a_published_automa_helps_no_searching_seat_with_research():
    position = owning(table("research"), "green", research=3)
    cubes = ("red", "red", "green")
    assert Marker("purple", "speed") in Decision(position, cubes).move.markers
    markers = Decision(at(position, purple="casual"), cubes).move.markers
    assert {marker.seat for marker in markers} == {"green"}


def test_a_published_automa_spites_a_searching_seat():
    position = owning(owning(table("sell"), "purple", shop()), "green", shop(speed=2))
    position = buyers(position, x0y0=1, x5y0=1)
    assert Decision(position, "red").move.niche == "x5y0"
    assert Decision(at(position, purple="casual"), "red").move.niche == "x0y0"
