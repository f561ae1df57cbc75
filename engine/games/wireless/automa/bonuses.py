"""Flags, Contracts, Technologies and Tycoons, and the Patents that the last two earn."""

from engine.core.chance import Choice
from engine.core.facts import numbers
from engine.core.mind import Mind
from engine.games.wireless import facts
from engine.games.wireless.moves import Forgo, Gain
from engine.games.wireless.position import GainDue, WirelessPosition
from engine.games.wireless.terms import (
    CONTRACTS_MARK,
    DISPLAY_MARK,
    MOST_SPACES,
    NATIONS_MARK,
    Bonus,
    column_mark,
    which_tycoon,
)

_NONE_LEFT = Choice(value="none left", label="There is none left")
_NO_TYCOON = Choice(value="none", label="It gets nothing")


def gain(position: WirelessPosition, mind: Mind, due: GainDue) -> Gain | Forgo:
    taken: Gain | None
    if due.origin == "location":
        mind.note(f"A Location’s bonus gives it a {due.bonus.title()}")
    if due.bonus == "flag":
        taken = _flag(position, mind)
    elif due.bonus == "contract":
        taken = _contract(position, mind)
    elif due.origin == "starting group":
        mind.note("It gets the Tycoon and the Technology of the group that you left")
        text = f"Which column takes its Starting {due.bonus.title()}? (1 is leftmost)"
        taken = _into_column(position, mind, due.bonus, int(mind.chance.ask(text, _columns(mind))))
    elif due.bonus == "tycoon":
        taken = _tycoon(position, mind, _funded_level(mind) if due.origin == "funding" else 1)
    else:
        taken = _technology(position, mind, due)
    return taken or Forgo(seat=position.automa, bonus=due.bonus)


def _flag(position: WirelessPosition, mind: Mind) -> Gain | None:
    # Every column has a first space, and the automa at least one Flag.
    if position.flags:
        if position.flags >= int(mind.chance.fact(facts.NATIONS_SPACES)):
            return _no_room(mind, "Its Nations column is full", NATIONS_MARK)
        if position.flags >= int(mind.chance.fact(facts.FLAGS)):
            return _no_room(mind, "It has no Flag left", NATIONS_MARK)
    mind.note("A Flag takes the lowest free Nations space", [NATIONS_MARK], clause="flag")
    return Gain(seat=position.automa, bonus="flag")


def _contract(position: WirelessPosition, mind: Mind) -> Gain | None:
    if position.contracts and position.contracts >= int(mind.chance.fact(facts.CONTRACTS_SPACES)):
        return _no_room(mind, "Its Contracts column is full", CONTRACTS_MARK)
    mind.note("Its Contracts count as completed at once", [CONTRACTS_MARK], clause="contract")
    return Gain(seat=position.automa, bonus="contract")


def _technology(position: WirelessPosition, mind: Mind, due: GainDue) -> Gain | None:
    name = due.bonus.title()
    cause = "The harder game gives it" if due.origin == "difficulty" else "It takes"
    mind.note(f"{cause} a random {name} tile", clause="technology")
    text = f"Draw a random {name} tile. Which column takes it?"
    column = mind.chance.ask(text, (*_columns(mind), _NONE_LEFT))
    if column == _NONE_LEFT.value:
        mind.note(f"No {name} tile is left", ruling=True)
        return None
    return _into_column(position, mind, due.bonus, int(column))


def _funded_level(mind: Mind) -> int:
    mind.note("Funding brings a Tycoon whose level is its number of active Tycoons")
    levels = int(mind.chance.fact(facts.LEVELS))
    most = Choice(value=str(levels), label=f"{levels} or more")
    text = "How many active Tycoons has it now, on its board and in the Credit area?"
    # Zero comes last, so that the key of the highest level is its number.
    choices = (*numbers(1, levels - 1), most, Choice(value="0"))
    active = int(mind.chance.ask(text, choices))
    if active == levels:
        text = f"{levels} or more are active, and level {levels} is the highest"
        mind.note(text, [DISPLAY_MARK], ruling=True, clause="highest level")
    else:
        mind.note(f"Active Tycoons: {active}", [DISPLAY_MARK], clause="active Tycoons")
    return active


def _tycoon(position: WirelessPosition, mind: Mind, level: int) -> Gain | None:
    levels = int(mind.chance.fact(facts.LEVELS))
    others = list(range(1, levels + 1))
    while True:
        if level:
            mind.note(f"It is due {which_tycoon(level, levels)}", [DISPLAY_MARK], clause="tycoon")
            text = f"Which column takes {which_tycoon(level, levels)}?"
            column = mind.chance.ask(text, (*_columns(mind), _NONE_LEFT))
            if column != _NONE_LEFT.value:
                return _into_column(position, mind, "tycoon", int(column), level)
            others.remove(level)
        lack = f"Level {level} is empty" if level else "It has no active Tycoon"
        mind.note(f"{lack}, so the choice is yours", ruling=True, clause="no such Tycoon")
        if not others:
            return None
        text = f"{lack}. From which level does it take one?"
        answer = mind.chance.ask(text, [*(Choice(value=str(n)) for n in others), _NO_TYCOON])
        if answer == _NO_TYCOON.value:
            return None
        level = int(answer)


def _columns(mind: Mind) -> list[Choice]:
    return numbers(1, int(mind.chance.fact(facts.COLUMNS)))


def _into_column(
    position: WirelessPosition, mind: Mind, bonus: Bonus, column: int, level: int | None = None
) -> Gain | None:
    space, mark = position.next_space(column), column_mark(column)
    found = mind.chance.fact(facts.space(column, space)) if space <= MOST_SPACES else facts.NO_SPACE
    if found == facts.NO_SPACE:
        return _no_room(mind, f"Column {column} is full", mark)
    patent = found == facts.ACTION_BOX
    reached = "an Action Box, which gets a Patent" if patent else "no Action Box"
    mind.note(f"Space {space} of column {column} reaches {reached}", [mark], clause="patent")
    return Gain(seat=position.automa, bonus=bonus, column=column, level=level, patent=patent)


def _no_room(mind: Mind, why: str, mark: str) -> Gain | None:
    mind.note(f"{why}, so the bonus is lost", [mark], ruling=True, clause="no room")
    return None
