"""Counts a game's work in each way of playing, beside the same game on paper.

Run as `python -m tests.engine.games.wireless.paper`.
"""

from collections import Counter
from collections.abc import Iterator

from engine.games.wireless import moves
from engine.lab.inputs import InputCount
from engine.lab.selfplay import Turn, play_out, seating
from engine.storage.boards import game_on
from tests.playing import game_of

WAYS = ("board in the box", "real board", "guide")


def handlings(turn: Turn) -> Iterator[str]:
    """Yield a `flip`, or an `own` or `shared` for each handful of pieces that paper moves.

    `own` is what stays in the box when the app keeps the automa's board.
    """
    move = turn.move
    if isinstance(move, moves.ActionMove) and not turn.before.due:
        yield "flip"
    match move:
        case moves.Install():
            yield from ("flip", "own", "shared")
        case moves.Reward():
            yield from ["own"] * bool(move.signals)
        case moves.Send():
            yield from ["shared"] * bool(turn.before.ready)
        case moves.Discard():
            yield from ["own", *["shared"] * move.link]
        case moves.Fund():
            yield "shared"
        case moves.Gain():
            is_own = move.bonus == "flag" or turn.before.next_due.origin == "starting group"
            yield "own" if is_own else "shared"
            # The display is slid and refilled.
            yield from ["shared"] * 2 * bool(move.level)
            yield from ["own"] * move.patent


def counts(way: str, games: int) -> Counter[str]:
    """Return the mean inputs of a game on the practice set, and the handlings of its moves."""
    game, total = game_on(game_of("wireless").board, {"way_to_play": way}), Counter()
    for seed in range(games):
        inputs, turns = InputCount(game), []
        assert not play_out(game, seating(game, 2), seed, observe=turns.append).failure
        for turn in turns:
            inputs.see(turn)
            total.update(handlings(turn))
        total.update(inputs.counts)
    return Counter({name: number / games for name, number in total.items()})


if __name__ == "__main__":
    for way in WAYS:
        found = counts(way, 100)
        print(
            f"{way}:",
            *(f"{name} {found[name]:.1f}" for name in ("moves", "confirmations", "answers")),
        )
    found = counts("real board", 100)
    print("paper:", *(f"{name} {found[name]:.1f}" for name in ("flip", "own", "shared")))
