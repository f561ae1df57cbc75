import json
import os
import subprocess
import sys

import pytest

from engine.games import game_ids
from engine.storage.presets import keep_preset
from gui.main import main
from tests.variants import EARLY_TABLE, MOVED, OFF, bus_variant


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game_id", game_ids())
def test_the_sheet_and_the_lab_list_the_same_clauses(game_id, capsys):
    sheet = json.loads(printed(capsys, "rules", game_id, "--json"))["clauses"]
    lab = json.loads(printed(capsys, "simulate", game_id, "--games", "1", "--json"))["clauses"]
    assert [(c["id"], c["wording"]) for c in sheet] == [(c["id"], c["clause"]) for c in lab]
    assert sum(clause["reached"] > 0 for clause in lab) > len(lab) / 3
    text = " ".join(printed(capsys, "rules", game_id).split())
    assert all(clause["wording"] in text and clause["ruling"] in text for clause in sheet)


def test_a_changed_house_rule_rewords_its_clause_and_is_marked(capsys):
    text = printed(capsys, "rules", "bus", "--set", "stop_time_up_to=2")
    assert "2 or less stops time.\n   House rule. Highest total that stops time: 2 (pub" in text


def test_the_text_and_the_json_mark_a_variants_changes(capsys):
    keep_preset(bus_variant("x" * 60))
    arguments = "rules", "bus", "--preset", "X" * 60, "--set", "early_rounds=4"
    text = printed(capsys, *arguments)
    assert f"The variant “{'x' * 50} (changed)”" in text
    assert "1. [moved up] Prefers one beside" in text
    assert "–  [switched off] Prefers the fewest buildings" in text
    sheet = json.loads(printed(capsys, *arguments, "--json"))
    marks = {clause["id"]: clause["change"] for clause in sheet["clauses"] if clause["change"]}
    assert marks == {EARLY_TABLE: "changed", MOVED: "moved", OFF: "off"}
    assert next(c["odds"] for c in sheet["clauses"] if c["id"] == EARLY_TABLE) == {
        "Buses": pytest.approx(1)
    }
    assert len(sheet["differences"]) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "There is no game 'chess'"),
        (["bus", "--set", "speed=2"], "no house rule 'speed'"),
        (["bus", "--preset", "Mine"], "no preset or file 'Mine'"),
        (["bus", "-o", "no/folder.pdf"], "its folder does not exist"),
        (["bus", "--paper", "a4"], "needs -o"),
    ],
)
def test_a_refusal_names_its_cause(arguments, cause, capsys):
    assert main(["rules", *arguments]) == 1
    assert cause in capsys.readouterr().err


def test_the_sheet_is_written_as_a_pdf_without_a_display(tmp_path):
    command = [sys.executable, "-c", "from gui.main import main; raise SystemExit(main())"]
    bare = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_" not in key
    }
    arguments = ["rules", "bus", "--paper", "Letter", "-o", tmp_path / "bus.pdf"]
    subprocess.run([*command, *arguments], env=bare, check=True)
    assert b"/MediaBox [0 0 612" in (tmp_path / "bus.pdf").read_bytes()
    assert (tmp_path / "bus.pdf").read_bytes().count(b"/Type /Page\n") > 1
