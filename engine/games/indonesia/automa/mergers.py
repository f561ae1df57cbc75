"""Which merger to announce, and its opening bid."""

from collections import Counter
from collections.abc import Sequence

from engine.core.mind import Mind, Options, highest, most
from engine.core.reasons import Row
from engine.core.words import capital, count
from engine.games.indonesia.automa.income import profit
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.working import mark_chosen
from engine.games.indonesia.moves import Merge, Pass
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules import mergers
from engine.games.indonesia.rules.mergers import Merger

_END_OF_GAME = "the free slots could end the game, so it merges only its own companies"


def announce(view: Outlook, mind: Mind) -> Merge | Pass:
    position, isles = view.position, view.isles
    struck = {
        merger: mergers.objection(position, merger, view.seat) or _veto(view, merger)
        for merger in mergers.compatible_pairs(position)
    }
    tokens = {merger: _tokens(view, merger) for merger, why in struck.items() if why is None}
    worth = {merger: (str(n), str(n * merger.price)) for merger, n in tokens.items()}
    rows = [
        Row(
            cells=(m.name(isles), *worth.get(m, ("", "")), capital(struck[m] or "")),
            marks=m.places,
        )
        for m in sorted(struck, key=lambda merger: -tokens.get(merger, -1))
    ]
    mind.table("Companies that could merge", ("Merger", "Tokens", "Value", "Struck out"), rows)
    if _END_OF_GAME in struck.values():
        text = "The end is near when the free slots could leave one kind of era C deed on offer"
        mind.note(text, ruling=True)
    if tokens:
        text = "Tokens are ships, or the goods that could be sold if no city had bought any yet"
        mind.note(text, ruling=True)
    if any(merger.makes_siap_faji for merger in tokens):
        mind.note("Rice with spice is counted before any area is given up", ruling=True)
    if not tokens:
        mind.note("Every merger is struck out, so it passes", ruling=True)
        return Pass(seat=view.seat)
    merger = mind.choose(
        Options("Mergers left", [*tokens], lambda m: m.name(isles), lambda m: m.places),
        most("tokens that can be shipped", tokens.__getitem__),
        highest("value of those tokens", lambda merger: tokens[merger] * merger.price),
        highest("profit in this round", lambda merger: profit(view, merger)),
    )
    mark_chosen(mind, merger.name(isles))
    bids = mergers.legal_bids(position, merger, view.seat)
    if merger.owners == {view.seat}:
        mind.note(f"It owns both, so it opens with the most that it can: {bids[-1]}")
        return Merge(seat=view.seat, companies=merger.ids, bid=bids[-1])
    mind.note(f"It opens with the lowest bid: {bids[0]}")
    return Merge(seat=view.seat, companies=merger.ids, bid=bids[0])


def _veto(view: Outlook, merger: Merger) -> str | None:
    is_self_merger = merger.owners == {view.seat}
    if not is_self_merger and _end_is_near(view):
        return _END_OF_GAME
    if view.seat not in merger.owners and (human := _richer_human(view, merger)):
        return f"{capital(human)} could bid, and has over {view.settings.richer_by}% more cash"
    if merger.first.is_shipping:
        if _doubled_seas(view, merger) > (most_doubled := view.settings.doubled_seas):
            return f"its ships would double up in more than {count(most_doubled, 'sea')}"
        merged = merger.result(view.seat)
        if not is_self_merger and _longest_route(view, [merged]) <= _longest_route(view, merger):
            return "it would not lengthen the longest route from a producer to a city"
    return None


def _end_is_near(view: Outlook) -> bool:
    position = view.position
    kinds = Counter(view.isles.deeds[deed].kind for deed in position.offer)
    to_take = kinds.total() - max(kinds.values(), default=0)
    return position.era == "C" and sum(map(position.free_slots, position.order)) >= to_take


def _richer_human(view: Outlook, merger: Merger) -> str | None:
    position, limit = view.position, view.player.cash * (100 + view.settings.richer_by)
    bidders = (seat for seat in position.humans if mergers.could_hold(position, merger, seat))
    return next((seat for seat in bidders if position.players[seat].cash * 100 > limit), None)


def _doubled_seas(view: Outlook, merger: Merger) -> int:
    others = (sea for line in view.own_lines if line not in merger for sea in line.places)
    return sum(ships > 1 for ships in Counter([*merger.places, *others]).values())


def _longest_route(view: Outlook, lines: Sequence[Company]) -> float:
    """The longest of any one line's shortest chains from a zone to a city."""
    scopes = (view.scope(line)._replace(room=0) for line in lines)
    found = (view.lengths(scope, zone.seas) for scope in scopes for zone in view.zones)
    return max((length for lengths in found for length in lengths.values()), default=0)


def _tokens(view: Outlook, merger: Merger) -> int:
    company = merger.result(view.seat)
    return company.size if company.is_shipping else view.fresh_market(company).most_goods
