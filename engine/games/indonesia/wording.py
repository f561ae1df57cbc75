"""The checklist, prompts and history lines."""

from engine.core.speech import Prompt
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import is_on_table
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Discard,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    Pass,
    PlaceCity,
    Raise,
    Remove,
    Research,
)
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules import (
    acquisitions,
    cities,
    growth,
    mergers,
    siap_faji,
    turn_order,
)
from engine.games.indonesia.rules.deliveries import fees
from engine.games.indonesia.rules.operations import yet_to_operate
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import TRACK_NAMES, Phase

_PASSES: dict[Phase, str] = {
    "mergers": "announces no merger",
    "auction": "leaves the auction",
    "acquisitions": "takes no more deeds",
    "research": "declines research",
}


def size_text(company: Company) -> str:
    return count(company.size, "ship" if company.is_shipping else "area")


def checklist(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> list[str]:
    players = position.players
    paid = [seat for seat in position.order if is_on_table(settings, position, seat)]
    stones = listed(f"{number} of size {size}" for size, number in sorted(isles.stones.items()))
    items = [
        f"Set the turn order: {', '.join(map(capital, position.order))}.",
        "Put a marker of each seat on level 1 of all five R&D tracks.",
        *(
            f"Move {capital(seat)}’s Mergers marker to level {players[seat].mergers}."
            for seat in position.order
            if players[seat].mergers > 1
        ),
        f"Sort the deeds by era, and lay out the city stones: {stones}.",
    ]
    if paid:
        items.append(f"Hand out cash: {listed(f'{capital(s)} {players[s].cash}' for s in paid)}.")
    if len(paid) < len(players):
        items.append("The automas need no money: the app keeps it.")
    if position.automas:
        items.append("Only if you roll for the automas: take a handful of dice to throw together.")
    if position.hands is not None:
        return [*items, "Leave the city cards in the box: the app has dealt, and names yours."]
    each = count(cities.cards_each(len(players)), "city card")
    items.append(f"Deal every seat {each} of each era.")
    if position.automas:
        items.append("Stack each automa’s cards face down, era A uppermost and era C lowest.")
    return items


def prompt(isles: Archipelago, position: IndonesiaPosition) -> Prompt:
    seat = position.turn
    player = position.players[seat]
    # A player who overrules an automa spends its money, not their own.
    has, whose = (
        (f"{capital(seat)} has", "its") if seat in position.automas else ("You have", "your")
    )
    match position.phase:
        case "cities":
            detail = f"On the coast of a province on {whose} card."
            if position.hands is not None:
                cards = map(isles.card_name, cities.possible_cards(isles, position, seat))
                detail = f"On the coast of {'; or of '.join(cards)}."
            return Prompt(text=f"Place a city for era {position.era}", detail=detail)
        case "bids":
            detail = f"{has} {player.cash}, and {whose} bid counts ×{player.multiplier}."
            return Prompt(text="Bid for turn order", detail=detail)
        case "mergers":
            detail = f"Two companies with up to {player.mergers} deeds in all. {has} {player.cash}."
            return Prompt(text="Announce a merger, or pass", detail=detail)
        case "auction":
            auction, merger = mergers.under_auction(position)
            standing = f"{capital(auction.bidder)} bids {auction.bid} to merge {merger.name(isles)}"
            return Prompt(text="Raise, or pass", detail=f"{standing}. {has} {player.cash}.")
        case "removal":
            text = f"Give up {count(siap_faji.removals_due(position), 'area')} for siap faji"
            return Prompt(text=text, detail="What is left of a zone must be in one piece.")
        case "acquisitions":
            detail = f"{has} {count(position.free_slots(seat), 'free slot')}."
            return Prompt(text="Take a deed, or pass", detail=detail)
        case "research":
            return Prompt(text="Research", detail=f"One of {whose} tracks, or another seat’s Hull.")
        case "operations":
            waiting = count(len(yet_to_operate(position, seat)), "company", "companies")
            detail = f"{has} {waiting} to operate in this round."
            if acquisitions.is_last_round(isles, position):
                detail += " This is the last round, so earnings count twice."
            return Prompt(text="Operate a company", detail=detail)
        case "growth":
            qualified, stones = growth.candidates(isles, position)
            text = f"Pick {count(stones, 'city', 'cities')} to grow to size {position.growing_to}"
            return Prompt(text=text, detail=f"{len(qualified)} qualify, but the stones are scarce.")
        case "over":
            return Prompt(text="The game is over")


def narration(isles: Archipelago, position: IndonesiaPosition, move: IndonesiaMove) -> str:
    match move:
        case PlaceCity():
            act = f"founds a city on {isles.name(move.area)}"
        case Discard():
            act = "has no site for its city"
        case Bid():
            worth = turn_order.multiplied(position, move.seat, move.amount)
            act = f"bids {move.amount} for turn order"
            act += f", which counts {worth}" if worth != move.amount else ""
        case Merge():
            name = mergers.merger_of(position, move.companies).name(isles)
            act = f"bids {move.bid} to merge {name}"
        case Raise():
            act = f"raises to {move.bid}"
        case Remove():
            act = f"gives up {listed(map(isles.name, move.areas))}"
        case Acquire():
            at = "in" if move.area in isles.water else "on"
            act = f"starts {isles.deed_name(move.deed)} {at} {isles.name(move.area)}"
        case Research():
            seat = move.beneficiary or move.seat
            whose = "its" if seat == move.seat else f"{capital(seat)}’s"
            level = position.players[seat].level(move.track) + 1
            act = f"raises {whose} {TRACK_NAMES[move.track]} to level {level}"
        case Operate():
            act = _operation(isles, position, move)
        case Grow():
            act = f"grows {listed(map(isles.city_name, move.cities))}"
        case Pass():
            act = _PASSES[position.phase]
    return f"{capital(move.seat)} {act}"


def _operation(isles: Archipelago, position: IndonesiaPosition, move: Operate) -> str:
    company = next(c for c in position.companies.values() if move.company in c.deeds)
    if company.is_shipping:
        done = f"adds {count(len(move.expand), 'ship') if move.expand else 'no ship'}"
    else:
        acts = [f"sells {len(move.ship or ())} of {count(company.size, 'good')}"]
        acts += (
            f"pays {capital(seat)} {fee} in fees"
            for seat, fee in fees(position, move.ship or ()).items()
            if seat != company.owner and seat in position.humans
        )
        if move.expand:
            acts.append(f"adds {count(len(move.expand), 'area')}")
        done = listed(acts)
    return f"operates {isles.company_name(company)}, which {done}"
