"""The map and its side panels: they draw the interaction's state, and feed it the pointer."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainterPath
from PySide6.QtWidgets import QWidget

from engine.core.speech import Piece
from gui.common.theme import current_theme
from gui.game_kit.game_view import SidePanel
from gui.graphics.backdrop import Backdrop
from gui.graphics.boxes import centre
from gui.graphics.canvas import Point, around, piece_picture
from gui.graphics.key_pointer import DIRECTIONS, next_point, pointer
from gui.graphics.part_view import PartView
from gui.graphics.scene import MapScene
from gui.graphics.sprite import Sprite
from gui.input.clicks import take_every_click
from gui.interaction.dragging import Drag
from gui.interaction.interaction import Interaction
from gui.interaction.modes.mode import Mode

_CARRIED_PIXELS = 44
_URGENT_LIGHTS = ("legal", "target", "chosen", "hands", "related")
"""The lights that bring a side panel forward, in this order, after the first target."""
_LEAST_SIDE_PIXELS = 60


class GameMap(PartView):
    """The view of the map. It also runs the side panels' views, which share its scene and keys."""

    panels_changed = Signal()
    use_changed = Signal()
    panel_wanted = Signal(str)
    """The keys have led into the panel with this key."""
    carried = Signal(QPoint)
    key_pointed = Signal(tuple)
    """The arrow keys have moved the pointer to this point."""

    def __init__(self, interaction: Interaction, screen: QWidget) -> None:
        """A carried piece can travel anywhere over `screen`."""
        scene = MapScene(current_theme())
        super().__init__(scene)
        scene.setParent(self)
        self.layers = scene
        self.panels: Sequence[SidePanel] = ()
        self.side_views: dict[str, PartView] = {}
        self.panels_in_use: Sequence[Sequence[str]] = ()
        """For each kind of light, the most urgent first, the keys of the panels that have it."""
        self._urgent: object = None
        self._interaction = interaction
        self._hover: Point | None = None
        self._selected: Sequence[str] = ()
        self._selected_at = interaction.session.cursor
        self._drawn: object = None
        self._pieces: tuple[object, Sequence[Sprite]] = None, ()
        """The latest position's sprites, which are usually those that were painted ahead."""
        self._drag = Drag(screen)
        self._drag.moved.connect(self._carried_to)
        self._drag.dropped.connect(self._dropped_at)
        self._listen_to(self)
        interaction.changed.connect(self._refresh)
        interaction.foresaw.connect(self._paint_ahead)
        self.redraw()

    @property
    def views(self) -> list[PartView]:
        return [self, *self.side_views.values()]

    def panel_at(self, point: Point) -> str | None:
        """Return the key of the side panel that holds a point of the scene."""
        return next((key for key, view in self.side_views.items() if view.holds(point)), None)

    def fit(self) -> None:
        super().fit()
        for view in self.side_views.values():
            view.fit()

    def redraw(self) -> None:
        """Start afresh, for a new theme or a turned board."""
        view = self._interaction.view
        self.layers.reset(current_theme(), view.piece_size)
        self._lay_boards()
        self._drawn, self._pieces = None, (None, ())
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

    def _paint_ahead(self, mode: Mode) -> None:
        sprites = [*self._pieces_of(mode.shown), *mode.ghosts(), *mode.sprites(None)]
        lights = {"legal": mode.targets(), **mode.lights()._asdict()}
        outlines = {kind: self._outlines(mode.shown, marks) for kind, marks in lights.items()}
        self.layers.paint_ahead(sprites, outlines, self._paint_unseen)

    def _pieces_of(self, position: object) -> Sequence[Sprite]:
        if position != self._pieces[0]:
            self._pieces = position, [*self._interaction.view.pieces(position)]
        return self._pieces[1]

    def _paint_unseen(self) -> None:
        for view in self.views:
            if not view.is_moving:
                view.grab()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move a pointer from target to target for an arrow, or freely with Shift; Enter clicks."""
        interaction, key = self._interaction, Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._hover and not event.isAutoRepeat():
                self._click(self._hover)
        elif key in DIRECTIONS:
            view = interaction.view
            is_free = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            marks = () if is_free else interaction.mode.targets()
            targets = [at for mark in marks if (at := interaction.mode.aim(mark))]
            here = self._hover or (None if targets else centre(view.map_bounds))
            point = next_point(here, DIRECTIONS[key], targets, view.bounds, view.piece_size)
            if panel := self.panel_at(point):
                self.panel_wanted.emit(panel)
            self._hover_at(point)
            self.key_pointed.emit(point)
            self.layers.show("pointer", [pointer(point, view.piece_size)])
            for part in self.views:
                part.reveal(QRectF(*around(point, view.piece_size / 2)))
        else:
            event.ignore()

    def _listen_to(self, view: PartView) -> None:
        take_every_click(view.viewport(), False)
        view.lift = lambda point: self._carry(self._interaction.lift(point), view.viewport())
        view.describe = self._describe
        view.clicked.connect(self._click)
        view.hovered.connect(self._hover_at)

    def _lay_boards(self) -> None:
        drawing = self._interaction.view
        printed, panels = [*drawing.backdrop()], tuple(drawing.side_panels(self._interaction.shown))
        is_new = panels != self.panels
        if is_new:
            # The old views go with their docks.
            self.panels, self._urgent = panels, None
            self.side_views = {panel.key: self._side_view(panel) for panel in panels}
        parts = [drawing.map_bounds, *(panel.bounds for panel in panels)]
        for view, bounds in zip(self.views, parts, strict=True):
            view.set_board(bounds, Backdrop(printed, bounds, current_theme()))
        if is_new:
            self.panels_changed.emit()

    def _side_view(self, panel: SidePanel) -> PartView:
        view = PartView(self.layers)
        view.setAccessibleName(panel.title)
        view.setMinimumSize(_LEAST_SIDE_PIXELS, _LEAST_SIDE_PIXELS)
        view.setFocusProxy(self)
        self._listen_to(view)
        return view

    def _refresh(self) -> None:
        interaction, session = self._interaction, self._interaction.session
        mode, position = interaction.mode, interaction.shown
        if session.cursor != self._selected_at:
            self._selected, self._selected_at = (), session.cursor
        if not interaction.is_carrying:
            self._drag.cancel()
        if position != self._drawn:
            if tuple(interaction.view.side_panels(position)) != self.panels:
                self._lay_boards()
            self.layers.show("pieces", self._pieces_of(position))
            self._drawn = position
        self.layers.show("ghost", interaction.ghosts())
        self._light("legal", mode.targets())
        for kind, marks in interaction.lights()._asdict().items():
            self._light(kind, marks)
        self.light_reasons(())
        self._hover_at(self._hover)
        self._reveal_targets()
        self._note_use()

    def _reveal_targets(self) -> None:
        boxes = [outline.boundingRect() for outline in self.layers.lit["target"].values()]
        for view in self.views:
            area = QRectF()
            for box in boxes:
                area |= box & QRectF(*view.bounds)
            view.reveal(area)

    def _note_use(self) -> None:
        first_target = dict(islice(self.layers.lit["target"].items(), 1))
        lit = [first_target, *(self.layers.lit[kind] for kind in _URGENT_LIGHTS)]
        # A tab that the player has picked stays in front until there is something new to see.
        if (urgent := (self._selected_at, [[*marks] for marks in lit])) != self._urgent:
            self._urgent = urgent
            self.panels_in_use = [self._panels_with(outlines.values()) for outlines in lit]
            self.use_changed.emit()

    def _panels_with(self, outlines: Iterable[QPainterPath]) -> list[str]:
        """Return the keys of the panels that these outlines lie in, in the outlines' order."""
        boxes = {panel.key: QRectF(*panel.bounds) for panel in self.panels}
        keys = (key for path in outlines for key, box in boxes.items() if path.intersects(box))
        return list(dict.fromkeys(keys))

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
        for view in self.views:
            view.viewport().setCursor(shape)

    def _light(self, kind: str, marks: Iterable[str]) -> None:
        self.layers.light(kind, self._outlines(self._interaction.shown, marks))

    def _outlines(self, position: object, marks: Iterable[str]) -> dict[str, QPainterPath]:
        outlines = {mark: self._interaction.view.outline(position, mark) for mark in marks if mark}
        return {mark: path for mark, path in outlines.items() if path is not None}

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
        self.carried.emit(global_position)
        self._hover_at(self._point_in_any_view(global_position))

    def _dropped_at(self, global_position: QPoint) -> None:
        self._interaction.drop(self._point_in_any_view(global_position))

    def _point_in_any_view(self, global_position: QPoint) -> Point | None:
        points = (view.point_under(global_position) for view in self.views if view.isVisible())
        return next(filter(None, points), None)
