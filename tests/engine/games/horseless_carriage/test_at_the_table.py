"""Overruling, real cubes, corrections and whole games."""

from random import Random

import pytest

from engine.core.position import Seat
from engine.core.session import Session
from engine.errors import EmptyChairError, IllegalMoveError, MalformedError
from engine.games.horseless_carriage import corrections
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import (
    COLOURS,
    DIMENSIONS,
    PHASE_NAMES,
    Spark,
    Window,
    window_mark,
)
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on, problems
from tests.engine.games.horseless_carriage.tables import (
    CARS_ONLY,
    GAME,
    Decision,
    buyers,
    game_with,
    owning,
    shop,
    table,
)
from tests.playing import give_input, new_session, play_until


def session_at(position, own_dice=False):
    session = Session(GAME, position, seed=1, own_dice=own_dice)
    session.advance()
    return session


def alternatives(session):
    return session.game.alternatives(session.position, session.pending.placed, session.instruction)


def drop_on(session, target):
    session.overrule_piece(dict(alternatives(session))[target])
    session.advance()


def test_real_cubes_are_asked_for_together_and_each_colour_says_why_it_is_there():
    session = session_at(owning(table("research"), "green", research=3), own_dice=True)
    question = session.pending.question
    assert len(question.blanks) == 3
    assert question.choices[1].note == "the usual 1, plus 4 for the newer active track"
    session.answer(("red", "green", "blue"))
    session.advance()
    targets = [instruction.target for instruction in session.pending.plans[0].instructions]
    assert targets == ["step:speed:1", "step:range:1", "step:reliability:1"]


def test_the_setup_is_entered_from_the_table_in_three_answers():
    session = new_session("horseless-carriage", own_dice=True)
    answers = [DIMENSIONS[::-1], ("purple", "red", "green")]
    for answer in answers:
        session.answer(answer)
        session.advance()
        session.confirm()
        session.advance()
    assert [session.position.tracks, session.position.focus] == answers
    assert len(session.pending.question.blanks) == 4


@pytest.mark.parametrize(
    ("placed", "rest"), [(["red", "safety"], "range"), (["green", "range"], "speed")]
)
def test_overruling_one_marker_keeps_the_rest_of_the_draw(placed, rest):
    position = owning(table("research"), "green", research=2)
    move = Decision(position, ("red", "green"), placed=[placed]).move
    assert move.markers == (tuple(placed), ("green", rest))


def test_a_window_dropped_elsewhere_replans_the_sale_under_it():
    position = buyers(table("sell"), x0y0=2, x1y1=1)
    session = session_at(owning(position, "green", shop(), stock=2))
    with pytest.raises(IllegalMoveError, match="every niche"):
        session.overrule_piece(["Luton", [1, 1, 2, 1]])
    drop_on(session, window_mark(Window(0, 1, 2, 1)))
    assert session.position_so_far.companies["green"].windows == {"Luton": Window(0, 1, 2, 1)}
    assert session.instruction.target == "x1y1"
    session.confirm()
    assert session.position.companies["green"].wealth == 3


def test_a_spark_dropped_elsewhere_corrects_the_card_for_good_until_undone():
    position = table("reveal", year=1, face_down={"green": FaceDown(quadrant=2)})
    session = session_at(owning(position, "green", shop("truck")))
    assert session.instruction.target == "x6y1"
    drop_on(session, "x7y3")
    assert session.position.sparks == {"x7y3": {"truck": 1}}
    later = game_on(GAME.board.but(facts=session.position.facts))
    assert later.box.card(position, "green-02").sparks == ((3, 3, "truck"),)
    session.undo()
    assert session.position.facts == {}


def test_correcting_a_played_card_moves_its_sparks():
    position = table("neutral", "table", sparks={"x0y6": {"car": 1}})
    position = corrections.set_card_sparks(GAME.box, position, "red-01", [Spark(1, 1, "car")], 3)
    assert position.sparks == {"x1y5": {"car": 1}}
    assert GAME.box.card(position, "red-01").is_confirmed
    with pytest.raises(MalformedError, match="number and the types"):
        corrections.set_card_sparks(GAME.box, position, "red-01", [])


