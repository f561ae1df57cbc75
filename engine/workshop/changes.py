"""What a draft has changed about one clause, and taking that back."""

from engine.core.variant import is_added
from engine.core.words import ordinal
from engine.workshop.draft import Draft
from engine.workshop.house_rules import HouseRule, own_rules


def can_move(draft: Draft, clause_id: str) -> bool:
    list_id, _, name = clause_id.rpartition(".")
    return list_id in draft.clauses and name in draft.order(list_id)


def changes_to(draft: Draft, clause_id: str) -> list[str]:
    """Return a word or two for each way in which a clause is not as published."""
    change, clause = draft.change(clause_id), draft.clauses[clause_id]
    was = _published_place(draft, clause_id)
    marks = {
        "added": bool(change.adds),
        "off": change.off,
        "limited": bool(change.when),
        "changed": bool(change.faces or _changed_rules(draft, clause_id)),
        "reordered": any(_published_place(draft, each.id) for each in clause.members),
        f"was {ordinal(was)}": bool(was),
    }
    return [word for word, is_so in marks.items() if is_so]


def reverted(draft: Draft, clause_id: str) -> Draft:
    """Take back all that `changes_to` names. An added clause goes, and its numbers stay."""
    if not is_added(clause_id):
        for rule in _changed_rules(draft, clause_id):
            draft = draft.with_house_rule(rule.key, rule.published)
    if _published_place(draft, clause_id):
        list_id, _, name = clause_id.rpartition(".")
        now, published = _orders(draft, list_id)
        draft = draft.moved(clause_id, draft.order(list_id).index(now[published.index(name)]))
    return draft.reverted(clause_id)


def wholly_reverted(draft: Draft, clause_id: str) -> Draft:
    """Revert a clause together with those that it runs."""
    members = draft.clauses[clause_id].members_under(draft.settings)
    for each in (clause_id, *(member.id for member in members)):
        draft = reverted(draft, each)
    return draft


def _changed_rules(draft: Draft, clause_id: str) -> list[HouseRule]:
    rules = own_rules(draft, draft.clauses[clause_id])
    return [rule for rule in rules if getattr(draft.settings, rule.key) != rule.published]


def _published_place(draft: Draft, clause_id: str) -> int:
    """Return the number that a moved clause has in the published list, or 0 if it is not moved."""
    if is_added(clause_id) or not can_move(draft, clause_id):
        return 0
    list_id, _, name = clause_id.rpartition(".")
    now, published = _orders(draft, list_id)
    if now.index(name) == published.index(name):
        return 0
    return draft.clauses[list_id].members.index(draft.clauses[clause_id]) + 1


def _orders(draft: Draft, list_id: str) -> tuple[list[str], list[str]]:
    """Return the movable published clauses of a list as they stand, and as they were."""
    now = [name for name in draft.order(list_id) if not is_added(name)]
    return now, [member.name for member in draft.clauses[list_id].members if member.name in now]
