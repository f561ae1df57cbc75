"""An experiment's results as CSV."""

import io
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.errors import FileError
from engine.lab.experiment import Experiment
from engine.lab.tally import PRACTICE, Figures, each_preset, name_of
from engine.lab.trial import Trial
from engine.storage.csv_text import UTF8_MARK, csv_text
from engine.writing import write_atomically

_GAME_COLUMNS = "preset board game seed seats moves seat player score won failure"
_LIST_KEYS = {
    "clauses": ("decision", "line", "clause"),
    "score_by_round": ("round",),
    "notable_games": ("number",),
    "first_games": ("number",),
}


class GameRows:
    """A row for each seat of each game. They wait on the disk, not in memory."""

    def __init__(self) -> None:
        with _in_temporary_folder():
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 (until `close`)
            self._file.write((UTF8_MARK + csv_text([_GAME_COLUMNS.split()])).encode())

    def add(self, experiment: Experiment, trials: Sequence[Trial]) -> None:
        rows = []
        for preset, arm, trial in zip(experiment.presets, experiment.arms, trials, strict=True):
            where = f"{arm.board.name} ({PRACTICE})" if arm.board.practice else arm.board.name
            game = (preset.name, where, trial.number, trial.seed, len(trial.sides), trial.moves)
            results = {s.seat: (s.total, int(s.is_winner)) for s in trial.standings}
            for seat, side in trial.sides.items():
                rows.append((*game, seat, side, *results.get(seat, ("", "")), trial.failure))
        with _in_temporary_folder():
            self._file.write(csv_text(rows).encode())

    def write(self, path: Path) -> None:
        with _in_temporary_folder():
            self._file.seek(0)
        try:
            write_atomically(path, self._file)
        finally:
            self._file.seek(0, io.SEEK_END)

    def close(self) -> None:
        # Closing flushes, and on a full disk that fails for rows that nobody wants any more.
        with suppress(OSError):
            self._file.close()


@contextmanager
def _in_temporary_folder() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = f"Cannot keep the games’ rows in the temporary folder: {error.strerror}."
        raise FileError(text) from error


def write_figures(figures: Figures, path: Path) -> None:
    """Write one value to a row, under the keys that the JSON has."""
    rows: list[Sequence[object]] = [("preset", "figure", "of", "measure", "value")]
    for each in each_preset(figures):
        for key, data in each.items():
            if key in _LIST_KEYS:
                data = {
                    " / ".join(str(item[name]) for name in _LIST_KEYS[key]): {
                        name: value for name, value in item.items() if name not in _LIST_KEYS[key]
                    }
                    for item in data
                }
            if key not in ("compared", "preset"):
                for (*of, measure), value in _leaves(data, ("",)):
                    rows.append((name_of(each), key, " / ".join(map(str, of[1:])), measure, value))
    write_atomically(path, UTF8_MARK + csv_text(rows))


def _leaves(data: Any, path: tuple[object, ...]) -> Iterator[tuple[tuple[object, ...], object]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
            is_number = str(key).removeprefix("-").isdecimal()
            yield from _leaves(value, (*path, int(key) if is_number else key))
    else:
        yield path, data
