"""The map in the window: draws the interaction's state, and feeds it the pointer."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.core.speech import Piece
from gui.common.theme import current_theme
from gui.graphics.backdrop import Backdrop
from gui.graphics.canvas import Point, around, piece_picture
from gui.graphics.key_pointer import DIRECTIONS, next_point, pointer
from gui.graphics.map_view import MapView
from gui.graphics.scene import MapScene
from gui.input.clicks import take_every_click
from gui.interaction.dragging import Drag
from gui.interaction.interaction import Interaction

_CARRIED_PIXELS = 44


class GameMap(MapView):
    def __init__(self, interaction: Interaction, screen: QWidget) -> None:
        """A carried piece can travel anywhere over `screen`."""
        scene = MapScene(current_theme())
        super().__init__(scene)
        scene.setParent(self)
        take_every_click(self.viewport(), False)
        self.layers = scene
        self._interaction = interaction
        self._hover: Point | None = None
        self._selected: Sequence[str] = ()
        self._selected_at = interaction.session.cursor
        self._drawn: object = None
        self._drag = Drag(screen)
        self._drag.moved.connect(self._carried_to)
        self._drag.dropped.connect(self._dropped_at)
        self.lift = lambda point: self._carry(interaction.lift(point), self.viewport())
        self.describe = self._describe
        self.clicked.connect(self._click)
        self.hovered.connect(self._hover_at)
        interaction.changed.connect(self._refresh)
        self.redraw()

    def redraw(self) -> None:
        """Start afresh, for a new theme or a turned board."""
        view = self._interaction.view
        self.layers.reset(current_theme(), view.piece_size)
        self.set_board(view.bounds, Backdrop(view.backdrop(), view.bounds, current_theme()))
        self._drawn = None
        self._refresh()

    def carry_from_panel(self, source: QWidget) -> None:
        self._carry(self._interaction.lift(), source)

    def let_go(self) -> None:
        super().let_go()
        if self._interaction.is_carrying:
            self._interaction.drop(None)

    def light_reasons(self, marks: Sequence[str]) -> None:
        self._light("why", marks)
        interaction = self._interaction
        self.layers.show("why", interaction.view.reason_sprites(interaction.shown, marks))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move a pointer from target to target for an arrow, or freely with Shift; Enter clicks."""
        interaction, key = self._interaction, Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._hover and not event.isAutoRepeat():
                self._click(self._hover)
        elif key in DIRECTIONS:
            view, position = interaction.view, interaction.shown
            is_free = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            marks = () if is_free else interaction.mode.targets()
            targets = [at for mark in marks if (at := view.anchor(position, mark))]
            point = next_point(self._hover, DIRECTIONS[key], targets, view.bounds, view.piece_size)
            self._hover_at(point)
            self.layers.show("pointer", [pointer(point, view.piece_size)])
            self.reveal(QRectF(*around(point, view.piece_size / 2)))
        else:
            event.ignore()

    def _refresh(self) -> None:
        interaction, session = self._interaction, self._interaction.session
        mode, position = interaction.mode, interaction.shown
        if session.cursor != self._selected_at:
            self._selected, self._selected_at = (), session.cursor
        if not interaction.is_carrying:
            self._drag.cancel()
        if position != self._drawn:
            self.layers.show("pieces", interaction.view.pieces(position))
            self._drawn = position
        self.layers.show("ghost", interaction.ghosts())
        self._light("legal", mode.targets())
        for kind, marks in mode.lights()._asdict().items():
            self._light(kind, marks)
        self.light_reasons(())
        self._hover_at(self._hover)
        for outline in self.layers.lit["target"].values():
            self.reveal(outline.boundingRect())

    def _click(self, point: Point) -> None:
        click = self._interaction.click_at(point)
        self._selected = click.marks
        self._interaction.mode.click(click)
        self._hover_at(self._hover)

    def _hover_at(self, point: Point | None) -> None:
        if point != self._hover:
            self.layers.show("pointer", ())
        self._hover, interaction = point, self._interaction
        click = interaction.click_at(point) if point else None
        mark = (
            click.among({*self.layers.lit["legal"], *self.layers.lit["target"]}) if click else None
        )
        self._light("hover", [mark] if mark else ())
        self.layers.show("entry", interaction.mode.sprites(click))
        selection = partial(interaction.view.selection, interaction.shown)
        pointed = [*selection(click.marks)] if click else []
        self.layers.show("selection", pointed or selection(self._selected))
        shape = Qt.CursorShape.PointingHandCursor if mark else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def _light(self, kind: str, marks: Iterable[str]) -> None:
        view, position = self._interaction.view, self._interaction.shown
        outlines = {mark: view.outline(position, mark) for mark in marks if mark}
        self.layers.light(kind, {mark: path for mark, path in outlines.items() if path is not None})

    def _describe(self, point: Point) -> str:
        interaction = self._interaction
        marks = interaction.click_at(point).marks
        return interaction.view.describe(interaction.shown, marks[0]) if marks else ""

    def _carry(self, piece: Piece | None, source: QWidget) -> bool:
        if piece:
            view = self._interaction.view
            picture = piece_picture(lambda canvas: view.draw_piece(canvas, piece), _CARRIED_PIXELS)
            self._drag.begin(picture, source)
        return piece is not None

    def _carried_to(self, global_position: QPoint) -> None:
        self._hover_at(self.point_under(global_position))

    def _dropped_at(self, global_position: QPoint) -> None:
        self._interaction.drop(self.point_under(global_position))
