"""Voyages: each Ship against the Pirates, summed segment by segment."""

from collections.abc import Callable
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
    Trace,
    least,
    most,
)
from engine.core.rule_sheet.amounts import Amount
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.automa.card_words import DOCKED_SHIP, TRADE, Trade
from engine.games.harbor.automa.docks import ship_options
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.moves import Dispatch, Sail
from engine.games.harbor.rules.options import trade_prestige
from engine.games.harbor.terms import SEGMENTS, mark

_Course = Literal["returns", "trades", "sails-on"]


def _strength(it: Outlook, dock: int) -> int:
    return it.position.ship(dock).strength


def _size(it: Outlook, dock: int) -> int:
    return it.position.ship(dock).card.size


def _goes_first(which: str) -> Callable[[Outlook], bool]:
    """Return whether the player's rulebook sends that Ship first."""
    return lambda it: it.fact(facts.SHIP_ORDER) == which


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

    @property
    def is_last(self) -> bool:
        return self.segment == SEGMENTS[-1]

    @property
    def outruns_the_board(self) -> bool:
        return self.lead > 0 and self.is_last

    @property
    def why_home(self) -> str:
        if self.outruns_the_board and self.outlook.sheet.value(facts.LAST_SEGMENT) == "returns":
            return "Stronger, with no segment left: by the sheet,"
        return "No other clause applies, so"

    def fate(self, course: _Course, *, when: bool = True) -> _Fate | None:
        return _Fate(course, self.segment) if when else None


def _spare(
    name: str, rule: str, course: _Course, test: Callable[[_Encounter], bool]
) -> Alternative[_Encounter, _Fate]:
    return Alternative(
        name,
        f"{rule}.",
        lambda trace, it: it.fate(course, when=test(it)),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. " + rule,
        marks=_Fate.marks,
    )


_SPARES = [
    _spare(
        "one-short", "A Ship that is weaker by 1 trades there", "trades", lambda it: it.lead == -1
    ),
    _spare(
        "one-over", "A Ship that is stronger by 1 trades there", "trades", lambda it: it.lead == 1
    ),
    _spare(
        "before-defeat",
        "A stronger Ship trades there if it would be weaker at the next segment",
        "trades",
        lambda it: not it.is_last and 0 < it.lead < it.outlook.pirates(it.segment + 1),
    ),
    _spare("at-once", "A stronger Ship trades there", "trades", lambda it: it.lead > 0),
    _spare(
        "third",
        "A Ship that is still stronger at the third segment trades there, whatever your rulebook "
        "says",
        "trades",
        lambda it: it.outruns_the_board,
    ),
    _spare(
        "equal-sails-on",
        "An equal Ship sails on, but never beyond the third segment",
        "sails-on",
        lambda it: it.lead == 0 and not it.is_last,
    ),
]

