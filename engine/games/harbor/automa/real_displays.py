"""Taking a card from a real display: the app says the rule, and the player applies it."""

from engine.core.chance import Blank, Choice
from engine.core.facts import named
from engine.core.rule_sheet import Ask, Decision, Rule, Trace
from engine.core.rule_sheet.retelling import in_words, is_changed
from engine.core.words import capital, with_article
from engine.games.harbor import facts
from engine.games.harbor.automa import displays
from engine.games.harbor.automa.answers import ship_id
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.moves import PileUp
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet, card_from
from engine.games.harbor.terms import CARD_COLOURS, GOVERNOR_MARK, MOST_SIZES, mark

# Saves hold these ids.
_NONE, _ANOTHER = "none", "another"
_DISPLAY = (mark("display", "ship"),)
_MOST_LISTED = 16
"""A longer list of Ships is narrowed down by colour first."""
_ONLY_SAYS = "It only says the preferences for the card that it takes: change those."

REAL_DISPLAY = Decision("real-display", "That card on a real display", source="Automa actions")
_WANTED = Rule(
    REAL_DISPLAY,
    "wanted",
    "The app does not track a real display, so it says those preferences for you to apply.",
    says="Its Governor shows {top} above {bottom}",
    fixed=_ONLY_SAYS,
)
_NEAREST = Rule(
    REAL_DISPLAY,
    "nearest",
    "Only its score depends on Buildings and Persons, so they go on a pile that is counted at the "
    "end.",
    says={
        "published": "It takes the {kind:cap} nearest the Administration Office",
        "variant": "{rule}",
    },
    fixed=_ONLY_SAYS,
    ruling="Nearness to the Administration Office decides within a Governor’s colour too.",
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


def card_rule(sheet: Sheet, settings: HarborSettings, icon: Icon) -> str:
    """Return which card of a display the icon gives, as an order to the player."""
    top, bottom = sheet.governor
    if is_changed(settings, preferences := displays.preferences(icon)):
        colours = f" Its Governor shows {top} above {bottom}." if top and bottom else ""
        order = f"Take {with_article(str(icon))} on display, by its variant.{colours}"
        return f"{order} {in_words(settings, preferences)} {_last_tie(settings, icon)}"
    what = f"{icon} on display" + " nearest the Office" * (icon.kind != "ship")
    largest = "largest " * (icon.kind == "ship" and len(icon.sizes or ()) != 1)
    if not (top and bottom):
        rule = f"Take the {largest}{what} in the Governor’s top colour, else the bottom, else any"
    else:
        second = f", else {bottom}" * (bottom != top)
        rule = f"Take the {largest}{top} {what}{second}, else any colour"
    if icon.kind == "ship" and is_changed(settings, displays.TIED):
        return f"{rule}. {_last_tie(settings, icon)}"
    return rule


def _last_tie(settings: HarborSettings, icon: Icon) -> str:
    if icon.kind != "ship":
        return "Break a last tie at random"
    change = settings.change(displays.TIED.id)
    if change.off:
        return "In a last tie, take the first on display"
    if change.when:
        situation = displays.TIED.situations.check_words(change.when)
        return f"In a last tie you choose if {situation}, or else take the first on display"
    return "In a last tie, you choose"


def _wanted_colours(trace: Trace, outlook: Outlook, icon: Icon) -> tuple[str, str]:
    top, bottom = outlook.governor()
    _WANTED.note(trace, [GOVERNOR_MARK, mark("display", icon.kind)], top=top, bottom=bottom)
    return top, bottom


def pile_up(trace: Trace, outlook: Outlook, icon: Icon) -> PileUp:
    _wanted_colours(trace, outlook, icon)
    if is_changed(trace.settings, displays.BUILDING_OR_PERSON):
        rule = card_rule(outlook.sheet, outlook.settings, icon)
        _NEAREST.note(trace, case="variant", by_ruling=False, rule=rule)
        trace.sum_up("Its track has reached {icon:a}, and its variant says which.", icon=str(icon))
        return PileUp(seat=outlook.seat)
    _NEAREST.note(trace, case="published", kind=icon.kind)
    trace.sum_up(
        "Its track has reached {icon:a}, and it prefers its Governor’s colours.", icon=str(icon)
    )
    return PileUp(seat=outlook.seat)


def find_ship(trace: Trace, outlook: Outlook, icon: Icon) -> Card | None:
    top, bottom = _wanted_colours(trace, outlook, icon)
    rule = card_rule(outlook.sheet, outlook.settings, icon)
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