def test_every_piece_and_number_can_be_corrected():
    position = owning(table("sell"), "green", shop(), shop("truck"), shop("sports"), stock=3)
    position = corrections.add_pieces(position, "buyers", "x0y0", "truck", 2)
    position = corrections.add_pieces(position, "sparks", "x0y0", "car", 1)
    position = corrections.set_price(position, 3, 2)
    position = corrections.set_minimum(position, "safety", 1)
    position = corrections.move_track(position, "safety", 0)
    position = corrections.set_focus_slot(position, "purple", 1)
    position = corrections.set_stock(position, "green", 1, 2)
    position = corrections.set_window(position, "green", "Luton", Window(0, 0, 2, 1))
    position = corrections.set_spent(position, "green", "green-01", True)
    position = corrections.remove_mainline(position, "green", 0)
    position = corrections.remove_dealership(position, "green", "Luton")
    green = GAME.read_position(position.model_dump(mode="json")).companies["green"]
    assert (position.buyers, position.sparks) == ({"x0y0": {"truck": 2}}, {"x0y0": {"car": 1}})
    assert (position.prices[3], position.minimum(position.tracks[0])) == (2, 1)
    assert position.focus == ("purple", "green", "red")
    assert (green.stock, green.windows, green.spent) == ((2, 3), {}, ("green-01",))
    assert [dealership.mainlines for dealership in green.factory.dealerships] == [(0,), (1,)]


def test_a_seat_given_the_move_decides_again():
    position = table("focus", claims={"red": 1}, done=("red",))
    position = GAME.resume(corrections.set_turn(position, "red")).position
    assert (position.turn, position.claims) == ("red", {})


@pytest.mark.parametrize("phase", PHASE_NAMES)
def test_play_goes_on_from_any_phase(phase):
    session = play_until(new_session("horseless-carriage"), lambda s: s.position.phase == "sell")
    session.correct(corrections.set_phase(session.position.but(year=6), phase))
    session.advance()
    assert play_until(session, lambda s: s.is_over).position.year in (6, 7)


def test_an_odd_factory_gets_a_warning_and_the_automa_still_builds():
    position = owning(table("build"), "green", shop(speed=9), shop())
    position = corrections.remove_dealership(position, "green", "Luton")
    assert len(GAME.oddities(position)) == 2
    assert Decision(position, "red").after.factory("green").research == 2


@pytest.mark.parametrize(
    "changes",
    [
        {"buyers": {"x9y9": {"car": 1}}},
        {"tracks": ("speed",) * 5},
        {"focus": ("red",)},
        {"claims": {"red": 9}},
        {"facts": {"sparks:red-01": "nonsense"}},
        {"face_down": {"red": FaceDown(quadrant=1, card="red-99")}},
    ],
)
def test_a_position_that_names_what_does_not_exist_is_refused(changes):
    with pytest.raises(EmptyChairError, match="does not exist"):
        session_at(table("focus", "red")).correct(table("focus", **changes))


def test_a_broken_board_says_what_it_lacks():
    board = GAME.board
    assert "63 niches" in problems(board.but(regions=board.regions[1:]))[0].text
    assert "bonus for" in problems(board.but(sheet=board.sheet | {"bonuses": {}}))[0].text


def test_a_game_finishes_with_pieces_dropped_on_any_alternative():
    session, random, drops = new_session("horseless-carriage", seed=2), Random(2), 0
    while not session.is_over:
        if session.instruction and (others := alternatives(session)):
            assert (session.instruction.target, session.instruction.part) in others
            session.overrule_piece(random.choice(others).part)
            session.advance()
            drops += 1
        else:
            give_input(session, random)
        assert GAME.oddities(session.position) == []
    assert drops > 50


@pytest.mark.parametrize("game", [GAME, CARS_ONLY], ids=["trucks", "cars only"])
@pytest.mark.parametrize(("seats", "humans"), [(3, 1), (3, 2), (4, 2), (5, 1)])
def test_self_play_finishes_and_everyone_sells(game, seats, humans):
    seated = [Seat(colour=c, automa=i >= humans) for i, c in enumerate(COLOURS[:seats])]
    playout = play_out(game, seated, seed=seats + humans)
    assert playout.failure == ""
    assert all(standing.total > 0 for standing in playout.standings)


@pytest.mark.parametrize("end", ["minimum", "maximum"])
def test_self_play_finishes_with_every_number_at_its_bound(end):
    fields = GAME.settings_type.model_json_schema()["properties"]
    game = game_with(**{name: field[end] for name, field in fields.items() if end in field})
    seated = [Seat(colour=colour, automa=colour != "red") for colour in COLOURS[:3]]
    assert play_out(game, seated, seed=1).failure == ""


def test_a_correction_can_be_forgotten():
    game = game_on(GAME.board.but(facts={"sparks:red-01": '[[1,1,"car"]]'}))
    forgotten = table("focus", facts={"sparks:red-01": ""})
    assert game.unknown_ids(forgotten) == []
    assert game.box.card(forgotten, "red-01") == GAME.box.cards["red-01"]
