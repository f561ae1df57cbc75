import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from assets import FOLDER
from gui.app import system
from gui.main import main

RECORDS = Path(__file__).parent / "engine/games/bus/records"
BOARD = FOLDER.parent / "boards/bus/2019.json"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def save(run, tmp_path):
    """Round 1 of a record, with green, an automa now, to choose."""
    path = tmp_path / "game.emptychair"
    run("replay", RECORDS / "01.json", "--upto", 12, "--save", path, "--automa", "green,blue")
    return path


def in_own_process(*arguments, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment |= {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, "-c", "import sys, gui.main; sys.exit(gui.main.main())"]
    command += arguments
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_output_is_utf8_whatever_the_code_page(tmp_path):
    board = json.loads(BOARD.read_bytes()) | {"name": "Łódź → 東"}
    (path := tmp_path / "Łódź.json").write_text(json.dumps(board))
    result = in_own_process("check", path, PYTHONIOENCODING="cp1252")
    assert (result.returncode, "Łódź" in result.stdout) == (0, True)


def test_a_double_clicked_bad_file_is_refused_in_the_window(qapp, monkeypatch, tmp_path):
    (tmp_path / "bad.emptychair").write_text("{")
    said = []

    def look():
        box = qapp.activeModalWidget()
        said.append(box.text())
        box.close()
        box.parent().close()
        return 0

    monkeypatch.setenv("EMPTYCHAIR_DESKTOP", "1")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(type(qapp), "exec", staticmethod(look))
    assert main([str(tmp_path / "bad.emptychair")]) == 0
    assert "bad.emptychair is cut short" in said[0]


def test_replay_prints_a_summary_after_each_move(run):
    status, out, _ = run("replay", RECORDS / "01.json")
    lines = [json.loads(line) for line in out.splitlines()]
    for checkpoint in json.loads((RECORDS / "01.expected.json").read_bytes()):
        assert lines[checkpoint["after"] - 1] == checkpoint["summary"]
    assert (status, lines[-1]["over"]) == (0, True)


def test_replay_stops_at_an_illegal_move_and_gives_its_number(run, tmp_path):
    record = json.loads((RECORDS / "01.json").read_bytes())
    record["moves"][2]["spot"] = "1D"
    (tmp_path / "bad.json").write_text(json.dumps(record))
    status, out, err = run("replay", tmp_path / "bad.json")
    assert (status, len(out.splitlines())) == (1, 2)
    assert "Move 3" in err
    assert "built on already" in err


def test_a_record_in_other_letter_case_replays_alike(run, tmp_path):
    (tmp_path / "loud.JSON").write_text((RECORDS / "01.json").read_text().swapcase())
    assert run("replay", tmp_path / "loud.JSON") == run("replay", RECORDS / "01.json")


def test_suggest_takes_dice_and_leaves_the_save_alone(run, save):
    before = save.read_bytes()
    status, out, _ = run("suggest", save, "--dice", "5,2", "--json")
    answer = json.loads(out)
    assert (status, answer["move"]) == (0, {"seat": "green", "do": "choose", "action": "bus"})
    assert "rolled 5 and 2" in answer["reasons"][0]
    assert run("suggest", save) == run("suggest", save)
    assert save.read_bytes() == before


def test_simulate_repeats_itself_and_writes_records(run, tmp_path):
    arguments = [
        "simulate",
        "bus",
        "--games",
        3,
        "--seed",
        1,
        "--set",
        "five_stones=true",
        "--json",
    ]
    status, out, _ = run(*arguments, "--records", tmp_path / "records")
    figures = json.loads(out)
    assert (status, figures["games"], figures["finished"]) == (0, 3, 3)
    assert figures["games_by_seats"] == {"3": 1, "4": 1, "5": 1}
    assert json.loads(run(*arguments)[1]) == figures
    lines = run("replay", tmp_path / "records/0001.json")[1].splitlines()
    assert (json.loads(lines[0])["stones_left"], json.loads(lines[-1])["over"]) == (5, True)


def test_check_passes_sound_files_and_lists_a_boards_errors(run, save, tmp_path):
    assert [run("check", path)[0] for path in (save, BOARD)] == [0, 0]
    board = json.loads(BOARD.read_bytes())
    board["links"][0]["ends"][0] = "J99"
    (tmp_path / "board.json").write_text(json.dumps(board))
    status, out, err = run("check", tmp_path / "board.json")
    assert status == 1
    assert "error: The street “Cooperative Lane” refers to J99" in out
    assert "J99" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "chess"], "no game 'chess'"),
        (["simulate", "bus", "--seats", "6"], "3, 4 or 5 seats, not 6"),
        (["simulate", "bus", "--seats", "0"], "3, 4 or 5 seats, not 0"),
        (["simulate", "bus", "--set", "speed=1"], "no house rule 'speed'"),
        (["simulate", "bus", "--set", "early_rounds=x"], "early_rounds"),
        (["simulate", "bus", "--set", "early_rounds"], "KEY=VALUE"),
        (["check", "no such file"], "Cannot read"),
        (["check", RECORDS / "01.json"], "is a record"),
        (["suggest", BOARD], "is a board, not a saved game"),
        (["suggest", "SAVE", "--dice", "9"], "no face '9'"),
        (["suggest", "SAVE", "--dice", "x"], "no face 'x'"),
        (["replay", RECORDS / "01.json", "--automa", "pink"], "no seat 'pink'"),
        (["replay", RECORDS / "01.json", "--upto", "999"], "has only"),
        (["replay", RECORDS / "01.json", "--save", RECORDS / "01.json"], "the record itself"),
        (["no such file"], "Cannot read"),
    ],
)
def test_a_refusal_names_its_cause(run, save, arguments, cause):
    status, out, err = run(*(save if word == "SAVE" else word for word in arguments))
    assert (status, out) == (1, "")
    assert cause in err


def test_render_needs_no_display(save, tmp_path):
    assert in_own_process("render", save, "-o", tmp_path / "game.png").returncode == 0
    assert (tmp_path / "game.png").read_bytes().startswith(b"\x89PNG")
    assert in_own_process("render", BOARD, "-o", tmp_path / "board.svg").returncode == 0
    assert "Camden &amp;" in (tmp_path / "board.svg").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display or a library")
def test_a_missing_display_or_library_gets_a_message(monkeypatch):
    result = in_own_process()
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "emptychair: " in result.stderr
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setitem(system._FOR_X11, "libnot-there.so.1", "libnot-there1")
    assert "apt-get install" in system.obstacle()
    assert "libnot-there1" in system.obstacle()
