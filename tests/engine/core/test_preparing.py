"""Compiling in another process, with the real compiler and a function of one line."""

import os
import sys
import time
from importlib import import_module

import pytest

from engine.core import compiled_code
from engine.core.preparing import Preparation, compile_games
from tests.playing import game_of

GAME = """
from engine.games.bus.game import GAME as Bus
from tests.engine.lab.fakes import AnyMove

class Doubling(AnyMove):
    def warm_up(self):
        from .fast.sums import double
        double(1)

class Toy(Bus):
    id = "toy"
    def make_opponents(self):
        return Doubling(self)
"""
SUMS = """
from engine.core.compiling import compiled

@compiled
def double(number):
    return 2 * number
"""
LONG_AGO = (time.time() - 15 * 24 * 3600,) * 2


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("EMPTYCHAIR_CACHE", str(tmp_path / "cache"))
    # The code of the real games, if an earlier test has loaded it, is no part of the toy's.
    monkeypatch.setattr(compiled_code, "_packages", set())
    return tmp_path / "cache/compiled"


@pytest.fixture
def sums(tmp_path):
    (path := tmp_path / "toy/fast/sums.py").parent.mkdir(parents=True)
    path.write_text(SUMS)
    return path


@pytest.fixture
def game(sums, tmp_path, monkeypatch):
    (tmp_path / "toy/game.py").write_text(GAME)
    monkeypatch.syspath_prepend(tmp_path)
    bus = game_of("bus")
    yield import_module("toy.game").Toy(bus.board, bus.settings)
    for name in [name for name in sys.modules if name.partition(".")[0] == "toy"]:
        del sys.modules[name]


def prepare(game):
    """Return the finished preparation, and whether it was ever seen compiling."""
    preparation, has_compiled = Preparation(), False
    preparation.load_soon(game)
    deadline = time.monotonic() + 120
    while not (preparation.is_ready or preparation.problem):
        assert time.monotonic() < deadline
        has_compiled |= preparation.compiling_since is not None
        time.sleep(0.01)
    return preparation, has_compiled


def is_loaded_from_cache():
    return bool(sys.modules["toy.fast.sums"].double.stats.cache_hits)


def test_another_process_compiles_once_even_if_the_cache_cannot_be_written(game, tmp_path):
    (tmp_path / "cache").write_text("A file is in the way.")
    preparation, has_compiled = prepare(game)
    assert (preparation.is_ready, has_compiled, is_loaded_from_cache()) == (True, True, True)
    preparation, has_compiled = prepare(game)
    assert (preparation.is_ready, has_compiled) == (True, False)


def test_a_damaged_cache_is_compiled_anew(game, cache):
    compile_games([game])
    assert compiled_code.is_compiled("toy")
    [code] = cache.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:100])
    preparation, has_compiled = prepare(game)
    assert (preparation.is_ready, has_compiled, is_loaded_from_cache()) == (True, True, True)


def test_a_failure_is_reported_with_its_cause(game, sums):
    sums.write_text("raise ImportError('No compiler for this processor')")
    preparation, _ = prepare(game)
    assert not preparation.is_ready
    assert preparation.problem == "ImportError: No compiler for this processor"


def stamped(package):
    folder = compiled_code.code_folder(package)
    folder.mkdir()
    compiled_code.note_compiled("toy")
    return folder


def test_a_change_to_any_file_of_the_folder_outdates_the_code(sums):
    stamped(sums.parent)
    assert compiled_code.is_compiled("toy")
    sums.with_name("constants.py").write_text("SEATS = 5")
    assert not compiled_code.is_compiled("toy")


def test_only_code_that_is_outdated_and_long_unused_is_pruned(sums, cache):
    current = stamped(sums.parent)
    for name in ("old", "recent"):
        (cache / name).mkdir()
    for folder in (current, cache / "old"):
        os.utime(folder, LONG_AGO)
    compiled_code.prune()
    assert {path for path in cache.iterdir() if path.is_dir()} == {current, cache / "recent"}
