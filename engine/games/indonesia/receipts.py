"""An operation's goods and money, spelt out for the table."""

from collections import Counter

from engine.core.speech import Event
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.chore_marks import goods_mark
from engine.games.indonesia.money import is_on_table, net_payments, payment
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.deliveries import Shipments, earnings, fees, line_of
from engine.games.indonesia.rules.operations import Operation
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import VALUES, kind_name


def route(isles: Archipelago, position: IndonesiaPosition, shipment: Shipment) -> str:
    """Return one good's journey."""
    line = line_of(position, shipment)
    return (
        f"From {isles.name(shipment.start)} to {isles.city_name(shipment.to)} with "
        f"{isles.owned_name(line)}, "
        f"through {isles.chain_name(shipment.via)}"
    )


def city_lines(isles: Archipelago, shipped: Shipments) -> list[str]:
    """Return a line for each city that buys, with its number of goods, from west to east."""
    landed = Counter(shipment.to for shipment in shipped)
    return [f"{landed[city]} on {isles.city_name(city)}" for city in isles.west_to_east(landed)]


def sale_payments(
    settings: IndonesiaSettings, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> str:
    """A human pays each seat whose money is real. An automa's sale is one net sum a seat."""
    if company.owner in position.automas:
        text = net_payments(settings, position, earnings(position, company, shipped))
    else:
        text = _human_payments(settings, position, company, shipped) if shipped else ""
    return f"{text} Keep earnings apart from cash." if text and position.era == "C" else text


def _human_payments(
    settings: IndonesiaSettings, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> str:
    takings, due = VALUES[company.kind] * len(shipped), fees(position, shipped)
    del due[company.owner]
    kept_by_app = {s: fee for s, fee in due.items() if not is_on_table(settings, position, s)}
    net = takings - sum(kept_by_app.values())
    step = f"take {net} from the supply" if net >= 0 else f"pay {-net} to the supply"
    if kept_by_app:
        less = listed(f"{fee} for {capital(seat)}’s ships" for seat, fee in kept_by_app.items())
        step += f" ({takings}, less {less})"
    paying = (f"pay {capital(seat)} {fee}" for seat, fee in due.items() if seat not in kept_by_app)
    return f"{capital(company.owner)}: {', '.join([step, *paying])}."


def sale_events(settings: IndonesiaSettings, operation: Operation) -> tuple[Event, ...]:
    isles, position, company = operation.isles, operation.position, operation.company
    if not (shipped := operation.move.ship) or company.owner in position.automas:
        # An automa's instructions have already moved the goods and the money.
        return ()
    goods = count(len(shipped), f"{kind_name(company.kind)} good")
    lines = city_lines(isles, shipped)
    where = "cities" if lines[1:] else f"city in {isles.city_name(shipped[0].to)}"
    return (
        Event(
            text=f"Put {goods} on the {where}.",
            detail="\n".join(lines) if lines[1:] else "",
            hands=True,
            marks=(*(goods_mark(shipment.to) for shipment in shipped),),
            pieces=len(shipped),
        ),
        Event(text=sale_payments(settings, position, company, shipped), hands=True),
    )


def events(settings: IndonesiaSettings, operation: Operation) -> tuple[Event, ...]:
    position, owner, bought = operation.position, operation.company.owner, operation.move.expand
    found = sale_events(settings, operation)
    if owner in position.humans and (cost := operation.price * len(bought)):
        cause = f"For {count(len(bought), 'bought area')}:"
        found += (payment(settings, position, cause, {owner: -cost}),)
    return found
