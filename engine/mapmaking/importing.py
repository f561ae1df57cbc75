"""An import from end to end, with a note of everything that was changed or left out."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

from engine.core.words import capital, count, listed, some_of
from engine.errors import EditError
from engine.games import game_ids, game_type
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board
from engine.geometry.edits.features import delete
from engine.mapmaking import fields
from engine.mapmaking.framing import Framed, framed, main_part
from engine.mapmaking.options import Options
from engine.mapmaking.placing import Imported, with_regions, with_streets
from engine.mapmaking.playable import can_propose
from engine.mapmaking.projecting import (
    Coordinates,
    coordinates_of,
    is_globe,
    seems_swapped,
    shapes_of,
)
from engine.mapmaking.reading import Layer, MapFeature, MapFile
from engine.storage.boards import board_to_json, check_size
from engine.storage.library import NEW_NAME, blank_board, copy_of

# A layer of more features than this is chosen only if no other is there.
_MANY_FEATURES = 400


def games_for(source: MapFile) -> list[str]:
    """Return the games whose whole map this file could be, the likeliest first."""
    layers = source.layers.values()
    polygons, lines = sum(len(x.polygons) for x in layers), sum(len(x.lines) for x in layers)
    # A town has more houses than streets.
    lines += polygons * any(layer.has_roads for layer in layers)
    counts = {
        game: lines if game_type(game).blueprint.nodes else polygons
        for game in game_ids()
        if can_propose(game)
    }
    return sorted((game for game in counts if counts[game]), key=lambda game: -counts[game])


def named_after(board: Board, source: MapFile) -> Board:
    """Give a board the file's name, unless the player has named it."""
    if not board.name.startswith(NEW_NAME):
        return board
    stem = re.sub(r"(\.(geo|topo)?(json)?)+$", "", source.name, flags=re.IGNORECASE)
    name = capital(" ".join(re.split(r"[-_ ]+", stem)).strip()) or board.name
    return board.but(name=copy_of(board.but(name=name)).name)


class Importer:
    """One file and one game. It keeps the work that does not depend on the options."""

    def __init__(self, source: MapFile, game_id: str) -> None:
        self.source, self.plan = source, game_type(game_id).blueprint
        self.shapes = lru_cache(maxsize=4)(self._shapes)
        self.layers = [name for name in source.layers if self.features(name)]
        if not self.layers:
            title = game_type(game_id).title
            if not self.plan.regions:
                raise EditError(f"A board of {title} has no use for a map.")
            raise EditError(f"{source.name} holds only lines, and {title} needs polygons.")

    def takes_lines(self, layer: str) -> bool:
        return _has_streets(self.plan) and bool(self.source.layers[layer].lines)

    def features(self, layer: str) -> list[MapFeature]:
        found = self.source.layers[layer]
        return found.lines if self.takes_lines(layer) else found.polygons * bool(self.plan.regions)

    def usual_options(
        self, layer: str | None = None, coordinates: Coordinates | None = None
    ) -> Options:
        def merit(name: str) -> tuple[bool, float]:
            number = len(self.features(name))
            return self.takes_lines(name), number if number <= _MANY_FEATURES else 1 + 1 / number

        layer = max(self.layers, key=merit) if layer is None else layer
        features = self.features(layer)
        coordinates = coordinates or coordinates_of(self.source, features)
        names = fields.name_field(features)
        provinces = fields.province_field(features, names) if self.plan.group else ""
        crop = main_part(self.shapes(layer, coordinates), is_globe(coordinates))
        return Options(layer, coordinates, names, provinces, crop=crop)

    def onto(
        self, board: Board, options: Options, pulse: Callable[[], object] = lambda: None
    ) -> Imported:
        """Return the board with the map on it. `pulse` is called now and then, and may raise."""
        if not options.keeps_board:
            if board.features():
                board = board.but(name=NEW_NAME, notes=(), credits=())
            board = delete(board, board.features()).but(groups=(), photo=None, dismissed=())
            board = board.but(sheet=blank_board(board.game).sheet)
        # A board that is all map takes the map's shape.
        size = (board.width, board.height) if options.keeps_board or not self.plan.filler else None
        try:
            shapes = self.shapes(options.layer, options.coordinates)
            frame = framed(shapes, is_globe(options.coordinates), options.crop, size)
            board = board.but(width=float(frame.size[0]), height=float(frame.size[1]))
            features = self.features(options.layer)
            board, notes, boldness = (
                with_streets(board, features, frame.shapes, options)
                if self.takes_lines(options.layer)
                else with_regions(board, features, frame.shapes, options, pulse)
            )
        except GEOSException as error:
            raise EditError(
                f"The shapes of {self.source.name} are too tangled to repair ({error}). "
                "Try another crop, or other coordinates."
            ) from error
        credits = (*board.credits, f"Map adapted from {self.source.name}.", *self.source.credits)
        board = named_after(board, self.source).but(credits=tuple(dict.fromkeys(credits)))
        check_size(board_to_json(board), "With this map the board")
        return Imported(board, (*notes, *self._left_out(frame, options)), boldness)

    def _shapes(self, layer: str, coordinates: Coordinates) -> list[BaseGeometry]:
        return shapes_of(self.features(layer), coordinates, self.takes_lines(layer))

    def _left_out(self, frame: Framed, options: Options) -> Iterator[str]:
        layer, features = self.source.layers[options.layer], self.features(options.layer)
        shapes = self.shapes(options.layer, options.coordinates)
        gone = [n for n, shape in enumerate(frame.shapes) if shape.is_empty]
        if flat := [features[n] for n in gone if not shapes[n]]:
            yield f"Left out, as enclosing no area: {fields.some_named(flat, options.name_field)}."
        if outside := [features[n] for n in gone if shapes[n]]:
            names = fields.some_named(outside, options.name_field)
            yield f"Left out, as outside the crop: {names}."
        elif not frame.is_whole:
            yield "Left out what lies beyond the crop."
        if unused := _unused(layer, self.takes_lines(options.layer)):
            yield f"Left out {listed(unused)}, which this board has no use for."
        if others := [f"“{name}”" for name in self.source.layers if name != options.layer]:
            yield f"Took the layer “{options.layer}”, and left out {some_of(others)}."
        if not options.name_field and fields.field_names(features):
            yield "Took no names: choose the field that holds them."
        if not is_globe(options.coordinates):
            yield "Took the coordinates as flat already, and not as longitude and latitude."
            if seems_swapped(features):
                yield "If the file has its latitudes first, the map is mirrored: swap them there."


def _has_streets(plan: Blueprint) -> bool:
    return bool(plan.nodes and plan.links and not plan.links[0].is_directed)


def _unused(layer: Layer, takes_lines: bool) -> list[str]:
    other = ("polygon", layer.polygons) if takes_lines else ("line", layer.lines)
    counts = {**layer.unused, other[0]: len(other[1])}
    return [count(number, noun) for noun, number in counts.items() if number]
