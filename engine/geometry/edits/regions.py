"""Drawing, filling, splitting and merging regions."""

from collections.abc import Collection, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Point, Region
from engine.geometry.edits.crumbs import gathered, is_crumb, without_crumbs
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.edits.networks import reattached
from engine.geometry.edits.seams import (
    check_uncrossed,
    parts_of,
    polygons_of,
    reshaped,
    sew,
    valid_shapes,
    weld,
    welded,
)
from engine.geometry.outlines import outline, vertices
from engine.geometry.survey import Survey


def draw_region(board: Board, kind: str, points: Sequence[Point], filler: str = "") -> Board:
    """Add a region, which stops at its neighbours' borders. Only the `filler` kind gives way."""
    if len(set(points)) < 3:
        raise EditError("A region needs at least three corners.")
    drawn: BaseGeometry = shapely.Polygon(points)
    if not drawn.is_valid:
        raise EditError("That outline crosses itself.")
    board = weld(board, points)
    around = Survey(board).regions_around(drawn)
    drawn = welded(drawn, [v for region in around for v in vertices(region)])
    yielding = [r for r in around if r.kind == filler != kind]
    firm = valid_shapes(board, (r for r in around if r not in yielding))
    if not (polygons := polygons_of(drawn.difference(shapely.union_all(firm)))):
        raise EditError("Other regions cover all of that outline. To divide one, split it.")
    ids = Ids(board)
    new = Region(id=ids.new(kind), kind=kind, polygons=polygons)
    carved = [
        reshaped(region, shape.difference(drawn))
        for region, shape in zip(yielding, valid_shapes(board, yielding), strict=True)
        if shape.intersects(drawn)
    ]
    # A small outline that is meant as such stays, and gets a warning.
    cut_up = carved if is_crumb(board, drawn) else [new, *carved]
    after = sew(board, [*carved, new])
    return ids.stamp(without_crumbs(board, after, [region.id for region in cut_up]))


def fill(board: Board, kind: str, at: Point) -> Board:
    """Fill the empty room around a point. A region of that kind gives way to any that it covers."""
    survey = Survey(board)
    if region := survey.region_at(at):
        others = [r for r in survey.regions_around(outline(region)) if r.kind != kind]
        own, *islands = valid_shapes(board, [region, *others])
        rest = own.difference(shapely.union_all(islands))
        if region.kind != kind or rest.equals(own):
            raise EditError("There is a region here already. Click where the board is empty.")
        return without_crumbs(board, sew(board, [reshaped(region, rest)]), [region.id])
    frame = shapely.box(0, 0, board.width, board.height)
    for room in parts_of(frame.difference(shapely.union_all(valid_shapes(board, board.regions)))):
        if shapely.intersects_xy(room, *at):
            ids = Ids(board)
            new = Region(id=ids.new(kind), kind=kind, polygons=polygons_of(room))
            return ids.stamp(without_crumbs(board, sew(board, [new]), [new.id]))
    raise EditError("That is outside the board.")


def split(board: Board, points: Sequence[Point], preferred: Collection[str] = ()) -> Board:
    """Cut along a line: only regions of the `preferred` ones' kinds, if it crosses any such.

    A region's largest piece keeps its id, and a crumb stays with the piece beside it.
    """
    if len(set(points)) < 2:
        raise EditError("A cut needs at least two points.")
    line, board = shapely.LineString(points), weld(board, points)
    cuts = _cuts(board, line, {region.kind for region in board.regions if region.id in preferred})
    ids = Ids(board)
    pieces_of = {
        region.id: [
            reshaped(region.but(id=ids.new(region.kind), name="") if n else region, piece)
            for n, piece in enumerate(pieces)
        ]
        for region, pieces in cuts
    }
    links = reattached(board, pieces_of)
    return ids.stamp(put(sew(board, (r for pieces in pieces_of.values() for r in pieces)), links))


