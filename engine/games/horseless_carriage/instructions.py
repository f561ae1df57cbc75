"""How to carry a move out on the real table."""

from collections.abc import Iterator

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, listed, with_article
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.gains import gains, total_gains
from engine.games.horseless_carriage.moves import (
    AddBuyers,
    Build,
    CarriageMove,
    LayTracks,
    Pass,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    SetOrder,
    TakeSlot,
)
from engine.games.horseless_carriage.parts import SalePart, SparkPart
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.buyers import neutral_quadrants
from engine.games.horseless_carriage.rules.sell import sale_of
from engine.games.horseless_carriage.rules.status import niche_demands
from engine.games.horseless_carriage.terms import (
    NUMERALS,
    TYPE_NAMES,
    by_type,
    card_mark,
    dealership_mark,
    factory_mark,
    gantt_mark,
    quadrant_mark,
    slot_mark,
    step_mark,
    wealth_mark,
    window_mark,
)


def instructions(box: Box, position: CarriagePosition, move: CarriageMove) -> Iterator[Instruction]:
    who = capital(move.seat)
    match move:
        case LayTracks():
            yield _laying(move)
        case SetOrder():
            charts = listed(map(str, range(len(move.order), 0, -1)))
            yield Instruction(
                text="Set the player order",
                detail=f"From focus slot 1: {listed(map(capital, move.order))}, with {charts} "
                "Gantt charts.",
                marks=tuple(slot_mark(index + 1) for index in range(len(move.order))),
            )
        case AddBuyers():
            yield from _neutral_buyers(box, position, move)
        case Research():
            yield from _research(position, move)
        case TakeSlot():
            yield Instruction(
                text=f"Put {who} in focus slot {move.slot}",
                detail="Its Gantt charts drop to 0.",
                piece=Piece(kind="marker", colour=move.seat),
                is_off_board=True,
                target=slot_mark(move.slot),
                marks=(gantt_mark(move.seat),),
            )
        case Pass():
            text = f"{who} passes and keeps its Gantt charts"
            yield Instruction(text=text, marks=(gantt_mark(move.seat),))
        case Build():
            yield _building(box, position, move)
        case Sell():
            yield from _selling(box, position, move)
        case PlaceCard():
            yield _placing(position, move)
        case Reveal():
            yield from _revealing(box, position, move)


def _axes(box: Box, position: CarriagePosition, niche: str) -> str:
    """Return what the axes read at a niche. The real board numbers no columns and no rows."""
    return ", ".join(f"{d} {spec}" for d, spec in niche_demands(box, position, niche).items())


def _laying(move: LayTracks) -> Instruction:
    across, up, *stack = move.order
    return Instruction(
        text="Lay out the research tracks",
        detail=f"Below the market: {across}, with the obsolescence marker.\n"
        f"To its left: {up}.\n"
        f"Stacked, from the top: {listed(stack)}.\n"
        f"Everyone starts on step 1 of {across} and {up}, and on 0 of the rest.",
    )


def _neutral_buyers(box: Box, position: CarriagePosition, move: AddBuyers) -> Iterator[Instruction]:
    for card, quadrant in zip(move.cards, neutral_quadrants(box, position), strict=True):
        buyer = box.neutral_cards[card].buyer
        niche = box.market.niche_of(quadrant, buyer)
        axes = _axes(box, position, niche.id)
        yield Instruction(
            text=f"Put {with_article(TYPE_NAMES[buyer.type])} buyer on {niche.name}",
            detail=f"A neutral card, in quadrant {NUMERALS[quadrant]}, at {axes}.",
            line=f"{capital(TYPE_NAMES[buyer.type])}: {niche.name}\n({axes})",
            piece=Piece(kind=f"{buyer.type}-buyer"),
            target=niche.id,
            part=card,
        )


def _research(position: CarriagePosition, move: Research) -> Iterator[Instruction]:
    if not move.markers:
        yield Instruction(text=f"{capital(move.seat)} researches nothing")
    for marker in move.markers:
        step = position.step(*marker)
        track = "assembly capacity" if marker.track == "capacity" else marker.track
        yield Instruction(
            text=f"Move {capital(marker.seat)}’s {track} to {step + 1}",
            detail="" if marker.seat == move.seat else f"{capital(move.seat)} helps it along.",
            piece=Piece(kind="marker", colour=marker.seat),
            is_off_board=True,
            source=step_mark(marker.track, step),
            target=step_mark(marker.track, step + 1),
            part=parts.write(marker),
        )


