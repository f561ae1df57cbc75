"""What a street, a passenger, a building or a ride gains or prevents."""

from engine.games.bus.automa.reach import shortest_routes
from engine.games.bus.moves import AddPassenger, Build, LayStreet, Ride
from engine.games.bus.opponents.survey import Survey
from engine.games.bus.rules.lines import lay_street, legal_streets, lines_of
from engine.games.bus.terms import after

_MOST_NAMED = 2
_NEAR = 2
"""The streets that a line can be expected to lay soon."""


def of_street(it: Survey, move: LayStreet) -> str:
    if gains := [*dict.fromkeys(it.attractions(move.to) + it.attractions(move.start))]:
        return it.say("This street brings {who}’s line to {gains:and}.", gains=gains[:_MOST_NAMED])
    onward = legal_streets(it.city, lay_street(it.city, it.position, move), it.seat)
    beyond = [it.attractions(street.to) for street in onward if street.start == move.to]
    if goals := max(beyond, key=len, default=[]):
        return it.say("This street leaves {who}’s line one street from {goal}.", goal=goals[0])
    if beyond:
        sentence = "This street adds nothing yet, and leaves {who} {ways:#way} to go on from there."
        return it.say(sentence, ways=len(beyond))
    return it.say("This street adds nothing to {who}’s line, but a slot must be used in full.")


def of_passenger(it: Survey, move: AddPassenger) -> str:
    rivals = it.rivals_at(move.station)
    others = (station for station in it.city.stations if station != move.station)
    denied = [*dict.fromkeys(s for at in others for s in it.rivals_at(at) if s not in rivals)]
    if move.station in it.line and not rivals:
        sentence = "Only {who}’s line reaches this station."
    elif move.station in it.line:
        sentence = "{who} can pick the passenger up here, though {rivals:cap,and} can too."
    elif denied:
        sentence = "This keeps the passenger away from {denied:cap,and}."
    elif rivals:
        sentence = "The passenger must go somewhere, and here {rivals:cap,and} can pick it up."
    else:
        sentence = "No line reaches this station yet, so the passenger helps no rival."
    return it.say(sentence, rivals=rivals, denied=denied)


def of_building(it: Survey, move: Build) -> str:
    junction, kind = it.city.spots[move.spot].node, move.type
    rivals, when = it.rivals_at(junction), f"for {it.when(kind)}"
    if kind == it.position.clock and it.position.on("clock"):
        when = "in case time is stopped"
    takes_in = it.surplus(junction, kind) > 0
    route = shortest_routes(it.city, lines_of(it.position), it.seat, longest=_NEAR).get(junction)
    if len(it.position.buildings) + 1 == len(it.city.spots):
        sentence = "This {kind} fills the city, so the game ends with this round."
    elif takes_in and rivals:
        sentence = "{when}, this {kind} keeps a passenger from {rivals:cap,and}."
    elif takes_in:
        sentence = "{when}, this {kind} takes in a passenger, whom nobody can then pick up."
    elif junction in it.line and rivals:
        sentence = "{who} gains an empty {kind} {when}, which {rivals:cap,and} can reach too."
    elif junction in it.line:
        sentence = "{who} gains an empty {kind} {when}, where no rival reaches."
    elif route:
        sentence = "This puts an empty {kind} {streets:#street} from {who}’s line, {when}."
    elif rivals and kind != it.destination:
        sentence = "This uses up a spot where {rivals:cap,and} could have had {destination:a}."
    elif rivals and it.is_last_round:
        sentence = "The building must go somewhere, and here {rivals:cap,and} can reach it."
    elif rivals:
        sentence = "This uses up a spot where {rivals:cap,and} could have built for later rounds."
    elif it.position.phase == "first-buildings":
        sentence = "A line that is laid here will have an empty {kind} {when}."
    else:
        sentence = "No line reaches this spot, so the {kind} gives no rival a ride for now."
    return it.say(sentence, kind=kind, when=when, rivals=rivals, streets=len(route or ()))


def of_ride(it: Survey, move: Ride) -> str:
    later = it.position.on("vroom")[(it.position.slot or 0) + 1 :]
    at_start, at_goal = it.rivals_at(move.start), it.rivals_at(move.to)
    is_free_again = it.surplus(move.to, after(it.destination)) >= 0
    if rivals := [seat for seat in at_start if seat in later]:
        sentence = "{who} scores with a passenger whom {rivals:cap,and} could have taken."
    elif rivals := [seat for seat in at_goal if seat in later]:
        sentence = "{who} scores, and fills {destination:a} before {rivals:cap,and} can."
    elif it.is_last_round:
        sentence = "{who} scores a point in the last round."
    elif (rivals := at_start) and not at_goal:
        sentence = "{who} scores, and takes the passenger out of reach of {rivals:cap,and}."
    elif is_free_again:
        sentence = "{who} scores, and the passenger will need another ride from there next round."
    else:
        sentence = "{who} scores a point with this ride."
    return it.say(sentence, rivals=rivals)
