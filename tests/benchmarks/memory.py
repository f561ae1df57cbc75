"""Memory over an evening of opened games: `python -m tests.benchmarks.memory [GAME ...]`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

OPENINGS = 50
# Until each game has been opened four times, its caches of boards and sprites are still filling.
SETTLED = 20


def over_many_games(games):
    """Measure in a fresh process, which no earlier benchmark has left anything in."""
    command = [sys.executable, "-m", "tests.benchmarks.memory", *games]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def resident_megabytes():
    if (status := Path("/proc/self/statm")).exists():
        return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def open_by_turns(saves):
    """Yield the memory in use with each game open. Every third is closed before the next."""
    from tests.benchmarks.window_speed import rest
    from tests.gui.player import Player

    player = Player()
    for number in range(OPENINGS):
        player.window.files.open(saves[number % len(saves)])
        player.settle()
        rest()
        rest()
        yield resident_megabytes()
        if number % 3 == 0:
            player.press("Ctrl+W")
            rest()
    player.quit()


def main(games):
    from engine.games import game_ids
    from engine.storage.saves import write_save
    from tests.playing import new_session, play_until

    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EMPTYCHAIR_HOME"] = folder
        saves = [Path(folder, f"{game}.emptychair") for game in games or game_ids()]
        for save in saves:
            write_save(play_until(new_session(save.stem), lambda s: s.is_over), save)
        used = list(open_by_turns(saves))
    early, late = max(used[SETTLED : SETTLED + 10]), max(used[-10:])
    print(
        f"Memory over {OPENINGS} opened games: at most {max(used[:5]):.0f} MB for the first five, "
        f"{early:.0f} MB for games {SETTLED + 1} to {SETTLED + 10} "
        f"and {late:.0f} MB for the last ten, which is "
        f"{(late - early) / (OPENINGS - SETTLED - 10):+.2f} MB a game."
    )


if __name__ == "__main__":
    main(sys.argv[1:])
