"""start.sh with the real uv, on a small project whose packages lie in a folder."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

TOP = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("uv"), reason="needs a POSIX system with uv"
)

PROJECT = """
[project]
name = "emptychair"
version = "1"
requires-python = ">=3.11"
dependencies = ["toolkit"]

[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import shutil

def build_editable(folder, *_, **__):
    shutil.copy("emptychair-1-py3-none-any.whl", folder)
    return "emptychair-1-py3-none-any.whl"
"""
APP = """
import os, sys, importlib.metadata

def main():
    print(importlib.metadata.version("toolkit"), os.getcwd(), *sys.argv[1:], sep="|")
"""


def write_wheel(folder, name, version, system="any", code="", needs=None):
    info = f"{name}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-{system}.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(
            f"{info}/METADATA", metadata + (f"Requires-Dist: {needs}\n" if needs else "")
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
        if code:
            wheel.writestr(f"{info}/entry_points.txt", f"[console_scripts]\n{name} = {name}:main\n")


class Computer:
    """A checkout in an awkward folder, on a computer with no network and no apt-get."""

    def __init__(self, home):
        self.home = home
        self.checkout, self.wheels, self.programs = (
            home / "100% Bob's",
            home / "wheels",
            home / "bin",
        )
        for folder in (self.checkout / "gui/app", self.wheels, self.programs):
            folder.mkdir(parents=True)
        shutil.copytree(TOP / "packaging", self.checkout / "packaging")
        (self.checkout / "gui/app/system.py").write_text("")
        (self.checkout / "pyproject.toml").write_text(PROJECT)
        (self.checkout / "backend.py").write_text(BACKEND)
        write_wheel(self.checkout, "emptychair", "1", code=APP, needs="toolkit")
        for tool in ("sh", "cat", "cksum", "dirname", "mktemp", "rm", "uname", "realpath"):
            (self.programs / tool).symlink_to(shutil.which(tool))
        (self.programs / "uv").symlink_to(os.environ.get("UV") or real_uv())
        (self.programs / "python3").symlink_to(sys.executable)

    def start(self, *arguments):
        settings = {
            "PATH": str(self.programs),
            "HOME": str(self.home),
            "UV_NO_CONFIG": "1",
            "UV_OFFLINE": "1",
            "UV_PYTHON_DOWNLOADS": "never",
            "UV_FIND_LINKS": str(self.wheels),
        }
        command = ["sh", self.checkout / "packaging/start.sh", *arguments]
        return subprocess.run(command, env=settings, cwd=self.home, capture_output=True, text=True)


def real_uv():
    """Returns uv itself, where the PATH may have only a version manager's script for it."""
    command = ["uv", "run", "--no-project", "--offline", "--python", sys.executable]
    found = subprocess.run([*command, "printenv", "UV"], capture_output=True, text=True, check=True)
    return found.stdout.strip()


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


def test_it_takes_the_newest_version_that_has_a_wheel_for_this_system(computer):
    write_wheel(computer.wheels, "toolkit", "1")
    write_wheel(computer.wheels, "toolkit", "2")
    write_wheel(computer.wheels, "toolkit", "3", "manylinux_2_99_x86_64")
    result = computer.start("a game.emptychair")
    assert result.stdout == f"2|{computer.home.resolve()}|a game.emptychair\n", result.stderr


def test_it_passes_over_a_python_that_does_not_work(computer):
    write_wheel(computer.wheels, "toolkit", "1")
    (computer.programs / "python3").rename(computer.programs / f"python3.{sys.version_info.minor}")
    (computer.programs / "python3").write_text("#!/bin/sh\necho TypeError >&2\nexit 1\n")
    (computer.programs / "python3").chmod(0o755)
    assert computer.start().returncode == 0


def test_it_names_the_pythons_that_would_do(computer):
    (computer.programs / "python3").unlink()
    result = computer.start()
    assert result.returncode == 1
    assert "needs Python 3.11, 3.12, 3.13 or 3.14" in result.stderr


def test_it_names_the_package_that_has_no_wheel_and_the_systems_that_would_do(computer):
    write_wheel(computer.wheels, "toolkit", "3", "manylinux_2_99_x86_64")
    result = computer.start()
    assert result.returncode == 1
    assert "toolkit" in result.stderr
    assert "macOS 12 or later" in result.stderr


def test_a_later_start_needs_neither_uv_nor_packages_and_says_nothing(computer):
    write_wheel(computer.wheels, "toolkit", "1")
    computer.start()
    shutil.rmtree(computer.wheels)
    (computer.programs / "uv").unlink()
    result = computer.start()
    assert (result.returncode, result.stderr) == (0, "")


def test_an_update_that_cannot_be_installed_leaves_the_environment_whole(computer):
    write_wheel(computer.wheels, "toolkit", "1")
    computer.start()
    (computer.checkout / "pyproject.toml").write_text(PROJECT.replace('"toolkit"', '"toolkit>1"'))
    write_wheel(computer.checkout, "emptychair", "1", code=APP, needs="toolkit>1")
    assert computer.start().returncode == 1
    assert subprocess.run([computer.checkout / ".venv/bin/emptychair"]).returncode == 0


def test_an_environment_whose_python_has_gone_is_made_again(computer):
    write_wheel(computer.wheels, "toolkit", "1")
    computer.start()
    (computer.checkout / ".venv/bin/python").unlink()
    (computer.checkout / ".venv/bin/python").symlink_to(computer.home / "gone")
    assert computer.start().returncode == 0


def test_a_checkout_that_was_moved_starts(computer):
    write_wheel(computer.wheels, "toolkit", "1")
    computer.start()
    computer.checkout = computer.checkout.rename(computer.home / "elsewhere")
    assert computer.start().returncode == 0


def test_the_project_accepts_the_pythons_that_the_script_names():
    project = tomllib.loads((TOP / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    accepted = SpecifierSet(project["requires-python"]).filter(f"3.{n}" for n in range(6, 20))
    assert list(accepted) == ["3.11", "3.12", "3.13", "3.14"]
