"""A tree search beneath one move. Each seat in the tree plays as what it is."""

import math
from typing import NamedTuple

from engine.core.compiling import compiled, inner
from engine.games.bus.fast.evaluation import evaluate, evaluate_roughly, margin_of
from engine.games.bus.fast.layout import NONE, OVER, Floats, Ints, Options, Streets, Table, Weights
from engine.games.bus.fast.playouts import Snapshot, pick, play_until, restore
from engine.games.bus.fast.rules import play
from engine.games.bus.fast.terms import is_level

SUMS = 5
WORTH, WORTH_SQUARED, WIN, SCORE, LEAD = range(SUMS)
"""The sums that `explore` keeps for each seat. The score is that at the end of this round."""
DEEPEST = 64
_TRUSTED = 6
"""Until a node has had so many playouts, the policy alone picks its moves."""
_DOUBT = 2
"""A move starts with so many playouts' worth of its siblings' mean."""
_SEED_STEP = 1 << 32


class Tree(NamedTuple):
    """Nodes by number. A node's children are its options, in order."""

    first_child: Ints
    visits: Ints
    worth: Floats
    """The sum of the playouts' worth for the seat whose move led to the node."""
    size: Ints
    """One number: the nodes in use."""
    path: Ints
    """Each node of the present playout, with the seat that moved."""


class Task(NamedTuple):
    move: int
    """With `NONE`, the seat to move plays as it would later on."""
    node: int
    playouts: int
    horizon: int
    """The round at whose beginning a playout is judged."""
    is_rough: bool
    """Whether a rule of thumb judges it."""
    rivalry: float
    seed: int
    curiosity: float


@compiled
def explore(
    city: Streets,
    table: Table,
    options: Options,
    weights: Weights,
    snapshot: Snapshot,
    tree: Tree,
    task: Task,
    sums: Floats,
) -> None:
    """Play on from the saved table after one move, and add the outcomes to `sums`."""
    for _ in range(task.playouts):
        restore(snapshot, options)
        # The nth playout of every move has the same luck.
        options.seed = task.seed + tree.visits[task.node] * _SEED_STEP
        node, depth, round = task.node, 1, table.round_number
        tree.path[0, 0], tree.path[0, 1] = node, table.turn
        if task.move != NONE:
            play(city, table, task.move)
        while table.phase != OVER and table.round_number == round and depth < DEEPEST:
            if tree.visits[node] < _TRUSTED:
                break
            index = pick(city, table, options, weights)
            if not _has_children(tree, node, options.count):
                break
            if options.count > 1 and is_level(table):
                index = _most_promising(tree, node, options, task.curiosity, index)
            node = tree.first_child[node] + index
            tree.path[depth, 0], tree.path[depth, 1] = node, table.turn
            depth += 1
            play(city, table, options.moves[index])
        play_until(city, table, options, weights, max(1, round) + 1)
        for seat in range(table.seats):
            sums[SCORE, seat] += table.score[seat]
        play_until(city, table, options, weights, task.horizon)
        evaluate(city, table, options, weights)
        if task.is_rough:
            evaluate_roughly(table, options, task.rivalry)
        for step in range(depth):
            tree.visits[tree.path[step, 0]] += 1
            tree.worth[tree.path[step, 0]] += options.worth[tree.path[step, 1]]
        for seat in range(table.seats):
            sums[WORTH, seat] += options.worth[seat]
            sums[WORTH_SQUARED, seat] += options.worth[seat] * options.worth[seat]
            sums[WIN, seat] += options.win[seat]
            sums[LEAD, seat] += margin_of(table, options, seat)


@inner
def _has_children(tree: Tree, node: int, count: int) -> bool:
    """Give the node its children if it has none. Return False if the tree is too full for that."""
    if tree.first_child[node] == 0 and tree.size[0] + count <= len(tree.visits):
        tree.first_child[node] = tree.size[0]
        tree.size[0] += count
    return tree.first_child[node] > 0


@inner
def _most_promising(tree: Tree, node: int, options: Options, curiosity: float, usual: int) -> int:
    """Return the option with the best worth so far, plus a bonus for a likely one little tried."""
    first, visits, worth = tree.first_child[node], 0, 0.0
    for child in range(first, first + options.count):
        visits += tree.visits[child]
        worth += tree.worth[child]
    if visits < _TRUSTED:
        return usual
    bonus = curiosity * math.sqrt(visits) / options.total_odds
    best, best_promise = usual, -math.inf
    for index in range(options.count):
        tried = tree.visits[first + index]
        promise = (tree.worth[first + index] + _DOUBT * worth / visits) / (tried + _DOUBT)
        promise += bonus * options.odds[index] / (tried + 1)
        if promise > best_promise:
            best, best_promise = index, promise
    return best
