"""Made-up networks of streets, as a player might draw or trace them."""

import math
from itertools import combinations, pairwise
from random import Random

from engine.geometry.board import Board, Link, Node


def drawn(points, pairs, size=(1000, 900)):
    nodes = [
        Node(id=f"j{n}", kind="crossing", x=round(x, 2), y=round(y, 2))
        for n, (x, y) in enumerate(points)
    ]
    links = [
        Link(id=f"s{n}", kind="street", ends=(f"j{a}", f"j{b}")) for n, (a, b) in enumerate(pairs)
    ]
    width, height = size
    return Board(
        game="bus", id="drawn", name="Drawn", width=width, height=height, nodes=nodes, links=links
    )


def scattered(random, number, gap=0):
    points = []
    for _ in range(40 * number):
        point = random.uniform(40, 960), random.uniform(40, 860)
        if len(points) < number and all(math.dist(point, other) >= gap for other in points):
            points.append(point)
    return points


def grid(random, size, shake=0.0, kept=1.0):
    across = max(2, round(math.sqrt(size)))
    down, step = max(1, size // across), 760 / across
    points = [
        tuple(100 + step * (n + random.uniform(-shake, shake)) for n in (x, y))
        for y in range(down)
        for x in range(across)
    ]
    pairs = [(n, n + 1) for n in range(len(points)) if (n + 1) % across]
    pairs += [(n, n + across) for n in range(len(points) - across)]
    return drawn(points, [pair for pair in pairs if random.random() < kept])


def old_town(random, size):
    """Odd angles, dead ends and loose ends."""
    return grid(random, size, shake=0.4, kept=0.8)


def tree(random, size):
    points = scattered(random, size, 600 / math.sqrt(size))
    points.sort(key=lambda point: math.dist(point, (500, 450)))
    nearest = [
        (n, min(range(n), key=lambda m: math.dist(points[n], points[m])))
        for n in range(1, len(points))
    ]
    return drawn(points, nearest)


def town(random, size):
    """Each junction has streets to its nearest few, which now and then cross."""
    points = scattered(random, size, 650 / math.sqrt(size))
    pairs = {
        (min(n, m), max(n, m))
        for n, point in enumerate(points)
        for m in sorted(range(len(points)), key=lambda m: math.dist(point, points[m]))[1:5]
    }
    return drawn(points, sorted(pairs))


def sticks(random, size):
    """Long streets that cross anywhere, some of them off the board."""
    points = [(random.uniform(-50, 1050), random.uniform(-50, 950)) for _ in range(size // 2 + 2)]
    return drawn(points, [(n, n + 1) for n in range(0, len(points) - 1, 2)])


def scribble(random, size):
    """With doubled streets, loops, and junctions on top of each other."""
    points = scattered(random, size // 3 + 2)
    points += [(x + random.uniform(0, 3), y) for x, y in points[:2]]
    return drawn(points, [random.choices(range(len(points)), k=2) for _ in points])


def dots(random, size):
    return drawn(scattered(random, size, 600 / math.sqrt(size)), [])


def road(random, size):
    """One straight road, on a board of any size."""
    scale = random.choice((0.05, 1, 30))
    points = [(scale * 1000 * (n + 0.5) / size, scale * 450) for n in range(size)]
    return drawn(points, pairwise(range(size)), (1000 * scale, 900 * scale))


def star(random, size):
    """Every junction on a ring is joined to every other."""
    number = min(2 + size // 5, 9)
    turns = [math.tau * n / number for n in range(number)]
    points = [(500 + 420 * math.cos(turn), 450 + 420 * math.sin(turn)) for turn in turns]
    return drawn(points, combinations(range(number), 2))


KINDS = (grid, old_town, tree, town, sticks, scribble, dots, road, star)


def network(kind, size, seed):
    return kind(Random(seed), size)
