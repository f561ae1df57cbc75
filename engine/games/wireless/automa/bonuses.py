"""A Location's bonus: a Flag, a Contract, a Technology or a Tycoon."""

from engine.core.chance import Fact
from engine.core.rule_sheet import Ask, Condition, Decision, Rule, Trace, Veto, Vetoes
from engine.games.wireless import facts
from engine.games.wireless.automa.columns import NONE_LEFT, column_choices, into_column
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.automa.tycoons import take_tycoon
from engine.games.wireless.moves import Gain
from engine.games.wireless.position import GainDue
from engine.games.wireless.terms import CONTRACTS_MARK, NATIONS_MARK, Bonus

_BONUS_LEVEL = 1


def _has_reached(outlook: Outlook, held: int, limit: Fact) -> bool:
    # Every column has a first space, and the automa a first Flag, so those need no question.
    return held > 0 and held >= outlook.number(limit)


BONUS = Decision(
    "bonus",
    "Bonuses",
    source="The Automa’s starting stations",
    readings=["Flags and Contracts earn no Patent."],
)
_KIND = Rule(
    BONUS,
    "kind",
    "A Location’s bonus is a Flag, a Contract, a Technology, a Super Technology or a Tycoon of "
    f"level {_BONUS_LEVEL}.",
    says="A Location’s bonus gives it a {bonus}",
)
_FLAG = Rule(BONUS, "flag", "A Flag takes the lowest free Nations space")
_CONTRACT = Rule(
    BONUS,
    "contract",
    "The Location’s Contract takes the lowest free space of its Contracts column, completed side "
    "up. It pays no immediate bonus.",
    says="Its Contracts count as completed at once",
)
_NO_ROOM = Vetoes[Outlook, Bonus](
    BONUS,
    "no-room",
    "It cannot take a Flag or a Contract in these cases.",
    Veto(
        "nations-full",
        "Its Nations column is full.",
        lambda it, bonus: (
            bonus == "flag" and _has_reached(it, it.position.flags, facts.NATIONS_SPACES)
        ),
        says="Its Nations column is full, so the bonus is lost",
        ruling="The Flag is lost.",
    ),
    Veto(
        "no-flag",
        "It has no Flag left.",
        lambda it, bonus: bonus == "flag" and _has_reached(it, it.position.flags, facts.FLAGS),
        says="It has no Flag left, so the bonus is lost",
        ruling="It gets nothing instead.",
    ),
    Veto(
        "contracts-full",
        "Its Contracts column is full.",
        lambda it, bonus: (
            bonus == "contract" and _has_reached(it, it.position.contracts, facts.CONTRACTS_SPACES)
        ),
        says="Its Contracts column is full, so the bonus is lost",
        ruling="The Contract is lost.",
    ),
)
_TECHNOLOGY = Rule(
    BONUS,
    "technology",
    "A Technology or a Super Technology is a random tile of that kind.",
    says={
        "bonus": "It takes a random {tile} tile",
        "difficulty": "The harder game gives it a random {tile} tile",
    },
)
_DRAW_TECHNOLOGY = Ask(
    BONUS,
    "technology-column",
    "You draw that tile, and say which column takes it.",
    says="Draw a random {tile} tile. Which column takes it?",
)
_NO_TECHNOLOGY = Condition[str](
    BONUS,
    "no-technology",
    "The supply of such tiles can run out.",
    lambda answer: answer == NONE_LEFT.value,
    says="No {tile} tile is left",
    ruling="The bonus is then lost.",
)


def gain(trace: Trace, outlook: Outlook, due: GainDue) -> Gain | None:
    if due.origin == "location":
        _KIND.note(trace, bonus=due.bonus.title())
    match due.bonus:
        case "flag":
            return _if_room(trace, outlook, due.bonus, _FLAG, NATIONS_MARK)
        case "contract":
            return _if_room(trace, outlook, due.bonus, _CONTRACT, CONTRACTS_MARK)
        case "tycoon":
            return take_tycoon(trace, outlook, _BONUS_LEVEL)
        case "technology" | "super technology":
            return _technology(trace, outlook, due)


def _if_room(trace: Trace, outlook: Outlook, bonus: Bonus, rule: Rule, mark: str) -> Gain | None:
    if not _NO_ROOM.allow(trace, outlook, bonus, [mark]):
        return None
    rule.note(trace, [mark])
    return Gain(seat=outlook.seat, bonus=bonus)


def _technology(trace: Trace, outlook: Outlook, due: GainDue) -> Gain | None:
    tile = due.bonus.title()
    _TECHNOLOGY.note(trace, case="difficulty" if due.origin == "difficulty" else "bonus", tile=tile)
    answer = _DRAW_TECHNOLOGY.ask(trace, [*column_choices(outlook), NONE_LEFT], tile=tile)
    if _NO_TECHNOLOGY.holds(trace, answer, tile=tile):
        return None
    return into_column(trace, outlook, due.bonus, int(answer))
