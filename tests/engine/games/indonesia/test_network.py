"""The flow solver, against networkx and against listing every flow."""

from itertools import product
from random import Random

import networkx as nx
import numpy as np
import pytest

from engine.games.indonesia.network import Network


def problem(seed, nodes, arcs, most, dearest):
    """Return a network and its costs, some negative. One in four has supplies that may not fit."""
    random = Random(seed)
    ends = np.array([random.sample(range(nodes), 2) for _ in range(arcs)], np.int64)
    tails, heads = ends.T.copy()
    bounds = [sorted(random.randint(0, most) for _ in range(3)) for _ in range(arcs)]
    low, flow, high = np.array(bounds, np.int64).T.copy()
    supplies = balance(tails, heads, flow, nodes)
    if seed % 4 == 3:
        supplies[:2] += 2 * most, -2 * most
    costs = [random.choice([0, random.randint(-(seed % 2), dearest)]) for _ in range(arcs)]
    return Network(tails, heads, low, high, supplies), np.array(costs, np.int64)


def balance(tails, heads, flow, nodes):
    return (np.bincount(tails, flow, nodes) - np.bincount(heads, flow, nodes)).astype(np.int64)


def by_networkx(network, costs):
    """Return the cheapest flow with the least on the later arcs, by Python's unbounded integers."""
    tails, heads, low = network.tails, network.heads, network.low
    supplies = network.supplies - balance(tails, heads, low, len(network.supplies))
    graph = nx.MultiDiGraph()
    graph.add_nodes_from((node, {"demand": -n}) for node, n in enumerate(supplies.tolist()))
    ends = list(zip(tails.tolist(), heads.tolist(), strict=True))
    base = int(network.high.max()) + 1
    for arc, (tail, head) in enumerate(ends):
        weight = int(costs[arc]) * base ** len(ends) + base**arc
        graph.add_edge(tail, head, arc, capacity=int(network.high[arc] - low[arc]), weight=weight)
    try:
        _, flow = nx.network_simplex(graph)
    except nx.NetworkXUnfeasible:
        return None
    return low + [flow[tail][head][arc] for arc, (tail, head) in enumerate(ends)]


def every_flow(network):
    ranges = map(range, network.low, network.high + 1)
    ends, nodes = (network.tails, network.heads), len(network.supplies)
    return {f for f in product(*ranges) if (balance(*ends, f, nodes) == network.supplies).all()}


@pytest.mark.parametrize(
    ("nodes", "arcs", "most", "dearest"),
    [(4, 8, 2, 1), (15, 50, 5, 2), (40, 200, 9, 1), (20, 80, 30, 10**9)],
    ids=["small", "usual", "more arcs than bits", "dear"],
)
def test_the_cheapest_flow_and_its_tie_break_agree_with_networkx(nodes, arcs, most, dearest):
    outcomes = set()
    for seed in range(60):
        network, costs = problem(seed, nodes, arcs, most, dearest)
        expected = by_networkx(network, costs)
        outcomes.add(expected is None)
        if expected is None:
            assert network.solve(costs) is None, seed
        else:
            assert network.solve(costs).tolist() == expected.tolist(), seed
            assert costs @ network.any_cheapest(costs) == costs @ expected, seed
    assert outcomes == {True, False}


@pytest.mark.parametrize("seed", [seed for seed in range(24) if seed % 4 != 3])
def test_narrowing_and_bounding_keep_exactly_the_flows_that_they_name(seed):
    network, costs = problem(seed, 4, 9, 3, 1)
    flows = every_flow(network)
    least = min(costs @ flow for flow in flows)
    narrowed, example = network.narrowed(costs)
    assert tuple(example) in every_flow(narrowed) == {f for f in flows if costs @ f == least}
    for exactly in range(5):
        bounded = network.bounded(0, exactly)
        kept = {flow for flow in flows if flow[0] == exactly}
        assert (bounded and every_flow(bounded)) == (kept or None)
