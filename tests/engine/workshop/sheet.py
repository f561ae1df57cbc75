"""A made-up automa that has one clause of each kind. Its options are numbers."""

from pydantic import Field

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.rule_sheet import (
    LOWER_OF_TWO,
    Alternative,
    Bowl,
    Condition,
    Criterion,
    Cube,
    Decision,
    DiceTable,
    FirstThatApplies,
    Measure,
    PreferenceList,
    PutIn,
    Roll,
    RuleSheet,
    Sum,
    Term,
    Trace,
    Veto,
    Vetoes,
    Vocabulary,
    most,
    prefer,
    which_is,
)
from engine.core.settings import Settings

NUMBERS = Vocabulary(
    Criterion("odd", "it is odd", "it is even", lambda it, n: n % 2),
    Measure("size", "size", lambda it, n: n),
    Measure("square", "square", lambda it, n: n * n),
    noun="a number",
)
TURN = Decision("turn", "Its turn", source="Turn")
PICK = PreferenceList(
    TURN,
    "pick",
    "It picks a number.",
    prefer("even", "Prefers an even one", lambda it, n: n % 2 == 0),
    most("large", "Prefers the largest", lambda it, n: n),
    vocabulary=NUMBERS,
)
NEVER = Vetoes(
    TURN,
    "never",
    "It leaves out:",
    Veto("negative", "Negative numbers.", lambda it, n: n < 0, fixed="They are illegal."),
    Veto("seven", "Seven.", lambda it, n: n == 7),
    vocabulary=NUMBERS,
)
WAY = FirstThatApplies(
    TURN,
    "way",
    "It does the first that it can.",
    Alternative("walk", "Walk.", lambda trace, it: "walk"),
    Alternative("wait", "Wait.", lambda trace, it: "wait", fixed="It must do something."),
    spares=[Alternative("run", "Run.", lambda trace, it: "run")],
)
IS_LATE = Condition(TURN, "late", "It is late.", lambda it: True)
ROLL = Roll(TURN, "roll", "It rolls.")
TABLE = DiceTable(
    TURN, "table", "The die says.", (1, 1, 1, 2, 2, 2), {1: "One", 2: "Two"}, weights=LOWER_OF_TWO
)
DICE = Sum(
    TURN,
    "dice",
    "It counts its dice.",
    Term("base", "Two.", lambda it: 2),
    vocabulary=Vocabulary(Measure("cash", "cash", lambda it: it)),
)
BOWL = Bowl(
    TURN,
    "bowl",
    "It fills a bowl.",
    PutIn("each", "{cubes} of each.", "cubes"),
    cubes={1: Cube("red", "One"), 2: Cube("blue", "Two")},
    vocabulary=Vocabulary(*which_is({1: "red", 2: "blue"}), NUMBERS.words["size"], noun="a colour"),
)


class Rules(Settings):
    table_wide = frozenset({"speed"})
    umbrellas = {"both": ("cubes", "dice")}  # noqa: RUF012

    speed: int = 1
    both: int = 3
    cubes: int = Field(default=3, ge=0, le=9)
    dice: int = 3


class Toy(Game):
    title, settings_type = "Toy", Rules
    rule_sheet = RuleSheet(
        "Made up.", [], [TURN], situations=Vocabulary(Measure("round", "round", lambda it: it))
    )


def trace_of(draft, round_number=1):
    trace = Trace(draft.settings, Chance(""))
    trace.outlook = round_number
    return trace
