"""The Linux bundle's install.sh, with GLib's own launcher as the judge."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gio"), reason="needs Linux with GLib's gio"
)


def install(home, name):
    bundle = home / name
    shutil.copytree(TOP / "packaging/linux", bundle)
    (bundle / "emptychair.png").touch()
    (bundle / "emptychair").write_text(
        '#!/bin/sh\nprintf "%s\\n" "$EMPTYCHAIR_DESKTOP" "$0" "$@"\n'
    )
    (bundle / "emptychair").chmod(0o755)
    return run(home, "sh", bundle / "install.sh")


def run(home, *command):
    settings = {"PATH": os.environ["PATH"], "HOME": str(home), "LC_ALL": "C.UTF-8"}
    return subprocess.run(command, env=settings, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    ["100% fun", "%f%u%%", "a=b", '"it\'s"', "$HOME `x`", "back\\slash\\n", "Spiele; für #1 (&)"],
)
def test_the_entry_opens_a_game_from_any_folder(tmp_path, name):
    assert install(tmp_path, name).returncode == 0
    game = tmp_path / "50% done.emptychair"
    entry = tmp_path / ".local/share/applications/emptychair.desktop"
    launched = run(tmp_path, "gio", "launch", entry, game)
    assert launched.stdout.splitlines() == ["1", str(tmp_path / name / "emptychair"), str(game)]


@pytest.mark.parametrize("name", ["two\nlines", os.fsdecode(b"f\xfcr")], ids=["newline", "latin-1"])
def test_a_path_that_no_entry_can_hold_is_refused(tmp_path, name):
    result = install(tmp_path, name)
    assert (result.returncode, "Move the folder" in result.stderr) == (1, True)
    assert not (tmp_path / ".local").exists()
