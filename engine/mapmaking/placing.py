"""Putting a map's lands or streets onto a board, as its regions or its network."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import count
from engine.errors import EditError
from engine.games import game_type
from engine.geometry.board import Board, Group, Link, Node, Region
from engine.geometry.edits.crumbs import without_crumbs
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.edits.seams import polygons_of, valid_shapes
from engine.geometry.room import pixel_of
from engine.geometry.tiling import polygonal, seamless
from engine.mapmaking import fields
from engine.mapmaking.coasts import Piece
from engine.mapmaking.lands import lands_of
from engine.mapmaking.options import Options
from engine.mapmaking.reading import MapFeature
from engine.mapmaking.streets import streets_of


class Imported(NamedTuple):
    board: Board
    notes: tuple[str, ...]
    """Whole sentences that say what was drawn, changed and left out."""
    boldness: float = 0
    """How far the coasts were moved out to sea."""


def with_streets(
    board: Board, features: Sequence[MapFeature], shapes: Sequence[BaseGeometry], options: Options
) -> Imported:
    plan = game_type(board.game).blueprint
    # Less than the margin around a whole map, so that only a crop's loose ends are cut.
    edge = min(board.width, board.height) / 25
    lines = shapely.clip_by_rect(shapes, edge, edge, board.width - edge, board.height - edge)
    names = [feature.fields.get(options.name_field, "") for feature in features]
    if not (streets := streets_of([*lines], names, board.width / 1000)):
        raise EditError("No two junctions of the map lie far enough apart. Try another crop.")
    ids, point, link = Ids(board), plan.nodes[0], plan.links[0]
    points = sorted({end for street in streets for end in street.ends})
    nodes = {(x, y): Node(id=ids.new(point.id), kind=point.id, x=x, y=y) for x, y in points}
    links = [
        Link(id=ids.new(link.id), kind=link.id, ends=(nodes[a].id, nodes[b].id), name=name)
        for (a, b), name in streets
    ]
    note = (
        f"Drew {count(sum(map(bool, shapes)), 'line')} as {count(len(links), link.name)} between "
        f"{count(len(nodes), point.name)}, leaving out what there is no room for."
    )
    return Imported(ids.stamp(put(board, [*nodes.values(), *links])), (note,))


def with_regions(
    board: Board,
    features: Sequence[MapFeature],
    shapes: Sequence[BaseGeometry],
    options: Options,
    pulse: Callable[[], object],
) -> Imported:
    plan, pixel = game_type(board.game).blueprint, pixel_of(board.width, board.height)
    # A board that was shaped to the map is in pixels, but for rounding.
    pixel = 1 if abs(pixel - 1) < 0.01 else pixel
    if not plan.filler:
        options = replace(options, boldness=0, islets="keep", islet_reach=math.inf)
    frame = shapely.box(0, 0, board.width / pixel, board.height / pixel)
    in_pixels = [_scaled(shape, 1 / pixel) for shape in shapes]
    pieces, notes, boldness = lands_of(in_pixels, frame, options, pulse)
    pieces = [Piece(n, _scaled(s, pixel), art and _scaled(art, pixel)) for n, s, art in pieces]
    before, land = board, sum(piece.shape.area for piece in pieces)
    board, pieces = _fitted(board, pieces, plan.filler)
    if covered := round(100 * (1 - sum(piece.shape.area for piece in pieces) / land)):
        notes.insert(0, f"Left out {covered}% of the map, where the board has regions already.")
    titles = [feature.fields.get(options.province_field, "") for feature in features]
    used = sorted({titles[piece.feature] for piece in pieces} - {""})
    short = fields.short_names(used) if options.shortens_names else {t: t for t in used}
    ids, known = Ids(board), {group.name: group for group in board.groups}
    groups = {
        title: known.get(name) or Group(id=ids.new(plan.group), name=name)
        for title, name in short.items()
    }
    kind = plan.regions[0]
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
    grouped = f" in {count(len(groups), plan.group)}" if groups else ""
    notes.insert(0, f"Drew {count(len(regions), kind.name)}{grouped}.")
    if changed := [title for title in used if short[title] != title]:
        example = f"“{changed[0]}” to “{short[changed[0]]}”"
        notes.append(f"Shortened {count(len(changed), 'name')}, such as {example}.")
    drawn = {piece.feature for piece in pieces}
    if lost := [f for n, f in enumerate(features) if n not in drawn and shapes[n]]:
        notes.append(
            f"Left out, as too small or covered: {fields.some_named(lost, options.name_field)}."
        )
    carved = [region.id for region in board.regions if region.kind == plan.filler]
    board = without_crumbs(before, put(board, [*groups.values(), *regions]), carved)
    return Imported(ids.stamp(board), (*notes,), boldness)


def _fitted(board: Board, pieces: list[Piece], filler: str) -> tuple[Board, list[Piece]]:
    """Stop the pieces at the regions that are there. Only the filler gives way to them."""
    if not board.regions:
        return board, pieces
    old = valid_shapes(board, board.regions)
    yields = [region.kind == filler for region in board.regions]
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


def _scaled(shape: BaseGeometry, factor: float) -> BaseGeometry:
    return shapely.transform(shape, lambda points: (points * factor).round(8))
