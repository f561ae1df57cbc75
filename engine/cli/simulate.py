"""`simulate`: the lab's figures without its window."""

import json
from argparse import Namespace
from collections.abc import Iterator

from engine.cli.presets import changed
from engine.cli.self_play import chosen_board, chosen_rules, play, refuse_opponent_rule
from engine.games import game_type
from engine.lab.coverage import countable
from engine.lab.experiment import Experiment
from engine.lab.line_up import read_players
from engine.lab.tally import Figures, Results
from engine.storage.presets import find_preset

_ONLY_IN_FILES = (
    "scores",
    "score_by_round",
    "rounds",
    "actions",
    "places",
    "notable_games",
    "failed_games",
)


def simulate(arguments: Namespace) -> int:
    results = Results(_experiment(arguments))
    return play(arguments, results, lambda figures: _lines(figures, arguments.coverage))


def _experiment(arguments: Namespace) -> Experiment:
    board, presets = chosen_board(arguments.game, arguments.board), [chosen_rules(arguments)]
    if arguments.compare or arguments.compare_set:
        other = find_preset(board.game, arguments.compare) if arguments.compare else presets[0]
        presets.append(changed(other, arguments.compare_set))
    if arguments.players:
        refuse_opponent_rule([*arguments.set, *arguments.compare_set])
    return Experiment(
        board,
        (*presets,),
        arguments.games,
        arguments.seed,
        arguments.seats,
        arguments.stand_in or "random",
        read_players(game_type(board.game), arguments.players),
    )


def _lines(figures: Figures, every_clause: bool, indent: str = "") -> Iterator[str]:
    for key, value in figures.items():
        if key == "compared":
            yield "compared:"
            yield from _lines(value, every_clause, "  ")
        elif key == "clauses":
            value = countable(value)
            reached = sum(row["reached"] > 0 for row in value)
            yield f"{indent}clauses: {reached} of {len(value)} reached"
            if every_clause:
                yield f"{indent}{'reached':>10}{'decided':>10}"
                for row in value:
                    counts = f"{row['reached']:>10}{row['decided']:>10}"
                    yield f"{indent}{counts}  {row['decision']}: {row['clause']} ({row['kind']})"
        elif key not in _ONLY_IN_FILES:
            yield f"{indent}{key}: {json.dumps(value)}"
