"""What a move gains or prevents, in the game's words. The referee works out every figure."""

from collections.abc import Iterable

from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago, Seas
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Discard,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    PlaceCity,
    Raise,
    Remove,
    Research,
)
from engine.games.indonesia.opponents.bidding import rivals_for
from engine.games.indonesia.opponents.operation_purposes import (
    buyers,
    goods_of,
    operation_purpose,
    saleable,
)
from engine.games.indonesia.opponents.surroundings import room_to_grow, ships_to_a_city
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules import acquisitions, mergers, research, turn_order
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.terms import VALUES, kind_name


class Purposes:
    def __init__(self, isles: Archipelago, position: IndonesiaPosition) -> None:
        self._isles, self._position, self._seat = isles, position, position.turn
        self._player = position.players[position.turn]
        self._is_last_round = acquisitions.is_last_round(isles, position)

    def of(self, move: IndonesiaMove) -> str:
        """Return one sentence about any legal move."""
        match move:
            case PlaceCity():
                return self._city(move)
            case Discard():
                return "Its card has no free site on a coast."
            case Bid():
                return self._bid(move)
            case Merge():
                return self._offer(mergers.merger_of(self._position, move.companies), move.bid)
            case Raise():
                return self._offer(mergers.under_auction(self._position)[1], move.bid)
            case Remove():
                return self._removal(move)
            case Acquire():
                return self._acquisition(move)
            case Research():
                return self._research(move)
            case Operate():
                return operation_purpose(self._isles, self._position, move)
            case Grow():
                if sellers := self._sellers(self._position, move.cities):
                    return f"The stones go where they add buyers for {sellers}."
                return "The stones go where they add no buyer for another seat’s goods."
        return self._pass()

    def _sellers(self, position: IndonesiaPosition, cities: Iterable[str]) -> str:
        """Return the seat's own goods that ships link to these cities; or else any others'."""
        isles, wanted = self._isles, set(cities)
        linked = [c for c in position.producers if wanted & buyers(isles, position, c)]
        return goods_of([c for c in linked if c.owner == self._seat] or linked, self._seat)

    def _city(self, move: PlaceCity) -> str:
        position, coast = self._position, self._isles.coast[move.area]
        founded = position.but(cities={**position.cities, move.area: 1})
        if sellers := self._sellers(founded, [move.area]):
            return f"A city here is a new buyer for {sellers}."
        if any(line.owner == self._seat and coast & Seas(line.places) for line in position.lines):
            return "A city here lies on its own shipping line."
        if position.producers:
            return "A city here gives no other seat a buyer yet."
        return f"A city here can be supplied from {count(len(coast), 'sea')}."

    def _bid(self, move: Bid) -> str:
        order = [seat for seat, _ in turn_order.ranking(self._position, move.amount)]
        left = self._player.cash - move.amount
        if behind := order[order.index(self._seat) + 1 :]:
            return f"It gets ahead of {listed(map(capital, behind))}, and keeps {left} in cash."
        if not move.amount:
            return "It keeps its cash for mergers and land, and gives up an early turn."
        return f"It makes later bidders pay to get ahead of it, and keeps {left} in cash."

    def _offer(self, merger: Merger, bid: int) -> str:
        position, seat = self._position, self._seat
        cash = (position.players[rival].cash for rival in rivals_for(position, merger))
        is_final = max(cash, default=0) < bid + merger.step
        share, prize = merger.payouts(bid).get(seat, 0), self._prize(merger)
        if merger.owners == {seat}:
            return f"Joining its own companies frees a slot and makes {prize}; the bid comes back."
        deal = f"pays others {bid - share} for {prize}"
        if is_final:
            return f"No seat can top this bid, so it {deal}."
        if share:
            return f"If it wins, it {deal}; if outbid, it gets over {share} for its share."
        return f"If it wins, it {deal}; if outbid, it has raised the winner’s price."

    def _prize(self, merger: Merger) -> str:
        company = merger.result(self._seat)
        if company.is_shipping:
            return f"a line of {count(company.size, 'ship')}"
        if merger.makes_siap_faji:
            return f"{count(company.size // 2, 'area')} of siap faji"
        goods = saleable(self._isles, self._position, company)
        areas = f"{count(company.size, 'area')} of {kind_name(company.kind)}"
        return areas if goods == company.size else f"{areas}, with buyers for {goods} so far"

    def _removal(self, move: Remove) -> str:
        position = self._position
        company = next(c for c in position.producers if move.areas[0] in c.places)
        kept = company.but(places=(*(area for area in company.places if area not in move.areas),))
        if goods := saleable(self._isles, position, kept):
            return f"From the areas that it keeps, it can sell {goods} siap faji a round."
        return (
            f"The areas that it keeps touch {count(len(self._isles.coast_of(kept.places)), 'sea')}."
        )

    def _acquisition(self, move: Acquire) -> str:
        isles, position = self._isles, self._position
        after = acquisitions.acquire(isles, position, move)
        gain = self._new_company(after, after.companies[move.deed])
        is_ending = [acquisitions.era_is_ending(isles, each) for each in (position, after)]
        if is_ending != [False, True]:
            return f"{gain}."
        if position.era == "C":
            return "With this deed gone, the game ends after this round."
        return f"{gain}, and the era ends with this round."

    def _new_company(self, position: IndonesiaPosition, company: Company) -> str:
        isles, good = self._isles, kind_name(company.kind)
        if company.is_shipping:
            beside = (
                c for c in position.producers if company.places[0] in isles.coast_of(c.places)
            )
            if goods := goods_of(beside, self._seat):
                return f"The line starts beside {goods}"
            ships = count(isles.ship_limit(company.deeds, position.era), "ship")
            return f"The line may have {ships} in this era, to carry the goods that are to come"
        if cities := buyers(isles, position, company):
            linked = count(len(cities), "city", "cities")
            return f"Ships already link this {good}, at {VALUES[company.kind]} a good, to {linked}"
        hopes = []
        if chain := ships_to_a_city(isles, position, company):
            hopes.append(f"{count(chain, 'ship')} would link it to a city")
        if room := room_to_grow(isles, position, company):
            hopes.append(f"it has {count(room, 'free area')} to grow into")
        return f"This {good} has no buyer yet" + (f", but {listed(hopes)}" if hopes else "")

    def _research(self, move: Research) -> str:
        after = research.research(self._position, move)
        owner = move.beneficiary or move.seat
        level = after.players[owner].level(move.track)
        if move.track == "hull":
            return self._hull(after, owner)
        if self._is_last_round and move.track != "expansion":
            return "This is the last round, and this track helps no other seat."
        match move.track:
            case "slots":
                return f"With {level} slots it has room for another deed, or to bid in any merger."
            case "mergers":
                return f"It can announce mergers of {level} deeds from the next round."
            case "expansion":
                return f"Each of its companies can add {level} areas or ships a round."
        return (
            f"Its bids for turn order count ×{after.players[owner].multiplier}, which saves cash."
        )

    def _hull(self, after: IndonesiaPosition, owner: str) -> str:
        isles, before = self._isles, self._position
        whose = "its own" if owner == self._seat else f"{capital(owner)}’s"
        helped = [
            c for c in before.producers if saleable(isles, after, c) > saleable(isles, before, c)
        ]
        if own := [company for company in helped if company.owner == self._seat]:
            return f"More of {goods_of(own, self._seat)} can be sold on {whose} ships."
        if helped:
            return f"More of {goods_of(helped, '')} must then be shipped, for fees to {whose} line."
        hull = after.players[owner].hull
        return f"Each of {whose} ships will have room for {hull} goods of a company."

    def _pass(self) -> str:
        position = self._position
        match position.phase:
            case "auction":
                auction, merger = mergers.under_auction(position)
                if share := merger.payouts(auction.bid).get(self._seat):
                    return (
                        f"It would rather be paid at least {share} for its share than bid higher."
                    )
                return (
                    f"It keeps its {self._player.cash} in cash, rather than pay over {auction.bid}."
                )
            case "mergers":
                return "It keeps its cash, and puts no company up for auction."
            case "acquisitions" if acquisitions.era_is_ending(self._isles, position):
                return "It keeps its slot free for something better than the deeds that are left."
            case "acquisitions":
                return "It keeps its slot free, and brings the end of the era no nearer."
        return "It gives no other seat a larger hull."
