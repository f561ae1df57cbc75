"""The flags of `import`."""

import argparse
from pathlib import Path

_MOST_PIXELS = 8


def add_import_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("map", type=Path, metavar="MAP", help="GeoJSON, TopoJSON, or a board that is only drawn")
    add("--game", type=str.lower, metavar="GAME", help="default: the one that suits the map")
    add("-o", "--output", type=Path, required=True, metavar="BOARD")
    add("--seed", type=int, default=1, metavar="S", help="default: 1")
    add("--name", metavar="NAME", help="the board's; default: the file's")
    add("--layer", metavar="LAYER", help="the object of a TopoJSON file to take")
    add("--names", metavar="FIELD", help="the field that holds the names")
    add("--provinces", metavar="FIELD", help="the field that holds the provinces")
    add("--full-names", action="store_true", help="do not shorten the provinces' names")
    add("--crop", metavar="W,S,E,N", help="or none; write --crop=-10,… if it begins with a minus")
    add("--coordinates", choices=("degrees", "mercator", "flat", "screen"), help="default: a guess")
    add("--simplify", type=_pixels, metavar="PIXELS", help="default: 1")
    add("--bolder", type=_pixels, metavar="PIXELS", help="move the coasts out to sea by so much")
    add("--islets", choices=("join", "drop", "keep"), help="default: join")
    last = command.add_mutually_exclusive_group().add_argument
    last("--bare", action="store_true", help="only the map; propose nothing")
    last("--test", type=int, nargs="?", const=100, metavar="N", help="play N games on it: 100")


def _pixels(text: str) -> float:
    try:
        if 0 <= (number := float(text.replace(",", "."))) <= _MOST_PIXELS:
            return number
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to {_MOST_PIXELS}")
