"""A rule sheet as the lines of a page, for the terminal, the window and print alike."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.core.house_rules import changed_rules, value_name
from engine.core.rule_sheet.clause import OURS, Clause, RuleSheet
from engine.core.rule_sheet.listing import wording_of
from engine.core.settings import Settings

Style = Literal["title", "heading", "aside", "text", "clause", "ruling", "changed", "table"]


class Line(NamedTuple):
    style: Style
    text: str = ""
    depth: int = 0
    bullet: str = ""
    rows: Sequence[Sequence[str]] = ()
    """Of a table, whose first row names the columns."""
    clause: str = ""
    """The id of the clause whose wording or ruling this is."""


def outline(title: str, sheet: RuleSheet, settings: Settings) -> Iterator[Line]:
    changed = changed_rules(settings)
    yield Line("title", f"{title}: the automa’s rules")
    yield Line("aside", sheet.credit)
    yield from (Line("changed", f"House rule. {text}") for text in changed.values())
    yield from (Line("text", paragraph) for paragraph in sheet.introduction)
    yield from (_ruling(text, 0) for text in sheet.readings)
    for decision in sheet.decisions:
        yield Line("heading", decision.title)
        yield _source(decision.source, 0)
        for clause in decision.clauses:
            yield from _lines(clause, settings, changed, 1, "•", decision.source)
            for number, member in enumerate(clause.members_under(settings), 1):
                yield from _lines(member, settings, changed, 2, f"{number}.", clause.source)
        yield from (_ruling(text, 0) for text in decision.readings)
    yield Line("heading", "House rules")
    yield Line("aside", "Set them for a new game, or by their keys in a record or a command.")
    for key, field in settings.house_rules().items():
        value = value_name(getattr(settings, key))
        yield Line("clause", f"{field.title}: {value}", 1, "•")
        yield Line("aside", f"{field.description or ''} (Key: {key})".lstrip(), 1)


def _lines(
    clause: Clause, settings: Settings, changed: dict[str, str], depth: int, bullet: str, under: str
) -> Iterator[Line]:
    wording = wording_of(clause, settings)
    # A rule that serves as its own line of Why has no full stop.
    sentence = wording if wording[-1] in ".:?" else f"{wording}."
    yield Line("clause", sentence, depth, bullet, clause=clause.id)
    if clause.source != under:
        yield _source(clause.source, depth)
    if table := clause.table(settings):
        yield Line("table", depth=depth, rows=[table.columns, *table.rows])
    if clause.ruling:
        yield _ruling(clause.ruling, depth)._replace(clause=clause.id)
    for key in clause.house_rules:
        if key in changed:
            yield Line("changed", f"House rule. {changed[key]}", depth)


def _source(heading: str, depth: int) -> Line:
    if heading == OURS:
        return Line("aside", "Not in the published text.", depth)
    return Line("aside", f"In the published text under “{heading}”.", depth)


def _ruling(text: str, depth: int) -> Line:
    return Line("ruling", f"Our ruling: {text}", depth)
