"""Raising, or leaving an auction."""

import math
from itertools import takewhile

from engine.core.mind import Mind
from engine.core.words import count
from engine.games.indonesia.automa.income import estimate
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Pass, Raise
from engine.games.indonesia.position import Auction
from engine.games.indonesia.rules.mergers import Merger, challengers, under_auction


def call(view: Outlook, mind: Mind) -> Raise | Pass:
    position = view.position
    auction, merger = under_auction(position)
    if not set(position.humans) & {auction.bidder, *challengers(position)}:
        mind.note("Every human is out, and automas do not bid each other up", clause="collusion")
        return Pass(seat=view.seat)
    if auction.is_intimidated:
        mind.note("The automas have been intimidated, so it passes too", clause="intimidated")
        return Pass(seat=view.seat)
    if _is_intimidated(view, mind, auction):
        return Pass(seat=view.seat, intimidated=True)
    if _gives_up(view, mind, auction, merger):
        return Pass(seat=view.seat)
    mind.note(f"It raises by one step of {auction.step}")
    return Raise(seat=view.seat, bid=auction.bid + auction.step)


def _is_intimidated(view: Outlook, mind: Mind, auction: Auction) -> bool:
    """The first automa to speak after a human's raise rolls for them all."""
    calls = auction.calls if view.settings.opening_bid_intimidates else auction.calls[1:]
    unanswered = takewhile(lambda call: call[0] in view.position.humans, reversed(calls))
    steps = sum(steps for _, steps in unanswered)
    if not steps:
        return False
    text = "A human’s raise may scare the automas off: one roll for them all, a die for each step"
    mind.note(text, ruling=True)
    dice = mind.roll(f"Intimidation by a raise of {count(steps, 'step')}", steps)
    if max(dice) < view.settings.pass_from:
        mind.note(f"No die shows {view.settings.pass_from} or more, so the automas stay in")
        return False
    mind.note(f"The {max(dice)} frightens every automa out of the auction", clause="intimidation")
    return True


def _gives_up(view: Outlook, mind: Mind, auction: Auction, merger: Merger) -> bool:
    income, working, shipments = estimate(view, merger)
    mind.note(
        f"It expects {income} a round from the merged company: {working}",
        dict.fromkeys(mark for shipment in shipments for mark in shipment.marks),
        ruling=merger.first.is_shipping or merger.makes_siap_faji,
        clause="income",
    )
    if income <= 0:
        mind.note("That is worth no bid, so it passes", ruling=True)
        return True
    number = math.ceil(auction.bid / income)
    dice = count(number, "die", "dice")
    mind.note(f"The bid over that income, {auction.bid} ÷ {income} rounded up, gives it {dice}")
    if all(
        view.position.players[seat].mergers < len(merger.deeds) for seat in view.position.humans
    ):
        number -= view.settings.safe_dice
        saved = count(view.settings.safe_dice, "die", "dice")
        text = f"{saved} less: no human’s Mergers level reaches these {len(merger.deeds)} deeds"
        mind.note(text, clause="safe")
    if number <= 0:
        mind.note("With no die to roll, nothing can make it pass", ruling=True)
        return False
    top, limit = max(mind.roll("Staying in the auction", number)), view.settings.pass_from
    if top >= limit:
        mind.note(f"A die shows {limit} or more, so it passes")
    else:
        mind.note(f"No die shows {limit} or more, so it stays in")
    return top >= limit
