"""Fresh processes: the time to the first window, and memory with a game open."""

import statistics
import subprocess
import sys

from tests.benchmarks.timing import seconds

_EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.show()
application.processEvents()
import os; os._exit(0)
"""
# The real entry point, with an event loop that ends once the window has been painted.
_OURS = """
import os, sys
from PySide6.QtWidgets import QApplication
def once(*_):
    QApplication.processEvents()
    QApplication.processEvents()
    if len(sys.argv) > 1:
        import resource
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
    os._exit(0)
QApplication.exec = once
from gui.main import main
main()
"""


def _run(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def first_window():
    pairs = [[seconds(lambda code=code: _run(code)) for code in (_EMPTY, _OURS)] for _ in range(9)]
    empty, ours = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    return f"First window: {ours:.0f} ms, {ours / empty:.2f} × an empty one ({empty:.0f} ms)."


def memory(save):
    # Through a shell that stays, since a child starts with its parent's high-water mark.
    command = ["sh", "-c", '"$@"; true', "-", sys.executable, "-c", _OURS, save]
    kilobytes = int(subprocess.run(command, check=True, capture_output=True).stdout)
    return {"Peak memory with a finished game open, MB": f"{kilobytes / 1024:.0f}"}
