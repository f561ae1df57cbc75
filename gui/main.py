"""The `emptychair` command. Imports are deferred, so that each command loads only what it needs."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.cli.parser import parse_arguments
from engine.cli.streams import check_printed, guarded_streams
from engine.errors import EmptyChairError


def main(arguments: Sequence[str] | None = None) -> int:
    with guarded_streams():
        try:
            try:
                return _run(parse_arguments(sys.argv[1:] if arguments is None else arguments))
            finally:
                # Also after --help, which leaves by an exception.
                check_printed()
        except EmptyChairError as error:
            cause = str(error)
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
        except KeyboardInterrupt:
            return 130
        print(f"emptychair: {cause}", file=sys.stderr)
        return 1


def _run(parsed: Namespace) -> int:
    if parsed.command is None:
        from gui.app.launch import open_window

        return open_window(parsed.file)
    if parsed.command == "render":
        from engine.cli.outputs import check_outputs
        from gui.app.launch import render

        check_outputs([("--output", parsed.output)], [("the file to draw", parsed.file)])
        return render(parsed.file, parsed.output, parsed.size)
    if parsed.command == "print":
        from gui.app.launch import print_board

        return print_board(parsed)
    if parsed.command == "rules":
        return _rules(parsed)
    if parsed.command == "import":
        from engine.cli.importing import import_board

        return import_board(parsed)
    if parsed.command == "simulate":
        from engine.cli.simulate import simulate

        return simulate(parsed)
    if parsed.command == "ladder":
        from engine.cli.ladder import ladder

        return ladder(parsed)
    if parsed.command in ("hint", "review"):
        from engine.cli import coach

        return coach.hint(parsed) if parsed.command == "hint" else coach.review(parsed)
    from engine.cli import commands

    status: int = getattr(commands, parsed.command)(parsed)
    return status


def _rules(parsed: Namespace) -> int:
    from engine.cli.rules import house_rules, print_rules

    if parsed.output:
        from engine.cli.outputs import check_outputs
        from gui.app.launch import print_rule_sheet

        check_outputs([("--output", parsed.output)], [("the preset", Path(parsed.preset or ""))])
        print_rule_sheet(parsed.game, house_rules(parsed), parsed.output, parsed.paper)
    elif parsed.paper:
        raise EmptyChairError("--paper is the size of a PDF, so it needs -o FILE.pdf.")
    if parsed.json or not parsed.output:
        print_rules(parsed)
    return 0
