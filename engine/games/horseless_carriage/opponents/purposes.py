"""What a move gains or prevents, in the game's words. Each is a fact that the table shows."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.sentences import say
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.market import Reach
from engine.games.horseless_carriage.moves import (
    Build,
    CarriageMove,
    Pass,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    TakeSlot,
)
from engine.games.horseless_carriage.opponents.indices import free_mainlines
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.prospects import slot_prospects
from engine.games.horseless_carriage.rules import research, sell
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.expectations import incoming
from engine.games.horseless_carriage.rules.scoring import by_wealth
from engine.games.horseless_carriage.rules.status import is_last_year
from engine.games.horseless_carriage.terms import (
    NUMERALS,
    TYPE_NAMES,
    CarType,
    Marker,
    Window,
    quadrant_mark,
    slot_mark,
    step_mark,
    window_mark,
)

_SENTENCES = {
    "capacity": "{seat} raises its capacity, so that each mainline makes {step:#car} a year",
    "minimum": "{seat} researches {track} towards its minimum, below which nothing sells",
    "opens": "{seat} researches {track}, which brings {buyers:#more buyer} within its reach",
    "brings in": "{seat} advances {whose} {track} marker, so that {track} would enter next year "
    "in place of {other}",
    "entering": "{seat} researches {track}, to be ready if it enters next year",
    "rising": "{seat} researches {track}, whose minimum rises next year",
    "clock": "{seat} is in the lead, and takes {whose} {track} marker to a clock to hasten the end",
    "lends": "{seat} advances {whose} {track} marker to step {step}, which it can use itself from "
    "an early focus slot",
    "spare": "{seat} must use every research department, and spends one on {whose} {track} marker",
    "ahead": "{seat} researches {track}, to depend less on the others’ research",
    "leads": "{seat} researches {track}, where nobody has gone further",
    "nothing": "{seat} has no marker that can still move",
    "access": "{seat} takes slot {slot}, to use the others’ research in {tracks:and}",
    "sells": "{seat} takes slot {slot}, to sell {place:ordinal}",
    "denies": "{seat} takes slot {slot}, so that nobody else can use all the research from there",
    "saves": "{seat} keeps its {charts:#Gantt chart}, to choose earlier next year",
    "content": "{seat} passes, and takes the slot that is left to it",
    "mainline": "{seat} builds {kinds:and}, which can serve {buyers:#buyer} this year",
    "for later": "{seat} builds {kinds:and}, for buyers that later research and cards can bring",
    "marketing": "{seat} gives {name} marketing, so that its window covers more niches",
    "departments": "{seat} builds research and planning, for {moves:#research move} a year and "
    "more Gantt charts",
    "no use": "{seat} adds departments, since no other tile would help it in the last year",
    "parts": "{seat} has no tile left to add, and only equips its mainlines",
    "takes": "{seat} earns ${revenue} from buyers whom {rivals:cap,and} could have served",
    "best": "{seat} earns ${revenue}, the most that any sale pays it now",
    "earns": "{seat} earns ${revenue} here, and keeps its better sale for a later turn",
    "only": "{seat} earns ${revenue} from the only buyers that it can serve",
    "modest": "{seat} earns ${revenue} here, and leaves the buyers of a ${most} sale on the market",
    "window": "{seat} lays {name}’s window over a sale of ${revenue}, and over {buyers:#buyer} "
    "for later turns",
    "lone window": "{seat} lays {name}’s window to reach a sale of ${revenue}",
    "idle": "{seat} lays {name}’s window without selling, and lets the others sell first",
    "alone": "{seat} picks quadrant {numeral}, where its research reaches further than that of "
    "{rivals:cap,and}",
    "level": "{seat} picks quadrant {numeral}, where its research reaches {niches:#niche}",
    "beyond": "{seat} picks quadrant {numeral}, for buyers that further research can reach",
    "own sparks": "{seat} chose this card for {sparks:#spark} of what it makes",
    "hastens": "{seat} chose this card, whose {clocks:#clock} {clocks:?brings|bring} the end "
    "nearer",
    "other sparks": "{seat} chose this card, which leaves the clock alone",
}


class Purpose(NamedTuple):
    text: str
    """A sentence without its full stop."""
    target: str = ""
    """That of the piece which it is about."""


def purposes(outlook: Outlook, move: CarriageMove) -> list[Purpose]:
    """Return a sentence for each piece of a seat's legal move. None gives a secret card away."""
    match move:
        case Research():
            return [*_research(outlook, move)] or [_say(outlook, "nothing")]
        case TakeSlot():
            return [_slot(outlook, move.slot)]
        case Pass():
            saves = outlook.company.gantt and not is_last_year(outlook.position)
            return [_say(outlook, "saves" if saves else "content", charts=outlook.company.gantt)]
        case Build():
            return [_build(outlook, move)]
        case Sell():
            return [*_sale(outlook, move)]
        case PlaceCard():
            return [_quadrant(outlook, move.quadrant)]
        case Reveal():
            card = outlook.box.card(outlook.position, move.card)
            own = sum(spark.type in outlook.factory.types for spark in card.sparks)
            case = "own sparks" if own else "hastens" if card.clocks else "other sparks"
            return [_say(outlook, case, sparks=own, clocks=card.clocks)]
        case _:
            return []


