from collections import Counter
from textwrap import dedent

import pytest

from engine.games import game_ids
from engine.lab.clauses import clauses_of, read_clauses
from engine.lab.coverage import coverage
from engine.lab.experiment import Experiment
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.storage.presets import Preset


def read(source):
    return read_clauses({"automa.turn": dedent(source)})


def test_preferences_notes_rolls_and_draws_are_clauses():
    clauses = read("""
        def decide(mind, name):
            mind.roll("Whether to go")
            mind.draw(f"Cube for {name}", [])
            text = f"It passes with {name}"
            mind.note(text)
            mind.note("Wording", clause="one" if name else "other")
            return mind.choose([], prefer("a port", bool), most("coins", len))
    """)
    assert [(clause.kind, clause.name) for clause in clauses] == [
        ("roll", "Whether to go"),
        ("draw", "Cube for …"),
        ("note", "It passes with …"),
        ("note", "one"),
        ("note", "other"),
        ("preference", "a port"),
        ("preference", "the most coins"),
    ]


def test_names_are_followed_through_helpers_fields_and_loops():
    clauses = read("""
        class Objection(NamedTuple):
            clause: str

        def _say(mind, clause):
            mind.note("", clause=clause)

        def decide(mind, dice):
            _say(mind, "passed on")
            why = Objection("taken") if dice else Objection("full")
            mind.note("", clause=why.clause)
            for die, face in zip(("first", "second"), dice):
                mind.note("", clause=die)
    """)
    assert [clause.name for clause in clauses] == ["passed on", "taken", "full", "first", "second"]


def test_coverage_lists_what_never_fired_and_names_what_only_play_can_tell():
    near, _, unknown = clauses = read("""
        def decide(mind, name):
            prefer(f"one near {name}", bool)
            prefer("a port", bool)
            mind.note("", clause=name.lower())
    """)
    pub, park = (near.site, "one near a pub"), (near.site, "one near the park")
    reached = Counter({pub: 2, park: 3, (unknown.site, "red"): 1, (unknown.site, "tan"): 4})
    rows = coverage(clauses, reached, Counter({park: 1}))
    assert [(row["clause"], row["reached"], row["decided"]) for row in rows] == [
        ("One near …", 5, 1),
        ("A port", 0, 0),
        ("Red", 1, 0),
        ("Tan", 4, 0),
    ]


@pytest.mark.parametrize("game_id", game_ids())
def test_every_reason_of_a_game_comes_from_a_listed_clause(game_id):
    experiment = Experiment(self_play_board(game_id), (Preset(game=game_id, name="Usual"),), 1)
    ((trial,),) = trials(experiment)
    assert (trial.failure, bool(trial.reached)) == ("", True)
    unlisted = [
        (site, name)
        for site, name in trial.reached
        if not any(clause.site == site and clause.covers(name) for clause in clauses_of(game_id))
    ]
    assert unlisted == []
