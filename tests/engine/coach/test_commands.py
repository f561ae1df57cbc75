"""`emptychair hint` and `emptychair review`."""

import json

import pytest

from engine.games.stories import story_of
from engine.storage.saves import write_save
from gui.main import main
from tests.engine.coach.stretches import each_game, open_choice, played, script_chances
from tests.playing import new_session

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def run(capsys, tmp_path):
    def run(command, session, *flags):
        write_save(session, path := tmp_path / "game.emptychair")
        stored, status = path.read_bytes(), main([command, str(path), *flags])
        assert path.read_bytes() == stored
        return status, *capsys.readouterr()

    return run


def refusal(result):
    status, out, err = result
    assert (status, out) == (1, "")
    return err


@each_game
def test_hint_gives_a_move_its_chance_its_reasons_and_alternatives(run, game_id):
    session = played(game_id).session(open_choice(game_id))
    status, out, _ = run("hint", session, "--json")
    best = json.loads(out)
    assert status == 0
    assert {*best} == {
        "move",
        "win_chance",
        "reasons",
        "alternatives",
        "seat",
        "name",
        "lead",
        "note",
    }
    assert len(best["alternatives"]) == 2
    _, text, _ = run("hint", session)
    for option in best, *best["alternatives"]:
        session.game.play(session.position, session.game.read_move(option["move"]))
        assert 0 <= option["win_chance"] <= best["win_chance"] <= 1
        assert option["name"] in text
        assert option["reasons"][0] in text


def test_hint_advises_an_automas_seat_too(run):
    session = played("bus").session(open_choice("bus") + 1)
    found = json.loads(run("hint", session, "--json")[1])
    assert found["seat"] == found["move"]["seat"] == session.position.turn
    assert found["seat"] in session.position.automas


def test_hint_does_not_give_an_automas_card_away(run):
    whole = played("indonesia")
    index = next(i for i, turn in enumerate(whole.turns) if turn.move.seat != whole.seat)
    assert "cannot see" in refusal(run("hint", whole.session(index), "--json"))


def test_hint_refuses_a_finished_game_and_a_build(run):
    whole = played("horseless-carriage")
    finished = whole.session(len(whole.turns) - 1, len(whole.turns))
    assert "The game is over" in refusal(run("hint", finished, "--json"))
    assert "factory floor" in refusal(run("hint", whole.session(whole.first("build"))))


@each_game
def test_review_gives_each_decision_and_the_games_story(run, game_id):
    whole, index = played(game_id), open_choice(game_id)
    session = whole.session(index, index + 9)
    status, out, _ = run("review", session, "--json")
    made, story = json.loads(out), story_of(session, whole.seat)
    assert (status, made["seat"]) == (0, whole.seat)
    assert made["moves"][0]["number"] == 1
    for move in made["moves"]:
        assert {*move} == {"number", "played", "better", "loss", "win_chance", "text"}
        assert move["played"]["do"] == session.steps[move["number"] - 1].move["do"]
        assert move["played"]["seat"] == whole.seat
        assert 0 <= move["loss"] <= (1 if move["better"] else 0)
    assert made["story"] == story.as_json()["chapters"]
    _, text, _ = run("review", session)
    assert text.startswith(made["summary"][0])
    assert text.endswith(f"\n\n{story.as_text()}\n")


def test_review_tells_of_a_mistake_in_words_and_as_json(run, monkeypatch):
    whole, index = played("bus"), open_choice("bus")
    session, bad = whole.session(index, index + 1), whole.turns[index].move
    script_chances(monkeypatch, whole.game, lambda _, move: 0.25 if move == bad else 0.5)
    made = json.loads(run("review", session, "--json")[1])
    (move,) = made["moves"]
    assert (move["loss"], made["mistakes"]) == (pytest.approx(0.25, abs=0.005), [1])
    better = whole.game.narrate(session.position_at(0), whole.game.read_move(move["better"]))
    text = run("review", session)[1]
    assert "move 1: The better move would have raised Red’s chance from 25% to 50%." in text
    assert f"Played:  {session.steps[0].text}\n" in text
    assert f"Better:  {better}\n" in text


def test_review_takes_any_seat_and_refuses_an_unknown_one(run):
    index = open_choice("bus")
    session = played("bus").session(index, index + 3)
    made = json.loads(run("review", session, "--seat", "Green", "--json")[1])
    assert [move["played"]["seat"] for move in made["moves"]] == ["green"]
    assert "no seat 'pink', only red, green" in refusal(run("review", session, "--seat", "pink"))


@each_game
def test_review_of_a_game_without_a_move_lists_none(run, game_id):
    status, out, _ = run("review", played(game_id).session(0), "--json")
    assert (status, json.loads(out)["moves"]) == (0, [])


@pytest.mark.parametrize("command", ["hint", "review"])
@pytest.mark.parametrize("game_id", ["harbor", "wireless"])
def test_a_game_without_an_expert_is_refused(run, command, game_id):
    assert "has no coach" in refusal(run(command, new_session(game_id), "--json"))
