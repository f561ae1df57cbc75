"""Write the folder of the newest format of saves. Never run it for a released format."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication

from engine.games import game_ids
from engine.games.bus.moves import Choose
from engine.geometry.board import Dismissal
from engine.geometry.edits.features import put
from engine.storage.autosave import Autosave
from engine.storage.boards import shipped_board, write_board
from engine.storage.presets import write_preset
from engine.storage.saves import FORMAT, write_save
from tests.engine.core.test_revising import resolving
from tests.formats.shapes import stored_shapes
from tests.gui.test_half_made_moves import half_made_moves
from tests.playing import give_input, new_session, play_until
from tests.variants import bus_session, bus_variant

FOLDER = Path(__file__).parent / str(FORMAT.newest)


def game_under_way(game_id):
    """A game with an abandoned line, undone steps and a waiting instruction."""
    session = play_until(new_session(game_id, seed=5), lambda s: s.moves_made >= 30)
    for _ in range(3):
        session.undo()
    play_until(session, lambda s: s.moves_made >= 45 and s.instruction, seed=1)
    give_input(session, Random(0))
    session.undo()
    return session


def expectation(session):
    return {
        "summary": session.game.summary(session.position),
        "cursor": session.cursor,
        "steps": len(session.steps),
        "instruction": session.instruction.text,
    }


def write_interrupted(folder):
    folder.mkdir()
    session, index = resolving()
    session.amend(index, Choose(seat="red", action="passengers"))
    session.advance()
    write_save(session, folder / "later-moves.emptychair")
    write_save(next(half_made_moves("indonesia", Random(0))), folder / "half-made.emptychair")


def write_variants(folder):
    folder.mkdir()
    write_preset(bus_variant(), folder / "bus.json")
    write_save(play_until(bus_session(), lambda s: s.moves_made >= 8), folder / "seat.emptychair")


def write_boards(folder):
    """A city whose one warning is dismissed, and a map with regions."""
    city = shipped_board("bus", "bus-weirford")
    street = city.links[0]
    unnamed = Dismissal(check="unnamed-street", about=(street.id,))
    city = put(city, [street.but(name="")]).but(dismissed=(unnamed,))
    write_board(city, folder / "bus.board.json")
    write_board(shipped_board("indonesia", "indonesia-lantern"), folder / "indonesia.board.json")


def write_store(sessions, path):
    with TemporaryDirectory() as home:
        os.environ["EMPTYCHAIR_HOME"] = home
        for session in sessions:
            with closing(Autosave(session)) as autosave:
                autosave.sync()
        with closing(sqlite3.connect(Path(home) / path.name)) as store:
            store.execute("VACUUM INTO ?", [str(path)])


def main():
    # Entries are made on a drawing, which measures text.
    _application = QGuiApplication(["", "-platform", "offscreen"])
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    sessions = {game_id: game_under_way(game_id) for game_id in game_ids()}
    for game_id, session in sessions.items():
        write_save(session, FOLDER / f"{game_id}.emptychair")
    write_store([sessions["bus"], sessions["wireless"]], FOLDER / "autosave.sqlite")
    write_boards(FOLDER)
    write_interrupted(FOLDER / "interrupted")
    write_variants(FOLDER / "variants")
    expected = {game_id: expectation(session) for game_id, session in sessions.items()}
    for name, data in {"expected": expected, "shapes": stored_shapes()}.items():
        (FOLDER / f"{name}.json").write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
