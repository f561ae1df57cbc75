"""Legal moves at random, for self-play. The automa's score is counted; the player's is noise."""

from random import Random

from engine.games.wireless.moves import (
    DeclareEnd,
    Discard,
    EndTurn,
    Follow,
    Forgo,
    Fund,
    Idle,
    Install,
    Mark,
    Reward,
    Score,
    Send,
    WirelessMove,
)
from engine.games.wireless.position import (
    BonusDue,
    DiscardDue,
    GainDue,
    RewardDue,
    WirelessPosition,
)
from engine.games.wireless.rules import actions, scoring
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import LOCATIONS, SENDING_SIDE

# Around the 21 Action tiles, so that some games reach the rebuilt stack and some do not.
_LAST_ROUNDS = (15, 32)
_MARKS = 0.15
_MOST_POINTS = 200


def stand_in(sheet: Sheet, position: WirelessPosition, random: Random) -> WirelessMove:
    seat = position.turn
    if seat == position.player:
        return _for_the_player(sheet, position, random)
    match due := position.next_due:
        case BonusDue():
            return Follow(seat=seat)
        case RewardDue() | GainDue() if position.is_guide:
            return Follow(seat=seat)
        case RewardDue():
            track = sheet.track_of(due.location) or 1
            left = sheet.signals_on(position, track) or 0
            return Reward(seat=seat, track=track, signals=min(left, random.randint(2, 3)))
        case DiscardDue():
            return Discard(seat=seat)
        case GainDue():
            return Forgo(seat=seat, bonus=due.bonus)
    idle = Idle(seat=seat, action="installation" if due else min(position.stack))
    return random.choice(_opening_moves(sheet, position) or [idle])


def _opening_moves(sheet: Sheet, position: WirelessPosition) -> list[WirelessMove]:
    """Return each way to begin the automa's turn with effect, or to place a starting station."""
    seat, side = position.turn, actions.next_side(sheet, position)
    installs = [Install(seat=seat, location=tile) for tile in position.face_down_of(side)]
    if position.due:
        return [*installs]
    moves: list[WirelessMove] = []
    for action in sorted(position.stack):
        if actions.obstacle(sheet, position, action):
            continue
        if side := SENDING_SIDE.get(action):
            moves += [Send(seat=seat, location=tile) for tile in position.laid_of(side)]
        else:
            moves += installs if action == "installation" else [Fund(seat=seat)]
    return moves


def _for_the_player(sheet: Sheet, position: WirelessPosition, random: Random) -> WirelessMove:
    seat = position.player
    if position.phase == "scoring":
        own = Score(seat=seat, player=random.randint(0, _MOST_POINTS), automa={})
        return scoring.completed(sheet, position, own)
    if position.turns_left is None and position.round >= random.randint(*_LAST_ROUNDS):
        return DeclareEnd(seat=seat, by=random.choice(("player", "automa")))
    if random.random() < _MARKS:
        location = random.choice(LOCATIONS)
        return Mark(seat=seat, location=location, occupied=location not in position.marked)
    return EndTurn(seat=seat)
