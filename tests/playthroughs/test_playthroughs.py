"""If a rule is meant to change, write the playthroughs anew and read the difference."""

import subprocess
import sys

import pytest

from engine.games import game_ids
from tests.playthroughs import FOLDER, playthrough

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def kept(game_id):
    return (FOLDER / f"{game_id}.txt").read_text(encoding="utf-8").splitlines()


def test_a_seed_plays_the_same_game(game_id):
    assert playthrough(game_id).splitlines() == kept(game_id)


def test_rewording_every_sentence_changes_no_move(game_id):
    # Run as a file, since its package would import the engine before it can be reworded.
    script = f"import runpy; runpy.run_path({str(FOLDER / 'reworded.py')!r}, run_name='__main__')"
    command = [sys.executable, "-c", script, game_id]
    run = subprocess.run(command, cwd=FOLDER.parents[1], capture_output=True, encoding="utf-8")
    assert (run.stderr, run.stdout.splitlines()) == ("", kept(game_id))
