"""Putting a map onto a board, with a note of everything that was changed or left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

from engine.core.words import capital, count, listed, some_of
from engine.errors import EditError
from engine.games import game_ids, game_type
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Group, Link, Node, Region
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.edits.seams import polygons_of, valid_shapes
from engine.geometry.tiling import pixel_of, polygonal, seamless
from engine.mapmaking import fields
from engine.mapmaking.coasts import Piece
from engine.mapmaking.framing import framed, main_part
from engine.mapmaking.lands import lands_of
from engine.mapmaking.options import Options
from engine.mapmaking.playable import can_propose
from engine.mapmaking.projecting import Coordinates, coordinates_of, is_globe, shapes_of
from engine.mapmaking.reading import Layer, MapFeature, MapFile
from engine.mapmaking.streets import streets_of
from engine.storage.boards import board_to_json, check_size
from engine.storage.library import NEW_NAME, blank_board, copy_of

# A layer of more features than this is chosen only if no other is there.
_MANY_FEATURES = 400


class Imported(NamedTuple):
    board: Board
    notes: tuple[str, ...]
    """Whole sentences that say what was drawn, changed and left out."""
    boldness: float = 0
    """How far the coasts were moved out to sea."""


def games_for(source: MapFile) -> list[str]:
    """Return the games whose whole map this file could be, the likeliest first."""
    layers = source.layers.values()
    polygons, lines = sum(len(x.polygons) for x in layers), sum(len(x.lines) for x in layers)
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
            board = delete(board, board.features()).but(groups=(), photo=None, dismissed=())
            board = board.but(sheet=blank_board(board.game).sheet)
        # A board that is all map takes the map's shape.
        size = (board.width, board.height) if options.keeps_board or not self.plan.filler else None
        try:
            shapes = self.shapes(options.layer, options.coordinates)
            shapes, size = framed(shapes, is_globe(options.coordinates), options.crop, size)
            board = board.but(width=float(size[0]), height=float(size[1]))
            board, notes, boldness = (
                self._with_streets(board, shapes, options)
                if self.takes_lines(options.layer)
                else self._with_regions(board, shapes, options, pulse)
            )
        except GEOSException as error:
            raise EditError(
                f"The shapes of {self.source.name} are too tangled to repair ({error}). "
                "Try another crop, or other coordinates."
            ) from error
        credits = (*board.credits, f"Map adapted from {self.source.name}.", *self.source.credits)
        board = named_after(board, self.source).but(credits=tuple(dict.fromkeys(credits)))
        check_size(board_to_json(board), "With this map the board")
        return Imported(board, (*notes, *self._left_out(shapes, options)), boldness)

    def _shapes(self, layer: str, coordinates: Coordinates) -> list[BaseGeometry]:
        return shapes_of(self.features(layer), coordinates, self.takes_lines(layer))

    def _with_streets(
        self, board: Board, shapes: Sequence[BaseGeometry], options: Options
    ) -> Imported:
        features = self.features(options.layer)
        edge = board.width / 25
        lines = shapely.clip_by_rect(shapes, edge, edge, board.width - edge, board.height - edge)
        names = [feature.fields.get(options.name_field, "") for feature in features]
        if not (streets := streets_of([*lines], names, board.width / 1000)):
            raise EditError("No two junctions of the map lie far enough apart. Try another crop.")
        ids, point, link = Ids(board), self.plan.nodes[0], self.plan.links[0]
        points = sorted({end for street in streets for end in street.ends})
        nodes = {(x, y): Node(id=ids.new(point.id), kind=point.id, x=x, y=y) for x, y in points}
        links = [
            Link(id=ids.new(link.id), kind=link.id, ends=(nodes[a].id, nodes[b].id), name=name)
            for (a, b), name in streets
        ]
        note = (
            f"Drew {count(len(features), 'line')} as {count(len(links), link.name)} between "
            f"{count(len(nodes), point.name)}, as many as the board has room for."
        )
        return Imported(ids.stamp(put(board, [*nodes.values(), *links])), (note,))

    def _with_regions(
        self,
        board: Board,
        shapes: Sequence[BaseGeometry],
        options: Options,
        pulse: Callable[[], object],
    ) -> Imported:
        features, pixel = self.features(options.layer), pixel_of(board.width, board.height)
        # A board that was shaped to the map is in pixels, but for rounding.
        pixel = 1 if abs(pixel - 1) < 0.01 else pixel
        if not self.plan.filler:
            options = replace(options, boldness=0, islets="keep")
        frame = shapely.box(0, 0, board.width / pixel, board.height / pixel)
        in_pixels = [_scaled(shape, 1 / pixel) for shape in shapes]
        pieces, notes, boldness = lands_of(in_pixels, frame, options, pulse)
        pieces = [Piece(n, _scaled(s, pixel), art and _scaled(art, pixel)) for n, s, art in pieces]
        board, pieces = self._fitted(board, pieces)
        titles = [feature.fields.get(options.province_field, "") for feature in features]
        used = sorted({titles[piece.feature] for piece in pieces} - {""})
        short = fields.short_names(used) if options.shortens_names else {t: t for t in used}
        ids, known = Ids(board), {group.name: group for group in board.groups}
        groups = {
            title: known.get(name) or Group(id=ids.new(self.plan.group), name=name)
            for title, name in short.items()
        }
        kind = self.plan.regions[0]
        # A feature's largest piece bears its name.
        names = {n: f.fields.get(options.name_field, "") for n, f in enumerate(features)}
        pieces.sort(key=lambda piece: (piece.feature, -piece.shape.area))
        regions = [
            Region(
                id=ids.new(kind.id),
                kind=kind.id,
                name=names.pop(number, ""),
                group=groups[titles[number]].id if titles[number] else None,
                polygons=polygons_of(shape),
                art=polygons_of(shapely.set_precision(art, 0.01)) if art else (),
            )
            for number, shape, art in pieces
        ]
        grouped = f" in {count(len(groups), self.plan.group)}" if groups else ""
        notes.insert(0, f"Drew {count(len(regions), kind.name)}{grouped}.")
        if changed := [title for title in used if short[title] != title]:
            example = f"“{changed[0]}” to “{short[changed[0]]}”"
            notes.append(f"Shortened {count(len(changed), 'name')}, such as {example}.")
        drawn = {piece.feature for piece in pieces}
        if lost := [f for n, f in enumerate(features) if n not in drawn and shapes[n]]:
            notes.append(f"Left out, as too small or covered: {_some(lost, options)}.")
        return Imported(ids.stamp(put(board, [*groups.values(), *regions])), (*notes,), boldness)

    def _fitted(self, board: Board, pieces: list[Piece]) -> tuple[Board, list[Piece]]:
        """Stop the pieces at the regions that are there. Only the filler gives way to them."""
        if not board.regions:
            return board, pieces
        old = valid_shapes(board, board.regions)
        yields = [region.kind == self.plan.filler for region in board.regions]
        firm = shapely.union_all([s for s, gives in zip(old, yields, strict=True) if not gives])
        new = [polygonal(piece.shape.difference(firm)) for piece in pieces]
        land = shapely.union_all(new)
        if land.is_empty:
            raise EditError("The board’s regions cover all of the map. Let the map replace them.")
        old = [s.difference(land) if gives else s for s, gives in zip(old, yields, strict=True)]
        shapes = seamless([*old, *new])
        pairs = [*zip(board.regions, shapes, strict=False)]
        board = put(board, (r.but(polygons=polygons_of(shape)) for r, shape in pairs if shape))
        board = delete(board, [region.id for region, shape in pairs if not shape])
        kept = zip(pieces, shapes[len(old) :], strict=True)
        return board, [piece._replace(shape=shape) for piece, shape in kept if shape]

    def _left_out(self, shapes: Sequence[BaseGeometry], options: Options) -> Iterator[str]:
        layer, features = self.source.layers[options.layer], self.features(options.layer)
        if outside := [f for f, shape in zip(features, shapes, strict=True) if shape.is_empty]:
            yield f"Left out, as outside the crop: {_some(outside, options)}."
        elif options.crop:
            yield "Left out the land beyond the crop."
        if unused := _unused(layer, self.takes_lines(options.layer)):
            yield f"Left out {listed(unused)}, which this board has no use for."
        if others := [f"“{name}”" for name in self.source.layers if name != options.layer]:
            yield f"Took the layer “{options.layer}”, and left out {some_of(others)}."
        if not options.name_field and fields.field_names(features):
            yield "Took no names: choose the field that holds them."
        if not is_globe(options.coordinates):
            yield "Took the coordinates as flat already, and not as longitude and latitude."


def _has_streets(plan: Blueprint) -> bool:
    return bool(plan.nodes and plan.links and not plan.links[0].is_directed)


def _scaled(shape: BaseGeometry, factor: float) -> BaseGeometry:
    return shapely.transform(shape, lambda points: (points * factor).round(8))


def _unused(layer: Layer, takes_lines: bool) -> list[str]:
    other = ("polygon", layer.polygons) if takes_lines else ("line", layer.lines)
    counts = {**layer.unused, other[0]: len(other[1])}
    return [count(number, noun) for noun, number in counts.items() if number]


def _some(features: Sequence[MapFeature], options: Options) -> str:
    return some_of([f.fields.get(options.name_field) or f"feature {f.number}" for f in features])
