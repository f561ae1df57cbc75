"""Lists the mutants of a game's automa that its tests let live. It needs `os.fork`.

uv run --with mutmut==3.10.0 python -m tests.mutants GAME_FOLDER [MODULE ...]
"""

import argparse
import importlib
import os
import pkgutil
import tempfile

import pytest

from tests.mutants.trial import Trial

# These test the referee or play whole games, and would only make the run slow.
_OTHER_FILES = "city commands competent corrections map records rules"
_WHOLE_GAMES = "finish or plays_to_its_end or exhaustive"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutants")
    parser.add_argument("game", help="a folder of engine/games")
    parser.add_argument("modules", nargs="*", help="modules of its automa; all by default")
    arguments = parser.parse_args()
    automa = importlib.import_module(f"engine.games.{arguments.game}.automa")
    names = arguments.modules or [found.name for found in pkgutil.iter_modules(automa.__path__)]
    trial = Trial([importlib.import_module(f"{automa.__name__}.{name}") for name in names])
    options = ["--noconftest", "--tb=no", "-qq", "-s", "--disable-warnings", "-p", "no:pytest-qt"]
    options += [f"--ignore-glob=*/test_{name}*" for name in _OTHER_FILES.split()]
    options += ["-k", f"not ({_WHOLE_GAMES})"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EMPTYCHAIR_HOME"] = folder
        status = pytest.main([f"tests/engine/games/{arguments.game}", *options], [trial])
    print(f"{trial.tried} mutants, {trial.tried - trial.survived} killed, {trial.survived} left")
    return status


if __name__ == "__main__":
    raise SystemExit(main())
