"""Buildings. The four preferences are alternatives: the first with a spot decides."""

from collections.abc import Callable, Sequence

from engine.core.mind import Mind, Preference, fewest, most
from engine.core.words import capital, listed, with_article
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import Build
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.terms import Building, after


def place_building(view: Outlook, mind: Mind) -> Build:
    spots = open_spots(view.city, view.position)
    destination = view.destination
    mind.note(f"If time runs, this round’s destination is the {destination}", clause="destination")

    def junction(spot: str) -> str:
        return view.city.spots[spot].node

    far_from_humans: Preference[str] = most(
        "streets from the nearest human’s line",
        lambda spot: view.streets_from_humans(junction(spot)),
    )

    def pick(where: str, test: Callable[[str], bool]) -> str | None:
        fitting = [spot for spot in spots if test(junction(spot))]
        if not fitting:
            mind.note(f"There is no open spot {where}")
            return None
        return mind.choose(view.spot_options(f"Open spots {where}", fitting), far_from_humans)

    def stays_empty(at: str) -> bool:
        return not view.human_reaches(at) and not view.has_free_passenger(at)

    empty = f"that no human reaches and where {with_article(destination)} would stay empty"
    if spot := pick(f"on its own line {empty}", lambda at: at in view.line and stays_empty(at)):
        kind = _type_for(view, mind, [view.seat])
    elif spot := pick(
        f"on another automa’s line {empty}",
        lambda at: view.other_automa_reaches(at) and stays_empty(at),
    ):
        kind = _type_for(view, mind, view.reaching(junction(spot), view.other_automas))
    elif spot := pick(
        "on a human’s line beside a passenger who will need a ride",
        lambda at: view.human_reaches(at) and view.has_free_passenger(at),
    ):
        kind = destination
        mind.note(
            f"{with_article(kind)} takes that passenger in, so no human can give the ride",
            [spot],
            clause="lock in",
        )
    else:
        spot = mind.choose(
            view.spot_options("All open spots", spots),
            fewest("streets from its line", lambda s: view.streets_from(view.seat, junction(s))),
            far_from_humans,
        )
        kind = after(destination)
        mind.note(
            f"It builds {with_article(kind)}, next round’s destination if time runs",
            [spot],
            clause="prepare",
        )
    return Build(seat=view.seat, spot=spot, type=kind)


def _type_for(view: Outlook, mind: Mind, seats: Sequence[str]) -> Building:
    """The type for a spot on these automas' lines."""
    empty = [
        [j for j in view.position.line(seat) if view.has_empty_destination(j)] for seat in seats
    ]
    if not all(empty):
        lacking = next(seat for seat, junctions in zip(seats, empty, strict=True) if not junctions)
        mind.note(
            f"{capital(lacking)}’s line has no {view.destination} to spare, so it builds one",
            ruling=any(empty),
            clause="for a ride",
        )
        return view.destination
    stopped = view.position.clock
    owners = listed(f"{capital(seat)}’s line" for seat in seats)
    mind.note(
        f"{with_article(view.destination)} will be empty on {owners} already, so it builds "
        f"{with_article(stopped)} in case time is stopped",
        [junction for junctions in empty for junction in junctions],
        ruling=True,
        clause="for stopped time",
    )
    return stopped
