import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the player's own games or settings."""
    folder = tmp_path / "data"
    monkeypatch.setenv("EMPTYCHAIR_HOME", str(folder))
    return folder
