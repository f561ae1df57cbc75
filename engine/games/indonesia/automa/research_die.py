"""The research die, and the faces that are rolled again."""

from collections.abc import Callable
from typing import Literal

from engine.core.rule_sheet import Decision, DiceTable, Roll, Trace, Veto, Vetoes, Vocabulary
from engine.core.rule_sheet.vocabulary import about
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.research import TRACK
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import era_is_ending
from engine.games.indonesia.rules.land import open_land
from engine.games.indonesia.rules.mergers import Merger, compatible_pairs, could_hold
from engine.games.indonesia.rules.operations import ships_to_spare
from engine.games.indonesia.terms import TOP_LEVEL, TRACK_NAMES, TRACKS, Track, research_mark
from engine.geometry.paths import spread

_Result = Track | Literal["lower", "hull-or-expansion", "slots-or-expansion", "lowest"]
_LOWEST_OF: dict[_Result, tuple[Track, ...]] = {
    "lower": ("slots", "mergers"),
    "hull-or-expansion": ("hull", "expansion"),
    "slots-or-expansion": ("slots", "expansion"),
    "lowest": TRACKS,
}


def next_rounds_mergers(it: Outlook) -> list[Merger]:
    is_era_a = it.position.era == "A" and not era_is_ending(it.isles, it.position)
    return [m for m in compatible_pairs(it.position) if not (m.makes_siap_faji and is_era_a)]


def _track(it: Outlook, result: _Result) -> Track:
    tracks = _LOWEST_OF.get(result) or [track for track in TRACKS if track == result]
    return min(tracks, key=it.player.level)


def _on(track: Track, test: Callable[[Outlook], object]) -> Callable[[Outlook, _Result], object]:
    return lambda it, result: result == track and test(it)


def _could_use_next_mergers_level(it: Outlook) -> bool:
    return any(
        len(merger.deeds) == it.player.mergers + 1
        and merger.nominal <= it.player.cash
        and could_hold(it.position, merger, it.seat)
        for merger in next_rounds_mergers(it)
    )


def _could_use_next_expansion_level(it: Outlook) -> bool:
    return any(_room(it, each) > it.player.expansion for each in it.position.owned_by(it.seat))


def _room(it: Outlook, company: Company) -> int:
    """Return how many ships or areas the company could add, given any Expansion level."""
    isles, position = it.isles, it.position
    if company.is_shipping:
        return ships_to_spare(isles, position, company)
    land = open_land(isles, position, company.kind, company.deeds).union(company.places)
    return len(spread(isles.land, company.places, land)) - company.size


def _serves_long_chain(it: Outlook) -> bool:
    served = (c for c in it.producers if not it.own_seas.isdisjoint(it.isles.coast_of(c.places)))
    shipped = (good for company in served for good in it.fresh_market(company).shortest())
    return any(len(good.via) >= it.settings.long_chain for good in shipped)


RESEARCH_DIE = Decision(
    "research-die",
    "The research die",
    source="Phase 5: Research & Development",
    readings=[
        "Mergers needs a merger of exactly as many deeds as the new level. For Hull, a producer "
        "is taken to sell to fresh demand by the fewest ships."
    ],
)

_ROLL = Roll(RESEARCH_DIE, "roll", "It rolls a die.", says="Research")
_TABLE = DiceTable[_Result](
    RESEARCH_DIE,
    "track",
    "It raises:",
    ("bid", "slots", "mergers", "expansion", "hull", "lower"),
    {
        **{track: TRACK_NAMES[track] for track in TRACKS},
        "lower": "the lower of Slots and Mergers (Slots if equal)",
        "hull-or-expansion": "the lower of Hull and Expansion (Hull if equal)",
        "slots-or-expansion": "the lower of Slots and Expansion (Slots if equal)",
        "lowest": "its lowest track (of equals, the first of Slots, Mergers, Hull and Expansion)",
    },
    says="A {face} means {result}",
)
_AGAIN = Vetoes[Outlook, _Result](
    RESEARCH_DIE,
    "again",
    "It rolls again on these. One that begins with a track’s name concerns only the faces "
    "that give that track outright, not those that give the lower of several.",
    Veto(
        "top-level",
        "Any track that is at the top level.",
        lambda it, result: it.player.level(_track(it, result)) >= TOP_LEVEL,
        says="That is at the top level, so it rolls again",
        ruling="The text does not provide for a full track.",
        fixed="It is a base rule.",
    ),
    Veto(
        "few-slots",
        "Turn order bid, if it has fewer than {slots_for_bid_track:#slot}.",
        _on("bid", lambda it: it.player.slots < it.settings.slots_for_bid_track),
        says="It has only {it.player.slots:#slot}, so it rolls again",
    ),
    Veto(
        "free-slot",
        "Slots, if it has a free one.",
        _on("slots", lambda it: it.position.free_slots(it.seat)),
        says="It has a free slot, so it rolls again",
    ),
    Veto(
        "mergers-above-slots",
        "Mergers, if that is above its Slots already.",
        _on("mergers", lambda it: it.player.mergers > it.player.slots),
        says="Its Mergers level is above its Slots already, so it rolls again",
    ),
    Veto(
        "no-merger",
        "Mergers, if it could not announce and pay for a merger of the new level next round.",
        _on("mergers", lambda it: not _could_use_next_mergers_level(it)),
        says="It could propose no merger of {next_mergers_level} deeds next round, so it rolls "
        "again",
    ),
    Veto(
        "no-room",
        "Expansion, if none of its companies could expand by the new level.",
        _on("expansion", lambda it: not _could_use_next_expansion_level(it)),
        says="None of its companies could expand that much, so it rolls again",
    ),
    Veto(
        "unconnected",
        "Expansion, if one of its producers reaches no city.",
        _on("expansion", lambda it: not all(map(it.is_connected, it.own_producers))),
        says="It has production that reaches no city, so it rolls again",
    ),
    Veto(
        "expansion-ahead",
        "Expansion, if that would pass both its Slots and its Mergers.",
        _on("expansion", lambda it: it.player.expansion >= max(it.player.slots, it.player.mergers)),
        says="That would pass both its Slots and its Mergers, so it rolls again",
    ),
    Veto(
        "no-line",
        "Hull, if it has no line.",
        _on("hull", lambda it: not it.own_lines),
        says="It has no shipping company, so it rolls again",
    ),
    Veto(
        "no-long-chain",
        "Hull, if no producer beside its ships needs a chain of {long_chain} or more for a good.",
        _on("hull", lambda it: not _serves_long_chain(it)),
        says="No producer on its ships needs {long_chain:#ship} for a good, so it rolls again",
    ),
    option_name=lambda result: "that track",
    vocabulary=Vocabulary[[Outlook, _Result]](
        *about(TRACK, lambda it, result: (it, _track(it, result))), noun="a face"
    ),
)


def rolled_track(trace: Trace, outlook: Outlook) -> Track | None:
    """Roll until a face stands. Return None, without a roll, if none would."""

    def marks(result: _Result) -> list[str]:
        return [research_mark(outlook.seat, _track(outlook, result))]

    if all(_AGAIN.against(trace, outlook, result) for result in _TABLE.faces(outlook.settings)):
        return None
    while True:
        result = _TABLE.look_up(trace, _ROLL.roll(trace)[0], marks)
        level = outlook.player.mergers + 1
        if _AGAIN.allow(trace, outlook, result, marks(result), next_mergers_level=level):
            return _track(outlook, result)
