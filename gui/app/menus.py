"""Every menu item and its keys, as one table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeGuard

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar, QWidget

from gui.common.app_commands import AppCommands
from gui.common.preferences import recent_files
from gui.common.screen import Screen, ScreenHost
from gui.dialogs.sheet import show_sheet
from gui.input.actions import add_item, add_tool_button, without_role
from gui.input.clicker import AGAIN, BACK, DONE
from gui.input.key_names import key_name

if TYPE_CHECKING:
    from gui.screens.play import PlayScreen

_ZOOM_STEP = 1.4


@dataclass(frozen=True)
class Command:
    """A menu item. It acts either on the app or, while there is one, on the game."""

    text: str
    keys: tuple[str, ...] = ()
    on_app: Callable[[AppCommands], Any] | None = None
    on_game: Callable[["PlayScreen"], Any] | None = None
    needs: Callable[["PlayScreen"], bool] | None = None
    is_on: Callable[["PlayScreen"], bool] | None = None
    """For an item with a tick, whether it is ticked."""
    is_offered: Callable[["PlayScreen"], bool] | None = None
    """For an item that only some games have, whether this one has."""
    in_toolbar: bool = False
    repeats: bool = False
    """A held key does it again and again. Nothing that moves the game may."""


def _always(_: "PlayScreen") -> bool:
    return True


def _has_docks(screen: "PlayScreen") -> bool:
    return not screen.is_bare


def _can_reseat(screen: "PlayScreen") -> bool:
    session = screen.session
    is_playing = screen.interaction.mode.can_step_aside and not session.is_over
    return is_playing and bool(session.position.automas)


def _has_coach(screen: "PlayScreen") -> bool:
    return screen.coach is not None


def show_keys(window: QWidget) -> None:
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


def _is_game(screen: Screen | None) -> TypeGuard["PlayScreen"]:
    # `isinstance` would load the whole engine before the start screen appears.
    return screen is not None and screen.session is not None


_RECENT = Command("Open &recent")
MENUS: dict[str, list[Command | None]] = {
    "&File": [
        Command("&New game…", ("Ctrl+N",), lambda app: app.new_game(None)),
        Command("&Open…", ("Ctrl+O",), lambda app: app.ask_to_open()),
        _RECENT,
        Command("&Save", ("Ctrl+S",), lambda app: app.save(), needs=_always, in_toolbar=True),
        Command("Save &as…", ("Ctrl+Shift+S",), lambda app: app.save_as(), needs=_always),
        None,
        Command("&Play log", ("Ctrl+Shift+L",), lambda app: app.show_log()),
        Command("&Teach it your box…", (), lambda app: app.teach(None)),
        Command("&Boards…", ("Ctrl+B",), lambda app: app.choose_board()),
        Command("Automa &lab", ("Ctrl+L",), lambda app: app.show_lab()),
        Command("Automa &workshop", ("Ctrl+Shift+W",), lambda app: app.show_workshop(None)),
        None,
        Command("&Close game", ("Ctrl+W",), lambda app: app.close_screen(), needs=_always),
        Command("&Quit", ("Ctrl+Q",), lambda app: app.quit()),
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
        Command("&Back", ("Esc",), on_game=lambda g: g.hands_free.escape()),
        None,
        Command(
            "&Correct the table",
            ("Ctrl+T",),
            on_game=lambda g: g.interaction.correct(),
            in_toolbar=True,
        ),
        Command(
            "Chec&k the table",
            ("Ctrl+K",),
            on_game=lambda g: g.interaction.check_table(),
            in_toolbar=True,
        ),
        Command(
            "H&int",
            ("H",),
            on_game=lambda g: g.coach.hints.switch() if g.coach else None,
            needs=lambda g: bool(g.coach and g.coach.hints.can_switch),
            is_offered=_has_coach,
            in_toolbar=True,
        ),
        Command(
            "Re&view",
            ("Ctrl+G",),
            on_game=lambda g: g.coach.reviews.switch() if g.coach else None,
            needs=lambda g: bool(g.coach and g.coach.reviews.can_open),
            is_offered=_has_coach,
            in_toolbar=True,
        ),
        Command(
            "Switch &who rolls",
            ("Ctrl+I",),
            on_game=lambda g: g.interaction.switch_dice(),
            needs=lambda g: g.interaction.mode.can_switch_dice,
        ),
        Command(
            "&Piece by piece",
            on_game=lambda g: g.interaction.switch_pace(),
            is_on=lambda g: g.interaction.is_piece_by_piece,
        ),
        Command(
            "Opponents’ &levels and variants…", on_game=lambda g: g.show_levels(), needs=_can_reseat
        ),
        Command("&Setup checklist", on_game=lambda g: g.show_checklist()),
        Command("&Move onto another board…", (), lambda app: app.move_game(), needs=_always),
        Command("&Note…", on_game=lambda g: g.write_note()),
        Command("&House rules", on_game=lambda g: g.show_house_rules()),
    ],
    "&View": [
        Command(
            "Zoom &in",
            ("Ctrl++", "Ctrl+="),
            on_game=lambda g: g.map.zoom(_ZOOM_STEP),
            repeats=True,
        ),
        Command(
            "Zoom &out", ("Ctrl+-",), on_game=lambda g: g.map.zoom(1 / _ZOOM_STEP), repeats=True
        ),
        Command("&Whole board", ("Ctrl+0",), on_game=lambda g: g.map.fit(), in_toolbar=True),
        Command("&Turn the map", ("Ctrl+R",), on_game=lambda g: g.turn_map(), in_toolbar=True),
        None,
        Command(
            "Ta&ble view",
            # macOS keeps F11 for itself.
            ("F11", "Ctrl+Shift+F"),
            on_game=lambda g: g.set_bare(not g.is_bare),
            is_on=lambda g: g.is_bare,
        ),
        Command("&Keys go to the map", ("F6",), on_game=lambda g: g.map.setFocus()),
        Command("Show all &panels", on_game=lambda g: g.show_panels(), needs=_has_docks),
        Command("&Reset layout", on_game=lambda g: g.reset_layout(), needs=_has_docks),
        Command("&Larger text", ("Ctrl+Up",), lambda app: app.scale_text(+1)),
        Command("&Smaller text", ("Ctrl+Down",), lambda app: app.scale_text(-1)),
        Command("P&hotos", on_game=lambda g: g.photos.show()),
        Command("Light or &dark", ("Ctrl+D",), lambda app: app.switch_theme()),
    ],
    "H&ands free": [
        # These two are never disabled, or the key would go on to change a number or to scroll.
        Command("&Done", (DONE,), on_game=lambda g: g.hands_free.done()),
        Command("One step &back", (BACK,), on_game=lambda g: g.hands_free.back()),
        None,
        Command(
            "&Speak the instructions",
            ("F7",),
            on_game=lambda g: g.hands_free.narrator.switch(),
            is_on=lambda g: g.hands_free.narrator.is_on,
        ),
        Command("Say it &again", AGAIN, on_game=lambda g: g.hands_free.narrator.repeat()),
        None,
        Command(
            "&Keep the screen awake",
            on_game=lambda g: g.hands_free.awake.switch(),
            is_on=lambda g: g.hands_free.awake.is_on,
        ),
    ],
    "&Help": [
        Command("&Keys and gestures", ("F1",), lambda app: app.show_keys()),
        Command("The &automa’s rules", ("Shift+F1",), lambda app: app.show_rule_sheet()),
        Command("&Report something odd…", on_app=lambda app: app.ask_for_report(), needs=_always),
    ],
}


class Menus:
    def __init__(self, window: ScreenHost, commands: AppCommands) -> None:
        self._window, self._commands = window, commands
        self._own: list[QMenu] = []
        self._stand_ins: Sequence[QMenu] = ()
        self._actions: dict[Command, QAction] = {}
        self._is_bare = False
        self._toolbar = QToolBar("Commands", movable=False)
        self._toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self._toolbar)
        for title, items in MENUS.items():
            self._own.append(menu := without_role(window.menuBar().addMenu(title)))
            for command in items:
                if command is _RECENT:
                    recent = without_role(menu.addMenu(command.text))
                    recent.aboutToShow.connect(partial(self._list_recent, recent))
                elif command:
                    self._add(menu, command)
                else:
                    menu.addSeparator()

    def stand_in(self, menus: Sequence[QMenu]) -> None:
        """Show a screen's menus, if it has any, in place of all but the last, which is Help."""
        bar = self._window.menuBar()
        for menu in self._stand_ins:
            bar.removeAction(menu.menuAction())
        self._stand_ins = menus
        for menu in self._own[:-1]:
            menu.menuAction().setVisible(not menus)
        for menu in menus:
            bar.insertMenu(self._own[0].menuAction(), menu)

    def refresh(self) -> None:
        screen = self._window.current
        is_bare = screen is not None and screen.is_bare
        self._toolbar.setVisible(_is_game(screen) and not is_bare)
        if is_bare != self._is_bare:
            self._put_bar_away(is_bare)
        for command, action in self._actions.items():
            if command.is_offered:
                action.setVisible(not _is_game(screen) or command.is_offered(screen))
            if command.on_game or command.needs:
                action.setEnabled(_is_game(screen) and (command.needs or _always)(screen))
            if command.is_on:
                action.setChecked(_is_game(screen) and command.is_on(screen))

    def _put_bar_away(self, is_away: bool) -> None:
        """The keys of a hidden menu bar are dead, so the window holds its items meanwhile."""
        self._is_bare = is_away
        self._window.menuBar().setHidden(is_away)
        for action in self._actions.values():
            (self._window.addAction if is_away else self._window.removeAction)(action)

    def _add(self, menu: QMenu, command: Command) -> None:
        action = self._actions[command] = add_item(
            menu, command.text, command.keys, command.repeats
        )
        action.setCheckable(command.is_on is not None)
        action.triggered.connect(lambda: self._run(command))
        if command.in_toolbar:
            add_tool_button(self._toolbar, action)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            item = add_item(menu, str(path).replace("&", "&&"))
            item.triggered.connect(lambda _=False, path=path: self._commands.open_file(path))
        if menu.isEmpty():
            add_item(menu, "No files yet").setEnabled(False)

    def _run(self, command: Command) -> None:
        if command.on_app:
            command.on_app(self._commands)
        elif command.on_game and _is_game(screen := self._window.current):
            command.on_game(screen)
        if command.is_on:
            self.refresh()
