"""Random edits of a map that regions cover entirely, for tests."""

import pytest
import shapely

from engine.geometry.checks import board_problems
from engine.geometry.edits.motion import Motion
from engine.geometry.edits.regions import merge, split
from engine.geometry.outlines import outline, vertices
from engine.geometry.survey import Survey


def random_edit(board, random):
    """A split, a merge, or a drag of a vertex or an edge, as a function of the board."""
    survey, region = Survey(board), random.choice(board.regions)
    left, top, right, bottom = outline(region).bounds
    corners = list(vertices(region))
    match random.choice(["split", "split", "merge", "drag", "drag"]):
        case "split":
            line = [
                (x, random.uniform(top, bottom)) for x in (left - 3, (left + right) / 2, right + 3)
            ]
            if random.random() < 0.5:
                line = [survey.snap(point, 40) or point for point in line]
            return lambda board: split(board, line)
        case "merge":
            near = [r for r in survey.regions_near(outline(region)) if r.kind == region.kind]
            pair = {region.id, random.choice([r for r in near if r is not region] or near).id}
            return lambda board: merge(board, pair)
    start = random.randrange(len(corners))
    held = corners[start : start + random.choice([1, 2])]
    held = [(x, y) for x, y in held if 40 < x < board.width - 40 and 40 < y < board.height - 40]
    by = random.uniform(-9, 9), random.uniform(-9, 9)
    return lambda board: Motion(board, (), held).finish((0, 0), by)


def assert_seamless(board):
    """No overlap, no gap, and the same vertices on both sides of every border."""
    shapes = [outline(region) for region in board.regions]
    assert [problem for problem in board_problems(board) if problem.is_error] == []
    assert shapely.coverage_is_valid(shapes)
    assert sum(shape.area for shape in shapes) == pytest.approx(board.width * board.height)
