"""Crashes, and every failure of the disk."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pytest

from engine.errors import FileError
from engine.storage import autosave as autosaving
from engine.storage import catalogue, jsonfile
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.saves import read_save, write_save
from tests.playing import give_input, new_session, play_until, state_of

TOP = Path(__file__).parents[3]


@pytest.fixture
def session():
    return play_until(new_session(), lambda s: s.moves_made == 4)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_200_kills_cost_at_most_the_step_under_way(tmp_path):
    command = [sys.executable, "-m", "tests.engine.storage.killing", "200", tmp_path / "game"]
    result = subprocess.run(command, cwd=TOP, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) >= 100


class FailingFile:
    def __init__(self, file, call, fail):
        self._file, self._call, self._fail = file, call, fail

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
        if self._call == "close":
            self._fail()

    def __getattr__(self, name):
        return self._fail if name == self._call else getattr(self._file, name)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.ENOENT])
@pytest.mark.parametrize("call", ["open", "write", "flush", "fsync", "close", "replace"])
def test_each_failure_of_a_save_is_told_and_leaves_the_old_game(session, tmp_path, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path, real_open = tmp_path / "game", Path.open
    write_save(session, path)
    old = state_of(session)
    give_input(session, Random(0))
    with pytest.MonkeyPatch.context() as patch:
        if call in ("open", "replace"):
            patch.setattr(Path, call, fail)
        elif call == "fsync":
            patch.setattr(os, call, fail)
        else:
            patch.setattr(Path, "open", lambda *a: FailingFile(real_open(*a), call, fail))
        with pytest.raises(FileError, match=os.strerror(code)):
            write_save(session, path)
    assert state_of(read_save(path)) == old
    assert list(tmp_path.iterdir()) == [path]


def test_each_failing_statement_of_an_autosave_leaves_the_old_game(session, monkeypatch):
    allowed = [999]

    class Failing(sqlite3.Connection):
        def _spend(self):
            allowed[0] -= 1
            if allowed[0] < 0:
                raise sqlite3.OperationalError("disk I/O error")

        def execute(self, *arguments):
            self._spend()
            return super().execute(*arguments)

        def executemany(self, *arguments):
            self._spend()
            return super().executemany(*arguments)

    with closing(Autosave(session)) as autosave:
        autosave.sync()
    old = state_of(session)
    session.undo()
    give_input(session, Random(5))
    path = catalogue.store_path()
    for statements in count():
        with monkeypatch.context() as patch, closing(Autosave(session)) as autosave:
            patch.setattr(autosaving, "connect", lambda _: sqlite3.connect(path, factory=Failing))
            allowed[0] = statements
            try:
                autosave.sync()
                break
            except FileError:
                pass
        assert state_of(load_autosave(session.id)) == old
    assert statements >= 6
    assert state_of(load_autosave(session.id)) == state_of(session)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "full"), ("query_only = 1", "readonly")]
)
def test_a_full_or_read_only_store_is_told_and_catches_up(session, pragma, cause):
    with closing(Autosave(session)) as autosave:
        autosave.sync()
        old = state_of(session)
        play_until(session, lambda s: s.moves_made == 30)
        autosave._store.execute(f"PRAGMA {pragma}")
        with pytest.raises(FileError, match=cause):
            autosave.sync()
        assert state_of(load_autosave(session.id)) == old
        autosave.sync()
    assert state_of(load_autosave(session.id)) == state_of(session)


@pytest.mark.skipif(os.name != "posix", reason="elsewhere an open file cannot be deleted")
def test_a_vanished_folder_is_made_again_with_the_whole_game(session, data_folder):
    with closing(Autosave(session)) as autosave:
        autosave.sync()
        shutil.rmtree(data_folder)
        give_input(session, Random(0))
        autosave.sync()
    assert state_of(load_autosave(session.id)) == state_of(session)


def test_a_damaged_store_is_set_aside_and_a_new_one_starts(session, data_folder):
    data_folder.mkdir()
    catalogue.store_path().write_bytes(rubble := b"not a database" * 100)
    with pytest.raises(FileError, match="set aside"):
        catalogue.autosaved_games()
    assert [path.read_bytes() for path in data_folder.glob("autosave-damaged-*")] == [rubble]
    with closing(Autosave(session)) as autosave:
        autosave.sync()
    assert len(catalogue.autosaved_games()) == 1


def test_files_beyond_the_limits_are_refused(tmp_path):
    path = tmp_path / "file"
    path.write_text('{"a":' * 210 + "1" + "}" * 210)
    with pytest.raises(FileError, match="limit is 200 levels"):
        jsonfile.read_json(path)
    os.truncate(path, jsonfile._MOST_BYTES + 1)
    with pytest.raises(FileError, match="larger than the limit"):
        jsonfile.read_json(path)