def _building(box: Box, position: CarriagePosition, move: Build) -> Instruction:
    """Return one step for the whole factory. Overruling starts from its part, the planned one."""
    who, old, new = capital(move.seat), position.factory(move.seat), move.factory
    part = new.model_dump(mode="json")
    if not (added := gains(old, new)):
        return Instruction(text=f"{who} builds nothing", part=part)
    idle = [
        f"{dealership.name} is below the minimum in {listed(short)}, and will sell nothing."
        for dealership in new.dealerships
        if (short := shortfalls(position, new, dealership))
    ]
    tiles = "\n".join([*added.lines(box), *idle])
    instruction = Instruction(
        text=f"Add to {who}’s factory",
        detail=tiles,
        line=tiles,
        piece=Piece(kind="factory", colour=move.seat),
        target=factory_mark(move.seat),
        part=part,
    )
    if box.keeps_factory(position, move.seat):
        text = f"{who} builds, on screen only"
        detail = " ".join([f"{total_gains(old, new)}.", *idle])
        return instruction.but(text=text, detail=detail, line="", is_off_board=True)
    return instruction


def _selling(box: Box, position: CarriagePosition, move: Sell) -> Iterator[Instruction]:
    who, name = capital(move.seat), move.dealership
    if window := move.window:
        where = box.market.window_name(window)
        yield Instruction(
            text=f"Lay the {window.width}×{window.height} window of {who}’s {name}",
            detail=f"On {where}.",
            line=f"{name}’s {window.width}×{window.height} window:\n{where}",
            piece=window.piece(move.seat),
            source=dealership_mark(move.seat, name),
            target=window_mark(window),
            marks=box.market.covers[window],
            part=parts.write(SalePart(name, window)),
        )
    if move.niche is None:
        return
    sale = sale_of(box, position, move)
    wealth = position.companies[move.seat].wealth + sale.revenue
    buyers = "buyer" if sum(sale.cars.values()) == 1 else "buyers"
    niche, axes = box.market.niches[move.niche].name, _axes(box, position, move.niche)
    yield Instruction(
        text=f"{who}’s {name} sells {sale.cars_text} in {niche}",
        detail=f"Remove the {buyers}, at {axes}. {who} earns ${sale.revenue}, and has ${wealth}.",
        line=f"Remove {by_type(sale.cars, 'buyer')}:\n{niche} ({axes})",
        target=move.niche,
        marks=(move.niche, dealership_mark(move.seat, name), wealth_mark(move.seat)),
        part=parts.write(SalePart(name, move.niche)),
    )


def _placing(position: CarriagePosition, move: PlaceCard) -> Instruction:
    who, numeral = capital(move.seat), NUMERALS[move.quadrant]
    text, detail = f"Put {who}’s card beside quadrant {numeral}", "Face down."
    if move.card is None and move.seat in position.automas:
        # Only a player who draws for it needs its deck, and the question then says which cards.
        text, detail = f"{who} picks quadrant {numeral}", "Its card is drawn once all have picked."
        if move.picked:
            detail = "Its card is revealed once all have picked."
    return Instruction(
        text=text,
        detail=detail,
        piece=Piece(kind="card", colour=move.seat),
        is_off_board=True,
        target=quadrant_mark(move.quadrant),
    )


def _revealing(box: Box, position: CarriagePosition, move: Reveal) -> Iterator[Instruction]:
    card, quadrant = box.card(position, move.card), position.face_down[move.seat].quadrant
    plays = f"{capital(move.seat)}’s card shows {card.name}"
    if not card.sparks:
        yield Instruction(text=plays, marks=(card_mark(card.id),))
    for spark in move.sparks or card.sparks:
        niche = box.market.niche_of(quadrant, spark)
        axes = _axes(box, position, niche.id)
        yield Instruction(
            text=f"Put {with_article(TYPE_NAMES[spark.type])} spark on {niche.name}",
            detail=f"At {axes}. {plays}.",
            line=f"{capital(TYPE_NAMES[spark.type])}: {niche.name}\n({axes})",
            piece=Piece(kind=f"{spark.type}-spark"),
            target=niche.id,
            marks=(card_mark(card.id),),
            part=parts.write(SparkPart(card.id, spark)),
        )
