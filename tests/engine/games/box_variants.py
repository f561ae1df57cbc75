"""Playing a variant of Harbor or Wireless as a player would, in any way of playing.

`python -m tests.engine.games.box_variants GAME [GAMES]` plays more random ones than the tests do.
"""

import sys
from collections import Counter
from functools import cache
from random import Random

from engine.core.rule_sheet.lists import ClauseList
from engine.core.session import Session
from engine.core.variant import Addition, Check
from engine.lab.selfplay import seating
from engine.storage.boards import game_on, shipped_board
from engine.workshop.draft import Draft
from tests.playing import game_of, give_input
from tests.random_edits import random_variant

WAYS = {
    "harbor": {
        "practice": ("practice", {}),
        "box": ("taught", {}),
        "real board": ("taught", {"app_keeps_board": False}),
        "guide": ("empty", {}),
        "learning": ("empty", {"learn_while_playing": True}),
    },
    "wireless": {
        "box": ("practice", {"extra_technologies": True}),
        "real board": ("taught", {"way_to_play": "real board"}),
        "guide": ("empty", {"extra_technologies": True}),
        "learning": ("empty", {"way_to_play": "board in the box"}),
    },
}
_MOST_INPUTS = 3000


@cache
def game_in(game_id, way):
    sheet, settings = WAYS[game_id][way]
    practice, own = game_of(game_id).board, shipped_board(game_id)
    boards = {"practice": practice, "taught": own.but(facts=practice.facts), "empty": own}
    return game_on(boards[sheet], settings)


def play_through(game_id, way, variant, seed, own_dice=False):
    """Return the finished session and the app's plans, in a game where the seat has the variant."""
    game, random, plans = game_in(game_id, way), Random(seed), []
    seats = [s.but(variant=variant) if s.automa else s for s in seating(game, 2)]
    session = Session.new(game, seats, seed, own_dice)
    session.advance()
    for _ in range(_MOST_INPUTS):
        if session.is_over:
            break
        plans += () if session.pending.question else session.pending.plans
        give_input(session, random, Session.confirm)
    assert session.is_over, "the game has stalled"
    for plan in plans:
        assert plan.reasons[-1].kind == "summary"
        assert not any("no legal move" in reason.text for reason in plan.reasons)
    return session, plans


def said(plans):
    return " ".join(f"{i.text}. {i.detail}" for plan in plans for i in plan.instructions)


def draft_of(game_id):
    return Draft(type(game_of(game_id)))


def switched_off(draft, *ids):
    for clause_id in ids:
        draft = draft.switched(clause_id, is_on=False)
    return draft


def everything_off(game_id):
    draft = draft_of(game_id)
    return switched_off(draft, *(key for key, clause in draft.clauses.items() if not clause.fixed))


@cache
def every_word(game_id):
    """A draft whose lists try every word and spare, and so ask for all that they can."""
    draft = draft_of(game_id)
    for key, clause in [*draft.clauses.items()]:
        if isinstance(clause, ClauseList):
            for word in clause.vocabulary.words:
                where = (Check(word=word, at_least=1),)
                draft = draft.added(key, Addition(way=clause.ways[0], where=where))
            for spare in clause.spares:
                draft = draft.added(key, Addition(way="spare", word=spare))
    return draft


@cache
def at_bounds(game_id, end):
    draft = draft_of(game_id)
    model = draft.kind.settings_type
    for key, field in model.model_json_schema()["properties"].items():
        if end in field and key not in model.table_wide:
            draft = draft.with_house_rule(key, field[end])
    return draft


def spare(draft, list_id, name):
    return draft.added(list_id, Addition(way="spare", word=name))


if __name__ == "__main__":
    game_id, games, totals = sys.argv[1], int([*sys.argv, 40][2]), Counter()
    for seed in range(games):
        way = [*WAYS[game_id]][seed % len(WAYS[game_id])]
        variant = random_variant(type(game_of(game_id)), f"ways/{seed}")
        play_through(game_id, way, variant, seed, own_dice=seed % 3 == 0)
        totals[way] += 1
    print(dict(totals))
