"""A run's main figures in a few sentences."""

from collections.abc import Iterator

from engine.core.house_rules import value_name
from engine.core.words import capital
from engine.lab.experiment import Experiment
from engine.lab.tally import Figures, each_preset

_MOST_RULES_LISTED = 4
_WIN_RATE = {"automa": "the automas’ win rate", "first_player": "player 1’s win rate"}
_LEAD = {"automa": "the best automa’s lead", "first_player": "player 1’s lead"}


def verdict(experiment: Experiment, figures: Figures) -> Iterator[str]:
    for each in each_preset(figures):
        if experiment.players:
            yield from _by_player(each, is_named="compared" in figures)
        elif wins := each["win_rate"].get("automa"):
            scores = each["mean_score"]
            yield (
                f"{each['preset']} – an automa wins {wins['rate']:.0%} ({wins['low']:.0%} to "
                f"{wins['high']:.0%}). Mean scores: automas {scores['automa']:.1f}, "
                f"stand-in {scores['stand_in']:.1f}."
            )
    if (difference := figures.get("difference")) and difference["pairs"]:
        yield f"On the same seeds, the second rules{_differing(experiment)} change:"
        wins, lead = (difference[f"{experiment.subject}_{key}"] for key in ("win_rate", "lead"))
        yield _change(_WIN_RATE[experiment.subject], wins, "percentage points", 100)
        yield _change(_LEAD[experiment.subject], lead, "points")


def _by_player(figures: Figures, is_named: bool) -> Iterator[str]:
    players, rules = figures["players"], f"{figures['preset']} – " if is_named else ""
    for player, wins in figures["win_rate"].items():
        seats = players.count(player)
        who = capital(player) if seats == 1 else f"One of the {seats} {capital(player)} seats"
        yield (
            f"{rules}{who} wins {wins['rate']:.0%} ({wins['low']:.0%} to {wins['high']:.0%}); "
            f"an even share is {seats / len(players):.0%}. "
            f"Mean score: {figures['mean_score'][player]:.1f}."
        )


def _differing(experiment: Experiment) -> str:
    first, second = (game.settings for game in experiment.arms)
    rules = [
        f"{field.title}: {value_name(now)}, not {value_name(was)}"
        for name, field in type(first).house_rules().items()
        if (was := getattr(first, name)) != (now := getattr(second, name))
    ]
    if len(rules) > _MOST_RULES_LISTED:
        rules[_MOST_RULES_LISTED:] = [f"{len(rules) - _MOST_RULES_LISTED} more"]
    return f" ({'; '.join(rules)})" if rules else ""


def _change(what: str, change: Figures, unit: str, scale: int = 1) -> str:
    if change["low"] is None:
        return f"• {what} by {change['mean']:+.1f} {unit}, in too few games to tell from chance."
    mean, low, high = (scale * change[key] for key in ("mean", "low", "high"))
    if low == high == 0:
        return f"• {what} in none of these games."
    judged = "is more than" if low > 0 or high < 0 else "may be"
    return f"• {what} by {mean:+.1f} {unit} ({low:+.1f} to {high:+.1f}), which {judged} chance."
