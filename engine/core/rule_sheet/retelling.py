"""A variant's clauses in words, for where the app says a rule and the player applies it."""

from collections.abc import Iterator

from engine.core.rule_sheet.clause import Clause
from engine.core.rule_sheet.lists import ClauseList
from engine.core.rule_sheet.trace import Trace
from engine.core.sentences import say
from engine.core.settings import Settings
from engine.core.variant import NO_CHANGE
from engine.core.words import capital, with_full_stop


def is_changed(settings: Settings, *clauses: Clause) -> bool:
    """Return whether the variant touches any of the clauses or their members. Numbers aside."""
    every = (each for clause in clauses for each in (clause, *clause.members))
    return any(settings.change(each.id) != NO_CHANGE for each in every)


def is_skipped(trace: Trace, clause: Clause) -> bool:
    """Return whether the variant keeps a clause from applying here, and if so say that in Why."""
    if clause.is_on(trace):
        return False
    trace.reached.append(clause.id)
    text = f"Its variant skips this here: “{_sentence(clause, trace.settings)}”"
    trace.reasons.append(clause.line(text, by_ruling=False))
    return True


def changes_in_words(settings: Settings, *clauses: Clause) -> str:
    """Return `in_words` for each of the clauses that the variant touches."""
    return " ".join(in_words(settings, each) for each in clauses if is_changed(settings, each))


def in_words(settings: Settings, clause: Clause) -> str:
    """Return a clause as the variant has it. A list has its members that are on, numbered."""
    change, rule = settings.change(clause.id), _sentence(clause, settings)
    members = " ".join(f"({n}) {text}" for n, text in enumerate(_members(settings, clause), 1))
    # A list of choices that is off still chooses; any other clause then does nothing.
    if not (isinstance(clause, ClauseList) and clause.members):
        if change.off:
            return f"Skip this rule: “{rule}”"
        rule = _limited(settings, clause, rule)
    elif change.when and members:
        always = [f"({n})" for n, each in enumerate(clause.members_on(settings), 1) if each.fixed]
        unless = f", but {' and '.join(always)} always" if always else ""
        rule += f" These apply only if {clause.situations.check_words(change.when)}{unless}."
    return f"{rule} {members}".strip()


def _members(settings: Settings, clause: Clause) -> Iterator[str]:
    members = clause.members_on(settings)
    return (_limited(settings, each, _sentence(each, settings)) for each in members)


def _limited(settings: Settings, clause: Clause, sentence: str) -> str:
    when = settings.change(clause.id).when
    return f"Only if {clause.situations.check_words(when)}: {sentence}" if when else sentence


def _sentence(clause: Clause, settings: Settings) -> str:
    return with_full_stop(capital(say(clause.rule, {}, settings)))
