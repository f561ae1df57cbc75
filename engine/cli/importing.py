"""`import`: a playable board from real geography, or from a board that is only drawn."""

from argparse import Namespace
from dataclasses import replace
from hashlib import sha256
from typing import Any

from engine.cli.outputs import check_outputs
from engine.cli.streams import printable
from engine.core.words import count, listed
from engine.errors import FileError, MalformedError
from engine.games import game_type
from engine.geometry.board import Board
from engine.mapmaking.fields import field_names
from engine.mapmaking.importing import Importer, games_for, named_after
from engine.mapmaking.options import Options, read_crop
from engine.mapmaking.playable import can_propose, make_playable
from engine.mapmaking.reading import MapFile, map_from_json, read_map_json
from engine.mapmaking.returning import game_of_export, returned
from engine.storage.boards import board_from_json, board_to_json, problems, write_board
from engine.storage.jsonfile import readable_json
from engine.storage.library import blank_board

_MOST_LISTED = 20


def import_board(arguments: Namespace) -> int:
    check_outputs([("--output", arguments.output)], [("the map", arguments.map)])
    if arguments.test is not None and arguments.test < 1:
        raise MalformedError("A test takes 1 game or more.")
    data, name = read_map_json(arguments.map), arguments.map.name
    if data.get("type") == "board":
        board, notes = board_from_json(data, name), tuple[str, ...]()
        if arguments.game not in (None, board.game):
            raise FileError(f"{name} is a board of {game_type(board.game).title}.")
    else:
        board, notes = _from_map(map_from_json(data, name), arguments)
    if not arguments.bare:
        board, more = make_playable(board, arguments.seed)
        notes += more
    board = _identified(board.but(name=" ".join((arguments.name or "").split()) or board.name))
    write_board(board, arguments.output)
    found = [] if arguments.bare else problems(board)
    lines = [f"{'error' if each.is_error else 'warning'}: {each.text}" for each in found]
    tally = "not yet playable" if arguments.bare else count(len(found), "problem")
    last = f"{arguments.output.name}: the board {board.name!r}; {tally}"
    print(*map(printable, (*notes, *lines, last)), sep="\n")
    if errors := [problem.text for problem in found if problem.is_error]:
        raise FileError(f"{arguments.output.name} was written, but cannot be played. {errors[0]}")
    if arguments.test:
        from engine.lab.board_test import try_board

        print(*map(printable, try_board(board, arguments.test, arguments.seed).lines()), sep="\n")
    return 0


def _from_map(source: MapFile, arguments: Namespace) -> tuple[Board, tuple[str, ...]]:
    origin = game_of_export(source)
    game = arguments.game or origin or games_for(source)[0]
    if not (can_propose(game) or arguments.bare):
        raise MalformedError(f"No board of {game_type(game).title} can be made from a map.")
    blank = blank_board(game)
    if origin == game and (back := returned(named_after(blank, source), source)):
        return back
    if not (game in games_for(source) or arguments.bare):
        wanted = "lines" if game_type(game).blueprint.nodes else "polygons"
        raise FileError(f"{game_type(game).title} needs {wanted}, and {source.name} has none.")
    importer = Importer(source, game)
    board, notes, _ = importer.onto(blank, _options(importer, arguments))
    return board, notes


def _options(importer: Importer, arguments: Namespace) -> Options:
    layer = _one_of(arguments.layer, importer.layers, "layer")
    usual = importer.usual_options(layer, arguments.coordinates)
    fields = ["", *field_names(importer.features(usual.layer))]
    changes: dict[str, Any] = {
        "name_field": _one_of(arguments.names, fields, "field"),
        "province_field": _one_of(arguments.provinces, fields, "field"),
        "simplify": arguments.simplify,
        "boldness": arguments.bolder,
        "islets": arguments.islets,
    }
    if changes["province_field"] is None and usual.province_field == usual.name_field:
        changes["province_field"] = changes["name_field"] if importer.plan.group else None
    options = replace(usual, **{key: new for key, new in changes.items() if new is not None})
    options = replace(options, shortens_names=not arguments.full_names)
    return options if arguments.crop is None else replace(options, crop=read_crop(arguments.crop))


def _one_of(wanted: str | None, known: list[str], what: str) -> str | None:
    if wanted is None or wanted in known:
        return wanted
    if alike := [name for name in known if name.lower() == wanted.lower()]:
        return alike[0]
    offered = listed(repr(name) for name in known[:_MOST_LISTED] if name) or "none"
    raise MalformedError(f"The map has no {what} {wanted!r}; it has {offered}.")


def _identified(board: Board) -> Board:
    """Derive the id from the rest, so that the same command writes the same file."""
    text = readable_json(board_to_json(board.but(id="new")))
    return board.but(id=f"{board.game}-{sha256(text.encode()).hexdigest()[:12]}")
