"""How a variant differs from the published rule sheet, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.core.rule_sheet.clause import Clause, RuleSheet
from engine.core.rule_sheet.dice import DiceTable
from engine.core.rule_sheet.listing import wording_of
from engine.core.settings import Settings
from engine.core.words import listed, ordinal


class Difference(NamedTuple):
    clause: str
    """The id under which the variant stores it."""
    decision: str
    """Its title."""
    text: str


def differences(sheet: RuleSheet, settings: Settings, counts_off: bool = True) -> list[Difference]:
    """Return the changes to clauses, in the order of the sheet. House rules are not among them.

    `counts_off` says whether a clause that is switched off keeps a number in its list.
    """
    return [
        Difference(clause.id, decision.title, text)
        for decision in sheet.decisions
        for clause in decision.all_clauses(settings)
        for text in _texts(clause, settings, counts_off)
    ]


def count_differences(sheet: RuleSheet, one: Settings, other: Settings) -> int:
    """Return how many entries set two lists of differences apart. A reworded one counts once."""
    ours, theirs = (Counter(differences(sheet, each)) for each in (one, other))
    lost = Counter(each.clause for each in (ours - theirs).elements())
    gained = Counter(each.clause for each in (theirs - ours).elements())
    return (lost | gained).total()


def _texts(clause: Clause, settings: Settings, counts_off: bool) -> Iterator[str]:
    change, published = settings.change(clause.id), settings.but(variant=None)
    if change.adds:
        yield f"Added{', but switched off' * change.off}: {_quoted(clause, settings)}"
    elif change.off:
        yield f"Switched off: {_quoted(clause, published)}"
    elif change.when:
        yield f"Only if {clause.situations.check_words(change.when)}: {_quoted(clause, published)}"
    if change.order:
        yield from _moves(clause, settings, counts_off)
    if change.faces and isinstance(clause, DiceTable):
        both = zip(clause.faces(settings), clause.published_faces(settings), strict=True)
        pairs = enumerate(both, 1)
        name = clause.result_name
        faces = [
            f"{n} means {name(new)} (not {name(old)})" for n, (new, old) in pairs if new != old
        ]
        if faces:
            yield f"In {_quoted(clause, published)}: {listed(faces)}"


def _moves(clause: Clause, settings: Settings, counts_off: bool) -> Iterator[str]:
    """Name the published clauses that now come before one which they used to follow."""
    members = clause.members_under(settings)
    counted = [member for member in members if counts_off or not settings.change(member.id).off]
    for member in clause.moved_up(counted):
        was, now = ordinal(clause.members.index(member) + 1), ordinal(counted.index(member) + 1)
        # Added clauses may have pushed it back to its old number.
        how = "ahead of a published clause" if now == was else f"was {was}"
        yield f"Now {now} ({how}): {_quoted(member, settings.but(variant=None))}"


def _quoted(clause: Clause, settings: Settings) -> str:
    return f"“{wording_of(clause, settings).rstrip('.:')}”"