def _say(outlook: Outlook, case: str, target: str = "", **values: object) -> Purpose:
    text = say(_SENTENCES[case], {"seat": outlook.seat, **values})
    return Purpose(text[0].upper() + text[1:], target)


def _reached(outlook: Outlook, position: CarriagePosition, seat: str) -> frozenset[str]:
    """Return the niches that a seat's own research, or what it has built, would serve."""
    mainlines = position.factory(seat).mainlines
    leads = [
        max([position.step(seat, d), *(m.spec(d) for m in mainlines)]) - position.minimum(d)
        for d in position.active
    ]
    return outlook.box.market.within(Reach(*leads)) if min(leads) >= 0 else frozenset()


def _buyers(position: CarriagePosition, niches: frozenset[str], types: set[CarType]) -> int:
    return sum(position.buyers.get(niche, {}).get(kind, 0) for niche in niches for kind in types)


def _research(outlook: Outlook, move: Research) -> Iterator[Purpose]:
    before = outlook.position
    for marker in move.markers:
        after = research.advance_markers(outlook.box, before, [marker]).position
        step = after.step(*marker)
        opened = _reached(outlook, after, move.seat) - _reached(outlook, before, move.seat)
        buyers = _buyers(before, opened, outlook.factory.types or {*outlook.box.types})
        yield _say(
            outlook,
            "opens" if buyers else _research_case(before, after, marker),
            step_mark(marker.track, step),
            track=marker.track,
            step=step,
            buyers=buyers,
            other=incoming(before),
            whose="its own" if marker.seat == move.seat else f"{marker.seat.title()}’s",
        )
        before = after


def _research_case(before: CarriagePosition, after: CarriagePosition, marker: Marker) -> str:
    seat, track = before.turn, marker.track
    is_own, goes_on = marker.seat == seat, not is_last_year(before)
    if track == "capacity":
        return "capacity"
    step, least = after.step(*marker), before.minimum(track)
    counts = is_own and (goes_on or track in before.active)
    cases = {
        "minimum": is_own and step <= least,
        "brings in": goes_on and incoming(after) != incoming(before),
        "entering": goes_on and is_own and track == incoming(after),
        "rising": goes_on and is_own and track == before.outgoing and step <= 2 * least + 1,
        "leads": counts and all(after.step(other, track) <= step for other in before.colours),
        "ahead": counts,
        "lends": access(after, seat, track, 1) > access(before, seat, track, 1) and not is_own,
        "clock": goes_on and after.clock < before.clock and by_wealth(before)[0] == seat,
    }
    return next((case for case, holds in cases.items() if holds), "spare")


