"""Counts a solo game's work in each way of playing, beside the same game on paper.

Run as `python -m tests.engine.games.harbor.paper`.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from engine.core.card import Card
from engine.core.session import Session
from engine.games.harbor import moves
from engine.lab.inputs import KINDS, InputCount
from engine.lab.selfplay import Turn, play_out
from tests.engine.games.harbor.tables import SOLO, harbor, own_box
from tests.playing import game_of, give_input

WAYS = {
    "guide": own_box(("deck",)),
    "real board": own_box(app_keeps_board=False),
    "board in the box": own_box(),
    "board in the box, no Ships known": own_box(("ship.",)),
    "practice set": game_of("harbor"),
}


def handlings(turn: Turn) -> Iterator[str]:
    """Yield a `flip` for each automa card, and `own` or `shared` for each piece that paper moves.

    `own` is what stays in the box when the app keeps the automa's board.
    """
    move, before = turn.move, turn.before
    match move:
        case moves.Draft() if move.seat == before.automa:
            yield from ["flip"] * len(move.cards)
            yield from ["shared", *["own"] * (move.tile is None)]
        case moves.Advance():
            yield from ["own"] * (move.space != before.marker(move.track))
        case moves.PileUp():
            yield "shared"
        case moves.Take():
            yield "shared"
            yield from ["own"] * (move.dock in before.docks_in_use())
            yield from ["own"] * turn.after.ship(move.dock).is_crewed
        case moves.GainColonist() | moves.GainPrestige():
            yield "own"
        case moves.Sail():
            # The Ship goes out and comes back. A trade adds its Prestige and a Demand tile.
            yield from ["own", "own", *["own", "shared"] * bool(move.segment)]


def counts(game, games: int, with_handlings: bool = False) -> dict[str, float]:
    """Return the means of a game's inputs, and of its handlings if they are wanted."""
    total = Counter()
    for seed in range(games):
        inputs, turns = InputCount(game), []
        assert not play_out(game, SOLO, seed, observe=turns.append).failure
        for turn in turns:
            inputs.see(turn)
            total.update(handlings(turn) if with_handlings else ())
        total.update(inputs.counts)
    return {name: number / games for name, number in total.items()}


def counts_at_the_table(game, games: int, own_dice: bool) -> dict[str, float]:
    """Return the mean inputs of whole sessions, which can be told printed facts."""
    box, total = game_of("harbor").board.facts, Counter()
    for seed in range(games):
        session, random = Session.new(game, SOLO, seed, own_dice), Random(seed)
        session.advance()
        while not session.is_over:
            question = session.pending.question
            if question:
                total.update(answers=1, blanks=len(question.blanks))
            elif not session.pending.plans:
                total["moves"] += 1
            elif not Card(session).sequel():
                total["confirmations"] += 1
            if question and question.kind == "fact":
                session.answer(tuple(box[key] for key in question.keys or [question.key]))
                session.advance()
            else:
                give_input(session, random, Session.confirm)
    return {name: number / games for name, number in total.items()}


if __name__ == "__main__":
    for way, game in WAYS.items():
        found = counts(game, 100)
        print(f"{way}:", *(f"{name} {found.get(name, 0):.1f}" for name in KINDS))
    found = counts(WAYS["real board"], 100, with_handlings=True)
    print("paper:", *(f"{name} {found[name]:.1f}" for name in ("flip", "own", "shared")))
    learning = harbor(learn_while_playing=True)
    for way, game, own_dice in [("own dice", own_box(), True), ("first game", learning, False)]:
        found = counts_at_the_table(game, 20, own_dice)
        print(f"{way}:", *(f"{name} {found[name]:.1f}" for name in (*KINDS, "blanks")))
