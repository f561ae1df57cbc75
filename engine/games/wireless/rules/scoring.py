"""The score sheet: what the automa holds, what that is worth so far, and the final scores."""

from engine.core.facts import KnownFacts
from engine.core.position import Standing
from engine.core.words import count, listed
from engine.errors import IllegalMoveError
from engine.games.wireless import score_facts
from engine.games.wireless.moves import Score
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.reckoning import Line, reckon, running_total
from engine.games.wireless.terms import CREDITS, Holding

HOLDING_NAMES: dict[Holding, str] = {part: about.name for part, about in score_facts.PARTS.items()}
_ALL_THE_REST = "Its Signals, Progress, Flags, Contracts, tiles, Patents and anything else"


def names(position: WirelessPosition) -> dict[Holding, str]:
    return HOLDING_NAMES | {"other": "All the rest"} if position.is_guide else HOLDING_NAMES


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
        "progress": f"Signals gone from its Progress tracks: {taken or 'none'}",
        "flags": count(position.flags, "Flag"),
        "contracts": count(position.contracts, "completed Contract"),
        "technologies": technologies + (f" ({supers} Super)" if supers else ""),
        "tycoons": count(kinds.count("tycoon"), "Tycoon"),
        "patents": count(position.patents, "Patent"),
        "credits": f"{count(CREDITS - position.credits, 'Credit')} in the Credit area",
        "links": f"Permanent Links space {position.link}",
        "other": _ALL_THE_REST if position.is_guide else HOLDING_NAMES["other"],
    }


def is_kept(lines: list[Line]) -> bool:
    """Return whether there is a running total to show."""
    return any(line.way not in (None, "own", "nothing") for line in lines)


def not_counted(position: WirelessPosition, lines: list[Line]) -> str:
    """Return what a running total leaves out, if anything."""
    if not is_kept(lines):
        return "The app has not been told what anything is worth, so it counts nothing yet."
    open_lines = [line for line in lines if not line.is_counted]
    yours = [names(position)[line.part] for line in open_lines if line.way == "own"]
    untold = [names(position)[line.part] for line in open_lines if line.way != "own"]
    sentences = [
        (yours, f"Left for you to judge at the end: {listed(yours)}."),
        (untold, f"Not counted, for want of a value: {listed(untold)}."),
    ]
    return " ".join(sentence for named, sentence in sentences if named)


def parts(sheet: KnownFacts, position: WirelessPosition) -> dict[Holding, int]:
    """Return its points by part: as finally entered, or else as far as they can be counted."""
    if position.phase == "over":
        return position.automa_points
    return {line.part: line.points for line in reckon(sheet, position)}


def completed(sheet: KnownFacts, position: WirelessPosition, entered: Score) -> Score:
    """Return the move with every part that can be counted, beside those that were entered."""
    counted = parts(KnownFacts({**sheet.known, **(entered.facts or {})}), position)
    points = {part: points for part, points in counted.items() if points}
    return entered.but(automa=points | entered.automa, facts=entered.facts or None)


def finish(position: WirelessPosition, move: Score) -> WirelessPosition:
    if move.player is None:
        raise IllegalMoveError("Enter your own final score first.")
    for key, value in (told := move.facts or {}).items():
        if not score_facts.is_possible(key, value):
            raise IllegalMoveError(f"The scoring has no fact {key!r} that can be {value!r}.")
    return position.but(
        phase="over",
        player_points=move.player,
        automa_points=move.automa,
        facts=position.facts | told,
    )


def with_round_noted(
    sheet: KnownFacts, before: WirelessPosition, after: WirelessPosition
) -> WirelessPosition:
    """Return the position after a move, with the running total of any round that it has ended."""
    if before.phase != "play" or after.round <= before.round:
        return after
    return after.but(totals={**after.totals, before.round: running_total(sheet, after)})


def standings(sheet: KnownFacts, position: WirelessPosition) -> list[Standing]:
    points = parts(sheet, position)
    total, is_over = sum(points.values()), position.phase == "over"
    is_beaten = is_over and position.player_points > total
    note = "Its Ready area does not count."
    if not is_over:
        note = not_counted(position, reckon(sheet, position)) or note
    elif position.player_points == total:
        note += " You must beat it, so it wins a tie."
    automa = Standing(
        seat=position.automa,
        total=total,
        parts={name: points[part] for part, name in names(position).items() if points.get(part)},
        is_winner=is_over and not is_beaten,
        note=note,
    )
    player = Standing(seat=position.player, total=position.player_points, is_winner=is_beaten)
    return [player, automa] if is_beaten else [automa, player]
