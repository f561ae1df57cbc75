"""Variants in the making, and decisions under them."""

from engine.core.variant import Addition, Check
from engine.storage.boards import game_on
from engine.workshop.draft import Draft
from tests.engine.games.horseless_carriage.tables import GAME, Decision

PUBLISHED = Draft(type(GAME))


def off(*clause_ids, draft=PUBLISHED):
    for clause_id in clause_ids:
        draft = draft.switched(clause_id, is_on=False)
    return draft


def numbers(draft=PUBLISHED, **house_rules):
    for key, value in house_rules.items():
        draft = draft.with_house_rule(key, value)
    return draft


def adding(list_id, way, word="", *, where="", amount=1, draft=PUBLISHED):
    checks = [Check(word=where, at_least=1)] if where else []
    return draft.added(list_id, Addition(way=way, word=word, where=checks, amount=amount))


def game_under(draft):
    return game_on(GAME.board, draft.variant.rules())


def seated(position, **drafts):
    seats = (
        s.but(variant=drafts[s.colour].variant) if s.colour in drafts else s for s in position.seats
    )
    return position.but(seats=(*seats,))


def under(draft, position, *draws):
    """The decision of a seat that has this variant, at a table with the published rules."""
    position = seated(position, **{position.turn: draft})
    decision = Decision(position, *draws, settings=GAME.rules_of(position, position.turn))
    decision.why = " ".join(r.text for r in decision.reasons if r.kind == "summary")
    return decision
