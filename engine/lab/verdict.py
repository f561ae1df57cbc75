"""A run's answer, and its main figures in a few sentences."""

from collections.abc import Iterator

from engine.core.house_rules import value_name
from engine.core.rule_sheet.differences import count_differences
from engine.core.words import count, listed
from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.line_up import player_title
from engine.lab.statistics import roughly
from engine.lab.tally import Figures, each_preset, name_of

_MOST_RULES_LISTED = 4
WIN_RATE = {"automa": "the automas’ win rate", "first_player": "player 1’s win rate"}
LEAD = {"automa": "the best automa’s lead", "first_player": "player 1’s lead"}


def answer(experiment: Experiment, figures: Figures) -> str:
    """Return what a sequential test or a tuning has come to. Other runs have no one answer."""
    if test := figures.get("sequential_test"):
        return _decision(experiment, test) + _caution(experiment, figures)
    return _tuned(experiment, figures) if "tuning" in figures else ""


def verdict(experiment: Experiment, figures: Figures) -> Iterator[str]:
    if experiment.swept:
        yield _sweep(experiment, figures["sweep"])
        return
    for each in each_preset(figures):
        if experiment.players:
            yield from _by_player(each, is_named="compared" in figures)
        elif wins := each["win_rate"].get("automa"):
            scores = each["mean_score"]
            yield (
                f"{name_of(each)} – an automa wins {rate_text(wins)}. Mean scores: automas "
                f"{scores['automa']:.1f}, stand-in {scores['stand_in']:.1f}."
            )
    if (difference := figures.get("difference")) and difference["pairs"]:
        yield from _differences(experiment, difference)


def rate_text(wins: Figures) -> str:
    return f"{wins['rate']:.0%} ({wins['low']:.0%} to {wins['high']:.0%})"


def change_text(change: Figures, scale: int = 1) -> str:
    if change["low"] is None:
        return f"{scale * change['mean']:+.1f}"
    mean, low, high = (scale * change[key] for key in ("mean", "low", "high"))
    return f"{mean:+.1f} ({low:+.1f} to {high:+.1f})"


def rule_title(experiment: Experiment, key: str) -> str:
    return str(experiment.arms[0].settings.house_rules()[key].title)


def compared_names(experiment: Experiment) -> tuple[str, str]:
    """Return the names of the old and the new side of a comparison."""
    if isinstance(experiment, Duel):
        return player_title(experiment.players[1]), player_title(experiment.players[0])
    return experiment.arm_name(0), experiment.arm_name(1)


def _decision(experiment: Experiment, test: Figures) -> str:
    old, new = (f"“{name}”" for name in compared_names(experiment))
    outcome, margin = test["outcome"], test["margin"]
    if outcome == "equal":
        return (
            f"No difference worth the name: neither {new} nor {old} has an edge of {margin} "
            "games in 100."
        )
    if outcome == "undecided":
        if (pairs := test["pairs_needed"]) is None:
            return "Not decided: these games are too few to tell."
        more = count(roughly(pairs * experiment.games_in_a_pair), "more game")
        return f"Not decided: if the games go on like these, it takes about {more}."
    if experiment.other_board:
        who = "Player 1 does" if experiment.players else "The automas do"
        return f"{who} {'better' if outcome == 'stronger' else 'worse'} on {new} than on {old}."
    return f"{new} is {outcome} than {old}."


def _caution(experiment: Experiment, figures: Figures) -> str:
    """A side can do better on most seeds, and much worse on the rest."""
    test = figures["sequential_test"]
    key = "score" if isinstance(experiment, Duel) else f"{experiment.subject}_lead"
    sign = {"stronger": 1, "weaker": -1}.get(test["outcome"], 0)
    if test["judged_by"] == "lead" and sign * figures["difference"][key]["mean"] < 0:
        return " That is so on most seeds, but the mean points the other way."
    return ""


