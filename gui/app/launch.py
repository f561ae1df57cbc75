"""Starting Qt, for the window, a picture or a PDF."""

import gc
import os
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import EmptyChairError, IsMapError
from gui.app.system import obstacle

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from engine.core.settings import Settings


def open_window(file: Path | None) -> int:
    document = None
    # Started by a double click, the app has no terminal, so the window must do any refusing.
    has_terminal = sys.stderr is not None and not os.environ.get("EMPTYCHAIR_DESKTOP")
    if file and has_terminal:
        from engine.storage.documents import read_document

        # The window offers to import a map.
        with suppress(IsMapError):
            document = read_document(file)
    application = _application()
    from gui.app.window import MainWindow

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    sys.excepthook = lambda _kind, error, _traceback: window.report_error(error)
    if sys.platform == "darwin":
        application.installEventFilter(window)
    window.show()
    if file and document:
        window.files.open_document(document, file)
    elif file:
        window.files.open(file)
    status = application.exec()
    # A search or the compiler's loading may yet be ending, on a thread that must free no Qt object.
    gc.disable()
    return status


def render(file: Path, output: Path, side: int | None) -> int:
    from engine.storage.documents import read_document

    document = read_document(file)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application()
    from gui.export.picture import USUAL_SIDE, write_picture

    write_picture(document, output, USUAL_SIDE if side is None else side)
    return 0


def print_board(parsed: Namespace) -> int:
    from engine.cli.any_board import any_board
    from engine.cli.outputs import check_outputs

    check_outputs([("--output", parsed.output)], [("the board to print", Path(parsed.board))])
    if parsed.poster and parsed.overlap is not None:
        raise EmptyChairError("--overlap is between sheets, and a poster is only one.")
    board = any_board(parsed.board)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application()
    from gui.export.printing.options import Options
    from gui.export.printing.pdf import write_printout
    from gui.export.printing.plan import Plan, printable

    flags = {field.name: getattr(parsed, field.name) for field in fields(Options)}
    options = Options(**{name: value for name, value in flags.items() if value is not None})
    plan = Plan(board, printable(board), options)
    write_printout(plan, parsed.output)
    print(plan.contents)
    if plan.map_pages:
        print(f"The board is {plan.finished_size}. {plan.scale_note}")
    return 0


def print_rule_sheet(game_id: str, settings: "Settings", output: Path, paper: str) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application()
    from engine.games import game_type
    from gui.rule_sheet.pdf import write_pdf

    write_pdf(game_type(game_id), settings, output, paper)


def _application() -> "QApplication":
    if message := obstacle():
        raise EmptyChairError(message)
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    def report(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print("emptychair: Qt cannot open the display; the cause is above.", file=sys.stderr)
            os._exit(1)
        print(text, file=sys.stderr, flush=True)

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    qInstallMessageHandler(report)
    application = QApplication(["emptychair"])
    qInstallMessageHandler(None)
    application.setApplicationName("Empty Chair")
    application.setDesktopFileName("emptychair")
    return application
