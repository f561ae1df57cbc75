"""Plays and stores a game in child processes, and kills each at a random moment.

Run as a process of its own, since forking is unsafe beside Qt. It prints how often a kill came
after at least one stored step.
"""

import os
import signal
import sys
import time
from pathlib import Path
from random import Random

from engine.storage.autosave import Autosave, load_autosave
from engine.storage.saves import read_save, write_save
from tests.playing import give_input, new_session


def play_until_killed(session, path, progress, random):
    """Each byte on `progress` says that one more input is autosaved and saved."""
    autosave = Autosave(session, is_stored=True)
    while True:
        give_input(session, random)
        autosave.sync()
        write_save(session, path)
        os.write(progress, b".")


def inputs(session):
    return sum(step.is_input for step in session.steps)


def main(kills, path):
    random, productive, session = Random(0), 0, None
    for kill in range(kills):
        if session is None or session.moves_made > 25:
            session = new_session(seed=kill)
            autosave = Autosave(session)
            autosave.sync()
            autosave.close()
        write_save(session, path)
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            try:
                play_until_killed(session, path, writer, Random(kill))
            finally:
                os._exit(1)
        os.close(writer)
        # Half the children are killed from their very start, and half once they are under way.
        done = os.read(reader, 1) if kill % 2 else b""
        time.sleep(random.uniform(0, 0.02))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        done += os.read(reader, 1000)
        os.close(reader)
        stored = inputs(session) + len(done)
        session = load_autosave(session.id)
        for survivor in (session, read_save(path)):
            assert inputs(survivor) in (stored, stored + 1)
        productive += bool(done)
    print(productive)


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
