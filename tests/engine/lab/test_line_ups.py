import json
import multiprocessing
from collections import Counter

import pytest

from engine.errors import MalformedError
from engine.games import game_type
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.storage.presets import new_preset
from engine.storage.records import Record, open_record, read_record, replay
from gui.main import main
from tests.engine.lab.fakes import AnyMove, CompiledExperiment
from tests.playing import forget_opponents


@pytest.fixture(autouse=True)
def fake_levels(monkeypatch):
    for game_id in ("bus", "horseless-carriage"):
        monkeypatch.setattr(game_type(game_id), "make_opponents", lambda game: AnyMove(game))
    yield
    forget_opponents()


@pytest.fixture
def simulate(capsys):
    def figures(words):
        assert main(["simulate", *words.split(), "--workers", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return figures


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_CACHE", str(tmp_path / "cache"))
    presets = (new_preset("bus", "Casual", {"opponent": "casual"}),)
    return CompiledExperiment(self_play_board("bus"), presets, games=2, seats=3)


def test_a_line_up_moves_round_the_table_and_its_records_keep_the_levels(simulate, tmp_path):
    figures = simulate(f"bus --players expert,random,published --games 3 --records {tmp_path}")
    records = [read_record(path) for path in sorted(tmp_path.glob("*.json"))]
    assert [record.levels for record in records] == [
        {"red": "expert", "blue": "published"},
        {"green": "expert", "red": "published"},
        {"blue": "expert", "green": "published"},
    ]
    scores, wins, leads = Counter(), Counter(), {}
    for number, record in enumerate(records, 1):
        [*replay(record, session := open_record(record))]
        game, position = session.game, session.position
        standings = {game.level(position, s.seat) or "random": s for s in game.standings(position)}
        scores.update({name: standing.total for name, standing in standings.items()})
        wins.update({name: standing.is_winner for name, standing in standings.items()})
        leads[number] = standings.pop("expert").total - max(s.total for s in standings.values())
    assert figures["mean_score"] == {name: round(total / 3, 2) for name, total in scores.items()}
    assert {name: round(won["rate"] * 3) for name, won in figures["win_rate"].items()} == {**wins}
    assert {g["number"]: g["first_player_lead"] for g in figures["notable_games"]} == leads


def test_times_are_the_only_figures_that_differ_and_are_asked_for(simulate):
    words = "bus --players casual,casual,random --games 1"
    timed = simulate(f"{words} --times")
    times = timed.pop("decision_seconds")
    assert timed == simulate(words)
    assert sum(side["decisions"] for side in times.values()) == timed["mean_moves"]
    assert all(0 <= side["mean"] <= side["worst"] for side in times.values())


def test_coverage_counts_only_published_automas(simulate):
    figures = simulate("bus --games 1 --stand-in expert --compare-set opponent=strong")
    assert any(row["reached"] for row in figures["clauses"])
    assert not any(row["reached"] or row["decided"] for row in figures["compared"]["clauses"])
    assert (figures["stand_in"], figures["compared"]["settings"]) == (
        "expert",
        {"opponent": "strong"},
    )


def test_no_level_makes_the_tables_draws(simulate):
    assert simulate("horseless-carriage --games 1 --stand-in casual")["finished"] == 1


def test_a_compared_line_up_follows_its_first_player(simulate):
    figures = simulate(
        "bus --games 1 --players published,random,random --compare-set early_rounds=0"
    )
    first, second = (f["notable_games"][0] for f in (figures, figures["compared"]))
    change = figures["difference"]["first_player_lead"]["mean"]
    assert change == second["first_player_lead"] - first["first_player_lead"]


def test_the_levels_are_compiled_once_for_all_workers(compiled, tmp_path):
    told = []
    assert len([*trials(compiled, 2, on_compiling=told.append)]) == 2
    assert len([*trials(compiled, 0, on_compiling=told.append)]) == 2
    assert (told, (tmp_path / "cache").read_text()) == ([True, False], "compiled\n")


def test_cancelling_does_not_wait_for_the_compiler(compiled, tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_COMPILE_SECONDS", "60")
    told = []
    assert [*trials(compiled, 2, lambda: bool(told), told.append)] == []
    assert (multiprocessing.active_children(), (tmp_path / "cache").exists()) == ([], False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate harbor --stand-in expert", "Harbor has no expert level"),
        ("simulate harbor --players casual,random", "Harbor has no casual level"),
        ("simulate harbor --players competent,published", "no competent stand-in"),
        ("simulate harbor --players published,published", "room for only 1 automa"),
        ("simulate wireless --set opponent=expert", "no house rule 'opponent'"),
        ("simulate bus --set opponent=master", "'strong' or 'expert'"),
        ("simulate bus --players expert,master,random", "no player 'master'"),
        ("simulate bus --players expert,random", "3, 4 or 5 seats, not 2"),
        ("simulate bus --players expert,random,random --seats 4", "3 players cannot fill 4"),
        ("simulate bus --players expert,random,random --set opponent=casual", "leave out"),
        ("ladder wireless", "Wireless has no levels to rate"),
        ("ladder bus --players expert", "at least two"),
        ("ladder bus --players expert,casual,expert", "only once"),
        ("ladder bus --seats 0", "not 0"),
        ("ladder bus --set opponent=casual", "leave out"),
    ],
)
def test_a_table_that_cannot_be_is_refused_before_any_game(capsys, words, cause):
    assert main(words.split()) == 1
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True), err


@pytest.mark.parametrize(
    ("game", "seats", "cause"),
    [
        ("bus", ["green", "red", "blue"], "none of the record's automas"),
        ("wireless", ["red", "green"], "no level but its published automa"),
    ],
)
def test_a_record_with_a_level_that_cannot_be_is_refused(game, seats, cause):
    record = Record(game=game, seats=seats, automas=seats[1:], levels={"green": "expert"}, moves=[])
    with pytest.raises(MalformedError, match=cause):
        open_record(record)