def _tuned(experiment: Experiment, figures: Figures) -> str:
    tuning = figures["tuning"]
    values = listed(f"“{rule_title(experiment, k)}” at {v}" for k, v in tuning["values"].items())
    won, target = rate_text(figures[f"{experiment.subject}_win_rate"]), f"{tuning['target']:.0%}"
    fresh = f"{WIN_RATE[experiment.subject]} on fresh seeds is {won}"
    rates = [each["win_rate"]["rate"] for each in tuning["tried"]] or [0]
    gave = " to ".join(dict.fromkeys(f"{rate:.0%}" for rate in (min(rates), max(rates))))
    return {
        "reached": f"Reached {target}: with {values}, {fresh}.",
        "unsure": f"Not confirmed: with {values}, {fresh}. More games would tell if that is "
        f"{target}.",
        "missed": f"Missed {target}: the search chose {values}, but {fresh}. More games, or a "
        "finer number, may come closer.",
        "out of reach": f"{target} seems out of reach: the {count(len(rates), 'setting')} tried "
        f"gave {gave}. With {values}, {fresh}.",
    }[tuning["outcome"]]


def _sweep(experiment: Experiment, arms: list[Figures]) -> str:
    key, title = f"{experiment.subject}_win_rate", rule_title(experiment, experiment.swept)
    low, high = (pick(arms, key=lambda arm: arm[key]["rate"]) for pick in (min, max))
    subject = f"As “{title}” changes, {WIN_RATE[experiment.subject]}"
    if low[key]["rate"] == high[key]["rate"]:
        return f"{subject} stays at {rate_text(low[key])}."
    least, most = (
        f"at {value_name(arm['value'])}, with {rate_text(arm[key])}" for arm in (low, high)
    )
    doubt = " The intervals overlap, so this may be chance." * (
        low[key]["high"] >= high[key]["low"]
    )
    return f"{subject} is lowest {least}, and highest {most}.{doubt}"


def _by_player(figures: Figures, is_named: bool) -> Iterator[str]:
    players, rules = figures["players"], f"{name_of(figures)} – " if is_named else ""
    for player, wins in figures["win_rate"].items():
        seats, title = players.count(player), player_title(player)
        who = title if seats == 1 else f"One of the {seats} {title} seats"
        yield (
            f"{rules}{who} wins {rate_text(wins)}; an even share is {seats / len(players):.0%}. "
            f"Mean score: {figures['mean_score'][player]:.1f}."
        )


def _differences(experiment: Experiment, difference: Figures) -> Iterator[str]:
    subject = experiment.subject
    if isinstance(experiment, Duel):
        opening = "With their seats swapped on each seed, the new rules change"
        names, keys = ("the win rate", "the score"), ("win_rate", "score")
    else:
        second = "board changes" if experiment.other_board else f"rules{_rules(experiment)} change"
        opening = f"On the same seeds, the second {second}"
        names, keys = (WIN_RATE[subject], LEAD[subject]), (f"{subject}_win_rate", f"{subject}_lead")
    wins, lead = (difference[key] for key in keys)
    if experiment.stopping:
        # The usual intervals do not hold for a run that stopped because of what it saw.
        yield (
            f"{opening} {names[0]} by {100 * wins['mean']:+.1f} percentage points, and "
            f"{names[1]} by {lead['mean']:+.1f} points."
        )
        return
    yield f"{opening}:"
    yield _change(names[0], wins, "percentage points", 100)
    yield _change(names[1], lead, "points")


def _rules(experiment: Experiment) -> str:
    first, second = (game.settings for game in experiment.arms)
    rules = [
        f"{field.title}: {value_name(now)}, not {value_name(was)}"
        for name, field in first.house_rules().items()
        if (was := getattr(first, name)) != (now := getattr(second, name))
    ]
    if len(rules) > _MOST_RULES_LISTED:
        rules[_MOST_RULES_LISTED:] = [f"{len(rules) - _MOST_RULES_LISTED} more"]
    if changes := count_differences(experiment.arms[0].rule_sheet, first, second):
        rules.append(f"{count(changes, 'clause')} changed")
    return f" ({'; '.join(rules)})" if rules else ""


def _change(what: str, change: Figures, unit: str, scale: int = 1) -> str:
    if change["low"] is None:
        mean = scale * change["mean"]
        return f"• {what} by {mean:+.1f} {unit}, in too few games to tell from chance."
    mean, low, high = (scale * change[key] for key in ("mean", "low", "high"))
    if low == high == 0:
        return f"• {what} in none of these games."
    judged = "is more than" if low > 0 or high < 0 else "may be"
    return f"• {what} by {mean:+.1f} {unit} ({low:+.1f} to {high:+.1f}), which {judged} chance."
