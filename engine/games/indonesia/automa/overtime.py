"""The round from which no variant can hold a game up.

An era ends only as deeds are taken, and that takes slots and mergers. A variant may shun all three.
"""

from engine.core.rule_sheet import OURS, Decision, Rule, Trace
from engine.core.variant import Change
from engine.games.indonesia.automa.mergers import STRUCK_OUT
from engine.games.indonesia.automa.outlook import Outlook

OVERTIME = Decision("overtime", "A game that drags on", source=OURS)

_RULE = Rule(
    OVERTIME,
    "published",
    "From round {overtime_from} on, an automa with changed clauses follows the published ones "
    "instead, and strikes out no legal merger.",
    says="The game has reached round {overtime_from}, so it follows the published clauses, and "
    "strikes out no legal merger",
    fixed="Without it, a variant that takes no deeds could make an era last for ever.",
)


def in_force(trace: Trace, outlook: Outlook) -> Outlook:
    """Return the outlook under the rules that hold in this round, and give the trace both."""
    rules = outlook.settings
    if rules.variant and rules.variant.changes and outlook.position.round >= rules.overtime_from:
        rules = rules.but(variant=rules.variant.but(changes={STRUCK_OUT.id: Change(off=True)}))
        outlook = Outlook(outlook.isles, rules, outlook.position)
        _RULE.note(trace)
    trace.settings, trace.outlook = rules, outlook
    return outlook
