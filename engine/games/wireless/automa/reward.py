"""The Signals and the bonus that a new station brings in."""

from typing import NamedTuple

from engine.core.chance import Choice
from engine.core.facts import NO, YES
from engine.core.rule_sheet import Alternative, Ask, Decision, FirstThatApplies, Rule, Trace
from engine.core.rule_sheet.amounts import Amount
from engine.core.rule_sheet.retelling import is_changed
from engine.core.sentences import blanks
from engine.games.wireless import facts
from engine.games.wireless.automa import words
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Reward
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import as_bonus
from engine.games.wireless.terms import (
    MOST_SIGNALS,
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

    @property
    def rules(self) -> WirelessSettings:
        return self.outlook.settings

    @property
    def has_neutral_token(self) -> bool:
        return self.outlook.sheet.has_neutral_token(self.location)

    def signals(self, number: int, *, when: object = True) -> _Signals | None:
        return _Signals(number, location_mark(self.location)) if when else None


def _rest_of_track(trace: Trace, it: _Site) -> _Signals | None:
    # With so few left, it makes no difference whether the Location was empty.
    return _Signals(it.left, track_mark(it.track)) if it.left <= it.rules.short_track else None


def _told_occupied(trace: Trace, it: _Site) -> _Signals | None:
    if it.outlook.settings.marks_every_location:
        return None
    mark = location_mark(it.location)
    choices = [Choice(value=YES, label="Yes", mark=mark), Choice(value=NO, label="No, it is empty")]
    answer = _OCCUPIED.ask(trace, choices, marks=(mark,), location=it.location)
    return it.signals(it.rules.occupied_signals, when=answer == YES)


REWARD = Decision(
    "reward",
    "What a new station brings",
    source="Installation",
    readings=["Only a neutral token cuts a starting station’s Signals. Later, any piece does."],
)
_TRACK = Rule(
    REWARD,
    "track",
    "Signals move to its Ready area from the Progress track with the Location’s reward icon.",
    says="Its new station is for Location {location}, whose reward icon is that of Progress "
    "track {track}",
    fixed="The clauses after it say how many, which may be none.",
)
SIGNALS = FirstThatApplies[_Site, _Signals](
    REWARD,
    "signals",
    "The first of these that applies says how many.",
    Alternative(
        "short-track",
        "It gets all that the track has, if that is {short_track} or fewer.",
        _rest_of_track,
        says="That track has {it.left:#Signal} left, and gives what it has",
        marks=_Signals.marks,
        ruling="The text does not foresee a track that runs short.",
    ),
    Alternative(
        "neutral-token",
        "It gets {neutral_signals} if a neutral token is on the Location.",
        lambda trace, it: it.signals(it.rules.neutral_signals, when=it.has_neutral_token),
        says="A neutral token lies on every {it.bonus_name} Location: {result.number:#Signal}",
        marks=_Signals.marks,
        source="The Automa’s starting stations",
        house_rules=["difficulty", "neutral_on_flags"],
    ),
    Alternative(
        "starting",
        "It gets {starting_signals} for any other starting station, whatever else is there.",
        lambda trace, it: it.signals(it.rules.starting_signals, when=it.outlook.is_setup),
        says="{starting}: {result.number:#Signal}",
        marks=_Signals.marks,
        source="The Automa’s starting stations",
    ),
    Alternative(
        "own-signal",
        "It gets {own_piece_signals} if one of its own Signals is there.",
        lambda trace, it: it.signals(
            it.rules.own_piece_signals,
            when=it.outlook.sheet.signals_at(it.outlook.position, it.location),
        ),
        says="One of its own Signals is there: {result.number:#Signal}",
        marks=_Signals.marks,
    ),
    Alternative(
        "marked",
        "It gets {occupied_signals} if you have marked a piece of yours there.",
        lambda trace, it: it.signals(
            it.rules.occupied_signals, when=it.location in it.outlook.position.marked
        ),
        says="A piece of yours is there: {result.number:#Signal}",
        marks=_Signals.marks,
    ),
    Alternative(
        "occupied",
        "It gets {occupied_signals} if anything else was there.",
        _told_occupied,
        says="It was not empty: {result.number:#Signal}",
        marks=_Signals.marks,
        house_rules=["marks_every_location"],
    ),
    Alternative(
        "empty",
        "Otherwise it gets {empty_signals}, as for an empty Location.",
        lambda trace, it: it.signals(it.rules.empty_signals),
        says="{otherwise}: {result.number:#Signal}",
        marks=_Signals.marks,
        fixed="One of them must apply. Its house rule may be 0.",
    ),
)
AMOUNT = Amount[words.NewStation](
    REWARD,
    "amount",
    f"It takes that many, but no more than the track has, and at most {MOST_SIGNALS}.",
    vocabulary=words.NEW_STATION,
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
    if it.outlook.is_setup:
        return None
    # A guide asks nothing once the game is under way.
    read = it.outlook.sheet.value if it.outlook.position.is_guide else it.outlook.once
    return {YES: True, NO: False}.get(read(facts.INSTALLATION_BONUS) or "")


_GAINS_BONUS = FirstThatApplies[_Offer, bool](
    REWARD,
    "bonus",
    "The first of these that applies says whether it gains a bonus. If none does, it gains none.",
    Alternative(
        "none",
        "A Location without a bonus gives none.",
        lambda trace, it: None if it.has_bonus else False,
        says="The Location has no bonus for it",
        fixed="There is nothing to gain.",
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
        lambda trace, it: (
            None if it.outlook.is_setup or it.outlook.settings.installation_bonus else False
        ),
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
        "An Installation gains its Location’s bonus.",
        lambda trace, it: None if it.outlook.is_setup else True,
        says="It gains the Location’s bonus",
        ruling="The paragraph on Installation names no bonus, but the text stresses what the "
        "numbered Locations give.",
    ),
)
_VARIED = "Under its changed rules, Location {it.location} brings {signals:#Signal}."
_SUMMARIES = {
    "short-track": "The track of Location {it.location} has only {signals:#Signal} left.",
    "neutral-token": "A neutral token on Location {it.location} cuts its Signals to {signals}.",
    "starting": "With no neutral token there, Location {it.location} brings all {signals} Signals.",
    "own-signal": "Its own Signal on Location {it.location} cuts its Signals to {signals}.",
    "marked": "Your piece on Location {it.location} cuts its Signals to {signals}.",
    "occupied": "Location {it.location} was not empty, which cuts its Signals to {signals}.",
    "empty": "Location {it.location} was empty, so it brings all {signals} Signals.",
}


def is_varied(settings: WirelessSettings) -> bool:
    """Return whether a new station's Signals follow other rules or numbers than the published."""
    fields = settings.house_rules()
    numbers = (name for each in SIGNALS.members for name in blanks(each.rule))
    is_renumbered = any(getattr(settings, name) != fields[name].default for name in numbers)
    return is_renumbered or is_changed(settings, SIGNALS, AMOUNT)


def gains_bonus(trace: Trace, outlook: Outlook, has_bonus: bool) -> bool:
    return bool(_GAINS_BONUS.attempt(trace, _Offer(outlook, has_bonus)))


def reward(trace: Trace, outlook: Outlook, location: int) -> Reward:
    icon = facts.track(location, outlook.number(facts.TRACKS))
    outlook.together([facts.bonus(location), icon], f"What Location {location} shows")
    bonus, track = as_bonus(outlook.fact(facts.bonus(location))), outlook.number(icon)
    _TRACK.note(trace, [location_mark(location), track_mark(track)], location=location, track=track)
    outlook.fact(facts.signals(track))
    left = outlook.sheet.signals_on(outlook.position, track) or 0
    site = _Site(outlook, location, bonus, track, left)
    number = SIGNALS.decide(
        trace,
        site,
        starting="It is a starting station"
        if site.has_neutral_token
        else "No neutral token is there",
        otherwise="Nothing else applies" if is_changed(trace.settings, SIGNALS) else "It was empty",
    ).number
    ground = trace.decided[-1].rpartition(".")[2]
    number = AMOUNT.given(trace, words.NewStation(outlook, location), number)
    if (signals := min(number, left, MOST_SIGNALS)) < number:
        trace.reasons.append(AMOUNT.line(f"It can take only {signals} of those {number}"))
    gained = bonus if gains_bonus(trace, outlook, bonus is not None) else None
    summary = _VARIED if is_varied(outlook.settings) else _SUMMARIES[ground]
    trace.sum_up(summary, it=site, signals=signals)
    return Reward(seat=outlook.seat, track=track, signals=signals, bonus=gained)
