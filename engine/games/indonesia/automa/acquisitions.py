"""Which deed to take, and where to start it."""

from engine.core.mind import Mind, Options, fewest, highest, most, prefer
from engine.core.reasons import Row
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.valuation import Valuation, valuation
from engine.games.indonesia.automa.working import mark_chosen
from engine.games.indonesia.moves import Acquire
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.terms import deed_mark


def acquire(view: Outlook, mind: Mind) -> Acquire:
    isles = view.isles
    deeds = sorted(
        view.position.offer, key=lambda d: isles.province_eastness(isles.deeds[d].province)
    )
    worth = {deed: valuation(view, deed) for deed in deeds}
    deed = _pick(view, mind, worth)
    places = starting_places(isles, view.position, deed)
    if isles.deeds[deed].kind == "shipping":
        place = _first_ship(view, mind, deed, places, worth[deed])
    else:
        place = _first_area(view, mind, places)
    return Acquire(seat=view.seat, deed=deed, area=place)


def _pick(view: Outlook, mind: Mind, worth: dict[str, Valuation]) -> str:
    top, *lower = sorted({found.value for found in worth.values()}, reverse=True)
    rows = [
        Row(
            cells=(view.isles.deed_name(deed), f"{found.value:g}", found.working),
            marks=(deed_mark(deed), *found.marks),
        )
        for deed, found in sorted(worth.items(), key=lambda entry: -entry[1].value)
    ]
    mind.table("What each deed is worth to it", ("Deed", "Value", "Working"), rows)
    for method in dict.fromkeys(found.method for found in worth.values()):
        mind.note(method, ruling=True)

    def worth_exactly(title: str, value: float) -> Options[str]:
        deeds = [deed for deed, found in worth.items() if found.value == value]
        return mind.narrow(Options(title, deeds, view.isles.deed_name, lambda d: [deed_mark(d)]))

    options, limit = worth_exactly("The best", top), view.settings.best_deed_up_to
    if len(options.items) == 1 and not lower:
        mind.note("There is no other deed, and it never passes with a free slot", ruling=True)
    elif len(options.items) == 1:
        if mind.roll("Best or second-best deed")[0] > limit:
            options = worth_exactly(f"Above {limit}, it takes the second best", lower[0])
        else:
            mind.note(f"Up to {limit}, it takes the best")
    deed = mind.choose_by_die(options)
    mark_chosen(mind, view.isles.deed_name(deed))
    return deed


def _first_area(view: Outlook, mind: Mind, areas: list[str]) -> str:
    isles, sizes = view.isles, view.position.cities
    within_reach = Seas(
        sea
        for scope in map(view.scope, view.lines)
        for sea, steps in isles.sail(scope.ships, None).items()
        if scope.room and steps <= scope.room
    )

    def demand(area: str) -> int:
        return sum(sizes[city] for city in view.connected_cities(isles.coast[area]))

    def seas_to(goal: Seas, area: str) -> float:
        return isles.chain_length(goal, isles.coast[area]) - 1

    return mind.choose_by_die(
        mind.narrow(
            view.places("Starting areas, from the west", areas),
            highest("demand of the cities already connected", demand),
            most("seas on its coast", lambda area: len(isles.coast[area])),
            fewest("seas away from a ship", lambda area: seas_to(view.seas_with_ships, area)),
            fewest("seas away from where a line can expand", lambda a: seas_to(within_reach, a)),
        )
    )


def _first_ship(view: Outlook, mind: Mind, deed: str, seas: list[str], worth: Valuation) -> str:
    def ends(fleet: Seas) -> tuple[int, int]:
        producers = {zone.deed for zone in view.zones if zone.seas & fleet}
        return len(producers), len(view.cities_on(fleet))

    def connected_at_once(sea: str) -> int:
        found = ends(Seas([sea]))
        return sum(found) if all(found) else 0

    def connections_after_expanding(sea: str) -> int:
        scope = view.deed_scope(deed, sea)
        scope = scope._replace(room=min(scope.room, 1 + view.player.expansion))
        return max((p * c for p, c in map(ends, view.extensions(scope))), default=0)

    return mind.choose_by_die(
        mind.narrow(
            view.places("Starting seas, from the west", seas),
            prefer("a sea from which its best route can be built", lambda sea: sea in worth.starts),
            most("producers and cities connected by the first ship", connected_at_once),
            most("connections after one expansion", connections_after_expanding),
        )
    )
