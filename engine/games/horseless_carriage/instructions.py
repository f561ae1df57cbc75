"""How to carry a move out on the real table."""

from collections.abc import Iterator

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, count, listed, with_article
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.deck import prepared_deck
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.box import Box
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
from engine.games.horseless_carriage.position import CarriagePosition, Mainline
from engine.games.horseless_carriage.rules.buyers import neutral_quadrants
from engine.games.horseless_carriage.rules.research import marker_name
from engine.games.horseless_carriage.rules.sell import sale_of
from engine.games.horseless_carriage.terms import (
    NUMERALS,
    TYPE_NAMES,
    card_mark,
    dealership_mark,
    factory_mark,
    gantt_mark,
    quadrant_mark,
    slot_mark,
    step_mark,
    track_mark,
    wealth_mark,
    window_mark,
)


def instructions(box: Box, position: CarriagePosition, move: CarriageMove) -> Iterator[Instruction]:
    who = capital(move.seat)
    match move:
        case LayTracks():
            across, up, *stack = move.order
            yield Instruction(
                text=f"Lay the {across} track below the market and the {up} track to its left",
                detail=f"Stack {listed(stack)}, from the top. Put all markers on step 1 of "
                f"{across} and {up}, and on the start of the others. Point the obsolescence "
                f"marker at {across}.",
                marks=tuple(map(track_mark, move.order)),
            )
        case SetOrder():
            charts = (f"{capital(s)} {len(move.order) - i}" for i, s in enumerate(move.order))
            yield Instruction(
                text=f"On the focus track, put {listed(map(capital, move.order))}, from slot 1",
                detail=f"Gantt charts: {listed(charts)}.",
                marks=tuple(slot_mark(index + 1) for index in range(len(move.order))),
            )
        case AddBuyers():
            yield from _neutral_buyers(box, position, move)
        case Research():
            yield from _research(position, move)
        case TakeSlot():
            yield Instruction(
                text=f"Put {who}’s marker in focus slot {move.slot}",
                detail="Its Gantt charts drop to 0.",
                piece=Piece(kind="marker", colour=move.seat),
                target=slot_mark(move.slot),
                marks=(gantt_mark(move.seat),),
            )
        case Pass():
            text = f"{who} passes and keeps its Gantt charts"
            yield Instruction(text=text, marks=(gantt_mark(move.seat),))
        case Build():
            first, *rest = [*_building(box, position, move)] or [
                Instruction(text=f"{who} builds nothing")
            ]
            # Overruling starts from the factory that was planned.
            yield first.but(part=move.factory.model_dump(mode="json"))
            yield from rest
        case Sell():
            yield from _selling(box, position, move)
        case PlaceCard():
            yield _placing(box, position, move)
        case Reveal():
            yield from _revealing(box, position, move)


def _neutral_buyers(box: Box, position: CarriagePosition, move: AddBuyers) -> Iterator[Instruction]:
    for card, quadrant in zip(move.cards, neutral_quadrants(box, position), strict=True):
        buyer = box.neutral_cards[card].buyer
        niche = box.market.niche_of(quadrant, buyer)
        yield Instruction(
            text=f"Put {with_article(TYPE_NAMES[buyer.type])} buyer on {niche.name}",
            detail=f"A neutral card, in quadrant {NUMERALS[quadrant]}.",
            piece=Piece(kind=f"{buyer.type}-buyer"),
            target=niche.id,
            part=card,
        )


def _research(position: CarriagePosition, move: Research) -> Iterator[Instruction]:
    if not move.markers:
        yield Instruction(text=f"{capital(move.seat)} researches nothing")
    for marker in move.markers:
        step = position.step(*marker)
        yield Instruction(
            text=f"Move {marker_name(marker)} to step {step + 1}",
            detail="" if marker.seat == move.seat else f"{capital(move.seat)} helps it along.",
            piece=Piece(kind="marker", colour=marker.seat),
            source=step_mark(marker.track, step),
            target=step_mark(marker.track, step + 1),
            part=parts.write(marker),
        )


