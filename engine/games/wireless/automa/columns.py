"""Technology and Tycoon tiles in the automa's columns, and the Patents that they earn."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.rule_sheet import Condition, Decision, Trace
from engine.games.wireless import facts
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Gain
from engine.games.wireless.terms import MOST_SPACES, Bonus, column_mark

NONE_LEFT = Choice(value="none left", label="There is none left")
"""The answer, in place of a column, when there is no such tile to take."""


class _Space(NamedTuple):
    column: int
    number: int
    printed: str


COLUMN = Decision("column", "Tiles and Patents", source="How the Automa plays")
_FULL = Condition[_Space](
    COLUMN,
    "full",
    "A Technology or Tycoon tile takes the next free space of its column, if there is one.",
    lambda it: it.printed == facts.NO_SPACE,
    says="Column {it.column} is full, so the bonus is lost",
    ruling="A tile whose column is full is lost.",
    fixed="A full column has no space for it.",
)
PATENT = Condition[_Space](
    COLUMN,
    "patent",
    "If the tile reaches an Action Box, that box gets a Patent.",
    lambda it: it.printed == facts.ACTION_BOX,
    says="Space {it.number} of column {it.column} reaches an Action Box, which gets a Patent",
    otherwise="Space {it.number} of column {it.column} reaches no Action Box",
)


def column_choices(outlook: Outlook) -> list[Choice]:
    return facts.column_choices(outlook.number(facts.COLUMNS))


def into_column(
    trace: Trace, outlook: Outlook, bonus: Bonus, column: int, level: int | None = None
) -> Gain | None:
    number, marks = outlook.position.next_space(column), [column_mark(column)]
    printed = outlook.fact(facts.space(column, number)) if number <= MOST_SPACES else facts.NO_SPACE
    space = _Space(column, number, printed)
    if _FULL.holds(trace, space, marks):
        return None
    patent = PATENT.holds(trace, space, marks)
    return Gain(seat=outlook.seat, bonus=bonus, column=column, level=level, patent=patent)
