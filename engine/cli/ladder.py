"""`ladder`: the levels, rated against each other."""

import json
from argparse import Namespace
from collections.abc import Iterator

from engine.cli.self_play import (
    chosen_board,
    chosen_players,
    chosen_rules,
    play,
    refuse_opponent_rule,
)
from engine.games import game_type
from engine.lab import ladder_words
from engine.lab.ladder import Ladder, usual_players
from engine.lab.tally import Figures


def ladder(arguments: Namespace) -> int:
    game = game_type(arguments.game)
    named, seated = chosen_players(arguments)
    players = named or usual_players(game)
    refuse_opponent_rule(arguments.set)
    board, presets = chosen_board(game.id, arguments.board), (chosen_rules(arguments),)
    experiment = Ladder(
        board,
        presets,
        arguments.games,
        arguments.seed,
        arguments.seats,
        players=players,
        seated=seated,
    )
    return play(arguments, experiment, lambda _, figures: _lines(figures))


def _lines(figures: Figures) -> Iterator[str]:
    yield ladder_words.heading(figures)
    yield "; ".join(figures[key] for key in ("board", "components", "preset") if key in figures)
    yield ""
    rows = [ladder_words.COLUMNS, *ladder_words.rows(figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    yield from ("", ladder_words.verdict(figures), ladder_words.SCALE, *figures["failures"])
    if "decision_seconds" in figures:
        yield f"decision_seconds: {json.dumps(figures['decision_seconds'])}"
