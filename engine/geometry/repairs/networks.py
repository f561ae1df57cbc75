"""Repairs of nodes and links."""

import shapely

from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Link, Node
from engine.geometry.checks import Problem
from engine.geometry.edits.features import delete, put
from engine.geometry.edits.networks import add_node, cut_link
from engine.geometry.survey import Survey
from engine.geometry.suspicions import NODE_REACH


def remove_link(board: Board, problem: Problem, _: Blueprint) -> Board:
    """Of two links the later goes, and leaves its name if the other has none."""
    *kept, gone = (link for link in board.links if link.id in problem.features)
    return delete(put(board, [link.but(name=link.name or gone.name) for link in kept]), [gone.id])


def merge_nodes(board: Board, problem: Problem, blueprint: Blueprint) -> Board:
    """The plainer node goes, and hands over its links and its spots."""
    plain = blueprint.nodes[0].id if blueprint.nodes else ""
    nodes = (node for node in board.nodes if node.id in problem.features)
    kept, gone = sorted(nodes, key=lambda node: (node.kind == plain, not node.name))
    if gone.kind not in (plain, kept.kind) or (kept.name and gone.name not in ("", kept.name)):
        raise EditError("The two differ in kind or in name. Move one, or delete it.")

    def key(link: Link) -> tuple[str, ...]:
        return link.ends if blueprint.kind(link.kind).is_directed else (*sorted(link.ends),)

    taken, links = {*map(key, board.links), (kept.id, kept.id)}, []
    for link in board.links:
        moved = link.but(ends=tuple(kept.id if end == gone.id else end for end in link.ends))
        if key(moved) not in taken:
            taken.add(key(moved))
            links.append(moved)
    spots = [spot.but(node=kept.id) for spot in board.spots if spot.node == gone.id]
    return delete(put(board, [kept.but(name=kept.name or gone.name), *links, *spots]), [gone.id])


def join_node_to_link(board: Board, problem: Problem, _: Blueprint) -> Board:
    survey = Survey(board)
    node, link = (survey.features[feature] for feature in problem.features)
    assert isinstance(node, Node)
    assert isinstance(link, Link)
    # An earlier repair may have cut the link, and left the node on its other half.
    is_on = survey.shape(link.id).dwithin(survey.shape(node.id), NODE_REACH)
    return cut_link(board, link, node) if is_on and node.id not in link.ends else board


def join_crossed_links(board: Board, problem: Problem, blueprint: Blueprint) -> Board:
    """A node of the plainest kind is put where they cross."""
    assert problem.at
    survey, here = Survey(board), shapely.Point(problem.at)
    links = [link for link in board.links if link.id in problem.features]
    is_crossing = all(survey.shape(link.id).dwithin(here, 1e-6) for link in links)
    if not is_crossing or any(here.dwithin(survey.shape(n.id), NODE_REACH) for n in board.nodes):
        return board
    kind = blueprint.nodes[0].id if blueprint.nodes else board.nodes[0].kind
    board = add_node(board, kind, (round(here.x, 2), round(here.y, 2)), on=links[0])
    return cut_link(board, links[1], board.nodes[-1])
