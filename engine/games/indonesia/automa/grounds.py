"""What settled a choice, for the sentence with which Why opens."""

from collections.abc import Mapping

from engine.core.reasons import Reason
from engine.core.rule_sheet import Trace
from engine.core.rule_sheet.clause import Clause


def taken(trace: Trace, clause: Clause) -> str:
    """Return the name of the member of a clause that has last settled a choice."""
    ids = {member.id for member in clause.members}
    return _name(next(each for each in reversed(trace.decided) if each in ids))


def ground(trace: Trace, preferences: Clause, grounds: Mapping[str, str], only: str) -> str:
    """Return why a list of preferences made its latest choice, as the end of a sentence.

    That is the ground of the last preference to leave anything out, and chance if a tie was left.
    `only` is for when there was no choice.
    """
    before, *lines = trace.reasons[start_of(trace, preferences) :]
    found, is_tied = "", False
    for line in lines:
        if line.kind == "preference" and line.clause.startswith(f"{preferences.id}."):
            if _size(line) < _size(before):
                found = grounds[_name(line.clause)]
            before = line
        is_tied |= line.kind == "tie" and line.clause == preferences.id
    if found:
        return f"{found} (chance broke a tie)" if is_tied else found
    return "by chance, among equals" if is_tied else only


def start_of(trace: Trace, preferences: Clause) -> int:
    """Return the index of the line with which a list of preferences last began."""
    lines = enumerate(trace.reasons)
    return max(n for n, line in lines if line.kind == "options" and line.clause == preferences.id)


def _size(line: Reason) -> tuple[int, int]:
    """A preference may keep every province, and yet only some of their sites."""
    return len(line.options), len(line.marks)


def _name(clause_id: str) -> str:
    return clause_id.rpartition(".")[2]
