"""The sentences with which Why opens for a sale and for its window, and its shorter lists."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from engine.core.reasons import Reason
from engine.core.rule_sheet import Clause, Options, Preference, PreferenceList, Trace
from engine.core.sentences import say
from engine.games.horseless_carriage.automa.quoting import narrowing, quoted
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import Window, window_mark

_C = TypeVar("_C")
_T = TypeVar("_T")
_MOST_NAMED = 3

_MOTIVES = {
    "only": "This is the only niche that {seat:cap} can sell to",
    "laid": "{seat} chose among the niches under the window that you laid",
    "empty": "{seat} has an empty bowl, which counts as profit, and no niche pays it more than "
    "this one’s ${revenue}",
    "either": "Profit and spite agree, so {seat:cap} needs no cube, and no niche pays it more than "
    "this one’s ${revenue}",
    "profit": "{seat} drew a profit cube, and no niche pays it more than this one’s ${revenue}",
    "uncontested": "{seat} drew a spite cube but can take no buyer from a human, and no niche pays "
    "it more than this one’s ${revenue}",
    "harm": "{seat} drew a spite cube, and no sale costs a human more than this one’s ${harm}",
    "window": "{seat} drew a spite cube, and of its most harmful sales, this takes buyers from "
    "under a human’s window",
    "spite": "{seat} drew a spite cube, and a human could serve these buyers",
}
_CUBES = {
    "either": "Profit and spite agree, so {seat:cap} needs no cube",
    "empty": "{seat} has an empty bowl, which counts as profit",
    "profit": "{seat} drew a profit cube",
    "uncontested": "{seat} drew a spite cube but can take no buyer from a human",
    "spite": "{seat} drew a spite cube",
}
"""How a motive begins if a variant has changed the preferences, so that they must be quoted."""
_TIES = {
    "": "{motive}.",
    "placed-window": "{motive}; of equal niches, this one needs no new window.",
    "potential": "{motive}; of equal niches, this one has the most money under its window.",
    "window-near-corner": "{motive}; of equal niches, its window is nearest the lower left.",
    "niche-near-corner": "{motive}; of equal niches, this one is nearest the lower left.",
    "weakest-dealership": "{motive}; of equal niches, this one suits its weakest dealership.",
    "overhang": "{motive}; of equal niches, its window hangs least over the edge.",
    "random": "{motive}; of equal niches, this one was picked at random.",
    "rule": "{motive}; of the niches left, its rule {rule} picks this one.",
    "chance": "{motive}; of the niches left, this one was picked at random.",
}
_WINDOWS = {
    "": "Nowhere else does {name}’s window cover the sale and only niches that it can serve.",
    "potential": "Of the places that cover the sale, this has the most buyers’ money under the "
    "window: ${value}.",
    "window-near-corner": "Several places cover the sale and ${value} of buyers, and this is the "
    "nearest to the lower left.",
    "overhang": "Several places cover the sale and ${value} of buyers, and this hangs least over "
    "the edge.",
    "random": "Several places cover the sale and ${value} of buyers; chance picked this one.",
    "rule": "Of the places that cover the sale, its rule {rule} picks this one.",
    "chance": "Several places cover the sale, and chance picked this one.",
}


@dataclass(frozen=True)
class Briefly(Options[_T]):
    """Options that are only counted while there are many. The map still lights them all."""

    counted: Callable[[Sequence[_T]], str] = lambda items: str(len(items))

    def only(self, items: Iterable[_T]) -> "Briefly[_T]":
        return replace(self, items=[*items])

    def shown_in(self, line: Reason, kind: Literal["options", "preference", "tie"]) -> Reason:
        if len(self.items) <= _MOST_NAMED:
            return super().shown_in(line, kind)
        marks = dict.fromkeys(mark for item in self.items for mark in self.marks(item))
        return line.but(kind=kind, options=(self.counted(self.items),), marks=(*marks,))


def silent_when_tied(preference: Preference[_C, _T]) -> Preference[_C, _T]:
    """Return a copy of the preference that writes a line only if it rules an option out."""
    keep, preference = preference.keep, copy(preference)

    def keep_fewer(it: _C, items: Sequence[_T]) -> tuple[Sequence[_T], float | None] | None:
        found = keep(it, items)
        return found if found and 0 < len(found[0]) < len(items) else None

    preference.keep = keep_fewer
    return preference


class Settled(NamedTuple):
    """The sentence that suits one aspect of a choice, and the rule that it quotes."""

    case: str
    rule: str = ""


def settled_by(
    trace: Trace,
    preferences: PreferenceList[_C, _T],
    it: _C,
    items: Sequence[_T],
    aspect: Callable[[_T], object],
) -> Settled:
    """Return what settled one aspect of a choice. The case is "" if there was no choice."""
    last, left = narrowing(preferences.running(trace), it, items, aspect)
    is_usual = preferences.is_as_published(trace)
    if left > 1:
        return Settled("random" if is_usual else "chance")
    if last is None:
        return Settled("")
    return Settled(last.name) if is_usual else Settled("rule", quoted(trace, last))


def usual_motive(sale: Sale, case: str, harm: int) -> str:
    return say(_MOTIVES[case], {"seat": sale.seat, "revenue": sale.revenue, "harm": harm})


def variant_motive(trace: Trace, sale: Sale, cube: str, by: Clause | None) -> str:
    drew = say(_CUBES[cube], {"seat": sale.seat})
    return f"{drew}, and follows its rule {quoted(trace, by)}" if by else drew


def sum_up_sale(trace: Trace, sale: Sale, motive: str, tie: Settled) -> None:
    trace.sum_up(_TIES[tie.case], sale.niche, motive=motive, rule=tie.rule)


def sum_up_window(trace: Trace, sale: Sale, window: Window, by: Settled, value: int) -> None:
    name = sale.dealership.name
    trace.sum_up(_WINDOWS[by.case], window_mark(window), name=name, value=value, rule=by.rule)
