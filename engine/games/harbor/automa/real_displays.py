"""Finding a card on a real display. The player runs the preferences, and types no display in."""

from engine.core.chance import Choice
from engine.core.facts import named
from engine.core.rule_sheet import Ask, Decision, Rule, Trace
from engine.core.words import capital, listed, with_article
from engine.games.harbor import facts
from engine.games.harbor.automa.answers import print_id
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import CARD_COLOURS, GOVERNOR_MARK, CardKind, mark

# Saves hold these ids.
_OTHER, _NONE, _ANOTHER = "other colours", "none", "another"

REAL_DISPLAY = Decision("real-display", "That card on a real display", source="Automa actions")
_WANTED = Rule(
    REAL_DISPLAY,
    "wanted",
    "The app does not track a real display, so it takes you through the same preferences.",
    says="It wants {icon:a}: {colours}, then any colour",
)
_ON_OFFER = Ask(
    REAL_DISPLAY,
    "on-offer",
    "You say whether the Governor’s top colour is there, or else the bottom one, or else any.",
    says="Is {colour:a} {icon} on display?",
)
_SIZE = Ask(
    REAL_DISPLAY,
    "size",
    "For a Ship, you say which is the largest permitted size among those.",
    says="Of these sizes, which is the largest {cards} on display?",
)
_LARGEST = Rule(
    REAL_DISPLAY,
    "largest",
    "It takes a Ship of that size, and you choose among equals.",
    says="The largest permitted is size {size}; among equals, you choose",
)
_NEAREST = Rule(
    REAL_DISPLAY,
    "nearest",
    "Of Buildings or Persons, it takes the nearest to the Administration Office.",
    says="It takes the {cards} nearest the Administration Office",
    ruling="That holds within a Governor’s colour too.",
)
_COLOUR = Ask(
    REAL_DISPLAY,
    "colour",
    "You name the card’s colour, if that is not one of the Governor’s.",
    says="What colour is it?",
)
_WHICH = Ask(
    REAL_DISPLAY,
    "which",
    "If the app has met such a Ship or Building before, you pick it from a list.",
    says="Which is it?",
)
_DESCRIBE = Ask(
    REAL_DISPLAY, "describe", "You read out what any other card shows.", says="{question}"
)


def find_card(trace: Trace, outlook: Outlook, icon: Icon, kind: CardKind) -> Card | None:
    wanted = list(dict.fromkeys(outlook.governor()))
    marks = [GOVERNOR_MARK, mark("display", kind)]
    _WANTED.note(trace, marks, icon=str(icon), colours=listed(wanted, "before"))
    colour = _ON_OFFER.ask(trace, _colours_on_offer(wanted), colour=wanted[0], icon=icon)
    if colour == _NONE:
        return None
    cards = f"{colour} {capital(kind)}" if colour in wanted else capital(kind)
    told = {"colour": colour}
    if kind == "ship":
        size = told["size"] = _largest_size(trace, outlook, icon, cards)
        preface = [f"Find the {cards} of size {size}."]
    else:
        _NEAREST.note(trace, by_ruling=colour in wanted, cards=cards)
        preface = [f"Find the {cards} nearest the Administration Office."]
    if colour == _OTHER:
        others = facts.swatches(c for c in CARD_COLOURS if c not in wanted)
        told["colour"], preface = _COLOUR.ask(trace, others, preface=preface), []
    return _identify(trace, outlook, kind, told, preface)


def _colours_on_offer(wanted: list[str]) -> list[Choice]:
    labels = ["Yes", f"No, but {with_article(wanted[-1])} one"]
    pairs = zip(wanted, labels, strict=False)
    return [
        *(Choice(value=colour, label=label, colour=colour) for colour, label in pairs),
        *named((_OTHER, "No, only other colours"), (_NONE, "None in any colour")),
    ]


def _largest_size(trace: Trace, outlook: Outlook, icon: Icon, cards: str) -> str:
    sizes = icon.sizes or range(1, outlook.number(facts.SHIP_SIZES) + 1)
    choices = [Choice(value=str(size)) for size in sizes]
    size = _SIZE.ask(trace, choices, cards=cards) if len(choices) > 1 else choices[0].value
    _LARGEST.note(trace, size=size)
    return size


def _identify(
    trace: Trace, outlook: Outlook, kind: CardKind, told: dict[str, str], preface: list[str]
) -> Card:
    """Return the card that has the `told` fields. One that the sheet has takes a single click."""
    missing = {field: fact for field, fact in facts.card(kind, 1).items() if field not in told}
    known = {
        print_id(card): card
        for card in outlook.sheet.catalogue(kind)
        if all(str(getattr(card, field)) == value for field, value in told.items())
    }
    # With one thing left to tell, picking from a list would save nothing.
    if known and len(missing) > 1:
        labels = [(value, card.small_print) for value, card in known.items()]
        answer = _WHICH.ask(trace, named(*labels, (_ANOTHER, "Another")), preface=preface)
        if answer != _ANOTHER:
            return known[answer]
        preface = []
    for field, fact in missing.items():
        told[field] = _DESCRIBE.ask(trace, fact.choices, preface=preface, question=fact.text)
        preface = []
    return card_from(kind, told)
