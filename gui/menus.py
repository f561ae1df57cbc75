"""Every menu item and its keys, as one table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar

from gui.dialogs.sheet import show_sheet
from gui.input.actions import add_item, add_tool_button, without_role
from gui.input.key_names import key_name
from gui.preferences import recent_files

if TYPE_CHECKING:
    from gui.play import PlayScreen
    from gui.window import MainWindow

_ZOOM_STEP = 1.4


@dataclass(frozen=True)
class Command:
    """It runs either on the window or, while there is one, on the game."""

    text: str
    keys: tuple[str, ...] = ()
    on_window: Callable[["MainWindow"], Any] | None = None
    on_game: Callable[["PlayScreen"], Any] | None = None
    needs: Callable[["PlayScreen"], bool] | None = None
    in_toolbar: bool = False
    repeats: bool = False
    """A held key does it again and again. Nothing that moves the game may."""


def _always(_: "PlayScreen") -> bool:
    return True


def _show_keys(window: "MainWindow") -> None:
    sections = {"Playing": _playing_keys()}
    for title, commands in MENUS.items():
        keyed = [command for command in commands if command and command.keys]
        sections[title.replace("&", "")] = [
            f"{' or '.join(map(key_name, command.keys))}: {command.text.replace('&', '')}"
            for command in keyed
        ]
    show_sheet(window, "Keys and gestures", sections)


def _playing_keys() -> list[str]:
    space, shift, enter, tab, ctrl = map(key_name, ("Space", "Shift", "Enter", "Tab", "Ctrl"))
    return [
        f"{space}: the instruction is done, or agree with the proposal",
        "O: overrule the automa",
        "Digits and letters: the button that shows that key",
        f"Arrows, on the map: go from one glowing target to the next; with {shift}, move freely",
        f"{enter}, on the map: click there",
        f"{tab} and {enter}: go from control to control, and press one",
        f"Wheel, pinch, or scrolling with {ctrl}: zoom; drag or two fingers: pan",
    ]


def _show_rule_sheet(window: "MainWindow") -> None:
    from gui.rule_sheet.dialog import RuleSheetDialog

    RuleSheetDialog(window, window.play.session.game if window.play else None).open()


_RECENT = Command("Open &recent")
MENUS: dict[str, list[Command | None]] = {
    "&File": [
        Command("&New game…", ("Ctrl+N",), lambda w: w.files.new_game()),
        Command("&Open…", ("Ctrl+O",), lambda w: w.files.ask_to_open()),
        _RECENT,
        Command("&Save", ("Ctrl+S",), lambda w: w.files.save(), needs=_always, in_toolbar=True),
        Command("Save &as…", ("Ctrl+Shift+S",), lambda w: w.files.save_as(), needs=_always),
        None,
        Command("&Boards…", ("Ctrl+B",), lambda w: w.boards.choose()),
        Command("Automa &lab", ("Ctrl+L",), lambda w: w.show_lab()),
        None,
        Command("&Close game", ("Ctrl+W",), lambda w: w.after_leaving(w.show_start), needs=_always),
        Command("&Quit", ("Ctrl+Q",), lambda w: w.close()),
    ],
    "&Game": [
        Command(
            "&Undo",
            ("Ctrl+Z",),
            on_game=lambda g: g.interaction.mode.undo(),
            needs=lambda g: g.interaction.mode.can_undo,
            in_toolbar=True,
        ),
        Command(
            "&Redo",
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            on_game=lambda g: g.interaction.command(lambda session: session.redo()),
            needs=lambda g: g.interaction.mode.can_redo,
            in_toolbar=True,
        ),
        Command("&Back", ("Esc",), on_game=lambda g: g.interaction.escape()),
        None,
        Command(
            "&Correct the table",
            ("Ctrl+T",),
            on_game=lambda g: g.interaction.correct(),
            in_toolbar=True,
        ),
        Command(
            "Chec&k the table", ("Ctrl+K",), on_game=lambda g: g.check_table(), in_toolbar=True
        ),
        Command(
            "Switch &who rolls",
            ("Ctrl+I",),
            on_game=lambda g: g.interaction.switch_dice(),
            needs=lambda g: g.interaction.mode.can_switch_dice,
        ),
        Command("&Setup checklist", on_game=lambda g: g.show_checklist()),
        Command("&Move onto another board…", (), lambda w: w.boards.move_game(), needs=_always),
        Command("&House rules", on_game=lambda g: g.show_house_rules()),
    ],
    "&View": [
        Command(
            "Zoom &in",
            ("Ctrl++", "Ctrl+="),
            on_game=lambda g: g.table.zoom(_ZOOM_STEP),
            repeats=True,
        ),
        Command(
            "Zoom &out", ("Ctrl+-",), on_game=lambda g: g.table.zoom(1 / _ZOOM_STEP), repeats=True
        ),
        Command("&Whole board", ("Ctrl+0",), on_game=lambda g: g.table.fit(), in_toolbar=True),
        Command("&Turn the map", ("Ctrl+R",), on_game=lambda g: g.turn_map(), in_toolbar=True),
        None,
        Command("&Keys go to the map", ("F6",), on_game=lambda g: g.table.setFocus()),
        Command("&Reset layout", on_game=lambda g: g.reset_layout()),
        Command("&Larger text", ("Ctrl+Up",), lambda w: w.scale_text(+1)),
        Command("&Smaller text", ("Ctrl+Down",), lambda w: w.scale_text(-1)),
        Command("P&hotos", on_game=lambda g: g.photos.show()),
        Command("Light or &dark", ("Ctrl+D",), lambda w: w.switch_theme()),
    ],
    "&Help": [
        Command("&Keys and gestures", ("F1",), _show_keys),
        Command("The &automa’s rules", ("Shift+F1",), _show_rule_sheet),
        Command(
            "&Report something odd…", on_window=lambda w: w.files.ask_for_report(), needs=_always
        ),
    ],
}


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._actions: dict[Command, QAction] = {}
        self._toolbar = QToolBar("Commands", movable=False)
        self._toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self._toolbar)
        for title, commands in MENUS.items():
            menu = without_role(window.menuBar().addMenu(title))
            for command in commands:
                if command is _RECENT:
                    recent = without_role(menu.addMenu(command.text))
                    recent.aboutToShow.connect(partial(self._list_recent, recent))
                elif command:
                    self._add(menu, command)
                else:
                    menu.addSeparator()

    def refresh(self) -> None:
        screen = self._window.play
        self._toolbar.setVisible(screen is not None)
        for command, action in self._actions.items():
            if command.on_game or command.needs:
                action.setEnabled(screen is not None and (command.needs or _always)(screen))

    def _add(self, menu: QMenu, command: Command) -> None:
        action = self._actions[command] = add_item(
            menu, command.text, command.keys, command.repeats
        )
        action.triggered.connect(lambda: self._run(command))
        if command.in_toolbar:
            add_tool_button(self._toolbar, action)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            item = add_item(menu, str(path).replace("&", "&&"))
            item.triggered.connect(lambda _=False, path=path: self._window.files.open(path))
        if menu.isEmpty():
            add_item(menu, "No files yet").setEnabled(False)

    def _run(self, command: Command) -> None:
        if command.on_window:
            command.on_window(self._window)
        elif command.on_game and self._window.play:
            command.on_game(self._window.play)
