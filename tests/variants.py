"""Variants for tests."""

from engine.core.position import Seat
from engine.core.session import Session
from engine.games import game_type
from engine.storage.presets import new_preset
from engine.workshop.draft import Draft
from tests.playing import game_of

NAME = "<b>Sharp</b> & co"
EARLY_TABLE = "first-action.early"
MOVED = "vroom.passenger.next-destination"
OFF = "vroom.building.fewest-buildings"


def bus_variant(name=NAME):
    """Always Buses first, two preferences swapped, one off, and a number."""
    draft = Draft(game_type("bus")).with_faces(EARLY_TABLE, ["bus"] * 6)
    draft = draft.moved(MOVED, 0).switched(OFF, is_on=False).with_house_rule("early_rounds", 2)
    variant = draft.variant.but(author="<i>Zoë</i>", notes="It buys <u>buses</u>.\nTry it.")
    return new_preset("bus", name, variant.rules())


def small_variant(game_id, name=NAME):
    """The first clause that has a switch is off."""
    draft = Draft(game_type(game_id))
    clause = next(clause for clause in draft.clauses.values() if not clause.fixed)
    return new_preset(game_id, name, draft.switched(clause.id, is_on=False).variant.rules())


def bus_session():
    """Red follows `bus_variant`, Green is the published automa, and Blue is a human."""
    red = Seat(colour="red", automa=True, variant=bus_variant().variant)
    seats = [red, Seat(colour="green", automa=True), Seat(colour="blue")]
    session = Session.new(game_of("bus"), seats, seed=1)
    session.advance()
    return session
