import pytest
from PySide6.QtTextToSpeech import QTextToSpeech


@pytest.fixture
def spoken(monkeypatch):
    """Everything that Qt's mock engine is given to say."""
    texts, say = [], QTextToSpeech.say

    def record(engine, text):
        texts.append(text)
        say(engine, text)

    monkeypatch.setattr(QTextToSpeech, "say", record)
    return texts
