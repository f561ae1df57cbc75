"""Voyages: each Ship against the Pirates, summed segment by segment."""

from engine.core.chance import Fact
from engine.core.facts import NO
from engine.core.mind import Preference, highest, lowest
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.automa.icons import ships_in
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.moves import Dispatch, Sail
from engine.games.harbor.terms import SEGMENTS, TRADE_FACTOR, mark

_VARYING = range(100)


def dispatch(turn: Turn) -> Dispatch | None:
    number = turn.position.round
    if turn.fact(facts.voyage_in(number)) == NO:
        turn.mind.note(f"Round {number} has no Voyage")
        return None
    turn.mind.note(f"Round {number} has a Voyage, and every docked Ship goes", clause="dispatch")
    return Dispatch(seat=turn.seat)


def sail(turn: Turn) -> Sail:
    dock, mind = _next_dock(turn), turn.mind
    strength = turn.position.ship(dock).strength
    pirates: tuple[int, ...] = ()
    for segment in SEGMENTS:
        met = turn.position.pirates[segment - 1 : segment]
        pirates += met or (_printed(turn, facts.pirates(segment)),)
        total, marks = sum(pirates), [mark("segment", segment)]
        working = f"{' + '.join(map(str, pirates))} = {total}" if segment > 1 else total
        duel = f"Segment {segment}: Strength {strength} against Pirates {working}"
        if strength < total:
            mind.note(f"{duel}. Weaker, so it goes home unharmed", marks, clause="weaker")
            return Sail(seat=turn.seat, dock=dock, pirates=pirates)
        if strength == total:
            mind.note(f"{duel}. Equal, so it trades", marks, clause="equal")
            break
        if segment < SEGMENTS[-1]:
            mind.note(f"{duel}. Stronger, so it sails on", marks, clause="stronger")
            continue
        trades = turn.fact(facts.LAST_SEGMENT) == facts.TRADES
        outcome = "it trades there" if trades else "it returns with nothing"
        text = f"{duel}. Stronger, with no segment left: by the sheet, {outcome}"
        mind.note(text, marks, ruling=True, clause="third segment")
        if not trades:
            return Sail(seat=turn.seat, dock=dock, pirates=pirates)
    reward = _printed(turn, facts.reward(segment))
    prestige = TRADE_FACTOR * reward
    mind.note(f"{TRADE_FACTOR} × {reward} Prestige makes {prestige}", marks, clause="trade")
    return Sail(seat=turn.seat, dock=dock, segment=segment, prestige=prestige, pirates=pirates)


def _next_dock(turn: Turn) -> int:
    position, docks = turn.position, turn.position.waiting_docks()
    if not docks:
        raise IllegalMoveError("None of its Ships is waiting to sail.")
    waiting = ships_in(position, "Waiting to sail", docks)
    order = turn.fact(facts.SHIP_ORDER) if len(docks) > 1 else "dock"
    best = highest if order in ("strongest", "largest") else lowest
    preferences: list[Preference[int]] = [lowest("dock number", float)]
    if order in ("strongest", "weakest"):
        preferences.insert(0, best("Strength", lambda dock: position.ship(dock).strength))
    elif order in ("largest", "smallest"):
        preferences.insert(0, best("size", lambda dock: position.ship(dock).card.size))
    return turn.mind.choose(waiting, *preferences)


def _printed(turn: Turn, fact: Fact) -> int:
    if turn.fact(fact) == facts.VARIES:
        return int(turn.mind.chance.ask(fact.text, _VARYING))
    return turn.number(fact)
