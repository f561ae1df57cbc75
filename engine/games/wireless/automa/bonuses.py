"""A Location's bonus: a Flag, a Contract, a Technology or a Tycoon."""

from engine.core.chance import Fact
from engine.core.facts import NO, YES
from engine.core.rule_sheet import Ask, Condition, Decision, Draw, Rule, Trace, Veto, Vetoes
from engine.core.rule_sheet.retelling import is_skipped
from engine.games.wireless import facts, tile_facts
from engine.games.wireless.automa import words
from engine.games.wireless.automa.columns import NONE_LEFT, column_choices, into_column
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.automa.tycoons import take_tycoon
from engine.games.wireless.moves import Gain
from engine.games.wireless.position import GainDue
from engine.games.wireless.terms import CONTRACTS_MARK, NATIONS_MARK, Bonus, TileKind

_NO_SUCH_PIECE = "The piece or its space does not exist."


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
    "level {bonus_tycoon_level}.",
    fixed="The Location shows it. The clauses after this one say whether it gains it.",
    says="A Location’s bonus gives it a {bonus}",
)
_SECOND = Rule(
    BONUS,
    "second",
    "A station or a Signal can reach a Location whose bonus it has already had. The app asks you "
    "once whether your rulebook gives it again.",
    says="It has already had this Location’s bonus, and the text does not say if it pays again",
    house_rules=["installation_bonus"],
    fixed="The two clauses after it settle the matter.",
)
SECOND_BY_SHEET = Rule(
    BONUS,
    "second-by-sheet",
    "What you have told the sheet about a second bonus holds.",
    says={YES: "By your sheet, a Location pays again", NO: "By your sheet, a Location pays once"},
    fixed="",
)
SECOND_BY_RULING = Rule(
    BONUS,
    "second-by-ruling",
    "If the sheet does not settle it, it gains a bonus that it has already had.",
    says="It gains the bonus again",
    ruling="The text gives it any bonus that it reaches, and names no exception.",
    fixed="",
)
FLAG = Rule(BONUS, "flag", "A Flag takes the lowest free Nations space", fixed="")
CONTRACT = Rule(
    BONUS,
    "contract",
    "The Location’s Contract takes the lowest free space of its Contracts column, completed side "
    "up. It pays no immediate bonus.",
    says="Its Contracts count as completed at once",
    fixed="",
)
NO_ROOM = Vetoes[Outlook, Bonus](
    BONUS,
    "no-room",
    "It goes without a Location’s bonus in these cases.",
    Veto(
        "nations-full",
        "Its Nations column is full.",
        lambda it, bonus: (
            bonus == "flag" and _has_reached(it, it.position.flags, facts.NATIONS_SPACES)
        ),
        says="Its Nations column is full, so the bonus is lost",
        ruling="The Flag is lost.",
        fixed=_NO_SUCH_PIECE,
    ),
    Veto(
        "no-flag",
        "It has no Flag left.",
        lambda it, bonus: bonus == "flag" and _has_reached(it, it.position.flags, facts.FLAGS),
        says="It has no Flag left, so the bonus is lost",
        ruling="It gets nothing instead.",
        fixed=_NO_SUCH_PIECE,
    ),
    Veto(
        "contracts-full",
        "Its Contracts column is full.",
        lambda it, bonus: (
            bonus == "contract" and _has_reached(it, it.position.contracts, facts.CONTRACTS_SPACES)
        ),
        says="Its Contracts column is full, so the bonus is lost",
        ruling="The Contract is lost.",
        fixed=_NO_SUCH_PIECE,
    ),
    option_name=lambda bonus: f"the {bonus.title()}",
    vocabulary=words.BONUS,
)
TECHNOLOGY = Rule(
    BONUS,
    "technology",
    "A Technology or a Super Technology is a random tile of that kind.",
    says={
        "bonus": "It takes a random {tile} tile",
        "difficulty": "The harder game gives it a random {tile} tile",
    },
    fixed="",
)
_DEALT_TECHNOLOGY = Draw(
    BONUS,
    "technology-draw",
    "With its board in the box, the app draws that tile from those that the sheet counts.",
    says="Random {tile} tile",
    ruling="It draws among all that the automa does not hold, since it does not know yours. If "
    "the supply lacks that tile, draw one yourself and overrule the column.",
)
_ONLY_COLUMN = Rule(
    BONUS,
    "technology-only-column",
    "If the sheet gives all such tiles one column, that column takes it.",
    says="All {tile} tiles belong in column {column}",
    fixed="The tile itself says which column takes it.",
)
_DRAW_TECHNOLOGY = Ask(
    BONUS,
    "technology-column",
    "With the real board, you draw that tile and say which column takes it.",
    says="Draw a random {tile} tile. Which column of the automa’s board takes it? (1 is leftmost)",
)
_NO_TECHNOLOGY = Condition[str](
    BONUS,
    "no-technology",
    "The supply of such tiles can run out.",
    lambda answer: answer == NONE_LEFT.value,
    says="No {tile} tile is left",
    ruling="The bonus is then lost.",
    fixed="It cannot take a tile that is not there.",
)
_MARKS = {"flag": NATIONS_MARK, "contract": CONTRACTS_MARK}
RULE_OF: dict[Bonus, Rule] = {
    "flag": FLAG,
    "contract": CONTRACT,
    "technology": TECHNOLOGY,
    "super technology": TECHNOLOGY,
}


