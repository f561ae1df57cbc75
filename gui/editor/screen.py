"""The editor's screen: the map, its tools and its docks."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QFontMetrics, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QToolBar, QWidget

from engine.core.session import Session
from engine.errors import EmptyChairError
from engine.geometry.checks import Problem
from engine.geometry.edits.features import delete
from engine.lab.selfplay import seating
from engine.storage.boards import game_on
from gui.common.app_commands import AppCommands
from gui.common.screen import Screen
from gui.common.widgets import button, column, frame, label, message, row
from gui.editor.arranging import Arranging
from gui.editor.docks.column import DockColumn
from gui.editor.docks.layer_panel import LayerPanel
from gui.editor.docks.objects import Objects
from gui.editor.docks.problems import Problems
from gui.editor.docks.properties import NAME, Properties
from gui.editor.docks.sheets import Sheets
from gui.editor.document import Document
from gui.editor.exchange import Exchange
from gui.editor.inspector import Inspector
from gui.editor.map_keys import MapKeys
from gui.editor.menus.bar import EditorMenus
from gui.editor.recovery import Draft
from gui.editor.tools.palette import tools_for
from gui.editor.tools.tool import Tool
from gui.editor.tracing import Tracing
from gui.editor.view import EditorView
from gui.graphics.canvas import piece_picture
from gui.photos.images import MISSING

_ICON_PIXELS = 22
_SHEETS_HINT = (
    "Fill in what your components show; point at a cell to read what it asks. "
    "A game asks you for whatever is left empty."
)


class EditorScreen(Screen):
    def __init__(self, app: AppCommands, document: Document, draft: Path | None = None) -> None:
        """`draft` is the file that the document was recovered from."""
        super().__init__()
        self.app: AppCommands = app
        self.game_id = document.kind.id
        self.document: Document = document
        document.setParent(self)
        self.inspector = Inspector(document)
        self._draft = Draft(document, draft)
        self.exchange: Exchange = Exchange(document, self)
        self.tracing: Tracing = Tracing(document, self)
        self.arranging: Arranging = Arranging(document, self)
        tools = tools_for(document, self.inspector)
        self.view: EditorView = EditorView(document, self.inspector, tools[0])
        self.properties: Properties = Properties(document, self.tracing)
        self.problems = Problems(document, self.inspector)
        self.sheets = Sheets(document)
        self.objects = Objects(document)
        self.layers = LayerPanel(document)
        self.notice, self.hint = label(), label(soft=True)
        self._notice = frame(column(self.notice, margin=8), "alarm")
        self.setCentralWidget(self._centre())
        self.column: DockColumn = self._add_docks()
        self.docks: dict[QWidget, QDockWidget] = self.column.docks
        self._menus = EditorMenus(self, toolbar := self._toolbar("Commands"))
        self.menus = self._menus.menus
        toolbar.addWidget(frame(row(None, button("Play on this board", self.play, primary=True))))
        self._tools = self._add_tools(tools)
        MapKeys(self, self.sheets, self._tools.values(), self._menus.map_actions)
        self.view.menu_wanted.connect(self._menus.pop_up)
        self.objects.menu_wanted.connect(self._menus.pop_up)
        self.objects.picked.connect(self.view.reveal_selection)
        self.objects.activated.connect(self.zoom_to_selection)
        self.properties.focus_returned.connect(self.view.setFocus)
        self.tracing.adjusted.connect(self.view.setFocus)
        self.problems.chosen.connect(self._show_problem)
        self.properties.name_wanted.connect(self.rename)
        document.committed.connect(self._show_hint)
        document.committed.connect(self.changed)
        document.said.connect(self.hint.setText)
        document.refused.connect(self._tell)
        document.selected.connect(self._tell)
        self.properties.refresh()
        self.restyle()
        self._use(tools[0])

    @property
    def title_parts(self) -> Sequence[str]:
        return [self.document.title]

    def begin(self) -> None:
        self.column.share_out()
        self.view.setFocus()

    def would_lose_work(self) -> bool:
        return self.document.is_modified

    def leave(self, then: Callable[[], object]) -> None:
        if self.would_lose_work():
            choices = {"Save": lambda: self.save() and then(), "Discard the changes": then}
            message(self.window(), f"“{self.document.board.name}” has unsaved changes.", choices)
        else:
            then()

    def put_away(self) -> None:
        self.view.interrupt()
        self.inspector.close()
        self._draft.close()
        self.hide()

    def restyle(self) -> None:
        """Follow the theme and the size of the text."""
        size = QApplication.font().pointSizeF()
        for widget in self.findChildren(QWidget):
            if (font := widget.font()).pointSizeF() != size:
                font.setPointSizeF(size)
                widget.setFont(font)
        line = QFontMetrics(QApplication.font()).lineSpacing()
        # The hint keeps its height, so that the map never jumps under the pointer.
        self.hint.setFixedHeight(2 * line)
        self.sheets.set_row_height(line + 10)
        self.view.restyle()
        for tool, action in self._tools.items():
            action.setIcon(QIcon(piece_picture(tool.draw_icon, _ICON_PIXELS)))

    def save(self) -> bool:
        self.sheets.finish_typing()
        before = self.document.board.id
        try:
            self.document.save()
        except EmptyChairError as error:
            message(self, str(error))
            return False
        board = self.document.board
        if board.id == before:
            self.hint.setText(f"Saved among your {self.document.kind.title} boards.")
        else:
            self._tell(f"Its file was changed elsewhere, so this was saved as “{board.name}”.")
        return True

    def play(self) -> None:
        """Play the board with the game's usual seats, the player's first."""
        self.sheets.finish_typing()
        try:
            game_on(self.document.board)
        except EmptyChairError as error:
            self.column.show(self.problems)
            self._tell(str(error))
            return
        if not self.document.is_modified or self.save():
            # Saving can give the board another id.
            game = game_on(self.document.board)
            self.app.begin_game(Session.new(game, seating(game, game.usual_seats)))

    def new_game(self) -> None:
        self.app.new_game(None if self.document.is_modified else self.document.base)

    def undo(self) -> None:
        """An outline that is half drawn goes first."""
        if not (self.view.tool.is_unfinished and self.view.interrupt()):
            self.document.undo()

    def cut(self) -> None:
        self.exchange.copy()
        self.document.edit("cut", lambda board: delete(board, self.document.selection))

    def paste(self) -> None:
        self.exchange.paste(self.view.paste_point)

    def rename(self, field_id: str = NAME) -> None:
        """Send the keys to a field of the properties. Enter leads back to the map."""
        self.column.show(self.properties)
        if field := self.properties.text_field(field_id):
            field.returnPressed.connect(self.view.setFocus, Qt.ConnectionType.SingleShotConnection)
            field.setFocus()
            field.selectAll()

    def switch_sheets(self) -> None:
        self.column.switch(self.sheets)
        if not self.column.is_in_front(self.sheets):
            self.view.setFocus()

    def show_layers(self) -> None:
        self.column.show(self.layers)

    def show_panels(self) -> None:
        for dock in self.docks.values():
            dock.show()

    def find_object(self) -> None:
        self.column.show(self.objects)
        self.objects.search.setFocus()
        self.objects.search.selectAll()

    def zoom_to_selection(self) -> None:
        self.view.zoom_to(self.document.selection, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leads back to the map from any panel that has no use for it."""
        if event.key() == Qt.Key.Key_Escape and self.document.blueprint.has_map:
            self.view.interrupt()
            self.view.setFocus()
        else:
            super().keyPressEvent(event)

    def _centre(self) -> QWidget:
        hint = row(self.hint, margin=6)
        if not self.document.blueprint.has_map:
            self.view.setParent(self)
            self.view.hide()
            for unused in (self.layers, self.objects):
                unused.setParent(self.view)
            return frame(column(self._notice, self.sheets, hint, spacing=0))
        # The notice floats, so that the map never jumps under the pointer.
        self._notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.setLayout(column(self._notice, None, margin=8))
        return frame(column(self.view, hint, spacing=0))

    def _add_docks(self) -> DockColumn:
        upper: dict[str, QWidget] = {"Properties": self.properties}
        lower: dict[str, QWidget] = {"Problems": self.problems}
        if self.document.blueprint.has_map:
            upper |= {"Layers": self.layers, "Components": self.sheets}
            lower |= {"Objects": self.objects}
        added = DockColumn(self, upper, lower, self.sheets, [self.properties, self.layers])
        if dock := added.docks.get(self.objects):
            dock.visibilityChanged.connect(self.objects.set_in_front)
        return added

    def _toolbar(self, name: str, area: Qt.ToolBarArea = Qt.ToolBarArea.TopToolBarArea) -> QToolBar:
        toolbar = QToolBar(name, movable=False, iconSize=QSize(_ICON_PIXELS, _ICON_PIXELS))
        toolbar.toggleViewAction().setVisible(False)
        self.addToolBar(area, toolbar)
        return toolbar

    def _add_tools(self, tools: list[Tool]) -> dict[Tool, QAction]:
        toolbar = self._toolbar("Tools", Qt.ToolBarArea.LeftToolBarArea)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.setVisible(self.document.blueprint.has_map)
        group, actions = QActionGroup(self), {}
        for tool in tools:
            action = actions[tool] = group.addAction(f"{tool.name} ({tool.key})")
            action.setCheckable(True)
            action.setToolTip(tool.hint)
            action.setShortcut(tool.key)
            action.triggered.connect(lambda _=False, tool=tool: self._use(tool))
            toolbar.addAction(action)
            if layout := toolbar.layout():
                layout.setAlignment(toolbar.widgetForAction(action), Qt.AlignmentFlag.AlignLeft)
        return actions

    def _use(self, tool: Tool) -> None:
        self._tools[tool].setChecked(True)
        self.view.use(tool)
        self.view.setFocus()
        self._show_hint()

    def _show_hint(self) -> None:
        self.hint.setText(self.view.tool.hint if self.document.blueprint.has_map else _SHEETS_HINT)

    def _tell(self, refusal: str = "") -> None:
        self.notice.setText(refusal or (MISSING if self.view.is_photo_missing else ""))
        self._notice.setVisible(bool(self.notice.text()))

    def _show_problem(self, problem: Problem) -> None:
        self.document.select(problem.features)
        self.view.zoom_to(problem.features, problem.at)
        features = self.document.survey.features.keys() & problem.features
        if features - self.document.selection:
            self.hint.setText(
                "Some of this is on a hidden or locked layer, and so is not selected."
            )
        if problem.cell:
            self.column.show(self.sheets)
            self.sheets.go_to(*problem.cell)
        else:
            self.view.setFocus()
