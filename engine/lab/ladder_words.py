"""A ladder's figures as people read them, in the terminal and in the window alike."""

from collections.abc import Iterator

from engine.core.words import count
from engine.games import game_type
from engine.lab.line_up import player_title
from engine.lab.tally import Figures

COLUMNS = ("Player", "Rating", "Above the next", "Games", "Won", "Mean score")
SCALE = (
    "Intervals are 95%. A player 200 points higher finishes ahead in 76% of games; at 400, in 91%."
)


def heading(figures: Figures) -> str:
    title, games = game_type(figures["game"]).title, count(figures["games"], "game")
    return f"{title}: a ladder of {games} with {figures['seats']} seats, seed {figures['seed']}"


def rows(figures: Figures) -> Iterator[tuple[str, ...]]:
    """Yield the `COLUMNS` of each player, from the highest down."""
    for player, rung in figures["ladder"].items():
        won, step = rung["win_rate"], next(iter(rung["above"].values()), None)
        yield (
            player_title(player),
            "0" if player == figures["rated_from"] else _points(rung["rating"]),
            _points(step) if step else "",
            str(rung["games"]),
            f"{won['rate']:.0%} ({won['low']:.0%} to {won['high']:.0%})",
            f"{rung['mean_score']:.1f}",
        )


def verdict(figures: Figures) -> str:
    """Return which neighbours on the ladder these games cannot tell apart."""
    if len(ladder := figures["ladder"]) < 2:
        return "There are too few finished games for a rating."
    close = [
        f"{player_title(player)} from {player_title(lower)}"
        for player, lower in zip(ladder, [*ladder][1:], strict=False)
        if ladder[player]["above"][lower]["low"] <= 0
    ]
    if close:
        return f"These games cannot tell {', nor '.join(close)}."
    return "Each player finishes ahead of the next more often than chance would have it."


def _points(gap: Figures) -> str:
    return f"{gap['mean']:+} ({gap['low']:+} to {gap['high']:+})"
