"""What should be where on the real table."""

from collections.abc import Iterator

from engine.core.inventory import Counter, Inventory, Item, Kind, Pile, Place, Stop
from engine.core.speech import Piece
from engine.core.words import capital, count, listed
from engine.games.horseless_carriage import terms
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, Pieces
from engine.games.horseless_carriage.terms import DIMENSIONS, TYPE_NAMES, CarType, Track

_OBSOLESCENCE = Kind("obsolescence", "the obsolescence marker", is_unique=True)


def inventory(box: Box, position: CarriagePosition) -> Inventory:
    cars, seats = terms.CAR_TYPES, position.colours
    in_all = count(sum(sum(here.values()) for here in position.buyers.values()), "buyer")
    stops = []
    for car in cars:
        buyers = _on_market(box, position.buyers, car, "buyer")
        stop = Stop.by_kind(f"{capital(TYPE_NAMES[car])} buyers", buyers)
        stops.append(stop.noting(f"{in_all} of any type"))
    sparks = (pile for car in cars for pile in _on_market(box, position.sparks, car, "spark"))
    stops.append(Stop.by_kind("Sparks", sparks))
    around = [*_around_market(box, position)]
    lines = (f"{pile.kind.name}: {pile.place.name}" for pile in around)
    stops.append(Stop.of("Prices, windows and cards", around, lines))
    if position.phase != "tracks":
        lines = (_track_line(position, track) for track in position.all_tracks)
        stops.append(Stop.of("Research tracks", _tracks(position), lines))
    clock = Counter("clock", "the clock", position.clock, terms.CLOCK_MARK)
    held = (item for seat in seats for item in _holdings(box, position, seat))
    lines = (_seat_line(position, seat) for seat in position.focus)
    stop = Stop.of("Focus, Gantt charts and wealth", [*held, clock], lines)
    stops.append(stop.noting(f"The clock is on {position.clock}"))
    cards = (
        pile
        for seat in position.automas
        for pile in (*_face_down(position, seat), *_played(box, position, seat))
    )
    stops.append(Stop.by_place("The automas’ cards", cards)._replace(is_drawn_from=True))
    for seat in seats:
        if not box.keeps_factory(position, seat):
            floor = _factory_lines(box, position, seat)
            stops.append(Stop.of(f"{capital(seat)}’s factory", _factory(position, seat), floor))
    return Inventory.of(stops)


def pieces_text(position: CarriagePosition, niche: str) -> str:
    return listed(
        count(number, f"{TYPE_NAMES[kind]} {what}")
        for what, pieces in (("buyer", position.buyers), ("spark", position.sparks))
        for kind, number in sorted(pieces.get(niche, {}).items())
    )


def mainline_line(position: CarriagePosition, seat: str, index: int) -> str:
    company = position.companies[seat]
    mainline = company.factory.mainlines[index]
    specs = listed(f"{d} {mainline.spec(d)}" for d in DIMENSIONS if mainline.spec(d))
    stock = f"; {count(company.cars(index), 'car')} left" if position.phase == "sell" else ""
    return f"Mainline {index + 1}, {TYPE_NAMES[mainline.type]}: {specs or 'no specs'}{stock}"


def dealership_line(box: Box, position: CarriagePosition, seat: str, dealership: Dealership) -> str:
    numbers = listed(str(index + 1) for index in dealership.mainlines)
    lines = f"mainline{'s' * (len(dealership.mainlines) > 1)} {numbers}"
    marketing = count(dealership.marketing, "marketing department")
    window = position.companies[seat].windows.get(dealership.name)
    where = f"; window on {box.market.window_name(window)}" if window else ""
    return f"{dealership.name}: {lines if numbers else 'no mainline'}; {marketing}{where}"


def _on_market(box: Box, pieces: Pieces, car: CarType, what: str) -> Iterator[Pile]:
    piece = Piece(kind=f"{car}-{what}")
    kind = Kind(piece.kind, f"{TYPE_NAMES[car]} {what}", piece=piece, family=f"{what}s")
    for niche in box.market.grid.values():
        if number := pieces.get(niche.id, {}).get(car):
            yield Pile(kind, Place(niche.id, niche.name), number)


def _around_market(box: Box, position: CarriagePosition) -> Iterator[Pile]:
    for band, price in enumerate(position.prices):
        if price:
            kind = Kind(("price", price), f"the ${price} price", family="prices", is_unique=True)
            yield Pile(kind, Place(terms.band_mark(band), terms.BAND_NAMES[band]))
    for seat, company in position.companies.items():
        who = capital(seat)
        for name, window in company.windows.items():
            title, piece = f"{who}’s {name} window", window.piece(seat)
            kind = Kind(("window", seat, name), title, "", seat, piece, "windows", is_unique=True)
            yield Pile(kind, Place(terms.window_mark(window), box.market.window_name(window)))
        if seat in position.humans:
            yield from _face_down(position, seat)


def _face_down(position: CarriagePosition, seat: str) -> Iterator[Pile]:
    if placed := position.face_down.get(seat):
        title = f"{capital(seat)}’s {'deck' if seat in position.automas else 'face-down card'}"
        piece = Piece(kind="card", colour=seat)
        kind = Kind(("face down", seat), title, owner=seat, piece=piece, is_unique=True)
        quadrant = f"quadrant {terms.NUMERALS[placed.quadrant]}"
        yield Pile(kind, Place(terms.quadrant_mark(placed.quadrant), quadrant, "beside"))


