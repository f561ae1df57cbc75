import sys

from engine.games import game_ids
from tests.playthroughs import FOLDER, playthrough

for game_id in sys.argv[1:] or game_ids():
    (FOLDER / f"{game_id}.txt").write_text(playthrough(game_id), encoding="utf-8", newline="\n")
