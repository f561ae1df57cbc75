"""Runs that are kept in the data folder: what was played, its figures, and its games as CSV."""

import json
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from engine.core.house_rules import value_name
from engine.core.words import listed
from engine.errors import FileError, MalformedError, cause_of
from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.ladder import Ladder
from engine.lab.line_up import StandIn
from engine.lab.presets import shortened
from engine.lab.sequential import Stopping
from engine.lab.tally import Figures
from engine.storage import presets
from engine.storage.boards import board_from_json, board_to_json
from engine.storage.folders import data_folder, make_folder
from engine.storage.formats import Format, parse
from engine.storage.jsonfile import read_json
from engine.storage.presets import Preset
from engine.value import Value
from engine.writing import write_atomically

FORMAT = Format("run", newest=1)
_KINDS = {"plain": Experiment, "ladder": Ladder, "duel": Duel}
_AS_THEY_ARE = ("games", "seed", "seats", "stand_in", "players", "swept", "stopping")
_Json = dict[str, Any]


class _Stored(Value):
    """The boards and presets are as their own files have them, each with its format."""

    name: str
    kept_at: datetime
    version: str
    kind: Literal["plain", "ladder", "duel"]
    games: int
    seed: int
    seats: int | None
    stand_in: StandIn
    players: tuple[str, ...]
    swept: str
    stopping: Stopping | None
    boards: list[_Json] = Field(min_length=1, max_length=2)
    presets: list[_Json] = Field(min_length=1)
    seated: list[_Json]
    figures: _Json


@dataclass(frozen=True)
class KeptRun:
    path: Path
    _stored: _Stored

    @property
    def name(self) -> str:
        return self._stored.name

    @property
    def kept_at(self) -> datetime:
        return self._stored.kept_at

    @property
    def figures(self) -> Figures:
        return self._stored.figures

    @property
    def other_version(self) -> str:
        """The release that played it, if that is not this one."""
        return "" if self._stored.version == version("emptychair") else self._stored.version

    def experiment(self) -> Experiment:
        """Return what was played, with its boards and variants as they were then."""
        stored, name = self._stored, self.path.name
        board, *others = (board_from_json(data, name) for data in stored.boards)
        arms, seated = (
            tuple(parse(Preset, presets.FORMAT.upgraded(data, name), name) for data in each)
            for each in (stored.presets, stored.seated)
        )
        same = {key: getattr(stored, key) for key in _AS_THEY_ARE}
        other_board = others[0] if others else None
        experiment = _KINDS[stored.kind](
            board, arms, seated=seated, other_board=other_board, **same
        )
        try:
            experiment.check()
        except MalformedError as error:
            raise FileError(f"The run in {name} cannot be opened. {error}") from None
        return experiment

    def write_games(self, path: Path) -> None:
        try:
            with self.path.with_suffix(".csv").open("rb") as rows:
                write_atomically(path, rows)
        except OSError as error:
            raise FileError(f"Cannot read this run’s games: {cause_of(error)}.") from error


def keep_run(
    experiment: Experiment, figures: Figures, write_games: Callable[[Path], object]
) -> Path:
    now = datetime.now().astimezone()
    stored = _Stored(
        name=run_name(experiment),
        kept_at=now,
        version=version("emptychair"),
        kind=next(name for name, kind in _KINDS.items() if type(experiment) is kind),
        boards=[board_to_json(b) for b in (experiment.board, experiment.other_board) if b],
        presets=[*map(_preset_json, experiment.presets)],
        seated=[*map(_preset_json, experiment.seated)],
        figures=figures,
        **{key: getattr(experiment, key) for key in _AS_THEY_ARE},
    )
    run = stored.model_dump(mode="json")
    make_folder(folder := _folder(experiment.board.game))
    path = folder / f"{now:%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}.json"
    data = {"format": FORMAT.newest, "type": "run", "checksum": _checksum(run), "run": run}
    write_games(path.with_suffix(".csv"))
    try:
        write_atomically(path, json.dumps(data))
    except FileError:
        with suppress(FileError):
            forget_file(path)
        raise
    return path


def read_run(path: Path) -> KeptRun:
    data = read_json(path)
    FORMAT.number_of(data, path.name)
    # The figures are too many to check one by one, and nobody has a reason to edit them.
    if data.get("checksum") != _checksum(data.get("run")):
        raise FileError(f"{path.name} is damaged: it has changed since the run was kept.")
    return KeptRun(path, parse(_Stored, FORMAT.upgraded(data, path.name)["run"], path.name))


def kept_runs(game_id: str) -> tuple[list[KeptRun], dict[Path, str]]:
    """Return a game's runs, the newest first, and why any file could not be read."""
    runs, complaints = [], {}
    for path in sorted(_folder(game_id).glob("*.json")):
        try:
            runs.append(read_run(path))
        except FileError as error:
            complaints[path] = str(error)
    return sorted(runs, key=lambda run: run.kept_at, reverse=True), complaints


def forget_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
        path.with_suffix(".csv").unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"Cannot remove {path}: {cause_of(error)}.") from error


def run_name(experiment: Experiment) -> str:
    """Return its boards and its variants, the new ones first."""
    boards = [board.name for board in (experiment.other_board, experiment.board) if board]
    names = [*dict.fromkeys(preset.name for preset in experiment.presets)]
    if experiment.swept:
        last = getattr(experiment.arms[-1].settings, experiment.swept)
        rules = f"{names[0]} to {value_name(last)}"
    elif isinstance(experiment, Duel):
        rules = " against ".join(preset.name for preset in experiment.seated) + ", at one table"
    else:
        rules = " against ".join(names[::-1])
        if seated := [preset.name for preset in experiment.seated]:
            rules += f", with {listed(seated)}"
    return f"{' against '.join(boards)}: {rules}{', a ladder' * isinstance(experiment, Ladder)}"


def _preset_json(preset: Preset) -> _Json:
    data = preset.but(name=shortened(preset.name)).model_dump(mode="json", exclude_defaults=True)
    return {"format": presets.FORMAT.newest, "type": "preset", **data}


def _checksum(run: object) -> str:
    return sha256(json.dumps(run).encode()).hexdigest()


def _folder(game_id: str) -> Path:
    return data_folder() / "runs" / game_id
