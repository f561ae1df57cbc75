"""Passengers."""

from engine.core.rule_sheet import Decision, PreferenceList, Trace, Vocabulary, most, prefer
from engine.games.bus.automa.grounds import last_ground
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.places import BUILDINGS_THERE, junction_words
from engine.games.bus.moves import AddPassenger

PASSENGERS = Decision(
    "passengers",
    "Passengers",
    source="Action Execution: Passengers",
    readings=["The stations are compared anew for each passenger."],
)

_STATION = PreferenceList[Outlook, str](
    PASSENGERS,
    "station",
    "It picks a train station for each passenger. A die breaks a tie: low is west, high is east.",
    prefer("own-line", "Prefers a station on its own line", lambda it, at: at in it.line),
    most(
        "far-from-humans",
        "Prefers the most streets that a human would have to lay to reach it",
        Outlook.streets_from_humans,
    ),
    most("automa-lines", "Prefers the most automa lines at the station", Outlook.automa_lines_at),
    by_die=True,
    vocabulary=Vocabulary(
        *junction_words("the station", ("station", "free-passengers", *BUILDINGS_THERE)),
        noun="a station",
    ),
    says="Train stations",
)
_SUMMARIES = {
    "own-line": "Its own line reaches this station.",
    "far-from-humans": "This station is the farthest from a human’s line.",
    "automa-lines": "This station has the most automa lines.",
    "added": "It picks this station by the rule “{line}”.",
    "tie": "The stations suit it equally, so chance decides.",
    "only": "The city has no other station.",
}


def place_passenger(trace: Trace, outlook: Outlook) -> AddPassenger:
    stations = outlook.junction_options(outlook.city.atlas.west_to_east(outlook.city.stations))
    station = _STATION.choose(trace, outlook, stations)
    trace.sum_up("{ground}", ground=last_ground(trace, _SUMMARIES))
    return AddPassenger(seat=outlook.seat, station=station)
