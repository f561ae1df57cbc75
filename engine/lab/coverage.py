"""How often each clause of an automa was reached, and how often it decided."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from engine.core.watching import Site
from engine.core.words import capital
from engine.lab.clauses import ANYTHING, Clause
from engine.lab.trial import Sighting


def coverage(
    clauses: Sequence[Clause], reached: Counter[Sighting], decided: Counter[Sighting]
) -> list[dict[str, Any]]:
    """A row for each clause, in the order of the source, those that never fired included."""
    at: defaultdict[Site, list[Clause]] = defaultdict(list)
    counts = {clause: [0, 0] for clause in clauses}
    # The most exact name has the first claim on a reason.
    for clause in sorted(clauses, key=lambda clause: (ANYTHING in clause.name, -len(clause.name))):
        at[clause.site].append(clause)
    for (site, name), times in sorted(reached.items()):
        known = next((clause for clause in at[site] if clause.covers(name)), None)
        if known is None or (known.name == ANYTHING and name):
            # The source does not tell this name, so play has to.
            if known:
                counts.pop(known, None)
            known = Clause(site, known.kind if known else "note", name or ANYTHING)
        count = counts.setdefault(known, [0, 0])
        count[0] += times
        count[1] += decided[site, name]
    return [
        {
            "decision": capital(clause.site[0].rpartition(".")[2].replace("_", " ")),
            "clause": capital(clause.name),
            "kind": clause.kind,
            "reached": count[0],
            "decided": count[1],
            "line": clause.site[1],
        }
        for clause, count in sorted(counts.items(), key=lambda entry: entry[0].site)
    ]
