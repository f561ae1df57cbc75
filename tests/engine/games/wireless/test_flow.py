from random import Random

import pytest

from engine.core.session import Session
from engine.errors import IllegalMoveError
from engine.games.wireless import corrections, moves
from engine.games.wireless.position import GainDue, RewardDue, StationDue
from engine.games.wireless.rules.scoring import holdings
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on, shipped_board
from tests.engine.games.wireless.tables import SEATS, Table, turn
from tests.playing import game_of, give_input, new_session, play_until


def test_stacks_are_used_from_a_to_d_and_then_b_is_rebuilt_whenever_it_runs_out():
    session, random, groups = new_session("wireless"), Random(0), []
    while session.position.round <= 32:
        if session.position.turn == "red":
            session.play(moves.EndTurn(seat="red"))
            groups.append(session.position.group)
            session.advance()
        else:
            give_input(session, random)
    assert "".join(groups) == "AAAAABBBBBCCCCCDDDDD" + "B" * 12
    events = [event for step in session.steps for event in step.events]
    assert [event.hands for event in events] == [True] * 3
    assert not [s for s in session.steps if s.stage == "Round 21" and "no effect" in s.text]


def last_turns(by, **settings):
    table = turn("modulation", settings=settings, stacks={"A": {"modulation": 5}}).run()
    table.session.play(moves.DeclareEnd(seat="red", by=by))
    seats = []
    while table.position.phase == "play":
        seats.append(table.position.turn)
        table.my_turn() if table.position.turn == "red" else table.run()
    return seats, table


@pytest.mark.parametrize("by", ["player", "automa"])
def test_after_the_end_the_player_finishes_and_each_side_has_one_more_turn(by):
    assert last_turns(by)[0] == ["red", "blue", "red"]


def test_a_house_rule_shortens_an_end_that_the_automa_triggers():
    assert last_turns("automa", short_ending=True)[0] == ["red", "blue"]
    assert last_turns("player", short_ending=True)[0] == ["red", "blue", "red"]


@pytest.mark.parametrize(("points", "winner"), [(31, "red"), (30, "blue"), (29, "blue")])
def test_the_player_must_beat_its_score(points, winner):
    _, table = last_turns("player")
    table.session.play(moves.Score(seat="red", player=points, automa={"flags": 34, "other": -4}))
    standings = table.game.standings(table.position)
    assert [s.seat for s in standings if s.is_winner] == [standings[0].seat] == [winner]


def test_its_score_sheet_shows_what_it_holds_but_not_its_ready_area():
    position = turn("funding", flags=2, sent={3: 2, 9: 1}, taken={2: 5}).run(1, 1).position
    assert holdings(position) == holdings(position.but(ready=17))
    assert {"2 Flags", "3 Signals on the map", "1 Tycoon", "1 Credit in the Credit area"} < {
        *holdings(position).values()
    }


def test_the_inventory_says_where_its_pieces_should_be():
    table = turn("modulation", {"location.3.nearer": "9"}, laid=(3,), stations=(3,), ready=1).run()
    stations, signals, *_ = table.game.inventory(table.position).stops
    assert stations.summary[:2] == ("Stations on the map: 3", "Installation tiles on the map: none")
    assert signals.lines == ["1 Signal", "Location 9"]


def test_a_game_already_under_way_skips_the_rest_of_the_setup():
    table = Table()
    table.session.correct(corrections.set_phase(table.position, "play"))
    assert table.run().question.text == "Top Action tile of stack A"


GAIN = {"due": (GainDue(bonus="technology"),)}


@pytest.mark.parametrize(
    ("changes", "move", "why"),
    [
        ({}, {"do": "fund"}, "no Funding tile left"),
        ({}, {"do": "install", "location": 8}, "next station is Modulated"),
        ({"face_down": (1,)}, {"do": "install", "location": 2}, "not in its stack"),
        ({"stations_left": 0}, {"do": "install", "location": 2}, "no station"),
        ({}, {"do": "idle", "action": "installation", "again": True}, "house rule"),
        ({}, {"do": "turn"}, "begins with an Action tile"),
        (GAIN, {"do": "gain", "bonus": "flag"}, "must first take a Technology"),
        (GAIN, {"do": "gain", "bonus": "technology"}, "needs a column"),
        (GAIN, {"do": "gain", "bonus": "technology", "column": 4}, "no free space"),
        (
            {"due": (RewardDue(location=1),), "taken": {2: 7}},
            {"do": "reward", "track": 2, "signals": 2},
            "1 Signal left",
        ),
        ({"turn": "red"}, {"do": "fund"}, "move of the automa’s"),
        ({"turn": "red"}, {"do": "score", "player": 1, "automa": {}}, "after the end"),
        ({"turn": "red", "turns_left": 3}, {"do": "end"}, "declared already"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(changes, move, why):
    table = turn("installation", **changes)
    with pytest.raises(IllegalMoveError, match=why):
        table.session.play(table.game.read_move({"seat": table.position.turn, **move}))


def test_a_record_replays_on_the_empty_sheet():
    playout = play_out(game_of("wireless"), SEATS, seed=2)
    game = game_on(shipped_board("wireless"))
    session = Session(game, game.start(SEATS, playout.record.setup))
    for move in playout.record.moves:
        session.replay(game.read_move(move))
    assert game.standings(session.position) == playout.standings


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_any_answers_lead_from_the_empty_sheet_to_a_finished_game(difficulty):
    settings = {"difficulty": difficulty, "reveal_again": True, "extra_technologies": True}
    game = game_on(shipped_board("wireless"), settings)
    for seed in range(3):
        session = Session.new(game, SEATS, seed)
        session.advance()
        play_until(session, lambda session: session.is_over, seed)
        listed = {fact.key for fact in game.printed_facts(session.position.facts)}
        assert set(session.position.facts) <= listed


def test_a_starting_station_without_a_tile_is_skipped():
    table = turn("funding", phase="setup", due=(StationDue(side="modulated"),), face_down=(8,))
    assert (table.run().position.phase, table.position.stations) == ("play", ())


def test_moving_a_station_swaps_the_tiles_and_what_is_due():
    table = turn("installation").run(5)
    position = corrections.move_station(table.position, 5, 6)
    assert (position.stations, position.laid, position.next_due.location) == ((6,), (6,), 6)
    assert (5 in position.face_down, table.game.oddities(position)) == (True, [])


def test_an_odd_table_is_named_and_still_played():
    table = turn("funding")
    table.session.correct(table.position.but(stacks={}, ready=9, laid=(3,), link=20))
    assert len(table.game.oddities(table.position)) == 4
    assert table.run("modulation").position.turn == "red"
