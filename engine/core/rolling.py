"""Asking for several rolls at once, so that the player throws one handful of dice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.chance import LATER, Question
from engine.core.words import capital, count, listed

# A handful.
_MOST_DICE = 12


class Roll(NamedTuple):
    seat: str
    question: Question


def needed_in_all(first: Roll, trials: Iterable[Sequence[Roll]]) -> list[Roll]:
    """Return the roll that is needed now, and those others that every trial has made."""
    others: list[Roll] | None = None
    for rolls in trials:
        candidates = rolls if others is None else others
        others = [roll for roll in candidates if roll in rolls and roll != first]
        if not others:
            break
    needed = [first]
    for roll in others or ():
        if sum(len(each.question.blanks) for each in (*needed, roll)) > _MOST_DICE:
            break
        needed.append(roll)
    return needed


def asked_at_once(rolls: Sequence[Roll]) -> Question:
    """Return one question for all of the rolls. Each blank says what its die is for."""
    if len(rolls) == 1:
        seat, question = rolls[0]
        is_for_later = question.key.startswith(LATER)
        return question.but(text=f"{capital(seat)}: {question.text}") if is_for_later else question
    keys, blanks = [], []
    for seat, question in rolls:
        for die in question.blanks:
            which = f" ({die.lower()})" if len(question.blanks) > 1 else ""
            keys.append(question.key)
            blanks.append(f"{capital(seat)}: {question.text}{which}")
    seats = listed(map(capital, dict.fromkeys(roll.seat for roll in rolls)))
    text = f"Roll {count(len(blanks), 'die', 'dice')} for {seats}"
    return rolls[0].question.but(text=text, blanks=(*blanks,), keys=(*keys,))
