"""What a list of preferences came down to, for the sentence with which Why opens."""

from engine.core.rule_sheet import Trace


def last_ground(trace: Trace) -> str:
    """Return the name of the first preference of the latest list that ruled an option out.

    It is "only" if there was one option, and "tie" if no preference told them apart.
    """
    start = max(n for n, reason in enumerate(trace.reasons) if reason.kind == "options")
    listing, *later = trace.reasons[start:]
    for reason in later:
        if reason.kind == "preference" and len(reason.options) < len(listing.options):
            return reason.clause.rpartition(".")[2]
    return "tie" if any(reason.kind == "tie" for reason in later) else "only"
