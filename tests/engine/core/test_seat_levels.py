from dataclasses import replace
from random import Random

import pytest

from engine.core.chance import Chance
from engine.core.players import move_of, published_automa
from engine.core.rule_sheet import Trace
from engine.core.seat_levels import published_instead, seat_names
from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.lab.selfplay import play_out, seating
from engine.storage.presets import shipped_presets
from engine.storage.saves import read_save, write_save
from tests.playing import game_of, levels_held, new_session, next_input, play_until


@pytest.mark.parametrize(
    ("colours", "names"),
    [
        (["red"], "Red"),
        (["green"], "Green (Expert)"),
        (["yellow"], "Yellow (automa)"),
        (["green", "blue"], "Green and Blue (Expert)"),
        (["yellow", "purple"], "Yellow and Purple"),
        (["blue", "yellow"], "Blue (Expert) and Yellow (automa)"),
    ],
)
def test_a_cards_seats_are_named_with_their_levels(colours, names):
    session = new_session(seats=5)
    session.set_levels({"green": "expert", "blue": "expert"})
    assert seat_names(session.game, session.position, colours) == names


def test_a_level_is_saved_and_counts_only_once_it_has_moved(tmp_path):
    session = play_until(new_session(), lambda s: s.moves_made > 12)
    session.set_levels({"green": "strong"})
    write_save(session, path := tmp_path / "game.emptychair")
    opened = read_save(path)
    assert opened.game.level(opened.position, "green") == "strong"
    assert opened.steps[-1].text == "Green now plays as Strong"
    assert levels_held(opened)["green"] == ["published"]


def test_a_change_of_level_leaves_the_chores_listed_and_is_undone_alone():
    def chores(session):
        return [event for step in session.latest_steps for event in step.events if event.hands]

    session = play_until(new_session(), chores)
    listed, position = chores(session), session.position
    session.set_levels({"green": "strong"})
    assert chores(session) == listed
    session.undo()
    assert session.position == position


@pytest.mark.parametrize(
    ("game_id", "colour", "cause"),
    [("bus", "red", "No automa plays 'red'"), ("harbor", "black", "no level but")],
)
def test_only_an_automa_of_a_game_with_levels_can_have_one(game_id, colour, cause):
    session = new_session(game_id)
    cursor = session.cursor
    with pytest.raises(MalformedError, match=cause):
        session.set_levels({colour: "expert"})
    assert session.cursor == cursor


@pytest.mark.parametrize("game_id", [each for each in game_ids() if game_type(each).has_levels()])
def test_the_published_automa_can_stand_in_for_a_level_to_the_end(game_id):
    session, random = new_session(game_id), Random(0)
    session.set_levels(dict.fromkeys(session.position.automas, "expert"))
    while not session.is_over:
        if planner := session.next_planner():
            session.adopt(replace(planner, player=published_instead).plan())
        elif not session.is_over:
            next_input(session, random, type(session).confirm)(session)
    assert all(levels == ["published"] for levels in levels_held(session).values())


@pytest.mark.parametrize("game_id", [each for each in game_ids() if game_type(each).has_levels()])
def test_a_seat_keeps_its_variant_while_the_levels_are_not_ready(game_id):
    game, turns = game_of(game_id), []
    variant = shipped_presets(game_id)[0].variant
    seats = [s.but(variant=variant) if s.automa else s for s in seating(game, game.usual_seats)]
    play_out(game, seats, 1, observe=turns.append)
    own = [t.before for t in turns if t.move.seat in t.before.automas][-20:]
    for position in own:
        usual, instead = (Trace(game.settings, Chance("")) for _ in range(2))
        move = move_of(published_automa, game, position, usual)
        assert move_of(published_instead, game, position, instead) == move
        assert instead.settings == usual.settings
    assert own
