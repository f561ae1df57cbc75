"""What every file that the app writes can count on."""

import ast
import errno
import io
import os
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.errors import FileError
from engine.storage.folders import make_folder
from engine.storage.jsonfile import read_json
from engine.writing import write_atomically

TOP = Path(__file__).parents[3]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permissions")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "file").write_text("old")
    return tmp_path / "file"


def test_a_read_only_file_is_not_overwritten(path):
    path.chmod(0o444)
    with pytest.raises(FileError, match="read-only"):
        write_atomically(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@posix_only
def test_a_read_only_file_is_not_overwritten_through_a_link(path):
    path.chmod(0o444)
    (link := path.with_name("link")).symlink_to(path)
    with pytest.raises(FileError, match="read-only"):
        write_atomically(link, "new")
    assert path.read_text() == "old"


@posix_only
def test_a_private_file_stays_private(path):
    path.chmod(0o600)
    write_atomically(path, "new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", 0o600)


@posix_only
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(FileError, match="not an ordinary file"):
        write_atomically(pipe, "new")
    assert pipe.is_fifo()


@pytest.mark.parametrize(
    "name",
    ["x" * 300, "x/" * 3000 + "y", "nul\0", "half \ud800", "file/within", "missing/file", "."],
    ids=["long", "deep", "null", "surrogate", "within a file", "no folder", "a folder"],
)
def test_a_name_that_cannot_be_used_is_refused(path, name):
    with pytest.raises(FileError, match=r"Cannot write .*: \w"):
        write_atomically(path.parent / name, "new")
    with pytest.raises(FileError, match=r"Cannot read .*: \w"):
        read_json(path.parent / name)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("name", ["x" * 300, "nul\0"], ids=["long", "null"])
def test_a_folder_that_cannot_be_made_is_refused(tmp_path, name):
    with pytest.raises(FileError, match="Cannot make the folder"):
        make_folder(tmp_path / name)


def test_content_that_cannot_be_had_is_refused_and_leaves_no_draft(path):
    (closed := io.BytesIO()).close()
    for content in ("half \ud800", closed):
        with pytest.raises(FileError, match="Cannot write"):
            write_atomically(path, content)
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@posix_only
@pytest.mark.parametrize("is_refused", [False, True])
def test_macos_flushes_the_drive_or_else_all_that_it_can(path, monkeypatch, is_refused):
    calls = []

    def fcntl(_handle, command):
        if is_refused:
            raise OSError(errno.ENOTSUP, "not supported")
        calls.append(command)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _handle: calls.append("plain"))
    write_atomically(path, "new")
    assert calls == ["plain" if is_refused else "full"] * 2


def test_no_module_writes_a_file_in_a_way_of_its_own():
    for source in [*TOP.glob("engine/**/*.py"), *TOP.glob("gui/**/*.py")]:
        nodes = ast.walk(ast.parse(source.read_bytes()))
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        assert not used & {"write_text", "write_bytes"}, source
