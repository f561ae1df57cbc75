"""What the automa holds. The app knows no scoring rule, so the points come from the player."""

from engine.core.position import Standing
from engine.core.words import count
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.terms import CREDITS, Holding

HOLDING_NAMES: dict[Holding, str] = {
    "objectives": "Objectives",
    "stations": "Stations",
    "signals": "Signals on the map",
    "progress": "Progress tracks",
    "flags": "Flags",
    "contracts": "Contracts",
    "technologies": "Technologies",
    "tycoons": "Tycoons",
    "patents": "Patents",
    "credits": "Credits",
    "links": "Permanent Links",
    "other": "Anything else",
}


def holdings(position: WirelessPosition) -> dict[Holding, str]:
    """Return the lines of its score sheet. Its Ready area is not one of them."""
    kinds = [tile.kind for tile in position.tiles]
    supers = kinds.count("super technology")
    technologies = count(kinds.count("technology") + supers, "Technology", "Technologies")
    tracks = range(1, max(position.taken, default=0) + 1)
    taken = ", ".join(str(position.taken.get(track, 0)) for track in tracks)
    return {
        "objectives": "Objectives A, B and C",
        "stations": f"{count(len(position.stations), 'station')} on the map",
        "signals": f"{count(sum(position.sent.values()), 'Signal')} on the map",
        "progress": f"Progress by track: {taken or 'none'}",
        "flags": count(position.flags, "Flag"),
        "contracts": count(position.contracts, "completed Contract"),
        "technologies": technologies + (f" ({supers} Super)" if supers else ""),
        "tycoons": count(kinds.count("tycoon"), "Tycoon"),
        "patents": count(position.patents, "Patent"),
        "credits": f"{count(CREDITS - position.credits, 'Credit')} in the Credit area",
        "links": f"Permanent Links space {position.link}",
        "other": HOLDING_NAMES["other"],
    }


def standings(position: WirelessPosition) -> list[Standing]:
    points = position.automa_points
    total, is_over = sum(points.values()), position.phase == "over"
    is_beaten = position.player_points > total
    is_tie = is_over and position.player_points == total
    automa = Standing(
        seat=position.automa,
        total=total,
        parts={name: points[part] for part, name in HOLDING_NAMES.items() if points.get(part)},
        is_winner=is_over and not is_beaten,
        note="Its Ready area does not count." + " You must beat it, so it wins a tie." * is_tie,
    )
    player = Standing(
        seat=position.player, total=position.player_points, is_winner=is_over and is_beaten
    )
    return [player, automa] if is_beaten else [automa, player]
