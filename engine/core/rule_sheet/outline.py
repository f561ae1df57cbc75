"""A rule sheet as the lines of a page, for the terminal, the window and print alike."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from engine.core.house_rules import changed_rules, value_name
from engine.core.rule_sheet.bowls import Bowl, BowlLine
from engine.core.rule_sheet.clause import OURS, Clause, Decision, RuleSheet
from engine.core.rule_sheet.dice import DiceTable
from engine.core.rule_sheet.differences import differences
from engine.core.rule_sheet.listing import wording_of
from engine.core.rule_sheet.marks import marks
from engine.core.rule_sheet.paper import Paper, said
from engine.core.sentences import blanks
from engine.core.settings import Settings
from engine.core.variant import PUBLISHED
from engine.core.words import listed, with_full_stop

Style = Literal[
    "title", "variant", "heading", "aside", "text", "clause", "ruling", "changed", "table"
]
DIFFERENCES = "Differences from the published rules"
OFF = "switched off"
_MARKS = {"added": "new", "off": OFF, "changed": "changed", "moved": "moved up"}
_SIGNS = {"put in": ("+", "in"), "take out": ("−", "out"), "leave out": ("no", "all out")}
"""For each kind of line in a bowl: before its colours, and without any."""
_LAST_TIE = (
    "A last tie is broken at random, unless the rule says how. To pick at random, number the "
    "options and roll a die until it shows one of the numbers. With more than six, draw lots."
)
_LEGEND = (
    "A bar in the margin and a word in capitals mark what differs from the published automa. The "
    "last section lists every difference, with the rules that are left out."
)


class Line(NamedTuple):
    style: Style
    text: str = ""
    depth: int = 0
    bullet: str = ""
    rows: Sequence[Sequence[str]] = ()
    """Of a table, whose first row names the columns."""
    clause: str = ""
    """The id of the clause whose wording or ruling this is."""
    mark: str = ""
    """How the clause differs from the published one, in a word or two."""
    within: str = ""
    """The kind of the list that the clause is in."""
    cubes: str = ""
    """What a line of a bowl does, such as "+ red"."""


def outline(
    title: str, sheet: RuleSheet, settings: Settings, paper: Paper | None = None
) -> Iterator[Line]:
    """Yield the whole sheet; or with `paper`, what someone without the app plays from."""
    return _Outliner(sheet, settings, paper).lines(title)


class _Outliner:
    def __init__(self, sheet: RuleSheet, settings: Settings, paper: Paper | None) -> None:
        self._sheet, self._settings = sheet, settings
        self._paper, self._is_paper = paper or Paper(), paper is not None
        self._marks = marks(sheet, settings)
        hidden = {*settings.umbrellas, *(("opponent", *paper.app_rules) if paper else ())}
        changed = changed_rules(settings)
        self._changed = {key: text for key, text in changed.items() if key not in hidden}

    def lines(self, title: str) -> Iterator[Line]:
        variant, changes = self._settings.variant, [*self._differences()]
        yield Line("title", f"{title}: the automa’s rules")
        if variant and (variant.name != PUBLISHED or variant.author or variant.changes):
            name = "A variant" if variant.name == PUBLISHED else f"The variant “{variant.name}”"
            yield Line("variant", f"{name}, by {variant.author}" if variant.author else name)
        original = "The original automa: " if changes else ""
        yield Line("aside", original + self._sheet.credit)
        if variant:
            yield from (Line("text", text) for text in variant.notes.splitlines() if text.strip())
        if self._is_paper:
            yield from self._on_paper(changes)
        else:
            yield from self._on_screen(changes)

    def _on_paper(self, changes: list[Line]) -> Iterator[Line]:
        yield Line("heading", "Before you play")
        if self._paper.needs:
            yield Line("text", f"You need {self._paper.needs}.")
        yield from self._introduction()
        yield Line("text", _LAST_TIE)
        yield Line("text", "“Our ruling” settles what the published text leaves open.")
        if changes:
            yield Line("text", _LEGEND)
        body = [line for decision in self._sheet.decisions for line in self._decision(decision)]
        printed = (self._sheet.clauses.get(line.clause) for line in body)
        placed = {key for clause in printed if clause for key in clause.house_rules}
        for key in self._changed:
            if key not in placed:
                yield Line("clause", self._house_rule(key, True), 1, "•", mark="changed")
        yield from body
        if changes:
            yield from (Line("heading", DIFFERENCES), *changes)

    def _on_screen(self, changes: list[Line]) -> Iterator[Line]:
        settings = self._settings
        if not self._marks:
            yield from (Line("changed", f"House rule. {text}") for text in self._changed.values())
        yield from self._introduction()
        if self._marks:
            yield from (Line("heading", DIFFERENCES), *changes)
        for decision in self._sheet.decisions:
            yield from self._decision(decision)
        yield Line("heading", "House rules")
        yield Line("aside", "Set them for a new game, or by their keys in a record or a command.")
        for key, field in settings.house_rules().items():
            if key in settings.umbrellas:
                continue
            value = value_name(getattr(settings, key))
            yield Line("clause", f"{field.title}: {value}", 1, "•")
            yield Line("aside", f"{field.description or ''} (Key: {key})".lstrip(), 1)
        for key, parts in settings.umbrellas.items():
            yield Line("aside", f"The key {key} sets {listed(parts)} at once.")

    def _differences(self) -> Iterator[Line]:
        for change in differences(self._sheet, self._settings, counts_off=False):
            yield Line("clause", f"{change.decision}. {change.text}.", 1, "•")
        yield from (Line("clause", f"{text}.", 1, "•") for text in self._changed.values())

    def _introduction(self) -> Iterator[Line]:
        texts = self._paragraphs("introduction", self._sheet.introduction)
        yield from (Line("text", text) for text in (*texts, *self._additions("introduction")))
        yield from (_ruling(text, 0) for text in self._paragraphs("readings", self._sheet.readings))

    def _decision(self, decision: Decision) -> Iterator[Line]:
        if self._paper.wordings.get(decision.id) == "" or self._is_unreached(decision.id):
            return
        lines = [Line("clause", text, 1, "•") for text in self._additions(decision.id)]
        for clause in decision.clauses:
            lines += self._with_members(clause, decision)
        if lines:
            yield Line("heading", decision.title)
            yield _source(decision.source, 0)
            yield from lines
            yield from (_ruling(t, 0) for t in self._paragraphs(decision.id, decision.readings))

    def _with_members(self, clause: Clause, decision: Decision) -> Iterator[Line]:
        is_off, members = self._settings.change(clause.id).off, clause.members_under(self._settings)
        running = clause.members_on(self._settings)
        # A list of preferences that is off still picks.
        goes_on = running or clause.kind in ("preference list", "search", "sum", "bowl")
        if not self._wording(clause) or (self._is_paper and is_off and not goes_on):
            return
        first, *rest = self._clause(clause, 1, "•", decision.source)
        if self._is_paper and members and not running:
            first = first._replace(mark="changed")
            rest.append(Line("changed", _nothing_left(clause), 1))
        yield from (first._replace(mark="changed") if self._is_paper and is_off else first, *rest)
        # A sum with no published term only adjusts a number in its wording, and has no total.
        number, kind = 0, "list" if clause.kind == "sum" and not clause.members else clause.kind
        for member in members:
            if self._wording(member) and (member in running or not self._is_paper):
                number += member in running
                bullet = f"{number}." if member in running else "–"
                first, *rest = self._clause(member, 2, bullet, clause.source)
                yield from (first._replace(within=kind, cubes=_cubes(clause, member)), *rest)

    def _clause(self, clause: Clause, depth: int, bullet: str, under: str) -> Iterator[Line]:
        wording = self._wording(clause)
        members = clause.members_under(self._settings)
        beneath = {key for member in members for key in member.house_rules}
        changed = [key for key in clause.house_rules if key in self._changed and key not in beneath]
        mark = _MARKS.get(self._marks.get(clause.id, ""), "")
        # A rule that serves as its own line of Why has no full stop.
        sentence = with_full_stop(wording)
        mark = mark or ("changed" if changed and self._is_paper else "")
        yield Line("clause", sentence, depth, bullet, clause=clause.id, mark=mark)
        if clause.source != under and not self._is_paper:
            yield _source(clause.source, depth)
        if isinstance(clause, DiceTable):
            yield Line("table", depth=depth, rows=_dice_rows(clause, self._settings))
        elif table := self._paper.tables.get(clause.id, clause.table)(self._settings):
            yield Line("table", depth=depth, rows=[table.columns, *table.rows])
        own = self._paper.rulings.get(clause.id)
        if ruling := clause.ruling if own is None else said(own, self._settings):
            yield _ruling(ruling, depth)._replace(clause=clause.id)
        for key in changed:
            # The wording has a number, but says nothing of what a switch does.
            is_unworded = key not in blanks(clause.rule) and clause.id not in self._paper.wordings
            is_switch = isinstance(getattr(self._settings, key), bool)
            yield Line("changed", self._house_rule(key, is_unworded and is_switch), depth)

    def _house_rule(self, key: str, is_described: bool) -> str:
        text = f"House rule. {self._changed[key]}"
        description = self._settings.house_rules()[key].description
        return f"{text}. {description}" if is_described and self._is_paper else text

    def _is_unreached(self, part_id: str) -> bool:
        return self._settings.change(self._paper.follows.get(part_id, "")).off

    def _wording(self, clause: Clause) -> str:
        if self._is_unreached(clause.id):
            return ""
        if (own := self._paper.wordings.get(clause.id)) is None:
            return wording_of(clause, self._settings)
        rule = own if isinstance(own, str) else own(self._settings)
        return rule and wording_of(clause, self._settings, rule)

    def _paragraphs(self, place: str, texts: Sequence[str]) -> Iterator[str]:
        for index, text in enumerate(texts):
            own = self._paper.paragraphs.get((place, index))
            if text := text if own is None else said(own, self._settings):
                yield text

    def _additions(self, place: str) -> Iterator[str]:
        texts = self._paper.additions.get(place, ())
        return filter(None, (said(text, self._settings) for text in texts))


def _dice_rows(table: DiceTable[Any], settings: Settings) -> list[Sequence[str]]:
    """Return a row for each run of faces, with its chance and what a variant has replaced."""
    now, before = table.faces(settings), table.published_faces(settings)
    rows: list[Sequence[str]] = [("Die", "Means", "Chance", "Published")]
    for (new, old), run in groupby(range(len(now)), lambda face: (now[face], before[face])):
        faces = [*run]
        weight = sum(table.weights[faces[0] : faces[-1] + 1])
        rows.append(
            (
                "–".join(dict.fromkeys(str(face + 1) for face in (faces[0], faces[-1]))),
                table.result_name(new),
                f"{weight / sum(table.weights):.0%}" if table.weights else "",
                table.result_name(old) if old != new else "",
            )
        )
    used = [column for column in zip(*rows, strict=True) if any(column[1:])]
    return [*zip(*used, strict=True)]


def _cubes(bowl: Clause, line: Clause) -> str:
    if not (isinstance(bowl, Bowl) and isinstance(line, BowlLine)):
        return ""
    colours, (sign, word) = bowl.colours_of(line), _SIGNS.get(line.kind, ("", ""))
    return f"{sign} {', '.join(colours)}" if colours else word


def _nothing_left(clause: Clause) -> str:
    if clause.kind in ("preference list", "search"):
        return "It has no preference here."
    return "No line is left here."


def _source(heading: str, depth: int) -> Line:
    if heading == OURS:
        return Line("aside", "Not in the published text.", depth)
    return Line("aside", f"In the published text under “{heading}”.", depth)


def _ruling(text: str, depth: int) -> Line:
    return Line("ruling", f"Our ruling: {text}", depth)
