"""Words about a research track, and about the seat whose Hull might be raised."""

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import Word
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.situations import CASH, LEVELS
from engine.games.indonesia.terms import TRACK_NAMES, TRACKS, Track


def _is(track: Track) -> Word[[Outlook, Track]]:
    words = f"the track is {TRACK_NAMES[track]}", f"the track is not {TRACK_NAMES[track]}"
    return Criterion(f"is-{track}", *words, lambda it, other: other == track)


def humans_level(it: Outlook, track: Track) -> int:
    return max((it.position.players[seat].level(track) for seat in it.position.humans), default=1)


def _seats_ahead(it: Outlook, track: Track) -> int:
    return sum(each.level(track) > it.player.level(track) for each in it.position.players.values())


TRACK: list[Word[[Outlook, Track]]] = [
    *map(_is, TRACKS),
    Measure("level", "level that it has on the track", lambda it, t: it.player.level(t), LEVELS),
    Measure("humans-level", "level of the best human on the track", humans_level, LEVELS),
    Measure("seats-ahead", "number of seats ahead of it on the track", _seats_ahead),
    Criterion(
        "is-lowest",
        "none of its tracks is lower",
        "one of its tracks is lower",
        lambda it, track: it.player.level(track) == min(map(it.player.level, TRACKS)),
    ),
    Criterion(
        "is-highest",
        "none of its tracks is higher",
        "one of its tracks is higher",
        lambda it, track: it.player.level(track) == max(map(it.player.level, TRACKS)),
    ),
]

HULL_OWNER: list[Word[[Outlook, str]]] = [
    Criterion(
        "is-own",
        "the Hull is its own",
        "the Hull is an opponent’s",
        lambda it, seat: seat == it.seat,
    ),
    Criterion(
        "is-human",
        "the Hull is a human’s",
        "the Hull is an automa’s",
        lambda it, seat: seat in it.position.humans,
    ),
    Criterion(
        "leads",
        "the Hull’s owner has the most money",
        "another seat has more money than the Hull’s owner",
        lambda it, seat: it.money(seat) == max(map(it.money, it.position.order)),
    ),
    Measure("level", "level of that Hull", lambda it, seat: it.position.players[seat].hull, LEVELS),
    Measure(
        "cash", "cash of the Hull’s owner", lambda it, seat: it.position.players[seat].cash, CASH
    ),
    Measure("money", "money of the Hull’s owner", lambda it, seat: it.money(seat), CASH),
    Measure(
        "ships",
        "number of ships with that Hull",
        lambda it, seat: sum(line.size for line in it.lines if line.owner == seat),
        range(1, 9),
    ),
    Measure(
        "goods",
        "number of goods that the Hull’s owner produces",
        lambda it, seat: sum(company.size for company in it.producers if company.owner == seat),
        range(9),
    ),
]
