"""The automa's turn: the top Action tile, and whether its action can be carried out."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.rule_sheet import Condition, Decision, Draw, Rule, Trace, Vetoes
from engine.core.rule_sheet.clause import OURS
from engine.errors import IllegalMoveError
from engine.games.wireless import facts
from engine.games.wireless.automa import installation, sending, tycoons, words
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import ActionMove, Idle
from engine.games.wireless.rules.actions import obstacle
from engine.games.wireless.terms import ACTIONS, SENDING_SIDE, Action, stack_mark


class _Turn(NamedTuple):
    trace: Trace
    outlook: Outlook

    def nothing_to_come_has_effect(self) -> bool:
        trace, outlook = self
        remade = outlook.settings.stack(outlook.settings.remade_stack)
        stacks = [*outlook.position.stacks.values(), remade]
        return all(
            obstacle(outlook.sheet, outlook.position, action)
            or _PASSED_OVER.against(trace, outlook, action)
            for action in ACTIONS
            if any(stack.get(action) for stack in stacks)
        )


ACTION_TILE = Decision(
    "action",
    "Its turn",
    source="The Automa’s turn",
    readings=[
        "The text’s table of stacks has lost its headings. We read them as Installation, "
        "Transmission, Modulation and Funding, and house rules can change the numbers.",
        "A stack is made again as often as the stacks run out.",
    ],
)
# `rules.flow.restock` makes the stack again.
_STACK = Rule(
    ACTION_TILE,
    "stack",
    "It uses up four shuffled Action stacks from left to right, and then stack {remade_stack} "
    "is made again. "
    "Their numbers of Installation, Transmission, Modulation and Funding tiles are {stack_a} in A, "
    "{stack_b} in B, {stack_c} in C and {stack_d} in D.",
    says="Stack {group} is the leftmost with a tile",
    source="The Automa’s Action stacks",
    fixed="Without a tile it has no action. Its house rules change the stacks.",
)
_TOP_TILE = Draw(
    ACTION_TILE,
    "tile",
    "Each turn it reveals the top tile, takes that one action and discards the tile.",
    says="Top Action tile of stack {group}",
)
_IMPOSSIBLE = Condition[str | None](
    ACTION_TILE,
    "impossible",
    "An action is impossible without the station, Installation tile or Credit token that it needs.",
    lambda obstacle: obstacle is not None,
    says="{action} has no effect: {it}",
    ruling="It has no effect, and the turn is over.",
    fixed="It cannot use a piece that it does not have.",
)
_PASSED_OVER = Vetoes[Outlook, Action](
    ACTION_TILE,
    "passed-over",
    "A variant may name other cases in which an action counts as impossible.",
    option_name=str.title,
    vocabulary=words.ACTION,
    source=OURS,
)
_AGAIN = Rule(
    ACTION_TILE,
    "again",
    "A house rule can have it reveal the next tile instead.",
    says="By your house rule it reveals the next tile",
    house_rules=["reveal_again"],
    fixed="Its house rule is its switch.",
)
_NO_MORE = Condition[_Turn](
    ACTION_TILE,
    "no-more",
    "Even then it stops once no tile to come could have an effect.",
    _Turn.nothing_to_come_has_effect,
    says="No tile to come would have an effect, so it reveals no more",
    ruling="It would otherwise reveal tiles for ever.",
    fixed="It would otherwise reveal tiles for ever.",
)


def take_turn(trace: Trace, outlook: Outlook) -> ActionMove:
    action = _reveal(trace, outlook)
    if action == "installation" and outlook.position.stations_left:
        outlook.fact(facts.LOWEST_STATION)
    lack = obstacle(outlook.sheet, outlook.position, action)
    is_impossible = _IMPOSSIBLE.holds(trace, lack, action=action)
    if is_impossible or not _PASSED_OVER.allow(trace, outlook, action):
        lack = lack or "its variant passes that over here"
        again = outlook.settings.reveal_again and not _NO_MORE.holds(trace, _Turn(trace, outlook))
        if again:
            _AGAIN.note(trace)
        trace.sum_up("It drew {action:cap}, but {lack}.", action=action, lack=lack)
        return Idle(seat=outlook.seat, action=action, again=again)
    match action:
        case "installation":
            return installation.install(trace, outlook)
        case "transmission" | "modulation":
            return sending.send(trace, outlook, SENDING_SIDE[action])
        case "funding":
            return tycoons.fund(trace, outlook)


def _reveal(trace: Trace, outlook: Outlook) -> Action:
    group, stack = outlook.position.group, outlook.position.stack
    if not stack:
        raise IllegalMoveError("Its Action stacks are empty.")
    _STACK.note(trace, [stack_mark(group)], group=group)
    tiles = [Choice(value=a, label=a.title(), count=stack[a]) for a in ACTIONS if a in stack]
    (drawn,) = _TOP_TILE.draw(trace, tiles, group=group)
    return next(action for action in ACTIONS if action == drawn)
