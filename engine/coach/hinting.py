"""The best few moves for the seat to move."""

from collections.abc import Hashable
from itertools import accumulate

from engine.coach import wording
from engine.coach.findings import Hint
from engine.coach.scales import Effort, Gap, Scales
from engine.core.judging import AnyJudge, Outcomes
from engine.core.position import Move
from engine.core.session import Session
from engine.errors import EmptyChairError, IllegalMoveError

_EFFORT = Effort("hint", moves=48, picking=900, measuring=256)
_OPTIONS = 3
_ERRORS = 2.0
"""The standard errors by which one move must beat another to be called better."""
_SAME_CHANCE = 0.01


def hint(session: Session) -> Hint:
    """Return advice on the move under way. The session is only read, on any thread."""
    game, judge = session.game, session.game.make_judge()
    if (seat := game.to_move(session.position)) is None:
        raise IllegalMoveError("The game is over, so there is no move to hint at.")
    if game.is_tables_move(session.position):
        return Hint(seat=seat, note="The next step is a draw, which nobody chooses.")
    try:
        return _advise(session, judge, seat)
    except EmptyChairError as error:
        return Hint(seat=seat, note=f"The coach cannot judge this position. {error}")


def _advise(session: Session, judge: AnyJudge, seat: str) -> Hint:
    game, scales = session.game, Scales(session.game, judge, session.position, seat)
    if silence := judge.silence(scales.position):
        return Hint(seat=seat, note=silence)
    usual, ranked = scales.pick(_EFFORT, pieces=judge.binding(session.pending.pieces))
    if not ranked:
        return Hint(seat=seat, note="The coach finds no move to weigh from here.")
    # A few unlucky games may have put the obvious move out early.
    moves = _ideas_first(judge, ranked)[:_OPTIONS]
    if usual and judge.idea(usual) not in map(judge.idea, moves):
        moves.append(usual)
    outcomes = scales.measure(_EFFORT, moves)
    safest = max(outcomes, key=lambda each: each.win_chance)
    order = sorted(
        range(len(moves)),
        key=lambda i: (_is_riskier(outcomes[i], safest), -scales.worth(outcomes[i]).mean()),
    )[:_OPTIONS]
    # Where the score has set the order, the chances differ by no more than their noise.
    readings = [scales.reading(outcomes[i]) for i in order]
    chances = accumulate((reading.win_chance for reading in readings), min)
    best = moves[order[0]]
    options = (
        wording.advice(game, judge, scales.position, moves[i], reading.but(win_chance=chance), best)
        for i, reading, chance in zip(order, readings, chances, strict=True)
    )
    return Hint(seat=seat, options=(*options,), note=_note(scales, [outcomes[i] for i in order]))


def _ideas_first(judge: AnyJudge, ranked: list[Move]) -> list[Move]:
    """Return the best move of each idea, and then the mere variants."""
    best: dict[Hashable, Move] = {}
    for move in ranked:
        best.setdefault(judge.idea(move), move)
    return sorted(ranked, key=lambda move: move not in best.values())


def _is_riskier(outcomes: Outcomes, safest: Outcomes) -> bool:
    gap = Gap.between(safest.wins, outcomes.wins)
    is_sizeable = safest.win_chance - outcomes.win_chance > _SAME_CHANCE
    return is_sizeable and gap.mean > _ERRORS * gap.error


def _note(scales: Scales, ranked: list[Outcomes]) -> str:
    best, *others = ranked
    if not others:
        return "The coach sees no other move worth trying."

    def is_close(other: Outcomes) -> bool:
        gap = Gap.between(scales.worth(best), scales.worth(other))
        return gap.mean <= _ERRORS * gap.error and not _is_riskier(other, best)

    if is_close(others[0]):
        return f"{'These' if is_close(others[-1]) else 'The first two'} are too close to call."
    if all(wording.is_decided(each.win_chance) for each in ranked):
        return "The game is all but decided, so the coach goes by the score."
    return ""
