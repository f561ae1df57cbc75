"""`simulate`: the lab's figures without its window."""

import json
import re
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from engine.cli.presets import changed
from engine.cli.self_play import (
    chosen_board,
    chosen_players,
    chosen_rules,
    play,
    refuse_opponent_rule,
)
from engine.errors import MalformedError
from engine.lab.coverage import change_of, countable, listed_rows
from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.presets import renamed
from engine.lab.sequential import MOST_MARGIN, Stopping
from engine.lab.sweep import Span, swept, usual_span
from engine.lab.tally import Figures
from engine.lab.tuning import Tuning
from engine.lab.verdict import answer
from engine.storage.presets import Preset, find_preset

_GAMES, _GAMES_FOR_EACH_SETTING, _MOST_GAMES_TO_DECIDE = 100, 200, 5000
_ONLY_IN_FILES = (
    "scores",
    "score_by_round",
    "rounds",
    "actions",
    "places",
    "notable_games",
    "failed_games",
    "path",
)


def simulate(arguments: Namespace) -> int:
    def lines(experiment: Experiment, figures: Figures) -> Iterator[str]:
        shown = {key: figures[key] for key in ("swept", "sweep")} if experiment.swept else figures
        yield from _lines(shown, arguments.coverage)
        if text := answer(experiment, figures):
            yield f"answer: {text}"

    _check_flags(arguments)
    return play(arguments, _experiment(arguments), lines)


def _check_flags(arguments: Namespace) -> None:
    """Refuse a flag that would otherwise do nothing."""
    compares_rules = arguments.compare or arguments.compare_set
    compares = compares_rules or arguments.compare_board
    if sum(map(bool, (compares, arguments.sweep, arguments.tune))) > 1:
        raise MalformedError("A run is a comparison, a --sweep or a --tune: choose one.")
    if arguments.sweep[1:]:
        raise MalformedError("--sweep takes one house rule at a time.")
    needs = {
        "one_table": (compares_rules, "--compare or --compare-set"),
        "until_decided": (compares, "--compare, --compare-set or --compare-board"),
        "judge_by": (arguments.until_decided, "--until-decided"),
        "margin": (arguments.until_decided, "--until-decided"),
        "target": (arguments.tune, "--tune"),
        "save_variant": (arguments.tune, "--tune"),
    }
    for flag, (is_met, need) in needs.items():
        given = getattr(arguments, flag)
        if given is not None and given is not False and not is_met:
            raise MalformedError(f"--{flag.replace('_', '-')} needs {need}.")
    if arguments.players or arguments.one_table:
        rules = [*arguments.set, *arguments.compare_set, *arguments.sweep]
        refuse_opponent_rule(rules, "--players" if arguments.players else "--one-table")


def _experiment(arguments: Namespace) -> Experiment:
    players, seated = chosen_players(arguments)
    games = _MOST_GAMES_TO_DECIDE if arguments.until_decided else _GAMES
    games = _GAMES_FOR_EACH_SETTING if arguments.tune else games
    experiment = Experiment(
        chosen_board(arguments.game, arguments.board),
        (chosen_rules(arguments),),
        games if arguments.games is None else arguments.games,
        arguments.seed,
        arguments.seats,
        arguments.stand_in or "random",
        players,
        seated,
    )
    if arguments.sweep:
        key, _, values = arguments.sweep[0].partition("=")
        if not all(parts := [value.strip() for value in values.split(",")]):
            raise MalformedError(f"A sweep is given as KEY=V1,V2,…, not {arguments.sweep[0]!r}.")
        return swept(experiment, key, parts)
    if arguments.tune:
        spans = [_span(experiment.presets[0], text) for text in arguments.tune]
        return Tuning.of(experiment, spans, 50 if arguments.target is None else arguments.target)
    if arguments.compare or arguments.compare_set or arguments.compare_board:
        return _comparison(arguments, experiment)
    return experiment


def _comparison(arguments: Namespace, experiment: Experiment) -> Experiment:
    (old,), board = experiment.presets, arguments.compare_board
    new = find_preset(arguments.game, arguments.compare) if arguments.compare else old
    new = changed(new, arguments.compare_set)
    if new.name == old.name and (arguments.one_table or new.changes != old.changes):
        new = renamed(new, f"{new.name} (other)")
    experiment = replace(
        experiment,
        presets=(old, new),
        other_board=chosen_board(arguments.game, board) if board else None,
        stopping=_stopping(arguments) if arguments.until_decided else None,
    )
    return Duel.of(experiment) if arguments.one_table else experiment


def _stopping(arguments: Namespace) -> Stopping:
    if arguments.margin is not None and not 0 < arguments.margin <= MOST_MARGIN:
        raise MalformedError(f"--margin takes 1 to {MOST_MARGIN} percent.")
    given = {"judged_by": arguments.judge_by, "margin": arguments.margin}
    return Stopping(**{key: value for key, value in given.items() if value})


def _span(preset: Preset, text: str) -> Span:
    if "=" not in text:
        return usual_span(preset, text)
    if not (found := re.fullmatch(r"(.*)=(-?[0-9]{1,9})\.\.(-?[0-9]{1,9})", text)):
        raise MalformedError(f"A number to tune is given as KEY or KEY=LOW..HIGH, not {text!r}.")
    return Span(found[1], int(found[2]), int(found[3]))


def _lines(figures: Figures, every_clause: bool, indent: str = "") -> Iterator[str]:
    deeper = indent + "  "
    for key, value in figures.items():
        if key in ("compared", "sequential_test", "tuning"):
            yield f"{indent}{key}:"
            yield from _lines(value, every_clause, deeper)
        elif key in ("sweep", "variants"):
            yield f"{indent}{key}:"
            parts = value.items() if key == "variants" else ((v["preset"], v) for v in value)
            for name, part in parts:
                yield f"{deeper}{name}:"
                yield from _lines(part, every_clause, deeper + "  ")
        elif key == "clauses":
            yield from (indent + line for line in _clause_lines(value, every_clause))
        elif key == "changes":
            yield f"{indent}changes:"
            yield from (deeper + text for text in value)
        elif key not in _ONLY_IN_FILES:
            yield f"{indent}{key}: {json.dumps(value)}"


def _clause_lines(rows: list[Figures], every_clause: bool) -> Iterator[str]:
    counted = countable(rows)
    yield f"clauses: {sum(row['reached'] > 0 for row in counted)} of {len(counted)} reached"
    if every_clause:
        yield f"{'reached':>10}{'decided':>10}"
        for row in listed_rows(rows):
            counts = f"{row['reached']:>10}{row['decided']:>10}"
            kind = ", ".join(filter(None, (row["kind"], change_of(row))))
            yield f"{counts}  {row['decision']}: {row['clause']} ({kind})"
