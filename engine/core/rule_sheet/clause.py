"""What every clause has, and the decisions and the sheet that hold them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypedDict, Unpack

from engine.core.reasons import Reason
from engine.core.rule_sheet.trace import Trace
from engine.core.rule_sheet.vocabulary import Vocabulary
from engine.core.sentences import blanks, say
from engine.core.settings import Settings
from engine.core.words import capital

Values = Mapping[str, object]
OURS = "No heading: this is ours"
"""The source of a clause that the published text has nothing on."""


class Wording(TypedDict, total=False):
    """What a clause may declare besides its name and its rule."""

    says: str | Mapping[str, str]
    """Its line in Why, or one for each `case`. The rule serves if there is none."""
    ruling: str
    """What we decided, where the published text is silent or at odds with itself."""
    source: str
    """The heading of the published text, if that is not its decision's."""
    house_rules: Sequence[str]
    """The settings that it reads, besides those that are blanks of its rule."""
    fixed: str
    """Why no variant may switch it off. Empty, it gives a `Rule` a switch: see `is_on`."""


class Table(NamedTuple):
    """A table on the printed sheet."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class Clause:
    """One line of a rule sheet.

    Its `rule` is its wording on the sheet, and may have house rules as blanks. Its id is stored
    in saved games and seeds the dice, so it never changes; any sentence may.
    """

    kind: ClassVar[str]
    fixed = ""
    situations: Vocabulary[[Any]] = Vocabulary()
    """Those of its sheet."""

    def __init__(self, name: str, rule: str, **wording: Unpack[Wording]) -> None:
        self.id = name
        self.rule = rule
        self.ruling = wording.get("ruling", "")
        self.source = wording.get("source", "")
        self.fixed = wording.get("fixed", self.fixed)
        self.house_rules = (*dict.fromkeys([*blanks(rule), *wording.get("house_rules", ())]),)
        says = wording.get("says", rule)
        self.says = {"": says} if isinstance(says, str) else says
        self.members: Sequence[Clause] = ()
        """The clauses that it runs, in their published order."""

    @property
    def name(self) -> str:
        """The last part of its id."""
        return self.id.rpartition(".")[2]

    def members_under(self, settings: Settings) -> Sequence["Clause"]:
        """Return its clauses as a variant has them, with those that are switched off."""
        return self.members

    def members_on(self, settings: Settings) -> list["Clause"]:
        """Return its clauses that are switched on. A list that is off keeps its fixed ones."""
        is_off, members = settings.change(self.id).off, self.members_under(settings)
        return [m for m in members if m.fixed or not (is_off or settings.change(m.id).off)]

    def moved_up(self, members: Iterable["Clause"]) -> list["Clause"]:
        """Return those published ones that come before one which they used to follow."""
        now = [member for member in members if member in self.members]
        places = [*map(self.members.index, now)]
        return [member for index, member in enumerate(now) if places[index] > min(places[index:])]

    def is_on(self, trace: Trace) -> bool:
        """Return whether it applies here. A variant may switch it off, or limit it."""
        if trace.settings.variant is None:
            return True
        change = trace.settings.change(self.id)
        return not change.off and self.situations.holds(change.when, trace.outlook)

    def table(self, settings: Settings) -> Table | None:
        """Return the table that the sheet prints beneath the rule, if it has one."""
        return None

    def sentence(self, trace: Trace, values: Values, case: str = "") -> str:
        """Return its line for Why. A blank that `values` lacks is a house rule."""
        return capital(say(self.says[case], values, trace.settings))

    def line(self, text: str, marks: Iterable[str] = (), by_ruling: bool = True) -> Reason:
        """Return a plain reason of this clause, flagged if its ruling is what mattered."""
        is_ruling = by_ruling and bool(self.ruling)
        return Reason(kind="note", text=text, marks=(*marks,), clause=self.id, ruling=is_ruling)

    def _enter(self, decision: "Decision", members: Sequence["Clause"] = ()) -> None:
        """Add this clause to its decision, and complete its id and those of its members."""
        self.id, self.source = f"{decision.id}.{self.id}", self.source or decision.source
        self.members = members
        for member in members:
            member.id, member.source = f"{self.id}.{member.id}", member.source or self.source
        decision.clauses.append(self)


@dataclass(eq=False)
class Decision:
    """One part of a rule sheet. A clause joins it by being declared with it, in that order."""

    id: str
    title: str
    source: str
    """The heading of the published text that it implements."""
    readings: Sequence[str] = ()
    """Our rulings that hold throughout it, and so mark no single line of Why."""
    clauses: list[Clause] = field(default_factory=list, init=False)

    def all_clauses(self, settings: Settings | None = None) -> Iterator[Clause]:
        """Yield each clause, followed by its members: the published ones, or a variant's."""
        for clause in self.clauses:
            yield clause
            yield from clause.members_under(settings) if settings else clause.members


@dataclass(frozen=True, eq=False)
class RuleSheet:
    """A whole automa, in our own words."""

    credit: str
    introduction: Sequence[str]
    """Paragraphs on how it plays, and on the terms that its clauses use."""
    decisions: Sequence[Decision]
    readings: Sequence[str] = ()
    """Our rulings that hold for every decision."""
    situations: Vocabulary[[Any]] = field(default_factory=Vocabulary)
    """What a variant may ask about the table. Each word is given `Trace.outlook`."""

    def __post_init__(self) -> None:
        for clause in self.clauses.values():
            clause.situations = self.situations

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        return {c.id: c for decision in self.decisions for c in decision.all_clauses()}

    def clauses_under(self, settings: Settings) -> dict[str, Clause]:
        return {c.id: c for decision in self.decisions for c in decision.all_clauses(settings)}

    def house_rules_behind(self, clause_ids: Iterable[str]) -> set[str]:
        """Return the house rules of the decisions that these clauses belong to.

        A house rule can matter by keeping a clause from being reached, so all of them count.
        """
        entered = {clause_id.partition(".")[0] for clause_id in clause_ids}
        clauses = (c for d in self.decisions if d.id in entered for c in d.all_clauses())
        return {name for clause in clauses for name in clause.house_rules}
