"""The automa's choice of actions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.rule_sheet import (
    LOWER_OF_TWO,
    OURS,
    Alternative,
    Clause,
    Decision,
    DiceTable,
    FirstThatApplies,
    Options,
    PreferenceList,
    RefereeRule,
    Roll,
    Rule,
    Trace,
    Vocabulary,
)
from engine.core.rule_sheet.listing import wording_of
from engine.core.variant import is_added
from engine.games.bus.automa.dice import BOTH_DICE
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.relevance import is_relevant, relevant_actions
from engine.games.bus.automa.vocabulary.actions import ACTION_WORDS, pieces
from engine.games.bus.moves import Choose, Pass
from engine.games.bus.rules.choosing import free_actions, is_free
from engine.games.bus.terms import ACTION_NAMES, ACTIONS, Action, action_mark


def choose_action(trace: Trace, outlook: Outlook) -> Choose | Pass:
    position, seat = outlook.position, outlook.seat
    placed = position.markers_placed(seat)
    pick = _later_action(trace, outlook) if placed else _first_action(trace, outlook)
    if pick:
        return Choose(seat=seat, action=pick.action) if pick.action else Pass(seat=seat)
    if placed < outlook.settings.fewest_markers and free_actions(position):
        return Choose(seat=seat, action=_compulsory_action(trace, outlook))
    _DROP_OUT.note(trace)
    if {each.id for each in _PICK.members} <= {*trace.reached}:
        trace.sum_up(
            "Its dice pick no useful action, and it has no more use for Vroom, Line Expansion or "
            "Buses."
        )
    else:
        trace.sum_up("Nothing on its list gives it a useful action, so it passes.")
    return Pass(seat=seat)


def _marks(action: Action) -> list[str]:
    return [action_mark(action)]


class _Pick(NamedTuple):
    action: Action | None
    """None is a pass."""

    @property
    def name(self) -> str:
        return ACTION_NAMES[self.action] if self.action else "a pass"

    def marks(self) -> list[str]:
        return _marks(self.action) if self.action else []


class _Choice(NamedTuple):
    outlook: Outlook
    useful: Sequence[Action]
    """From the top."""
    numbered: Sequence[Action] = ()
    """Those that a die can pick."""
    primary: int = 0
    secondary: int = 0

    def counted(self, face: int) -> _Pick | None:
        return _Pick(self.numbered[face - 1]) if face <= len(self.numbered) else None

    def first_without_marker(self, actions: Iterable[Action]) -> _Pick | None:
        seat, position = self.outlook.seat, self.outlook.position
        free = (a for a in actions if a in self.useful and seat not in position.on(a))
        return next(map(_Pick, free), None)

    def richest(self) -> _Pick | None:
        giving = (action for action in self.useful if pieces(self.outlook, action))
        best = max(giving, key=partial(pieces, self.outlook), default=None)
        return _Pick(best) if best else None

    def passing(self) -> _Pick | None:
        outlook = self.outlook
        may_pass = outlook.position.markers_placed(outlook.seat) >= outlook.settings.fewest_markers
        return _Pick(None) if may_pass else None


def _spare(
    name: str, rule: str, pick: Callable[[_Choice], _Pick | None]
) -> Alternative[_Choice, _Pick]:
    line = f"“{rule.rstrip('.')}”"
    return Alternative(
        name,
        rule,
        lambda trace, it: pick(it),
        says=f"{line} gives {{result.name}}",
        otherwise=f"{line} gives nothing",
        marks=_Pick.marks,
    )


_SPARE_ACTIONS = [
    *(
        _spare(
            action,
            f"{name}, if it is of use and lacks its marker.",
            partial(_Choice.first_without_marker, actions=[action]),
        )
        for action, name in ACTION_NAMES.items()
    ),
    _spare(
        "richest",
        "The topmost action of use that is sure to give the most streets, passengers or buildings.",
        _Choice.richest,
    ),
]


def _sum_up_added(trace: Trace, clause: Clause, pick: _Pick) -> None:
    """Quote the variant's own clause that has just decided."""
    line = wording_of(clause, trace.settings).rstrip(".")
    does = f"takes {pick.name}" if pick.action else "passes"
    trace.sum_up("It {does}, by the rule “{line}”.", does=does, line=line)


