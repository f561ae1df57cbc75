"""Collecting garbage on the interface thread, and on no other."""

import gc
from typing import ClassVar

from PySide6.QtCore import QObject, QTimer

_LOOK_MS = 250
# A new screen is painted before the old one's garbage is looked for.
_PAINTED_MS = 50
_NEW_OBJECTS = 700
_TURNS_TO_A_GENERATION = 10


class Collector(QObject):
    """What takes the place of Python's own collecting.

    That runs on whichever thread happens to allocate, such as an automa's or the lab's, and a Qt
    object that is destroyed on another thread than its own can crash the app.
    """

    _running: ClassVar[set["Collector"]] = set()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._turns = 0
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self._collect_recent)
        self._sweeping = QTimer(self, singleShot=True, interval=_PAINTED_MS)
        self._sweeping.timeout.connect(self._sweep)
        self._running.add(self)
        self._looking.start()
        gc.disable()

    def follow(self, screen: QObject) -> None:
        """Spare what is loaded now from being searched, until this screen has gone."""
        # Searching a whole game for garbage would stall a click.
        gc.freeze()
        screen.destroyed.connect(self._sweep_soon)

    def stop(self) -> None:
        """Hand collecting back to Python, once no window is left."""
        self._looking.stop()
        self._sweeping.stop()
        self._running.discard(self)
        if not self._running:
            gc.unfreeze()
            gc.enable()

    def _collect_recent(self) -> None:
        if gc.get_count()[0] > _NEW_OBJECTS:
            self._turns += 1
            gc.collect(sum(self._turns % _TURNS_TO_A_GENERATION**age == 0 for age in (1, 2)))

    def _sweep_soon(self) -> None:
        if self in self._running:
            self._sweeping.start()

    def _sweep(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
