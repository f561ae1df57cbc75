"""What every game's rule sheet promises, over whole seeded games."""

import re
from contextlib import suppress
from functools import cache

import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.players import move_of, published_automa
from engine.core.rule_sheet import Trace
from engine.core.rule_sheet.listing import listing
from engine.games import game_ids
from engine.lab.selfplay import play_out, seating
from tests.playing import game_of

pytestmark = pytest.mark.parametrize("game_id", game_ids())


@cache
def turns(game_id):
    """The app's moves of two games."""
    game, found = game_of(game_id), []
    for seed, seats in enumerate([game.usual_seats, game.seat_counts[-1]]):
        play_out(game, seating(game, seats), seed, observe=found.append)
    return [turn for turn in found if game.app_decides(turn.before)]


def test_every_clause_has_an_id_of_its_own_a_source_and_a_whole_wording(game_id):
    game = game_of(game_id)
    clauses = listing(game.rule_sheet, game.settings)["clauses"]
    assert len({clause["id"] for clause in clauses}) == len(clauses) > 0
    for clause in clauses:
        assert re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)+", clause["id"])
        assert clause["source"]
        assert re.fullmatch(r"[^a-z{}…][^{}…]+", clause["wording"])
        assert {*clause["house_rules"]} <= type(game.settings).model_fields.keys()


def test_every_reason_comes_from_a_clause_of_the_sheet(game_id):
    clauses = game_of(game_id).rule_sheet.clauses
    for turn in turns(game_id):
        assert turn.trace.reasons
        working = {reason.clause for reason in turn.trace.reasons if reason.kind != "summary"}
        assert working <= {*turn.trace.reached} <= {*clauses}


def test_a_decision_reads_only_the_house_rules_that_it_declares(game_id, monkeypatch):
    game, read = game_of(game_id), set()
    played, model = turns(game_id), type(game.settings)

    def spy(settings, name):
        read.add(name)
        return object.__getattribute__(settings, name)

    monkeypatch.setattr(model, "__getattribute__", spy)
    for turn in played[::3]:
        read.clear()
        trace = Trace(game.settings, Chance("", facts=game.board.facts))
        with suppress(Unanswered):
            move_of(published_automa, game, turn.before, trace)
            # This one says who sits at the table, which any decision may ask.
            read -= {"opponent", "variant"}
            assert read & {*model.model_fields} <= game.rule_sheet.house_rules_behind(trace.reached)
