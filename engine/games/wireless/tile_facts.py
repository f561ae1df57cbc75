"""What the owner can tell about Technology and Tycoon tiles. The keys are stored, and never change.

A kind of tile goes by the column that takes it, since we know none of their names or icons.
"""

from collections.abc import Iterator
from functools import cache

from engine.core.chance import Choice, Fact
from engine.core.facts import KnownFacts, general_fact, named, numbers
from engine.core.words import count
from engine.games.wireless import facts, terms
from engine.games.wireless.terms import TileKind

TECHNOLOGIES: tuple[TileKind, ...] = ("technology", "super technology")
VARIES = "varies"
"""The answer that leaves a question to be asked each time."""
EACH, NONE, BY_NUMBER = "each", "none", "by number"
_MOST_OF_A_KIND = 30
_ASK_ME = (VARIES, "It depends on more: ask me each time")

ACTIVE_TILES = general_fact(
    "active.tiles",
    "Active Tycoon tiles",
    "By your rulebook, which Tycoon tiles on the automa’s board count as active?",
    named((EACH, "All of them"), (NONE, "None of them"), _ASK_ME),
)
ACTIVE_CREDITS = general_fact(
    "active.credits",
    "Active Tycoons by Credits",
    "By your rulebook, how many active Tycoons do the automa’s Credits add, once they are in the "
    "Credit area?",
    named(
        (NONE, "None"),
        (EACH, "One for each Credit"),
        (BY_NUMBER, "It goes by how many it has moved"),
        _ASK_ME,
    ),
)


@cache
def active_by_credits(credits: int) -> Fact:
    moved = count(credits, "Credit")
    return Fact(
        f"active.credits.{credits}",
        f"With {moved} in the Credit area, how many active Tycoons has the automa besides its "
        "tiles?",
        numbers(0, 9),
        "Active Tycoons",
        f"{moved} moved",
        "Active Tycoons",
        (terms.CREDIT_AREA_MARK,),
    )


@cache
def supply(kind: TileKind, column: int) -> Fact:
    return Fact(
        f"tiles.{kind.replace(' ', '-')}.{column}",
        f"How many {kind.title()} tiles of the whole supply belong in column {column} of the "
        "automa’s board? Leave out Starting tiles.",
        range(_MOST_OF_A_KIND + 1),
        "Technology tiles",
        f"Column {column}",
        kind.title(),
        (terms.column_mark(column),),
    )


@cache
def tycoon_column(level: int, columns: int) -> Fact:
    return Fact(
        f"tiles.tycoon.{level}",
        f"Which column of the automa’s board takes the Tycoons of level {level}?",
        (*facts.column_choices(columns), Choice(value=VARIES, label="It differs by tile")),
        "Tycoon tiles",
        f"Level {level}",
        "Column",
        (terms.DISPLAY_MARK,),
    )


def printed_facts(sheet: KnownFacts) -> Iterator[Fact]:
    columns = sheet.number(facts.COLUMNS) or terms.MOST_COLUMNS
    for kind in TECHNOLOGIES:
        yield from (supply(kind, column) for column in range(1, columns + 1))
    for level in range(1, (sheet.number(facts.LEVELS) or terms.MOST_LEVELS) + 1):
        yield tycoon_column(level, columns)
    yield ACTIVE_TILES
    if sheet.value(ACTIVE_TILES) != VARIES:
        yield ACTIVE_CREDITS
        if sheet.value(ACTIVE_CREDITS) == BY_NUMBER:
            yield from (active_by_credits(n) for n in range(1, terms.CREDITS + 1))