FIRST_ACTION = Decision(
    "first-action",
    "The first marker of a round",
    source="First Action",
    readings=["The published tables lack Passengers early and Buses later; we take that as meant."],
)
# Counted in `rules.flow`.
RefereeRule(
    FIRST_ACTION,
    "rounds",
    "The app counts the rounds. On paper, put each round’s spent markers in a pile.",
    source="End of Round",
    fixed="The tables go by the round.",
)
_BEFORE_THE_DICE = FirstThatApplies[_Choice, _Pick](
    FIRST_ACTION,
    "before-the-dice",
    "No action comes before the dice, unless it is listed here.",
    spares=_SPARE_ACTIONS,
    source=OURS,
)
_FIRST_ROLL = Roll(
    FIRST_ACTION, "roll", "It rolls both dice, and uses the lower.", says="First action"
)
_EARLY = DiceTable[Action](
    FIRST_ACTION,
    "early",
    "Up to round {early_rounds}, the die picks from this table.",
    ("line", "bus", "start", "buildings", "vroom", "clock"),
    ACTION_NAMES,
    weights=LOWER_OF_TWO,
    says="The lower die, {face}, means {result} up to round {early_rounds}",
)
_LATE = DiceTable[Action](
    FIRST_ACTION,
    "late",
    "After round {early_rounds}, it picks from this one.",
    ("vroom", "start", "line", "buildings", "clock", "passengers"),
    ACTION_NAMES,
    weights=LOWER_OF_TWO,
    says="The lower die, {face}, means {result} after round {early_rounds}",
)
_NEXT_NUMBER = Rule(
    FIRST_ACTION,
    "next-number",
    "If that action is of no use, it tries the lower numbers and then the higher ones.",
    says="Trying lower numbers and then higher ones, it comes to {number}, {action}",
    fixed="",
)


def _first_action(trace: Trace, outlook: Outlook) -> _Pick | None:
    # The published sheet lists nothing there, and need not know yet what is of use.
    useful = relevant_actions(trace, outlook) if _BEFORE_THE_DICE.running(trace) else []
    if pick := _BEFORE_THE_DICE.attempt(trace, _Choice(outlook, useful)):
        _sum_up_added(trace, _BEFORE_THE_DICE.taken(trace), pick)
        return pick
    face = min(_FIRST_ROLL.roll(trace, BOTH_DICE))
    table = _EARLY if outlook.position.round <= outlook.settings.early_rounds else _LATE
    rolled, faces = table.look_up(trace, face, _marks), table.faces(outlook.settings)
    others = (*range(face - 1, 0, -1), *range(face + 1, len(faces) + 1))
    # A variant's table may have an action on several faces, and it is tried once.
    numbers = {rolled: face}
    for number in others if _NEXT_NUMBER.is_on(trace) else ():
        numbers.setdefault(faces[number - 1], number)
    action = next((action for action in numbers if is_relevant(trace, outlook, action)), None)
    if action is None:
        return None
    if action == rolled:
        sentence = "Its lower die, {face}, means {action} for a round’s first marker."
    else:
        _NEXT_NUMBER.note(
            trace, _marks(action), number=numbers[action], action=ACTION_NAMES[action]
        )
        sentence = "It rolled {rolled}, which is taken, so it moves on to {action}."
        if is_free(outlook.position, rolled):
            sentence = "It rolled {rolled}, which is of no use to it, so it moves on to {action}."
    trace.sum_up(sentence, face=face, rolled=ACTION_NAMES[rolled], action=ACTION_NAMES[action])
    return _Pick(action)


