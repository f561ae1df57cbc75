"""Counting the automa's points, as far as the owner has told how each part scores."""

from collections import Counter
from typing import NamedTuple

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import facts, score_facts
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.score_facts import NO_LEVEL, Method
from engine.games.wireless.terms import CREDITS, Holding, side_of

_NOT_FOLLOWED = {"signals", "progress", "flags", "contracts", "technologies", "tycoons", "patents"}


class Line(NamedTuple):
    """One part of the automa's score."""

    part: Holding
    way: Method | None
    held: int
    """How many it has, or the space that it has reached."""
    points: int
    """What can be counted."""
    missing: tuple[Fact, ...]
    """The values that its way of scoring needs just now, and the sheet lacks."""

    @property
    def needs_player(self) -> bool:
        """Whether only the player can give its points."""
        return self.way in (None, "own") and self.held > 0

    @property
    def is_counted(self) -> bool:
        return not (self.needs_player or self.missing)


def reckon(sheet: KnownFacts, position: WirelessPosition) -> list[Line]:
    """Return the parts. What a guide does not follow is left to the player, as one sum."""
    lines = []
    for part, held in amounts(position).items():
        if position.is_guide and part in _NOT_FOLLOWED:
            continue
        way = "own" if position.is_guide and part == "other" else score_facts.way_of(sheet, part)
        times = _times(sheet, position, part, way, held)
        worth = [(score_facts.points_of(sheet, fact), fact, n) for fact, n in times if n]
        points = sum(value * n for value, _, n in worth if value)
        missing = {fact.key: fact for value, fact, _ in worth if value is None}
        lines.append(Line(part, way, held, points, (*missing.values(),)))
    return lines


def running_total(sheet: KnownFacts, position: WirelessPosition) -> int:
    return sum(line.points for line in reckon(sheet, position))


def amounts(position: WirelessPosition) -> dict[Holding, int]:
    """Return how much it has of each part. Its Ready area is not one of them."""
    kinds = Counter(tile.kind for tile in position.tiles)
    return {
        "objectives": 3,
        "stations": len(position.stations),
        "signals": sum(position.sent.values()),
        "progress": sum(position.taken.values()),
        "flags": position.flags,
        "contracts": position.contracts,
        "technologies": kinds["technology"] + kinds["super technology"],
        "tycoons": kinds["tycoon"],
        "patents": position.patents,
        "credits": CREDITS - position.credits,
        "links": position.link,
        "other": 1,
    }


def lessons_from(line: Line, points: int) -> dict[Method, dict[str, str]]:
    """Return each way of scoring that could have given these points, with the facts of that."""
    part, key = line.part, score_facts.way(line.part).key
    ways: dict[Method, dict[str, str]] = {}
    if not points:
        ways["nothing"] = {}
    if score_facts.PARTS[part].piece:
        each, rest = divmod(points, line.held)
        if points and not rest and each in score_facts.POINTS:
            ways["each"] = {score_facts.each(part).key: str(each)}
        # One sum over several tracks says nothing of any one space.
        if part != "progress" and points in score_facts.POINTS:
            ways["space"] = {score_facts.at_space(part, line.held).key: str(points)}
    ways["own"] = {}
    return {way: {key: way, **values} for way, values in ways.items()}


def _times(
    sheet: KnownFacts, position: WirelessPosition, part: Holding, way: Method | None, held: int
) -> list[tuple[Fact, int]]:
    """Return the values that make up a part, each with how often it counts."""
    if way == "each":
        return [(score_facts.each(part), held)]
    if way == "kind":
        kinds = sorted(Counter(_kinds(position, part)).items())
        return [(score_facts.of_kind(part, kind), n) for kind, n in kinds]
    if way in ("space", "track") and part == "progress":
        tracks = range(1, max([sheet.number(facts.TRACKS) or 0, *position.taken]) + 1)
        return [
            (score_facts.at_space(part, position.taken.get(n, 0), n if way == "track" else None), 1)
            for n in tracks
        ]
    if way == "space":
        # Before its first space, as during the setup, a part has nothing printed to score.
        is_on_track = held >= score_facts.spaces(sheet, part).start
        return [(score_facts.at_space(part, held), int(is_on_track))]
    return []


def _kinds(position: WirelessPosition, part: Holding) -> list[str]:
    if part == "stations":
        return [*map(side_of, position.stations)]
    if part == "tycoons":
        tycoons = (tile for tile in position.tiles if tile.kind == "tycoon")
        return [str(t.level) if t.level and not t.is_starting else NO_LEVEL for t in tycoons]
    names = {"technology": "plain", "super technology": "super"}
    return [names[tile.kind] for tile in position.tiles if tile.kind in names]
