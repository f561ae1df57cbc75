"""What a rule sheet says on paper, and how every form of it marks a variant's changes."""

import re

import pytest

from engine.core.rule_sheet.outline import DIFFERENCES, outline
from engine.games import game_ids, game_type
from engine.games.papers import paper_of
from engine.workshop.draft import Draft
from tests.random_edits import random_variant
from tests.variants import EARLY_TABLE, MOVED, NAME, OFF, bus_variant

OF_THE_APP = re.compile(r"\bapp\b|[Hh]ouse rule|\bWhy\b|Key:|Casual|overrul|practice set|the sheet")


def printed(game_id, rules=None):
    kind = game_type(game_id)
    settings = kind.read_settings(rules or {})
    return [*outline(kind.title, kind.rule_sheet, settings, paper_of(game_id))]


def clause_line(lines, clause_id):
    return next((line for line in lines if line.clause == clause_id), None)


@pytest.mark.parametrize("game_id", game_ids())
def test_paper_rewords_only_what_exists(game_id):
    kind, paper = game_type(game_id), paper_of(game_id)
    sheet = kind.rule_sheet
    places = {"introduction": sheet.introduction, "readings": sheet.readings}
    places |= {decision.id: decision.readings for decision in sheet.decisions}
    assert {*paper.wordings, *paper.additions, *paper.tables} <= {*sheet.clauses, *places}
    assert {*paper.follows} <= {*sheet.clauses, *places}
    assert not any(sheet.clauses[clause_id].fixed for clause_id in paper.follows.values())
    assert all(sheet.clauses[clause_id].ruling for clause_id in paper.rulings)
    assert all(index < len(places[place]) for place, index in paper.paragraphs)
    assert {*paper.app_rules} <= kind.settings_type.house_rules().keys()


@pytest.mark.parametrize("game_id", game_ids())
def test_paper_never_speaks_of_the_app(game_id):
    assert [line.text for line in printed(game_id) if OF_THE_APP.search(line.text)] == []


@pytest.mark.parametrize("game_id", game_ids())
def test_any_variant_is_numbered_without_gaps_and_without_what_is_off(game_id):
    variant = random_variant(game_type(game_id), 1)
    lines, expected = printed(game_id, variant.rules()), 1
    for line in (line for line in lines if line.style == "clause"):
        assert line.bullet == (f"{expected}." if line.within else "•")
        assert not (line.within and line.mark == "switched off")
        expected = expected + 1 if line.within else 1


def test_a_variant_is_named_credited_marked_and_summed_up():
    lines = printed("bus", bus_variant().rules())
    assert [line.text for line in lines[1:5]] == [
        f"The variant “{NAME}”, by <i>Zoë</i>",
        f"The original automa: {game_type('bus').rule_sheet.credit}",
        "It buys <u>buses</u>.",
        "Try it.",
    ]
    assert (clause_line(lines, MOVED).bullet, clause_line(lines, MOVED).mark) == ("1.", "moved up")
    assert clause_line(lines, OFF) is None
    assert clause_line(lines, "vroom.building.far-from-humans").bullet == "3."
    last = lines[[line.text for line in lines].index(DIFFERENCES) + 1 :]
    assert [line.text[:20] for line in last] == [
        "The first marker of ",
        "Vroom. Now first (wa",
        "Vroom. Switched off:",
        "Early rounds: 2 (pub",
    ]


def test_a_table_has_the_odds_of_the_lower_die_and_what_it_replaces():
    lines = printed("bus", bus_variant().rules())
    table = lines[lines.index(clause_line(lines, EARLY_TABLE)) + 1]
    assert table.rows[:3] == [
        ("Die", "Means", "Chance", "Published"),
        ("1", "Buses", "31%", "Line Expansion"),
        ("2", "Buses", "25%", ""),
    ]


def test_a_bowls_lines_say_which_cubes_go_in_and_out():
    lines = printed("horseless-carriage")
    ids = ("focus.bowl.pass", "focus.bowl.gantt", "research.bowl.each")
    assert [clause_line(lines, each).cubes for each in ids] == ["+ yellow", "− yellow", "in"]


def test_wireless_has_its_stacks_as_a_table():
    lines = printed("wireless", {"stack_b": "3, 0, 1, 1"})
    table = lines[lines.index(clause_line(lines, "action.stack")) + 1]
    assert table.rows[1:3] == [("Installation", *"2321"), ("Transmission", *"1011")]


def test_what_only_a_switched_off_clause_leads_to_is_left_out():
    off = {"off": True}
    changes = {"acquisition.roll": off, "auction.call.intimidation": off}
    lines = printed("indonesia", {"variant": {"changes": changes}})
    assert "it takes the best deed" in clause_line(lines, "acquisition.best").text
    assert clause_line(lines, "acquisition.rank") is None
    assert "Intimidation" not in [line.text for line in lines]


def test_a_list_of_preferences_that_is_off_still_picks():
    variant = Draft(game_type("bus")).switched("vroom.building", is_on=False).variant
    lines = printed("bus", variant.rules())
    at = lines.index(clause_line(lines, "vroom.building"))
    assert (lines[at].mark, lines[at + 1].text) == ("changed", "It has no preference here.")
    assert clause_line(lines, OFF) is None


def test_a_switch_prints_only_the_reading_that_holds():
    lines = printed("bus", {"last_stone_only_to_win": True})
    assert "only if an automa then wins" in clause_line(lines, "clock.last-stone").text
    assert not any("even if it then loses" in line.text for line in lines)
