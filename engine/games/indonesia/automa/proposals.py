"""A merger that the automa might announce, and the measures by which it judges one."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules import mergers
from engine.games.indonesia.rules.mergers import Merger


class Proposal:
    def __init__(self, outlook: Outlook, merger: Merger, counts_all: bool) -> None:
        """With `counts_all`, a good is a token even if it cannot be sold."""
        self.outlook, self.merger, self.counts_all = outlook, merger, counts_all
        self.name = merger.name(outlook.isles)
        self.objection = mergers.objection(outlook.position, merger, outlook.seat)
        self.is_self_merger = merger.owners == {outlook.seat}
        self.is_shipping = merger.first.is_shipping

    @property
    def bids(self) -> range:
        return mergers.legal_bids(self.outlook.position, self.merger, self.outlook.seat)

    @property
    def richer_human(self) -> str | None:
        it, position = self.outlook, self.outlook.position
        limit = it.player.cash * (100 + it.settings.richer_by)
        bidders = (s for s in position.humans if mergers.could_hold(position, self.merger, s))
        return next((seat for seat in bidders if position.players[seat].cash * 100 > limit), None)

    @property
    def doubled_seas(self) -> int:
        others = (line for line in self.outlook.own_lines if line not in self.merger)
        ships = Counter([*self.merger.places, *(sea for line in others for sea in line.places)])
        return sum(number > 1 for number in ships.values())

    @property
    def lengthens_route(self) -> bool:
        merged = self.merger.result(self.outlook.seat)
        return _longest_route(self.outlook, [merged]) > _longest_route(self.outlook, self.merger)

    @cached_property
    def tokens(self) -> int:
        return len(self.merger.places) if self.counts_all else saleable(self.outlook, self.merger)

    @property
    def value(self) -> int:
        return self.tokens * self.merger.price


def saleable(outlook: Outlook, merger: Merger) -> int:
    """Return the merged company's ships, or the goods that it could sell to fresh demand."""
    company = merger.result(outlook.seat)
    return company.size if company.is_shipping else outlook.fresh_market(company).most_goods


def shutting_out(outlook: Outlook, merger: Merger) -> int | None:
    """Return its lowest legal bid that no human could top, if it can afford one."""
    position = outlook.position
    gone = position.auction.out if position.auction else ()
    rivals = (
        s for s in position.humans if s not in gone and mergers.could_hold(position, merger, s)
    )
    richest = max((position.players[seat].cash for seat in rivals), default=0)
    bids = mergers.legal_bids(position, merger, outlook.seat)
    return next((bid for bid in bids if bid + merger.step > richest), None)


def _longest_route(outlook: Outlook, lines: Sequence[Company]) -> float:
    """Return the longest of any one line's shortest chains from a zone to a city."""
    reaches = (outlook.reach(line)._replace(room=0) for line in lines)
    found = (outlook.lengths(reach, zone.seas) for reach in reaches for zone in outlook.zones)
    return max((length for lengths in found for length in lengths.values()), default=0)
