"""`replay`, `suggest`, `simulate` and `check`. Each returns its exit status."""

import json
import os
import sys
from argparse import Namespace
from random import Random

from engine.core.session import Session
from engine.core.suggestion import suggestion
from engine.core.words import count
from engine.errors import FileError, MalformedError
from engine.games import game_type
from engine.lab.selfplay import play_out, seating, self_play_board
from engine.lab.tally import Tally
from engine.storage import records
from engine.storage.boards import game_on, problems
from engine.storage.documents import read_document
from engine.storage.folders import make_folder
from engine.storage.saves import read_save, write_save


def replay(arguments: Namespace) -> int:
    record = records.read_record(arguments.record)
    if arguments.save and os.path.realpath(arguments.save) == os.path.realpath(arguments.record):
        raise FileError("--save names the record itself, which it would overwrite.")
    session = records.open_record(record)
    game = session.game
    if (arguments.upto or 0) > len(record.moves):
        raise MalformedError(f"The record has only {count(len(record.moves), 'move')}.")
    # Refuses an unknown colour before any output.
    game.with_automas(session.position, arguments.automa)
    for _ in records.replay(record, session, arguments.upto):
        print(json.dumps(game.summary(session.position)))
    if arguments.save:
        if arguments.automa:
            position = game.with_automas(session.position, arguments.automa)
            session.correct(position, "Automas took over")
        write_save(session, arguments.save)
    return 0


def suggest(arguments: Namespace) -> int:
    session = read_save(arguments.save)
    if bad := [face for face in arguments.dice if face not in (*"123456",)]:
        raise MalformedError(f"A die has no face {bad[0][:20]!r}.")
    found = suggestion(session, [int(face) for face in arguments.dice])
    if arguments.json:
        print(json.dumps(found))
    else:
        move = session.game.read_move(found["move"])
        print(session.game.narrate(session.position, move), *found["reasons"], sep="\n  ")
    return 0


def simulate(arguments: Namespace) -> int:
    if bad := [rule for rule in arguments.set if "=" not in rule]:
        raise MalformedError(f"--set takes KEY=VALUE, not {bad[0]!r}.")
    settings = dict(rule.split("=", 1) for rule in arguments.set)
    board = self_play_board(arguments.game)
    game = game_on(board, {**game_type(board.game).self_play_settings, **settings})
    counts = game.seat_counts if arguments.seats is None else [arguments.seats]
    if arguments.records:
        make_folder(arguments.records)
    tally = Tally()
    for number in range(arguments.games):
        turn, count_index = divmod(number, len(counts))
        seats = seating(game, counts[count_index], human=turn)
        playout = play_out(game, seats, Random(f"{arguments.seed}/{number}").getrandbits(31))
        tally.add(playout)
        if arguments.records:
            records.write_record(playout.record, arguments.records / f"{number + 1:04}.json")
        if tally.games % 50 == 0:
            print(f"{tally.games} of {arguments.games} games", file=sys.stderr)
    figures = {"game": game.id, "seed": arguments.seed, **tally.figures()}
    if game.board.practice:
        figures["components"] = "practice data, not the real components"
    if arguments.json:
        print(json.dumps(figures))
    else:
        print(*(f"{key}: {json.dumps(value)}" for key, value in figures.items()), sep="\n")
    return 1 if tally.failures else 0


def check(arguments: Namespace) -> int:
    document = read_document(arguments.file)
    if isinstance(document, Session):
        game = document.game
        found = [(False, text) for text in game.oddities(document.position)]
        what = f"a saved game of {game.title}, {game.stage(document.position)}"
    else:
        found = [(problem.is_error, problem.text) for problem in problems(document)]
        what = f"the board {document.name!r}"
    for is_error, text in found:
        print(f"{'error' if is_error else 'warning'}: {text}")
    errors = [text for is_error, text in found if is_error]
    tally = f"{count(len(errors), 'error')}, {count(len(found) - len(errors), 'warning')}"
    print(f"{arguments.file.name}: {what}; {tally}")
    if errors:
        raise FileError(f"{arguments.file.name} cannot be played. {errors[0]}")
    return 0
