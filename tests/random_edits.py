"""Seeded random edits of every kind, to show that no variant breaks a game.

`python -m tests.random_edits GAME [--games N] [--seed S]` plays more of them than the tests do.
"""

import argparse
from collections import Counter
from random import Random

from engine.core.rule_sheet import Criterion, DiceTable
from engine.core.rule_sheet.fitting import MOST_ADDED, ways_to_add
from engine.core.rule_sheet.lists import ClauseList
from engine.core.variant import Addition, Check
from engine.errors import NoWayLeftError
from engine.lab.selfplay import play_out, seating
from engine.workshop.draft import Draft
from tests.playing import game_of


def _checks(words, random):
    for word in random.sample([*words.words.values()], min(len(words.words), random.randint(1, 2))):
        is_criterion = isinstance(word, Criterion)
        low, high = (1, 0) if is_criterion else [random.choice(word.usual)] * 2
        yield Check(word=word.name, **random.choice([{"at_least": low}, {"at_most": high}]))


def _addition(clause, random):
    way, words = random.choice(ways_to_add(clause)), clause.vocabulary
    if way == "spare":
        return Addition(way=way, word=random.choice([*clause.spares]))
    if way in ("prefer", "veto"):
        return Addition(way=way, where=(*_checks(words, random),))
    measures = [*words.measures]
    if way in ("most", "least"):
        less = random.choice(["", "", random.choice(measures)])
        return Addition(way=way, word=random.choice(measures), less=less)
    amount = random.choice([1, 2, 9]) * (random.choice([1, -1]) if way == "add" else 1)
    where = random.choice([(), (*_checks(words, random),)])
    return Addition(way=way, word=random.choice(["", *measures]), where=where, amount=amount)


def _house_rule(draft, random):
    model = draft.kind.settings_type
    schema = model.model_json_schema()["properties"]
    if not (keys := sorted(schema.keys() - model.table_wide)):
        return draft
    field = schema[key := random.choice(keys)]
    if field.get("type") == "integer":
        low, high = field["minimum"], field["maximum"]
        return draft.with_house_rule(key, random.choice([low, high, random.randint(low, high)]))
    values = field.get("enum", [True, False] if field.get("type") == "boolean" else [])
    return draft.with_house_rule(key, random.choice(values)) if values else draft


def _edited(draft, random):
    if random.random() < 0.15:
        return _house_rule(draft, random)
    clause = random.choice([*draft.clauses.values()])
    if isinstance(clause, DiceTable):
        results = random.sample([*clause.results], random.randint(1, len(clause.results)))
        faces = random.choices(results, k=len(clause.faces(draft.settings)))
        return draft.with_faces(clause.id, faces)
    if isinstance(clause, ClauseList) and random.random() < 0.85:
        order = draft.order(clause.id)
        if ways_to_add(clause) and len(order) < MOST_ADDED:
            draft = draft.added(clause.id, _addition(clause, random))
            order = draft.order(clause.id)
        for name in order:
            draft = draft.moved(f"{clause.id}.{name}", random.randrange(len(order)))
        return draft
    if clause.fixed:
        return draft
    if random.random() < 0.4:
        return draft.limited(clause.id, [*_checks(clause.situations, random)])
    return draft.switched(clause.id, is_on=False)


def random_variant(kind, seed):
    random, draft = Random(seed), Draft(kind)
    for _ in range(random.choice([8, 30, 120])):
        draft = _edited(draft, random)
    return draft.variant.but(name=f"Random {seed}")


def play_randomly_edited(game_id, seed):
    """Play a game in which each automa has a random variant, and return its playout and turns."""
    game, turns = game_of(game_id), []
    number = game.seat_counts[seed % len(game.seat_counts)]
    # In every other game they share one, so that no other automa makes up for it.
    seats = [
        seat.but(variant=random_variant(type(game), f"{seed}/{index * (seed % 2)}"))
        if seat.automa
        else seat
        for index, seat in enumerate(seating(game, number))
    ]
    return play_out(game, seats, seed, observe=turns.append), turns


def refusals(turns):
    """Return why the referee refused any moves. Having no option left is not a fault."""
    causes = (turn.trace.set_aside for turn in turns if turn.trace)
    return [str(cause) for cause in causes if cause and not isinstance(cause, NoWayLeftError)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.random_edits", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=100)
    arguments, totals = parser.parse_args(), Counter()
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        playout, turns = play_randomly_edited(arguments.game, seed)
        if faults := [*filter(None, [playout.failure]), *refusals(turns)]:
            print(seed, *dict.fromkeys(faults), flush=True)
        totals.update(games=1, faulty=bool(faults), moves=len(turns))
        totals["set aside"] += sum(bool(turn.trace and turn.trace.set_aside) for turn in turns)
    print(dict(totals))
