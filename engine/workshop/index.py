"""Lists of places on a draft's sheet: its differences, and the matches of a search."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.house_rules import changed_rules
from engine.core.rule_sheet import Clause, DiceTable
from engine.core.rule_sheet.differences import differences
from engine.core.rule_sheet.listing import wording_of
from engine.workshop.draft import Draft
from engine.workshop.house_rules import house_rules, own_rules

HOUSE_RULES = "House rules"


class Place(NamedTuple):
    heading: str
    text: str = ""
    decision: str = ""
    """Empty for a house rule that stands beside no clause."""
    clause: str = ""
    house_rule: str = ""


def differences_of(draft: Draft) -> list[Place]:
    """Return the changes to clauses and to house rules, in the order of the sheet."""
    places = [
        Place(each.decision, each.text, each.clause.partition(".")[0], each.clause)
        for each in differences(draft.kind.rule_sheet, draft.settings)
    ]
    places += [
        _place_of_rule(draft, key, text)
        for key, text in changed_rules(draft.settings).items()
        if key in house_rules(draft.kind)
    ]
    order = [*draft.clauses, ""]
    return sorted(places, key=lambda place: order.index(place.clause))


def matches(draft: Draft, query: str) -> list[Place]:
    """Return the decisions, clauses and house rules that have every word of the query."""
    wanted = _plain(query).split()

    def has_all(*texts: str) -> bool:
        text = _plain(" ".join(texts))
        return all(word in text for word in wanted)

    places, placed = [], set[str]()
    for decision in draft.kind.rule_sheet.decisions:
        if is_named := has_all(decision.title, decision.source):
            places.append(Place(decision.title, decision=decision.id))
        for clause in decision.all_clauses(draft.settings):
            placed.update(clause.house_rules)
            # A decision that matches by its title alone does not list all of its clauses.
            if has_all("" if is_named else decision.title, *_words_of(draft, clause)):
                wording = wording_of(clause, draft.settings)
                places.append(Place(decision.title, wording, decision.id, clause.id))
    return places + [
        Place(HOUSE_RULES, rule.title, house_rule=key)
        for key, rule in house_rules(draft.kind).items()
        if key not in placed and has_all(key, rule.title, rule.description)
    ]


def _words_of(draft: Draft, clause: Clause) -> Iterator[str]:
    yield from (wording_of(clause, draft.settings), clause.ruling)
    if isinstance(clause, DiceTable):
        yield from map(clause.result_name, clause.faces(draft.settings))
    for rule in own_rules(draft, clause):
        yield from (rule.key, rule.title, rule.description)


def _place_of_rule(draft: Draft, key: str, text: str) -> Place:
    for decision in draft.kind.rule_sheet.decisions:
        for clause in decision.all_clauses(draft.settings):
            if any(rule.key == key for rule in own_rules(draft, clause)):
                return Place(decision.title, text, decision.id, clause.id, key)
    return Place(HOUSE_RULES, text, house_rule=key)


def _plain(text: str) -> str:
    # A keyboard has no curly apostrophe.
    return text.casefold().replace("’", "'")
