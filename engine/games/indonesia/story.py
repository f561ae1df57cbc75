"""The story of a game of Indonesia: income by company, and what each merger earned."""

from collections.abc import Iterator, Sequence

from engine.core.story import Chapter, Chart, Row, Series, Table, own_first, summed
from engine.core.timeline import Timeline
from engine.core.words import capital, count, listed
from engine.games.indonesia.company_books import CompanyBooks, Deal, Holding
from engine.games.indonesia.game import Indonesia

_INCOME = (
    "Fees are paid to the ships that carried the goods, a seat’s own included. Land is what new "
    "areas cost. A merged company has a row of its own."
)
_MERGERS = (
    "A merger earned its winner what the part bought from other seats has brought in, less what "
    "they were paid. That part is their share of the areas or ships. It brings in that share of "
    "the new company’s income, through any later mergers, and of the price if it is sold again. "
    "A seller earned the reverse. A freed slot, and what else the cash might have done, are not "
    "counted."
)
_MONEY = "Bids for turn order only move money to the bank, where it still counts."


def tell(game: Indonesia, timeline: Timeline, seat: str) -> tuple[Chapter, ...]:
    books = CompanyBooks(game, timeline)
    totals = {each.seat: each.total for each in game.standings(timeline.position)}
    return (
        _companies(books, seat, own_first(timeline.position.colours, seat)),
        _mergers(books.deals, seat, timeline.is_over),
        _money(books, seat, totals),
    )


def _companies(books: CompanyBooks, seat: str, seats: Sequence[str]) -> Chapter:
    text = f"No company of {capital(seat)}’s has operated."
    chapter = Chapter(id="companies", title="Income by company", text=text)
    if not (own := books.of(seat)):
        return chapter
    columns = {
        "Rounds": [_span(each.rounds) for each in own],
        "Sales": [each.sales.total() for each in own],
        "Fees": [each.fees.total() for each in own],
        "Land": [each.land.total() for each in own],
        "Doubled": [each.doubled for each in own],
        "Income": [each.income for each in own],
    }
    note = f"{_INCOME} The last round’s sales and fees count twice: “Doubled” is the second time."
    if not any(each.doubled for each in own):
        del columns["Doubled"]
        note = _INCOME
    rows = [*zip((each.name for each in own), *columns.values(), strict=True)]
    return chapter.but(
        text=" ".join(_company_sentences(own, capital(seat))),
        table=summed(("Company", *columns), rows),
        chart=_income_chart(books, seats),
        note=note,
    )


def _company_sentences(own: Sequence[Holding], who: str) -> Iterator[str]:
    best = max(own, key=lambda each: each.income)
    total, rounds = sum(each.income for each in own), count(len(best.rounds), "round")
    if len(own) > 1 and best.income > 0:
        yield (
            f"{who}’s companies {_made(total)}. The best was {best.name}, with {best.income} in "
            f"{rounds}."
        )
    else:
        yield f"{who}’s {'companies' if own[1:] else best.name} {_made(total)}."
    producers = [each for each in own if not each.is_shipping]
    if sales := sum(each.sales.total() for each in producers):
        fees = -sum(each.fees.total() for each in producers)
        earned = sum(each.fees.total() for each in own if each.is_shipping)
        ships = f", and its own ships earned {earned}" if earned else ""
        yield f"Shipping fees took {fees} of {who}’s {sales} in sales{ships}."
    worst = min(own, key=lambda each: each.income)
    if worst.income < 0 and own[1:]:
        yield f"{worst.name} {_made(worst.income)}."


def _income_chart(books: CompanyBooks, seats: Sequence[str]) -> Chart:
    rounds = sorted({number for each in books.holdings for number in each.rounds})
    series = (
        Series(
            name=capital(seat),
            colour=seat,
            values=tuple(sum(each.income_in(n) for each in books.of(seat)) for n in rounds),
        )
        for seat in seats
    )
    title, steps = "Income, before any doubling", (*map(str, rounds),)
    return Chart(title=title, kind="lines", step_name="Round", steps=steps, series=(*series,))


