"""Kept runs side by side. Their games are not paired, so their differences are the less sharp."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.words import listed
from engine.errors import MalformedError
from engine.lab.kept import KeptRun
from engine.lab.line_up import player_title
from engine.lab.statistics import unpaired_difference
from engine.lab.tally import Figures, each_preset, subject_of


class Entry(NamedTuple):
    """One arm of one run."""

    name: str
    figures: Figures

    @property
    def side(self) -> str:
        """Whose figures are compared."""
        return str(self.figures.get("players", ["automa"])[0])

    @property
    def win_rate(self) -> Figures:
        return dict(self.figures[f"{subject_of(self.figures)}_win_rate"])

    @property
    def lead(self) -> Figures:
        return dict(self.figures[f"{subject_of(self.figures)}_lead"])

    def gains_on(self, first: "Entry") -> tuple[Figures, Figures]:
        """Return how far its win rate and its lead lie above another's."""
        wins = ((e.win_rate["rate"], e.win_rate["low"], e.win_rate["high"]) for e in (first, self))
        leads = [(e.lead["mean"], e.lead["low"], e.lead["high"]) for e in (first, self)]
        if any(low is None for _, low, _ in leads):
            return unpaired_difference(*wins), {"mean": leads[1][0] - leads[0][0], "low": None}
        return unpaired_difference(*wins), unpaired_difference(*leads)


def entries_of(runs: Sequence[KeptRun]) -> list[Entry]:
    """Return the arms that finished a game, of the oldest run first."""
    if any("ladder" in run.figures for run in runs):
        raise MalformedError("A ladder’s ratings hold only for its own tables. Leave it out.")
    runs = sorted(runs, key=lambda run: run.kept_at)
    arms = [arm for run in runs for arm in each_preset(run.figures) if arm["finished"]]
    if len(arms) < 2:
        raise MalformedError("These runs finished too few games to be compared.")
    return [Entry(_name(arm), arm) for arm in arms]


def unlike(entries: Sequence[Entry]) -> str:
    """Return a warning if more than the board and the rules differs between them."""
    arms = [each.figures for each in entries]
    aspects = {
        "opposition": {arm.get("stand_in") or (*arm["players"][1:],) for arm in arms},
        "numbers of seats": {(*arm["games_by_seats"],) for arm in arms},
    }
    found = [name for name, kinds in aspects.items() if len(kinds) > 1]
    return f"These runs also differ in their {listed(found)}." if found else ""


def _name(arm: Figures) -> str:
    if players := arm.get("players"):
        first, *others = map(player_title, players)
        return f"{arm['board']}: {first} against {listed(dict.fromkeys(others))}"
    return f"{arm['board']}: {arm['preset']}"
