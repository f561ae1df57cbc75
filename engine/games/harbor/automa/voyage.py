"""Voyages: each Ship against the Pirates, summed segment by segment."""

from typing import Literal, NamedTuple

from engine.core.chance import Fact
from engine.core.facts import YES
from engine.core.rule_sheet import (
    Alternative,
    Ask,
    Condition,
    Decision,
    FirstThatApplies,
    PreferenceList,
    Rule,
    Trace,
    least,
    most,
)
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.automa.docks import ship_options
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.moves import Dispatch, Sail
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.options import trade_prestige
from engine.games.harbor.terms import SEGMENTS, TRADE_FACTOR, mark

_VARYING = range(100)
_Course = Literal["returns", "trades", "sails-on"]


class _Fleet(NamedTuple):
    position: HarborPosition
    order: str
    """Which Ship the player's rulebook sends first."""

    def strength(self, dock: int) -> int:
        return self.position.ship(dock).strength

    def size(self, dock: int) -> int:
        return self.position.ship(dock).card.size


class _Fate(NamedTuple):
    course: _Course
    segment: int

    def marks(self) -> list[str]:
        return [mark("segment", self.segment)]


class _Encounter(NamedTuple):
    outlook: Outlook
    strength: int
    pirates: tuple[int, ...]
    """The Pirates of each segment up to the Ship's."""

    @property
    def segment(self) -> int:
        return len(self.pirates)

    @property
    def lead(self) -> int:
        return self.strength - sum(self.pirates)

    @property
    def working(self) -> str:
        terms = " + ".join(map(str, self.pirates))
        return f"{terms} = {sum(self.pirates)}" if self.segment > 1 else terms

    def fate(self, course: _Course, *, when: bool = True) -> _Fate | None:
        return _Fate(course, self.segment) if when else None


VOYAGE = Decision("voyage", "Voyages", source="Voyages")
# `rules.flow.settle` brings the Ships back.
_DISPATCH = Condition[Outlook](
    VOYAGE,
    "dispatch",
    "Before each Voyage it dispatches every docked Ship. Afterwards all of them go straight back "
    "to their cards, and spend no turn sailing home.",
    lambda it: it.fact(facts.voyage_in(it.position.round)) == YES,
    says="Round {it.position.round} has a Voyage, and every docked Ship goes",
    otherwise="Round {it.position.round} has no Voyage",
)
_ORDER = PreferenceList[_Fleet, int](
    VOYAGE,
    "order",
    "Its Ships sail one by one, in the order that your rulebook gives any player’s.",
    most(
        "strongest",
        "Prefers the highest Strength, if that is the order",
        _Fleet.strength,
        when=lambda it: it.order == "strongest",
        says="Prefers the highest Strength",
    ),
    least(
        "weakest",
        "Prefers the lowest Strength, if that is the order",
        _Fleet.strength,
        when=lambda it: it.order == "weakest",
        says="Prefers the lowest Strength",
    ),
    most(
        "largest",
        "Prefers the largest size, if that is the order",
        _Fleet.size,
        when=lambda it: it.order == "largest",
        says="Prefers the largest size",
    ),
    least(
        "smallest",
        "Prefers the smallest size, if that is the order",
        _Fleet.size,
        when=lambda it: it.order == "smallest",
        says="Prefers the smallest size",
    ),
    least("first-dock", "Prefers the lowest dock number", lambda it, dock: dock),
    says="Waiting to sail",
)
_ENCOUNTER = FirstThatApplies[_Encounter, _Fate](
    VOYAGE,
    "segment",
    "At each segment, a Ship’s Strength meets the Pirates so far. The first of these applies.",
    Alternative(
        "weaker",
        "A weaker Ship goes back to its dock, without damage.",
        lambda trace, it: it.fate("returns", when=it.lead < 0),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. Weaker, "
        "so it goes home unharmed",
        marks=_Fate.marks,
    ),
    Alternative(
        "equal",
        "An equal Ship trades there.",
        lambda trace, it: it.fate("trades", when=it.lead == 0),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. Equal, "
        "so it trades",
        marks=_Fate.marks,
    ),
    Alternative(
        "stronger",
        "A stronger Ship sails on to the right, but never beyond the third segment.",
        lambda trace, it: it.fate("sails-on", when=it.segment < SEGMENTS[-1]),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. Stronger, "
        "so it sails on",
        marks=_Fate.marks,
    ),
    Alternative(
        "third-trades",
        "A Ship that is still stronger there trades, if your rulebook says so.",
        lambda trace, it: it.fate(
            "trades", when=it.outlook.fact(facts.LAST_SEGMENT) == facts.TRADES
        ),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. Stronger, "
        "with no segment left: by the sheet, it trades there",
        marks=_Fate.marks,
        ruling="The text leaves this to the base rules, so the app asks you once.",
    ),
    Alternative(
        "third-returns",
        "Otherwise it returns with nothing.",
        lambda trace, it: it.fate("returns"),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. Stronger, "
        "with no segment left: by the sheet, it returns with nothing",
        marks=_Fate.marks,
        ruling="This is the other answer that you can give.",
    ),
    ruling="The Pirates so far are the sum up to and including the Ship’s segment.",
)
_TRADE = Rule(
    VOYAGE,
    "trade",
    f"A trade gives it the segment’s Prestige × {TRADE_FACTOR}, and no Coins. The segment’s "
    "leftmost Demand tile is discarded.",
    says="{factor} × {reward} Prestige makes {prestige}",
)
_VARIES = Ask(
    VOYAGE,
    "varies",
    "If a segment’s Pirates or Prestige vary, you say what they are this time.",
    says="{question}",
)


