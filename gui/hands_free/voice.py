"""The system's own voice."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal

from engine.errors import EmptyChairError
from gui.hands_free.pronouncing import pronounce

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_SILENT_ENGINE = "mock"
_FOR_LINUX = (
    "On Debian or Ubuntu, run this and start Empty Chair again:\n"
    "sudo apt-get install speech-dispatcher speech-dispatcher-espeak-ng libspeechd2 libpulse0 "
    "libva2 libva-drm2"
)
_ADVICE = {
    "win32": "Add an English voice under Settings, Time & language, Speech.",
    "darwin": "Add an English voice under System Settings, Accessibility, Spoken Content.",
}


class NoVoiceError(EmptyChairError):
    """Nothing can be spoken. The message says what to install."""


class Voice(QObject):
    failed = Signal(str)
    """The engine has given up in the middle of a game."""

    def __init__(self, parent: QObject) -> None:
        """Find a voice, or raise `NoVoiceError`."""
        self.engine = _working_engine()
        super().__init__(parent)
        self.engine.setParent(self)
        self.engine.errorOccurred.connect(self._report)

    def say(self, text: str) -> None:
        """Say this in place of whatever is being said."""
        self.stop()
        self.engine.say(pronounce(text))

    def stop(self) -> None:
        if self.engine.state() == self.engine.State.Speaking:
            self.engine.stop(self.engine.BoundaryHint.Immediate)

    def _report(self, _reason: object, cause: str) -> None:
        self.failed.emit(f"The voice has failed: {cause}")


def engine_names(available: list[str]) -> list[str]:
    """Return the engines to try. Left to choose, Qt may take the silent one that is for tests."""
    return sorted(name for name in available if name != _SILENT_ENGINE)


def _working_engine() -> "QTextToSpeech":
    advice = _ADVICE.get(sys.platform, _FOR_LINUX)
    try:
        # It loads Qt's multimedia library, which a silent game does without.
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ModuleNotFoundError as error:
        raise NoVoiceError(
            "Speech needs the Python package PySide6-Addons. Install Empty Chair again to get it."
        ) from error
    except ImportError as error:
        raise NoVoiceError(f"Speech needs a library that is missing ({error}). {advice}") from error
    for name in engine_names(QTextToSpeech.availableEngines()):
        engine = QTextToSpeech(name)
        if engine.state() != QTextToSpeech.State.Error:
            _choose_english(engine)
            if engine.availableVoices():
                return engine
    raise NoVoiceError(f"This computer has no voice to speak with. {advice}")


def _choose_english(engine: "QTextToSpeech") -> None:
    """The instructions are in English, whatever the system's language."""
    english = QLocale.Language.English
    locales = [locale for locale in engine.availableLocales() if locale.language() == english]
    if locales and engine.locale().language() != english:
        engine.setLocale(locales[0])