LATER_ACTIONS = Decision("later-action", "Each later marker", source="Subsequent Actions")
_LATER_ROLL = Roll(LATER_ACTIONS, "roll", "It rolls both dice.", says="Next action")
_NUMBERED = PreferenceList[Outlook, Action](
    LATER_ACTIONS,
    "numbering",
    "It numbers the actions that are of use, from the top. Under any preferences here, only those "
    "that are left get a number.",
    vocabulary=Vocabulary(*ACTION_WORDS, noun="an action"),
    says={"": "Actions of use to it, from the top", "none": "No action is of use to it"},
)
_ALL_SEVEN = Rule(
    LATER_ACTIONS,
    "all-seven",
    "If all seven are of use, it leaves Passengers out.",
    says="All seven actions are of use and a die has six faces, so it skips Passengers",
    fixed="",
)
_PICK = FirstThatApplies[_Choice, _Pick](
    LATER_ACTIONS,
    "pick",
    "It takes the first of these that there is.",
    Alternative(
        "primary",
        "The action with the primary die’s number.",
        lambda trace, it: it.counted(it.primary),
        says="The primary {it.primary} is {result.name}",
        otherwise="The primary {it.primary} is too high for that list",
        marks=_Pick.marks,
    ),
    Alternative(
        "secondary",
        "The action with the secondary die’s number.",
        lambda trace, it: it.counted(it.secondary),
        says="The secondary {it.secondary} is {result.name}",
        otherwise="The secondary {it.secondary} is too high for that list",
        marks=_Pick.marks,
    ),
    Alternative(
        "fallback",
        "Vroom, Line Expansion or Buses: the first that is of use and lacks its marker.",
        lambda trace, it: it.first_without_marker(("vroom", "line", "bus")),
        says="Of Vroom, Line Expansion and Buses, the first of use without its marker is "
        "{result.name}",
        otherwise="Vroom, Line Expansion and Buses each have its marker or are of no use",
        marks=_Pick.marks,
    ),
    spares=[
        *_SPARE_ACTIONS,
        _spare("pass", "A pass, once it has placed {fewest_markers} markers.", _Choice.passing),
    ],
)
_TWO_MARKERS = Rule(
    LATER_ACTIONS,
    "two-markers",
    "With no action picked for any marker up to its {fewest_markers:ordinal}, it takes the topmost "
    "action that is of use, or else the topmost free one.",
    says={
        "useful": "It may not pass before its {fewest_markers:ordinal} marker, so it takes the "
        "first useful action from the top, {action}",
        "free": "It may not pass before its {fewest_markers:ordinal} marker, so it takes the first "
        "free action from the top, {action}",
    },
    ruling="The text would let it drop out, but the base rules demand two markers.",
    fixed="The base rules demand two markers.",
)
_DROP_OUT = Rule(
    LATER_ACTIONS,
    "drop-out",
    "With none picked after that, it passes.",
    says="So it drops out for this round",
    fixed="With no action picked, nothing else is left.",
)


def _later_action(trace: Trace, outlook: Outlook) -> _Pick | None:
    primary, secondary = _LATER_ROLL.roll(trace, BOTH_DICE)
    useful = [action for action in ACTIONS if is_relevant(trace, outlook, action)]
    numbered = _number(trace, outlook, useful)
    pick = _PICK.attempt(trace, _Choice(outlook, useful, numbered, primary, secondary))
    if pick is None:
        return None
    way = _PICK.taken(trace)
    if is_added(way.id):
        _sum_up_added(trace, way, pick)
        return pick
    if way.name == "fallback":
        sentence = "Both dice are too high to pick a useful action, so it falls back on {action}."
        if min(primary, secondary) <= len(numbered):
            sentence = "It falls back on {action}, which is of use and lacks its marker."
    elif _NUMBERED.running(trace):
        sentence = "Its roll of {face} picks {action} from the {useful:#action} that it prefers."
    elif len(numbered) == 1:
        sentence = "Its roll of 1 picks {action}, the only action of use to it."
    else:
        sentence = "Its roll of {face} picks {action} from the {useful} actions of use to it."
    face = primary if way.name == "primary" else secondary
    trace.sum_up(sentence, face=face, action=pick.name, useful=len(numbered))
    return pick


def _number(trace: Trace, outlook: Outlook, useful: list[Action]) -> Sequence[Action]:
    """Return the actions that get a number. A variant's preferences may leave only some."""
    actions = [*useful]
    if len(actions) == len(ACTIONS) and _ALL_SEVEN.is_on(trace):
        _ALL_SEVEN.note(trace)
        actions.remove("passengers")
    names = {action: f"{number} {ACTION_NAMES[action]}" for number, action in enumerate(actions, 1)}
    options = Options(
        actions, (ACTION_NAMES if _NUMBERED.running(trace) else names).__getitem__, _marks
    )
    return _NUMBERED.narrow(trace, outlook, options, case="" if actions else "none").items


def _compulsory_action(trace: Trace, outlook: Outlook) -> Action:
    free, useful = free_actions(outlook.position), relevant_actions(trace, outlook)
    action, case = (useful[0], "useful") if useful else (free[0], "free")
    _TWO_MARKERS.note(trace, _marks(action), case=case, action=ACTION_NAMES[action])
    trace.sum_up(
        "It may not pass before its {fewest_markers:ordinal} marker, so it takes the topmost "
        "{case} action.",
        case=case,
    )
    return action
