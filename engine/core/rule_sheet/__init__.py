"""The words in which an automa is declared.

A game's `RuleSheet` lists its decisions, and each `Decision` its clauses. Running a clause makes
its part of the move and writes its reason into a `Trace`; listing the clauses gives the printed
sheet and the lab's coverage. `engine/games/bus/automa/` shows most of the words in use.
"""

from engine.core.rule_sheet.alternatives import Alternative, Condition, FirstThatApplies
from engine.core.rule_sheet.bowls import Bowl, BowlLine, Contents, Cube, LeaveOut, PutIn, TakeOut
from engine.core.rule_sheet.clause import OURS, Clause, Decision, RuleSheet
from engine.core.rule_sheet.dice import HIGHER_OF_TWO, LOWER_OF_TWO, Ask, DiceTable, Draw, Roll
from engine.core.rule_sheet.preferences import (
    Options,
    Preference,
    PreferenceList,
    least,
    most,
    prefer,
)
from engine.core.rule_sheet.searches import Finding, Objective, Search
from engine.core.rule_sheet.statements import RefereeRule, Rule, Sum, Term, Working
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vetoes import Veto, Vetoes
from engine.core.rule_sheet.vocabulary import Criterion, Measure, Vocabulary, which_is

__all__ = [
    "HIGHER_OF_TWO",
    "LOWER_OF_TWO",
    "OURS",
    "Alternative",
    "Ask",
    "Bowl",
    "BowlLine",
    "Clause",
    "Condition",
    "Contents",
    "Criterion",
    "Cube",
    "Decision",
    "DiceTable",
    "Draw",
    "Finding",
    "FirstThatApplies",
    "LeaveOut",
    "Measure",
    "Objective",
    "Options",
    "Preference",
    "PreferenceList",
    "PutIn",
    "RefereeRule",
    "Roll",
    "Rule",
    "RuleSheet",
    "Search",
    "Sum",
    "TakeOut",
    "Term",
    "Trace",
    "Veto",
    "Vetoes",
    "Vocabulary",
    "Working",
    "least",
    "most",
    "prefer",
    "which_is",
]
