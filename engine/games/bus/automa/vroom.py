"""Vroom."""

from engine.core.rule_sheet import Decision, PreferenceList, Trace, Vocabulary, least, most, prefer
from engine.games.bus.automa.grounds import last_ground
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.places import ITS_OWN_LINE, junction_words
from engine.games.bus.moves import Ride
from engine.games.bus.rules.vroom import ride_ends

VROOM = Decision("vroom", "Vroom", source="Action Execution: Vroom")

_PASSENGER = PreferenceList[Outlook, str](
    VROOM,
    "passenger",
    "For each ride, it first picks a waiting passenger on its line.",
    prefer("human-reaches", "Prefers a passenger whom a human can reach", Outlook.human_reaches),
    prefer(
        "next-destination",
        "Prefers one beside next round’s destination whom no other automa can reach",
        lambda it, at: it.buildings(at, it.next_destination) and not it.other_automa_reaches(at),
        says="Prefers one beside {it.next_destination:a} (next round’s destination) whom no other "
        "automa can reach",
        ruling="Only the other automas count, since its own line reaches every such passenger.",
    ),
    prefer(
        "no-other-automa",
        "Prefers one whom no other automa can reach",
        lambda it, at: not it.other_automa_reaches(at),
    ),
    least(
        "near-humans",
        "Prefers the fewest streets that a human would have to lay to reach it",
        Outlook.streets_from_humans,
    ),
    vocabulary=Vocabulary(
        *junction_words(without=(*ITS_OWN_LINE, "empty-destinations")), noun="a passenger"
    ),
    says="Waiting passengers on its line",
)

_BUILDING = PreferenceList[Outlook, str](
    VROOM,
    "building",
    "It then picks an empty destination on its line.",
    prefer(
        "human-reaches",
        "Prefers a building that a human can reach, to fill it first",
        Outlook.human_reaches,
    ),
    prefer(
        "nobody-else",
        "Prefers one that no other seat can reach",
        lambda it, at: not (it.human_reaches(at) or it.other_automa_reaches(at)),
        ruling="The text is garbled here; we read it as “nobody else”.",
    ),
    least(
        "fewest-buildings",
        "Prefers the fewest buildings at the junction",
        Outlook.buildings,
        ruling="Buildings are counted at the junction, whatever their type.",
    ),
    most(
        "far-from-humans",
        "Prefers the most streets that a human would have to lay to reach it",
        Outlook.streets_from_humans,
    ),
    vocabulary=Vocabulary(
        *junction_words(without=(*ITS_OWN_LINE, "free-passengers", "station")), noun="a building"
    ),
    says="Empty {it.destination}s on its line",
)

_WHOM = {
    "only": "the only place with a waiting passenger",
    "tie": "a passenger at random",
    "added": "a passenger by the rule “{line}”",
    "human-reaches": "a passenger whom a human could take",
    "next-destination": "a passenger who would fill {it.next_destination:a} next round",
    "no-other-automa": "a passenger whom no other automa can take",
    "near-humans": "the passenger nearest to a human’s line",
}
_WHERE = {
    "only": "the only place with an empty {it.destination}",
    "tie": "an empty {it.destination} at random",
    "added": "{it.destination:a} by the rule “{line}”",
    "human-reaches": "{it.destination:a} that a human could fill",
    "nobody-else": "{it.destination:a} that nobody else reaches",
    "fewest-buildings": "the {it.destination} with the fewest buildings beside it",
    "far-from-humans": "the {it.destination} farthest from a human’s line",
}


def give_ride(trace: Trace, outlook: Outlook) -> Ride:
    waiting, vacant = ride_ends(outlook.city, outlook.position, outlook.seat)
    passenger = _PASSENGER.choose(trace, outlook, outlook.junction_options(waiting))
    whom = last_ground(trace, _WHOM, it=outlook)
    building = _BUILDING.choose(trace, outlook, outlook.junction_options(vacant))
    where = last_ground(trace, _WHERE, it=outlook)
    trace.sum_up("It picks {whom}, and {where}.", whom=whom, where=where)
    return Ride(seat=outlook.seat, start=passenger, to=building)
