"""Taking a card from a real display: the app says the rule, and the player applies it."""

from engine.core.chance import Blank, Choice
from engine.core.facts import named
from engine.core.rule_sheet import Ask, Decision, Rule, Trace
from engine.core.words import capital
from engine.games.harbor import facts, guide
from engine.games.harbor.automa.answers import ship_id
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.moves import PileUp
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import CARD_COLOURS, GOVERNOR_MARK, MOST_SIZES, mark

# Saves hold these ids.
_NONE, _ANOTHER = "none", "another"
_DISPLAY = (mark("display", "ship"),)
_MOST_LISTED = 16
"""A longer list of Ships is narrowed down by colour first."""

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
_COLOUR = Ask(
    REAL_DISPLAY,
    "colour",
    "If the sheet has no such Ship or very many, you first name the Ship’s colour.",
    says="{rule}. What colour is the Ship that you took?",
)
_WHICH = Ask(
    REAL_DISPLAY,
    "which",
    "A Voyage depends on its Ships, so you pick the new one from those that the sheet has "
    "and the automa does not.",
    says={"any": "{rule}. Which Ship is that?", "coloured": "Which {colour} Ship did it take?"},
)
_DESCRIBE = Ask(
    REAL_DISPLAY,
    "describe",
    "You read any other Ship into one form, and the sheet keeps it.",
    says="What does the automa’s new Ship show?",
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
    cause, held = _cause(outlook), outlook.position.all_cards
    ships = sorted(
        (s for s in outlook.sheet.catalogue("ship") if icon.permits(s) and s not in held),
        key=lambda ship: (ship.colour != top, ship.colour != bottom, -ship.size, ship.colour),
    )
    told: dict[str, str] = {}
    none = named((_NONE, "None is on display"))
    if not 0 < len(ships) <= _MOST_LISTED:
        colours = facts.swatches(dict.fromkeys([top, bottom, *CARD_COLOURS]))
        colour = _COLOUR.ask(trace, colours + none, preface=cause, marks=_DISPLAY, rule=rule)
        if colour == _NONE:
            return None
        told, none, cause = {"colour": colour}, [], []
        ships = [ship for ship in ships if ship.colour == colour]
    if known := {ship_id(ship): ship for ship in ships}:
        choices = [Choice(value=value, label=_label(ship)) for value, ship in known.items()]
        choices += named((_ANOTHER, "Another Ship")) + none
        case, colour = "coloured" if told else "any", ships[0].colour
        answer = _WHICH.ask(
            trace, choices, case=case, preface=cause, marks=_DISPLAY, rule=rule, colour=colour
        )
        if answer != _ANOTHER:
            return known.get(answer)
    return _describe(trace, outlook, icon, told)


def _cause(outlook: Outlook) -> list[str]:
    """Return the sentence on the latest die, of which a corrected table may have none."""
    return [f"Its {each.die} has reached a Ship icon." for each in outlook.position.placed[-1:]]


def _label(ship: Card) -> str:
    crew = f"+{ship.crew}" if ship.crew else ""
    name = f"{capital(ship.colour)}, size {ship.size}"
    return f"{name}: Str {ship.strength}{crew}, {ship.prestige} Prestige"


def _describe(trace: Trace, outlook: Outlook, icon: Icon, told: dict[str, str]) -> Card:
    sizes = icon.sizes or range(1, (outlook.sheet.number(facts.SHIP_SIZES) or MOST_SIZES) + 1)
    if len(sizes) == 1:
        told = told | {"size": str(sizes[0])}
    permitted = [Choice(value=str(size)) for size in sizes]
    blanks = {
        field: Blank(fact.text, permitted if field == "size" else fact.choices, _DISPLAY)
        for field, fact in facts.card("ship", 1).items()
        if field not in told
    }
    answer = _DESCRIBE.ask_form(trace, [*blanks.values()])
    return card_from("ship", told | dict(zip(blanks, answer, strict=True)))
