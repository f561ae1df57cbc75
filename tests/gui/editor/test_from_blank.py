"""Boards drawn by mouse from nothing, on which automas then play."""

from engine.lab.selfplay import play_out, seating
from engine.storage.boards import own_path, read_board


def save_reopen_and_play(drafter, game):
    drafter.push("Select")
    drafter.press("Esc")
    drafter.enter("Name", "Mine")
    drafter.press("Ctrl+S")
    drawn = drafter.board
    drafter.press("Ctrl+W")
    drafter.begin(game, "Edit", "Mine")
    assert drafter.board == drawn == read_board(own_path(drawn))
    drafter.push("Play on this board")
    rules = drafter.session.game
    assert (rules.board, len(drafter.session.position.seats)) == (drawn, rules.usual_seats)
    for seed, seats in enumerate(rules.seat_counts):
        playout = play_out(rules, seating(rules, seats), seed)
        assert playout.failure == ""
        assert any(standing.is_winner for standing in playout.standings)


def test_a_bus_city(drafter):
    drafter.push("Boards…")
    drafter.enter("Game", "Bus")
    drafter.push("New blank board")
    assert "The city has no street." in drafter.problems()
    grid = [[(200 + 300 * x, 150 + 300 * y) for x in range(3)] for y in range(3)]
    drafter.push("Street")
    for points in (*grid, *zip(*grid, strict=True)):
        drafter.tap(*points)
        drafter.press("Esc")
    drafter.stroke(grid[0][0], grid[1][1])
    drafter.push("Station")
    drafter.tap(grid[0][0])
    drafter.push("Roundabout")
    drafter.tap(grid[1][1], grid[2][1])
    drafter.push("Building spot")
    for zone, aside in ((1, 45), (2, -45)):
        points = [(x + aside, y - 45) for row in grid for x, y in row][1:]
        drafter.tap(points[0])
        drafter.enter("Zone", zone)
        drafter.tap(*points[1:])
    drafter.push("Park")
    drafter.tap(grid[1][1], grid[1][2], grid[2][2], grid[2][1], grid[1][1])
    drafter.press("Ctrl+A", "F2")
    drafter.type("High Street")
    drafter.press("Return")
    board = drafter.board
    assert [len(each) for each in (board.nodes, board.links, board.regions)] == [9, 13, 1]
    assert [spot.zone for spot in board.spots] == [1] * 8 + [2] * 8
    assert drafter.problems() == []
    save_reopen_and_play(drafter, "Bus")
