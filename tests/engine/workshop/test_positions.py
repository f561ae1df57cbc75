from functools import cache
from random import Random

import pytest

from engine.core.rule_sheet import Bowl
from engine.core.variant import Check, Variant
from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.lab.experiment import Cancelled
from engine.workshop.comparing import response
from engine.workshop.course import Course
from engine.workshop.draft import Draft
from engine.workshop.mattering import Quest
from engine.workshop.moments import moments_of, simulated
from tests.playing import give_input, new_session

BUS = Draft(game_type("bus"))
TABLE, FIRST = "first-action.early", "vroom.passenger.human-reaches"


@cache
def course():
    return Course.of("One", simulated(BUS, 1))


def at(found, variant):
    return response(found.course.moments[found.place], variant)


@pytest.mark.parametrize(
    ("game_id", "own_dice"), [*((each, False) for each in game_ids()), ("bus", True)]
)
def test_the_published_side_repeats_the_moves_of_a_real_game(game_id, own_dice):
    session, random = new_session(game_id, own_dice=own_dice), Random(1)
    for number in range(45):
        if number % 4 == 0 and session.pending.plans and not session.pending.pieces:
            session.roll_again()
            session.advance()
        give_input(session, random, confirm=lambda it: it.confirm())
    responses = [response(each, Variant()) for each in moments_of(session)]
    played = {step.moves_made - 1: step.move for step in session.steps if step.kind == "move"}
    made = [each for each in responses if each.moment.moves_made in played]
    assert len(made) > 5
    for each in made:
        assert session.game.write_move(each.move) == played[each.moment.moves_made]


def test_both_sides_have_the_same_dice_until_others_are_rolled():
    clock = BUS.with_faces(TABLE, ["clock"] * 6).variant
    moment = course().moments[course().stops("first-action")[0]]

    def dice(moment, variant):
        return [reason.dice for reason in response(moment, variant).reasons if reason.dice]

    assert dice(moment, clock) == dice(moment, Variant())
    other = moment.with_other_dice()
    assert dice(other, clock) == dice(other, Variant()) != dice(moment, clock)


def test_a_searching_seat_is_shown_by_the_sheet_too():
    moment = course().moments[20]
    seats = [
        seat.but(level="expert") if seat.colour == moment.seat else seat
        for seat in moment.position.seats
    ]
    expert = type(moment)(moment.game, moment.position.but(seats=(*seats,)), 1, moment.moves_made)
    assert response(expert, Variant()).written == response(moment, Variant()).written


def test_the_search_for_one_change_passes_over_the_others():
    draft = BUS.with_faces(TABLE, ["vroom"] * 6).switched(FIRST, is_on=False)
    whole, one = (Quest(draft, clause).run(course(), -1, 2) for clause in ("", FIRST))
    assert at(whole, draft.variant).move.do == "choose"
    assert at(one, draft.variant).written["do"] == at(one, Variant()).written["do"] != "choose"
    assert at(one, draft.variant).differs_from(at(one, Variant()))


def test_an_unchanged_clause_matters_where_the_move_would_be_another_without_it():
    found = Quest(BUS, FIRST).run(course(), -1, 2)
    without = at(found, BUS.switched(FIRST, is_on=False).variant)
    assert without.differs_from(at(found, Variant()))
    assert without.text in found.remark


def test_a_clause_without_a_switch_matters_where_it_applies():
    found = Quest(BUS, "first-action.late").run(course(), -1, 2)
    assert found.course.moments[found.place].position.round > BUS.settings.early_rounds


def test_a_change_without_effect_is_not_found():
    quest = Quest(BUS.limited(FIRST, [Check(word="round", at_least=0)]), most_games=1)
    assert quest.run(None, 0, 1) is None
    assert f"tried {len(course().moments)} decisions, with 1 simulated game" in quest.failure


@pytest.mark.parametrize(
    ("clause", "cause"), [("", "Nothing is"), ("first-action.rounds", "referee")]
)
def test_a_hopeless_search_is_refused(clause, cause):
    with pytest.raises(MalformedError, match=cause):
        Quest(BUS, clause)


def test_a_search_ends_at_its_next_pulse():
    def pulse():
        raise Cancelled

    with pytest.raises(Cancelled):
        (quest := Quest(BUS, FIRST)).run(None, 0, 1, pulse)
    assert quest.positions == 0


def test_every_bowl_has_odds_in_some_position():
    draft = Draft(game_type("horseless-carriage"))
    responses = [response(moment, Variant()) for moment in simulated(draft, 1)]
    bowls = [each.id for each in draft.clauses.values() if isinstance(each, Bowl)]
    reached = [bowl for bowl in bowls if any(bowl in it.trace.reached for it in responses)]
    assert len(reached) > 4
    assert [bowl for bowl in reached if not any(it.stock(bowl) for it in responses)] == []
