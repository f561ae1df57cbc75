import csv

import pytest

from engine.core.diary import Diary
from engine.play_log.even_level import even_level
from engine.play_log.export import write_plays
from engine.play_log.figures import MIXED, level_records, running_mean, why_not_counted
from tests.engine.play_log.plays import play


def with_seat(game, place, **changes):
    seats = [seat.but(**changes) if n == place else seat for n, seat in enumerate(game.seats)]
    return game.but(seats=seats)


def test_each_level_has_its_wins_and_its_best_score():
    plays = [
        play(False, "expert", score=4),
        with_seat(play(), 1, levels=("strong",)),
        play(True, score=12),
        play(False, score=14),
        with_seat(play(), 1, levels=("expert", "casual")),
        play(game="indonesia", score=900),
    ]
    records = level_records(plays[::-1], "bus")
    figures = [(each.name, each.wins, len(each.games), each.best_score) for each in records]
    assert figures == [("Casual", 1, 2, 14), ("Expert", 0, 1, 4), (MIXED, 2, 2, 10)]
    assert [(game.number, game.lead) for game in records[0].games] == [(3, 2), (4, -3)]


def test_a_difficulty_is_a_level_of_its_own():
    plays = [play(game="indonesia", difficulty=each) for each in ("hard", "normal", "easy")]
    names = [each.name for each in level_records(plays, "indonesia")]
    assert names == ["Casual (easy)", "Casual", "Casual (hard)"]


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (play(source="retry"), "it is a retry"),
        (play(source="copy"), "it is a copy"),
        (play(source="lab"), "it is a lab game"),
        (play(is_counted=False), "you have left it out"),
        (play().but(is_practice=True), "it was played with the practice set"),
        (with_seat(play(is_counted=True), 1, levels=()), "it was not one human against automas"),
        (with_seat(play(), 0, is_winner=False), "it has no result"),
    ],
)
def test_what_would_spoil_the_statistics_is_left_out(game, reason):
    assert why_not_counted(game) == reason
    assert (level_records([game], "bus"), even_level([game], "bus")) == ([], None)


def test_the_player_can_count_a_copy():
    assert level_records([play(source="copy", is_counted=True)], "bus")[0].wins == 1


def test_a_trend_is_the_mean_of_the_last_five():
    assert running_mean([10, 0, 5, 5, 5, 15]) == [10, 5, 5, 5, 5, 6]


@pytest.mark.parametrize(
    ("results", "seats", "level", "reason"),
    [
        ({"casual": "W"}, 5, "Casual", "you won your one game against Casual, too few to tell"),
        ({"casual": "WW"}, 3, "Strong", "you won 2 of your last 2 games against Casual"),
        ({"casual": "LWL"}, 3, "Casual", "which luck can explain"),
        ({"casual": "LLL"}, 3, "Casual", "which luck can explain"),
        ({"casual": "LLLL"}, 3, "Published", "you won none of your last 4 games against Casual"),
        ({"casual": "LLLL"}, 5, "Casual", "which luck can explain"),
        ({"expert": "WWW"}, 3, "Expert", "no level is harder"),
        ({"published": "LLLL"}, 3, "Published", "no level is easier"),
        ({"casual": "W" * 9 + "L" * 8}, 3, "Published", "none of your last 8 games against Casual"),
        ({"strong": "LLLL", "casual": "WWW"}, 3, "Strong", "last 4 games against Strong"),
        ({"casual": "WWW", "strong": "LLLL"}, 3, "Strong", "last 3 games against Casual"),
    ],
)
def test_the_even_level(results, seats, level, reason):
    plays = [play(each == "W", name, seats) for name, games in results.items() for each in games]
    advice = even_level(plays, "bus")
    assert advice.level == level
    assert advice.reason.endswith(reason)


def test_a_game_without_levels_goes_by_its_difficulties_if_it_has_any():
    wireless = [play(True, "published", 2, "wireless", "normal") for _ in range(2)]
    harbor = [play(True, "published", 2, "harbor") for _ in range(2)]
    assert (even_level(wireless, "wireless").level, even_level(harbor, "harbor")) == (
        "Medium",
        None,
    )


def test_csv_keeps_text_as_text_and_leaves_the_unknown_empty(tmp_path):
    note = '=SUM(1; 2), "naïve"\nsecond line'
    plays = [play(score=-1, note=note, seconds=5400, undos=2), play().but(diary=Diary())]
    write_plays(plays, tmp_path / "log.csv")
    with (tmp_path / "log.csv").open(encoding="utf-8-sig", newline="") as file:
        new, old = csv.DictReader(file)
    keys = "note", "minutes", "hints", "undos", "your_score", "result", "opponents"
    assert [new[key] for key in keys] == [f"'{note}", "90", "0", "2", "-1", "won", "2 × Casual"]
    assert [old[key] for key in keys[:4]] == [""] * 4
