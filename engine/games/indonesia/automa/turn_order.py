"""The bid for turn order."""

from itertools import product

from engine.core.mind import Mind
from engine.core.words import count
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Bid
from engine.games.indonesia.rules.turn_order import legal_amounts, multiplied, ranking


def bid(view: Outlook, mind: Mind) -> Bid:
    position = view.position
    human_bids = [paid for seat, paid in position.bids.items() if seat in position.humans]
    amount = _answering(view, mind, max(human_bids)) if human_bids else _blind(view, mind)
    most = legal_amounts(position)[-1]
    if not 0 <= amount <= most:
        amount = min(max(amount, 0), most)
        mind.note(f"A bid lies between 0 and its cash, so that is {amount}", ruling=True)
    if len(position.bids) == len(position.order) - 1:
        amount = _bidding_last(view, mind, amount, most)
    return Bid(seat=view.seat, amount=amount)


def _blind(view: Outlook, mind: Mind) -> int:
    settings, era = view.settings, view.position.era
    for_era = {"A": 0, "B": settings.era_b_dice, "C": settings.era_c_dice}[era]
    mind.note(f"No human has bid, so it takes {settings.bid_dice + for_era} dice in era {era}")
    number = settings.bid_dice + for_era + _bonuses(view, mind, "More dice")
    dice = sorted(mind.roll("Turn-order bid", number))
    difference = dice.count(6) - dice.count(1)
    if difference > 0:
        dice += mind.roll("Extra dice for having more sixes than ones", difference)
    elif difference < 0:
        dice = dice[:difference]
        lost = "highest die" if difference == -1 else f"{-difference} highest dice"
        mind.note(f"With more ones than sixes, it loses the {lost}", clause="ones")
    working = f"{' + '.join(map(str, dice))} = " if len(dice) > 1 else ""
    mind.note(f"Its bid is the sum of the dice: {working}{sum(dice)}")
    return _halved(view, mind, sum(dice))


def _answering(view: Outlook, mind: Mind, highest: int) -> int:
    mind.note(f"It starts from the most cash that a human has bid: {highest}", ruling=True)
    base = _halved(view, mind, highest)
    change = mind.roll("Change to the human’s bid")[0] + _bonuses(view, mind, "Added to the die")
    if change > (limit := view.settings.bid_falls_up_to):
        total = f"{base} + {change} = {base + change}"
        mind.note(f"{change} is above {limit}, so it is added: {total}")
        return base + change
    total = f"{base} − {change} = {base - change}"
    mind.note(f"{change} is below {limit + 1}, so it is taken off: {total}")
    return base - change


def _bonuses(view: Outlook, mind: Mind, bonus: str) -> int:
    """The two bonuses exclude each other: one needs production, the other needs none."""
    if not view.position.free_slots(view.seat):
        return 0
    if view.own_producers:
        why = "a shipping deed on offer could connect its stranded production to a city"
        stranded = {c.id for c in view.own_producers if not view.is_connected(c)}
        sources = [zone for zone in view.own_zones if zone.deed in stranded]
        scopes = view.offered_scopes
    else:
        why = "it has no production, and its ships could connect a deed on offer to a city"
        sources, scopes = view.offered_sources, [view.scope(line) for line in view.own_lines]
    routes = (
        route
        for scope, source in product(scopes, sources)
        for city in view.lengths(scope, source.seas)
        for route in view.routes(scope, source, city)
    )
    if (route := next(routes, None)) is None:
        return 0
    mind.note(f"{bonus}: {view.settings.bid_bonus}, since {why}", route.marks, clause="bonus")
    return view.settings.bid_bonus


def _halved(view: Outlook, mind: Mind, amount: int) -> int:
    levels = (view.position.players[seat].bid for seat in view.position.humans)
    lead = view.player.bid - max(levels, default=view.player.bid)
    if lead <= 0:
        return amount
    text = f"It leads every human by {count(lead, 'level')} on the bid track"
    for _ in range(lead):
        amount //= 2
    mind.note(f"{text}, and halves for each: {amount}", clause="halving", ruling=True)
    return amount


def _bidding_last(view: Outlook, mind: Mind, amount: int, most: int) -> int:
    position, others = view.position, dict(ranking(view.position))
    humans = [others[seat] for seat in position.humans if seat in others]
    if multiplied(position, view.seat, amount) in humans and amount < most:
        amount += 1
        mind.note(f"Bidding last and level with a human, it adds 1: {amount}", clause="level")
    beaten = [worth for worth in others.values() if worth < multiplied(position, view.seat, amount)]
    least = max(beaten) // view.player.multiplier + 1 if beaten else 0
    mind.note(
        f"Bidding last, it pays the least that keeps its place: {least}", clause="last", ruling=True
    )
    return least
