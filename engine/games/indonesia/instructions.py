"""How to carry a move out on the real table."""

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, count, with_article
from engine.games.indonesia import parts, receipts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import is_on_table, net_payments
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    PlaceCity,
    Remove,
    Research,
)
from engine.games.indonesia.places.landmarks import spot
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import growth, mergers, turn_order
from engine.games.indonesia.rules.operations import Operation
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import Kind, deed_mark, kind_name, research_mark
from engine.games.indonesia.wording import narration


def instructions(
    isles: Archipelago,
    settings: IndonesiaSettings,
    position: IndonesiaPosition,
    move: IndonesiaMove,
) -> list[Instruction]:
    plain = Instruction(text=narration(isles, position, move))
    match move:
        case PlaceCity():
            where = spot(isles, position, move.area)
            text = f"Put a size 1 city on {where}"
            card = (
                f"{capital(move.seat)}’s card: {isles.card_name(move.card)}." if move.card else ""
            )
            city = Instruction(text=text, detail=card, piece=Piece(kind="city"), target=move.area)
            return [city.but(line=where, part=move.card)]
        case Bid():
            is_paid = move.amount and is_on_table(settings, position, move.seat)
            return [
                plain.but(detail=turn_order.banking_text(move) if is_paid else "", part=move.amount)
            ]
        case Merge():
            return [plain.but(marks=mergers.merger_of(position, move.companies).places)]
        case Remove():
            return [_removal(isles, position, move, area) for area in move.areas]
        case Acquire():
            where = spot(isles, position, move.area)
            first = _placement(isles.deeds[move.deed].kind, move.seat, move.area, where)
            text = f"Give {capital(move.seat)} the deed {isles.deed_name(move.deed)}"
            detail, source = f"{first.text}.", deed_mark(move.deed)
            return [first.but(text=text, detail=detail, source=source)]
        case Research():
            mark = research_mark(move.beneficiary or move.seat, move.track)
            return [plain.but(marks=(mark,))]
        case Operate():
            steps = _operation(isles, settings, position, move)
            return steps or [plain.but(part=parts.stop(move.company))]
        case Grow():
            text = growth.growth_text(isles, move.cities, position.growing_to).removesuffix(".")
            detail = f"The stones are scarce, and {capital(move.seat)} chooses."
            return [Instruction(text=text, detail=detail, marks=move.cities)]
        case _ if position.phase == "auction":
            return [plain.but(marks=mergers.under_auction(position)[1].places)]
        case _:
            return [plain]


def _operation(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition, move: Operate
) -> list[Instruction]:
    operation = Operation.begin(isles, position, move.company, move.ship)
    steps = [] if operation.company.is_shipping else [_delivery(settings, operation)]
    name = isles.owned_name(operation.company)
    cost = paying = ""
    if operation.price:
        paying = net_payments(settings, position, {move.seat: -operation.price})
        cost = f" The area costs {operation.price}. {paying}".rstrip()
    for number, place in enumerate(move.expand, 1):
        more = f" Then {left} more." if (left := len(move.expand) - number) else ""
        where = spot(isles, operation.position, place, operation.company)
        step = _placement(operation.company.kind, move.seat, place, where)
        operation = operation.expanded(place)
        part = parts.expansion(move.company, place)
        line = step.line
        if not steps and _may_share_a_card(position):
            line = f"{isles.company_name(operation.company)}\n{line}"
        line += f"\n{paying}" if paying else ""
        steps.append(step.but(detail=f"For {name}.{cost}{more}", line=line, part=part))
    return steps


def _may_share_a_card(position: IndonesiaPosition) -> bool:
    """Return whether the seat operates several companies in a row. No headline then names them."""
    others = (c for c in position.companies.values() if c.owner != position.turn)
    return len(position.owned_by(position.turn)) > 1 and all(c.has_operated for c in others)


def _delivery(settings: IndonesiaSettings, operation: Operation) -> Instruction:
    isles, company, shipped = operation.isles, operation.company, operation.move.ship or ()
    name = isles.owned_name(company)
    part = parts.delivery(operation.move.company, shipped)
    sells = f"sells {count(len(shipped), 'good') if shipped else 'nothing'}"
    seller = isles.company_name(company) if _may_share_a_card(operation.position) else "It"
    text, line = f"{name} {sells}", f"{seller} {sells}"
    if not shipped:
        return Instruction(text=text, line=line, marks=company.places, part=part)
    money = receipts.sale_payments(settings, operation.position, company, shipped)
    chores = "\n".join(filter(None, [*receipts.city_lines(isles, shipped), money]))
    return Instruction(
        text=text,
        detail=f"Put {kind_name(company.kind)} on the cities:\n{chores}",
        line=f"{line}:\n{chores}",
        piece=Piece(kind="delivery", colour=company.owner),
        source=shipped[0].start,
        target=shipped[0].to,
        marks=(*dict.fromkeys(shipment.to for shipment in shipped),),
        part=part,
    )


def _placement(kind: Kind, seat: str, place: str, where: str) -> Instruction:
    good = kind_name(kind)
    if kind == "shipping":
        text, line = f"Put a ship in {where}", f"Ship in {where}"
    else:
        text, line = f"Put {with_article(good)} good on {where}", f"{capital(good)} on {where}"
    piece = Piece(kind="ship" if kind == "shipping" else kind, colour=seat)
    return Instruction(text=text, line=line, piece=piece, target=place)


def _removal(
    isles: Archipelago, position: IndonesiaPosition, move: Remove, area: str
) -> Instruction:
    where = spot(isles, position, area)
    left = len(move.areas) - move.areas.index(area) - 1
    return Instruction(
        text=f"Take the good off {where}",
        detail=f"Then {left} more." if left else "",
        line=where,
        piece=Piece(kind="removal", colour=move.seat),
        target=area,
        part=area,
    )
