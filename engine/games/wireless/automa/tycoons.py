"""Funding, and taking a Tycoon from the display."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from engine.core.chance import Choice
from engine.core.facts import numbers
from engine.core.rule_sheet import Alternative, Ask, Decision, FirstThatApplies, Rule, Trace
from engine.core.rule_sheet.retelling import is_changed, is_skipped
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


@dataclass
class _Count:
    """The Tycoons are counted only if a clause needs them, since that may take a question."""

    trace: Trace
    outlook: Outlook
    levels: int

    @cached_property
    def active(self) -> int:
        if (active := _active_by_sheet(self.trace, self.outlook)) is not None:
            return active
        most = Choice(value=str(self.levels), label=f"{self.levels} or more")
        # Zero comes last, so that the key of the highest level is its number.
        choices = [*numbers(1, self.levels - 1), most, Choice(value="0")]
        return int(_ACTIVE.ask(self.trace, choices, marks=(CREDIT_AREA_MARK,)))

    def within(self, level: int) -> int:
        return max(1, min(level, self.levels))


def _spare(name: str, rule: str, level: Callable[[_Count], int | None]) -> Alternative[_Count, int]:
    return Alternative(
        name,
        f"{rule}.",
        lambda trace, it: level(it),
        says=rule + ": level {result}",
        marks=lambda level: [DISPLAY_MARK],
    )


_SPARES = [
    _spare("top", "The highest level, whatever the count", lambda it: it.levels),
    _spare("bottom", "The lowest level, whatever the count", lambda it: 1),
    _spare(
        "none-active",
        "The lowest level, if no Tycoon is active",
        lambda it: None if it.active else 1,
    ),
    _spare(
        "one-higher",
        "One level above the count, but at most the highest",
        lambda it: it.within(it.active + 1),
    ),
    _spare(
        "one-lower",
        "One level below the count or the highest level, whichever is lower, but at least the "
        "lowest",
        lambda it: it.within(min(it.active, it.levels) - 1),
    ),
    _spare(
        "credits",
        "The number of its Credits in the Credit area, but at most the highest level",
        lambda it: it.within(credits_placed(it.outlook.position)),
    ),
]

FUNDING = Decision("funding", "Funding", source="Funding")
_CREDIT = Rule(
    FUNDING,
    "credit",
    "The top Credit token of its board goes to the highest free space of the Credit area.",
    says="Funding spends its top Credit token{then}",
    fixed="That is the action itself.",
)
TYCOON_DUE = Rule(
    FUNDING,
    "tycoon",
    "It then takes a Tycoon from the display.",
    says={
        "counted": "Funding brings a Tycoon whose level is its number of active Tycoons",
        "varied": "Funding brings a Tycoon",
    },
    fixed="",
)
_COUNTED = Rule(
    FUNDING,
    "count",
    "Its active Tycoons are counted on its board and in the Credit area. The text does not say "
    "what makes one active, so the app goes by what you have told the sheet.",
    says="By your sheet, {tiles} active among its tiles and {credits} by its Credits",
    fixed="The base rules say what is active.",
)
_ACTIVE = Ask(
    FUNDING,
    "active",
    "If the sheet cannot tell, you count them.",
    says="Funding moves its Credit token. How many active Tycoons has the automa then, on its "
    "board and in the Credit area?",
)
LEVEL = FirstThatApplies[_Count, int](
    FUNDING,
    "level",
    "The first of these that applies is the new Tycoon’s level. If none does, it takes no Tycoon.",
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
        "The number of its active Tycoons, if that is below the highest level.",
        lambda trace, it: it.active if it.active < it.levels else None,
        says="Active Tycoons: {it.active}",
        marks=lambda level: [DISPLAY_MARK],
    ),
    spares=_SPARES,
)


def fund(trace: Trace, outlook: Outlook) -> Fund:
    is_sure = not is_changed(trace.settings, TYCOON_DUE, LEVEL)
    _CREDIT.note(trace, [CREDITS_MARK], then=", then brings a Tycoon" * is_sure)
    trace.sum_up("It drew Funding, which spends a Credit token" + " for a Tycoon" * is_sure + ".")
    return Fund(seat=outlook.seat)


def funded_tycoon(trace: Trace, outlook: Outlook) -> Gain | None:
    if is_skipped(trace, TYCOON_DUE):
        return None
    TYCOON_DUE.note(trace, case="varied" if is_changed(trace.settings, LEVEL) else "counted")
    level = LEVEL.attempt(trace, _Count(trace, outlook, outlook.number(facts.LEVELS)))
    if level is None:
        trace.reasons.append(LEVEL.line("No clause of its variant gives a level here"))
        return None
    return take_tycoon(trace, outlook, level, "Funding")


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
    fixed="The app cannot see the display, so it goes by the place.",
)
_LEVELS_COLUMN = Rule(
    TYCOON,
    "column-of-level",
    "If the sheet gives all Tycoons of that level one column, that column takes the tile.",
    says="All Tycoons of level {level} belong in column {column}",
    fixed="The tile itself says which column takes it.",
)
_COLUMN = Ask(
    TYCOON,
    "column",
    "Otherwise you say which column takes it, since the app cannot see the display.",
    says="{cause} gives it {tycoon}. Which column of the automa’s board matches that tile? "
    "(1 is leftmost)",
)
UNAVAILABLE = Rule(
    TYCOON,
    "unavailable",
    "If that level is empty, or the automa has no active Tycoon, it may take from another.",
    says={
        "empty": "Level {level} is empty, so the choice is yours",
        "none-active": "It has no active Tycoon, so the choice is yours",
    },
    ruling="The text is silent, so the choice is yours.",
    fixed="",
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
        if is_skipped(trace, UNAVAILABLE):
            return None
        UNAVAILABLE.note(trace, case=case, level=level)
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
