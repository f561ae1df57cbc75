"""The command line's grammar. It imports no command, so that the window starts quickly."""

import argparse
import os
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from engine.cli.import_flags import add_import_flags
from engine.core.levels import SEARCH_LEVELS

_COMMANDS = (
    "replay",
    "suggest",
    "hint",
    "review",
    "simulate",
    "ladder",
    "rules",
    "check",
    "import",
    "render",
    "print",
)


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    """`command` is None when the window is wanted."""
    if not arguments or not (_is_command(arguments[0]) or arguments[0].startswith("-")):
        window = argparse.ArgumentParser(prog="emptychair")
        window.add_argument("file", nargs="?", type=Path, metavar="FILE")
        window.set_defaults(command=None)
        return window.parse_args(arguments)
    return _parser().parse_args(arguments)


def _is_command(word: str) -> bool:
    """A near miss counts, unless it is a file, so that the mistake is named."""
    if word in _COMMANDS:
        return True
    return not os.path.lexists(word) and bool(get_close_matches(word, _COMMANDS, cutoff=0.75))


def _parser() -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="emptychair",
        usage="emptychair [FILE] | emptychair COMMAND ...",
        description="Without a command, opens the window, on a saved game or a board if given.",
    )
    parser.add_argument(
        "--version", action="version", version=f"Empty Chair {version('emptychair')}"
    )
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", prog="emptychair", required=True
    )

    def command(name: str, text: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=text, description=text)

    replay = command("replay", "play a record, printing a JSON summary after each move")
    replay.add_argument("record", type=Path, metavar="RECORD")
    replay.add_argument("--upto", type=_whole, metavar="N", help="stop after N moves")
    replay.add_argument("--save", type=Path, metavar="FILE", help="write a saved game")
    replay.add_argument(
        "--automa", type=_words, default=[], metavar="COLOUR,…", help="automa seats of the save"
    )

    suggest = command("suggest", "give the next automa move and its reasons")
    suggest.add_argument("save", type=Path, metavar="SAVE")
    suggest.add_argument(
        "--dice", type=_words, default=[], metavar="3,5,…", help="faces, in the order of rolling"
    )
    suggest.add_argument("--json", action="store_true", help="print the move and reasons as JSON")

    hint = command("hint", "give the best few moves for the seat to move, with their chances")
    hint.add_argument("save", type=Path, metavar="SAVE")
    hint.add_argument("--json", action="store_true", help="print the moves as JSON")

    review = command("review", "find a seat's costliest decisions and best finds")
    review.add_argument("save", type=Path, metavar="SAVE")
    review.add_argument("--seat", type=str.lower, metavar="COLOUR", help="default: the first human")
    review.add_argument("--json", action="store_true", help="print every decision as JSON")

    _add_simulate_flags(
        command("simulate", "play whole games, automas against a stand-in for the human")
    )
    _add_ladder_flags(command("ladder", "rate the opponents' levels against each other"))

    rules = command("rules", "print an automa's rule sheet")
    _add_game_and_house_rules(rules)
    rules.add_argument("--json", action="store_true", help="print its clauses as JSON")
    rules.add_argument("-o", "--output", type=Path, metavar="FILE.pdf", help="write it as a PDF")
    _add_paper(rules)

    add_import_flags(command("import", "make a playable board from real geography"))

    check = command("check", "validate a saved game or a board and list its problems")
    check.add_argument("file", type=Path, metavar="FILE")

    render = command("render", "draw a saved game or a board as PNG or SVG")
    render.add_argument("file", type=Path, metavar="FILE")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="PICTURE")
    render.add_argument(
        "--size", type=_whole, metavar="PIXELS", help="the picture's longer side; default: 2000"
    )

    _add_print_flags(command("print", "write a board and its components as a PDF, to play on"))
    return parser


def _add_print_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("board", metavar="BOARD", help="a board's file, id or name")
    command.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    _add_paper(command)
    command.add_argument("--poster", action="store_true", help="put the board on one large page")
    command.add_argument("--only", choices=("board", "components"), help="default: both")
    for flag, unit, text in (
        ("--piece", "MM", "the measured width of the piece that sets the scale; default: a guess"),
        ("--scale", "PERCENT", "shrink or enlarge the board from there; default: 100"),
        ("--overlap", "MM", "how much of the board two sheets share; default: 10"),
        ("--margin", "MM", "the edge that your printer cannot reach; default: 10"),
    ):
        command.add_argument(flag, type=_number, metavar=unit, help=text)


