"""Short ways to edit Bus's rule sheet, and to ask the edited automa."""

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.core.variant import Addition, Check
from engine.workshop.draft import Draft
from tests.engine.games.bus.tables import GAME, Decision
from tests.engine.games.drafting import switched_off, with_house_rules

PUBLISHED = Draft(type(GAME))


def at_least(word, number=1):
    return Check(word=word, at_least=number)


def off(*clause_ids, draft=PUBLISHED):
    return switched_off(draft, *clause_ids)


def spare(list_id, name, *when, draft=PUBLISHED):
    return draft.added(list_id, Addition(way="spare", word=name), when)


def numbers(draft=PUBLISHED, **house_rules):
    return with_house_rules(draft, **house_rules)


def under(draft, position, *dice, seed=0):
    """The move of the edited clauses themselves, which the referee must accept."""
    trace = Trace(draft.settings, Chance(str(seed), faces=dice))
    move = GAME.decide(position, trace)
    GAME.play(position, move)
    return Decision(move, trace.reasons)


def values(draft, position, field, *dice):
    """Every value that ties give one field of the move."""
    return {getattr(under(draft, position, *dice, seed=seed).move, field) for seed in range(12)}


def summary(draft, position, *dice):
    return under(draft, position, *dice).reasons[-1].text
