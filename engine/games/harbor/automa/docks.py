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
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.core.words import capital
from engine.games.harbor.automa.card_words import DOCKED_SHIP, order_of_arrival
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card
from engine.games.harbor.moves import Take
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.icons import dock_ship, docks_for_new_ship
from engine.games.harbor.rules.options import docks_to_crew
from engine.games.harbor.terms import DOCKS, SUPPLY_MARK, mark


def ship_options(position: HarborPosition, docks: Sequence[int]) -> Options[int]:
    return Options(
        docks,
        lambda dock: f"{capital(str(position.ship(dock).card))} in dock {dock}",
        lambda dock: [mark("dock", dock)],
    )


DOCKING = Decision("docking", "A new Ship", source="Automa actions")
_FULL = Condition[HarborPosition](
    DOCKING,
    "full",
    "A new Ship takes the first free dock. If all three are full, one Ship retires to make room.",
    lambda it: len(it.docks) >= len(DOCKS),
    says="The docks are full, so one Ship retires",
    fixed="It has only three docks.",
)
RETIRING = PreferenceList[Outlook, int](
    DOCKING,
    "retiring",
    "It picks the Ship to retire, and keeps that card for scoring.",
    least(
        "smallest", "Prefers the smallest size", lambda it, dock: it.position.ship(dock).card.size
    ),
    least(
        "weakest",
        "Prefers the lowest Strength",
        lambda it, dock: it.position.ship(dock).strength,
        ruling="The text names no tie-break. A Ship’s crew counts towards its Strength.",
    ),
    least(
        "oldest",
        "Prefers the earliest in the order of arrival",
        order_of_arrival,
        ruling="This settles a last tie.",
    ),
    vocabulary=DOCKED_SHIP,
    says="Docked Ships",
    ruling="The new Ship is never the one, even if it is the smallest.",
)
# `rules.icons.dock_ship` applies it.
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
    fixed="Its house rule says what becomes of the Colonist.",
)
NEW_CREW = Rule(
    DOCKING,
    "new-crew",
    "If it has a free Colonist, that crews the new Ship at once, if the Ship has a space.",
    says="A free Colonist crews the new Ship at once",
    fixed="",
)
NO_OTHER_CREW = Rule(
    DOCKING,
    "no-other-crew",
    "Other free Colonists then stay free, and do not go on to crew its earlier Ships as for a "
    "Colonist icon.",
    says="A Colonist stays free for the next new Ship, though a Strength space is empty",
    ruling="We read the text’s empty Strength space as that of the new Ship alone.",
    fixed="",
)


def docking(trace: Trace, outlook: Outlook, card: Card) -> Take:
    position, dock = outlook.position, docks_for_new_ship(outlook.position)[0]
    if _FULL.holds(trace, position):
        dock = RETIRING.choose(trace, outlook, ship_options(position, DOCKS))
        if position.ship(dock).is_crewed:
            case = "lost" if outlook.settings.retired_crew_is_lost else "free"
            _RETIRED_CREW.note(trace, [SUPPLY_MARK], case=case, by_ruling=case == "free")
    return crewed(trace, outlook, Take(seat=outlook.seat, card=card, dock=dock))


def crewed(trace: Trace, outlook: Outlook, move: Take) -> Take:
    """Return the move with the Ships that free Colonists board, if those are not the usual."""
    position, dock = outlook.position, move.dock
    assert dock, "a Ship has a dock"
    after = dock_ship(outlook.settings, position, move)
    crews = [dock] if after.ship(dock).is_crewed else []
    if crews and is_skipped(trace, NEW_CREW):
        crews, move = [], move.but(crews=())
    elif crews:
        NEW_CREW.note(trace, [mark("dock", dock)])
    while True:
        after = dock_ship(outlook.settings, position, move)
        empty = [each for each in docks_to_crew(after) if each != dock]
        if not (after.colonists and empty):
            return move
        if not is_skipped(trace, NO_OTHER_CREW):
            NO_OTHER_CREW.note(trace, [SUPPLY_MARK, *(mark("dock", each) for each in empty)])
            return move
        crews.append(CREWING.choose(trace, outlook.at(after), ship_options(after, empty)))
        move = move.but(crews=(*crews,))


COLONIST = Decision("colonist", "A Colonist icon", source="Automa actions")
CREWING = PreferenceList[Outlook, int](
    COLONIST,
    "ship",
    "The Colonist crews a Ship with an empty Strength space.",
    most("largest", "Prefers the largest size", lambda it, dock: it.position.ship(dock).card.size),
    vocabulary=DOCKED_SHIP,
    says="Ships with an empty Strength space",
    ruling="Among equally large Ships, the app picks at random.",
)
_STAYS_FREE = Condition[list[int]](
    COLONIST,
    "free",
    "With no such Ship, the Colonist stays free.",
    lambda docks: not docks,
    says="No Strength space is empty, so the Colonist stays free",
    fixed="The Colonist has nowhere else to go.",
)


def dock_to_crew(trace: Trace, outlook: Outlook) -> int | None:
    position = outlook.position
    docks = docks_to_crew(position)
    if _STAYS_FREE.holds(trace, docks, [SUPPLY_MARK]):
        trace.sum_up("None of its Ships has an empty Strength space.")
        return None
    dock = CREWING.choose(trace, outlook, ship_options(position, docks))
    if len(docks) > 1 and is_changed(trace.settings, CREWING):
        trace.sum_up("No other Ship with an empty Strength space suits its variant better.")
    elif len(docks) > 1:
        trace.sum_up("No larger Ship of its own has an empty Strength space.")
    else:
        trace.sum_up("This is its only Ship with an empty Strength space.")
    return dock
