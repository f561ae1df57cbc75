"""The board's photo under a game's pieces, and a photo of the table over them."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPixmap, QTransform
from PySide6.QtWidgets import QDockWidget, QGraphicsPixmapItem, QGraphicsScene, QMainWindow

from gui.common.widgets import column, frame
from gui.forms.controls import Button, Control, Note, Number, Toggle
from gui.forms.form import Form
from gui.graphics.sprite import GHOST, GLOW
from gui.interaction.interaction import Interaction
from gui.photos.corners import Corners, ask_for_photo
from gui.photos.images import MISSING, board_photo, straightened


class PhotoDock(QDockWidget):
    """A dock that is hidden until it is asked for, or has a missing photo to report."""

    def __init__(
        self, screen: QMainWindow, interaction: Interaction, scene: QGraphicsScene
    ) -> None:
        super().__init__("Photos", screen)
        self.setObjectName("Photos")
        self._interaction, self._scene = interaction, scene
        self._board = interaction.session.game.board
        self.under: QGraphicsPixmapItem | None = None
        self.over: QGraphicsPixmapItem | None = None
        self.is_missing = False
        self._form = Form()
        self.setWidget(frame(column(self._form, None, margin=8)))
        screen.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, self)
        interaction.changed.connect(self._turn)
        self._show_board(bool(self._board.photo and self._board.photo.under_games))
        self.setVisible(self.is_missing)

    def _show_board(self, is_wanted: bool) -> None:
        image = board_photo(self._board) if is_wanted else None
        self.is_missing = is_wanted and image is None
        opacity = self._board.photo.opacity if self._board.photo else 1
        self.under = self._lay(self.under, image, GLOW - 1, opacity)
        self._refresh()

    def _show_overlay(self, photo: QImage | None = None, corners: Corners = ()) -> None:
        image = straightened(photo, corners, self._board) if photo else None
        self.over = self._lay(self.over, image, GHOST + 10, 0.5)
        self._refresh()

    def _lay(
        self, old: QGraphicsPixmapItem | None, image: QImage | None, z: int, opacity: float
    ) -> QGraphicsPixmapItem | None:
        if old:
            self._scene.removeItem(old)
        if image is None:
            return None
        item = self._scene.addPixmap(QPixmap.fromImage(image))
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setCacheMode(QGraphicsPixmapItem.CacheMode.DeviceCoordinateCache)
        item.setZValue(z)
        item.setOpacity(opacity)
        return item

    def _turn(self) -> None:
        board, view = self._board, self._interaction.view
        for item in filter(None, (self.under, self.over)):
            corners = [(0, 0), (board.width, 0), (0, board.height)]
            origin, right, bottom = (QPointF(*view.board_point(corner)) for corner in corners)
            across = (right - origin) / item.pixmap().width()
            down = (bottom - origin) / item.pixmap().height()
            item.setTransform(
                QTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y())
            )

    def _refresh(self) -> None:
        self._turn()
        controls: list[Control] = [Note(MISSING)] if self.is_missing else []
        if self._board.photo:
            controls.append(Toggle("Photo of the board", bool(self.under), self._show_board))
        if self.under:
            controls.append(_opacity("Board, %", self.under))
        controls.append(
            Button(
                "Lay over the table…", lambda: ask_for_photo(self, self._board, self._show_overlay)
            )
        )
        if self.over:
            controls += [Button("Take it off", self._show_overlay), _opacity("Table, %", self.over)]
        else:
            controls.append(Note("A photo of your table shows where it differs from the screen."))
        self._form.display(controls)


def _opacity(name: str, item: QGraphicsPixmapItem) -> Number:
    return Number(name, round(item.opacity() * 100), lambda n: item.setOpacity(n / 100), 0, 100, 10)
