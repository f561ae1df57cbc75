"""Research: three hard criteria, then the die."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.core.rule_sheet import (
    Alternative,
    Condition,
    Decision,
    FirstThatApplies,
    Measure,
    Options,
    PreferenceList,
    Roll,
    Trace,
    Veto,
    Vetoes,
    Vocabulary,
    least,
    most,
)
from engine.core.rule_sheet.vocabulary import about
from engine.core.words import capital, count
from engine.games.indonesia.automa.grounds import by_rule, ground
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.research_die import next_rounds_mergers, rolled_track
from engine.games.indonesia.automa.words.research import HULL_OWNER, TRACK, humans_level
from engine.games.indonesia.market import fleets
from engine.games.indonesia.moves import Pass, Research
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import era_is_ending
from engine.games.indonesia.terms import (
    TOP_LEVEL,
    TRACK_NAMES,
    TRACKS,
    VALUES,
    Track,
    research_mark,
)

_SOURCE = "Phase 5: Research & Development"


def _raising(it: Outlook, track: Track | None) -> Research | None:
    if track is None or it.player.level(track) >= TOP_LEVEL:
        return None
    return Research(seat=it.seat, track=track)


def _in_last_round(trace: Trace, it: Outlook) -> Research | None:
    is_last = it.position.era == "C" and era_is_ending(it.isles, it.position)
    return _raising(it, "hull") if is_last else None


def _before_new_era(trace: Trace, it: Outlook) -> Research | None:
    if it.position.era == "C" or not era_is_ending(it.isles, it.position):
        return None
    own = (merger for merger in next_rounds_mergers(it) if it.seat in merger.owners)
    can_merge = any(len(merger.deeds) <= it.player.mergers for merger in own)
    return None if can_merge or it.position.free_slots(it.seat) else _raising(it, "slots")


def _lowest_track(trace: Trace, it: Outlook) -> Research | None:
    tracks: list[Track] = [track for track in TRACKS if it.player.level(track) < TOP_LEVEL]
    options = Options[Track](tracks, TRACK_NAMES.__getitem__, lambda track: ())
    return _raising(it, _LOWEST.choose(trace, it, options)) if tracks else None


def _catching_up(trace: Trace, it: Outlook) -> Research | None:
    track = min(TRACKS, key=lambda track: it.player.level(track) - humans_level(it, track))
    return _raising(it, track) if it.player.level(track) < humans_level(it, track) else None


def _always(track: Track) -> Alternative[Outlook, Research | Pass]:
    words = f"It raises its {TRACK_NAMES[track]}"
    return Alternative(track, f"{words}.", lambda trace, it: _raising(it, track), says=words)


RESEARCH = Decision(
    "research",
    "Research",
    source=_SOURCE,
    readings=["A criterion whose track is at the top level is passed over."],
)

_STEP = FirstThatApplies[Outlook, Research | Pass](
    RESEARCH,
    "step",
    "It does the first of these that applies.",
    Alternative(
        "last-round",
        "In the last round, it raises its Hull.",
        _in_last_round,
        says="At most one kind of deed is left, so this is the last round: it raises its Hull",
        ruling="The round is the last when, in era C, at most one kind of deed is on offer.",
    ),
    Alternative(
        "new-era",
        "Before a new era, it raises its Slots if it has no free slot and its Mergers level "
        "allows no merger of a company of its own.",
        _before_new_era,
        says="At most one kind of deed is left, so a new era is coming. It has no free slot and "
        "could merge none of its companies, so it raises its Slots",
        ruling="A new era is coming when, in era A or B, at most one kind of deed is on offer.",
    ),
    Alternative(
        "hull",
        "It may raise a Hull that would ship more of its goods (see A larger hull).",
        lambda trace, it: _larger_hull(trace, it),
        says="Nothing speaks against that hull, so it raises it",
    ),
    Alternative(
        "die",
        "It rolls for a track, unless it would roll every face again (see The research die).",
        lambda trace, it: _raising(it, rolled_track(trace, it)),
        otherwise="No face of the research die suits it",
        house_rules=["slots_for_bid_track", "long_chain"],
    ),
    Alternative(
        "lowest",
        "It raises the track that the next list picks.",
        _lowest_track,
        says="So it takes that track",
        ruling="The text would have it roll for ever.",
    ),
    Alternative(
        "pass",
        "It passes.",
        lambda trace, it: Pass(seat=it.seat),
        says="None of its rules finds a track to raise, so it passes",
        ruling="It raises an opponent’s Hull only for its own goods.",
        fixed="If it raises no track, it has no other move.",
    ),
    spares=[
        *map(_always, TRACKS),
        Alternative(
            "catch-up",
            "It raises the track on which it is farthest behind the best human, of equals the "
            "first of Slots, Mergers, Hull, Expansion and Turn order bid.",
            _catching_up,
            says="It raises the track on which it is farthest behind a human",
        ),
    ],
)
_LOWEST = PreferenceList[Outlook, Track](
    RESEARCH,
    "track",
    "That track is one of those below the top level.",
    least("level", "Prefers the lowest level", lambda it, track: it.player.level(track)),
    vocabulary=Vocabulary(*TRACK, noun="a track"),
    says="Its tracks",
)


_SUMMARIES = {
    "last-round": "It raises its Hull, as it always does in the last round.",
    "new-era": "It raises its Slots, to have room for a deed of the coming era.",
    "hull": "It raises this Hull, because it could then ship more of its own goods at a profit.",
    "die": "Nothing is urgent, so it rolls a die, and the {face} picks {track}.",
    "lowest": "No face of its research die suits it, so it raises its lowest track.",
    "pass": "It passes, because all its tracks are at the top level.",
}


_UNDER_A_VARIANT = {
    "die": "It rolls its research die, and the {face} picks {track}.",
    "lowest": "It raises its {track} {why}.",
    "pass": "It passes, because none of its rules finds a track to raise.",
}


def research(trace: Trace, outlook: Outlook) -> Research | Pass:
    move = _STEP.decide(trace, outlook)
    face = next((line.dice[0] for line in reversed(trace.reasons) if line.dice), None)
    track = TRACK_NAMES[move.track] if isinstance(move, Research) else None
    step = _STEP.taken(trace)
    sentence, why = _SUMMARIES.get(step.name, _UNDER_A_VARIANT["lowest"]), by_rule(trace, step)
    is_usual = _STEP.is_as_published(trace, step)
    if step.name == "lowest":
        is_usual &= _LOWEST.is_as_published(trace)
        why = ground(trace, _LOWEST, {"level": "as its lowest track"}, "as the only track left")
    elif step.name == "die" and _ROLL.id in trace.reached:
        is_usual &= _LEFT_ALONE.is_as_published(trace)
        sentence = "A die ruled out a larger hull, and then a {face} picked {track}."
    if not is_usual:
        sentence = _UNDER_A_VARIANT.get(step.name, sentence)
    trace.sum_up(sentence, face=face, track=track, why=why)
    return move


class _Hulls(NamedTuple):
    outlook: Outlook
    gains: Mapping[str, int]
    """How many more goods it would ship, by the seat whose Hull would rise."""


class _Hull(NamedTuple):
    outlook: Outlook
    owner: str
    gain: int


HULL = Decision("hull", "A larger hull", source=_SOURCE)

_NO_GAIN = Condition[Mapping[str, int]](
    HULL,
    "no-gain",
    "For each seat’s Hull, its own or an opponent’s, it counts how many more of its goods the "
    "next level would ship at a profit. If none gains a good, it raises none.",
    lambda gains: not gains,
    says="No larger hull would let it ship more at a profit",
    fixed="The clauses after it need a Hull that gains. Switch off its step in Research instead.",
)
_OWNER = PreferenceList[_Hulls, str](
    HULL,
    "owner",
    "It considers one of those that gain.",
    most(
        "gain",
        "Prefers the most goods gained",
        lambda it, seat: it.gains[seat],
        ruling="The text does not say which of several hulls to consider.",
    ),
    vocabulary=Vocabulary[[_Hulls, str]](
        Measure("gain", "number of goods gained", lambda it, seat: it.gains[seat], range(1, 6)),
        *about(HULL_OWNER, lambda it, seat: (it.outlook, seat)),
        noun="a Hull",
    ),
    says="Hulls that would ship more of its goods at a profit",
)
_ROLL = Roll(HULL, "roll", "It rolls a die.", says="Raising {owner:cap}’s Hull")
_LEFT_ALONE = Vetoes[_Hull, int](
    HULL,
    "veto",
    "It raises that Hull, except:",
    Veto(
        "one",
        "On {hull_fails_up_to} or less.",
        lambda it, face: face <= it.outlook.settings.hull_fails_up_to,
        says="On a {face} it leaves that hull alone",
    ),
    Veto(
        "above-gain",
        "On a number above the goods gained.",
        lambda it, face: face > it.gain,
        says="The {face} is more than the goods gained, so it leaves that hull alone",
    ),
    option_name=lambda face: "that Hull",
    vocabulary=Vocabulary[[_Hull, int]](
        Measure("face", "number rolled", lambda it, face: face, range(1, 7)),
        Measure("gain", "number of goods gained", lambda it, face: it.gain, range(1, 6)),
        *about(HULL_OWNER, lambda it, face: (it.outlook, it.owner)),
        noun="that Hull",
    ),
    ruling="As written, a gain of one good is never enough.",
)


def _larger_hull(trace: Trace, outlook: Outlook) -> Research | None:
    gains = _gains(outlook)
    if _NO_GAIN.holds(trace, gains):
        return None
    owners = Options(
        [*gains],
        lambda seat: f"{capital(seat)}’s, {count(gains[seat], 'more good')}",
        lambda seat: [research_mark(seat, "hull")],
    )
    owner = _OWNER.choose(trace, _Hulls(outlook, gains), owners)
    (face,) = _ROLL.roll(trace, owner=owner)
    if not _LEFT_ALONE.allow(trace, _Hull(outlook, owner, gains[owner]), face, face=face):
        return None
    beneficiary = None if owner == outlook.seat else owner
    return Research(seat=outlook.seat, track="hull", beneficiary=beneficiary)


def _gains(outlook: Outlook) -> dict[str, int]:
    """Return how many more goods it would ship at a profit, by the seat whose Hull would gain."""
    position = outlook.position

    def goods(changed: IndonesiaPosition) -> int:
        return sum(
            outlook.fresh_market(company, fleets(changed)).profitable_goods(
                outlook.seat, VALUES[company.kind]
            )
            for company in outlook.own_producers
        )

    now, gains = goods(position), {}
    for owner in position.order_from(outlook.seat):
        hull = position.players[owner].hull
        if hull < TOP_LEVEL and any(line.owner == owner for line in outlook.lines):
            gains[owner] = goods(position.with_player(owner, hull=hull + 1)) - now
    return {owner: gain for owner, gain in gains.items() if gain > 0}