def _tracks(position: CarriagePosition) -> Iterator[Item]:
    axes = "the horizontal axis", "the vertical axis"
    places = *axes, *(f"the {place}" for place in terms.TRACK_PLACES[len(axes) :])
    for number, (dimension, place) in enumerate(zip(position.tracks, places, strict=True)):
        kind, mark = (
            Kind(dimension, f"the {dimension} track", is_unique=True),
            terms.track_mark(dimension),
        )
        yield Pile(kind, Place(mark, place, "at", id=number))
        minimum = position.minimum(dimension)
        yield Counter(("minimum", dimension), f"the minimum of {dimension}", minimum, mark)
    outgoing = position.outgoing
    yield Pile(_OBSOLESCENCE, Place(terms.track_mark(outgoing), f"the {outgoing} track", "at"))
    for track in position.all_tracks:
        for seat in position.colours:
            step = position.step(seat, track)
            yield Pile(_marker(seat, track), Place(terms.step_mark(track, step), f"step {step}"))


def _track_line(position: CarriagePosition, track: Track) -> str:
    steps = ", ".join(f"{capital(s)}\u00a0{position.step(s, track)}" for s in position.colours)
    if track == "capacity":
        return f"Capacity: {steps}"
    place = terms.TRACK_PLACES[position.tracks.index(track)]
    marker = ", obsolescence marker" * (track == position.outgoing)
    return f"{capital(track)} ({place}{marker}), minimum {position.minimum(track)}: {steps}"


def _holdings(box: Box, position: CarriagePosition, seat: str) -> Iterator[Item]:
    company, who = position.companies[seat], capital(seat)
    if slot := _slot(position, seat):
        yield Pile(_marker(seat, "focus"), Place(terms.slot_mark(slot), f"slot {slot}"))
    gantt, wealth = terms.gantt_mark(seat), terms.wealth_mark(seat)
    charts = Counter(gantt, f"{who}’s Gantt charts", company.gantt, gantt, owner=seat)
    yield charts._replace(family="the Gantt charts")
    money = Counter(wealth, f"{who}’s wealth", company.wealth, wealth, f"${company.wealth}", seat)
    yield money._replace(family="the wealth")
    if seat in position.humans:
        yield from _played(box, position, seat)


def _played(box: Box, position: CarriagePosition, seat: str) -> Iterator[Pile]:
    who = capital(seat)
    for card in position.companies[seat].spent:
        kind = Kind(
            ("card", card), f"the card “{box.cards[card].name}”", owner=seat, is_unique=True
        )
        yield Pile(kind, Place("", f"{who}’s played cards", "among", id=seat))


def _seat_line(position: CarriagePosition, seat: str) -> str:
    company, slot = position.companies[seat], _slot(position, seat)
    parts = [f"slot {slot}"] if slot else []
    parts += [count(company.gantt, "Gantt chart"), f"${company.wealth}"]
    if seat in position.humans:
        parts.append(f"{count(len(company.spent), 'card')} played")
    return f"{capital(seat)}: {', '.join(parts)}"


def _slot(position: CarriagePosition, seat: str) -> int | None:
    """Return where the seat's focus marker stands, once the first order has been drawn."""
    if position.phase in ("tracks", "order"):
        return None
    return position.claims.get(seat) or position.focus.index(seat) + 1


def _marker(seat: str, track: str) -> Kind:
    name, piece = f"{capital(seat)}’s {track} marker", Piece(kind="marker", colour=seat)
    return Kind((track, seat), name, "", seat, piece, "markers", is_unique=True)


def _factory(position: CarriagePosition, seat: str) -> Iterator[Item]:
    factory, mark = position.factory(seat), terms.factory_mark(seat)
    who = capital(seat)
    floor = Place(mark, f"{who}’s factory", "in")
    for name, number in (("research", factory.research), ("planning", factory.planning)):
        yield Pile(Kind((name, seat), f"{name} department", owner=seat), floor, number)
    for number, mainline in enumerate(factory.mainlines, 1):
        name = f"{TYPE_NAMES[mainline.type]} mainline"
        yield Pile(Kind((mainline.type, seat), name, owner=seat), floor)
        specs = listed(f"{d} {mainline.spec(d)}" for d in DIMENSIONS if mainline.spec(d))
        value = tuple((d, mainline.spec(d)) for d in DIMENSIONS if mainline.spec(d))
        name, none = f"{who}’s mainline {number}", "no specs"
        yield Counter(("specs", seat, number), name, value or 0, mark, specs or none, seat, none)
    for dealership in factory.dealerships:
        name, mark = dealership.name, terms.dealership_mark(seat, dealership.name)
        touched = listed(str(index + 1) for index in dealership.mainlines) or "none"
        lines = f"mainline{'s' * (len(dealership.mainlines) > 1)} {touched}"
        kind = Kind(mark, f"the {name} dealership", owner=seat, is_unique=True)
        place = f"{who}’s {lines}" if dealership.mainlines else floor.name
        yield Pile(kind, Place(mark, place, "at", id=dealership.mainlines))
        marketing = Kind(("marketing", seat), "marketing department", owner=seat)
        yield Pile(marketing, Place(mark, name, "at"), dealership.marketing)


def _factory_lines(box: Box, position: CarriagePosition, seat: str) -> Iterator[str]:
    factory = position.factory(seat)
    yield f"Departments: {factory.research} research, {factory.planning} planning"
    yield from (mainline_line(position, seat, index) for index in range(len(factory.mainlines)))
    yield from (dealership_line(box, position, seat, each) for each in factory.dealerships)
