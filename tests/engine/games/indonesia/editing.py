"""Short ways to edit the rule sheet, and to seat the result."""

from engine.core.variant import Addition, Check
from engine.games.indonesia.game import Indonesia
from engine.workshop.draft import Draft
from tests.engine.games.drafting import switched_off, with_house_rules
from tests.engine.games.indonesia.strait import ME

PUBLISHED = Draft(Indonesia)


def so(word, is_so=True):
    return Check(word=word, at_least=1) if is_so else Check(word=word, at_most=0)


def off(*clauses, draft=PUBLISHED):
    return switched_off(draft, *clauses)


def numbers(draft=PUBLISHED, **rules):
    return with_house_rules(draft, **rules)


def adding(clauses, way, word="", *where, amount=1, when=(), draft=PUBLISHED):
    return draft.added(clauses, Addition(way=way, word=word, where=where, amount=amount), when)


def spare(clauses, name, **more):
    return adding(clauses, "spare", name, **more)


def under(draft, position, seat=ME):
    """Return the position in which one seat follows the draft."""
    seats = (s.but(variant=draft.variant) if s.colour == seat else s for s in position.seats)
    return position.but(seats=(*seats,))
