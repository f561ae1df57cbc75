"""The processor time of the Expert's decisions."""

from engine.core.players import competent_stand_in
from engine.lab.line_up import seats_of
from engine.lab.selfplay import play_out
from tests.benchmarks.timing import milliseconds
from tests.playing import game_of

ROW = "Expert's decision, ms: mean / worst"
GAMES = 2


def measure(game_id):
    game, turns = game_of(game_id), []
    if not game.has_levels():
        return {ROW: ""}
    game.opponents.warm_up()
    seats = seats_of(game, ["expert", *["published"] * (game.usual_seats - 2), "competent"])
    for seed in range(GAMES):
        play_out(game, seats, seed, competent_stand_in, turns.append)
    times = [
        turn.seconds
        for turn in turns
        if turn.move.seat == seats[0].colour and not game.is_tables_move(turn.before)
    ]
    return {ROW: f"{sum(times) / len(times) * 1000:.0f} / {milliseconds(times, 1)}"}
