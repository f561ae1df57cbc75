from random import Random

import networkx as nx
import pytest

from engine.geometry.paths import connected_groups, spread, way_back


@pytest.mark.parametrize("seed", range(20))
def test_distances_routes_and_groups_agree_with_networkx(seed):
    graph = nx.relabel_nodes(nx.gnm_random_graph(20, 32, seed=seed), str)
    random = Random(seed)
    within = random.sample(sorted(graph), 15)
    part, sources = graph.subgraph(within), within[:2]
    outside = min(set(graph).difference(within))
    steps = spread(graph.adj, [*sources, outside], within)
    assert steps == nx.multi_source_dijkstra_path_length(part, sources)
    steps = spread(graph.adj, within[:1], within)
    for start in steps:
        routes = map(tuple, nx.all_shortest_paths(part, start, within[0]))
        assert way_back(graph.adj, start, steps) == min(routes)
    groups = sorted(tuple(sorted(group)) for group in nx.connected_components(part))
    assert connected_groups(graph.adj, within) == groups
