"""What `simulate` and `ladder` share: the board and rules, the workers, progress and files."""

import json
import os
import re
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from engine.cli.outputs import check_outputs
from engine.cli.presets import changed
from engine.cli.streams import has_reader_left
from engine.core.variant import PUBLISHED
from engine.errors import FileError, MalformedError
from engine.games import game_type
from engine.geometry.board import Board
from engine.lab.experiment import Experiment
from engine.lab.export import GameRows, write_figures
from engine.lab.job import Job
from engine.lab.kept import keep_run
from engine.lab.line_up import VARIANT, variant_player
from engine.lab.running import workers_for
from engine.lab.selfplay import self_play_board
from engine.lab.tally import Figures, each_preset
from engine.lab.trial import Trial
from engine.lab.tuning import Tuning
from engine.lab.warming import COMPILING
from engine.storage.boards import available_boards, read_board
from engine.storage.folders import make_folder
from engine.storage.presets import Preset, find_preset, new_preset, write_preset
from engine.storage.records import write_record

_PROGRESS_GAMES = 50
_PROGRESS_SECONDS = 5


def play(
    arguments: Namespace,
    experiment: Experiment,
    lines: Callable[[Experiment, Figures], Iterable[str]],
) -> int:
    """Play the games, print their figures as `lines` or as JSON, and return the exit status."""
    experiment.check()
    job = Job(experiment, _workers(arguments.workers, experiment), on_compiling=_say_compiling)
    variant_file = getattr(arguments, "save_variant", None)
    has_rows = arguments.games_csv or arguments.keep
    has_files = has_rows or arguments.csv or arguments.records or variant_file
    if arguments.records:
        make_folder(arguments.records)
    _check_files(arguments, experiment)
    reported = time.monotonic()
    with ExitStack() as stack:
        rows = stack.enter_context(closing(GameRows())) if has_rows else None
        for played in stack.enter_context(closing(job.games())):
            if rows and played:
                rows.add(job.results.experiment, played)
            if arguments.records:
                _write_records(experiment, played, arguments.records)
            if job.played % _PROGRESS_GAMES == 0 or time.monotonic() > reported + _PROGRESS_SECONDS:
                print(job.progress.text, file=sys.stderr)
                reported = time.monotonic()
                if has_reader_left() and not has_files:
                    return 0
        experiment, figures = job.results.experiment, job.figures(arguments.times)
        print(*[json.dumps(figures)] if arguments.json else lines(experiment, figures), sep="\n")
        if rows and arguments.games_csv:
            rows.write(arguments.games_csv)
        if arguments.csv:
            write_figures(figures, arguments.csv)
        if variant_file:
            tuned = experiment.presets[0]
            write_preset(new_preset(tuned.game, tuned.name, tuned.rules()), variant_file)
        if rows and arguments.keep:
            keep_run(experiment, figures, rows.write)
    return int(any(each["failures"] for each in each_preset(figures)))


def chosen_players(arguments: Namespace) -> tuple[tuple[str, ...], tuple[Preset, ...]]:
    """Return those of `--players`, and the variants among them."""
    found = {
        name: find_preset(arguments.game, name.removeprefix(VARIANT))
        for name in arguments.players
        if name.startswith(VARIANT)
    }
    players = (variant_player(found[name]) if name in found else name for name in arguments.players)
    presets = [*found.values()]
    return (*players,), tuple(each for n, each in enumerate(presets) if each not in presets[:n])


def chosen_rules(arguments: Namespace) -> Preset:
    return changed(find_preset(arguments.game, arguments.preset or PUBLISHED), arguments.set)


def refuse_opponent_rule(rules: Sequence[str], flag: str = "--players") -> None:
    """Where every seat has its own level, the house rule would silently do nothing."""
    if any(rule.startswith("opponent=") for rule in rules):
        raise MalformedError(f"{flag} gives the seats their levels; leave out opponent=.")


def chosen_board(game_id: str, wanted: str | None) -> Board:
    if wanted is None:
        return self_play_board(game_id)
    boards = available_boards(game_id)[0]
    for board in boards:
        if wanted.casefold() in (board.id.casefold(), board.name.casefold()):
            return board
    if not os.path.lexists(wanted):
        known = ", ".join(board.id for board in boards)
        raise FileError(f"There is no board or file {wanted!r}; the boards are {known}.")
    if (board := read_board(Path(wanted))).game != game_id:
        raise FileError(f"{wanted} is no board of {game_type(game_id).title}.")
    return board


def _say_compiling(is_compiling: bool) -> None:
    if is_compiling:
        print(COMPILING, file=sys.stderr)


def _workers(wanted: int | None, experiment: Experiment) -> int:
    """Return how many processes to start; none to play on one core."""
    if wanted == 0:
        raise MalformedError("--workers takes 1 or more.")
    return workers_for(experiment, wanted)


def _check_files(arguments: Namespace, experiment: Experiment) -> None:
    outputs = [("--csv", arguments.csv), ("--games-csv", arguments.games_csv)]
    outputs.append(("--save-variant", getattr(arguments, "save_variant", None)))
    if isinstance(experiment, Tuning):
        experiment = experiment.confirmation(experiment.start)
    if folder := arguments.records:
        # The games may be millions, and only a name that is in use already can clash.
        in_use = [*folder.iterdir(), *(Path(os.path.realpath(p)) for _, p in outputs if p)]
        numbers = {int(found[0]) for path in in_use if (found := re.match(r"\d+", path.name))}
        outputs += [
            ("--records", _record_path(experiment, folder, number, arm))
            for number in sorted({1, *numbers})
            for arm in range(len(experiment.presets))
            if 1 <= number <= experiment.games
        ]
    inputs = {
        "the board": arguments.board,
        "the preset": arguments.preset,
        "the compared preset": getattr(arguments, "compare", None),
        "the compared board": getattr(arguments, "compare_board", None),
    }
    given = [(what, Path(name)) for what, name in inputs.items() if name]
    seated = (name for name in arguments.players if name.startswith(VARIANT))
    given += [("a player’s variant", Path(name.removeprefix(VARIANT))) for name in seated]
    check_outputs(outputs, [(what, path) for what, path in given if os.path.lexists(path)])


def _record_path(experiment: Experiment, folder: Path, number: int, arm: int) -> Path:
    ending = f"-sweep-{arm + 1}" if experiment.swept else "-compared" if arm else ""
    return folder / f"{number:04}{ending}.json"


def _write_records(experiment: Experiment, played: Sequence[Trial], folder: Path) -> None:
    for arm, trial in enumerate(played):
        if trial.record:
            write_record(trial.record, _record_path(experiment, folder, trial.number, arm))
