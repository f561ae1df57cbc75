"""Whether a variant's changes fit a rule sheet."""

import re

from engine.core.rule_sheet.clause import Clause, RuleSheet
from engine.core.rule_sheet.dice import DiceTable
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.vocabulary import Criterion, Vocabulary
from engine.core.settings import Settings
from engine.core.variant import ADDED, Addition, Change, Check, Way
from engine.core.words import listed
from engine.errors import MalformedError

MOST_ADDED = 20
"""To one list."""
_NEED_CHECKS: tuple[Way, ...] = ("prefer", "veto")
_NEED_MEASURE: tuple[Way, ...] = ("most", "least")


def ways_to_add(clause: Clause) -> list[Way]:
    """Return the kinds of clause that a variant can add to this one."""
    if not isinstance(clause, ClauseList):
        return []
    words = clause.vocabulary
    ways = [w for w in clause.ways if (words.measures if w in _NEED_MEASURE else words.words)]
    return [*ways, "spare"] if clause.spares else ways


def check_changes(sheet: RuleSheet, settings: Settings) -> None:
    """Raise `MalformedError` unless every change of the settings' variant can be followed."""
    variant = settings.variant
    for clause_id, change in variant.changes.items() if variant else ():
        try:
            _check(sheet, settings, clause_id, change)
        except MalformedError as error:
            raise MalformedError(f"The change to {clause_id!r} does not fit: {error}") from None


def _check(sheet: RuleSheet, settings: Settings, clause_id: str, change: Change) -> None:
    adds = change.adds
    clause = _added(sheet, settings, clause_id, adds) if adds else sheet.clauses.get(clause_id)
    if clause is None:
        raise MalformedError("this automa has no such clause.")
    if clause.fixed and (change.off or change.when):
        raise MalformedError(f"it always applies. {clause.fixed}")
    _check_words(sheet.situations, change.when)
    if change.order:
        _check_order(clause, settings, change.order)
    if change.faces:
        _check_faces(clause, settings, change.faces)


def _added(sheet: RuleSheet, settings: Settings, clause_id: str, addition: Addition) -> Clause:
    within, _, name = clause_id.rpartition(".")
    clauses = sheet.clauses.get(within)
    if not isinstance(clauses, ClauseList) or not re.fullmatch(rf"{ADDED}[0-9]+", name):
        raise MalformedError(f"an added clause has the id of a list, and then “.{ADDED}1”.")
    if name not in settings.change(within).order:
        raise MalformedError(f"the order of {within!r} leaves it out.")
    if addition.way not in ways_to_add(clauses):
        raise MalformedError(f"this list takes no clause of the kind {addition.way!r}.")
    if addition.way == "spare":
        if addition.word not in clauses.spares:
            raise MalformedError(f"the spare clauses are {listed(map(repr, clauses.spares))}.")
    else:
        _check_addition(clauses.vocabulary, addition)
    made: Clause = clauses.made(name, addition)
    return made


def _check_addition(words: Vocabulary[...], addition: Addition) -> None:
    _check_words(words, addition.where)
    for name in filter(None, (addition.word, addition.less)):
        if name not in words.measures:
            raise MalformedError(f"this list has no measure {name!r}.")
    if addition.way in _NEED_CHECKS and not addition.where:
        raise MalformedError("it needs something to check.")
    if not addition.word and (addition.way in _NEED_MEASURE or addition.less):
        raise MalformedError("it needs a measure.")
    if addition.way in ("put in", "take out") and addition.amount < 1:
        raise MalformedError("it needs at least one cube.")


def _check_words(words: Vocabulary[...], checks: tuple[Check, ...]) -> None:
    for check in checks:
        low, high = check.at_least, check.at_most
        if not (word := words.words.get(check.word)):
            raise MalformedError(f"there is no word {check.word!r} to check here.")
        if isinstance(word, Criterion) and check.passes(0) == check.passes(1):
            raise MalformedError(f"{check.word!r} is either at least 1, or at most 0.")
        if (low is None and high is None) or (low is not None and not check.passes(low)):
            raise MalformedError(f"no value, or every value, of {check.word!r} would do.")


def _check_order(clause: Clause, settings: Settings, order: tuple[str, ...]) -> None:
    if not isinstance(clause, ClauseList):
        raise MalformedError("only a list has an order.")
    movable = {member.name for member in clause.movable}
    added = [name for name in order if name not in movable]
    for name in added:
        if not settings.change(f"{clause.id}.{name}").adds:
            raise MalformedError(f"it has no clause {name!r} that can be moved.")
    if len({*order}) < len(order):
        raise MalformedError("its order names a clause twice.")
    if len(added) > MOST_ADDED:
        raise MalformedError(f"a list takes at most {MOST_ADDED} added clauses.")


def _check_faces(clause: Clause, settings: Settings, faces: tuple[str, ...]) -> None:
    if not isinstance(clause, DiceTable):
        raise MalformedError("only a dice table has faces.")
    if len(faces) != (number := len(clause.published_faces(settings))):
        raise MalformedError(f"the table has {number} faces, not {len(faces)}.")
    if strangers := [face for face in faces if face not in clause.results]:
        results = listed(map(repr, clause.results), "or")
        raise MalformedError(f"a face means {results}, not {strangers[0]!r}.")
