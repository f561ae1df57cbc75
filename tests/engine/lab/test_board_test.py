"""Testing a board."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.errors import EmptyChairError
from engine.geometry.edits.networks import add_link, add_node
from engine.lab import board_test, selfplay
from engine.lab.board_test import BoardTest, try_board
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.lab.statistics import stands_out
from engine.storage.boards import shipped_board


def played(board, games):
    """The report of a board's own games, without those on the usual board."""
    test = BoardTest(board, games, seed=3)
    steps = test.play()
    for _ in range(games):
        next(steps)
    steps.close()
    return test, test.report()


def test_a_report_has_the_wins_the_length_and_the_streets_that_no_line_took():
    board = shipped_board("bus").but(name="With a long lane")
    end = board.nodes[0].id
    for step in range(6):
        board = add_node(board, "crossing", (20 + 10 * step, 20))
        board, end = add_link(board, "street", end, board.nodes[-1].id), board.nodes[-1].id
    report = try_board(board, 2, seed=3)
    games = [trial for (trial,) in trials(BoardTest(board, 2, 3).experiment)]
    moves = [move for trial in games for move in trial.record.moves]
    laid = {frozenset((move["from"], move["to"])) for move in moves if move["do"] == "line"}
    streets, junctions, spots = report.usage
    assert {place.id for place in streets.never} == {
        link.id for link in board.links if frozenset(link.ends) not in laid
    }
    assert end in {place.id for place in junctions.never}
    assert len(spots.never) == 47 - len({move["spot"] for move in moves if "spot" in move})
    assert report.wins == (*(sum(c in t.winners for t in games) for c in games[0].sides),)
    assert report.rounds == Counter(trial.rounds for trial in games)
    lines = report.lines()
    assert lines[0] == "2 games of 4 published automas: all finished."
    assert lines[1].startswith("No seat has a clear advantage")
    assert "“Capstone Games, 2019”, it lasts" in lines[6]
    lopsided = replace(report, games=100, finished=100, wins=(45, 22, 23, 10))
    assert lopsided.seat_verdict == (
        "The first seat wins more and the fourth seat wins less than an even share, which is 25%."
    )


def test_indonesia_counts_areas_seas_and_deeds():
    _, report = played(self_play_board("indonesia"), 1)
    assert [usage.kind for usage in report.usage] == ["area", "sea", "deed"]
    assert all(0 < len(usage.never) < usage.total for usage in report.usage)


def test_seats_count_in_the_order_that_was_drawn():
    test, report = played(self_play_board("horseless-carriage"), 3)
    wins = [0, 0, 0]
    for (trial,) in trials(test.experiment):
        order = next(move["order"] for move in trial.record.moves if move["do"] == "order")
        for winner in trial.winners:
            wins[order.index(winner)] += 1
    assert report.wins == (*wins,)


def test_a_game_with_one_automa_has_a_length_but_no_seats_to_compare():
    _, report = played(self_play_board("harbor"), 1)
    assert not board_test.testers_of("harbor")
    assert report.lines()[1].startswith("Seats cannot be compared")
    assert report.lines()[2].startswith("A game lasts")


def test_errors_are_refused_and_unfinished_games_are_told(monkeypatch):
    with pytest.raises(EmptyChairError, match="no building spot"):
        try_board(shipped_board("bus").but(spots=()), 1, 0)
    with pytest.raises(EmptyChairError, match="1 game or more"):
        try_board(shipped_board("bus"), 0, 0)
    monkeypatch.setattr(selfplay, "_MOST_MOVES", 5)
    assert try_board(shipped_board("bus"), 3, 0).lines() == [
        "3 games of 4 published automas: 3 did not finish.",
        "  Game 1 and 2 more. Move 6: The game has stalled.",
    ]


def test_fair_seats_are_called_unfair_in_at_most_one_test_of_twenty():
    random = Random(1)
    alarms = 0
    for _ in range(600):
        wins = Counter(random.choices(range(4), k=100))
        alarms += any(stands_out(wins[seat], 100, 0.25, among=4) for seat in range(4))
    assert 0 < alarms <= 30
