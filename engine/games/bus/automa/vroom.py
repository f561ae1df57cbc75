"""Vroom."""

from engine.core.mind import Mind, fewest, most, prefer
from engine.core.words import with_article
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import Ride
from engine.games.bus.rules.vroom import ride_ends
from engine.games.bus.terms import after


def give_ride(view: Outlook, mind: Mind) -> Ride:
    waiting, vacant = ride_ends(view.city, view.position, view.seat)
    next_destination = after(view.destination)
    passenger = mind.choose(
        view.junction_options("Waiting passengers on its line", waiting),
        prefer("a passenger whom a human can reach", view.human_reaches),
        prefer(
            f"one beside {with_article(next_destination)} (next round’s destination) whom no "
            "other automa can reach",
            lambda at: view.buildings(at, next_destination) and not view.other_automa_reaches(at),
            ruling=True,
        ),
        prefer("one whom no other automa can reach", lambda at: not view.other_automa_reaches(at)),
        fewest("streets from the nearest human’s line", view.streets_from_humans),
    )
    destination = mind.choose(
        view.junction_options(f"Empty {view.destination}s on its line", vacant),
        prefer("a building that a human can reach, to fill it first", view.human_reaches),
        prefer(
            "one that no other seat can reach",
            lambda at: not (view.human_reaches(at) or view.other_automa_reaches(at)),
            ruling=True,
        ),
        fewest("buildings at the junction", view.buildings, ruling=True),
        most("streets from the nearest human’s line", view.streets_from_humans),
    )
    return Ride(seat=view.seat, start=passenger, to=destination)
