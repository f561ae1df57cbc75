"""Reading the panel out when it changes, by the voice and to screen readers."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from gui.common.preferences import is_switched_on, switch
from gui.common.screen import Screen
from gui.common.widgets import message
from gui.hands_free.reading import Passage, Reading, reading_of
from gui.hands_free.screen_readers import announce
from gui.hands_free.voice import NoVoiceError, Voice
from gui.interaction.interaction import Interaction

_PREFERENCE = "speech"


class Narrator(QObject):
    def __init__(self, screen: Screen, interaction: Interaction) -> None:
        super().__init__(screen)
        self._screen, self._interaction = screen, interaction
        self.is_on = is_switched_on(_PREFERENCE, default=False)
        self.voice: Voice | None = None
        self._heard = Reading()
        self._aside = ""
        # One input may change the panel several times, and the screen is painted first.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._read_news)

    def begin(self) -> None:
        self._interaction.changed.connect(self._soon.start)
        self._soon.start()

    def end(self) -> None:
        self._soon.timeout.disconnect(self._read_news)
        self._hush()

    def switch(self) -> None:
        self.is_on = not self.is_on and self._say(self._reading().text, is_asked_for=True)
        switch(_PREFERENCE, self.is_on)
        self._heard = self._reading()
        if not self.is_on:
            self._hush()

    def repeat(self) -> None:
        """Read everything out, even if speech is off."""
        self._say(self._reading().text, is_asked_for=True)

    def read_instead(self, text: str) -> None:
        """Read this in place of the panel, which a dialog covers. With no text, go back to it."""
        self._aside = text
        self._soon.start()

    def _reading(self) -> Reading:
        if self._aside:
            return Reading((Passage("headline", self._aside),))
        return reading_of(self._interaction)

    def _read_news(self) -> None:
        if not (self.is_on or QAccessible.isActive()):
            return
        if self._interaction.controller.wait in ("brief", "long") and not self._aside:
            self._hush()
            return
        reading = self._reading()
        news, self._heard = reading.news_since(self._heard).text, reading
        if news and self.is_on:
            self.is_on = self._say(news, is_asked_for=False)
            if not self.is_on:
                self._screen.changed.emit()
        elif news:
            announce(self._screen, news)

    def _say(self, text: str, is_asked_for: bool) -> bool:
        """Say the text, and return whether there is a voice."""
        if self.voice is None:
            try:
                self.voice = Voice(self)
            except NoVoiceError as error:
                if is_asked_for:
                    message(self._screen.window(), str(error))
                else:
                    self._screen.said.emit("There is no voice. Switch speech on to see why.")
                return False
            self.voice.failed.connect(self._screen.said)
        self.voice.say(text)
        return True

    def _hush(self) -> None:
        if self.voice:
            self.voice.stop()
