"""Roundabouts around the park, stations on the way out of town, and the passengers."""

from random import Random

from engine.core.words import count
from engine.games.bus.proposal import printed
from engine.games.bus.proposal.network import Network, distances
from engine.games.bus.proposal.park import heart

_FEWEST_FOR_TWO_STATIONS = 12
# The printed stations are about this share of the way from the park to the farthest junction.
_STATIONS_AT = 0.65
_ROOM_FOR_A_STATION = 85
_LEAST_SUPPLY = 4
_MOST_PASSENGERS = 999
# A city that is only a little larger than the printed one makes do with the box's passengers.
_NEARLY = 1.25


def add_roundabouts(network: Network, random: Random) -> list[str]:
    wanted = max(1, round(len(network.nodes) * printed.ROUNDABOUTS / printed.JUNCTIONS))
    drawn, corners = network.of_kind("roundabout"), heart(network)
    if drawn and len(drawn) >= wanted - 1:
        return []
    if abs(len(corners) - wanted) == 1 and 3 * len(corners) <= len(network.nodes):
        wanted = len(corners)
    far = distances(network.graph(), corners)
    plain = sorted(network.of_kind("crossing"), key=lambda j: far[j] + random.uniform(0, 20))
    # One junction is left for a station.
    room = len(plain) - (not network.of_kind("station"))
    if isinstance(passengers := network.sheet.get("passengers"), int):
        wanted = min(wanted, max(1, passengers))
    chosen = plain[: max(0, min(wanted - len(drawn), room))]
    for junction in chosen:
        network.nodes[junction] = network.nodes[junction].but(kind="roundabout")
    text = f"Made {count(len(chosen), 'roundabout')}, where passengers start."
    return [text] if chosen else []


def add_stations(network: Network, random: Random) -> list[str]:
    size, graph = len(network.nodes), network.graph()
    least = 2 if size >= _FEWEST_FOR_TWO_STATIONS else 1
    wanted = max(least, round(size * printed.STATIONS / printed.JUNCTIONS))
    stations, added = network.of_kind("station"), 0
    built_on = {spot.node for spot in network.spots.values()}
    far = distances(graph, network.of_kind("roundabout") or heart(network))
    reach = max(far.values()) or 1
    merit = {
        junction: 0.6 * min(len(graph[junction]), 6)
        - 5 * abs(far[junction] / reach - _STATIONS_AT)
        - 3 * (len(graph[junction]) == 1)
        - 2 * any(street["weight"] < _ROOM_FOR_A_STATION for street in graph[junction].values())
        + random.uniform(0, 1.5)
        for junction in network.nodes
    }
    while len(stations) < wanted:
        plain = network.of_kind("crossing")
        free = [junction for junction in plain if junction not in built_on]
        # Only a city without any station needs one where the player has put something else.
        if not (choices := free or ([] if stations else plain or [*network.nodes])):
            break
        apart = distances(graph, stations) if stations else dict.fromkeys(graph, 1.0)
        # Opposite sides of the park are far enough apart.
        enough = min(max(apart[junction] for junction in choices), 2 * _STATIONS_AT * reach)
        best = max(choices, key=lambda j: merit[j] + 7 * min(apart[j] / enough, 1))
        network.nodes[best] = network.nodes[best].but(kind="station")
        stations.append(best)
        added += 1
    return [f"Made {count(added, 'station')}, where more passengers arrive."] if added else []


def add_passengers(network: Network) -> list[str]:
    if "passengers" in network.sheet:
        return []
    number = round(len(network.spots) * printed.PASSENGERS / printed.SPOTS)
    if printed.PASSENGERS < number <= _NEARLY * printed.PASSENGERS:
        number = printed.PASSENGERS
    number = min(max(number, len(network.of_kind("roundabout")) + _LEAST_SUPPLY), _MOST_PASSENGERS)
    network.sheet["passengers"] = number
    box = f" The box has only {printed.PASSENGERS}." if number > printed.PASSENGERS else ""
    return [f"The city has {number} passengers.{box}"]
