"""The automa's two streets of the setup."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple, get_args

from engine.core.rule_sheet import (
    Decision,
    DiceTable,
    Preference,
    PreferenceList,
    Roll,
    Rule,
    Trace,
    Vocabulary,
    least,
    most,
    prefer,
)
from engine.core.rule_sheet.vocabulary import about
from engine.games.bus.automa.dice import BOTH_DICE
from engine.games.bus.automa.grounds import last_ground
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.places import (
    ITS_OWN_LINE,
    junction_words,
    street_words,
    streets_to_a_station,
)
from engine.games.bus.moves import LayStreet
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.terms import BUILDINGS, Building

_Landmark = Literal[Building, "passenger", "park", "station", "spot", "human", "automa"]
_End = Literal["north", "south", "west", "east"]
_LANDMARKS: dict[_Landmark, str] = {
    "house": "a house",
    "office": "an office",
    "pub": "a pub",
    "passenger": "a passenger",
    "park": "the park",
    "station": "a train station",
    "spot": "an empty spot of the open zone",
    "human": "a human’s line",
    "automa": "another automa’s line",
}
_PUBLISHED_LANDMARKS = (*_LANDMARKS,)[:6]
_STREETS = {
    "busiest": "the street with the most buildings and passengers",
    "station": "the street that gets nearest to a train station",
    "landmark": "a street that leads to the landmark",
    "added": "a street by the rule “{line}”",
    "tie": "a street at random",
    "only": "the only legal street",
}


class _Heading(NamedTuple):
    outlook: Outlook
    wanted: Sequence[str] = ()
    """The junctions of the landmark that the street should lead to."""


def first_street(trace: Trace, outlook: Outlook) -> LayStreet:
    secondary, landmark = _roll_for_a_start(trace, outlook)
    starts = _places(outlook, landmark)
    start = _START.choose(trace, outlook, outlook.junction_options(starts), die=secondary)
    exits = outlook.city.exits[start]
    streets = [LayStreet(seat=outlook.seat, start=start, to=far) for far in exits]
    move = _DIRECTION.choose(trace, _Heading(outlook), outlook.street_options(streets))
    trace.sum_up(
        "The dice start it at {landmark}, and it takes {street}.",
        landmark=_LANDMARKS[landmark],
        street=last_ground(trace, _STREETS),
    )
    return move


def _roll_for_a_start(trace: Trace, outlook: Outlook) -> tuple[int, _Landmark]:
    """Return the secondary die, and a landmark that the board has."""
    places = partial(_places, outlook)
    while True:
        primary, secondary = _FIRST_ROLL.roll(trace, BOTH_DICE)
        landmark = _START_LANDMARK.look_up(trace, primary, places, by_ruling=False)
        if places(landmark):
            return secondary, landmark
        if not any(map(places, _START_LANDMARK.faces(trace.settings))):
            _ROLL_AGAIN.note(trace, case="no use")
            return secondary, "station"
        _ROLL_AGAIN.note(trace, case="again")


def second_street(trace: Trace, outlook: Outlook) -> LayStreet:
    primary, secondary = _SECOND_ROLL.roll(trace, BOTH_DICE)
    atlas, both = outlook.city.atlas, [outlook.line[0], outlook.line[-1]]
    (north, south), (west, east) = atlas.north_to_south(both), atlas.west_to_east(both)
    ends = {"north": north, "south": south, "west": west, "east": east}
    places = partial(_places, outlook)
    end = ends[_END.look_up(trace, primary, lambda side: [ends[side]], by_ruling=False)]
    legal = legal_streets(outlook.city, outlook.position, outlook.seat)
    if not (streets := [move for move in legal if move.start == end]):
        _OTHER_END.note(trace)
    landmark = _GOAL_LANDMARK.look_up(trace, secondary, places)
    heading, options = _Heading(outlook, places(landmark)), outlook.street_options(streets or legal)
    move = _SECOND_DIRECTION.choose(trace, heading, options, landmark=_LANDMARKS[landmark])
    # A variant may overlook the landmark, or put another preference first.
    leads_there = any(street.to in heading.wanted for street in options.items)
    ground = last_ground(trace, _STREETS)
    if not leads_there:
        sentence = (
            "No street from this end leads to {landmark}, as the dice ask, so it takes {street}."
        )
    elif move.to not in heading.wanted or not _heeds_the_landmark(trace):
        sentence = "The dice pick this end of its line, and it takes {street}."
    elif landmark in ("park", "human", "automa"):
        sentence = "The dice send it towards {landmark}, and this street leads there."
    else:
        sentence = "The dice send it towards {landmark}, and this street leads to one."
    trace.sum_up(sentence, landmark=_LANDMARKS[landmark], street=ground)
    return move


def _heeds_the_landmark(trace: Trace) -> bool:
    return [each.name for each in _SECOND_DIRECTION.running(trace)[:1]] == ["landmark"]


def _places(outlook: Outlook, landmark: _Landmark) -> list[str]:
    """Return the junction of each such thing on the board, from north to south."""
    city, position = outlook.city, outlook.position
    if landmark in BUILDINGS:
        spots = [spot for spot, kind in position.buildings.items() if kind == landmark]
        return [city.spots[spot].node for spot in city.atlas.north_to_south(spots)]
    if landmark == "spot":
        spots = city.atlas.north_to_south(open_spots(city, position))
        return [city.spots[spot].node for spot in spots]
    if landmark in ("human", "automa"):
        seats = outlook.humans if landmark == "human" else outlook.other_automas
        return city.atlas.north_to_south({at for seat in seats for at in position.line(seat)})
    if landmark == "passenger":
        return city.atlas.north_to_south(Counter(position.passengers).elements())
    return city.atlas.north_to_south(city.beside_park if landmark == "park" else city.stations)


def _buildings_and_passengers(it: _Heading, move: LayStreet) -> int:
    passengers = it.outlook.position.passengers
    return sum(it.outlook.buildings(j) + passengers.get(j, 0) for j in (move.start, move.to))


_STREET_WORDS = Vocabulary[[_Heading, LayStreet]](
    *about(street_words(), lambda it, move: (it.outlook, move)), noun="a street"
)
_BUSIEST: Preference[_Heading, LayStreet] = most(
    "busiest",
    "Prefers the most buildings and passengers at the street’s two ends",
    _buildings_and_passengers,
)
_TOWARDS_A_STATION: Preference[_Heading, LayStreet] = least(
    "station",
    "Prefers the fewest streets from the new end to a train station",
    lambda it, move: streets_to_a_station(it.outlook, move),
    ruling="The way is measured from the end that the new street makes.",
)

FIRST_STREET = Decision("first-street", "Setup: the first street", source="Setup")
_FIRST_ROLL = Roll(FIRST_STREET, "roll", "It rolls both dice.", says="Where to start its line")
_START_LANDMARK = DiceTable[_Landmark](
    FIRST_STREET,
    "landmark",
    "The primary picks a landmark to start at.",
    _PUBLISHED_LANDMARKS,
    _LANDMARKS,
    says="The primary {face} means starting at {result}",
    ruling="The park’s landmarks are its four roundabouts.",
)
_ROLL_AGAIN = Rule(
    FIRST_STREET,
    "roll-again",
    "If the board has no such landmark, it rolls again.",
    says={
        "again": "There is none, so it rolls again",
        "no use": "The board has none of the table’s landmarks, so it starts at a train station",
    },
    ruling="Both dice are rolled again. If no face would do, it starts at a train station.",
    fixed="Without it, the line would have nowhere to start.",
)
_START = PreferenceList[Outlook, str](
    FIRST_STREET,
    "start",
    "The secondary picks which one, counting from the north.",
    by_die=True,
    vocabulary=Vocabulary(
        *junction_words(without=(*ITS_OWN_LINE, "human-to-ride", "automa-to-ride")),
        noun="a landmark",
    ),
    says="From north to south",
    ruling="Each building and passenger counts once. Two or three share the die’s faces evenly. "
    "With more than six, or a roll above their number, the app picks at random.",
)
_DIRECTION = PreferenceList[_Heading, LayStreet](
    FIRST_STREET,
    "direction",
    "It picks a street from there.",
    _BUSIEST,
    _TOWARDS_A_STATION,
    vocabulary=_STREET_WORDS,
    says="Streets from there",
)

SECOND_STREET = Decision("second-street", "Setup: the second street", source="Setup")
_SECOND_ROLL = Roll(
    SECOND_STREET, "roll", "It rolls both dice.", says="Where to lay its second street"
)
_END = DiceTable[_End](
    SECOND_STREET,
    "end",
    "The primary picks an end of its line.",
    ("north", "north", "north", "south", "south", "south"),
    {end: f"its {end} end" for end in get_args(_End)},
    says="The primary {face} means {result}",
    ruling="We follow the rule, although the text’s example takes a 2 for the south.",
)
_OTHER_END = Rule(
    SECOND_STREET,
    "other-end",
    "If no street is legal from that end, it uses the other.",
    says="No street is legal from there, so it uses the other end",
    ruling="The text does not foresee a blocked end.",
    fixed="The base rules demand a second street.",
)
_GOAL_LANDMARK = DiceTable[_Landmark](
    SECOND_STREET,
    "landmark",
    "The secondary picks a landmark to head for.",
    _PUBLISHED_LANDMARKS,
    _LANDMARKS,
    says="The secondary {face} means heading for {result}",
)
_SECOND_DIRECTION = PreferenceList[_Heading, LayStreet](
    SECOND_STREET,
    "direction",
    "It picks a legal street from that end.",
    prefer(
        "landmark",
        "Prefers a street that leads to that landmark",
        lambda it, move: move.to in it.wanted,
        says="Prefers a street that leads to {landmark}",
        ruling="A street leads to a landmark only if its far junction has one.",
    ),
    _BUSIEST,
    _TOWARDS_A_STATION,
    vocabulary=_STREET_WORDS,
    says="Legal streets from that end",
)