VOYAGE = Decision("voyage", "Voyages", source="Voyages")
# `rules.flow.settle` brings the Ships back.
DISPATCH = Condition[Outlook](
    VOYAGE,
    "dispatch",
    "Before each Voyage it dispatches every docked Ship. Afterwards all of them go straight back "
    "to their cards, and spend no turn sailing home.",
    lambda it: it.fact(facts.voyage_in(it.position.round)) == YES,
    says="Round {it.position.round} has a Voyage, and every docked Ship goes",
    otherwise="Round {it.position.round} has no Voyage",
)
ORDER = PreferenceList[Outlook, int](
    VOYAGE,
    "order",
    "Its Ships sail one by one, in the order that your rulebook gives any player’s.",
    most(
        "strongest",
        "Prefers the highest Strength, if that is the order",
        _strength,
        when=_goes_first("strongest"),
        says="Prefers the highest Strength",
    ),
    least(
        "weakest",
        "Prefers the lowest Strength, if that is the order",
        _strength,
        when=_goes_first("weakest"),
        says="Prefers the lowest Strength",
    ),
    most(
        "largest",
        "Prefers the largest size, if that is the order",
        _size,
        when=_goes_first("largest"),
        says="Prefers the largest size",
    ),
    least(
        "smallest",
        "Prefers the smallest size, if that is the order",
        _size,
        when=_goes_first("smallest"),
        says="Prefers the smallest size",
    ),
    least("first-dock", "Prefers the lowest dock number", lambda it, dock: dock),
    vocabulary=DOCKED_SHIP,
    says="Waiting to sail",
)
ENCOUNTER = FirstThatApplies[_Encounter, _Fate](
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
        lambda trace, it: it.fate("sails-on", when=it.lead > 0 and not it.is_last),
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. Stronger, "
        "so it sails on",
        marks=_Fate.marks,
    ),
    Alternative(
        "third-trades",
        "A Ship that is still stronger at the third segment trades there, if your rulebook says "
        "so.",
        lambda trace, it: it.fate(
            "trades",
            when=it.outruns_the_board and it.outlook.fact(facts.LAST_SEGMENT) == facts.TRADES,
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
        says="Segment {it.segment}: Strength {it.strength} against Pirates {it.working}. "
        "{it.why_home} it returns with nothing",
        marks=_Fate.marks,
        ruling="This is the other answer that you can give.",
        fixed="The Ship must end its Voyage somehow.",
    ),
    spares=_SPARES,
    ruling="The Pirates so far are the sum up to and including the Ship’s segment.",
)
TRADING = Amount[Trade](
    VOYAGE,
    "trade",
    "A trade gives it the segment’s Prestige × {trade_factor}, and no Coins. The segment’s "
    "leftmost Demand tile is discarded.",
    vocabulary=TRADE,
    says="{trade_factor} × {reward} Prestige makes {prestige}",
)
_VARIES = Ask(
    VOYAGE,
    "varies",
    "If a segment’s Pirates or Prestige vary, you say what they are this time.",
    says="{question}",
)


def dispatch(trace: Trace, outlook: Outlook) -> Dispatch | None:
    if is_skipped(trace, DISPATCH) or not DISPATCH.holds(trace, outlook):
        return None
    always = "" if is_changed(trace.settings, DISPATCH) else "always "
    trace.sum_up("This round has a Voyage, and it {always}sends every docked Ship.", always=always)
    return Dispatch(seat=outlook.seat)


def sail(trace: Trace, outlook: Outlook) -> Sail:
    position, dock = outlook.position, _next_dock(trace, outlook)
    pirates: tuple[int, ...] = ()
    for segment in SEGMENTS:
        met = position.pirates[segment - 1 : segment]
        pirates += met or (_printed(trace, outlook, facts.pirates(segment)),)
        encounter = _Encounter(outlook, position.ship(dock).strength, pirates)
        fate = ENCOUNTER.decide(trace, encounter)
        if fate.course != "sails-on":
            break
    if fate.course != "trades":
        _sum_up(trace, encounter, fate)
        return Sail(seat=outlook.seat, dock=dock, pirates=pirates)
    reward = _printed(trace, outlook, facts.reward(segment))
    prestige = prestige_of(trace, Trade(outlook, dock, segment, reward))
    _sum_up(trace, encounter, fate)
    return Sail(seat=outlook.seat, dock=dock, segment=segment, prestige=prestige, pirates=pirates)


def prestige_of(trace: Trace, trade: Trade) -> int:
    usual = trade_prestige(trade.reward, trade.outlook.settings.trade_factor)
    marks = _Fate("trades", trade.segment).marks()
    return TRADING.given(trace, trade, usual, marks, reward=trade.reward, prestige=usual)


def _sum_up(trace: Trace, it: _Encounter, fate: _Fate) -> None:
    if is_changed(trace.settings, ENCOUNTER):
        end = "trades" if fate.course == "trades" else "turns back"
        sentence = (
            "With a Strength of {it.strength} against Pirates of {pirates}, it "
            + end
            + " at segment {it.segment} under its variant."
        )
    elif it.lead < 0:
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
    return ORDER.choose(trace, outlook, ship_options(position, docks))


def _printed(trace: Trace, outlook: Outlook, fact: Fact) -> int:
    if outlook.fact(fact) == facts.VARIES:
        trace.reached.append(_VARIES.id)
    return outlook.amount(fact)
