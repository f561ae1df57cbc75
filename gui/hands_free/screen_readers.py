"""The map's targets, as buttons that only a screen reader meets."""

from functools import partial

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from gui.game_kit.entry import Click
from gui.graphics.canvas import Point
from gui.hands_free.pronouncing import pronounce
from gui.input.key_names import key_name
from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction


def announce(source: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, pronounce(text)))


class _Target(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The map has drawn the glow."""


class ReadableMap(QObject):
    """It makes no widget unless a screen reader is listening."""

    def __init__(self, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__(game_map)
        self._interaction, self._map = interaction, game_map
        self._targets: dict[str, _Target] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        game_map.setAccessibleDescription(
            f"Arrows go from target to target, and {key_name('Enter')} chooses one."
        )
        interaction.changed.connect(self.follow)
        game_map.key_pointed.connect(self._announce_pointer)
        for bar in (game_map.horizontalScrollBar(), game_map.verticalScrollBar()):
            bar.valueChanged.connect(self.follow)
            bar.rangeChanged.connect(self.follow)

    def follow(self) -> None:
        if self._targets or QAccessible.isActive():
            self._soon.start()

    def _announce_pointer(self, point: Point) -> None:
        if QAccessible.isActive():
            self.follow()
            click, names = self._interaction.click_at(point), self._names()
            if mark := click.among(names):
                announce(self._map, names[mark])
            else:
                announce(self._map, self._name(click.marks[0]) if click.marks else "Nothing here")

    def _names(self) -> dict[str, str]:
        mode = self._interaction.mode
        legal = {mark: self._name(mark) for mark in sorted(mode.targets())}
        asked = {mark: f"Instruction: {self._name(mark)}" for mark in mode.lights().target if mark}
        return legal | asked

    def _name(self, mark: str) -> str:
        view, position = self._interaction.view, self._interaction.shown
        lines = (view.describe(position, mark) or view.place_name(position, mark)).splitlines()
        return "; ".join(lines)

    def _refresh(self) -> None:
        view, position = self._interaction.view, self._interaction.shown
        old, self._targets = self._targets, {}
        for mark, name in self._names().items() if QAccessible.isActive() else ():
            if (outline := view.outline(position, mark)) is not None:
                target = old.pop(mark) if mark in old else self._new_target(mark)
                self._targets[mark] = target
                # A screen reader goes through them in the order of the stack.
                target.raise_()
                target.setAccessibleName(name)
                target.setGeometry(self._place(outline.boundingRect()))
                target.show()
        for target in old.values():
            target.setEnabled(False)
            target.hide()
            target.deleteLater()

    def _place(self, box: QRectF) -> QRect:
        """Return where a part of the scene is shown, counted from the corner of the map."""
        centre = box.center().x(), box.center().y()
        view = next((view for view in self._map.views if view.holds(centre)), self._map)
        place = view.mapFromScene(box).boundingRect()
        corner = view.viewport().mapToGlobal(place.topLeft())
        return QRect(self._map.viewport().mapFromGlobal(corner), place.size())

    def _new_target(self, mark: str) -> _Target:
        target = _Target(self._map.viewport())
        target.clicked.connect(partial(self._choose, mark))
        return target

    def _choose(self, mark: str, _checked: bool = False) -> None:
        interaction = self._interaction
        if point := interaction.mode.aim(mark):
            # The mark goes first, since another may lie on top of it there.
            others = [each for each in interaction.click_at(point).marks if each != mark]
            interaction.mode.click(Click(point, [mark, *others]))