def _slot(outlook: Outlook, slot: int) -> Purpose:
    position = outlook.position
    prospect = next(each for each in slot_prospects(position) if each.slot == slot)
    case = "access" if prospect.gains else "denies" if slot == 1 else "sells"
    values = {"slot": slot, "tracks": [*prospect.gains], "place": prospect.selling_place}
    return _say(outlook, case, slot_mark(slot), **values)


def _build(outlook: Outlook, move: Build) -> Purpose:
    old, new = outlook.factory, move.factory
    kinds = [mainline.type for mainline in new.mainlines[len(old.mainlines) :]]
    if len(kinds) <= free_mainlines(old):
        if names := [each.name for each in gains(old, new).dealerships if each.marketing]:
            return _say(outlook, "marketing", name=names[0])
        if new.research > old.research:
            case = "no use" if is_last_year(outlook.position) else "departments"
            return _say(outlook, case, moves=new.research)
    served = {
        (niche, new.mainlines[index].type)
        for dealership in new.dealerships
        for index in dealership.mainlines
        if index >= len(old.mainlines)
        for niche in servable(outlook.box, outlook.position, new, dealership)
    }
    buyers = sum(outlook.position.buyers.get(niche, {}).get(kind, 0) for niche, kind in served)
    tiles = [say("{name:a} mainline", {"name": TYPE_NAMES[kind]}) for kind in kinds]
    case = "parts" if not kinds else "mainline" if buyers else "for later"
    return _say(outlook, case, kinds=tiles, buyers=buyers)


def _sale(outlook: Outlook, move: Sell) -> Iterator[Purpose]:
    box, position, name = outlook.box, outlook.position, move.dealership
    if move.niche is None:
        yield _say(outlook, "idle", name=name)
        return
    sale, own = sell.sale_of(box, position, move), [*sell.sales(box, position, move.seat)]
    if move.window:
        yield _window(outlook, move.window, sale, own)
    rivals = [
        seat
        for seat in position.sales_order
        if seat != move.seat
        and any(
            other.niche == sale.niche and other.cars.keys() & sale.cars
            for other in sell.sales(box, position, seat)
        )
    ]
    most = max(other.revenue for other in [sale, *own])
    later = sell.sales(box, sell.sell(box, position, move), move.seat)
    cases = {
        "takes": bool(rivals),
        "only": all(other.niche == sale.niche for other in own),
        "best": sale.revenue == most,
        "earns": any(other.revenue > sale.revenue for other in later),
    }
    case = next((case for case, holds in cases.items() if holds), "modest")
    yield _say(outlook, case, move.niche, revenue=sale.revenue, rivals=rivals, most=most)


def _window(outlook: Outlook, window: Window, sale: sell.Sale, own: list[sell.Sale]) -> Purpose:
    under = outlook.box.market.covers[window]
    others = (s for s in own if s.dealership == sale.dealership and s.niche != sale.niche)
    buyers = sum(sum(other.cars.values()) for other in others if other.niche in under)
    has_cars = sum(map(outlook.company.cars, sale.dealership.mainlines)) > sum(sale.cars.values())
    values = {"buyers": buyers, "name": sale.dealership.name, "revenue": sale.revenue}
    case = "window" if buyers and has_cars else "lone window"
    return _say(outlook, case, window_mark(window), **values)


def _quadrant(outlook: Outlook, quadrant: int) -> Purpose:
    position, market = outlook.position, outlook.box.market
    x, y, width, height = market.quadrant(quadrant)
    niches = {n.id for n in market.grid.values() if 0 <= n.x - x < width and 0 <= n.y - y < height}
    reached = {seat: len(niches & _reached(outlook, position, seat)) for seat in position.colours}
    own = reached[outlook.seat]
    behind = [seat for seat, number in reached.items() if number < own]
    case = "alone" if behind else "level" if own else "beyond"
    values = {"numeral": NUMERALS[quadrant], "rivals": behind, "niches": own}
    return _say(outlook, case, quadrant_mark(quadrant), **values)