def _building(box: Box, position: CarriagePosition, move: Build) -> Iterator[Instruction]:
    who, old, new = capital(move.seat), position.factory(move.seat), move.factory
    gains = {"planning": new.planning - old.planning, "research": new.research - old.research}
    if tiles := listed(count(n, f"{kind} department") for kind, n in gains.items() if n):
        yield Instruction(text=f"Give {who} {tiles}", marks=(factory_mark(move.seat),))
    for dealership in new.dealerships:
        name, before = dealership.name, old.dealership(dealership.name)
        marks = (dealership_mark(move.seat, name),)
        for index in dealership.mainlines:
            mainline = new.mainlines[index]
            if before is None or index not in before.mainlines:
                kind = with_article(TYPE_NAMES[mainline.type])
                where = name if before else f"a new dealership, {name}"
                yield Instruction(text=f"Give {who} {kind} mainline under {where}", marks=marks)
            had = old.mainlines[index] if index < len(old.mainlines) else Mainline()
            more = {d: mainline.spec(d) - had.spec(d) for d in position.tracks}
            colours = {d: box.sheet.dimensions[d].colour for d in position.tracks}
            if cubes := listed(f"{n} {colours[d]}" for d, n in more.items() if n):
                specs = listed(f"{d} {mainline.spec(d)}" for d in more if mainline.spec(d))
                yield Instruction(
                    text=f"Add cubes to {who}’s {name}: {cubes}",
                    detail=f"It then has {specs}.",
                    marks=marks,
                )
        if marketing := dealership.marketing - (before.marketing if before else 0):
            text = f"Put {count(marketing, 'marketing department')} beside {who}’s {name}"
            yield Instruction(text=text, marks=marks)


def _selling(box: Box, position: CarriagePosition, move: Sell) -> Iterator[Instruction]:
    who, sale, name = capital(move.seat), sale_of(box, position, move), move.dealership
    if window := move.window:
        yield Instruction(
            text=f"Lay the {window.width}×{window.height} window of {who}’s {name}",
            detail=f"On {box.market.window_name(window)}.",
            piece=Piece(kind=f"window-{window.width}x{window.height}", colour=move.seat),
            source=dealership_mark(move.seat, name),
            target=window_mark(window),
            marks=box.market.covers[window],
            part=parts.write(SalePart(name, window)),
        )
    wealth = position.companies[move.seat].wealth + sale.revenue
    buyers = "buyer" if sum(sale.cars.values()) == 1 else "buyers"
    yield Instruction(
        text=f"{who}’s {name} sells {sale.cars_text} in {box.market.niches[move.niche].name}",
        detail=f"Remove the {buyers}. It earns ${sale.revenue}, which makes ${wealth}.",
        target=move.niche,
        marks=(move.niche, dealership_mark(move.seat, name), wealth_mark(move.seat)),
        part=parts.write(SalePart(name, move.niche)),
    )


def _placing(box: Box, position: CarriagePosition, move: PlaceCard) -> Instruction:
    what, detail = "card", "Face down."
    if move.card is None and move.seat in position.automas:
        deck = prepared_deck(Outlook(box, position))
        what = "deck"
        detail = (
            f"If you draw its card yourself, shuffle {deck.filters}: "
            f"{'; '.join(card.name for card in deck.cards)}."
        )
    return Instruction(
        text=f"Put {capital(move.seat)}’s {what} beside quadrant {NUMERALS[move.quadrant]}",
        detail=detail,
        piece=Piece(kind="card", colour=move.seat),
        target=quadrant_mark(move.quadrant),
    )


def _revealing(box: Box, position: CarriagePosition, move: Reveal) -> Iterator[Instruction]:
    card, quadrant = box.card(position, move.card), position.face_down[move.seat].quadrant
    plays = f"{capital(move.seat)} plays its card of {card.name}"
    doubt = "" if card.is_confirmed else " If the real card differs, put the spark where it shows."
    if not card.sparks:
        yield Instruction(text=plays, marks=(card_mark(card.id),))
    for spark in move.sparks or card.sparks:
        niche = box.market.niche_of(quadrant, spark)
        yield Instruction(
            text=f"Put {with_article(TYPE_NAMES[spark.type])} spark on {niche.name}",
            detail=f"{plays}.{doubt}",
            piece=Piece(kind=f"{spark.type}-spark"),
            target=niche.id,
            marks=(card_mark(card.id),),
            part=parts.write(SparkPart(card.id, spark)),
        )
