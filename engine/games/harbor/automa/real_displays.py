"""Taking a card from a real display: the app says the rule, and the player applies it."""

from engine.core.chance import Blank, Choice
from engine.core.facts import named, numbers
from engine.core.rule_sheet import Ask, Decision, Rule, Trace
from engine.core.words import capital
from engine.games.harbor import facts, guide
from engine.games.harbor.automa.answers import ship_id
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.moves import PileUp
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import GOVERNOR_MARK, MOST_SIZES, mark

# Saves hold these ids.
_NONE, _ANOTHER = "none", "another"
_MOST_LISTED = 16
"""A longer list of Ships takes longer to search than the form does to fill."""

REAL_DISPLAY = Decision("real-display", "That card on a real display", source="Automa actions")
_WANTED = Rule(
    REAL_DISPLAY,
    "wanted",
    "The app does not track a real display, so it says those preferences in one sentence.",
    says="Its Governor shows {top} above {bottom}",
)
_NEAREST = Rule(
    REAL_DISPLAY,
    "nearest",
    "Of Buildings or Persons, it takes the nearest to the Administration Office. Only its score "
    "depends on them, so they go on a pile that is counted at the end.",
    says="It takes the {kind:cap} nearest the Administration Office",
    ruling="That holds within a Governor’s colour too.",
)
_WHICH = Ask(
    REAL_DISPLAY,
    "which",
    "A Voyage depends on its Ships, so you pick the new one from those that the sheet has.",
    says="{rule}. Which Ship is that?",
)
_DESCRIBE = Ask(
    REAL_DISPLAY,
    "describe",
    "You read any other Ship into one form, and the sheet keeps it.",
    says={
        "first": "{rule}. What does that Ship show? (With none on display, overrule.)",
        "another": "What does the automa’s new Ship show?",
    },
)


def _wanted_colours(trace: Trace, outlook: Outlook, icon: Icon) -> tuple[str, str]:
    top, bottom = outlook.governor()
    _WANTED.note(trace, [GOVERNOR_MARK, mark("display", icon.kind)], top=top, bottom=bottom)
    return top, bottom


def pile_up(trace: Trace, outlook: Outlook, icon: Icon) -> PileUp:
    _wanted_colours(trace, outlook, icon)
    _NEAREST.note(trace, kind=icon.kind)
    trace.sum_up(
        "Its track has reached {icon:a}, and it prefers its Governor’s colours.", icon=str(icon)
    )
    return PileUp(seat=outlook.seat)


def find_ship(trace: Trace, outlook: Outlook, icon: Icon) -> Card | None:
    top, bottom = _wanted_colours(trace, outlook, icon)
    rule = guide.card_rule(outlook.sheet, icon)
    ships = sorted(
        filter(icon.permits, outlook.sheet.catalogue("ship")),
        key=lambda ship: (ship.colour != top, ship.colour != bottom, -ship.size, ship.colour),
    )
    if not 0 < len(ships) <= _MOST_LISTED:
        return _describe(trace, outlook, icon, "first", rule)
    known = {ship_id(ship): ship for ship in ships}
    choices = [Choice(value=value, label=_label(ship)) for value, ship in known.items()]
    choices += named((_ANOTHER, "Another Ship"), (_NONE, "None is on display"))
    answer = _WHICH.ask(trace, choices, marks=(mark("display", "ship"),), rule=rule)
    if answer == _ANOTHER:
        return _describe(trace, outlook, icon, "another", rule)
    return known.get(answer)


def _label(ship: Card) -> str:
    crew = f"+{ship.crew}" if ship.crew else ""
    name = f"{capital(ship.colour)}, size {ship.size}"
    return f"{name}: Str {ship.strength}{crew}, {ship.prestige} Prestige"


def _describe(trace: Trace, outlook: Outlook, icon: Icon, case: str, rule: str) -> Card:
    marks = (mark("display", "ship"),)
    blanks = {f: Blank(fact.text, fact.choices, marks) for f, fact in facts.card("ship", 1).items()}
    sizes = numbers(1, outlook.sheet.number(facts.SHIP_SIZES) or MOST_SIZES)
    if icon.sizes:
        sizes = [Choice(value=str(size)) for size in icon.sizes]
    blanks["size"] = blanks["size"]._replace(choices=sizes)
    if len(sizes) == 1:
        del blanks["size"]
    answer = _DESCRIBE.ask_form(trace, [*blanks.values()], case=case, rule=rule)
    return card_from("ship", {"size": sizes[0].value, **dict(zip(blanks, answer, strict=True))})
