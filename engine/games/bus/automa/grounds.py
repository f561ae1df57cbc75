"""What a list of clauses came down to, for the sentence with which Why opens."""

from collections.abc import Mapping

from engine.core.rule_sheet import Trace
from engine.core.sentences import say
from engine.core.variant import is_added


def last_ground(trace: Trace, phrases: Mapping[str, str], **values: object) -> str:
    """Return the phrase for the first preference of the latest list that ruled an option out.

    Phrases go by its name; "added" is for a variant's own, and quotes its `{line}`. "only" is for
    a single option, and "tie" for options that no preference told apart.
    """
    start = max(n for n, reason in enumerate(trace.reasons) if reason.kind == "options")
    listing, *later = trace.reasons[start:]
    for reason in later:
        if reason.kind == "preference" and len(reason.options) < len(listing.options):
            name = "added" if is_added(reason.clause) else reason.clause.rpartition(".")[2]
            return say(phrases[name], {"line": reason.text, **values})
    is_tie = any(reason.kind == "tie" for reason in later)
    return say(phrases["tie" if is_tie else "only"], values)