def dispatch(trace: Trace, outlook: Outlook) -> Dispatch | None:
    if not _DISPATCH.holds(trace, outlook):
        return None
    trace.sum_up("This round has a Voyage, and it always sends every docked Ship.")
    return Dispatch(seat=outlook.seat)


def sail(trace: Trace, outlook: Outlook) -> Sail:
    position, dock = outlook.position, _next_dock(trace, outlook)
    pirates: tuple[int, ...] = ()
    for segment in SEGMENTS:
        met = position.pirates[segment - 1 : segment]
        pirates += met or (_printed(trace, outlook, facts.pirates(segment)),)
        encounter = _Encounter(outlook, position.ship(dock).strength, pirates)
        fate = _ENCOUNTER.decide(trace, encounter)
        if fate.course != "sails-on":
            break
    if fate.course != "trades":
        _sum_up(trace, encounter)
        return Sail(seat=outlook.seat, dock=dock, pirates=pirates)
    reward = _printed(trace, outlook, facts.reward(segment))
    prestige = trade_prestige(reward)
    _TRADE.note(trace, fate.marks(), factor=TRADE_FACTOR, reward=reward, prestige=prestige)
    _sum_up(trace, encounter)
    return Sail(seat=outlook.seat, dock=dock, segment=segment, prestige=prestige, pirates=pirates)


def _sum_up(trace: Trace, it: _Encounter) -> None:
    if it.lead < 0:
        sentence = (
            "Its Strength of {it.strength} loses to Pirates of {pirates} by segment {it.segment}."
        )
    elif it.lead == 0:
        sentence = "Its Strength of {it.strength} equals the Pirates up to segment {it.segment}."
    else:
        sentence = "Its Strength of {it.strength} beats all the Pirates, and no segment is left."
    trace.sum_up(sentence, it=it, pirates=sum(it.pirates))


def _next_dock(trace: Trace, outlook: Outlook) -> int:
    position, docks = outlook.position, outlook.position.waiting_docks()
    if not docks:
        raise IllegalMoveError("None of its Ships is waiting to sail.")
    order = outlook.fact(facts.SHIP_ORDER) if len(docks) > 1 else "dock"
    return _ORDER.choose(trace, _Fleet(position, order), ship_options(position, docks))


def _printed(trace: Trace, outlook: Outlook, fact: Fact) -> int:
    if outlook.fact(fact) == facts.VARIES:
        return int(_VARIES.ask(trace, _VARYING, question=fact.text, marks=fact.marks))
    return outlook.number(fact)