def _add_paper(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="default: that of your locale"
    )


def _add_game_and_house_rules(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME")
    command.add_argument("--preset", metavar="PRESET", help="house rules, by name or file")
    command.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change a house rule"
    )


def _add_self_play_flags(command: argparse.ArgumentParser, seats: str) -> None:
    _add_game_and_house_rules(command)
    command.add_argument("--games", type=_whole, default=100, metavar="N", help="default: 100")
    command.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    command.add_argument("--seats", type=_whole, metavar="N", help=f"default: {seats}")
    command.add_argument("--records", type=Path, metavar="DIR", help="write each game there")
    command.add_argument("--board", metavar="BOARD", help="a board's id, name or file")
    command.add_argument("--workers", type=_whole, metavar="N", help="default: every core")
    command.add_argument("--csv", type=Path, metavar="FILE", help="write the figures")
    command.add_argument(
        "--games-csv", type=Path, metavar="FILE", help="write a row for each seat of each game"
    )
    command.add_argument("--keep", action="store_true", help="keep the run for the lab's window")
    command.add_argument("--times", action="store_true", help="add the time of the decisions")
    command.add_argument("--json", action="store_true", help="print all the figures as JSON")


def _add_ladder_flags(ladder: argparse.ArgumentParser) -> None:
    _add_self_play_flags(ladder, seats="the game's usual number")
    ladder.add_argument(
        "--players",
        type=_players,
        default=[],
        metavar="PLAYER,…",
        help="those to rate; default: every level, and the competent stand-in",
    )


def _add_simulate_flags(simulate: argparse.ArgumentParser) -> None:
    _add_self_play_flags(simulate, seats="each count in turn")
    who = simulate.add_mutually_exclusive_group()
    who.add_argument(
        "--stand-in", choices=("random", "competent", *SEARCH_LEVELS), help="default: random"
    )
    who.add_argument(
        "--players",
        type=_players,
        default=[],
        metavar="PLAYER,…",
        help="a level, a stand-in or variant:PRESET for each seat; they move round the table",
    )
    simulate.add_argument(
        "--compare", metavar="PRESET", help="play the same seeds under these house rules too"
    )
    simulate.add_argument(
        "--compare-set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="play the same seeds with this house rule changed too",
    )
    simulate.add_argument(
        "--compare-board", metavar="BOARD", help="play the same seeds on this board too"
    )
    simulate.add_argument(
        "--one-table", action="store_true", help="seat the two compared automas together"
    )
    simulate.add_argument(
        "--until-decided",
        action="store_true",
        help="stop a comparison once it is decided, or after --games (default: 5000)",
    )
    simulate.add_argument("--judge-by", choices=("lead", "wins"), help="default: lead")
    simulate.add_argument(
        "--margin", type=_whole, metavar="PERCENT", help="the least edge that counts; default: 10"
    )
    simulate.add_argument(
        "--sweep",
        action="append",
        default=[],
        metavar="KEY=V1,V2,…",
        help="play the same seeds under each value of a house rule",
    )
    simulate.add_argument(
        "--tune",
        action="append",
        default=[],
        metavar="KEY[=LOW..HIGH]",
        help="search this number for the --target, with --games (default: 200) for each setting",
    )
    simulate.add_argument(
        "--target", type=_whole, metavar="PERCENT", help="the wanted win rate; default: 50"
    )
    simulate.add_argument(
        "--save-variant", type=Path, metavar="FILE", help="write the tuned rules as a preset"
    )
    simulate.add_argument("--coverage", action="store_true", help="list every clause")
    simulate.set_defaults(games=None)


def _whole(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def _number(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a number such as 12.5")
    return float(text)


def _players(text: str) -> list[str]:
    names = []
    for part in map(str.strip, text.split(",")):
        kind, colon, name = part.partition(":")
        # A variant's name or file keeps its capitals and spaces.
        names += [f"variant:{name}"] if colon and kind.lower() == "variant" else _words(part)
    if not names:
        raise argparse.ArgumentTypeError("it names no player")
    return names


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()
