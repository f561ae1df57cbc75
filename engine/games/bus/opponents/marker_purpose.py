"""What a marker, passing, or a decision about time gains or prevents."""

from engine.games.bus.moves import Choose
from engine.games.bus.opponents.idle import is_idle
from engine.games.bus.opponents.survey import Survey
from engine.games.bus.rules.choosing import next_slot_worth
from engine.games.bus.rules.clock import stop_time
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.rules.scoring import standings


def of_marker(it: Survey, move: Choose) -> str:
    if is_idle(it.city, it.position, move):
        return it.say("This marker gives {who} nothing.")
    pieces = next_slot_worth(it.position, move.action)
    match move.action:
        case "line":
            return _line(it, pieces)
        case "bus":
            sentence = "{buses:ordinal,a} bus lets {who} give {buses:#ride} with each Vroom marker."
            return it.say(sentence, buses=it.company.buses + 1)
        case "passengers" | "buildings" if not pieces:
            return it.say("This slot pays {who} if a new bus raises the bus maximum.")
        case "passengers":
            return _passengers(it, pieces)
        case "buildings":
            return _buildings(it, pieces)
        case "clock":
            return _clock(it)
        case "vroom":
            return _vroom(it)
        case "start":
            return it.say("With the start bus, {who} has first pick of next round’s actions.")


def of_passing(it: Survey) -> str:
    if it.is_last_round:
        return it.say("Passing leaves {who} with the actions that it has chosen.")
    return it.say("Passing saves {who}’s {company.markers:#marker} for later rounds.")


def of_time(it: Survey, stops: bool) -> str:
    stopped = stop_time(it.position, it.seat).position
    if stopped.phase == "over":
        winner = standings(stopped)[0].seat
        if stops and winner == it.seat:
            return it.say("The last time stone ends the game, and {who} wins.")
        if stops:
            sentence = "The last time stone ends the game before {seat:cap} can win by more."
            return it.say(sentence, seat=winner)
        return it.say("Stopping time would end the game, with {seat:cap} the winner.", seat=winner)
    kinds = it.position.clock, it.destination
    chosen, other = map(it.rides, kinds if stops else kinds[::-1])
    deed = "Stopping time" if stops else "Letting time run"
    victim = max(it.position.colours, key=lambda seat: other[seat] - chosen[seat])
    if chosen[it.seat] > other[it.seat]:
        sentence = "{deed} gives {who} {rides:#ride} instead of {fewer}."
        return it.say(sentence, deed=deed, rides=chosen[it.seat], fewer=other[it.seat])
    if victim != it.seat and (lost := other[victim] - chosen[victim]) > 0:
        return it.say("{deed} costs {seat:cap} {lost:#ride}.", deed=deed, seat=victim, lost=lost)
    if stops:
        return it.say("Stopping time puts the {destination}s off until next round.")
    return it.say("Letting time run spares {who} the point that a time stone costs.")


def _line(it: Survey, streets: int) -> str:
    ends = (street.to for street in legal_streets(it.city, it.position, it.seat))
    if near := max(map(it.attractions, ends), key=len):
        sentence = "With {streets:#street}, {who}’s line can get to {goal}."
        return it.say(sentence, streets=streets, goal=near[0])
    return it.say("{who} lengthens its line by {streets:#street}.", streets=streets)


def _passengers(it: Survey, number: int) -> str:
    if any(station in it.line for station in it.city.stations):
        sentence = "{who} can bring {number:#passenger} to a station on its own line."
    else:
        sentence = "{who} decides where {number:#passenger} will arrive."
    return it.say(sentence, number=number)


def _buildings(it: Survey, number: int) -> str:
    if spots := sum(it.open_junctions[junction] for junction in {*it.line}):
        sentence = "{who} gets {number:#building}, with {spots:#open spot} on its own line."
    else:
        sentence = "{who} gets {number:#building}, and so decides what its rivals’ spots will hold."
    return it.say(sentence, number=number, spots=spots)


def _clock(it: Survey) -> str:
    if it.position.stones <= 1:
        return it.say("With the Clock, only {who} can end the game by the last time stone.")
    coming = () if it.seat in it.position.on("vroom") else (it.seat,)
    stopped, running = it.rides(it.position.clock, *coming), it.rides(it.destination, *coming)
    gain = stopped[it.seat] - running[it.seat]
    victim = max(it.position.colours, key=lambda seat: running[seat] - stopped[seat])
    if gain > 0:
        sentence = "With the Clock, {who} can stop time for {rides:#more ride}."
    elif gain < 0:
        sentence = "With the Clock, no rival can stop time and cost {who} {rides:#ride}."
    elif (gain := running[victim] - stopped[victim]) > 0:
        sentence = "With the Clock, {who} can stop time and cost {seat:cap} {rides:#ride}."
    else:
        sentence = "With the Clock, {who} can see what is built before it decides about time."
    return it.say(sentence, rides=abs(gain), seat=victim)


def _vroom(it: Survey) -> str:
    def gain(stops: bool) -> int:
        kind = it.position.clock if stops else it.destination
        return it.rides(kind, it.seat)[it.seat] - it.rides(kind)[it.seat]

    if rides := gain(stops=False):
        sentence = "As things stand, this Vroom marker gives {who} {rides:#ride}."
    elif rides := gain(stops=True):
        sentence = "If time is stopped, this Vroom marker gives {who} {rides:#ride}."
    else:
        sentence = "{who} takes its place on Vroom for the rides that this round may yet bring."
    return it.say(sentence, rides=rides)
