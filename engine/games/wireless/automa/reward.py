"""The Signals and the bonus that a new station brings in."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.facts import NO, YES
from engine.core.rule_sheet import Alternative, Ask, Decision, FirstThatApplies, Rule, Trace
from engine.games.wireless import facts
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Reward
from engine.games.wireless.sheet import as_bonus
from engine.games.wireless.terms import (
    SIGNALS_IF_EMPTY,
    SIGNALS_IF_OCCUPIED,
    Bonus,
    location_mark,
    track_mark,
)


class _Signals(NamedTuple):
    number: int
    mark: str
    """The mark of what settled the number."""

    def marks(self) -> list[str]:
        return [self.mark]


class _Site(NamedTuple):
    """The Location of a new station."""

    outlook: Outlook
    location: int
    bonus: Bonus | None
    track: int
    left: int
    """The Signals on that Progress track."""

    @property
    def bonus_name(self) -> str:
        return (self.bonus or "").title()

    def signals(self, number: int, *, when: object = True) -> _Signals | None:
        return _Signals(number, location_mark(self.location)) if when else None


def _rest_of_track(trace: Trace, it: _Site) -> _Signals | None:
    # With so few left, it makes no difference whether the Location was empty.
    return _Signals(it.left, track_mark(it.track)) if it.left <= SIGNALS_IF_OCCUPIED else None


def _told_occupied(trace: Trace, it: _Site) -> _Signals | None:
    if it.outlook.settings.marks_every_location:
        return None
    mark = location_mark(it.location)
    choices = [Choice(value=YES, label="Yes", mark=mark), Choice(value=NO, label="No, it is empty")]
    answer = _OCCUPIED.ask(trace, choices, marks=(mark,), location=it.location)
    return it.signals(SIGNALS_IF_OCCUPIED, when=answer == YES)


REWARD = Decision(
    "reward",
    "What a new station brings",
    source="Installation",
    readings=[
        f"Only a neutral token cuts a starting station’s Signals to {SIGNALS_IF_OCCUPIED}. "
        "Later, any piece does."
    ],
)
_TRACK = Rule(
    REWARD,
    "track",
    "Signals move to its Ready area from the Progress track with the Location’s reward icon.",
    says="Its new station is for Location {location}, whose reward icon is that of Progress "
    "track {track}",
)
_SIGNALS = FirstThatApplies[_Site, _Signals](
    REWARD,
    "signals",
    "The first of these that applies says how many.",
    Alternative(
        "short-track",
        f"It gets all that the track has, if that is {SIGNALS_IF_OCCUPIED} or fewer.",
        _rest_of_track,
        says="That track has {it.left:#Signal} left, and gives what it has",
        marks=_Signals.marks,
        ruling="The text does not foresee a track that runs short.",
    ),
    Alternative(
        "neutral-token",
        f"It gets {SIGNALS_IF_OCCUPIED} if a neutral token is on the Location.",
        lambda trace, it: it.signals(
            SIGNALS_IF_OCCUPIED, when=it.outlook.sheet.has_neutral_token(it.location)
        ),
        says="A neutral token lies on every {it.bonus_name} Location: {result.number} Signals",
        marks=_Signals.marks,
        source="The Automa’s starting stations",
        house_rules=["difficulty", "neutral_on_flags"],
    ),
    Alternative(
        "starting",
        f"It gets {SIGNALS_IF_EMPTY} for any other starting station, whatever else is there.",
        lambda trace, it: it.signals(SIGNALS_IF_EMPTY, when=it.outlook.is_setup),
        says="No neutral token is there: {result.number} Signals",
        marks=_Signals.marks,
        source="The Automa’s starting stations",
    ),
    Alternative(
        "own-signal",
        f"It gets {SIGNALS_IF_OCCUPIED} if one of its own Signals is there.",
        lambda trace, it: it.signals(
            SIGNALS_IF_OCCUPIED, when=it.outlook.sheet.signals_at(it.outlook.position, it.location)
        ),
        says="One of its own Signals is there: {result.number} Signals",
        marks=_Signals.marks,
    ),
    Alternative(
        "marked",
        f"It gets {SIGNALS_IF_OCCUPIED} if you have marked a piece of yours there.",
        lambda trace, it: it.signals(
            SIGNALS_IF_OCCUPIED, when=it.location in it.outlook.position.marked
        ),
        says="A piece of yours is there: {result.number} Signals",
        marks=_Signals.marks,
    ),
    Alternative(
        "occupied",
        f"It gets {SIGNALS_IF_OCCUPIED} if anything else was there.",
        _told_occupied,
        says="It was not empty: {result.number} Signals",
        marks=_Signals.marks,
        house_rules=["marks_every_location"],
    ),
    Alternative(
        "empty",
        f"It gets {SIGNALS_IF_EMPTY} for an empty Location.",
        lambda trace, it: it.signals(SIGNALS_IF_EMPTY),
        says="It was empty: {result.number} Signals",
        marks=_Signals.marks,
    ),
)
_OCCUPIED = Ask(
    REWARD,
    "was-occupied",
    "You say whether the Location was empty, if the app knows of no piece there.",
    says="Its new station goes on Location {location}. Is any other piece there?",
)


class _Offer(NamedTuple):
    outlook: Outlook
    has_bonus: bool


def _by_the_rulebook(trace: Trace, it: _Offer) -> bool | None:
    # A guide asks nothing once the game is under way.
    read = it.outlook.sheet.value if it.outlook.position.is_guide else it.outlook.once
    return {YES: True, NO: False}.get(read(facts.INSTALLATION_BONUS) or "")


_GAINS_BONUS = FirstThatApplies[_Offer, bool](
    REWARD,
    "bonus",
    "The first of these that applies says whether it gains a bonus.",
    Alternative(
        "none",
        "A Location without a bonus gives none.",
        lambda trace, it: None if it.has_bonus else False,
        says="The Location has no bonus for it",
    ),
    Alternative(
        "starting",
        "A starting station gains its Location’s bonus.",
        lambda trace, it: True if it.outlook.is_setup else None,
        says="It gains the Location’s bonus",
        source="The Automa’s starting stations",
    ),
    Alternative(
        "denied",
        "A house rule can deny the bonus to an Installation.",
        lambda trace, it: None if it.outlook.settings.installation_bonus else False,
        says="By your house rule an Installation gains no bonus",
        house_rules=["installation_bonus"],
    ),
    Alternative(
        "rulebook",
        "What you have told the sheet from your rulebook holds for an Installation.",
        _by_the_rulebook,
        says="Your sheet says whether an Installation gains the bonus",
    ),
    Alternative(
        "installation",
        "Otherwise an Installation gains it too.",
        lambda trace, it: True,
        says="It gains the Location’s bonus",
        ruling="The paragraph on Installation names no bonus, but the text stresses what the "
        "numbered Locations give.",
    ),
)
_SUMMARIES = {
    "short-track": "The track of Location {it.location} has only {signals:#Signal} left.",
    "neutral-token": "A neutral token on Location {it.location} cuts its Signals to {signals}.",
    "starting": "With no neutral token there, Location {it.location} brings all {signals} Signals.",
    "own-signal": "Its own Signal on Location {it.location} cuts its Signals to {signals}.",
    "marked": "Your piece on Location {it.location} cuts its Signals to {signals}.",
    "occupied": "Location {it.location} was not empty, which cuts its Signals to {signals}.",
    "empty": "Location {it.location} was empty, so it brings all {signals} Signals.",
}


def gains_bonus(trace: Trace, outlook: Outlook, has_bonus: bool) -> bool:
    return _GAINS_BONUS.decide(trace, _Offer(outlook, has_bonus))


def reward(trace: Trace, outlook: Outlook, location: int) -> Reward:
    icon = facts.track(location, outlook.number(facts.TRACKS))
    outlook.together([facts.bonus(location), icon], f"What Location {location} shows")
    bonus, track = as_bonus(outlook.fact(facts.bonus(location))), outlook.number(icon)
    _TRACK.note(trace, [location_mark(location), track_mark(track)], location=location, track=track)
    outlook.fact(facts.signals(track))
    left = outlook.sheet.signals_on(outlook.position, track) or 0
    site = _Site(outlook, location, bonus, track, left)
    signals = _SIGNALS.decide(trace, site).number
    ground = trace.decided[-1].rpartition(".")[2]
    gained = bonus if gains_bonus(trace, outlook, bonus is not None) else None
    trace.sum_up(_SUMMARIES[ground], it=site, signals=signals)
    return Reward(seat=outlook.seat, track=track, signals=signals, bonus=gained)
