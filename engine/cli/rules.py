"""`rules`: an automa's rule sheet."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from textwrap import fill

from engine.cli.presets import changed
from engine.core.rule_sheet.listing import listing
from engine.core.rule_sheet.outline import Line, outline
from engine.core.settings import Settings
from engine.core.variant import PUBLISHED
from engine.games import game_type
from engine.storage.presets import find_preset

_WIDTH = 100
_INDENT = 3


def house_rules(arguments: Namespace) -> Settings:
    game = game_type(arguments.game)
    preset = changed(find_preset(game.id, arguments.preset or PUBLISHED), arguments.set)
    settings: Settings = game.read_settings(preset.rules())
    return settings


def print_rules(arguments: Namespace) -> None:
    game, settings = game_type(arguments.game), house_rules(arguments)
    if arguments.json:
        print(json.dumps({"game": game.id, **listing(game.rule_sheet, settings)}))
    else:
        print(*_text(outline(game.title, game.rule_sheet, settings)), sep="\n")


def _text(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        indent = " " * _INDENT * line.depth
        if line.style in ("title", "heading"):
            rule = "=" if line.style == "title" else "-"
            yield "\n" * (line.style == "heading") + f"{line.text}\n{rule * len(line.text)}"
        elif line.style == "table":
            widths = [max(map(len, column)) for column in zip(*line.rows, strict=True)]
            for row in line.rows:
                yield indent + "  ".join(map(str.ljust, row, widths)).rstrip()
        else:
            first = (
                indent[:-_INDENT] + line.bullet.ljust(_INDENT - 1) + " " if line.bullet else indent
            )
            yield fill(line.text, _WIDTH, initial_indent=first, subsequent_indent=indent)
