"""Names for streets, stations and roundabouts, by which the app tells the player where to look."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count as numbers
from itertools import islice, product
from random import Random

from engine.core.words import count
from engine.games.bus.city import compass_point
from engine.games.bus.proposal.network import Network

_WORDS = re.findall(
    r"\w+",
    """
Abbey Acorn Alder Amber Anchor Anvil Apple Arch Ash Aspen Badger Baker Barley Beacon Bell Birch
Bridge Brook Candle Canal Castle Cedar Chalk Chapel Cherry Cider Clay Clover Comet Copper Coral
Crane Crown Daisy Dock Dove Drum Eagle Elm Ember Falcon Fern Ferry Fig Finch Flint Forge Fox Gate
Glass Goose Grove Gull Harp Hazel Heron Hill Holly Honey Hop Inn Iris Iron Ivy Jade Jay Kettle Kiln
Kite Lamp Lark Lemon Lily Lime Lock Loom Maple Market Marsh Mill Mint Moon Moss Nettle Oak Olive
Otter Owl Pear Pepper Pine Plum Pond Poppy Quarry Quay Quill Raven Reed Robin Rope Rose Rye Saddle
Sage Salt Silk Slate Spire Star Stone Swan Thorn Tide Tower Tulip Vine Wagon Well Wharf Willow Wool
Wren Yarn Yew
""",
)
_ENDINGS = ("bank", "brook", "croft", "dale", "field", "ford", "gate", "mead", "side", "wick")
# The map shortens each of these where it lacks room.
_KINDS = ("Street", "Street", "Road", "Road", "Lane", "Avenue")


def name_streets(network: Network, random: Random) -> list[str]:
    unnamed = [street for street in network.streets.values() if not street.name.strip()]
    taken = {street.name.rpartition(" ")[0] or street.name for street in network.streets.values()}
    stems = islice((stem for stem in _stems(random) if stem not in taken), len(unnamed))
    # The shortest street gets the shortest name.
    unnamed.sort(key=lambda street: network.line(street).length)
    for street, stem in zip(unnamed, sorted(stems, key=len), strict=True):
        network.streets[street.id] = street.but(name=f"{stem} {random.choice(_KINDS)}")
    return [f"Named {count(len(unnamed), 'street')}."] if unnamed else []


def _stems(random: Random) -> Iterator[str]:
    """Yield different names without end, the plainest first."""
    yield from random.sample(_WORDS, len(_WORDS))
    joined = [word + end for word, end in product(_WORDS, _ENDINGS) if word.lower() != end]
    yield from random.sample(joined, len(joined))
    for prefix in ("Old", "New", "Upper", "Lower"):
        yield from (f"{prefix} {stem}" for stem in random.sample(joined, len(joined)))
    yield from (f"No. {number}" for number in numbers(1))


def name_landmarks(network: Network) -> list[str]:
    """Name each by where it lies among its kind, or by a street if that would not tell it."""
    is_any_named = False
    for kind in ("roundabout", "station"):
        junctions = network.of_kind(kind)
        names = _by_compass(network, junctions, kind)
        uses = Counter([*names.values(), *(node.name for node in network.nodes.values())])
        for junction in junctions:
            if network.nodes[junction].name:
                continue
            name = names[junction]
            if uses[name] > 1:
                streets = (s.name for s in network.streets.values() if junction in s.ends)
                free = (name for street in streets if not uses[name := f"{street} {kind}"])
                name = min(free, key=len, default="")
                uses[name] += 1
            network.nodes[junction] = network.nodes[junction].but(name=name)
            is_any_named |= bool(name)
    return ["Named the stations and roundabouts."] if is_any_named else []


def _by_compass(network: Network, junctions: list[str], kind: str) -> dict[str, str]:
    if len(junctions) < 2:
        return dict.fromkeys(junctions, kind)
    xs, ys = zip(*map(network.at, junctions), strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    return {j: f"{compass_point(middle, network.at(j))} {kind}" for j in junctions}
