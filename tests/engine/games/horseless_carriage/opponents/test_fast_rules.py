"""The compiled model against the referee and the published automa."""

from collections import Counter

import numpy as np
import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.games.horseless_carriage.opponents.encoding import encode_state
from engine.games.horseless_carriage.opponents.fast import layout
from engine.games.horseless_carriage.opponents.fast.playouts import play_out
from engine.games.horseless_carriage.opponents.model import Model, Playouts
from engine.games.horseless_carriage.terms import SETUP_PHASES
from tests.engine.games.horseless_carriage.opponents.games import edited, turns_of
from tests.engine.games.horseless_carriage.tables import GAME, game_with

# With one cube lost in 31, a Build has no luck in it.
NO_LOSS = {"parts_per_loss": 31}
GENEROUS = {
    **NO_LOSS,
    "free_planning": 2,
    "first_year_draws": 2,
    "free_capacity_from": 4,
    "inactive_steps_per_cube": 3,
    "most_mainlines": 2,
}
OWN_FIELDS = {"bowl", "seed", "random", "sales_made"}
SELLING_FIELDS = {"stock", "serves", "has_window", "cars"}


def run(playouts, actions, is_given, seeds):
    scores = np.empty((len(seeds), 0, playouts.tables["seats"][0]))
    seeds = np.array(seeds, np.uint64) << 24
    play_out(playouts.tables, playouts.states, playouts.works, seeds, actions, is_given, scores)
    return playouts.states[1]


def after_in_the_model(model, position, move):
    playouts = Playouts(model, position, "")
    if move.do == "neutral":
        actions = [([*model.box.neutral_cards].index(card), 0, 0) for card in move.cards]
    else:
        actions = [model.indices.action(position, move)]
    for action in actions:
        playouts.states[0] = run(playouts, np.array([action]), True, [0])
    return playouts.states[0]


@pytest.mark.parametrize(
    ("game", "line_up"),
    [
        (game_with(**NO_LOSS), "published random published"),
        (game_with(**NO_LOSS), "random random random"),
        (game_with(**NO_LOSS, trucks_and_sports_cars=False), "published random random published"),
        (game_with(**GENEROUS), "random published published random published"),
        (edited(**NO_LOSS), "published random random"),
        (edited(**GENEROUS), "published published random published"),
    ],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_every_move_leads_to_the_referees_position(game, line_up, seed):
    model, compared = Model(game.box), Counter()
    for turn in turns_of(game, line_up, seed):
        before, after, move = turn.before, turn.after, turn.move
        # What a human's floor holds is only guessed at.
        if before.phase in SETUP_PHASES or (move.do == "build" and move.seat in before.humans):
            continue
        state = after_in_the_model(model, before, move)
        expected = encode_state(game.box, model.indices, after)[0]
        ignored = OWN_FIELDS | (set() if after.phase == "sell" else SELLING_FIELDS)
        # The referee does not tick off a card that reveals itself. It is gone in both.
        ignored |= {"done"} if after.phase == "reveal" else set()
        for field in sorted({*layout.STATE.names} - ignored):
            assert np.array_equal(state[field], expected[field]), (field, move)
        compared[move.do] += 1
    assert compared.keys() >= {"research", "sell", "card", "neutral"}


def published_turns(phase):
    turns = turns_of(GAME, "published random published", 3)
    found = [t.before for t in turns if t.before.phase == phase and t.move.seat != "green"]
    return found[len(found) // 2], found[-1]


def moves_of_the_automa(position, number):
    return [GAME.decide(position, Trace(GAME.settings, Chance(str(n)))) for n in range(number)]


@pytest.mark.parametrize("phase", ["research", "focus", "build", "cards", "reveal"])
def test_the_published_automa_is_modelled_with_its_own_odds(phase):
    model = Model(GAME.box)

    def kind(action):
        # Which dealership gets marketing is an approximation.
        return (action[0], min(action[1], layout.MARKETING)) if phase == "build" else (*action,)

    for position in published_turns(phase):
        moves = moves_of_the_automa(position, 250)
        real = Counter(kind(model.indices.action(position, move)) for move in moves)
        playouts, actions = Playouts(model, position, ""), np.zeros((4000, 3), np.int64)
        playouts.tables["role"][0, position.colours.index(position.turn)] = layout.PUBLISHED
        run(playouts, actions, False, range(len(actions)))
        modelled = Counter(map(kind, actions.tolist()))
        for action in real | modelled:
            assert real[action] / 250 == pytest.approx(modelled[action] / 4000, abs=0.1)


def test_parts_are_lost_as_in_the_published_draw():
    model, position = Model(GAME.box), published_turns("build")[0]
    seat = position.colours.index(position.turn)
    moves = moves_of_the_automa(position, 200)
    old = len(position.factory(position.turn).mainlines)
    real = [
        encode_state(GAME.box, model.indices, GAME.play(position, move).position)[0]["specs"]
        for move in moves
    ]
    playouts, no_tile = Playouts(model, position, ""), np.array([(0, layout.NO_TILE, 0)])
    modelled = [run(playouts, no_tile, True, [seed])["specs"].copy() for seed in range(1000)]
    real, modelled = np.array(real)[:, seat, :old], np.array(modelled)[:, seat, :old]
    assert real.std(axis=0).max() > 0.3
    assert np.array_equal(real[0].sum(axis=1), modelled[0].sum(axis=1))
    assert real.mean(axis=0) == pytest.approx(modelled.mean(axis=0), abs=0.2)