def _mergers(deals: Sequence[Deal], seat: str, is_over: bool) -> Chapter:
    chapter = Chapter(id="mergers", title="What each merger earned", text="No companies merged.")
    if not deals:
        return chapter if is_over else chapter.but(text="No companies have merged.")
    # The table has no total: a company that is bought and sold again would count twice.
    rows: list[Row] = []
    for deal in deals:
        winner = deal.result.owner
        sellers = listed(dict.fromkeys(capital(c.owner) for c in deal.parts if c.owner != winner))
        paid, earned = -deal.cash(winner), deal.earned(winner)
        figures = (paid, paid + earned, earned) if sellers else (None, None, None)
        own = deal.earned(seat) if deal.part_gained(seat) else None
        names = deal.result.name, capital(winner), sellers or "Itself"
        rows.append((deal.round, *names, *figures, own))
    columns = "Round", "New company", "Winner", "Bought from", "Paid", "Brought in", "Earned"
    return chapter.but(
        text=" ".join(_merger_sentences(deals, seat, is_over)),
        table=Table(columns=(*columns, f"For {capital(seat)}"), rows=(*rows,)),
        note=_MERGERS,
    )


def _merger_sentences(deals: Sequence[Deal], seat: str, is_over: bool) -> Iterator[str]:
    who, so_far = capital(seat), "" if is_over else " so far"
    own = sorted((d for d in deals if d.part_gained(seat)), key=lambda deal: deal.earned(seat))
    if not own:
        yield f"{who} neither bought from another seat nor sold to one."
    for deal in dict.fromkeys(own[-1:] + own[:1]):
        cash, earned = deal.cash(seat), deal.earned(seat)
        rank = "one" if len(own) == 1 else "best" if deal is own[-1] else "weakest"
        lead = f"{who}’s {rank} deal was in round {deal.round}:"
        result = f"{'a loss' if earned < 0 else 'a gain'} of {abs(earned)}{so_far}"
        if deal.result.owner == seat:
            bought = listed(old.name for old in deal.parts if old.owner != seat)
            yield f"{lead} it paid {-cash} for {bought}, and got {earned - cash} back, {result}."
        else:
            sold = listed(old.name for old in deal.parts if old.owner == seat)
            yield (
                f"{lead} it sold {sold} for {cash}, and {capital(deal.result.owner)} got "
                f"{cash - earned} out of it. For {who} that is {result}."
            )


def _money(books: CompanyBooks, seat: str, totals: dict[str, int]) -> Chapter:
    """`totals` is the score sheet, best seat first."""
    sources = {
        "Starting money": books.opening,
        "Production": {s: sum(h.income for h in books.of(s) if not h.is_shipping) for s in totals},
        "Shipping": {s: sum(h.income for h in books.of(s) if h.is_shipping) for s in totals},
        "Merger payments": {s: sum(deal.cash(s) for deal in books.deals) for s in totals},
        "Subsidies": books.subsidies,
    }
    sources["Corrections"] = {
        s: total - sum(each.get(s, 0) for each in sources.values()) for s, total in totals.items()
    }
    rows: list[Row] = [(name, *(each.get(s, 0) for s in totals)) for name, each in sources.items()]
    rival = next(other for other in totals if other != seat)
    lead = totals[seat] - totals[rival]
    text = f"{capital(seat)} and {capital(rival)} both have {totals[seat]}."
    if lead:
        ahead, behind = (seat, rival) if lead > 0 else (rival, seat)
        gaps = {name: each.get(ahead, 0) - each.get(behind, 0) for name, each in sources.items()}
        widest = max(gaps, key=gaps.__getitem__)
        text = (
            f"{capital(seat)} has {abs(lead)} {'more' if lead > 0 else 'less'} than "
            f"{capital(rival)}, the richest of the others. {capital(ahead)} gained most on "
            f"{capital(behind)} in {widest.lower()}: {gaps[widest]}."
        )
    table = summed(("Source", *map(capital, totals)), [row for row in rows if any(row[1:])])
    return Chapter(
        id="money", title="Where the money came from", text=text, table=table, note=_MONEY
    )


def _made(income: int) -> str:
    return f"lost {-income}" if income < 0 else f"made {income}"


def _span(rounds: Sequence[int]) -> str:
    return f"{rounds[0]}–{rounds[-1]}" if rounds[1:] else str(rounds[0])
