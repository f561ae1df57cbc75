"""Small Bus positions, and asking the automa about them.

Junctions are written as numbers here: the line "16 20 25" is J16, J20, J25.
"""

from typing import NamedTuple

from engine.core.chance import Chance
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.games.bus.moves import LayStreet
from engine.games.bus.position import Company
from engine.storage.boards import game_on
from tests.playing import game_of

GAME = game_of("bus")
CITY = GAME.city


def junctions(numbers):
    return tuple(f"J{int(number):02}" for number in numbers.split())


def street(start, to, seat="green", via=None):
    return LayStreet(seat=seat, start=f"J{start:02}", to=f"J{to:02}", via=via and f"J{via:02}")


def zones(*numbers, kind="pub", but=""):
    """Buildings on all the spots of these zones."""
    return {s.id: kind for s in CITY.spots.values() if s.zone in numbers and s.id not in but}


def table(phase, *, seats=4, humans="red", passengers="", slots=None, **given):
    """Green, an automa, is to move in round 1. The clock is on house, so offices are next.

    A colour gives that seat's line; `buses`, `markers`, `score`, `held` (time stones) and
    `passed` give numbers by seat; any other name is a field of the position.
    """
    colours = GAME.colours[:seats]
    fields = {"buses": "buses", "markers": "markers", "score": "score"}
    fields |= {"held": "stones", "passed": "has_passed"}
    numbers = {field: given.pop(name, {}) for name, field in fields.items()}
    companies = {
        seat: Company(
            line=junctions(given.pop(seat, "")),
            **{field: values[seat] for field, values in numbers.items() if seat in values},
        )
        for seat in colours
    }
    slots = {action: (*taken.split(),) for action, taken in (slots or {}).items()}
    waiting = junctions(passengers)
    start = GAME.start([Seat(colour=c, automa=c not in humans) for c in colours], {})
    defaults = {"round": 1, "turn": "green", "left": int(phase != "choosing")}
    if phase not in ("choosing", "over", "first-buildings", "first-streets", "second-streets"):
        slots.setdefault(phase, (given.get("turn", "green"),))
        defaults["slot"] = 0
    position = start.but(
        phase=phase,
        companies=companies,
        slots=slots,
        passengers={junction: waiting.count(junction) for junction in waiting},
        **defaults | given,
    )
    return GAME.read_position(position.model_dump(mode="json"))


class Decision(NamedTuple):
    move: object
    reasons: list

    def reason(self, clause):
        return next(reason for reason in self.reasons if reason.clause.endswith(f".{clause}"))

    @property
    def clauses(self):
        return [reason.clause.rpartition(".")[2] for reason in self.reasons]


def decide(position, *dice, seed=0, **house_rules):
    """The automa's move with these dice, which the referee must accept."""
    game = game_on(GAME.board, house_rules) if house_rules else GAME
    trace = Trace(game.settings, Chance(str(seed), faces=dice))
    move = game.decide(position, trace)
    game.play(position, move)
    return Decision(move, trace.reasons)


def outcomes(position, field, *dice):
    """Every value that ties give one field of the move, so that no test passes by luck."""
    return {getattr(decide(position, *dice, seed=seed).move, field) for seed in range(24)}


def places(numbers):
    return set(junctions(numbers))


def play(position, *moves):
    for move in moves:
        position = GAME.play(position, move).position
    return position
