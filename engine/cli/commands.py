"""`replay`, `suggest` and `check`. Each returns its exit status."""

import json
from argparse import Namespace

from engine.cli.outputs import check_outputs
from engine.core.session import Session
from engine.core.suggestion import suggestion
from engine.core.words import count
from engine.errors import FileError, MalformedError
from engine.storage import records
from engine.storage.boards import report_on
from engine.storage.documents import read_document
from engine.storage.saves import read_save, write_save

_FACES = ("1", "2", "3", "4", "5", "6")


def replay(arguments: Namespace) -> int:
    record = records.read_record(arguments.record)
    check_outputs([("--save", arguments.save)], [("the record itself", arguments.record)])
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
    if bad := [face for face in arguments.dice if face not in _FACES]:
        raise MalformedError(f"A die has no face {bad[0][:20]!r}.")
    found = suggestion(session, [int(face) for face in arguments.dice])
    if arguments.json:
        print(json.dumps(found))
    else:
        move = session.game.read_move(found["move"])
        print(session.game.narrate(session.position, move), *found["reasons"], sep="\n  ")
    return 0


def check(arguments: Namespace) -> int:
    document, dismissed = read_document(arguments.file), 0
    if isinstance(document, Session):
        game = document.game
        found = [(False, text) for text in game.oddities(document.position)]
        what = f"a saved game of {game.title}, {game.stage(document.position)}"
    else:
        report = report_on(document)
        found = [(problem.is_error, problem.text) for problem in report.problems]
        dismissed = len(report.dismissed)
        what = f"the board {document.name!r}"
    for is_error, text in found:
        print(f"{'error' if is_error else 'warning'}: {text}")
    if dismissed:
        print(f"dismissed: {count(dismissed, 'warning')}")
    errors = [text for is_error, text in found if is_error]
    tally = f"{count(len(errors), 'error')}, {count(len(found) - len(errors), 'warning')}"
    print(f"{arguments.file.name}: {what}; {tally}")
    if errors:
        raise FileError(f"{arguments.file.name} cannot be played. {errors[0]}")
    return 0
