"""`rules`: an automa's rule sheet."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from textwrap import fill

from engine.cli.presets import changed
from engine.cli.streams import printable
from engine.core.rule_sheet.differences import differences
from engine.core.rule_sheet.listing import listing
from engine.core.rule_sheet.outline import Line, outline
from engine.core.settings import Settings
from engine.core.variant import PUBLISHED
from engine.games import game_type
from engine.storage.presets import changed_name, find_preset

_WIDTH = 100
_INDENT = 3


def house_rules(arguments: Namespace) -> Settings:
    game = game_type(arguments.game)
    found = find_preset(game.id, arguments.preset or PUBLISHED)
    rules = changed(found, arguments.set).but(name=found.name).rules()
    settings: Settings = game.read_settings(rules)
    if found.name == PUBLISHED and not settings.variant:
        return settings
    # Even mere house rules go by their name here, unless --set has made them others.
    is_same = settings == game.read_settings(found.rules())
    name = found.name if is_same else changed_name(found.name)
    return settings.but(variant=found.variant.but(name=name, settings={}))


def print_rules(arguments: Namespace) -> None:
    game, settings = game_type(arguments.game), house_rules(arguments)
    if arguments.json:
        changes = [each._asdict() for each in differences(game.rule_sheet, settings)]
        sheet = listing(game.rule_sheet, settings)
        print(json.dumps({"game": game.id, **sheet, "differences": changes}))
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
            text = f"[{line.mark}] {line.text}" if line.mark else line.text
            yield fill(printable(text), _WIDTH, initial_indent=first, subsequent_indent=indent)
