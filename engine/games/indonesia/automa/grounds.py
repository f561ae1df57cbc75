"""What settled a choice, for the sentence with which Why opens."""

from collections.abc import Mapping
from typing import Any

from engine.core.reasons import Reason
from engine.core.rule_sheet import Trace
from engine.core.rule_sheet.clause import Clause
from engine.core.rule_sheet.lists import ClauseList
from engine.core.sentences import say


def by_rule(trace: Trace, clause: Clause) -> str:
    """Return the end of a sentence that gives the clause's own wording as the reason."""
    first_sentence = say(clause.rule, {}, trace.settings).partition(". ")[0]
    return f"by the rule “{first_sentence.removesuffix('.')}”"


def ground(
    trace: Trace, preferences: ClauseList[Any], grounds: Mapping[str, str], only: str
) -> str:
    """Return why a list of preferences made its latest choice, as the end of a sentence.

    That is the ground of the last preference to leave anything out, and chance if a tie was left.
    `only` is for when there was no choice.
    """
    before, *lines = trace.reasons[start_of(trace, preferences) :]
    members = {member.id: member for member in preferences.running(trace)}
    last, is_tied = None, False
    for line in lines:
        if line.kind == "preference" and line.clause in members:
            if _size(line) < _size(before):
                last = members[line.clause]
            before = line
        is_tied |= line.kind == "tie" and line.clause == preferences.id
    if last is None:
        return "by chance, among equals" if is_tied else only
    is_ready = last.name in grounds and preferences.is_as_published(trace, last)
    found = grounds[last.name] if is_ready else by_rule(trace, last)
    return f"{found} (chance broke a tie)" if is_tied else found


def start_of(trace: Trace, preferences: Clause) -> int:
    """Return the index of the line with which a list of preferences last began."""
    lines = enumerate(trace.reasons)
    return max(n for n, line in lines if line.kind == "options" and line.clause == preferences.id)


def _size(line: Reason) -> tuple[int, int]:
    """A preference may keep every province, and yet only some of their sites."""
    return len(line.options), len(line.marks)
