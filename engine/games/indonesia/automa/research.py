"""Research: three hard criteria, then the die."""

from engine.core.mind import Mind, Options, lowest, most
from engine.core.words import capital, count
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.market import fleets
from engine.games.indonesia.moves import Pass, Research
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import era_is_ending
from engine.games.indonesia.rules.land import open_land
from engine.games.indonesia.rules.mergers import Merger, compatible_pairs, could_hold
from engine.games.indonesia.rules.operations import ships_to_spare
from engine.games.indonesia.terms import (
    TOP_LEVEL,
    TRACK_NAMES,
    TRACKS,
    VALUES,
    Track,
    research_mark,
)
from engine.geometry.paths import spread

_FACES: tuple[Track, ...] = ("bid", "slots", "mergers", "expansion", "hull")
"""From 1 to 5; the 6 is whichever of Slots and Mergers is lower."""
_AT_THE_TOP = "that is at the top level"


def research(view: Outlook, mind: Mind) -> Research | Pass:
    seat, player, position = view.seat, view.player, view.position
    is_ending = era_is_ending(view.isles, position)
    if is_ending and position.era == "C" and player.hull < TOP_LEVEL:
        text = "At most one kind of deed is left, so this is the last round: it raises its Hull"
        mind.note(text, clause="last round", ruling=True)
        return Research(seat=seat, track="hull")
    if is_ending and position.era != "C" and player.slots < TOP_LEVEL and _is_stuck(view):
        mind.note("At most one kind of deed is left, so a new era is coming", ruling=True)
        text = "It has no free slot and could merge none of its companies, so it raises its Slots"
        mind.note(text, clause="new era")
        return Research(seat=seat, track="slots")
    if owner := _hull_worth_raising(view, mind):
        return Research(seat=seat, track="hull", beneficiary=None if owner == seat else owner)
    track = _by_die(view, mind)
    return Research(seat=seat, track=track) if track else Pass(seat=seat)


def _is_stuck(view: Outlook) -> bool:
    own = (merger for merger in _next_rounds_mergers(view) if view.seat in merger.owners)
    can_merge = any(len(merger.deeds) <= view.player.mergers for merger in own)
    return not (view.position.free_slots(view.seat) or can_merge)


def _next_rounds_mergers(view: Outlook) -> list[Merger]:
    is_era_a = view.position.era == "A" and not era_is_ending(view.isles, view.position)
    return [m for m in compatible_pairs(view.position) if not (m.makes_siap_faji and is_era_a)]


def _hull_worth_raising(view: Outlook, mind: Mind) -> str | None:
    position = view.position

    def goods(table: IndonesiaPosition) -> int:
        return sum(
            view.fresh_market(company, fleets(table)).profitable_goods(
                view.seat, VALUES[company.kind]
            )
            for company in view.own_producers
        )

    now, gains = goods(position), {}
    for owner in position.order_from(view.seat):
        hull = position.players[owner].hull
        has_ships = any(line.owner == owner for line in view.lines)
        if has_ships and hull < TOP_LEVEL:
            gains[owner] = goods(position.with_player(owner, hull=hull + 1)) - now
    owners = [owner for owner, gain in gains.items() if gain > 0]
    if not owners:
        mind.note("No larger hull would let it ship more at a profit")
        return None
    owner = mind.choose(
        Options(
            "Hulls that would ship more of its goods at a profit",
            owners,
            lambda seat: f"{capital(seat)}’s, {count(gains[seat], 'more good')}",
            lambda seat: [research_mark(seat, "hull")],
        ),
        most("goods gained", gains.__getitem__, ruling=True),
    )
    face = mind.roll(f"Raising {capital(owner)}’s Hull")[0]
    is_raised = 1 < face <= gains[owner]
    if face == 1:
        mind.note("On a 1 it leaves that hull alone")
    elif is_raised:
        mind.note(f"The {face} is within the goods gained, so it raises that hull")
    else:
        mind.note(f"The {face} is more than the goods gained, so it leaves that hull alone")
    return owner if is_raised else None


def _by_die(view: Outlook, mind: Mind) -> Track | None:
    player = view.player
    faces: list[Track] = [*_FACES, "slots" if player.slots <= player.mergers else "mergers"]
    objections = [
        _AT_THE_TOP if player.level(track) >= TOP_LEVEL else _objection(view, face)
        for face, track in enumerate(faces, 1)
    ]
    if all(objections):
        return _lowest_track(view, mind)
    while True:
        face = mind.roll("Research")[0]
        track, why = faces[face - 1], objections[face - 1]
        text = f"The {face} is {TRACK_NAMES[track]}"
        text += ", the lower of Slots and Mergers (Slots if equal)" if face == 6 else ""
        text += f", but {why}, so it rolls again" if why else ""
        mind.note(text, [research_mark(view.seat, track)], ruling=why == _AT_THE_TOP)
        if not why:
            return track


def _lowest_track(view: Outlook, mind: Mind) -> Track | None:
    tracks = [track for track in TRACKS if view.player.level(track) < TOP_LEVEL]
    if not tracks:
        mind.note("All its tracks are at the top level, so it passes", ruling=True)
        return None
    mind.note("No face of the research die suits it, so it takes its lowest track", ruling=True)
    options = Options("Its tracks", tracks, TRACK_NAMES.__getitem__, lambda _: ())
    chosen: Track = mind.choose(options, lowest("level", view.player.level, ruling=True))
    return chosen


def _objection(view: Outlook, face: int) -> str | None:
    """Why this face is rolled again, if it is."""
    player, position = view.player, view.position
    match face:
        case 1 if player.slots < view.settings.slots_for_bid_track:
            return f"it has only {count(player.slots, 'slot')}"
        case 2 if position.free_slots(view.seat):
            return "it has a free slot"
        case 3 if player.mergers > player.slots:
            return "its Mergers level is above its Slots already"
        case 3 if not _could_propose(view, player.mergers + 1):
            return f"it could propose no merger of {player.mergers + 1} deeds next round"
        case 4 if all(_room(view, c) <= player.expansion for c in position.owned_by(view.seat)):
            return "none of its companies could expand that much"
        case 4 if not all(map(view.is_connected, view.own_producers)):
            return "it has production that reaches no city"
        case 4 if player.expansion >= max(player.slots, player.mergers):
            return "that would pass both its Slots and its Mergers"
        case 5 if not view.own_lines:
            return "it has no shipping company"
        case 5 if not any(_needs_long_chain(view, company) for company in view.producers):
            return f"no producer on its ships needs {view.settings.long_chain} ships for a good"
    return None


def _could_propose(view: Outlook, deeds: int) -> bool:
    return any(
        len(merger.deeds) == deeds
        and merger.nominal <= view.player.cash
        and could_hold(view.position, merger, view.seat)
        for merger in _next_rounds_mergers(view)
    )


def _room(view: Outlook, company: Company) -> int:
    """How many ships or areas the company could add, given any Expansion level."""
    isles, position = view.isles, view.position
    if company.is_shipping:
        return ships_to_spare(isles, position, company)
    land = open_land(isles, position, company.kind, company.deeds).union(company.places)
    return len(spread(isles.land, company.places, land)) - company.size


def _needs_long_chain(view: Outlook, company: Company) -> bool:
    if view.own_seas.isdisjoint(view.isles.coast_of(company.places)):
        return False
    shipped = view.fresh_market(company).shortest()
    return any(len(shipment.via) >= view.settings.long_chain for shipment in shipped)
