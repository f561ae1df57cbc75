"""The command line, on Indonesia."""

import json

from engine import ScriptedGame
from gui.main import main
from tests.engine.games.indonesia.test_records import RECORDS


def run(capsys, *words):
    assert main([*map(str, words)]) == 0
    return capsys.readouterr().out


def test_a_replayed_seat_becomes_an_automa_that_rolls_the_given_dice(capsys, tmp_path):
    save = tmp_path / "game.emptychair"
    run(capsys, "replay", RECORDS / "01.json", "--upto", 4, "--save", save, "--automa", "purple")
    answer = json.loads(run(capsys, "suggest", save, "--dice", "2,3,4", "--json"))
    assert answer["move"] == {"seat": "purple", "do": "bid", "amount": 9}
    assert "0 errors, 0 warnings" in run(capsys, "check", save)


def taken_over(capsys, tmp_path, record, moves, automas):
    save = tmp_path / "game.emptychair"
    run(capsys, "replay", RECORDS / record, "--upto", moves, "--save", save, "--automa", automas)
    return ScriptedGame.open(save)


def test_a_suggested_pass_carries_its_intimidation_to_the_next_automa(capsys, tmp_path):
    game = taken_over(capsys, tmp_path, "07.json", 61, "blue,orange")
    game.play(game.suggest([6])["move"])
    assert game.suggest([1] * 9)["move"] == {"seat": "orange", "do": "pass"}


def test_a_plain_pass_intimidates_nobody(capsys, tmp_path):
    game = taken_over(capsys, tmp_path, "07.json", 61, "blue,orange")
    game.play({"seat": "blue", "do": "pass"})
    assert game.suggest([1] * 9)["move"]["do"] == "raise"


def test_purple_buys_no_area_in_the_last_round_of_a_record(capsys, tmp_path):
    answer = taken_over(capsys, tmp_path, "04.json", 270, "purple").suggest()
    assert (answer["move"]["do"], answer["move"].get("expand", [])) == ("operate", [])


def test_easy_self_play_writes_a_plain_record(capsys, tmp_path):
    easy = ("--set", "difficulty=easy", "--records", tmp_path)
    run(capsys, "simulate", "indonesia", "--games", 1, "--seats", 4, *easy)
    record = json.loads((tmp_path / "0001.json").read_text())
    assert all("card" in move for move in record["moves"] if move["do"] == "city")
    assert all(len(move) == 2 for move in record["moves"] if move["do"] == "pass")
    plain = {key: record[key] for key in ("game", "seats", "setup", "moves")}
    (tmp_path / "plain.json").write_text(json.dumps(plain))
    assert json.loads(run(capsys, "replay", tmp_path / "plain.json").splitlines()[-1])["over"]
