"""Cards, the strip, and the sentence with which Why opens."""

import pytest

from engine.core.card import Card
from engine.games.harbor.components import Icon
from engine.games.harbor.moves import Sail
from engine.lab.selfplay import play_out, seating
from tests.engine.games.harbor.tables import AUTOMA, Decision, docked, harbor, ship, table
from tests.playing import game_of, new_session, play_until


@pytest.mark.parametrize("seed", range(3))
def test_every_move_has_a_reason_and_only_the_last_round_a_warning(seed):
    game, turns = game_of("harbor"), []
    assert not play_out(game, seating(game, 2 + seed), seed, observe=turns.append).failure
    for turn in turns:
        position = turn.before
        if turn.written["seat"] == position.automa:
            assert [r for r in turn.trace.reasons if r.kind == "summary"] == turn.trace.reasons[-1:]
        is_last = position.round == turns[-1].before.round and position.phase != "scoring"
        assert bool(game.last_round_warning(position)) == is_last


def test_no_round_is_called_the_last_while_their_number_is_unknown():
    assert harbor().last_round_warning(table(round=19)) == ""
    assert harbor().phase_strip(table(phase="voyage")) == (
        ("Rolling", "Draft", "Actions", "Voyage", "End of the round"),
        3,
    )


def test_a_draft_shares_its_card_with_the_marker_and_the_card_that_it_gains():
    def deeds(session):
        return [plan.move["do"] for plan in session.pending.plans]

    session = play_until(new_session("harbor"), lambda s: "take" in deeds(s))
    assert {"draft", "advance"} < set(deeds(session))
    die = session.pending.plans[deeds(session).index("draft")].move["die"]
    assert Card(session).headline().text.endswith(f"drafts the {die['colour']} {die['face']}")


def test_a_voyage_adds_up_its_prestige():
    sails = [Sail(seat=AUTOMA, dock=dock, segment=1, prestige=2 * dock) for dock in (1, 2)]
    text, supply = harbor(app_keeps_board=False).headline(table(), sails)
    assert text == "Black sails 2 Ships"
    assert supply.startswith("Give it 6 Prestige")


@pytest.mark.parametrize(
    ("colour", "ground"),
    [("blue", "top colour"), ("yellow", "bottom colour"), ("red", "none in its Governor’s")],
)
def test_why_names_the_colour_that_counted(colour, ground):
    position = table(icons=(Icon(kind="ship"),), displays={"ship": (ship(colour),)})
    assert ground in Decision(position).summary.text


@pytest.mark.parametrize("own_dice", [False, True])
def test_the_next_roll_waits_until_the_player_has_finished_their_own_voyage(own_dice):
    session = new_session("harbor", own_dice=own_dice)
    play_until(session, lambda s: s.position.step == "voyage" and s.position.round == 2)
    assert Card(session).steps[-1].instruction.text.startswith("Play out your own Voyage")
    session.confirm()
    session.advance()
    assert (session.position.round, session.position.step) == (3, "roll")
    if own_dice:
        assert session.pending.question.text.endswith("2 red, 2 green, 1 blue and 1 yellow")


def test_the_retiring_ship_is_named_before_the_new_one():
    docks = docked(ship("green"), ship(size=2), ship(size=2))
    position = table(icons=(Icon(kind="ship"),), displays={"ship": (ship("blue"),)}, docks=docks)
    assert Decision(position).told.startswith("Retire the green Ship of size 1 from dock 1, and")
