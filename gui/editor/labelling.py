"""Which names the editor's map shows, and where."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from engine.geometry.board import Node, Region, Spot
from engine.geometry.survey import Survey
from engine.mapmaking.fields import short_names
from gui.editor.drawing import Drawing
from gui.editor.layers import NAMES
from gui.graphics.labels import Area, Label, Placed, Placer

_MOST_INSISTING = 12
"""A larger selection does not force its names onto the map."""
_SOLID = 0.9
"""The side of the square that a marker keeps clear, in radii. A street's name may touch its rim."""


class Labelling:
    """The names within an area at one zoom: of the selection, of the groups, and then the rest."""

    def __init__(
        self,
        drawing: Drawing,
        survey: Survey,
        area: QRectF,
        pixel: float,
        selection: Collection[str] = (),
    ) -> None:
        self.area, self.pixel = area, pixel
        self._drawing, self._are_shown = drawing, NAMES not in survey.sight.hidden
        self._insisting = selection if len(selection) <= _MOST_INSISTING else ()
        text_pixels = QFontInfo(QApplication.font()).pixelSize() - 1
        self._placer = Placer(drawing.look.frame, pixel, text_pixels)
        board = survey.visible.board
        titles = {group.id: group.name for group in board.groups}
        self._namesakes = {r.id for r in board.regions if _is_namesake(r, titles)}
        """The regions that their group's name speaks for."""
        markers: list[Node | Spot] = [*board.spots, *board.nodes]
        for marker in markers:
            if area.contains(marker.x, marker.y):
                side = _SOLID * drawing.look.radius(marker)
                self._placer.keep_clear(
                    f"marker {marker.id}", Area((marker.x, marker.y), side, side)
                )
        self.move(sorted(selection))
        for group, label in drawing.group_labels.items():
            self._place(f"group {group}", label)
        self.move(name for name in survey.features if name not in selection)

    @property
    def placed(self) -> dict[str, Placed]:
        return self._placer.placed

    def move(self, features: Iterable[str]) -> None:
        """Place the names of these features, where they have changed. All others stay put."""
        for name in features:
            label, old = self._drawing.label(name), self.placed.get(name)
            if label and name not in self._namesakes and not (old and old.label == label):
                self._place(name, label)

    def bounds(self, features: Iterable[str]) -> QRectF:
        area = QRectF()
        for name in features:
            if placed := self.placed.get(name):
                area |= QRectF(*placed.bounds)
        return area

    def _place(self, key: str, label: Label) -> None:
        if self._are_shown and self.area.contains(*label.at):
            self._placer.place(key, label, key in self._insisting)
        else:
            self._placer.remove(key)


def _is_namesake(region: Region, titles: dict[str, str]) -> bool:
    """An import shortens a group's name, and leaves the full one on its largest region."""
    title = titles.get(region.group or "")
    return title == region.name or bool(title and title == short_names([region.name])[region.name])
