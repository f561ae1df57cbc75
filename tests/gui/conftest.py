import pytest
from PySide6.QtTextToSpeech import QTextToSpeech

from gui.hands_free import voice
from gui.screens.play import PlayScreen
from tests.gui.player import Player


@pytest.fixture(autouse=True)
def silent_voice(monkeypatch):
    """No test speaks aloud, or calls the machine's speech service."""
    monkeypatch.setattr(voice, "engine_names", lambda available: ["mock"])


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Starts the app; call it again for a restart or a second window."""
    players = []

    def start():
        players.append(Player(qtbot))
        return players[-1]

    yield start
    # Nobody looks at the thumbnails that closing would draw.
    monkeypatch.setattr(PlayScreen, "_store_thumbnail", lambda screen: None)
    for player in players:
        player.quit()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def spoken(monkeypatch):
    """Everything that Qt's mock engine is given to say."""
    texts, say = [], QTextToSpeech.say

    def record(engine, text):
        texts.append(text)
        say(engine, text)

    monkeypatch.setattr(QTextToSpeech, "say", record)
    return texts
