"""The coach's sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.coach.findings import Account, Advice, Point, Verdict
from engine.coach.readings import Reading
from engine.core.game import AnyGame
from engine.core.history import Step
from engine.core.judging import AnyJudge
from engine.core.position import Move
from engine.core.words import capital, count, listed

DECIDED = 0.05
"""A chance so near to none or to certainty leaves little to gain or lose but the score."""
_WORTH_SAYING, _WORTH_A_SENTENCE = 0.02, 0.05
_TOO_MUCH_TO_SUM = 1.0
"""A chance can be won and lost many times over, but nobody can picture 250 points of it."""


def is_decided(chance: float) -> bool:
    return not DECIDED < chance < 1 - DECIDED


def percent(chance: float) -> str:
    """Return a chance in whole percent. One that is not certain is never rounded to certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def advice(
    game: AnyGame, judge: AnyJudge, position: Any, move: Move, reading: Reading, beside: Move | None
) -> Advice:
    told = game.instructions(position, move)
    marks = (mark for each in told for mark in (each.source, each.target) if mark)
    return Advice(
        move=game.write_move(move),
        name=judge.name(position, move),
        purpose=judge.purpose(position, move, beside),
        win_chance=reading.win_chance,
        lead=reading.lead,
        marks=(*dict.fromkeys(marks),),
    )


def standing(judge: AnyJudge, lead: float) -> str:
    """Return an expected lead, such as "about 3 points ahead"."""
    if not (size := _roughly(abs(lead))):
        return "about level"
    return f"about {judge.amount(size)} {'ahead' if lead > 0 else 'behind'}"


def missed(judge: AnyJudge, position: Any, seat: str, better: Reading, played: Reading) -> str:
    return f"The better move would have {_gains(judge, position, seat, better, played)}."


def found(judge: AnyJudge, position: Any, seat: str, played: Reading, usual: Reading) -> str:
    return f"Against the obvious move, this {_gains(judge, position, seat, played, usual)}."


def swing(seat: str, before: float, after: float, chief: Sequence[Step]) -> str:
    luck = "Good luck raised" if after > before else "Bad luck cut"
    text = f"{luck} {capital(seat)}’s chance from {percent(before)} to {percent(after)}."
    if not chief:
        return text
    more = f", and {count(len(chief) - 1, 'more move')}" if chief[1:] else ""
    return f"{text} Most of it came with this: {chief[0].text}{more}."


def summary(
    judge: AnyJudge,
    seat: str,
    last: Point | None,
    is_over: bool,
    verdicts: Sequence[Verdict],
    account: Account,
) -> Iterator[str]:
    who = capital(seat)
    if last and is_over:
        margin = f"by {judge.amount(round(abs(last.lead)))}" if last.lead else "on a tie-break"
        yield f"{who} {'won' if last.win_chance else 'lost'} {margin}."
    elif last:
        chance, lead = percent(last.win_chance), standing(judge, last.lead)
        yield f"With good play from here, {who}’s chance is {chance}, and it should end {lead}."
    if not verdicts:
        yield f"{who} has made no decision that the coach can judge."
    else:
        yield _play(verdicts, account)
        yield from _fortunes(who, account)
    marked = (verdict.better for verdict in verdicts if verdict.better)
    if any(is_decided(better.win_chance) for better in marked):
        yield "Where the game was all but decided, the coach goes by the score."
    if judge.unjudged:
        yield judge.unjudged


def _play(verdicts: Sequence[Verdict], account: Account) -> str:
    decisions = count(len(verdicts), "decision")
    if not (marked := sum(verdict.better is not None for verdict in verdicts)):
        return f"In {decisions}, the coach found no move that was clearly better."
    text = f"In {marked} of {decisions}, the coach found a clearly better move."
    if (mean := -account.play / marked) < _WORTH_SAYING:
        return text
    return f"{text} {'That' if marked == 1 else 'On average, each'} cost {_share(mean)} of chance."


def _fortunes(who: str, account: Account) -> Iterator[str]:
    luck, size = account.luck, abs(account.luck)
    if size < _WORTH_A_SENTENCE:
        yield "On balance, luck made no clear difference."
    elif size >= _TOO_MUCH_TO_SUM:
        deed = f"gave {who} fresh chances" if luck > 0 else f"took {who}’s chances away"
        yield f"Time and again, luck {deed}."
    elif luck > 0:
        yield f"On balance, luck was with {who}, by {_share(luck)}."
    elif size > -1.5 * account.play:
        yield f"Bad luck cost {who} {_share(luck)}, more than its own play did."
    elif 1.5 * size < -account.play:
        yield f"Bad luck cost {who} {_share(luck)}, but its own play cost more."
    else:
        yield f"Bad luck cost {who} {_share(luck)}, and its own play about as much."
    if account.rivals >= 2 * _WORTH_A_SENTENCE:
        yield f"The rivals’ choices were kinder to {who} than the coach expected."
    elif account.rivals <= -2 * _WORTH_A_SENTENCE:
        yield f"The rivals’ choices hurt {who} more than the coach expected."
    if abs(account.corrections) >= _WORTH_A_SENTENCE:
        effect = f"{'gave' if account.corrections > 0 else 'cost'} {who}"
        yield (
            f"Corrections, overruled moves and changes of level {effect} "
            f"{_share(account.corrections)}, which is neither luck nor play."
        )


def _share(change: float) -> str:
    return f"about {count(round(100 * abs(change)), 'percentage point')}"


def _gains(judge: AnyJudge, position: Any, seat: str, better: Reading, worse: Reading) -> str:
    deeds, gains = [], []
    if better.win_chance - worse.win_chance >= _WORTH_SAYING:
        low, high = percent(worse.win_chance), percent(better.win_chance)
        deeds.append(f"raised {capital(seat)}’s chance from {low} to {high}")
    if (more := round((better.takings or 0) - (worse.takings or 0))) > 0:
        gains.append(f"about {judge.more_takings(position, more)}")
    if (lead := _roughly(better.lead - worse.lead)) > 0:
        gains.append(f"about {judge.amount(lead)} on the best rival by the end")
    if gains:
        deeds.append(f"gained {listed(gains)}")
    return ", and ".join(deeds)


def _roughly(score: float) -> int:
    """Return a score without digits that the playouts cannot vouch for."""
    return round(score) if abs(score) < 40 else int(round(score, -1))
