import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No test, and no program that one starts, asks the real desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        from tests.compiling import take_turns

        take_turns()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the player's own games or settings."""
    folder = tmp_path / "data"
    monkeypatch.setenv("EMPTYCHAIR_HOME", str(folder))
    return folder
