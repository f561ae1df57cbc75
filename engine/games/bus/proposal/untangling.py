"""Making streets meet where they seem to."""

from collections import defaultdict

import shapely

from engine.core.words import count
from engine.errors import EditError
from engine.games.bus.proposal.network import Network, Scatter, rounded

# Junctions that are this close hide each other, and one this close to a street lies on it.
_SAME_PLACE = 14
_ON_STREET = 10
# A crossing this close to a junction is led through it. That bends streets, which may then cross
# others, so later passes do without it.
_NEAR_JUNCTION = 45
_PASSES_THAT_BEND = 3
_MOST_PASSES = 40


def untangle(network: Network) -> list[str]:
    merged = doubled = led = added = 0
    for number in range(_MOST_PASSES):
        merged += _merge_twins(network)
        doubled += _drop_doubles(network)
        if touching := _join_touching(network):
            led += touching
            continue
        before = len(network.nodes)
        reach = _NEAR_JUNCTION if number < _PASSES_THAT_BEND else _SAME_PLACE
        crossings = _join_crossings(network, reach)
        if not crossings:
            break
        new = len(network.nodes) - before
        added, led = added + new, led + crossings - new
        network.check_size()
    else:
        raise EditError("Too many streets cross in one place. Move some of them apart.")
    notes = (
        (added, f"Added {count(added, 'junction')} where streets crossed."),
        (led, f"Joined streets to a junction that they passed closely, in {count(led, 'place')}."),
        (merged, f"Merged {count(merged, 'junction')} with another in the same place."),
        (doubled, f"Removed {count(doubled, 'street')} that doubled another or led nowhere."),
    )
    return [text for number, text in notes if number]


def _merge_twins(network: Network) -> int:
    kept, into = Scatter(_SAME_PLACE), {}
    # Of two, the one that says more stays.
    for node in sorted(network.nodes.values(), key=lambda n: (n.kind == "crossing", not n.name)):
        if twins := kept.near((node.x, node.y)):
            into[node.id] = twins[0]
            del network.nodes[node.id]
        else:
            kept.add(node.id, (node.x, node.y))
    for street in network.streets.values():
        start, end = street.ends
        if start in into or end in into:
            ends = into.get(start, start), into.get(end, end)
            network.streets[street.id] = street.but(ends=ends, path=())
    for spot in network.spots.values():
        if spot.node in into:
            network.spots[spot.id] = spot.but(node=into[spot.node])
    return len(into)


def _drop_doubles(network: Network) -> int:
    before, seen = len(network.streets), set()
    for street in sorted(network.streets.values(), key=lambda street: not street.name):
        if len(ends := frozenset(street.ends)) == 1 or ends in seen:
            del network.streets[street.id]
        seen.add(ends)
    return before - len(network.streets)


def _join_touching(network: Network) -> int:
    junctions, tree, led = [*network.nodes], network.junction_tree(), 0
    for street in [*network.streets.values()]:
        near = (
            junctions[n] for n in sorted(tree.query(network.line(street), "dwithin", _ON_STREET))
        )
        if strangers := [junction for junction in near if junction not in street.ends]:
            network.lead_through(street, strangers)
            led += 1
    return led


def _join_crossings(network: Network, reach: float) -> int:
    junctions = Scatter(reach, ((junction, network.at(junction)) for junction in network.nodes))
    through: defaultdict[str, list[str]] = defaultdict(list)
    pairs = network.crossed()
    for a, b in pairs:
        ends = shapely.multipoints([network.at(end) for end in a.ends])
        common = network.line(a).intersection(network.line(b))
        # Curved streets may also share an end.
        at = rounded(
            max(shapely.get_coordinates(common), key=lambda p: ends.distance(shapely.Point(p)))
        )
        if near := junctions.near(at):
            junction = near[0]
        else:
            junctions.add(junction := network.add_junction(at), at)
        through[a.id].append(junction)
        through[b.id].append(junction)
    for street, found in through.items():
        network.lead_through(network.streets[street], found)
    return len(pairs)
