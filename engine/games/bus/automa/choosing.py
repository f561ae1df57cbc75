"""The automa's choice of actions."""

from collections.abc import Sequence

from engine.core.mind import Mind, Options
from engine.games.bus.automa.dice import BOTH_DICE
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.relevance import counts_on_a_new_bus, objection
from engine.games.bus.moves import Choose, Pass
from engine.games.bus.rules.choosing import free_actions, may_pass
from engine.games.bus.terms import ACTIONS, PHASE_NAMES, Action, action_mark

# By the face of the die.
_EARLY: tuple[Action, ...] = ("line", "bus", "start", "buildings", "vroom", "clock")
_LATE: tuple[Action, ...] = ("vroom", "start", "line", "buildings", "clock", "passengers")
_WHEN_OUT_OF_RANGE: tuple[Action, ...] = ("vroom", "line", "bus")


def choose_action(view: Outlook, mind: Mind) -> Choose | Pass:
    is_first = view.position.markers_placed(view.seat) == 0
    action = _first_action(view, mind) if is_first else _later_action(view, mind)
    if action is None and not may_pass(view.position, view.seat):
        action = _compulsory_action(view, mind)
    if action is None:
        mind.note("So it drops out for this round", clause="drop out")
        return Pass(seat=view.seat)
    return Choose(seat=view.seat, action=action)


def _first_action(view: Outlook, mind: Mind) -> Action | None:
    face = min(mind.roll("First action", BOTH_DICE))
    is_early = view.position.round <= view.settings.early_rounds
    table = _EARLY if is_early else _LATE
    rolled = table[face - 1]
    last_early = view.settings.early_rounds
    rounds = f"up to round {last_early}" if is_early else f"from round {last_early + 1} on"
    text = f"The lower die, {face}, means {PHASE_NAMES[rolled]} {rounds}"
    mind.note(text, [action_mark(rolled)], clause="first action")
    for action in (*reversed(table[:face]), *table[face:]):
        if _is_relevant(view, mind, action):
            if action != rolled:
                text = "Trying lower numbers and then higher ones, it comes to"
                text = f"{text} {table.index(action) + 1}, {PHASE_NAMES[action]}"
                mind.note(text, [action_mark(action)], clause="next action")
            return action
    return None


def _later_action(view: Outlook, mind: Mind) -> Action | None:
    dice = mind.roll("Next action", BOTH_DICE)
    relevant = [action for action in ACTIONS if _is_relevant(view, mind, action)]
    if len(relevant) == len(ACTIONS):
        mind.note(
            "All seven actions are of use and a die has six faces, so it skips Passengers",
            clause="all relevant",
        )
        relevant.remove("passengers")
    title = "Actions of use to it, from the top" if relevant else "No action is of use to it"
    mind.narrow(_numbered(title, relevant))
    for die, face in zip(("primary", "secondary"), dice, strict=True):
        if face <= len(relevant):
            action = relevant[face - 1]
            mind.note(
                f"The {die} {face} is {PHASE_NAMES[action]}", [action_mark(action)], clause=die
            )
            return action
        mind.note(f"The {die} {face} is too high for that list", clause="out of range")
    for action in _WHEN_OUT_OF_RANGE:
        if action in relevant and view.seat not in view.position.on(action):
            text = "Of Vroom, Line Expansion and Buses, the first of use without its marker"
            mind.note(f"{text} is {PHASE_NAMES[action]}", [action_mark(action)], clause="fallback")
            return action
    mind.note("Vroom, Line Expansion and Buses each have its marker or are of no use")
    return None


def _compulsory_action(view: Outlook, mind: Mind) -> Action:
    free = free_actions(view.position)
    relevant = [action for action in free if objection(view, action) is None]
    action = (relevant or free)[0]
    mind.note(
        f"It may not pass before its second marker, so it takes the first "
        f"{'useful' if relevant else 'free'} action from the top, {PHASE_NAMES[action]}",
        [action_mark(action)],
        ruling=True,
        clause="two markers",
    )
    return action


def _is_relevant(view: Outlook, mind: Mind, action: Action) -> bool:
    if why := objection(view, action):
        text = f"Not {PHASE_NAMES[action]}: {why.text}"
        mind.note(text, [action_mark(action)], ruling=why.ruling, clause=why.clause)
    elif counts_on_a_new_bus(view.position, action):
        text = f"The next slot of {PHASE_NAMES[action]} is of use only because it expects"
        mind.note(f"{text} the bus maximum to rise", [action_mark(action)], clause="new bus")
    return why is None


def _numbered(title: str, actions: Sequence[Action]) -> Options[Action]:
    return Options(
        title,
        actions,
        lambda action: f"{actions.index(action) + 1} {PHASE_NAMES[action]}",
        lambda action: [action_mark(action)],
    )
