"""Cards, the strip, and the sentence with which Why opens."""

import pytest

from engine.core.card import Card
from engine.games.wireless.moves import DeclareEnd, EndTurn
from engine.lab.selfplay import play_out, seating
from tests.engine.games.wireless.tables import turn
from tests.playing import game_of


@pytest.mark.parametrize("seed", range(4))
def test_every_move_has_a_reason_and_a_place_on_the_strip(seed):
    game, turns = game_of("wireless"), []
    assert not play_out(game, seating(game, 2), seed, observe=turns.append).failure
    for each in turns:
        names, current = game.phase_strip(each.before)
        is_automas = each.written["seat"] == each.before.automa
        assert (names[current] in ("Your turn", "Scoring")) != is_automas
        if is_automas:
            assert [r for r in each.trace.reasons if r.kind == "summary"] == each.trace.reasons[-1:]


def test_a_modulation_and_what_it_gains_are_one_card():
    session = turn("modulation", {"location.3.nearer": "flag"}, laid=(3, 5)).session
    session.advance()
    while question := session.pending.question:
        session.answer((question.choices[0].value,))
        session.advance()
    plans = session.pending.plans
    assert [plan.move["do"] for plan in plans] == ["send", "discard", "gain"]
    assert Card(session).headline() == (
        "Modulation from Location 3",
        "Take 2 Signals from its Ready area.",
    )
    assert plans[0].reasons[-1].text == (
        "It drew Modulation, and 3 is the lowest Modulated tile on the map."
    )


def test_a_lost_bonus_says_what_was_lacking():
    table = turn("modulation", {"location.3.nearer": "flag"}, laid=(3,), flags=3)
    table.session.own_dice = False
    assert table.run().reasons[-1].text == "It has used all its Flags."


def test_the_last_round_follows_the_declared_end():
    table = turn("funding", turn="red")
    game, position, warnings = table.game, table.position, []
    for move in (DeclareEnd(seat="red"), EndTurn(seat="red")):
        warnings.append(game.last_round_warning(position))
        position = game.play(position, move).position
    assert [*warnings, game.last_round_warning(position)] == [
        "",
        "One more round follows",
        "Last round",
    ]
    assert "running out" in game.last_round_warning(
        table.position.but(stacks={"D": {"funding": 2}})
    )


@pytest.mark.parametrize(
    ("nearer", "places"),
    [
        ("flag", ["the nearer Signal’s Location", "Location 9"]),
        ("no bonus", ["Location 9"]),
    ],
)
def test_each_flag_names_its_location_and_is_a_numbered_piece_of_its_own(nearer, places):
    facts = {"location.3.nearer": nearer, "location.3.farther": "9", "location.9.bonus": "flag"}
    session = turn("modulation", facts, laid=(3,)).session
    session.advance()
    told = [step.instruction for step in Card(session).steps]
    assert [each.text for each in told[2:]] == [f"Give it a Flag for {place}" for place in places]
    assert all(each.target for each in told)
    assert all(each.piece for each in told[2:])
