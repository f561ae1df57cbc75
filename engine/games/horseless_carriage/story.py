"""The story of a game of Horseless Carriage: sales by dealership, and demand missed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.core.story import Chapter, Chart, Row, Series, own_first, summed
from engine.core.timeline import Timeline
from engine.core.words import capital, count, listed
from engine.games.horseless_carriage.game import HorselessCarriage
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.sales_log import Cause, Closing, SalesLog, Sold

_CAUSES: dict[Cause, str] = {
    "window": "Outside window",
    "stock": "Out of cars",
    "specs": "Specs too low",
    "type": "Type not sold",
}
_MISSED = (
    "A buyer is within reach if a dealership offers that type and meets the niche’s specs. “Rivals "
    "took” counts such buyers whom another seat served. The last four columns are the demand "
    "missed: the buyers still on the market when the year’s selling ended. Those within reach "
    "were outside the window of a dealership with a car left, or else the seat was out of cars. "
    "A buyer who waits is counted each year."
)


def tell(game: HorselessCarriage, timeline: Timeline, seat: str) -> tuple[Chapter, ...]:
    log, position = SalesLog(game.box, timeline, seat), timeline.position
    years = sorted({each.year for each in log.sales} | {each.year for each in log.closings})
    rival = next(each.seat for each in game.standings(position) if each.seat != seat)
    return _dealerships(timeline, log, years, seat, rival), _demand(log, seat)


def _dealerships(
    timeline: Timeline, log: SalesLog, years: Sequence[int], seat: str, rival: str
) -> Chapter:
    position: CarriagePosition = timeline.position
    own = [each for each in log.sales if each.seat == seat]
    built = (each.name for each in position.factory(seat).dealerships)
    names = dict.fromkeys([*built, *(each.dealership for each in own)])
    by_name = {name: [each for each in own if each.dealership == name] for name in names}
    rows: list[Row] = [
        (name, *_by_year(sales, years), _cars(sales), _revenue(sales))
        for name, sales in by_name.items()
    ]
    carried = timeline.position_at(0).companies[seat].wealth
    entered = position.companies[seat].wealth - carried - _revenue(own)
    for name, amount in (("Earlier", carried), ("Entered by hand", entered)):
        if amount:
            rows.append((name, *[None] * len(years), None, amount))
    columns = "Dealership", *(f"Year {year}" for year in years), "Cars", "Revenue"
    series = (
        Series(name=capital(s), colour=s, values=_by_year(_of(log, s), years))
        for s in own_first(position.colours, seat)
    )
    steps = (*map(str, years),)
    chart = Chart(
        title="Revenue in $", kind="lines", step_name="Year", steps=steps, series=(*series,)
    )
    return Chapter(
        id="dealerships",
        title="Sales by dealership",
        text=" ".join(_sales_sentences(log, by_name, seat, rival)),
        table=summed(columns, rows) if rows else None,
        chart=chart if log.sales else None,
        note="Each year’s column is its revenue in $." if rows and years else "",
    )


def _sales_sentences(
    log: SalesLog, by_name: dict[str, list[Sold]], seat: str, rival: str
) -> Iterator[str]:
    own, theirs = _of(log, seat), _of(log, rival)
    if not log.sales:
        yield "Nobody has sold a car."
    else:
        yield (
            f"{capital(seat)} sold {_sum_up(own)}; {capital(rival)}, the richest of the others, "
            f"sold {_sum_up(theirs)}."
        )
    if own and len(by_name) > 1:
        best = max(by_name, key=lambda name: _revenue(by_name[name]))
        yield f"{best} was {capital(seat)}’s best dealership, with ${_revenue(by_name[best])}."
    for name in by_name:
        if barred := [each for each in log.closings if name in each.barred]:
            specs = listed(dict.fromkeys(spec for each in barred for spec in each.barred[name]))
            years = f"{'years' if barred[1:] else 'year'} {listed(str(c.year) for c in barred)}"
            yield f"{name} could not sell in {years}, being below the minimum in {specs}."


def _demand(log: SalesLog, seat: str) -> Chapter:
    text = "No year’s selling has ended."
    chapter = Chapter(id="demand", title="Demand missed", text=text)
    if not (closings := log.closings):
        return chapter
    own = _of(log, seat)
    sold = tuple(_cars([sale for sale in own if sale.year == each.year]) for each in closings)
    rows = [
        (each.year, cars, each.unsold, each.taken, *(each.missed[cause] for cause in _CAUSES))
        for each, cars in zip(closings, sold, strict=True)
    ]
    columns = "Year", "Cars sold", "Cars unsold", "Rivals took", *_CAUSES.values()
    near = tuple(each.missed["window"] + each.missed["stock"] for each in closings)
    far = tuple(each.missed["specs"] + each.missed["type"] for each in closings)
    chart = Chart(
        title="Buyers served and missed",
        kind="stacked",
        step_name="Year",
        steps=tuple(str(each.year) for each in closings),
        series=(
            Series(name="Served", colour=seat, values=sold),
            Series(name="Missed within reach", colour=seat, values=near, is_pale=True),
            Series(name="Out of reach", colour="grey", values=far, is_pale=True),
        ),
    )
    text = " ".join(_demand_sentences(closings, sum(sold), capital(seat)))
    return chapter.but(text=text, table=summed(columns, rows), chart=chart, note=_MISSED)


def _demand_sentences(closings: Sequence[Closing], sold: int, who: str) -> Iterator[str]:
    if built := sold + sum(each.unsold for each in closings):
        yield f"{who} sold {sold} of the {count(built, 'car')} that it built."
    near = max(closings, key=lambda each: each.worth["window"] + each.worth["stock"])
    whys: dict[Cause, str] = {"window": "outside its windows", "stock": "for want of cars"}
    if parts := [
        f"{count(near.missed[cause], 'buyer')} (${near.worth[cause]}) {why}"
        for cause, why in whys.items()
        if near.missed[cause]
    ]:
        yield f"Within its reach it missed most in year {near.year}: {listed(parts)}."
    idle = max(closings, key=lambda each: each.unsold)
    if idle.unsold:
        left = f"In year {idle.year} it was left with {count(idle.unsold, 'car')}"
        facts = Counter(
            {
                "rivals took {} within its reach": idle.taken,
                "{} waited outside its windows": idle.missed["window"],
                "{} wanted better specs": idle.missed["specs"],
                "{} wanted another type": idle.missed["type"],
            }
        )
        told = [words.format(count(n, "buyer")) for words, n in facts.most_common(2) if n]
        yield f"{left}, while {listed(told)}." if told else f"{left}."
    elif not built:
        yield f"{who} had no car to sell."


def _of(log: SalesLog, seat: str) -> list[Sold]:
    return [each for each in log.sales if each.seat == seat]


def _by_year(sales: Sequence[Sold], years: Sequence[int]) -> tuple[int, ...]:
    return tuple(sum(each.revenue for each in sales if each.year == year) for year in years)


def _cars(sales: Sequence[Sold]) -> int:
    return sum(each.cars for each in sales)


def _revenue(sales: Sequence[Sold]) -> int:
    return sum(each.revenue for each in sales)


def _sum_up(sales: Sequence[Sold]) -> str:
    if not (cars := _cars(sales)):
        return "nothing"
    return f"{count(cars, 'car')} for ${_revenue(sales)}, at ${_revenue(sales) / cars:.2f} a car"
