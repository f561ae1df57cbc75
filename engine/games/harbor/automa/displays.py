"""Choosing a card: from a display that the app holds, or by asking about the real one."""

from collections.abc import Sequence

from engine.core.chance import Choice
from engine.core.facts import named
from engine.core.mind import Options, Preference, highest, lowest, prefer
from engine.core.words import capital, listed, with_article
from engine.games.harbor import facts
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.components import Card, Icon
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import CARD_COLOURS, GOVERNOR_MARK, CardKind, mark

_OTHER, _NONE, _ANOTHER = "other colours", "none", "another"


def card_for(turn: Turn, icon: Icon, kind: CardKind) -> Card | None:
    display = turn.position.displays.get(kind)
    return _ask(turn, icon, kind) if display is None else _choose(turn, icon, display)


def _choose(turn: Turn, icon: Icon, display: Sequence[Card]) -> Card | None:
    cards = {place: card for place, card in enumerate(display, 1) if icon.permits(card)}
    if not cards:
        return None
    top, bottom = turn.governor()
    options = Options(
        f"On display for the icon ({icon})",
        list(cards),
        lambda place: str(cards[place]),
        lambda place: [mark("card", icon.kind, place)],
    )
    has_top = any(card.colour == top for card in cards.values())
    by_colour: list[Preference[int]] = [
        prefer(f"the Governor’s top colour, {top}", lambda n: cards[n].colour == top)
    ]
    if not has_top:
        text = f"the Governor’s bottom colour, {bottom}"
        by_colour.append(prefer(text, lambda n: cards[n].colour == bottom))
    if icon.kind != "ship":
        is_ruling = any(card.colour in (top, bottom) for card in cards.values())
        nearest: Preference[int] = lowest(
            "place from the Administration Office", float, ruling=is_ruling
        )
        return cards[turn.mind.choose(options, *by_colour, nearest)]
    left = turn.mind.narrow(options, *by_colour, highest("size", lambda n: cards[n].size))
    tied = list(dict.fromkeys(cards[place] for place in left.items))
    if len(tied) == 1:
        return tied[0]
    turn.mind.note("These are equally good, so you choose", ruling=True, clause="tied ships")
    names = {capital(card.in_full): card for card in tied}
    choices = [Choice(value=name) for name in names]
    return names[turn.mind.chance.ask("Which Ship shall the automa take?", choices)]


def _ask(turn: Turn, icon: Icon, kind: CardKind) -> Card | None:
    """The player's eyes run the preferences, so that no display has to be typed in."""
    ask, noun = turn.mind.chance.ask, capital(kind)
    wanted = list(dict.fromkeys(turn.governor()))
    text = f"It wants {with_article(str(icon))}: {listed(wanted, 'before')}, then any colour"
    turn.mind.note(text, [GOVERNOR_MARK, mark("display", kind)], clause="governor colours")
    colour = ask(f"Is {with_article(f'{wanted[0]} {icon}')} on display?", _sightings(wanted))
    if colour == _NONE:
        return None
    group = f"{colour} {noun}" if colour in wanted else noun
    answers = {}
    if kind == "ship":
        sizes = icon.sizes or range(1, turn.number(facts.SHIP_SIZES) + 1)
        choices = [Choice(value=str(size)) for size in sizes]
        text = f"Of these sizes, which is the largest {group} on display?"
        answers["size"] = ask(text, choices) if len(choices) > 1 else choices[0].value
        found = f"the {group} of size {answers['size']}"
        text = f"The largest permitted is size {answers['size']}; among equals, you choose"
        turn.mind.note(text, clause="largest ship")
    else:
        found = f"the {group} nearest the Administration Office"
        turn.mind.note(f"It takes {found}", ruling=colour in wanted, clause="nearest")
    lead = f"Find {found}. "
    if colour == _OTHER:
        others = facts.swatches(c for c in CARD_COLOURS if c not in wanted)
        colour, lead = ask(f"{lead}What colour is it?", others), ""
    return _identify(turn, kind, {"colour": colour, **answers}, lead)


def _sightings(wanted: list[str]) -> list[Choice]:
    labels = ["Yes", f"No, but {with_article(wanted[-1])} one"]
    pairs = zip(wanted, labels, strict=False)
    return [
        *(Choice(value=colour, label=label, colour=colour) for colour, label in pairs),
        *named((_OTHER, "No, only other colours"), (_NONE, "None in any colour")),
    ]


def _identify(turn: Turn, kind: CardKind, answers: dict[str, str], lead: str) -> Card:
    """One click for a card that the sheet has; a new one is described."""
    ask = turn.mind.chance.ask
    missing = {field: fact for field, fact in facts.card(kind, 1).items() if field not in answers}
    known = {
        card.small_print: card
        for card in turn.sheet.catalogue(kind)
        if all(str(getattr(card, field)) == value for field, value in answers.items())
    }
    # With one thing left to tell, picking from a list would save nothing.
    if known and len(missing) > 1:
        choices = [*(Choice(value=name) for name in known), *named((_ANOTHER, "Another"))]
        if (name := ask(f"{lead}Which is it?", choices)) != _ANOTHER:
            return known[name]
        lead = ""
    for field, fact in missing.items():
        answers[field], lead = ask(lead + fact.text, fact.choices), ""
    return card_from(kind, answers)