def merge(board: Board, ids: Collection[str], into: str = "") -> Board:
    """Merge regions `into` one of them, by default the largest, which takes over their links."""
    regions = [region for region in board.regions if region.id in ids]
    regions.sort(key=lambda region: (region.id != into, -outline(region).area))
    if len(regions) < 2:
        raise EditError("Select two or more regions to merge.")
    if len({region.kind for region in regions}) > 1:
        raise EditError("Only regions of one kind can be merged.")
    kept, gone = regions[0], {region.id for region in regions[1:]}
    whole = kept.but(art=tuple(rings for region in regions for rings in region.art))
    whole = reshaped(whole, shapely.union_all(valid_shapes(board, regions)))
    joined = {frozenset(link.ends) for link in board.links} | {frozenset([kept.id])}
    links = []
    for link in board.links:
        ends = tuple(kept.id if end in gone else end for end in link.ends)
        if frozenset(ends) not in joined:
            joined.add(frozenset(ends))
            links.append(link.but(ends=ends))
    return sew(delete(put(board, links), gone), [whole])


def remove_vertices(board: Board, points: Collection[Point]) -> Board:
    """Remove vertices from every region that has them, so that a shared border stays shared."""
    changed = []
    for region in board.regions:
        if any(point in points for point in vertices(region)):
            kept = [[[p for p in r if p not in points] for r in rings] for rings in region.polygons]
            if any(len(ring) < 3 for rings in kept for ring in rings):
                raise EditError("An outline needs at least three corners.")
            changed.append(region.but(polygons=tuple(tuple(map(tuple, rings)) for rings in kept)))
    check_uncrossed(Survey(board), changed)
    return put(board, changed)


def _cuts(
    board: Board, line: BaseGeometry, kinds: set[str]
) -> list[tuple[Region, list[BaseGeometry]]]:
    """Return the regions that a line divides, with their pieces, or say why there are none."""
    regions = Survey(board).regions_around(line)
    shapes = [*zip(regions, valid_shapes(board, regions), strict=True)]
    # A headland is cut off only if that is all that the line can mean.
    for keeps_headlands in (False, True):
        tried = ((r, _pieces(board, shape, line, keeps_headlands)) for r, shape in shapes)
        if not (crossed := [(region, pieces) for region, pieces in tried if pieces]):
            raise EditError("The line must cross a region from one side to the other.")
        chosen = [cut for cut in crossed if cut[0].kind in kinds] or crossed
        if cuts := [(region, pieces) for region, pieces in chosen if len(pieces) > 1]:
            return cuts
    refusal = "That would only cut off a crumb, too small to hold a piece."
    if any(len(pieces) > 1 for _, pieces in crossed):
        refusal += " The selection limits the cut to its kind: clear it to cut the rest."
    raise EditError(refusal)


def _pieces(
    board: Board, shape: BaseGeometry, line: BaseGeometry, keeps_headlands: bool
) -> list[BaseGeometry]:
    """Return the pieces that a line cuts, largest first; if it only cuts off crumbs, one piece.

    An island that is not cut, or only into crumbs, joins the nearest piece.
    """
    pieces: list[list[shapely.Polygon]] = []
    whole, is_cut = [], False
    for part in parts_of(shape):
        faces = parts_of(shapely.polygonize([part.boundary.union(line)]))
        faces = [face for face in faces if part.contains(face.representative_point())]
        is_cut |= len(faces) > 1
        if len(faces) > 1 and len(faces := gathered(board, faces, keeps_headlands)) > 1:
            pieces += [[face] for face in faces]
        else:
            whole.append(part)
    if not pieces:
        sides = _between_islands(whole, line)
        if len(roomy := [side for side in sides if not is_crumb(board, side)]) < 2:
            return [shape] if is_cut or len(sides) > 1 else []
        pieces = [parts_of(side) for side in roomy]
        whole = [part for side in sides if side not in roomy for part in parts_of(side)]
    cores = [shapely.MultiPolygon(piece) for piece in pieces]
    for part in whole:
        pieces[shapely.distance(cores, part).argmin()].append(part)
    return sorted((shapely.MultiPolygon(piece) for piece in pieces), key=lambda p: -p.area)


def _between_islands(parts: list[shapely.Polygon], line: BaseGeometry) -> list[BaseGeometry]:
    """Return the groups of islands on each side of a line that passes between them."""
    sides = parts_of(shapely.polygonize([shapely.MultiPolygon(parts).convex_hull.boundary | line]))
    groups: dict[int, list[shapely.Polygon]] = {}
    for part in parts if len(sides) > 1 else ():
        side = shapely.area(shapely.intersection(sides, part)).argmax()
        groups.setdefault(int(side), []).append(part)
    return [shapely.MultiPolygon(group) for group in groups.values()]
