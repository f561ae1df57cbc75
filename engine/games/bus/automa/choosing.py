"""The automa's choice of actions."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.core.rule_sheet import (
    LOWER_OF_TWO,
    Alternative,
    Decision,
    DiceTable,
    FirstThatApplies,
    Options,
    PreferenceList,
    RefereeRule,
    Roll,
    Rule,
    Trace,
)
from engine.games.bus.automa.dice import BOTH_DICE
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.relevance import IRRELEVANT, is_relevant
from engine.games.bus.moves import Choose, Pass
from engine.games.bus.rules.choosing import free_actions, is_free, may_pass
from engine.games.bus.terms import ACTIONS, PHASE_NAMES, Action, action_mark

_NAMES: dict[Action, str] = {action: PHASE_NAMES[action] for action in ACTIONS}


def choose_action(trace: Trace, outlook: Outlook) -> Choose | Pass:
    is_first = outlook.position.markers_placed(outlook.seat) == 0
    action = _first_action(trace, outlook) if is_first else _later_action(trace, outlook)
    if action is None and not may_pass(outlook.position, outlook.seat):
        action = _compulsory_action(trace, outlook)
    if action is None:
        _DROP_OUT.note(trace)
        trace.sum_up(
            "Its dice pick no useful action, and it has no more use for Vroom, Line Expansion or "
            "Buses."
        )
        return Pass(seat=outlook.seat)
    return Choose(seat=outlook.seat, action=action)


def _marks(action: Action) -> list[str]:
    return [action_mark(action)]


FIRST_ACTION = Decision(
    "first-action",
    "The first marker of a round",
    source="First Action",
    readings=["The early table has no Passengers and the later one no Buses, as published."],
)
# Counted in `rules.flow`.
RefereeRule(
    FIRST_ACTION,
    "rounds",
    "The app counts the rounds. On paper, put each round’s spent markers in a pile.",
    source="End of Round",
)
_FIRST_ROLL = Roll(
    FIRST_ACTION, "roll", "It rolls both dice, and uses the lower.", says="First action"
)
_EARLY = DiceTable[Action](
    FIRST_ACTION,
    "early",
    "Up to round {early_rounds}, the die picks from this table.",
    ("line", "bus", "start", "buildings", "vroom", "clock"),
    _NAMES,
    weights=LOWER_OF_TWO,
    says="The lower die, {face}, means {result} up to round {early_rounds}",
)
_LATE = DiceTable[Action](
    FIRST_ACTION,
    "late",
    "After round {early_rounds}, it picks from this one.",
    ("vroom", "start", "line", "buildings", "clock", "passengers"),
    _NAMES,
    weights=LOWER_OF_TWO,
    says="The lower die, {face}, means {result} after round {early_rounds}",
)
_NEXT_NUMBER = Rule(
    FIRST_ACTION,
    "next-number",
    "If that action is of no use, it tries the lower numbers and then the higher ones.",
    says="Trying lower numbers and then higher ones, it comes to {number}, {action}",
)


def _first_action(trace: Trace, outlook: Outlook) -> Action | None:
    face = min(_FIRST_ROLL.roll(trace, BOTH_DICE))
    table = _EARLY if outlook.position.round <= outlook.settings.early_rounds else _LATE
    rolled, faces = table.look_up(trace, face, _marks), table.faces(outlook.settings)
    tries = (*reversed(faces[:face]), *faces[face:])
    action = next((action for action in tries if is_relevant(trace, outlook, action)), None)
    if action and action != rolled:
        number = faces.index(action) + 1
        _NEXT_NUMBER.note(trace, _marks(action), number=number, action=_NAMES[action])
    if action:
        if action == rolled:
            sentence = "Its lower die, {face}, means {action} for a round’s first marker."
        elif is_free(outlook.position, rolled):
            sentence = "It rolled {rolled}, which is of no use to it, so it moves on to {action}."
        else:
            sentence = "It rolled {rolled}, which is taken, so it moves on to {action}."
        trace.sum_up(sentence, face=face, rolled=_NAMES[rolled], action=_NAMES[action])
    return action


class _Throw(NamedTuple):
    outlook: Outlook
    actions: list[Action]
    """Those that are of use, from the top."""
    primary: int
    secondary: int

    def counted(self, face: int) -> "_Pick | None":
        return _Pick(self.actions[face - 1]) if face <= len(self.actions) else None

    def first_without_marker(self, actions: Iterable[Action]) -> "_Pick | None":
        seat, position = self.outlook.seat, self.outlook.position
        free = (a for a in actions if a in self.actions and seat not in position.on(a))
        return next(map(_Pick, free), None)


class _Pick(NamedTuple):
    action: Action

    @property
    def name(self) -> str:
        return _NAMES[self.action]

    def marks(self) -> list[str]:
        return _marks(self.action)


LATER_ACTIONS = Decision("later-action", "Each later marker", source="Subsequent Actions")
_LATER_ROLL = Roll(LATER_ACTIONS, "roll", "It rolls both dice.", says="Next action")
_NUMBERED = PreferenceList[Outlook, Action](
    LATER_ACTIONS,
    "numbering",
    "It numbers the actions that are of use, from the top.",
    says={"": "Actions of use to it, from the top", "none": "No action is of use to it"},
)
_ALL_SEVEN = Rule(
    LATER_ACTIONS,
    "all-seven",
    "If all seven are of use, it leaves Passengers out.",
    says="All seven actions are of use and a die has six faces, so it skips Passengers",
)
_PICK = FirstThatApplies[_Throw, _Pick](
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
)
_TWO_MARKERS = Rule(
    LATER_ACTIONS,
    "two-markers",
    "With none of these before its second marker, it takes the topmost action that is of use, or "
    "else the topmost free one.",
    says={
        "useful": "It may not pass before its second marker, so it takes the first useful action "
        "from the top, {action}",
        "free": "It may not pass before its second marker, so it takes the first free action from "
        "the top, {action}",
    },
    ruling="The text would let it drop out, but the base rules demand two markers.",
)
_DROP_OUT = Rule(
    LATER_ACTIONS,
    "drop-out",
    "With none of these after that, it passes.",
    says="So it drops out for this round",
)


def _later_action(trace: Trace, outlook: Outlook) -> Action | None:
    primary, secondary = _LATER_ROLL.roll(trace, BOTH_DICE)
    actions = [action for action in ACTIONS if is_relevant(trace, outlook, action)]
    if len(actions) == len(ACTIONS):
        _ALL_SEVEN.note(trace)
        actions.remove("passengers")
    numbered = Options(actions, lambda a: f"{actions.index(a) + 1} {_NAMES[a]}", _marks)
    _NUMBERED.narrow(trace, outlook, numbered, case="" if actions else "none")
    pick = _PICK.attempt(trace, _Throw(outlook, actions, primary, secondary))
    if pick is None:
        return None
    face = primary if primary <= len(actions) else secondary
    if face <= len(actions):
        sentence = "Its roll of {face} picks {action} from the {useful} actions of use to it."
        if len(actions) == 1:
            sentence = "Its roll of 1 picks {action}, the only action of use to it."
    else:
        sentence = "Both dice are too high to pick a useful action, so it falls back on {action}."
    trace.sum_up(sentence, face=face, action=pick.name, useful=len(actions))
    return pick.action


def _compulsory_action(trace: Trace, outlook: Outlook) -> Action:
    free = free_actions(outlook.position)
    useful = [action for action in free if not IRRELEVANT.against(trace, outlook, action)]
    action, case = (useful[0], "useful") if useful else (free[0], "free")
    _TWO_MARKERS.note(trace, _marks(action), case=case, action=_NAMES[action])
    trace.sum_up(
        "It may not pass before its second marker, so it takes the topmost {case} action.",
        case=case,
    )
    return action
