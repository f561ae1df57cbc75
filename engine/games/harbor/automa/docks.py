"""The automa's docks: where a new Ship goes, and which Ship a Colonist crews."""

from collections.abc import Sequence

from engine.core.rule_sheet import (
    Condition,
    Decision,
    Options,
    PreferenceList,
    Rule,
    Trace,
    least,
    most,
)
from engine.core.words import capital
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.icons import dock_ship, docks_for_new_ship
from engine.games.harbor.terms import DOCKS, SUPPLY_MARK, mark


def ship_options(position: HarborPosition, docks: Sequence[int]) -> Options[int]:
    return Options(
        docks,
        lambda dock: f"{capital(str(position.ship(dock).card))} in dock {dock}",
        lambda dock: [mark("dock", dock)],
    )


def _place_in_order_of_arrival(position: HarborPosition, dock: int) -> int:
    return sorted(DOCKS, key=lambda each: position.ship(each).arrival).index(dock) + 1


DOCKING = Decision("docking", "A new Ship", source="Automa actions")
_FULL = Condition[HarborPosition](
    DOCKING,
    "full",
    "A new Ship takes the first free dock. If all three are full, one Ship retires to make room.",
    lambda it: len(it.docks) >= len(DOCKS),
    says="The docks are full, so one Ship retires",
)
_RETIRING = PreferenceList[HarborPosition, int](
    DOCKING,
    "retiring",
    "It picks the Ship to retire, and keeps that card for scoring.",
    least("smallest", "Prefers the smallest size", lambda it, dock: it.ship(dock).card.size),
    least(
        "weakest",
        "Prefers the lowest Strength",
        lambda it, dock: it.ship(dock).strength,
        ruling="The text names no tie-break. A Ship’s crew counts towards its Strength.",
    ),
    least(
        "oldest",
        "Prefers the earliest in the order of arrival",
        _place_in_order_of_arrival,
        ruling="This settles a last tie.",
    ),
    says="Docked Ships",
    ruling="The new Ship is never the one, even if it is the smallest.",
)
# `rules.icons.dock_ship` applies these two.
_RETIRED_CREW = Rule(
    DOCKING,
    "retired-crew",
    "A Colonist leaves the Ship that retires.",
    says={
        "free": "The retired Ship’s Colonist becomes free",
        "lost": "By your house rule the retired Ship’s Colonist is lost",
    },
    ruling="It becomes free, and may crew the new Ship. By a house rule it is lost instead.",
    house_rules=["retired_crew_is_lost"],
)
_NEW_CREW = Rule(
    DOCKING,
    "new-crew",
    "If it has a free Colonist, that crews the new Ship at once, if the Ship has a space.",
    says="A free Colonist crews the new Ship at once",
)
_NO_OTHER_CREW = Rule(
    DOCKING,
    "no-other-crew",
    "A free Colonist never boards a Ship that was docked already.",
    says="A Colonist stays free for the next new Ship, though a Strength space is empty",
    ruling="We read the text’s empty Strength space as that of the new Ship alone.",
)


def dock_for(trace: Trace, outlook: Outlook, card: Card) -> int:
    position, dock = outlook.position, docks_for_new_ship(outlook.position)[0]
    if _FULL.holds(trace, position):
        dock = _RETIRING.choose(trace, position, ship_options(position, DOCKS))
        if position.ship(dock).is_crewed:
            case = "lost" if outlook.settings.retired_crew_is_lost else "free"
            _RETIRED_CREW.note(trace, [SUPPLY_MARK], case=case, by_ruling=case == "free")
    after = dock_ship(outlook.settings, position, card, dock)
    if after.ship(dock).is_crewed:
        _NEW_CREW.note(trace, [mark("dock", dock)])
    empty = [mark("dock", each) for each in after.docks_in_use() if after.ship(each).needs_crew]
    if after.colonists and empty:
        _NO_OTHER_CREW.note(trace, [SUPPLY_MARK, *empty])
    return dock


COLONIST = Decision("colonist", "A Colonist icon", source="Automa actions")
_CREWING = PreferenceList[HarborPosition, int](
    COLONIST,
    "ship",
    "The Colonist crews a Ship with an empty Strength space.",
    most("largest", "Prefers the largest size", lambda it, dock: it.ship(dock).card.size),
    says="Ships with an empty Strength space",
    ruling="Among equally large Ships, the app picks at random.",
)
_STAYS_FREE = Condition[list[int]](
    COLONIST,
    "free",
    "With no such Ship, the Colonist stays free.",
    lambda docks: not docks,
    says="No Strength space is empty, so the Colonist stays free",
)


def dock_to_crew(trace: Trace, outlook: Outlook) -> int | None:
    position = outlook.position
    docks = [dock for dock in position.docks_in_use() if position.ship(dock).needs_crew]
    if _STAYS_FREE.holds(trace, docks, [SUPPLY_MARK]):
        trace.sum_up("None of its Ships has an empty Strength space.")
        return None
    dock = _CREWING.choose(trace, position, ship_options(position, docks))
    if len(docks) > 1:
        trace.sum_up("No larger Ship of its own has an empty Strength space.")
    else:
        trace.sum_up("This is its only Ship with an empty Strength space.")
    return dock
