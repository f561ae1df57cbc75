"""A command writes all its files or says why not, and destroys none that it was given."""

import errno
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.storage.boards import own_path, read_board
from engine.storage.library import save_board
from engine.storage.presets import new_preset, write_preset
from engine.storage.saves import read_save
from gui.main import main

RECORD = Path(__file__).parent / "engine/games/bus/records/01.json"
BOARD = Path(__file__).parent.parent / "boards/bus/2019.json"
COMMAND = [sys.executable, "-c", "import sys, gui.main; sys.exit(gui.main.main())"]
LONG = "x" * 5000
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="links need rights on Windows")


class Failing(io.RawIOBase):
    """A pipe or a disk that takes no more."""

    def __init__(self, number):
        self.number = number

    def writable(self):
        return True

    readable = seekable = writable

    def seek(self, *_):
        return 0

    def write(self, data):
        raise OSError(self.number, os.strerror(self.number))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a file of each kind."""
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    shutil.copy(BOARD, "board.json")
    shutil.copy(RECORD, "record.json")
    write_preset(new_preset("bus", "Short", {"early_rounds": 1}), Path("preset.json"))
    return folder


def break_stream(monkeypatch, name, number):
    monkeypatch.setattr(sys, name, io.TextIOWrapper(Failing(number), write_through=True))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_replay_saves_though_its_reader_has_left(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    arguments = ["replay", RECORD, "--save", tmp_path / "game"]
    result = subprocess.run([*COMMAND, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")
    assert read_save(tmp_path / "game").moves_made == len(json.loads(RECORD.read_bytes())["moves"])


@pytest.mark.parametrize(("cause", "status"), [(errno.EPIPE, 0), (errno.ENOSPC, 1)])
def test_simulate_writes_its_files_whatever_becomes_of_its_output(
    folder, monkeypatch, cause, status
):
    monkeypatch.setattr("engine.cli.self_play._PROGRESS_GAMES", 1)
    break_stream(monkeypatch, "stdout", cause)
    break_stream(monkeypatch, "stderr", cause)
    command = "simulate bus --games 2 --seats 3 --csv a.csv --games-csv b.csv --records all"
    assert main(command.split()) == status
    assert all(map(os.path.getsize, ("a.csv", "b.csv", "all/0002.json")))


@on_unix
def test_simulate_with_nothing_to_write_stops_when_its_reader_leaves(monkeypatch):
    monkeypatch.setattr("engine.cli.self_play._PROGRESS_GAMES", 1)
    played = []
    monkeypatch.setattr("engine.lab.tally.Results.add", played.append)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as out, os.fdopen(os.dup(writing), "w", buffering=1) as err:
        monkeypatch.setattr(sys, "stdout", out)
        monkeypatch.setattr(sys, "stderr", err)
        assert main(["simulate", "bus", "--games", "5", "--workers", "1"]) == 0
    assert len(played) == 1


def test_a_verdict_does_not_depend_on_its_being_read(folder, monkeypatch):
    board = json.loads(BOARD.read_bytes())
    board["links"][0]["ends"][0] = "J99"
    Path("board.json").write_text(json.dumps(board))
    break_stream(monkeypatch, "stdout", errno.EPIPE)
    assert main(["check", "board.json"]) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
@pytest.mark.parametrize("arguments", [["replay", RECORD], ["--help"]])
def test_a_full_disk_under_standard_output_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, *arguments], stdout=full, stderr=subprocess.PIPE)
    said = b"emptychair: Cannot write to standard output: No space left on device.\n"
    assert (result.returncode, result.stderr) == (1, said)


def test_a_full_disk_under_the_rows_of_games_is_named(folder, monkeypatch, capsys):
    monkeypatch.setattr("tempfile.TemporaryFile", lambda: io.BufferedRandom(Failing(errno.ENOSPC)))
    assert main(["simulate", "bus", "--games", "1", "--games-csv", "games.csv"]) == 1
    assert "temporary folder: No space left" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    [
        "simulate bus --board board.json --csv board.json",
        "simulate bus --board board.json --games-csv all/../board.json",
        "simulate bus --preset preset.json --csv preset.json",
        "simulate bus --compare preset.json --games-csv preset.json",
        "simulate bus --csv new.csv --games-csv all/../new.csv",
        "simulate bus --board all/0001.json --records all",
        "simulate bus --compare preset.json --records all --csv all/0001-compared.json",
        "render board.png -o board.png",
        *(
            pytest.param(command, marks=on_unix)
            for command in (
                "simulate bus --board board.json --csv soft.svg",
                "simulate bus --board soft.svg --csv board.json",
                "simulate bus --board board.json --records linked",
                "simulate bus --csv new.csv --games-csv dangling",
                "render board.json -o soft.svg",
                "replay record.json --save hard",
            )
        ),
    ],
)
def test_an_output_that_is_an_input_or_another_output_is_refused(folder, capsys, command):
    Path("all").mkdir()
    shutil.copy(BOARD, "all/0001.json")
    shutil.copy(BOARD, "board.png")
    if sys.platform != "win32":
        Path("linked").mkdir()
        Path("linked/0001.json").symlink_to("../board.json")
        Path("soft.svg").symlink_to("board.json")
        Path("dangling").symlink_to("new.csv")
        Path("hard").hardlink_to("record.json")
    before = contents(folder)
    status = main([*command.split(), *(["--games", "1"] if "simulate" in command else [])])
    out, err = capsys.readouterr()
    assert (status, out, contents(folder) == before) == (1, "", True)
    assert "which it would overwrite" in err


def test_a_board_that_is_given_by_its_name_is_as_safe(capsys):
    board = save_board(read_board(BOARD).but(id="mine", name="Mine"), None)
    path = str(own_path(board))
    assert main(["simulate", "bus", "--games", "1", "--board", "Mine", "--csv", path]) == 1
    assert read_board(own_path(board)) == board


def test_standard_output_counts_as_an_output(folder, monkeypatch, capsys):
    with Path("out").open("w") as out:
        monkeypatch.setattr(sys, "stdout", out)
        assert main(["replay", "record.json", "--save", "out"]) == 1
    assert "names standard output" in capsys.readouterr().err


def test_earlier_results_are_still_replaced(folder):
    command = ["simulate", "bus", "--games", "1", "--records", ".", "--csv", "0002.json"]
    assert [main([*command, "--board", "board.json"]) for _ in range(2)] == [0, 0]


@on_unix
def test_what_is_no_ordinary_file_is_never_replaced(folder, capsys):
    os.mkfifo("pipe")
    assert main(["replay", "record.json", "--save", "pipe"]) == 1
    assert Path("pipe").is_fifo()
    assert "not an ordinary file" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    [
        *("{}", "check {}", "suggest {}", "replay {}", "replay record.json --save {}"),
        *("render {} -o a.png", "render board.json -o {}.png"),
        *(
            f"simulate bus --games 1 --{flag} {{}}"
            for flag in ("board", "preset", "compare", "csv", "games-csv", "records")
        ),
    ],
)
def test_an_overlong_name_gets_a_message_before_any_work(folder, capsys, command):
    assert main(command.format(LONG).split()) == 1
    out, err = capsys.readouterr()
    assert (out, err.startswith("emptychair: "), err.count("\n")) == ("", True, 1)
