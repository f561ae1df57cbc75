"""Seeded damaged stores: `python -m tests.damage [COUNT [FIRST_SEED]]`."""

import os
import sys
import traceback
from collections import Counter
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.damage.trial import trial
from tests.gui.player import Player


def run(seed):
    with ExitStack() as stack:
        os.environ["EMPTYCHAIR_HOME"] = stack.enter_context(TemporaryDirectory())

        def launch():
            player = Player()
            stack.callback(player.quit)
            return player

        return trial(seed, launch)


def main(count=1000, first=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    # Without a display, Qt remarks on every window.
    qInstallMessageHandler(lambda *_: None)
    fates, failed, errors = Counter(), [], []
    # Qt hands an error in a slot to this hook, and carries on.
    sys.excepthook = lambda _kind, error, _traceback: errors.append(error)
    for seed in range(first, first + count):
        try:
            fates += run(seed)
        except Exception as error:
            errors.append(error)
        if errors:
            failed.append(seed)
            print(f"Seed {seed}:", *traceback.format_exception(errors[0]), flush=True)
            errors.clear()
    application.quit()
    print(f"{count - len(failed)} of {count} stores passed. Their games: {dict(fates)}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
