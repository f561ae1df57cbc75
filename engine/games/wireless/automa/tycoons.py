"""Funding, and taking a Tycoon from the display."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.facts import numbers
from engine.core.rule_sheet import Alternative, Ask, Decision, FirstThatApplies, Rule, Trace
from engine.games.wireless import facts, tile_facts
from engine.games.wireless.automa.columns import NONE_LEFT, column_choices, into_column
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Fund, Gain
from engine.games.wireless.rules.options import credits_placed
from engine.games.wireless.terms import (
    CREDIT_AREA_MARK,
    CREDITS_MARK,
    DISPLAY_MARK,
    column_mark,
    which_tycoon,
)

_NO_TYCOON = Choice(value="none", label="It gets nothing")


class _Count(NamedTuple):
    active: int
    levels: int


FUNDING = Decision("funding", "Funding", source="Funding")
_CREDIT = Rule(
    FUNDING,
    "credit",
    "The top Credit token of its board goes to the highest free space of the Credit area.",
    says="Funding spends its top Credit token, then brings a Tycoon",
)
_TYCOON_DUE = Rule(
    FUNDING,
    "tycoon",
    "It then takes a Tycoon from the display.",
    says="Funding brings a Tycoon whose level is its number of active Tycoons",
)
_COUNTED = Rule(
    FUNDING,
    "count",
    "Its active Tycoons are counted on its board and in the Credit area. The text does not say "
    "what makes one active, so the app goes by what you have told the sheet.",
    says="By your sheet, {tiles} active among its tiles and {credits} by its Credits",
)
_ACTIVE = Ask(
    FUNDING,
    "active",
    "If the sheet cannot tell, you count them.",
    says="Funding moves its Credit token. How many active Tycoons has the automa then, on its "
    "board and in the Credit area?",
)
_LEVEL = FirstThatApplies[_Count, int](
    FUNDING,
    "level",
    "The first of these that applies is the new Tycoon’s level.",
    Alternative(
        "highest",
        "The highest level, if the count reaches that.",
        lambda trace, it: it.levels if it.active >= it.levels else None,
        says="{it.levels} or more are active, and level {it.levels} is the highest",
        marks=lambda level: [DISPLAY_MARK],
        ruling="A count beyond the highest level is capped there.",
    ),
    Alternative(
        "counted",
        "The number of its active Tycoons.",
        lambda trace, it: it.active,
        says="Active Tycoons: {it.active}",
        marks=lambda level: [DISPLAY_MARK],
    ),
)


def fund(trace: Trace, outlook: Outlook) -> Fund:
    _CREDIT.note(trace, [CREDITS_MARK])
    trace.sum_up("It drew Funding, which spends a Credit token for a Tycoon.")
    return Fund(seat=outlook.seat)


def funded_tycoon(trace: Trace, outlook: Outlook) -> Gain | None:
    _TYCOON_DUE.note(trace)
    levels = outlook.number(facts.LEVELS)
    if (active := _active_by_sheet(trace, outlook)) is None:
        most = Choice(value=str(levels), label=f"{levels} or more")
        # Zero comes last, so that the key of the highest level is its number.
        choices = [*numbers(1, levels - 1), most, Choice(value="0")]
        active = int(_ACTIVE.ask(trace, choices, marks=(CREDIT_AREA_MARK,)))
    return take_tycoon(trace, outlook, _LEVEL.decide(trace, _Count(active, levels)), "Funding")


def _active_by_sheet(trace: Trace, outlook: Outlook) -> int | None:
    position, placed = outlook.position, credits_placed(outlook.position)
    match outlook.once(tile_facts.ACTIVE_TILES):
        case tile_facts.EACH:
            tiles = sum(tile.kind == "tycoon" for tile in position.tiles)
        case tile_facts.NONE:
            tiles = 0
        case _:
            return None
    match outlook.once(tile_facts.ACTIVE_CREDITS):
        case tile_facts.EACH:
            credits = placed
        case tile_facts.NONE:
            credits = 0
        case tile_facts.BY_NUMBER:
            credits = outlook.number(tile_facts.active_by_credits(placed)) if placed else 0
        case _:
            return None
    _COUNTED.note(trace, [CREDIT_AREA_MARK], tiles=tiles, credits=credits)
    return tiles + credits


TYCOON = Decision("tycoon", "Taking a Tycoon", source="Funding")
_FROM_DISPLAY = Rule(
    TYCOON,
    "from-display",
    "It takes the bottom Tycoon of the level’s pair, or at the highest level the right-hand one. "
    "The other slides into that place, and a new one is turned up.",
    says="It is due {tycoon}",
)
_LEVELS_COLUMN = Rule(
    TYCOON,
    "column-of-level",
    "If the sheet gives all Tycoons of that level one column, that column takes the tile.",
    says="All Tycoons of level {level} belong in column {column}",
)
_COLUMN = Ask(
    TYCOON,
    "column",
    "Otherwise you say which column takes it, since the app cannot see the display.",
    says="{cause} gives it {tycoon}. Which column of the automa’s board matches that tile? "
    "(1 is leftmost)",
)
_UNAVAILABLE = Rule(
    TYCOON,
    "unavailable",
    "That level can be empty, or the automa can have no active Tycoon.",
    says={
        "empty": "Level {level} is empty, so the choice is yours",
        "none-active": "It has no active Tycoon, so the choice is yours",
    },
    ruling="The text is silent, so the choice is yours.",
)
_OTHER_LEVEL = Ask(
    TYCOON,
    "other-level",
    "You then name a level for it, or give it nothing.",
    says={
        "empty": "Level {level} of the display is empty. From which level does it take a Tycoon?",
        "none-active": "The automa has no active Tycoon. From which level does it take one?",
    },
)


def take_tycoon(trace: Trace, outlook: Outlook, level: int, cause: str) -> Gain | None:
    """Return the gain of a Tycoon of that level, or of the player's choice. Level 0 has none."""
    levels = outlook.number(facts.LEVELS)
    others = list(range(1, levels + 1))
    while True:
        if level:
            tycoon = which_tycoon(level, levels)
            _FROM_DISPLAY.note(trace, [DISPLAY_MARK], tycoon=tycoon)
            column = _column_of(trace, outlook, level, tycoon, cause)
            if column != NONE_LEFT.value:
                return into_column(trace, outlook, "tycoon", int(column), level)
            others.remove(level)
        case = "empty" if level else "none-active"
        _UNAVAILABLE.note(trace, case=case, level=level)
        if not others:
            return None
        choices = [*(Choice(value=str(other)) for other in others), _NO_TYCOON]
        if (answer := _OTHER_LEVEL.ask(trace, choices, case=case, level=level)) == _NO_TYCOON.value:
            return None
        level = int(answer)


def _column_of(trace: Trace, outlook: Outlook, level: int, tycoon: str, cause: str) -> str:
    column = outlook.once(tile_facts.tycoon_column(level, outlook.number(facts.COLUMNS)))
    if column and column != tile_facts.VARIES:
        _LEVELS_COLUMN.note(trace, [column_mark(int(column))], level=level, column=column)
        return column
    choices = [*column_choices(outlook), NONE_LEFT]
    return _COLUMN.ask(trace, choices, tycoon=tycoon, cause=cause)
