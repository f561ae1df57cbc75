"""What the menus and the screens can ask of the app as a whole."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.core.session import Session
    from engine.geometry.board import Board
    from gui.common.screen import Screen

_Plain = Callable[[], object]


@dataclass(frozen=True)
class AppCommands:
    """The main window fills these in, so nothing beneath it needs to know it."""

    new_game: Callable[["Board | None"], object]
    """Ask for a new game's seats and rules, proposing this board."""
    begin_game: Callable[["Session"], object]
    """Play a new game, with its setup checklist."""
    play: Callable[["Session"], object]
    play_then: Callable[["Session", Callable[["Screen"], object]], object]
    """Play a game, and then do something with its screen."""
    reopen_game: _Plain
    """Build the open game's screen again."""
    continue_game: Callable[[str], object]
    ask_to_open: _Plain
    open_file: Callable[[Path], object]
    save: _Plain
    save_as: _Plain
    ask_for_report: _Plain
    choose_board: _Plain
    open_board: Callable[[Path], object]
    move_game: _Plain
    teach: Callable[["Board | None"], object]
    """Teach the app the box of this sheet, or ask which."""
    show_log: _Plain
    show_lab: _Plain
    show_workshop: Callable[[str | None], object]
    """Open the workshop at this game, or else at the one that is being played."""
    show_start: _Plain
    close_screen: _Plain
    """Show the start screen, asking first if that would lose work."""
    quit: _Plain
    scale_text: Callable[[int], object]
    switch_theme: _Plain
    show_keys: _Plain
    show_rule_sheet: _Plain