def gain(trace: Trace, outlook: Outlook, due: GainDue) -> Gain | None:
    if due.origin == "location":
        _KIND.note(trace, bonus=due.bonus.title())
    if outlook.sheet.is_second_bonus(outlook.position, due) and not _pays_again(trace, outlook):
        return None
    marks = [_MARKS[due.bonus]] if due.bonus in _MARKS else []
    if due.origin == "location" and not NO_ROOM.allow(trace, outlook, due.bonus, marks):
        return None
    if due.bonus == "tycoon":
        level = min(outlook.settings.bonus_tycoon_level, outlook.number(facts.LEVELS))
        return take_tycoon(trace, outlook, level, "A Location’s bonus")
    if is_skipped(trace, rule := RULE_OF[due.bonus]):
        return None
    if due.bonus == "technology" or due.bonus == "super technology":
        return _technology(trace, outlook, due, due.bonus)
    rule.note(trace, marks)
    return Gain(seat=outlook.seat, bonus=due.bonus)


def _pays_again(trace: Trace, outlook: Outlook) -> bool:
    _SECOND.note(trace)
    told = None if is_skipped(trace, SECOND_BY_SHEET) else outlook.once(facts.SECOND_BONUS)
    if told in (YES, NO):
        SECOND_BY_SHEET.note(trace, case=told)
        return told == YES
    if is_skipped(trace, SECOND_BY_RULING):
        return False
    SECOND_BY_RULING.note(trace)
    return True


def _technology(trace: Trace, outlook: Outlook, due: GainDue, kind: TileKind) -> Gain | None:
    tile = due.bonus.title()
    TECHNOLOGY.note(trace, case="difficulty" if due.origin == "difficulty" else "bonus", tile=tile)
    is_dealt = outlook.position.way == "box"
    answer = (_dealt_column if is_dealt else _told_column)(trace, outlook, kind)
    if _NO_TECHNOLOGY.holds(trace, answer, tile=tile):
        return None
    return into_column(trace, outlook, due.bonus, int(answer))


def _dealt_column(trace: Trace, outlook: Outlook, kind: TileKind) -> str:
    columns = {int(choice.value): choice for choice in column_choices(outlook)}
    supplies = {column: tile_facts.supply(kind, column) for column in columns}
    outlook.together([*supplies.values()], f"The {kind.title()} tiles of your box")
    stock = []
    for column, choice in columns.items():
        tiles = outlook.position.columns.get(column, ())
        held = sum(tile.kind == kind and not tile.is_starting for tile in tiles)
        if (left := outlook.number(supplies[column]) - held) > 0:
            stock.append(choice.but(label=f"column {column}", count=left))
    if not stock:
        return NONE_LEFT.value
    return _DEALT_TECHNOLOGY.draw(trace, stock, tile=kind.title())[0]


def _told_column(trace: Trace, outlook: Outlook, kind: TileKind) -> str:
    choices = [
        choice
        for choice in column_choices(outlook)
        if outlook.sheet.number(tile_facts.supply(kind, int(choice.value))) != 0
    ]
    if len(choices) == 1 and outlook.position.way != "asking":
        _ONLY_COLUMN.note(trace, [choices[0].mark], tile=kind.title(), column=choices[0].value)
        return choices[0].value
    return _DRAW_TECHNOLOGY.ask(trace, [*choices, NONE_LEFT], tile=kind.title())
