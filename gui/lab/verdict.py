"""A run's main figures in a few sentences."""

from collections.abc import Iterator

from engine.core.house_rules import value_name
from engine.lab.experiment import Experiment
from engine.lab.tally import Figures, each_preset

_MOST_RULES_LISTED = 4


def verdict(experiment: Experiment, figures: Figures) -> Iterator[str]:
    for each in each_preset(figures):
        if wins := each["win_rate"].get("automa"):
            scores = each["mean_score"]
            yield (
                f"{each['preset']} – an automa wins {wins['rate']:.0%} ({wins['low']:.0%} to "
                f"{wins['high']:.0%}). Mean scores: automas {scores['automa']:.1f}, "
                f"stand-in {scores['stand_in']:.1f}."
            )
    if (difference := figures.get("difference")) and difference["pairs"]:
        yield f"On the same seeds, the second rules{_differing(experiment)} change:"
        yield _change(
            "the automas’ win rate", difference["automa_win_rate"], "percentage points", 100
        )
        yield _change("the best automa’s lead", difference["automa_lead"], "points")


def _differing(experiment: Experiment) -> str:
    first, second = (game.settings for game in experiment.variants)
    rules = [
        f"{field.title}: {value_name(now)}, not {value_name(was)}"
        for name, field in type(first).model_fields.items()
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
